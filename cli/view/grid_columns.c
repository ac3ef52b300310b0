/* The times that a grid shows, split into panels that fit the page. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static grid_column new_column(const srk_tick *time) {
    grid_column made = {.stage = time->stage};
    static const char unit[] = "SR "; /* A column's number needs none. */
    const char *name = time->when;
    if (name && strncmp(name, unit, strlen(unit)) == 0)
        name += strlen(unit);
    made.label = name ? shorten(name, WIDEST_COLUMN - 2) : format_string("%d", time->number);
    /* A name with spaces of its own needs a wider gap. */
    int gap = strchr(made.label, ' ') ? 2 : 1;
    made.width = larger(text_width(made.label) + gap, NARROWEST_COLUMN);
    return made;
}

grid_columns choose_columns(const round_events *round, int room) {
    grid_columns times = {0};
    srk_event_list events = {round->events.items, round->events.count};
    if (srk_axis_new(NULL, events, round->length, larger(room / NARROWEST_COLUMN, 0),
                     &times.axis) != SRK_OK)
        out_of_memory();
    int panel = 0, used = 0;
    for (size_t i = 0; i < times.axis->tick_count; i++) {
        const srk_tick *time = &times.axis->ticks[i];
        grid_column made = new_column(time);
        if (used > 0 && used + made.width > room) {
            panel++;
            used = 0;
        }
        used += made.width;
        made.panel = panel;
        times.staged = times.staged || (time->stage != 0 && !time->when);
        APPEND(&times.list, made);
    }
    /* What is only being carried over still needs a column to run through. */
    if (times.list.count == 0 && round->length > 0)
        APPEND(&times.list, new_column(&(srk_tick){.number = times.axis->origin + round->length}));
    return times;
}

void free_columns(grid_columns *times) {
    for (size_t i = 0; i < times->list.count; i++)
        free(times->list.items[i].label);
    free(times->list.items);
    srk_axis_free(times->axis);
}
