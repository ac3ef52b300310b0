/* A fight that is told one line at a time. */
#ifndef TESTS_RULINGS_HARNESS_H
#define TESTS_RULINGS_HARNESS_H

#include "playing.h"

/* All that dice need. Under RQ:G her sword lands on 7, and his club on 8. */
#define ARMED                                                                                      \
    "fighter Asta: DEX 13, SIZ 12, STR 10, CON 18, POW 14\n"                                       \
    "weapon sword: SR 3, skill 70, damage 1D8, HP 12\n"                                            \
    "fighter Broo: DEX 10, SIZ 16, STR 8, CON 18, POW 10\n"                                        \
    "weapon club: SR 4, skill 50, damage 1D6, HP 10\n"

typedef struct table {
    srk_rules *rules;
    srk_fight *fight;
} table;

/* Says each line of `text` to a new fight. */
table sit_down(void **state, const char *stack, srk_fight_settings settings, const char *text);
void leave(table *played);

/* The line must be a mistake whose message contains `words`, and must bring no event. */
void assert_mistake(srk_fight *fight, const char *line, const char *words);

/* The events of the engine's kind or the report called `name`, oldest first, then NULL. */
const srk_event *nth_event(const srk_fight *fight, const char *name, size_t index);

/* The events as last told, as JSON without lines, for the caller to free. */
char *as_last_told(const srk_fight *fight);

#endif
