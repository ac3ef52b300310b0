/* Changing the session by one line, and keeping count. These show nothing. */
#ifndef CLI_PLAY_STEPS_H
#define CLI_PLAY_STEPS_H

#include "game.h"

srk_status say_one(game *table, const char *line, srk_error *error);
srk_status undo_one(game *table, srk_error *error);
srk_status redo_one(game *table, srk_error *error);

/* For any other change, which has added `lines` to the session. */
void note_change(game *table, int lines);

/* Whether the line at `depth` is undone and redone with the one before it. */
bool is_joined(const steps *taken, long depth);

/* Makes `lines`, the next one last, what would be redone. */
void restore_undone(game *table, char *const *lines, size_t count);

void free_steps(steps *taken);

#endif
