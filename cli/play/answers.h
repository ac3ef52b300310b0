/* `why` and `status`. `name` is a fighter or a group, and ends the line in hand. */
#ifndef CLI_PLAY_ANSWERS_H
#define CLI_PLAY_ANSWERS_H

#include "game.h"

void explain_fighter(game *table, const char *name);

/* With an empty `name`, of everyone. */
void show_status(game *table, const char *name);

#endif
