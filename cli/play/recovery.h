/* Choosing a journal to take up. The chosen one becomes the game's own. `path` is the file that the
 * GM named, or NULL. */
#ifndef CLI_PLAY_RECOVERY_H
#define CLI_PLAY_RECOVERY_H

#include "editor.h"

/* On a terminal, asks about each interrupted fight. For a pipe, tells of the latest. */
void offer_interrupted(game *table, const char *path, editor *keyboard);

/* For --recover. Complains and gives false if there is none. */
bool claim_latest(game *table, const char *path);

#endif
