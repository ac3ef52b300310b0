/* Where times fall across a panel. */
#include <string.h>

#include "render/render.h"

enum { MOST_PLAIN_TICKS = 24 };

/* Gives whether the axis has every strike rank, and so can share a scale with others. */
static bool read_round(srk_picture *self, size_t column) {
    srk_panel *panel = &self->panels[column];
    srk_axis_free(panel->times);
    panel->times = srk__column_axis(self->comparison, column, self->round, MOST_PLAIN_TICKS);
    self->pool.failed |= !panel->times;
    srk_event_list events = srk__column_round(self->comparison, column, self->round);
    panel->windows.count = 0;
    for (size_t i = 0; i < events.count; i++)
        if (events.items[i]->kind == SRK_EVENT_WINDOW)
            SRK_POOL_PUSH(&self->pool, &panel->windows, events.items[i]);
    return panel->times && panel->times->even &&
           panel->times->tick_count == (size_t)panel->times->last;
}

static int count_ticks(const srk_panel *panel) {
    return panel->times ? (int)panel->times->tick_count : 0;
}

void srk__lay_out_axes(srk_picture *self) {
    int longest = 1;
    for (size_t column = 0; column < self->comparison->count; column++) {
        bool plain = read_round(self, column);
        int count = count_ticks(&self->panels[column]);
        longest = plain && count > longest ? count : longest;
        self->panels[column].slots = plain ? 0 : count;
    }
    for (size_t column = 0; column < self->comparison->count; column++)
        if (self->panels[column].slots == 0)
            self->panels[column].slots = longest;
}

static int edge_of(const srk_panel *panel, int slot) {
    return panel->left + (int)((int64_t)panel->width * slot / panel->slots);
}

int srk__axis_end(const srk_panel *panel) {
    return edge_of(panel, count_ticks(panel) > 0 ? count_ticks(panel) : panel->slots);
}

int srk__edge_at(const srk_panel *panel, int stage, int sr) {
    return edge_of(panel, panel->times ? (int)srk_axis_find(panel->times, stage, sr) : 0);
}

int srk__middle_at(const srk_panel *panel, int stage, int sr) {
    return (srk__edge_at(panel, stage, sr) + srk__edge_at(panel, stage, sr + 1)) / 2;
}

/* A tick's label without its first few words, but never without its last. */
static const char *label_of(srk_picture *self, const srk_tick *tick, int dropped) {
    const char *label = tick->when ? tick->when : srk__pool_format(&self->pool, "%d", tick->number);
    for (const char *space; dropped > 0 && (space = strchr(label, ' ')); dropped--)
        label = space + 1;
    return label;
}

/* If "rank 14" is too wide for its tick, it becomes "14", and so do the labels beside it. */
static int words_to_drop(srk_picture *self, const srk_panel *panel, int room) {
    int dropped = 0;
    for (int i = 0; i < count_ticks(panel); i++) {
        const char *label;
        while (label = label_of(self, &panel->times->ticks[i], dropped),
               strchr(label, ' ') && srk__text_pixels(label) > room)
            dropped++;
    }
    return dropped;
}

void srk__draw_axis(srk_picture *self, const srk_panel *panel, int top, int bottom) {
    int count = count_ticks(panel);
    int end = srk__axis_end(panel);
    int room = panel->width / panel->slots;
    int dropped = words_to_drop(self, panel, room);
    srk__markup(&self->page, "<rect class='lane' x='%d' y='%d' width='%d' height='%d' rx='3'/>\n",
                panel->left, top, end - panel->left, bottom - top);
    for (int slot = 0, free_from = 0; slot < count; slot++) {
        const srk_tick *tick = &panel->times->ticks[slot];
        int edge = edge_of(panel, slot), middle = (edge + edge_of(panel, slot + 1)) / 2;
        if (slot > 0 && room >= 4)
            srk__markup(&self->page, "<path class='%s' d='M%d %dV%d'/>\n",
                        tick->stage == tick[-1].stage ? "grid" : "stage", edge, top, bottom);
        const char *label = label_of(self, tick, dropped);
        int half = srk__text_pixels(label) * 2 / 5;
        if (middle - half < free_from)
            continue;
        srk__draw_text(self, middle, top - 5, "tick", panel->width, label);
        free_from = middle + half + 2;
    }
}
