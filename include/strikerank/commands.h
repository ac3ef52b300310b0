/* What goes into a fight, as plain data. No name or value in a command can be taken for syntax,
 * whatever is in it, so a host can pass on what its users type.
 *
 * Names are tidied as the fight language's are: single spaces, plain quotes and dashes, and nothing
 * invisible. Two that then differ only in case, or in '-' or '_' for a space, are one name, and a
 * second fighter cannot take it. A name is SRK_ERROR_INPUT if it is blank, is over 200 bytes, is
 * not UTF-8, or has a control character. */
#ifndef STRIKERANK_COMMANDS_H
#define STRIKERANK_COMMANDS_H

#include "events.h"

SRK_BEGIN

/* Each is a line of docs/reference/fight-language.md, and uses the fields that are named here. All
 * but ROUND, NEXT, ROLL and FINISH may have `at`. */
typedef enum srk_command_kind {
    SRK_COMMAND_FIGHTER = 1,   /* `name` joins with `stats`; or, if `number` > 0, that many do. */
    SRK_COMMAND_WEAPON = 2,    /* `who`, or else the last fighter, gains `name` with `stats`. */
    SRK_COMMAND_SPELL = 3,     /* Likewise. */
    SRK_COMMAND_ROUND = 4,     /* Ends any round under way, and begins the next. */
    SRK_COMMAND_STATEMENT = 5, /* `who` declares `deeds`. */
    SRK_COMMAND_USUALLY = 6,   /* `deeds` become the standing orders of `who`. */
    SRK_COMMAND_AGAIN = 7,     /* `who`, or else everyone, repeats his last round's statement. */
    SRK_COMMAND_HAPPENING = 8, /* `deeds` befall `who`. */
    SRK_COMMAND_FAILS = 9,     /* An attempt by `who` fails: the action `name`, or else any. */
    SRK_COMMAND_NEXT = 10,     /* Lands the next thing, or all up to the action `name` of `who`. */
    SRK_COMMAND_ROLL = 11,   /* The same, with dice. `stats`, all keyed "answer", are its rolls. */
    SRK_COMMAND_FINISH = 12, /* Lands all that is left of the round, and ends it. */
    SRK_COMMAND_DICE = 13,   /* Dice fall as `rolls`; or `name` is "on", "off" or "clear". */

    /* The GM's rulings. */
    SRK_COMMAND_PUT = 14,    /* The action `name` of `who` lands on strike rank `number`. */
    SRK_COMMAND_FORCE = 15,  /* `who` does `deeds`, or else the action `name` that was refused. */
    SRK_COMMAND_CANCEL = 16, /* `who` does not do the action `name`, or else anything. */
    SRK_COMMAND_ADD = 17, /* As SRK_COMMAND_FIGHTER. With `who`, he is a fresh copy of that one. */
    SRK_COMMAND_REMOVE = 18, /* `who` leaves the fight; or with `name`, only loses that gear. */

    SRK_COMMAND_LOCATION = 19, /* The location `name` of `who`, or the last fighter, has `stats`. */
    SRK_COMMAND_SET = 20,      /* `who`, or his gear or location `name`, has `stats` from now on. */
    SRK_COMMAND_RENAME = 21, /* `who`, or his gear `name`, takes the one stat "name" as its name. */
} srk_command_kind;

/* An action or a happening, such as "attack" with the parameters "target" and "aimed". */
typedef struct srk_deed {
    const char *verb;            /* As srk_verb_info names it. */
    const srk_field *parameters; /* Keyed as in its forms. */
    size_t parameter_count;
} srk_deed;

/* One die, and how it fell. */
typedef struct srk_roll {
    int sides, value;
} srk_roll;

/* Start from {0}. A field that its kind does not use must stay zero. In a stat or a parameter,
 * SRK_TYPE_TEXT will do for any type that is kept in `text`, and for a number with a half,
 * such as "4.5", where that is allowed. A flag of 0 clears a stat that the ruleset's tables would
 * set, and under SET it clears a stat of any type. In a parameter it is as if left out.
 *
 * A fighter, a weapon and a spell also take the stat "id": the host's own text for it, which comes
 * back on events and sheets. It is a mistake if tidying it as a name would change it.
 *
 * Nothing that it points to is kept after the call. */
typedef struct srk_command {
    srk_command_kind kind;
    int at;          /* It comes after all that lands on this strike rank. 0 means at once. */
    const char *who; /* A fighter or a group. */
    const char *name;
    int number;
    /* For PUT and CANCEL: which waiting action of that `name`, from 1 to 5. May be 0. With neither
     * `who` nor `name`, for those and FORCE: the `id` that events give the action. */
    int nth;
    const srk_field *stats; /* Keyed by srk_stat_info's `key`, or any of its `names`. */
    size_t stat_count;
    const srk_deed *deeds;
    size_t deed_count;
    const srk_roll *rolls;
    size_t roll_count;
    srk_reserved reserved;
} srk_command;

/* Writes the line of the fight language that means just what `command` does, without the newline.
 * It checks the fields given (SRK_ERROR_USAGE) and the ruleset's words and values
 * (SRK_ERROR_INPUT), but not whether the fighters and gear named exist. On an error it writes
 * nothing. */
SRK_API srk_status srk_command_write(const srk_rules *rules, const srk_command *command,
                                     srk_writer writer, void *user, srk_error *error);

SRK_END

#endif
