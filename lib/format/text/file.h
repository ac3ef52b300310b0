/* Reading a whole fight file into a scenario. */
#ifndef SRK_FORMAT_TEXT_FILE_H
#define SRK_FORMAT_TEXT_FILE_H

#include "format/text/keyword.h"
#include "format/text/scenario.h"

typedef struct srk_file_reader {
    srk_parser parser;
    srk_scenario *scenario;
    srk_cursor start;
    srk_arena scratch;
    srk_map settled; /* The line that gave the rules, the seed and each option. */
    int faults;
    SRK_VECTOR(srk_instruction) commands; /* Those whose order is settled. */

    /* For a save. */
    srk_numbered_lines head;
    const char *head_stack; /* What its last `rules` line gives, or NULL. */
    srk_place head_stack_at;
} srk_file_reader;

/* Puts commands among those that are settled, ahead of the one at `index`. */
srk_status srk_insert_commands(srk_file_reader *r, size_t index, const srk_instruction *commands,
                               size_t count);

/* The same for all that the parser has scheduled, in order. It is left with none. */
srk_status srk_settle_schedule(srk_file_reader *r, size_t index);

/* Reads the rest of a `rules`, `option`, `seed` or `expect` line. `option` becomes the name of the
 * option, or "". With `forced`, it overrides a setting in the stack. */
srk_status srk_read_setting(srk_file_reader *r, srk_keyword keyword, bool forced,
                            const char **option);

/* `session` may be NULL. */
srk_status srk_read_file(srk_scenario *scenario, srk_span text,
                         const srk_scenario_settings *settings, const srk_session_reading *session,
                         srk_error *error);

#endif
