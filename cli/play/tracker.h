/* Showing the GM what his line has changed, or giving a tool the events. */
#ifndef CLI_PLAY_TRACKER_H
#define CLI_PLAY_TRACKER_H

#include "game.h"

typedef enum occasion {
    AFTER_LINE,      /* What happened, and the tracker if the forecast has changed. */
    AFTER_STATEMENT, /* The same, with the tracker in any case. */
    AFTER_STEP,      /* As after a line, and what to roll. */
    AFTER_JUMP,      /* Just how things now stand: on opening, undoing or reloading. */
} occasion;

void report(game *table, occasion why);

/* A line that helps a person along, and is left out for a pipe. */
void hint(game *table, const char *text);

#endif
