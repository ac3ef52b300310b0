/* Taking the fight forward, and beginning rounds as need be. Each move is journalled, and only then
 * reported. */
#ifndef CLI_PLAY_MOVES_H
#define CLI_PLAY_MOVES_H

#include "game.h"

/* Carries out the line in hand, which is one of the fight language. On an error it tells nothing,
 * and the fight is as it was. */
srk_status say_line(game *table, srk_error *error);

/* Enter, or `next`. */
void step_on(game *table);

/* Settles with dice the blow that was just announced, or else the next. */
void roll_blow(game *table);

#endif
