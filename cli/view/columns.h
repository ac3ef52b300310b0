/* The times that a round's grid shows, and how they are split into panels that fit the page. */
#ifndef CLI_VIEW_COLUMNS_H
#define CLI_VIEW_COLUMNS_H

#include "view/view.h"

enum {
    NARROWEST_COLUMN = 3,
    WIDEST_COLUMN = 16,
};

typedef struct column {
    int stage, sr;
    char *label;
    int width; /* The label's, and at least one space before it. */
    int panel; /* From 0. */
} column;

typedef struct columns {
    LIST(column) list; /* In order of time. */
    bool staged;       /* Some lie in a later stage, and have no name that says so. */
} columns;

/* Whether the event has a marker on its own strike rank. */
bool is_marked(const srk_event *event);

/* Every strike rank of the round if they fit in `room`, and otherwise only the times that occur. */
columns choose_columns(const round_events *round, int room);
void free_columns(columns *times);

/* The first column at or after a time, or the number of columns if there is none. */
int column_from(const columns *times, int stage, int sr);

#endif
