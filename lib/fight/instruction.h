/* What a fight is told. An instruction is a command that has been checked against the
 * ruleset: every name is spelt as it was declared, and every value is in its domain. A fight
 * borrows them for its journal, so they must outlive it. */
#ifndef SRK_FIGHT_INSTRUCTION_H
#define SRK_FIGHT_INSTRUCTION_H

#include "base/error.h"

/* Far past the end of any round, and yet short enough to draw. */
enum { SRK_LATEST_PUT = 1000 };

typedef struct srk_fields {
    const srk_field *items;
    size_t count;
} srk_fields;

/* One action or happening, with its parameters. A fighter parameter may name a group. */
typedef struct srk_phrase {
    const char *verb; /* Its name, in this ruleset or in the one that does define it. */
    bool undefined;   /* This ruleset lacks it, or lacks the spell that it names. */
    const char *text; /* As written. */
    srk_place place;
    srk_fields fields;
} srk_phrase;

typedef enum srk_instruction_kind {
    SRK_DO_FIGHTER,   /* `name` joins with `fields`; or, if `number` > 0, that many do. */
    SRK_DO_WEAPON,    /* `subject` gains the weapon `name`, with `fields`. */
    SRK_DO_SPELL,     /* `subject` gains the spell `name`, with `fields`. */
    SRK_DO_ROUND,     /* Ends any round under way, and begins the next. */
    SRK_DO_STATEMENT, /* `subject` declares `phrases`. */
    SRK_DO_USUALLY,   /* `phrases` become the standing orders of `subject`. */
    SRK_DO_HAPPENING, /* The one phrase befalls `subject`. */
    /* What `subject` attempts on strike rank `at`, or else next, fails. `name` is the action, or
     * NULL for any. It does not move the clock, and is best given before the attempt. */
    SRK_DO_FAILS,
    SRK_DO_UNDEFINED, /* Reports that the ruleset lacks `name`, which is a `text`: "stat". */
    SRK_DO_NOTE,      /* Reports `text`. */
    SRK_DO_STEP,      /* Lands the next thing. */
    SRK_DO_FINISH,    /* Lands the rest of the round, and ends it. */
    /* Lands things until the act `name` of `subject` has landed; either may be NULL for any. With
     * neither, and nothing left, it ends the round. */
    SRK_DO_NEXT,
    SRK_DO_ROLL,    /* The same, and that act is settled with dice. */
    SRK_DO_ROLLING, /* From here on outcomes are settled with dice, unless `number` is 0. */
    SRK_DO_DICE,    /* The next dice come up as `rolls` say. */
    SRK_DO_ROLLED,  /* `rolls` go on the tape. */
    SRK_DO_AGAIN,   /* `subject`, or else everyone, repeats an earlier round's statement. */
    SRK_DO_PUT,     /* The action `name` of `subject` lands on strike rank `number`. */
    SRK_DO_FORCE,   /* `subject` does `phrases`, or else what was refused: `name`, or any. */
    SRK_DO_CANCEL,  /* `subject` does not do the action `name`, or else anything. */
    SRK_DO_REMOVE,  /* `subject` leaves the fight. */
} srk_instruction_kind;

/* One whose `place` has no line is said live: if it has nothing to act on, that is a mistake. In a
 * file, which may be played under other rules than it was written for, that is only a note. */
typedef struct srk_instruction {
    srk_instruction_kind kind;
    srk_place place;
    int at;              /* It comes after all that lands on this strike rank; 0 means at once. */
    const char *subject; /* A fighter or a group; optional for a note or an undefined word. */
    const char *name;
    const char *text;
    int number;
    srk_fields fields; /* Keyed as the ruleset's stats are. */
    const srk_phrase *phrases;
    size_t phrase_count;
    const srk_roll *rolls;
    size_t roll_count;
    int skip;        /* How many waiting actions called `name` come before the one that is meant. */
    bool as_counted; /* `number` is what the ruleset's players call a strike rank. */
    bool ruling;     /* The fighter joins by the GM's word. */
    /* A finish needs a round to be under way, and a next means an act that has yet to land. */
    bool exact;
} srk_instruction;

#endif
