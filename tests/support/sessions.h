/* Sessions for tests, with scripts that are held in memory. */
#ifndef TESTS_SESSION_HARNESS_H
#define TESTS_SESSION_HARNESS_H

#include "strikerank.h"
#include "unit.h"

/* Asta's sword lands on 7 (DEX 2 + SIZ 2 + 3), and the Broo's club on 8 (DEX 3 + SIZ 1 + 4). */
#define FIGHTERS                                                                                   \
    "fighter Asta: DEX 13, SIZ 12, CON 12, STR 12, POW 12\n"                                       \
    "  weapon sword: SR 3, skill 70, damage 1D8+1, HP 12\n"                                        \
    "fighter Broo: DEX 10, SIZ 16, CON 14, STR 14, POW 10\n"                                       \
    "  weapon club: SR 4, skill 50, damage 1D6, HP 9\n"

extern srk_context *context;
extern srk_error error;

/* Each test begins with a new context and no scripts. */
int set_up(void **state);
int tear_down(void **state);
#define AFRESH(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

/* Both strings are borrowed. NULL text takes the script away. */
void set_script(const char *name, const char *text);

/* `settings` may be NULL. */
srk_session *open_session(const char *text, const srk_session_settings *settings);
void say(srk_session *session, const char *lines);
void undo(srk_session *session);
void redo(srk_session *session);

/* The caller frees each of these. */
char *save(srk_session *session);
char *read_file(const char *path);
/* What `run` would give. */
char *story_of_text(const char *text, const char *rules);
/* One line for each event, less any that a rewind took back, and with no line numbers. With
 * `forecast`, the rest of the round follows. */
char *story_of(srk_fight *fight, bool forecast);

/* The strike ranks on which a fighter's actions have landed, as "7 8". It lasts until next called.
 */
const char *landings(srk_session *session, const char *actor);
const char *differences(const srk_session *session);

void assert_has(const char *whole, const char *part);
void assert_lacks(const char *text, const char *part);

/* That its save gives the same fight to `run` and to another session, which saves it unchanged. */
void assert_save_is_true(srk_session *session);

#endif
