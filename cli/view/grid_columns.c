/* The times that a grid shows, split into panels that fit the page. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

typedef struct moment {
    int stage, sr;
    const char *when;
} moment;

typedef LIST(moment) moments;

bool is_marked(const srk_event *event) {
    return event->sr > 0 && !event->between_rounds &&
           (event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_CANCELLED ||
            event->kind == SRK_EVENT_HAPPENING);
}

/* Of equal times, one that has a name comes first. */
static int compare_moments(const void *first, const void *second) {
    const moment *a = first, *b = second;
    if (a->stage != b->stage)
        return a->stage < b->stage ? -1 : 1;
    if (a->sr != b->sr)
        return a->sr < b->sr ? -1 : 1;
    return !a->when - !b->when;
}

static moments collect_moments(const round_events *round, int room) {
    moments found = {0};
    bool plain = true;
    for (size_t i = 0; i < round->events.count; i++) {
        const srk_event *event = round->events.items[i];
        if (!is_marked(event))
            continue;
        APPEND(&found, (moment){event->stage, event->sr, event->when});
        plain = plain && event->stage == 0 && !event->when;
    }
    if (plain && round->length <= room / NARROWEST_COLUMN)
        for (int sr = 1; sr <= round->length; sr++)
            APPEND(&found, (moment){.sr = sr});
    /* What is only being carried over still needs a column to run through. */
    if (found.count == 0 && round->length > 0)
        APPEND(&found, (moment){.sr = round->length});
    SORT(&found, compare_moments);
    return found;
}

static grid_column new_column(const moment *time) {
    grid_column made = {.stage = time->stage, .sr = time->sr};
    static const char unit[] = "SR "; /* A column's number needs none. */
    const char *name = time->when;
    if (name && strncmp(name, unit, strlen(unit)) == 0)
        name += strlen(unit);
    made.label = name ? shorten(name, WIDEST_COLUMN - 2) : format_string("%d", time->sr);
    /* A name with spaces of its own needs a wider gap. */
    int gap = strchr(made.label, ' ') ? 2 : 1;
    made.width = larger(text_width(made.label) + gap, NARROWEST_COLUMN);
    return made;
}

grid_columns choose_columns(const round_events *round, int room) {
    moments found = collect_moments(round, room);
    grid_columns times = {0};
    int panel = 0, used = 0;
    for (size_t i = 0; i < found.count; i++) {
        const moment *time = &found.items[i];
        if (i > 0 && time->stage == time[-1].stage && time->sr == time[-1].sr)
            continue;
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
    free(found.items);
    return times;
}

void free_columns(grid_columns *times) {
    for (size_t i = 0; i < times->list.count; i++)
        free(times->list.items[i].label);
    free(times->list.items);
}

int column_from(const grid_columns *times, int stage, int sr) {
    size_t low = 0, high = times->list.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        const grid_column *there = &times->list.items[middle];
        if (there->stage < stage || (there->stage == stage && there->sr < sr))
            low = middle + 1;
        else
            high = middle;
    }
    return (int)low;
}
