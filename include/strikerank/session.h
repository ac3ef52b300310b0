/* A fight at the table: one that can be undone, saved, resumed, and replayed under edited rules. */
#ifndef STRIKERANK_SESSION_H
#define STRIKERANK_SESSION_H

#include "fight.h"

SRK_BEGIN

/* It owns its rules and its fight, and keeps every line that it has accepted. One thread at a time
 * may use it, and its fight. */
typedef struct srk_session srk_session;

/* Start from {0}. */
typedef struct srk_session_settings {
    const char *name;  /* What error messages call the text. */
    const char *rules; /* As in srk_scenario_settings, like `options`. */
    srk_words options;
    bool has_seed; /* Whether `seed` overrides the text's own. */
    uint64_t seed;
    bool roll; /* Whether the rules settle every outcome with dice. */
    bool windows;
    srk_roller roller; /* Its `user` must outlive the session. */
    srk_reserved reserved;
} srk_session_settings;

/* `text` is a save, any other fight file, or nothing. Its lines are carried out, but its last round
 * is left where they leave it. It and `settings`, which may be NULL, are borrowed for the call. The
 * context must outlive the session. */
SRK_API srk_status srk_session_open(const srk_context *context, const char *text, size_t size,
                                    const srk_session_settings *settings, srk_session **session,
                                    srk_error *error);
SRK_API void srk_session_free(srk_session *session);

typedef struct srk_session_info {
    const srk_rules *rules;
    srk_fight *fight; /* For its events, and for questions. A call that would change it is
                         SRK_ERROR_USAGE. */
    uint64_t seed;
    size_t kept; /* How many events the last change left as they were. The rest are new. */
    const char
        *undo; /* What srk_session_undo would take back, or NULL. For a batch, its first line. */
    const char *redo; /* Likewise. */
    bool has_seed;    /* A line or the host gave `seed`, which is otherwise 0. */
    int save_format;  /* Of the text that it was opened from, or 0 if that was no save. */
} srk_session_info;

/* All that it points to, the fight included, lasts only until the session next changes. */
SRK_API const srk_session_info *srk_session_about(const srk_session *session);

/* As srk_fight_say and srk_fight_do. `rules`, `option` and `seed` lines are also taken until the
 * first round, and `expect` lines are kept for the save. A line that is accepted ends any redoing.
 * A statement that needs a missing stat is a mistake at once, and not only when time passes.
 */
SRK_API srk_status srk_session_say(srk_session *session, const char *line, srk_error *error);
SRK_API srk_status srk_session_do(srk_session *session, const srk_command *command,
                                  srk_error *error);

/* Several as one batch: all of them or none, and one undo. A batch takes no `rules`, `option` or
 * `seed` line. `failed` may be NULL; after an error it is the index of the one at fault. An
 * `include` line, wherever a session is given one, is a batch of that file's lines. */
SRK_API srk_status srk_session_say_all(srk_session *session, srk_words lines, size_t *failed,
                                       srk_error *error);
SRK_API srk_status srk_session_do_all(srk_session *session, const srk_command *commands,
                                      size_t count, size_t *failed, srk_error *error);

/* Each takes one line or one batch, and is SRK_ERROR_INPUT if there is none. A redo has the same
 * dice.
 */
SRK_API srk_status srk_session_undo(srk_session *session, srk_error *error);
SRK_API srk_status srk_session_redo(srk_session *session, srk_error *error);

/* Asks the context's reader for the scripts again, and replays the fight under them. One that it
 * cannot find stays as it was saved. After an error, so do the rules and the fight. */
SRK_API srk_status srk_session_reload(srk_session *session, srk_error *error);

/* How the fight differs from what it was, after opening a save or reloading: a sentence for each
 * thing. They last until the session next changes. */
SRK_API srk_words srk_session_differences(const srk_session *session);

/* The version of the format that srk_session_save writes. Every earlier one can be opened. */
enum { SRK_SAVE_FORMAT = 2 };

/* Writes a fight file that needs no other file: see docs/reference/saves.md. After an error it has
 * written nothing. */
SRK_API srk_status srk_session_save(srk_session *session, srk_writer writer, void *user,
                                    srk_error *error);

SRK_END

#endif
