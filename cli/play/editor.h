/* Reading lines from a terminal, with libedit's editing, history and completion. */
#ifndef CLI_PLAY_EDITOR_H
#define CLI_PLAY_EDITOR_H

#include "game.h"

typedef struct editor editor;

/* Tab completes from `table`, which must outlive the editor. */
editor *open_editor(const game *table);
void close_editor(editor *keyboard);

/* A line without its newline, which lasts until the next is read. Ctrl-C begins it afresh. NULL at
 * the end of input. */
const char *edit_line(editor *keyboard, const char *prompt);

/* The same, but it is not kept in the history, and Ctrl-C gives NULL too. */
const char *ask(editor *keyboard, const char *question);

#endif
