/* The times along which a round is drawn: in the terminal, in a picture and in the page. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

typedef struct owned_axis {
    srk_axis axis; /* It comes first, so that the host's pointer is to this too. */
    srk_allocator allocator;
    srk_tick ticks[];
} owned_axis;

bool srk_event_is_marked(const srk_event *event) {
    return event->sr > 0 && !event->between_rounds &&
           (event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_CANCELLED ||
            event->kind == SRK_EVENT_HAPPENING);
}

/* How the players count in this round, which only the events of actions say. */
static srk_sum counting_of(srk_event_list events) {
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i]->id > 0 && events.items[i]->start != SRK_NONE)
            return srk_event_sum(events.items[i]);
    return (srk_sum){0};
}

static srk_tick tick_of(const srk_event *event, const srk_sum *counting) {
    srk_tick tick = {event->stage, event->sr, srk_sum_rank(counting, event->sr), event->when};
    char plain[16];
    (void)snprintf(plain, sizeof plain, "SR %d", tick.number);
    if (tick.stage == 0 && srk__same_text(tick.when, plain))
        tick.when = NULL;
    return tick;
}

static int compare_ticks(const void *first, const void *second) {
    const srk_tick *a = first, *b = second;
    if (a->stage != b->stage)
        return a->stage < b->stage ? -1 : 1;
    return (a->sr > b->sr) - (a->sr < b->sr);
}

/* Sorts them, keeps one for each time, and gives how many that leaves. */
static size_t put_in_order(srk_tick *ticks, size_t count) {
    qsort(ticks, count, sizeof *ticks, compare_ticks);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || compare_ticks(&ticks[kept - 1], &ticks[i]) != 0)
            ticks[kept++] = ticks[i];
    return kept;
}

srk_status srk_axis_new(const srk_allocator *allocator, srk_event_list events, int round_length,
                        int most_ticks, srk_axis **axis) {
    if (axis)
        *axis = NULL;
    if (!axis || (!events.items && events.count > 0) || round_length < 0 || most_ticks < 0 ||
        (allocator && !allocator->resize))
        return SRK_ERROR_USAGE;
    most_ticks = most_ticks < SRK_MAX_SR ? most_ticks : SRK_MAX_SR;
    srk_allocator chosen = srk__allocator_or_default(allocator);
    owned_axis *made = srk__allocate(&chosen, sizeof *made + (events.count + (size_t)most_ticks) *
                                                                 sizeof(srk_tick));
    if (!made)
        return SRK_ERROR_MEMORY;
    made->allocator = chosen;

    srk_sum counting = counting_of(events);
    bool even = !counting.counts_down;
    int last = round_length;
    size_t count = 0;
    for (size_t i = 0; i < events.count; i++) {
        if (!srk_event_is_marked(events.items[i]))
            continue;
        srk_tick tick = made->ticks[count++] = tick_of(events.items[i], &counting);
        even = even && tick.stage == 0 && !tick.when;
        last = tick.sr > last ? tick.sr : last;
    }
    /* A ruling may put something far past the round's end, and the round is still worth drawing. */
    int filled = last <= most_ticks ? last : round_length;
    for (int sr = 1; even && filled <= most_ticks && sr <= filled; sr++)
        made->ticks[count++] = (srk_tick){.sr = sr, .number = counting.origin + sr};
    made->axis =
        (srk_axis){even, counting.origin, last, made->ticks, put_in_order(made->ticks, count)};
    *axis = &made->axis;
    return SRK_OK;
}

void srk_axis_free(srk_axis *axis) {
    if (!axis)
        return;
    srk_allocator allocator = ((owned_axis *)axis)->allocator;
    srk__release(&allocator, axis);
}

size_t srk_axis_find(const srk_axis *axis, int stage, int sr) {
    srk_tick time = {.stage = stage, .sr = sr};
    size_t low = 0, high = axis->tick_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_ticks(&axis->ticks[middle], &time) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
