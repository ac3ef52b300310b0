/* The commands that play the fight over again. Each is journalled, and only then reported. */
#ifndef CLI_PLAY_REPLAYS_H
#define CLI_PLAY_REPLAYS_H

#include "game.h"

void undo_step(game *table);
void redo_step(game *table);
void reload_rules(game *table);

/* How a fight that was just opened or reloaded has changed. */
void print_replay_differences(game *table);

#endif
