/* The tracker grid. Its work grows with the round's events, not with fighters times columns. */
#include <stdlib.h>
#include <string.h>

#include "text.h"
#include "view/columns.h"
#include "view/markers.h"

enum {
    MARGIN = 2,
    EDGES = 3,           /* A space and a '<' before the columns, and a '>' after them. */
    NAME_ALLOWANCE = 16, /* Columns that names keep, however long the round. */
    FEW_FIGHTERS = 12,   /* Up to this many, even the idle have a row. */
    MARKERS_IN_A_CELL = 2,
};

/* Something to draw: a bar through columns `first` to `last`, ending in a marker. */
typedef struct mark {
    int panel, fighter;
    size_t order;
    int first, last;
    bool begun_earlier; /* Than the round. */
    char marker;
} mark;

typedef struct grid_cell {
    bool busy;
    int count;
    char markers[MARKERS_IN_A_CELL];
} grid_cell;

typedef struct grid {
    view *shown;
    const round_events *round;
    char *title;
    int left; /* The page's column on which the grid's own columns begin. */
    columns times;
    LIST(mark) marks; /* By panel, then by fighter. */
    size_t drawn;     /* How many of the marks. */
    int first, end;   /* The columns of the panel being drawn. */
    marker_set used;
} grid;

static int compare_marks(const void *first, const void *second) {
    const mark *a = first, *b = second;
    if (a->panel != b->panel)
        return a->panel - b->panel;
    if (a->fighter != b->fighter)
        return a->fighter - b->fighter;
    return a->order < b->order ? -1 : 1;
}

static void add_mark(grid *table, const srk_event *event) {
    bool carried = event->kind == SRK_EVENT_CARRIED;
    mark made = {.fighter = fighter_number(&table->shown->fighters, event->actor),
                 .order = table->marks.count};
    if (made.fighter < 0 || (!carried && !is_marked(event)))
        return;
    made.last = carried ? (int)table->times.list.count - 1
                        : column_from(&table->times, event->stage, event->sr);
    made.first = made.last + 1;
    if ((carried || event->kind == SRK_EVENT_ACT) && event->start != SRK_NONE) {
        made.first = column_from(&table->times, event->stage, event->start + 1);
        made.begun_earlier = event->start < 0;
    }
    made.panel = table->times.list.items[made.last].panel;
    made.marker = marker_for(table->shown, event);
    APPEND(&table->marks, made);
}

static void put_marker(grid *table, char marker) {
    table->used.has[(int)marker] = true;
    put_together(&table->shown->out, marker_style(marker), "%c", marker);
}

/* Each action has a marker, but one '!' or 'x' stands for any number. Actions are kept in view. */
static void add_to_cell(grid_cell *cell, char marker) {
    bool is_action = marker != MARKER_HAPPENING && marker != MARKER_CANCELLED;
    if (!is_action && memchr(cell->markers, marker, (size_t)cell->count))
        return;
    if (cell->count < MARKERS_IN_A_CELL) {
        cell->markers[cell->count++] = marker;
        return;
    }
    const char seen[] = {cell->markers[0], cell->markers[1], marker, '\0'};
    size_t action = strspn(seen, (char[]){MARKER_HAPPENING, MARKER_CANCELLED, '\0'});
    cell->markers[0] = seen[action];
    cell->markers[1] = MARKER_SEVERAL;
}

static void put_cell(grid *table, grid_cell cell, int width) {
    if (cell.count == 0)
        cell = (grid_cell){cell.busy, 1, {cell.busy ? MARKER_BUSY : MARKER_IDLE}};
    for (int i = cell.count; i < width; i++)
        put_marker(table, cell.busy ? MARKER_BUSY : ' ');
    for (int i = 0; i < cell.count; i++)
        put_marker(table, cell.markers[i]);
}

/* The next mark, if it belongs to the panel being drawn. */
static const mark *next_mark(const grid *table) {
    if (table->drawn == table->marks.count)
        return NULL;
    const mark *next = &table->marks.items[table->drawn];
    return next->last < table->end ? next : NULL;
}

static void put_name(grid *table, int fighter) {
    printer *out = &table->shown->out;
    char *name =
        shorten(table->shown->fighters.in_order.items[fighter].name, table->left - MARGIN - 2);
    pad_to(out, MARGIN);
    put_together(out, STYLE_PLAIN, "%s", name);
    pad_to(out, table->left - 1);
    free(name);
}

static void print_row(grid *table, int fighter) {
    grid_cell *cells = allocate((size_t)(table->end - table->first), sizeof *cells);
    bool begun_earlier = false, carried = false;
    for (const mark *next; (next = next_mark(table)) && next->fighter == fighter; table->drawn++) {
        for (int i = larger(next->first, table->first); i <= next->last; i++)
            cells[i - table->first].busy = true;
        begun_earlier = begun_earlier || next->begun_earlier || next->first < table->first;
        if (next->marker == MARKER_CARRIED)
            carried = true;
        else
            add_to_cell(&cells[next->last - table->first], next->marker);
    }
    put_name(table, fighter);
    put_marker(table, begun_earlier ? MARKER_BEGUN : ' ');
    for (int i = table->first; i < table->end; i++)
        put_cell(table, cells[i - table->first], table->times.list.items[i].width);
    if (carried)
        put_marker(table, MARKER_CARRIED);
    end_line(&table->shown->out);
    free(cells);
}

static void put_over_column(printer *out, const column *time, style look, const char *label) {
    pad_to(out, out->column + time->width - text_width(label));
    put_together(out, look, "%s", label);
}

static void print_stages(grid *table) {
    printer *out = &table->shown->out;
    put(out, STYLE_FAINT, "%*sstage", MARGIN, "");
    pad_to(out, table->left);
    for (int i = table->first; i < table->end; i++) {
        const column *time = &table->times.list.items[i];
        char *label = format_string("%d", time->stage);
        bool begins = i == table->first || time->stage != time[-1].stage;
        put_over_column(out, time, STYLE_FAINT, begins ? label : "");
        free(label);
    }
    end_line(out);
}

static void print_header(grid *table) {
    printer *out = &table->shown->out;
    if (table->first == 0)
        put_together(out, STYLE_STRONG, "%s", table->title);
    pad_to(out, table->left);
    for (int i = table->first; i < table->end; i++) {
        const column *time = &table->times.list.items[i];
        put_over_column(out, time, STYLE_ACCENT, time->label);
    }
    end_line(out);
    if (table->times.staged)
        print_stages(table);
}

/* Points at the last column that the round has reached, if that is in this panel. */
static void print_now(grid *table) {
    printer *out = &table->shown->out;
    int now = column_from(&table->times, table->round->stage, table->round->sr + 1) - 1;
    if (table->round->sr == 0 || now < table->first || now >= table->end)
        return;
    put(out, STYLE_FAINT, "%*snow", MARGIN, "");
    pad_to(out, table->left);
    for (int i = table->first; i <= now; i++)
        put_over_column(out, &table->times.list.items[i], STYLE_ACCENT, i == now ? "^" : "");
    end_line(out);
}

static void print_panel(grid *table) {
    const roster *fighters = &table->shown->fighters;
    print_header(table);
    if (table->first == 0 && fighters->in_order.count <= FEW_FIGHTERS) {
        for (size_t i = 0; i < fighters->in_order.count; i++)
            if (fighters->in_order.items[i].round <= table->round->number)
                print_row(table, (int)i);
    }
    for (const mark *next; (next = next_mark(table));)
        print_row(table, next->fighter);
    print_now(table);
}

static void lay_out(grid *table, int name_width) {
    int names = smaller(table->shown->fighters.widest, name_width);
    /* Room for the title of round 99, so that the grids of successive rounds line up. */
    int title = larger(text_width(table->title), (int)strlen("Round 99"));
    table->left = larger(MARGIN + names + 2, title);
    table->times = choose_columns(table->round, table->shown->out.width - table->left - 1);
}

/* Names may have what a plain round leaves over, but give way if the columns need panels. */
static void choose_layout(grid *table) {
    int page = table->shown->out.width;
    int spare = page - MARGIN - EDGES - NARROWEST_COLUMN * smaller(table->round->length, page);
    lay_out(table, spare >= NAME_ALLOWANCE / 2 ? smaller(spare, page / 2) : page / 3);
    size_t count = table->times.list.count;
    if (count > 0 && table->times.list.items[count - 1].panel > 0) {
        free_columns(&table->times);
        lay_out(table, NAME_ALLOWANCE);
    }
}

void print_grid(view *shown, const round_events *round) {
    grid table = {
        .shown = shown, .round = round, .title = format_string("Round %d", round->number)};
    choose_layout(&table);
    const column *times = table.times.list.items;
    int count = (int)table.times.list.count;
    if (count == 0)
        print_line(&shown->out, 0, STYLE_STRONG, table.title);
    for (size_t i = 0; count > 0 && i < round->events.count; i++)
        add_mark(&table, round->events.items[i]);
    SORT(&table.marks, compare_marks);

    for (; table.first < count; table.first = table.end) {
        while (table.end < count && times[table.end].panel == times[table.first].panel)
            table.end++;
        print_panel(&table);
    }
    print_key(shown, &table.used);
    free(table.marks.items);
    free_columns(&table.times);
    free(table.title);
}
