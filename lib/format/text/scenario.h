/* The inside of a scenario. */
#ifndef SRK_FORMAT_TEXT_SCENARIO_H
#define SRK_FORMAT_TEXT_SCENARIO_H

#include "format/save/appendix.h"
#include "format/text/expect.h"

struct srk_scenario {
    const srk_context *context; /* The host's, or the satchel's if it has one. */
    srk_arena arena;
    srk_rules *rules;
    uint64_t seed;
    srk_instruction *commands; /* In the order that they apply. */
    size_t command_count;
    SRK_VECTOR(srk_check) checks; /* As written, and so by round. */

    /* The rest is for a save. */
    bool is_save;
    bool as_saved;               /* The host has changed neither its rules nor their options. */
    size_t live_first, live_end; /* Among the commands. */
    srk_appendix appendix;
    srk_satchel satchel;
};

/* A session has the written section of its save read, with or without fighters, and with its last
 * round left open. It gives the rest apart. */
typedef struct srk_session_reading {
    srk_numbered_lines head;
    srk_kept_scripts scripts;
    bool reloading;
} srk_session_reading;

/* As srk_scenario_read, which gives NULL for `session`. */
srk_status srk_scenario_read_for(const srk_context *context, srk_span text,
                                 const srk_scenario_settings *settings,
                                 const srk_session_reading *session, srk_scenario **scenario,
                                 srk_error *error);

/* SRK_ERROR_LIMIT if a fight's text is too large to be read. */
srk_status srk_check_fight_size(const srk_context *context, size_t size, const char *name,
                                srk_error *error);

#endif
