/* What the rest of the library may ask of a fight. */
#ifndef SRK_FIGHT_FIGHT_H
#define SRK_FIGHT_FIGHT_H

#include "base/arena.h"
#include "fight/instruction.h"

/* Carries out commands in the order given: all of them, or on an error none.
 *
 * Statements without `at` are held until the round's first landing or first command with `at`, so a
 * later one replaces an earlier, and happenings come before them all. Once the round is under way a
 * statement is a change of intent. */
srk_status srk_fight_apply(srk_fight *fight, const srk_instruction *commands, size_t count,
                           srk_error *error);

/* As srk_fight_apply, for the whole of a fight. With dice, it stops early if the fight is decided,
 * and otherwise goes on under standing orders until it is. */
srk_status srk_fight_play(srk_fight *fight, const srk_instruction *commands, size_t count,
                          srk_error *error);

/* How one side fared in one fight. */
typedef struct srk_side_result {
    const char *name;
    bool won, struck_first;
    int lost, spoiled;
} srk_side_result;

/* Turns a new fight into one that srk_fight_trial can play again and again, with no events. Nothing
 * else may be done with it afterwards, and after an error it can only be freed. */
srk_status srk_fight_begin_trials(srk_fight *fight, const srk_instruction *commands, size_t count,
                                  srk_error *error);

/* Plays the same fight as srk_fight_play would with that stream of dice, and gives its rounds. */
srk_status srk_fight_trial(srk_fight *fight, uint64_t stream, int *rounds, srk_error *error);

/* For the last trial. False past the last side. */
bool srk_fight_side_result(const srk_fight *fight, size_t side, srk_side_result *result);

/* Whether a trial may repeat the ruleset's action of that index without asking the rules again. */
bool srk_fight_may_repeat(const srk_fight *fight, size_t action);

/* Whether two fights have made as many rolls, and have come to the same for every side. */
bool srk_fights_end_alike(const srk_fight *a, const srk_fight *b);

/* One line of a fighter's card, to be tried. */
typedef struct srk_rehearsal {
    const srk_instruction *commands; /* They bring in the fighter and others, and begin a round. */
    size_t command_count;
    const srk_phrase *said; /* What he says in the real fight. */
    size_t said_count;
    const char *fighter;
    size_t line;
    bool improve;

    /* The results, which live as long as the fight. `name` stays NULL if there is no such line. */
    const char *section, *name, *counts, *unit, *improvement;
    const char *unfinished; /* Says so, if something had not landed when the rehearsal gave up. */
} srk_rehearsal;

/* Starts the fight afresh and plays the line, which adds its events to those already there. Nothing
 * else may be done with such a fight. */
srk_status srk_fight_rehearse(srk_fight *fight, srk_rehearsal *rehearsal, srk_error *error);

const srk_rules *srk_fight_rules(const srk_fight *fight);

/* Whether a fighter, or any of a group, has joined and is not out. */
bool srk_fight_is_in(const srk_fight *fight, const char *name);

/* The commands that have been accepted, oldest first, then NULL. A bare `next` or `roll` is there
 * with the actor and action that it landed, or as a finish if it ended the round. */
const srk_instruction *srk_fight_journal(const srk_fight *fight, size_t index);

/* Whether that command is a `fails` that came after the attempt, whose strike rank is now its `at`.
 */
bool srk_fight_was_late(const srk_fight *fight, size_t index);

/* Memory that lives as long as the fight, for commands made on its behalf. */
srk_arena *srk_fight_arena(srk_fight *fight);

/* Where whoever reads lines for this fight may keep what it has learnt. It starts as NULL, and what
 * it points to must be in the fight's arena. */
void **srk_fight_reader_state(srk_fight *fight);

#endif
