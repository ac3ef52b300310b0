/* Reading and playing fights in tests. A test's state is a context that also knows the ruleset
 * "other", which is rqg with some words of its own. */
#ifndef TESTS_LANGUAGE_HARNESS_H
#define TESTS_LANGUAGE_HARNESS_H

#include "base/base.h"
#include "unit.h"

/* Four lines, so that what follows is on line 5, in round 1. Her sword lands on 7, his on 8. */
#define DUEL                                                                                       \
    "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, skill 60\n"                                 \
    "fighter Wild Boar: DEX 10, SIZ 12\nround\n"

#define RUN_TESTS(tests) cmocka_run_group_tests(tests, open_context, close_context)

int open_context(void **state);
int close_context(void **state);
void teach_other(srk_context *context);

/* These fail the test if the text cannot be read, or if it can. `settings` may be NULL. */
srk_scenario *must_read(void **state, const char *text, const srk_scenario_settings *settings);
srk_error must_not_read(void **state, const char *text, const srk_scenario_settings *settings);

/* Checks the commands that follow `after` of them, each written as KIND@AT SUBJECT NAME(FIELDS). */
void assert_commands(void **state, const char *text, const srk_scenario_settings *settings,
                     size_t after, const char *expected);

/* Every event but for its line, as text for the caller to free. */
char *tell_events(const srk_fight *fight);
char *play_and_tell(void **state, const char *text, size_t size);

void assert_contains(const char *text, const char *part);

#endif
