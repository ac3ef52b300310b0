/* `roll 2D6+1`: dice that are no part of the fight, and leave its own as they were. */
#ifndef CLI_PLAY_LOOSE_DICE_H
#define CLI_PLAY_LOOSE_DICE_H

#include "game.h"

bool looks_like_dice(const char *text);

/* `text` ends the line in hand. */
void roll_loose_dice(game *table, const char *text);

#endif
