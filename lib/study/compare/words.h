/* Putting times, sums and names into words. */
#ifndef SRK_STUDY_COMPARE_WORDS_H
#define SRK_STUDY_COMPARE_WORDS_H

#include "base/prose.h"

/* "SR 7", or what the ruleset calls the time of the event. */
const char *srk_say_time(srk_prose *prose, const srk_event *event);
/* "2nd" */
const char *srk_say_ordinal(srk_prose *prose, int number);
/* One of an action's strike ranks, as the ruleset's players count. */
int srk_as_counted(const srk_event *event, int sr);
/* "9 = from 3 + DEX 2 + weapon 4" */
const char *srk_say_arithmetic(srk_prose *prose, const srk_event *event);
/* "Asta", "Asta and Broo 1-20", or "Asta, Bran and 5 others". */
const char *srk_say_names(srk_prose *prose, const char *const *names, size_t count);

/* "-20 down", or "x1/2 crippled". */
const char *srk_say_modifier(srk_prose *prose, const srk_modifier *modifier);

static inline int srk_sign(int a, int b) {
    return (a > b) - (a < b);
}

#endif
