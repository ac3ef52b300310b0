/* `save`, and knowing which files it may replace. */
#ifndef CLI_PLAY_SAVING_H
#define CLI_PLAY_SAVING_H

#include "game.h"
#include "input.h"

/* The fight as a save, which the caller frees. NULL after an error. */
char *save_text(const game *table, srk_error *error);

/* Whether the fight has changed since it was opened or saved. */
bool is_unsaved(const game *table);
void count_as_saved(game *table);

/* Notes the file that the fight is opened from. */
void know_opened_file(game *table, const input *source);

/* A copy of `path`, which the caller frees, with the home folder in place of a leading "~/". */
char *expand_home(const char *path);

/* With links followed, or as it is if there is no such file. The caller frees it. */
char *absolute_path(const char *path);

/* `rest` is the file's name as typed, or empty. The second replaces whatever is there. */
void save_fight(game *table, const char *rest);
void save_regardless(game *table, const char *rest);

#endif
