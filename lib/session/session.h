/* The inside of a session. It is the text of a save, taken apart, and a fight that is kept in step
 * with it. A new line is said to the fight, and most can be taken back from it. Any other change
 * rebuilds the fight from the text. */
#ifndef SRK_SESSION_SESSION_H
#define SRK_SESSION_SESSION_H

#include "language/write.h"
#include "scenario/save.h"
#include "scenario/scenario.h"

/* A line of the file that the session began from. */
typedef struct srk_written_line {
    srk_span text; /* It also ends in NUL. */
    size_t undone; /* From 1: which undo took it away. 0 if none has. */
    bool is_check; /* It went only because its round was being undone. */
} srk_written_line;

/* What `undone` becomes once there is no redoing it. */
#define SRK_GONE SIZE_MAX

/* How one fight took a live line. */
typedef struct srk_line_outcome {
    srk_fight_mark before; /* From srk__build_mark. Only that of a batch's first line is used. */
    bool said_early;       /* As its round began, and so out of its order. */
    bool passed_over;      /* It does not apply under that fight's rules. */
} srk_line_outcome;

/* A line that the session has accepted. */
typedef struct srk_live_line {
    const char *said;
    const char *saved; /* The same, but tied to what it meant just then. It may be several lines. */
    int number;        /* In the save that it came from, or 0. */
    size_t rolls_read; /* As of when it was said, which a later `fails` may have taken back. */
    bool is_setting;   /* `rules`, `option` or `seed`. */
    bool continues;    /* It is in one batch with the line before. */
    srk_line_outcome outcome; /* In the present fight. */
} srk_live_line;

/* All that is made from the text. */
typedef struct srk_build {
    srk_scenario *scenario;
    srk_fight *fight;
    srk_string_pool pool;
    srk_sentences differences;
    size_t rolls_read; /* The furthest that the fight has got into its rolls. */
    int steps_back;    /* How many undos it has had. */
} srk_build;

struct srk_session {
    const srk_context *context;
    srk_arena arena; /* Holds every line. */
    const char *name;
    srk_fight_settings settings;

    SRK_VECTOR(srk_numbered_line) head; /* The settings that it was opened with. */
    SRK_VECTOR(srk_written_line) written;
    int lines_above_written;
    size_t written_undos;
    SRK_VECTOR(srk_live_line) live;
    size_t done;         /* The live lines from here on have been undone. */
    srk_roll_list rolls; /* While there is something to redo: those of the whole fight. */

    srk_build build;
    srk_session_info info;
};

static inline const srk_allocator *srk__session_allocator(const srk_session *session) {
    return &session->context->allocator;
}

/* A line that is in the middle of being redone stands too. */
static inline bool srk__written_line_stands(const srk_session *session,
                                            const srk_written_line *line) {
    return !line->undone || (line->undone > session->written_undos && line->undone != SRK_GONE);
}

static inline srk_saved_scripts srk__session_scripts(const srk_session *session) {
    return srk__script_store_used(&session->build.scenario->script_store);
}

/* Where to go back to, so as to take back all that follows and its dice. */
static inline srk_fight_mark srk__build_mark(const srk_build *build) {
    srk_fight_mark mark = srk__fight_mark(build->fight);
    mark.rolls = build->rolls_read;
    return mark;
}

/* ---- rebuild.c ---- */

typedef struct srk_rebuild_options {
    srk_saved_scripts scripts;
    srk_roll_list rolls; /* Borrowed. */
    srk_leniency leniency;
} srk_rebuild_options;

/* Reads the head and the written section. `overrides` may be NULL. */
srk_status srk__session_read(const srk_session *session, const srk_rebuild_options *options,
                             const srk_scenario_settings *overrides, srk_scenario **scenario,
                             srk_error *error);

/* Makes a new fight from the text as it now stands, and on success takes it up. If there is a
 * record `before`, the differences are from that, as far as round `until`. */
srk_status srk__session_rebuild(srk_session *session, const srk_rebuild_options *options,
                                const srk_save_record *before, int until, srk_error *error);

void srk__build_free(srk_build *build);

/* ---- replay_lines.c ---- */

/* Gives `build` a new fight, of its scenario and the live lines. `outcomes` receives one for each
 * of those. One that already is passed over may stay so. */
srk_status srk__session_play(const srk_session *session, const srk_rebuild_options *options,
                             srk_build *build, srk_line_outcome *outcomes, srk_error *error);

/* Says the live lines from `first` on to the session's own fight, with the dice that they had.
 * After an error, the caller must take back what was said. */
srk_status srk__session_play_on(srk_session *session, size_t first, srk_error *error);

/* ---- undo.c ---- */

/* Brings `info` up to date, but for `kept`. */
void srk__session_refresh_info(srk_session *session);

/* Makes what has been undone gone for good. */
void srk__session_end_redoing(srk_session *session);

/* Every change and save begins here. SRK_ERROR_USAGE if there is no session. */
srk_status srk__session_check(const srk_session *session, srk_error *error);

/* ---- saved_line.c ---- */

/* The form in which a save holds `said`, which the fight has taken since `before`. It is tied to
 * what the line meant just then. NULL if memory ran out. */
const char *srk__saved_form(srk_session *session, const char *said, srk_keyword keyword,
                            srk_fight_mark before);

/* ---- add_line.c ---- */

/* Lines that a session's fight has taken, but that the session has yet to keep. */
typedef struct srk_line_batch {
    srk_session *session;
    SRK_VECTOR(srk_live_line) lines;
} srk_line_batch;

/* Has the fight take a line, which is no setting. */
srk_status srk__batch_say(srk_line_batch *batch, srk_span line, srk_error *error);

/* ---- include_lines.c ---- */

/* Has the fight take each line of the file that an `include` line names. */
srk_status srk__batch_include(srk_line_batch *batch, srk_span line, srk_error *error);

/* ---- write_save.c ---- */

/* Whether a line of the head begins with `word`. */
srk_status srk__head_line_is(const srk_session *session, srk_span line, const char *word, bool *is);

/* Adds "rules STACK", in such a way that it reads back as the same stack. */
void srk__write_rules_line(srk_buffer *text, const srk_rules *rules);

#endif
