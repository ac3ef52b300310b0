/* The inside of a comparison.
 *
 * Each fight's events are followed into deeds, and the deeds that are the same action share a row.
 * Findings are made row by row, and those that are alike become one difference. */
#ifndef SRK_STUDY_COMPARE_COMPARISON_H
#define SRK_STUDY_COMPARE_COMPARISON_H

#include "base/map.h"
#include "study/compare/words.h"

/* One action or happening in one fight. */
typedef struct srk_told_deed {
    const srk_event *first;
    const srk_event *last;
    const srk_event *timing;        /* The last event with arithmetic, or NULL. */
    struct srk_told_deed *previous; /* The one that the same fighter declared before it. */
    struct srk_match *match;
    srk_course course;
} srk_told_deed;

typedef struct srk_match {
    srk_row row;
    srk_told_deed **deeds;  /* One for each column. An absent one is NULL. */
    srk_told_deed *leading; /* The first of them that is there. */
    size_t index;
    int fighter; /* In the order of joining, or -1. */
    int nth;     /* From 1, if the fighter does the same thing more than once in the round. */
    struct srk_match *previous; /* The same fighter's row before this one, in the same round. */
} srk_match;

typedef struct srk_play {
    srk_column column;
    const srk_event *named; /* The first landing at a time that has a name of its own, or NULL. */
    SRK_VECTOR(const srk_event *) events; /* Without those that a rewind took back. */
} srk_play;

/* Why two columns differ over an action. */
typedef struct srk_cause {
    const char *text; /* NULL if nothing is known. */
    srk_words terms;
} srk_cause;

/* A difference, for one row. Its sentence is `lead`, who it is about, and then `rest`. */
typedef struct srk_finding {
    srk_difference_kind kind;
    const srk_match *match; /* NULL if it is about the whole fight. */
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
    srk_prose prose; /* Its arena holds all but the vectors. */
    srk_play *plays;
    size_t count;
    int rounds;
    srk_map fighters;               /* Their numbers, by name. */
    SRK_VECTOR(const char *) names; /* By number. */
    SRK_VECTOR(srk_match *) matches;
    SRK_VECTOR(srk_finding) findings; /* For the column being compared. */
    SRK_VECTOR(srk_difference) differences;
};

/* None of these returns a failure: running out of memory is noted in the comparison's prose. */

void srk_label_columns(srk_comparison *self);

/* Gives each of a fight's deeds its place in a row. `keys` finds the rows made so far. */
void srk_follow_deeds(srk_comparison *self, size_t column, srk_map *keys);
void srk_finish_rows(srk_comparison *self);

srk_cause srk_blame_time(srk_comparison *self, const srk_match *match, size_t column);

void srk_find_fates(srk_comparison *self, size_t column);
void srk_find_rolls(srk_comparison *self, size_t column);
void srk_find_order(srk_comparison *self, size_t column);
void srk_add_finding(srk_comparison *self, srk_finding finding);
/* Turns the findings into a column's differences. */
void srk_gather_findings(srk_comparison *self, size_t column);

/* Whether a row is an action that lands in both column 0 and `column`. */
static inline bool srk_lands_in_both(const srk_match *match, size_t column) {
    return match->row.is_action && match->row.courses[0].fate == SRK_FATE_LANDS &&
           match->row.courses[column].fate == SRK_FATE_LANDS;
}

/* Whether odds, if there are any, are of as many rulesets as the comparison. */
static inline bool srk_odds_fit(const srk_comparison *self, const srk_simulation *odds) {
    return !odds ||
           (srk_simulation_odds(odds, self->count - 1) && !srk_simulation_odds(odds, self->count));
}

static inline const char *srk_label_of(const srk_comparison *self, size_t column) {
    return self->plays[column].column.label;
}

#endif
