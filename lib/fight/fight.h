/* What the rest of the library may ask of a fight. */
#ifndef SRK_FIGHT_FIGHT_H
#define SRK_FIGHT_FIGHT_H

#include "base/arena.h"
#include "fight/command.h"

/* Carries out commands in the order given: all of them, or on an error none.
 *
 * Statements without `at` are held until the round's first landing or first command with `at`, so a
 * later one replaces an earlier, and happenings come before them all. Once the round is under way a
 * statement is a change of intent. */
srk_status srk_fight_apply(srk_fight *fight, const srk_command *commands, size_t count,
                           srk_error *error);

const srk_rules *srk_fight_rules(const srk_fight *fight);

/* The commands that have been accepted, oldest first, then NULL. */
const srk_command *srk_fight_journal(const srk_fight *fight, size_t index);

/* Memory that lives as long as the fight, for commands made on its behalf. */
srk_arena *srk_fight_arena(srk_fight *fight);

/* Where whoever reads lines for this fight may keep what it has learnt. It starts as NULL, and what
 * it points to must be in the fight's arena. */
void **srk_fight_reader_state(srk_fight *fight);

#endif
