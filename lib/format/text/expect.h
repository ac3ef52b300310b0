/* The `expect` lines: reading them, and judging them against a round's events. */
#ifndef SRK_FORMAT_TEXT_EXPECT_H
#define SRK_FORMAT_TEXT_EXPECT_H

#include "format/text/parser.h"

typedef enum srk_check_kind {
    SRK_CHECK_LANDS,     /* `subject`'s action `name` lands on exactly `ranks`. */
    SRK_CHECK_REFUSED,   /* It is refused, for a reason that contains `words`. */
    SRK_CHECK_CANCELLED, /* Likewise. */
    SRK_CHECK_DEFENCE,   /* The defence `name` is open against a blow on `subject` on `at`. */
    SRK_CHECK_CHANCE,    /* `subject`'s chance `name` on `at` is `percent`. */
    SRK_CHECK_MODIFIERS, /* It has exactly `modifiers`. */
    SRK_CHECK_ROLL,      /* `subject` is told to roll, against `percent` or `words`. */
    SRK_CHECK_ORDER,     /* `actors` attack, shoot and cast in that order. */
    SRK_CHECK_DECLARING, /* `actors` make their statements in that order. */
    SRK_CHECK_UNDEFINED, /* `words` are reported as undefined. */
    SRK_CHECK_NOTE,      /* A note contains `words`. */
} srk_check_kind;

typedef struct srk_check {
    srk_check_kind kind;
    int line, round;
    const char *text;

    const srk_named *subject;
    const srk_named *target; /* NULL for any. */
    const char *name;
    const char *words; /* NULL for any. */
    int at, percent;   /* SRK_NONE for any. */
    bool negated;      /* For "may not" and "rolls nothing". */
    bool simultaneous;
    bool ruling; /* It must be marked as a ruling. */

    size_t count; /* Of whichever list its kind has. */
    const int *ranks;
    const char *const *times; /* Beside `ranks`: the ruleset's name for one, if that was given. */
    const srk_modifier *modifiers;
    const srk_named *const *actors;
} srk_check;

/* Reads the rest of an `expect` line. */
srk_status srk_read_check(srk_parser *parser, srk_check *check);

/* A fight's events from index `first` up to `end`. */
typedef struct srk_event_range {
    const srk_fight *fight;
    size_t first, end;
} srk_event_range;

/* Whether the check holds. `found` receives what happened, in words. */
bool srk_judge_check(const srk_check *check, srk_event_range events, srk_list *found);

#endif
