/* `help NAME`: what a fighter may declare, and when each thing would land. */
#ifndef CLI_PLAY_CHOICES_H
#define CLI_PLAY_CHOICES_H

#include "game.h"

void print_choices(game *table, const char *fighter);

#endif
