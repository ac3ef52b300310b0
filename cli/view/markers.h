/* The characters that stand for things on the grid, and the key to them. */
#ifndef CLI_VIEW_MARKERS_H
#define CLI_VIEW_MARKERS_H

#include "view/view.h"

enum {
    MARKER_IDLE = '.',
    MARKER_BUSY = '-',
    MARKER_BEGUN = '<',
    MARKER_CARRIED = '>',
    MARKER_CANCELLED = 'x',
    MARKER_HAPPENING = '!',
    MARKER_SEVERAL = '*', /* More than one cell can hold. */
    MARKER_OTHER = '+',   /* An action for which no letter was left. */
};

/* The markers that a grid has used. Start from {0}. */
typedef struct marker_set {
    bool has[128];
} marker_set;

/* An action keeps one letter for the whole fight: a capital, or a small one when it fails. */
char marker_for(view *shown, const srk_event *event);
style marker_style(char marker);

void print_key(view *shown, const marker_set *used);

#endif
