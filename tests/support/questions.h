/* Asking questions of fights that are said a line at a time. A test's state is a context. */
#ifndef TESTS_QUESTIONS_HARNESS_H
#define TESTS_QUESTIONS_HARNESS_H

#include "playing.h"

typedef struct table {
    srk_rules *rules;
    srk_fight *fight;
} table;

/* Says each of `lines`. `settings` may be NULL. */
table sit_down(void **state, const char *rules, const srk_fight_settings *settings,
               const char *lines);
void get_up(table *at);

/* Says a random fight, and calls `visit` after each line of play with all that has been accepted.
 */
typedef void (*visitor)(void **state, table *at, const char *lines,
                        const srk_fight_settings *settings);
void walk_random_fight(void **state, const char *rules, const srk_fight_settings *settings,
                       uint64_t seed, visitor visit);

#endif
