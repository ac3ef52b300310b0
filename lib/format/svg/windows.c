/* The rows that show when each fighter's defences are open. */
#include <stdlib.h>
#include <string.h>

#include "format/svg/picture.h"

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
    return a->stage != b->stage ? srk_sign(a->stage, b->stage) : srk_sign(a->sr, b->sr);
}

typedef struct run {
    const srk_event *const *events;
    size_t count;
} run;

/* With no `defence`, all of the fighter's. */
static run find_run(const srk_axis *axis, const char *actor, const char *defence) {
    size_t low = 0, high = axis->windows.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare_keys(axis->windows.items[middle], actor, defence) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < axis->windows.count && !compare_keys(axis->windows.items[high], actor, defence))
        high++;
    return high > low ? (run){axis->windows.items + low, high - low} : (run){0};
}

/* Text that is the same for two windows only if they would be drawn the same. */
static const char *pattern_of(srk_picture *self, const char *actor, const char *defence) {
    const char *pattern = "";
    for (size_t column = 0; column < self->comparison->count; column++) {
        run own = find_run(&self->axes[column], actor, defence);
        for (size_t i = 0; i < own.count; i++)
            pattern =
                srk_say(&self->prose, "%s%zu %d %d %s\n", pattern, column, own.events[i]->stage,
                        own.events[i]->sr, srk_or_empty(own.events[i]->defences->closed));
    }
    return pattern;
}

/* A row in the making. */
typedef struct draft {
    srk_window_row row;
    const char *pattern;
    size_t next; /* The next fighter's that is the same, or 0. */
    bool follows;
} draft;

typedef SRK_VECTOR(draft) drafts;

static void draft_defence(srk_picture *self, drafts *list, size_t first, const srk_event *event) {
    const char *name = event->defences->name;
    const char *pattern = pattern_of(self, event->actor, name);
    for (size_t i = first; i < list->count; i++) {
        draft *alike = &list->items[i];
        if (strcmp(alike->pattern, pattern) == 0) {
            alike->row.defences = srk_say(&self->prose, "%s, %s", alike->row.defences, name);
            return;
        }
    }
    SRK_PROSE_PUSH(&self->prose, list,
                   (draft){{event->actor, name, event->actor, name}, .pattern = pattern});
}

static void draft_fighter(srk_picture *self, drafts *list, const char *actor) {
    size_t first = list->count;
    srk_map seen = {.arena = &self->prose.arena};
    for (size_t column = 0; column < self->comparison->count; column++) {
        run all = find_run(&self->axes[column], actor, NULL);
        for (size_t i = 0; i < all.count; i++) {
            int *uses = srk_prose_entry(&self->prose, &seen, all.events[i]->defences->name, 0);
            if (uses && (*uses)++ == 0)
                draft_defence(self, list, first, all.events[i]);
        }
    }
}

static void link_fighters(srk_prose *prose, drafts *list) {
    srk_map lasts = {.arena = &prose->arena};
    for (size_t i = 0; i < list->count; i++) {
        draft *own = &list->items[i];
        size_t before = srk_prose_chain(
            prose, &lasts, srk_say(prose, "%s\n%s", own->row.defences, own->pattern), i);
        own->follows = before != i;
        if (own->follows)
            list->items[before].next = i;
    }
}

/* Adds the rows that most of the fighters share, or else all the others. */
static void add_rows(srk_picture *self, const drafts *list, bool of_most) {
    enum { FEW = 3 };
    srk_prose *prose = &self->prose;
    size_t everyone = self->comparison->names.count;
    const char **names = srk_prose_allocate(prose, list->count, sizeof *names);
    for (size_t i = 0; i < list->count && !prose->failed; i++) {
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
            row.who = srk_say_names(prose, names, count);
        SRK_PROSE_PUSH(prose, &self->window_rows, row);
    }
}

void srk_choose_window_rows(srk_picture *self) {
    self->window_rows.count = 0;
    for (size_t column = 0; column < self->comparison->count; column++) {
        srk_axis *axis = &self->axes[column];
        if (axis->windows.count > 0)
            qsort(axis->windows.items, axis->windows.count, sizeof *axis->windows.items,
                  compare_windows);
    }
    drafts list = {0};
    for (size_t i = 0; i < self->comparison->names.count && !self->prose.failed; i++)
        draft_fighter(self, &list, self->comparison->names.items[i]);
    link_fighters(&self->prose, &list);
    add_rows(self, &list, false);
    add_rows(self, &list, true);
    srk_release(self->prose.arena.allocator, list.items);
}

static void draw_span(srk_picture *self, const srk_window_row *row, const srk_event *event,
                      int from, int to, int y) {
    const char *closed = event->defences->closed;
    srk_markup(&self->page, "<g><title>%s: %s\n%s from %s%s%s</title>", row->who, row->defences,
               closed ? "closed" : "open", srk_say_time(&self->prose, event), closed ? ": " : "",
               srk_or_empty(closed));
    srk_markup(&self->page, "<rect class='%s' x='%d' y='%d' width='%d' height='14' rx='2'/>",
               closed ? "closed" : "open", from + 1, y - 7, to - from - 2);
    /* The words are smaller than those that room is reckoned for. */
    int room = (to - from - 8) * 5 / 4;
    if (room >= srk_text_pixels("open"))
        srk_draw_text(self, from + 5, y + 3, closed ? "why" : "why within", room,
                      closed ? closed : "open");
    srk_markup(&self->page, "</g>\n");
}

void srk_draw_window_row(srk_picture *self, const srk_window_row *row, int y) {
    srk_draw_labels(self, y, row->who, row->who != row->fighter, "aside", row->defences);
    for (size_t column = 0; column < self->comparison->count; column++) {
        const srk_axis *axis = &self->axes[column];
        run own = find_run(axis, row->fighter, row->defence);
        for (size_t i = 0; i < own.count; i++) {
            const srk_event *event = own.events[i];
            const srk_event *next = i + 1 < own.count ? own.events[i + 1] : NULL;
            int from = srk_edge_at(axis, event->stage, event->sr);
            int to = next ? srk_edge_at(axis, next->stage, next->sr) : srk_axis_end(axis);
            if (to - from > 2)
                draw_span(self, row, event, from, to, y);
        }
    }
}
