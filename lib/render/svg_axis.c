/* Where times fall across a panel. */
#include <stdlib.h>
#include <string.h>

#include "render/render.h"

enum { MOST_PLAIN_TICKS = 24 };

static int compare_ticks(const void *first, const void *second) {
    const srk_tick *a = first, *b = second;
    return a->stage != b->stage ? srk__sign(a->stage, b->stage) : srk__sign(a->sr, b->sr);
}

static bool is_drawn(const srk_event *event) {
    return event->sr > 0 && (event->kind == SRK_EVENT_ACT || event->kind == SRK_EVENT_CANCELLED ||
                             event->kind == SRK_EVENT_HAPPENING);
}

static void read_round(srk_picture *self, srk_axis *axis, const srk_column_events *play) {
    axis->ticks.count = axis->windows.count = 0;
    for (; axis->next_event < play->events.count; axis->next_event++) {
        const srk_event *event = play->events.items[axis->next_event];
        if (event->round > self->round)
            break;
        if (event->kind == SRK_EVENT_WINDOW)
            SRK_POOL_PUSH(&self->pool, &axis->windows, event);
        else if (is_drawn(event))
            SRK_POOL_PUSH(&self->pool, &axis->ticks,
                          (srk_tick){event->stage, event->sr, event->when});
    }
}

/* Gives whether the axis has every strike rank, and so can share a scale with others. */
static bool choose_ticks(srk_picture *self, srk_axis *axis, const srk_column_events *play) {
    int last = play->column.round_length;
    bool plain = !play->named;
    for (size_t i = 0; i < axis->ticks.count; i++) {
        const srk_tick *tick = &axis->ticks.items[i];
        plain = plain && tick->stage == 0 && !tick->when;
        last = tick->sr > last ? tick->sr : last;
    }
    plain = plain && last <= MOST_PLAIN_TICKS;
    for (int sr = 1; plain && sr <= last; sr++)
        SRK_POOL_PUSH(&self->pool, &axis->ticks, (srk_tick){.sr = sr});
    if (axis->ticks.count == 0)
        return false;

    qsort(axis->ticks.items, axis->ticks.count, sizeof(srk_tick), compare_ticks);
    size_t kept = 1;
    for (size_t i = 1; i < axis->ticks.count; i++)
        if (compare_ticks(&axis->ticks.items[kept - 1], &axis->ticks.items[i]) != 0)
            axis->ticks.items[kept++] = axis->ticks.items[i];
    axis->ticks.count = kept;
    return plain;
}

void srk__lay_out_axes(srk_picture *self) {
    int longest = 1;
    for (size_t column = 0; column < self->comparison->count; column++) {
        srk_axis *axis = &self->axes[column];
        read_round(self, axis, &self->comparison->plays[column]);
        bool plain = choose_ticks(self, axis, &self->comparison->plays[column]);
        int count = (int)axis->ticks.count;
        longest = plain && count > longest ? count : longest;
        axis->slots = plain ? 0 : count;
    }
    for (size_t column = 0; column < self->comparison->count; column++)
        if (self->axes[column].slots == 0)
            self->axes[column].slots = longest;
}

static int count_before(const srk_axis *axis, int stage, int sr) {
    srk_tick time = {.stage = stage, .sr = sr};
    size_t low = 0, high = axis->ticks.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_ticks(&axis->ticks.items[middle], &time) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return (int)low;
}

static int edge_of(const srk_axis *axis, int slot) {
    return axis->left + (int)((int64_t)axis->width * slot / axis->slots);
}

int srk__axis_end(const srk_axis *axis) {
    return edge_of(axis, axis->ticks.count > 0 ? (int)axis->ticks.count : axis->slots);
}

int srk__edge_at(const srk_axis *axis, int stage, int sr) {
    return edge_of(axis, count_before(axis, stage, sr));
}

int srk__middle_at(const srk_axis *axis, int stage, int sr) {
    return (srk__edge_at(axis, stage, sr) + srk__edge_at(axis, stage, sr + 1)) / 2;
}

/* A tick's label without its first few words, but never without its last. */
static const char *label_of(srk_picture *self, const srk_tick *tick, int dropped) {
    const char *label = tick->when ? tick->when : srk__pool_format(&self->pool, "%d", tick->sr);
    for (const char *space; dropped > 0 && (space = strchr(label, ' ')); dropped--)
        label = space + 1;
    return label;
}

/* If "rank 14" is too wide for its tick, it becomes "14", and so do the labels beside it. */
static int words_to_drop(srk_picture *self, const srk_axis *axis, int room) {
    int dropped = 0;
    for (size_t i = 0; i < axis->ticks.count; i++) {
        const char *label;
        while (label = label_of(self, &axis->ticks.items[i], dropped),
               strchr(label, ' ') && srk__text_pixels(label) > room)
            dropped++;
    }
    return dropped;
}

void srk__draw_axis(srk_picture *self, const srk_axis *axis, int top, int bottom) {
    int count = (int)axis->ticks.count;
    int end = srk__axis_end(axis);
    int room = axis->width / axis->slots;
    int dropped = words_to_drop(self, axis, room);
    srk__markup(&self->page, "<rect class='lane' x='%d' y='%d' width='%d' height='%d' rx='3'/>\n",
                axis->left, top, end - axis->left, bottom - top);
    for (int slot = 0, free_from = 0; slot < count; slot++) {
        const srk_tick *tick = &axis->ticks.items[slot];
        int edge = edge_of(axis, slot), middle = (edge + edge_of(axis, slot + 1)) / 2;
        if (slot > 0 && room >= 4)
            srk__markup(&self->page, "<path class='%s' d='M%d %dV%d'/>\n",
                        tick->stage == tick[-1].stage ? "grid" : "stage", edge, top, bottom);
        const char *label = label_of(self, tick, dropped);
        int half = srk__text_pixels(label) * 2 / 5;
        if (middle - half < free_from)
            continue;
        srk__draw_text(self, middle, top - 5, "tick", axis->width, label);
        free_from = middle + half + 2;
    }
}
