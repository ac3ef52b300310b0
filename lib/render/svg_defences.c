/* The rows that show when each fighter's defences are open. */
#include <stdlib.h>
#include <string.h>

#include "render/render.h"

/* Events are put in order of fighter's name, defence and time, so that each window is one run. */
static int compare_keys(const srk_event *a, const char *actor, const char *defence) {
    int order = strcmp(a->actor, actor);
    return order || !defence ? order : strcmp(a->defences->name, defence);
}

static int compare_windows(const void *first, const void *second) {
    const srk_event *a = *(const srk_event *const *)first, *b = *(const srk_event *const *)second;
    int order = compare_keys(a, b->actor, b->defences->name);
    if (order)
        return order;
    return a->stage != b->stage ? srk__sign(a->stage, b->stage) : srk__sign(a->sr, b->sr);
}

typedef struct run {
    const srk_event *const *events;
    size_t count;
} run;

/* With no `defence`, all of the fighter's. */
static run find_run(const srk_panel *panel, const char *actor, const char *defence) {
    size_t low = 0, high = panel->windows.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_keys(panel->windows.items[middle], actor, defence) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < panel->windows.count && !compare_keys(panel->windows.items[high], actor, defence))
        high++;
    return high > low ? (run){panel->windows.items + low, high - low} : (run){0};
}

/* Text that is the same for two windows only if they would be drawn the same. */
static const char *pattern_of(srk_picture *self, const char *actor, const char *defence) {
    const char *pattern = "";
    for (size_t column = 0; column < self->comparison->count; column++) {
        run own = find_run(&self->panels[column], actor, defence);
        for (size_t i = 0; i < own.count; i++)
            pattern = srk__pool_format(&self->pool, "%s%zu %d %d %s\n", pattern, column,
                                       own.events[i]->stage, own.events[i]->sr,
                                       srk__or_empty(own.events[i]->defences->closed));
    }
    return pattern;
}

/* A row in the making. */
typedef struct pending_row {
    srk_window_row row;
    const char *pattern;
    size_t next; /* The next fighter's that is the same, or 0. */
    bool follows;
} pending_row;

typedef SRK_VECTOR(pending_row) pending_rows;

static void plan_defence_row(srk_picture *self, pending_rows *list, size_t first,
                             const srk_event *event) {
    const char *name = event->defences->name;
    const char *pattern = pattern_of(self, event->actor, name);
    for (size_t i = first; i < list->count; i++) {
        pending_row *alike = &list->items[i];
        if (strcmp(alike->pattern, pattern) == 0) {
            alike->row.defences =
                srk__pool_format(&self->pool, "%s, %s", alike->row.defences, name);
            return;
        }
    }
    SRK_POOL_PUSH(&self->pool, list,
                  (pending_row){{event->actor, name, event->actor, name}, .pattern = pattern});
}

static void plan_fighter_rows(srk_picture *self, pending_rows *list, const char *actor) {
    size_t first = list->count;
    srk_map seen = {.arena = &self->pool.arena};
    for (size_t column = 0; column < self->comparison->count; column++) {
        run all = find_run(&self->panels[column], actor, NULL);
        for (size_t i = 0; i < all.count; i++) {
            int *uses = srk__pool_entry(&self->pool, &seen, all.events[i]->defences->name, 0);
            if (uses && (*uses)++ == 0)
                plan_defence_row(self, list, first, all.events[i]);
        }
    }
}

static void link_fighters(srk_string_pool *pool, pending_rows *list) {
    srk_map lasts = {.arena = &pool->arena};
    for (size_t i = 0; i < list->count; i++) {
        pending_row *own = &list->items[i];
        size_t before = srk__pool_chain(
            pool, &lasts, srk__pool_format(pool, "%s\n%s", own->row.defences, own->pattern), i);
        own->follows = before != i;
        if (own->follows)
            list->items[before].next = i;
    }
}

/* Adds the rows that most of the fighters share, or else all the others. */
static void add_rows(srk_picture *self, const pending_rows *list, bool of_most) {
    enum { FEW = 3 };
    srk_string_pool *pool = &self->pool;
    size_t everyone = self->comparison->names.count;
    const char **names = srk__pool_allocate(pool, list->count, sizeof *names);
    for (size_t i = 0; i < list->count && !pool->failed; i++) {
        if (list->items[i].follows)
            continue;
        size_t count = 0;
        for (size_t at = i; count == 0 || at > 0; at = list->items[at].next)
            names[count++] = list->items[at].row.fighter;
        if (of_most != (count > FEW && count > everyone / 2))
            continue;
        srk_window_row row = list->items[i].row;
        if (of_most)
            row.who = count == everyone || self->window_rows.count == 0 ? "Everyone" : "The rest";
        else if (count > 1)
            row.who = srk__format_names(pool, names, count);
        SRK_POOL_PUSH(pool, &self->window_rows, row);
    }
}

void srk__choose_window_rows(srk_picture *self) {
    self->window_rows.count = 0;
    for (size_t column = 0; column < self->comparison->count; column++) {
        srk_panel *panel = &self->panels[column];
        if (panel->windows.count > 0)
            qsort(panel->windows.items, panel->windows.count, sizeof *panel->windows.items,
                  compare_windows);
    }
    pending_rows list = {0};
    for (size_t i = 0; i < self->comparison->names.count && !self->pool.failed; i++)
        plan_fighter_rows(self, &list, self->comparison->names.items[i]);
    link_fighters(&self->pool, &list);
    add_rows(self, &list, false);
    add_rows(self, &list, true);
    srk__release(self->pool.arena.allocator, list.items);
}

static void draw_span(srk_picture *self, const srk_window_row *row, const srk_event *event,
                      int from, int to, int y) {
    const char *closed = event->defences->closed;
    srk__markup(&self->page, "<g><title>%s: %s\n%s from %s%s%s</title>", row->who, row->defences,
                closed ? "closed" : "open", srk__format_time(&self->pool, event),
                closed ? ": " : "", srk__or_empty(closed));
    srk__markup(&self->page, "<rect class='%s' x='%d' y='%d' width='%d' height='14' rx='2'/>",
                closed ? "closed" : "open", from + 1, y - 7, to - from - 2);
    /* The words are smaller than those that room is reckoned for. */
    int room = (to - from - 8) * 5 / 4;
    if (room >= srk__text_pixels("open"))
        srk__draw_text(self, from + 5, y + 3, closed ? "why" : "why within", room,
                       closed ? closed : "open");
    srk__markup(&self->page, "</g>\n");
}

void srk__draw_window_row(srk_picture *self, const srk_window_row *row, int y) {
    srk__draw_labels(self, y, row->who, row->who != row->fighter, "aside", row->defences);
    for (size_t column = 0; column < self->comparison->count; column++) {
        const srk_panel *panel = &self->panels[column];
        run own = find_run(panel, row->fighter, row->defence);
        for (size_t i = 0; i < own.count; i++) {
            const srk_event *event = own.events[i];
            const srk_event *next = i + 1 < own.count ? own.events[i + 1] : NULL;
            int from = srk__edge_at(panel, event->stage, event->sr);
            int to = next ? srk__edge_at(panel, next->stage, next->sr) : srk__axis_end(panel);
            if (to - from > 2)
                draw_span(self, row, event, from, to, y);
        }
    }
}
