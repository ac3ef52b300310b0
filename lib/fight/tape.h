/* Where the result of a die comes from: a `dice` line, the tape of those rolled before, or else the
 * host's roller or the seed. */
#ifndef SRK_FIGHT_TAPE_H
#define SRK_FIGHT_TAPE_H

#include "base/memory.h"
#include "fight/instruction.h"

typedef struct srk_taped_roll {
    srk_roll roll;
    bool by_host;
} srk_taped_roll;

/* All that has been rolled. It outlasts the world, so that a replay finds the same results. */
typedef SRK_VECTOR(srk_taped_roll) srk_tape;

/* How far a world has read, for dice of one size. */
typedef struct srk_reading_place {
    int sides;
    size_t given, taped;
} srk_reading_place;

/* These raise on failure. */
int srk_draw(srk_fight *fight, int sides);
void srk_give_dice(srk_fight *fight, const srk_instruction *command);
void srk_load_tape(srk_fight *fight, const srk_instruction *command);

void srk_set_rolling(srk_fight *fight, bool rolling);

/* Forgets what a failed command added, from `first` on, unless it would mean asking the host again.
 */
void srk_trim_tape(srk_fight *fight, size_t first);

#endif
