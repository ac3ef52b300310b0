/* What a fight is told. An instruction is a command that has been checked against the
 * ruleset: every name is spelt as it was declared, and every value is in its domain. A fight
 * borrows them for its journal, so they must outlive it. */
#ifndef SRK_FIGHT_INSTRUCTION_H
#define SRK_FIGHT_INSTRUCTION_H

#include "base/error.h"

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
} srk_instruction_kind;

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
} srk_instruction;

#endif
