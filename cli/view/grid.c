/* A round's grid of fighters by strike ranks. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

/* The work grows with the round's events, and not with fighters times columns. */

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

typedef struct round_grid {
    fight_view *view;
    const round_events *round;
    char *title;
    int left; /* The page's column on which the grid's own columns begin. */
    grid_columns times;
    LIST(mark) marks; /* By panel, then by fighter. */
    size_t drawn;     /* How many of the marks. */
    int first, end;   /* The columns of the panel being drawn. */
    marker_set used;
} round_grid;

static int compare_marks(const void *first, const void *second) {
    const mark *a = first, *b = second;
    if (a->panel != b->panel)
        return a->panel - b->panel;
    if (a->fighter != b->fighter)
        return a->fighter - b->fighter;
    return a->order < b->order ? -1 : 1;
}

/* The first column at or after a time. */
static int column_from(const round_grid *grid, int stage, int sr) {
    return (int)srk_axis_find(grid->times.axis, stage, sr);
}

static void add_mark(round_grid *grid, const srk_event *event) {
    bool carried = event->kind == SRK_EVENT_CARRIED;
    mark made = {.fighter = fighter_number(&grid->view->fighters, event->actor),
                 .order = grid->marks.count};
    if (made.fighter < 0 || (!carried && !srk_event_is_marked(event)))
        return;
    made.last =
        carried ? (int)grid->times.list.count - 1 : column_from(grid, event->stage, event->sr);
    made.first = made.last + 1;
    if ((carried || event->kind == SRK_EVENT_ACT) && event->start != SRK_NONE) {
        made.first = column_from(grid, event->stage, event->start + 1);
        made.begun_earlier = event->start < 0;
    }
    made.panel = grid->times.list.items[made.last].panel;
    made.marker = marker_for(grid->view, event);
    APPEND(&grid->marks, made);
}

static void put_marker(round_grid *grid, char marker) {
    grid->used.has[(int)marker] = true;
    put_together(&grid->view->out, marker_style(marker), "%c", marker);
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

static void put_cell(round_grid *grid, grid_cell cell, int width) {
    if (cell.count == 0)
        cell = (grid_cell){cell.busy, 1, {cell.busy ? MARKER_BUSY : MARKER_IDLE}};
    for (int i = cell.count; i < width; i++)
        put_marker(grid, cell.busy ? MARKER_BUSY : ' ');
    for (int i = 0; i < cell.count; i++)
        put_marker(grid, cell.markers[i]);
}

/* The next mark, if it belongs to the panel being drawn. */
static const mark *next_mark(const round_grid *grid) {
    if (grid->drawn == grid->marks.count)
        return NULL;
    const mark *next = &grid->marks.items[grid->drawn];
    return next->last < grid->end ? next : NULL;
}

static void put_name(round_grid *grid, int fighter) {
    printer *out = &grid->view->out;
    char *name = shorten(name_in_round(&grid->view->fighters, fighter, grid->round->number),
                         grid->left - MARGIN - 2);
    pad_to(out, MARGIN);
    put_together(out, STYLE_PLAIN, "%s", name);
    pad_to(out, grid->left - 1);
    free(name);
}

static void print_row(round_grid *grid, int fighter) {
    grid_cell *cells = allocate((size_t)(grid->end - grid->first), sizeof *cells);
    bool begun_earlier = false, carried = false;
    for (const mark *next; (next = next_mark(grid)) && next->fighter == fighter; grid->drawn++) {
        for (int i = larger(next->first, grid->first); i <= next->last; i++)
            cells[i - grid->first].busy = true;
        begun_earlier = begun_earlier || next->begun_earlier || next->first < grid->first;
        if (next->marker == MARKER_CARRIED)
            carried = true;
        else
            add_to_cell(&cells[next->last - grid->first], next->marker);
    }
    put_name(grid, fighter);
    put_marker(grid, begun_earlier ? MARKER_BEGUN : ' ');
    for (int i = grid->first; i < grid->end; i++)
        put_cell(grid, cells[i - grid->first], grid->times.list.items[i].width);
    if (carried)
        put_marker(grid, MARKER_CARRIED);
    end_line(&grid->view->out);
    free(cells);
}

static void put_over_column(printer *out, const grid_column *time, style look, const char *label) {
    pad_to(out, out->column + time->width - text_width(label));
    put_together(out, look, "%s", label);
}

static void print_stages(round_grid *grid) {
    printer *out = &grid->view->out;
    put(out, STYLE_FAINT, "%*sstage", MARGIN, "");
    pad_to(out, grid->left);
    for (int i = grid->first; i < grid->end; i++) {
        const grid_column *time = &grid->times.list.items[i];
        char *label = format_string("%d", time->stage);
        bool begins = i == grid->first || time->stage != time[-1].stage;
        put_over_column(out, time, STYLE_FAINT, begins ? label : "");
        free(label);
    }
    end_line(out);
}

static void print_header(round_grid *grid) {
    printer *out = &grid->view->out;
    if (grid->first == 0)
        put_together(out, STYLE_STRONG, "%s", grid->title);
    pad_to(out, grid->left);
    for (int i = grid->first; i < grid->end; i++) {
        const grid_column *time = &grid->times.list.items[i];
        put_over_column(out, time, STYLE_ACCENT, time->label);
    }
    end_line(out);
    if (grid->times.staged)
        print_stages(grid);
}

/* Points at the last column that the round has reached, if that is in this panel. */
static void print_now(round_grid *grid) {
    printer *out = &grid->view->out;
    int now = column_from(grid, grid->round->stage, grid->round->sr + 1) - 1;
    if (grid->round->sr == 0 || now < grid->first || now >= grid->end)
        return;
    put(out, STYLE_FAINT, "%*snow", MARGIN, "");
    pad_to(out, grid->left);
    for (int i = grid->first; i <= now; i++)
        put_over_column(out, &grid->times.list.items[i], STYLE_ACCENT, i == now ? "^" : "");
    end_line(out);
}

static void print_panel(round_grid *grid) {
    const roster *fighters = &grid->view->fighters;
    print_header(grid);
    if (grid->first == 0 && fighters->in_order.count <= FEW_FIGHTERS) {
        for (size_t i = 0; i < fighters->in_order.count; i++)
            if (fighters->in_order.items[i].round <= grid->round->number)
                print_row(grid, (int)i);
    }
    for (const mark *next; (next = next_mark(grid));)
        print_row(grid, next->fighter);
    print_now(grid);
}

static void lay_out(round_grid *grid, int name_width) {
    int names = smaller(grid->view->fighters.widest, name_width);
    /* Room for the title of round 99, so that the grids of successive rounds line up. */
    int title = larger(text_width(grid->title), (int)strlen("Round 99"));
    grid->left = larger(MARGIN + names + 2, title);
    grid->times = choose_columns(grid->round, grid->view->out.width - grid->left - 1);
}

/* Names may have what a plain round leaves over, but give way if the columns need panels. */
static void choose_layout(round_grid *grid) {
    int page = grid->view->out.width;
    int spare = page - MARGIN - EDGES - NARROWEST_COLUMN * smaller(grid->round->length, page);
    lay_out(grid, spare >= NAME_ALLOWANCE / 2 ? smaller(spare, page / 2) : page / 3);
    size_t count = grid->times.list.count;
    if (count > 0 && grid->times.list.items[count - 1].panel > 0) {
        free_columns(&grid->times);
        lay_out(grid, NAME_ALLOWANCE);
    }
}

void print_grid(fight_view *view, const round_events *round) {
    round_grid grid = {
        .view = view, .round = round, .title = format_string("Round %d", round->number)};
    choose_layout(&grid);
    const grid_column *times = grid.times.list.items;
    int count = (int)grid.times.list.count;
    if (count == 0)
        print_line(&view->out, 0, STYLE_STRONG, grid.title);
    for (size_t i = 0; count > 0 && i < round->events.count; i++)
        add_mark(&grid, round->events.items[i]);
    SORT(&grid.marks, compare_marks);

    for (; grid.first < count; grid.first = grid.end) {
        while (grid.end < count && times[grid.end].panel == times[grid.first].panel)
            grid.end++;
        print_panel(&grid);
    }
    print_key(view, &grid.used);
    free(grid.marks.items);
    free_columns(&grid.times);
    free(grid.title);
}
