/* `try`: what a line would do, without saying it. */
#ifndef CLI_PLAY_TRIAL_H
#define CLI_PLAY_TRIAL_H

#include "game.h"

/* `line` ends the one in hand. */
void try_line(game *table, const char *line);

#endif
