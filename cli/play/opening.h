/* Getting a fight on to the table, from a file, a journal or nothing, and off it again. */
#ifndef CLI_PLAY_OPENING_H
#define CLI_PLAY_OPENING_H

#include "command.h"
#include "editor.h"

extern const flag recover_flag, play_roll_flag;

/* Offers any interrupted fight first. Complains and gives false on failure. Call close_game either
 * way. */
bool open_game(game *table, const arguments *given, editor *keyboard);

/* For an ending that was meant: keeps an unsaved fight, and says where. */
void put_away(game *table);

/* A journal that is still open counts as interrupted. */
void close_game(game *table);

#endif
