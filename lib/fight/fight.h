/* What the rest of the library may ask of a fight. */
#ifndef SRK_FIGHT_FIGHT_H
#define SRK_FIGHT_FIGHT_H

#include "base/base.h"

/* ---- What a fight is told ---- */

/* An instruction is a command that has been checked against the
 * ruleset: every name is spelt as it was declared, and every value is in its domain. A fight
 * borrows them for its journal, so they must outlive it. */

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

    /* A standing order is followed only if all of these hold. Each is a phrase too. */
    const struct srk_phrase *conditions;
    size_t condition_count;
    bool otherwise; /* It is followed only if the order before it is not. */
    bool negated;   /* It is a condition that must not hold. */
} srk_phrase;

typedef enum srk_instruction_kind {
    SRK_DO_FIGHTER, /* `name` joins with `fields`; or, if `number` > 0, that many do. If there is a
                     * `subject`, each is a fresh copy of him, and one of the group `text` if there
                     * is that too. */
    SRK_DO_WEAPON,  /* `subject` gains the weapon `name`, with `fields`. */
    SRK_DO_SPELL,   /* `subject` gains the spell `name`, with `fields`. */
    SRK_DO_ROUND,   /* Ends any round under way, and begins the next. */
    SRK_DO_STATEMENT, /* `subject` declares `phrases`. */
    SRK_DO_USUALLY,   /* `phrases`, or those of `name`, become the standing orders of `subject`. */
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
    SRK_DO_ROLL,     /* The same, with dice. Any `fields` answer its rolls, and are `text`. */
    SRK_DO_ROLLING,  /* From here on outcomes are settled with dice, unless `number` is 0. */
    SRK_DO_DICE,     /* The next dice come up as `rolls` say; with none, forgets those. */
    SRK_DO_ROLLED,   /* `rolls` go on the tape. */
    SRK_DO_AGAIN,    /* `subject`, or else everyone, repeats an earlier round's statement. */
    SRK_DO_ALSO,     /* `subject` does `phrases` too, with no change of intent. */
    SRK_DO_PUT,      /* The action `name` of `subject` lands on strike rank `number`. */
    SRK_DO_FORCE,    /* `subject` does `phrases`, or else what was refused: `name`, or any. */
    SRK_DO_CANCEL,   /* `subject` does not do the action `name`, or else anything. */
    SRK_DO_REMOVE,   /* `subject` leaves the fight. */
    SRK_DO_LOCATION, /* The location `name` of `subject` has `fields`. */
    /* These are about `subject` himself, or his `name` if `part` is not SRK_TYPE_FIGHTER. */
    SRK_DO_SET,         /* It has `fields` from now on. */
    SRK_DO_RENAME,      /* It is called `text` from now on. */
    SRK_DO_REMOVE_GEAR, /* He no longer has it. */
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
    srk_fields fields; /* Keyed as the ruleset's stats are. A flag of 0 clears a stat. */
    const char *id;    /* The host's own, for what has those fields; or NULL. */
    srk_type part;
    int action_id; /* If a ruling has no `subject`: the id of the action that it is about. */
    int sequence;  /* Its line's place among all that were read, from 1. 0 if it is said live. */
    const srk_phrase *phrases;
    size_t phrase_count;
    const srk_roll *rolls;
    size_t roll_count;
    int skip;        /* How many waiting actions called `name` come before the one that is meant. */
    bool as_counted; /* `number` is what the ruleset's players call a strike rank. */
    bool known_elsewhere; /* The gear is in another ruleset's tables, and not in this one's. */
    bool ruling;          /* The fighter joins by the GM's word. */
    bool replayed; /* It is from a save, whose rules may since have moved things past its `at`. */
    /* A finish needs a round to be under way, and a next means an act that has yet to land. */
    bool exact;
} srk_instruction;

/* ---- fight.c ---- */

/* What the rest of the library may ask of a fight. */

/* Carries out commands in the order given: all of them, or on an error none.
 *
 * Statements without `at` are held until the round's first landing or first command with `at`, so a
 * later one replaces an earlier, and happenings come before them all. Once the round is under way a
 * statement is a change of intent. */
srk_status srk__fight_apply(srk_fight *fight, const srk_instruction *commands, size_t count,
                            srk_error *error);

/* As srk__fight_apply, for the whole of a fight. With dice, it stops early if the fight is decided,
 * and otherwise goes on under standing orders until it is. */
srk_status srk__fight_play(srk_fight *fight, const srk_instruction *commands, size_t count,
                           srk_error *error);

/* From now on it does not stop at the rules' questions, but leaves them to tactics. */
void srk__fight_leave_unattended(srk_fight *fight);

/* How one side fared in one fight. */
typedef struct srk_side_result {
    const char *name;
    bool won, struck_first;
    int lost, spoiled;
    bool has_players;
    const int *measures; /* Indexed as the ruleset's are; only those of a side are filled in. */
} srk_side_result;

typedef struct srk_fighter_result {
    const char *name;
    const char *group_name; /* NULL unless he is one of a group. */
    int group;              /* The number of its first member. */
    int side;
    const int *measures; /* Likewise, for those of a fighter. */
} srk_fighter_result;

/* Turns a new fight into one that srk__fight_trial can play again and again, with no events.
 * Nothing else may be done with it afterwards, and after an error it can only be freed. */
srk_status srk__fight_begin_trials(srk_fight *fight, const srk_instruction *commands, size_t count,
                                   srk_error *error);

/* Plays the same fight as srk__fight_play would with that stream of dice, and gives its rounds. */
srk_status srk__fight_trial(srk_fight *fight, uint64_t stream, int *rounds, srk_error *error);

/* For the last trial. Each is false past the last of its kind. */
bool srk__fight_side_result(const srk_fight *fight, size_t side, srk_side_result *result);
bool srk__fight_fighter_result(const srk_fight *fight, size_t fighter, srk_fighter_result *result);

/* Asks the ruleset which sides of the last trial have players on them, for `has_players`. */
srk_status srk__fight_find_players(srk_fight *fight, srk_error *error);

/* Something that has come up and is not modelled. The text lasts as long as the fight, which keeps
 * one copy of each, so two are the same only if their addresses are. */
typedef struct srk_not_modelled_entry {
    const char *what, *how;
} srk_not_modelled_entry;

/* For the last trial. NULL past the last. */
const srk_not_modelled_entry *srk__fight_not_modelled(const srk_fight *fight, size_t index);

/* A fighter whose card is to be tried. */
typedef struct srk_card_setup {
    const srk_instruction *commands; /* They bring in the fighter and others, and begin a round. */
    size_t command_count;
    const srk_phrase *said; /* What he says in the real fight. */
    size_t said_count;
    const char *fighter;
    bool improve;

    /* The results. Text lives as long as the fight. */
    size_t line_count;
    const char *improvement;
    const srk_card_fact *facts;
    size_t fact_count;
} srk_card_setup;

/* Starts the fight afresh. Nothing but its card's lines may then be tried in it. */
srk_status srk__fight_begin_card(srk_fight *fight, srk_card_setup *setup, srk_error *error);

typedef struct srk_card_trial {
    size_t line;

    /* The results, which live as long as the fight. */
    const char *section, *name, *counts, *unit;
    const char *unfinished; /* Says so, if something had not landed when the trial gave up. */
} srk_card_trial;

/* Plays one line from that start, which adds its events to those already there. */
srk_status srk__fight_try_card_line(srk_fight *fight, srk_card_trial *trial, srk_error *error);

/* Has the public functions refuse to change the fight. `release` is called with `owner` once the
 * fight, and every answer that borrows from it, has been freed. */
void srk__fight_give_to_session(srk_fight *fight, void (*release)(void *owner), void *owner);
/* What a public function that changes a fight begins with. `function` is its name. */
srk_status srk__fight_check_direct(const srk_fight *fight, const char *function, srk_error *error);

/* How far a fight had got. */
typedef struct srk_fight_mark {
    size_t commands, events, rolls;
} srk_fight_mark;

srk_fight_mark srk__fight_mark(const srk_fight *fight);
/* Takes back all that has been carried out since, and its events. */
void srk__fight_go_back(srk_fight *fight, srk_fight_mark mark);
/* Replays what is left after that, or after a failed command. Every command begins so. Until then
 * the fighters, sides and dice are as they were. */
srk_status srk__fight_mend(srk_fight *fight, srk_error *error);

/* Has a new fight keep every fighter's sheet as each round ends. */
void srk__fight_keep_sheets(srk_fight *fight);
/* Keeps those of the last round, for a fight that has been played. */
srk_status srk__fight_keep_last_sheets(srk_fight *fight, srk_error *error);
/* The sheet that was kept of a fighter, or NULL. What comes before round 1 is part of it. */
const srk_data *srk__fight_kept_sheet(const srk_fight *fight, int round, const char *name);

const srk_rules *srk__fight_rules(const srk_fight *fight);

/* The number of the side of that name, in any case. Otherwise a mistake, which lists them. */
srk_status srk__fight_find_side(const srk_fight *fight, const char *name, size_t *side,
                                srk_error *error);
/* The number of the side that a fighter, or the first of a group, is on. -1 if he has not joined.
 */
int srk__fight_side_of(const srk_fight *fight, const char *name);
const char *srk__fight_side_name(const srk_fight *fight, int side);

/* What a fighter who has joined has said this round, or else his standing orders. */
const srk_phrase *srk__fight_intent(const srk_fight *fight, const char *name, size_t *count);
/* What the ruleset says of a phrase's action. */
typedef struct srk_action_traits {
    bool hostile, replaces_orders;
} srk_action_traits;

srk_action_traits srk__fight_traits(const srk_fight *fight, const srk_phrase *phrase);
/* Whether a command lands anything, or begins or ends a round. */
bool srk__lets_time_pass(const srk_instruction *command);

/* Whether a fighter, or any of a group, has joined and is not out. */
bool srk__fight_is_in(const srk_fight *fight, const char *name);

/* The commands that have been accepted, oldest first, then NULL. A bare `next` or `roll` is there
 * with the actor and action that it landed, or as a finish if it ended the round. */
const srk_instruction *srk__fight_journal(const srk_fight *fight, size_t index);

/* Whether any of those from `first` on is a `fails` that came after its attempt. The strike rank of
 * the attempt is then its `at`. */
bool srk__fight_has_late_failure(const srk_fight *fight, size_t first);

/* Memory that lives as long as the fight, for commands made on its behalf. */
srk_arena *srk__fight_arena(srk_fight *fight);

/* Where whoever reads lines for this fight may keep what it has learnt. It starts as NULL, and what
 * it points to must be in the fight's arena. */
void **srk__fight_reader_state(srk_fight *fight);

#endif
