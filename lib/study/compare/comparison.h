/* The inside of a comparison. */
#ifndef SRK_STUDY_COMPARE_COMPARISON_H
#define SRK_STUDY_COMPARE_COMPARISON_H

#include "base/base.h"

/* ---- wording.c ---- */

/* "SR 7", or what the ruleset calls the time of the event. */
const char *srk__format_time(srk_string_pool *pool, const srk_event *event);
/* "2nd" */
const char *srk__format_ordinal(srk_string_pool *pool, int number);
/* "9 = from 3 + DEX 2 + weapon 4" */
const char *srk__format_arithmetic(srk_string_pool *pool, srk_sum sum);
/* "Asta", "Asta and Broo 1-20", or "Asta, Bran and 5 others". */
const char *srk__format_names(srk_string_pool *pool, const char *const *names, size_t count);

/* "-20 down", or "x1/2 crippled". */
const char *srk__format_modifier(srk_string_pool *pool, const srk_modifier *modifier);
/* "60% = skill 80, -20 down", or "". */
const char *srk__format_chance(srk_string_pool *pool, const srk_chance *chance);

static inline int srk__sign(int a, int b) {
    return (a > b) - (a < b);
}

/* ---- comparison.c ---- */

/* The inside of a comparison.
 *
 * Each fight's events are followed into deeds, and the deeds that are the same action share a row.
 * Findings are made row by row, and those that are alike become one difference. */

/* One action or happening in one fight. */
typedef struct srk_tracked_action {
    const srk_event *first;
    const srk_event *last;
    const srk_event *timing;             /* The last event with arithmetic, or NULL. */
    struct srk_tracked_action *previous; /* The one that the same fighter declared before it. */
    struct srk_matched_row *match;
    srk_course course;
} srk_tracked_action;

typedef struct srk_matched_row {
    srk_row row;
    srk_tracked_action **deeds;  /* One for each column. An absent one is NULL. */
    srk_tracked_action *leading; /* The first of them that is there. */
    size_t index;
    int fighter; /* In the order of joining, or -1. */
    int nth;     /* From 1, if the fighter does the same thing more than once in the round. */
    struct srk_matched_row
        *previous; /* The same fighter's row before this one, in the same round. */
} srk_matched_row;

typedef struct srk_column_events {
    srk_column column;
    size_t *round_ends; /* Among `events`, for each round from 0. */
    int rounds;
    const srk_event *named; /* The first landing at a time that has a name of its own, or NULL. */
    SRK_VECTOR(const srk_event *) events; /* Without those that a rewind took back. */
} srk_column_events;

/* Why two columns differ over an action. */
typedef struct srk_cause {
    const char *text; /* NULL if nothing is known. */
    srk_words terms;
} srk_cause;

/* A difference, for one row. Its sentence is `lead`, who it is about, and then `rest`. */
typedef struct srk_finding {
    srk_difference_kind kind;
    const srk_matched_row *match; /* NULL if it is about the whole fight. */
    enum {
        SRK_ABOUT_NOBODY,
        SRK_ABOUT_ACTOR,  /* "Broo 1-20" */
        SRK_ABOUT_ACTION, /* "Asta's \"attack Broo\"" */
    } subject;
    const char *lead, *rest;
    const char *rest_for_many; /* If it is not the same as for one fighter. */
    srk_cause cause;
} srk_finding;

struct srk_comparison {
    srk_string_pool pool; /* Its arena holds all but the vectors. */
    srk_column_events *plays;
    size_t count;
    int rounds;
    const char *side;               /* The only one that is shown, or NULL. */
    srk_map fighters;               /* Their numbers, by name. */
    SRK_VECTOR(const char *) names; /* By number. */
    SRK_VECTOR(srk_matched_row *) matches;
    SRK_VECTOR(srk_finding) findings; /* For the column being compared. */
    SRK_VECTOR(srk_difference) differences;
};

srk_event_list srk__column_round(const srk_comparison *self, size_t column, int round);
/* The caller frees it. NULL if memory ran out. */
srk_axis *srk__column_axis(const srk_comparison *self, size_t column, int round, int most_ticks);

/* None of these returns a failure: running out of memory is noted in the comparison's string pool.
 */

void srk__label_columns(srk_comparison *self);

/* In the order of joining. It is -1 for NULL, or for a stranger. */
int srk__fighter_number(const srk_comparison *self, const char *name);
/* Gives each of a fight's deeds its place in a row. `keys` finds the rows made so far. */
void srk__match_actions(srk_comparison *self, size_t column, srk_map *keys);
void srk__finish_rows(srk_comparison *self);

srk_cause srk__explain_time(srk_comparison *self, const srk_matched_row *match, size_t column);

void srk__find_timing(srk_comparison *self, size_t column);
void srk__find_rolls(srk_comparison *self, size_t column);
void srk__find_in_rounds(srk_comparison *self, size_t column);
void srk__find_order(srk_comparison *self, size_t column);
void srk__add_finding(srk_comparison *self, srk_finding finding);
/* Turns the findings into a column's differences. */
void srk__merge_findings(srk_comparison *self, size_t column);

/* Whether a row is an action that lands in both column 0 and `column`. */
static inline bool srk__lands_in_both(const srk_matched_row *match, size_t column) {
    return match->row.is_action && match->row.courses[0].fate == SRK_FATE_LANDS &&
           match->row.courses[column].fate == SRK_FATE_LANDS;
}

/* Whether odds, if there are any, are of as many rulesets as the comparison. */
static inline bool srk__odds_fit(const srk_comparison *self, const srk_simulation *odds) {
    return !odds ||
           (srk_simulation_odds(odds, self->count - 1) && !srk_simulation_odds(odds, self->count));
}

static inline const char *srk__label_of(const srk_comparison *self, size_t column) {
    return self->plays[column].column.label;
}

#endif
