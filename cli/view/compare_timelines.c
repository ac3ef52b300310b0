/* The table of a comparison: actions down, and rulesets across. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARGIN = 2,
    GAP = 1,
    NUMBER = 4,       /* Columns before a bar: two digits, a star and a space. */
    LONGEST_BAR = 20, /* In strike ranks. */
    LEAST_LABEL = 24, /* Columns that the actions keep, if they need them. */
    MARKER_LANDS = '#',
};

typedef struct lane {
    const srk_column *column;
    bool has_bars;    /* Its times are plain strike ranks, and can be drawn as bars. */
    bool shows_order; /* Its times have names, so each is given with its place in the order. */
    int words;        /* How wide it is without bars. */
} lane;

typedef struct timeline_table {
    printer *out;
    LIST(const srk_row *) rows;
    LIST(lane) lanes;
    int names, texts, short_texts; /* Widths; the last of texts that have lost their targets. */
    size_t first, end;             /* The lanes of the panel being printed, beside lane 0. */
    bool bars;
    marker_set used;
} timeline_table;

static bool is_worth_a_row(const srk_row *row, size_t columns, bool all) {
    if (!row->who || row->round == 0)
        return false;
    for (size_t i = 0; i < columns; i++)
        if (row->courses[i].differs)
            return true;
    return all || (row->is_action && row->courses[0].fate != SRK_FATE_STANDS);
}

/* An action that is too long loses its target, since its weapon or spell tells more. The caller
 * frees the result. */
static char *text_without_target(const timeline_table *self, const srk_row *row, int width) {
    const char *target = NULL;
    for (size_t i = 0; i < self->lanes.count && !target; i++)
        target = row->courses[i].event ? row->courses[i].event->target : NULL;
    char *padded = format_string(" %s", target ? target : "");
    bool shortens = target && row->is_action && text_width(row->text) > width;
    const char *cut = shortens ? strstr(row->text, padded) : NULL;
    const char *rest = cut ? cut + strlen(padded) : NULL;
    free(padded);
    if (!cut || (*rest && *rest != ' '))
        return format_string("%s", row->text);
    /* "cast Heal on Asta" loses its "on" as well, and "escape from Asta" its "from". */
    static const char *const links[] = {" on", " at", " from", " with"};
    size_t kept = (size_t)(cut - row->text);
    for (size_t i = 0; i < COUNT(links); i++) {
        size_t size = strlen(links[i]);
        if (kept > size && strncmp(cut - size, links[i], size) == 0)
            kept -= size;
    }
    return format_string("%.*s%s", (int)kept, row->text, rest);
}

static bool is_between_rounds(const srk_course *course) {
    return course->fate == SRK_FATE_LANDS && course->event->between_rounds;
}

static void measure(timeline_table *self, const srk_row *row) {
    self->names = larger(self->names, text_width(row->who));
    self->texts = larger(self->texts, text_width(row->text));
    char *short_text = text_without_target(self, row, 0);
    self->short_texts = larger(self->short_texts, text_width(short_text));
    free(short_text);
    for (size_t i = 0; i < self->lanes.count; i++) {
        const srk_course *course = &row->courses[i];
        lane *own = &self->lanes.items[i];
        own->words = larger(own->words, text_width(course->summary) + 2);
        if (course->fate == SRK_FATE_LANDS && (course->event->when || course->event->stage > 0))
            own->shows_order = true;
        own->has_bars = own->has_bars && !own->shows_order;
    }
}

static int width_of(const timeline_table *self, size_t column) {
    const lane *own = &self->lanes.items[column];
    int bar = NUMBER + larger(own->column->round_length, (int)strlen("does not fit")) + 1;
    return GAP + larger(self->bars && own->has_bars
                            ? bar
                            : own->words + (own->shows_order ? NUMBER + 1 : 0),
                        text_width(own->column->label) + 1);
}

/* Columns left for names and actions, beside lane 0 and the lanes from `first` to `end`. */
static int room_beside(const timeline_table *self, size_t first, size_t end) {
    int room = self->out->width - MARGIN - width_of(self, 0);
    for (size_t i = first; i < end; i++)
        room -= width_of(self, i);
    return room;
}

static int label_width(const timeline_table *self) {
    return self->names + 2 + self->texts + 1;
}

static void put_marker(timeline_table *self, char marker, style look) {
    self->used.has[(int)marker] = true;
    put_together(self->out, marker == MARKER_IDLE ? STYLE_FAINT : look, "%c", marker);
}

static void put_bar(timeline_table *self, const srk_row *row, const srk_course *course, int length,
                    style look) {
    char landing = row->is_action ? MARKER_LANDS : MARKER_HAPPENING;
    for (int sr = 1; sr <= length; sr++) {
        bool busy = row->is_action && sr > course->start && sr < course->end;
        char marker = busy ? MARKER_BUSY : MARKER_IDLE;
        put_marker(self, (char)(sr == course->end ? landing : marker), look);
    }
    if (course->end > length)
        put_marker(self, MARKER_CARRIED, look);
}

static const char *ordinal_ending(int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return endings[number % 10 > 3 || number % 100 / 10 == 1 ? 0 : number % 10];
}

static void put_cell(timeline_table *self, const srk_row *row, size_t column) {
    const srk_course *course = &row->courses[column];
    const lane *own = &self->lanes.items[column];
    bool lands = course->fate == SRK_FATE_LANDS || course->fate == SRK_FATE_UNFINISHED;
    style look = course->differs ? STYLE_WARNING : STYLE_ACCENT;
    if (course->fate >= SRK_FATE_CANCELLED)
        look = course->fate == SRK_FATE_UNDEFINED ? STYLE_FAINT : STYLE_BAD;
    if (course->fate == SRK_FATE_ABSENT && !course->differs)
        look = STYLE_FAINT;
    const char *words = course->summary;
    const char *star = course->differs ? "*" : " ";
    self->used.has['*'] |= course->differs;
    if (own->shows_order && course->place > 0)
        put_together(self->out, STYLE_FAINT, "%2d%s ", course->place,
                     ordinal_ending(course->place));
    else if (own->shows_order)
        pad_to(self->out, self->out->column + NUMBER + 1);
    if (!self->bars || !own->has_bars) {
        put_together(self->out, look, "%s%s", words, course->differs ? " *" : "");
        return;
    }
    bool numbered =
        (lands || course->fate == SRK_FATE_NO_FIT) && course->end > 0 && !is_between_rounds(course);
    if (numbered && course->end < 100)
        put_together(self->out, look, "%2d%s ", course->end, star);
    else
        put_together(self->out, look, "  %s ", star);
    if (lands && numbered)
        put_bar(self, row, course, own->column->round_length, look);
    else
        put_together(self->out, look, "%s", words);
}

/* What cannot be fitted before the lanes has a line to itself, and is not cut short. */
static void put_label(timeline_table *self, const srk_row *row, int names, int left) {
    printer *out = self->out;
    int text_column = MARGIN + larger(names, text_width(row->who)) + 2;
    char *text = text_without_target(self, row, left - 1 - text_column);
    bool fits = text_column + text_width(text) < left;
    hang_at(out, MARGIN, 2);
    put(out, STYLE_STRONG, "%s", row->who);
    put(out, STYLE_PLAIN, "  ");
    pad_to(out, MARGIN + names + 2);
    put(out, STYLE_PLAIN, "%s", fits ? text : row->text);
    if (!fits)
        end_line(out);
    free(text);
}

static bool arises_in_panel(const timeline_table *self, const srk_row *row) {
    for (size_t i = 0; i < self->end; i = i ? i + 1 : self->first)
        if (row->courses[i].fate != SRK_FATE_ABSENT)
            return true;
    return false;
}

/* With no row, prints the lanes' labels. */
static void put_lanes(timeline_table *self, const srk_row *row, int left) {
    for (size_t i = 0; i < self->end; i = i ? i + 1 : self->first) {
        pad_to(self->out, left + GAP);
        if (row)
            put_cell(self, row, i);
        else
            put_together(self->out, STYLE_STRONG, "%s", self->lanes.items[i].column->label);
        left += width_of(self, i);
    }
    end_line(self->out);
}

static void print_panel(timeline_table *self) {
    printer *out = self->out;
    int room = larger(room_beside(self, self->first, self->end), LEAST_LABEL / 2);
    room = smaller(room, label_width(self));
    int names = self->names <= larger(room / 3, room - self->short_texts - 3) ? self->names : 0;
    int left = larger(MARGIN + room, (int)strlen("Round 999"));
    int round = 0;
    for (size_t i = 0; i < self->rows.count; i++) {
        const srk_row *row = self->rows.items[i];
        if (!arises_in_panel(self, row))
            continue;
        if (round != row->round) {
            round = row->round;
            end_line(out);
            put_together(out, STYLE_STRONG, "Round %d", round);
            put_lanes(self, NULL, left);
        }
        put_label(self, row, names, left);
        put_lanes(self, row, left);
    }
}

static void print_legend(timeline_table *self) {
    static const struct {
        char marker;
        const char *meaning;
    } signs[] = {{MARKER_LANDS, "lands"},
                 {MARKER_HAPPENING, "happens"},
                 {MARKER_CARRIED, "past the round's end"},
                 {'*', "differs from "}};
    bool any = false;
    for (size_t i = 0; i < COUNT(signs); i++) {
        if (!self->used.has[(int)signs[i].marker])
            continue;
        if (any) {
            put(self->out, STYLE_PLAIN, "   ");
        } else {
            end_line(self->out);
            hang_at(self->out, MARGIN, 0);
        }
        put_together(self->out, STYLE_FAINT, "%c %s%s", signs[i].marker, signs[i].meaning,
                     signs[i].marker == '*' ? self->lanes.items[0].column->label : "");
        any = true;
    }
    if (any)
        end_line(self->out);
}

/* Bars are given up before the table is split into panels, or its rows into two lines. */
static void choose_bars(timeline_table *self, int least) {
    size_t count = self->lanes.count;
    int wanted = self->names + 2 + self->short_texts + 1;
    int with_bars = room_beside(self, 1, count);
    self->bars = false;
    self->bars =
        with_bars >= wanted || (with_bars >= least && room_beside(self, 1, count) < wanted);
}

static void print_panels(timeline_table *self) {
    size_t count = self->lanes.count;
    int needed = smaller(label_width(self), LEAST_LABEL);
    choose_bars(self, needed);
    self->end = 1;
    do {
        self->first = self->end;
        self->end += self->end < count;
        while (self->end < count && room_beside(self, self->first, self->end + 1) >= needed)
            self->end++;
        print_panel(self);
    } while (self->end < count);
}

void print_timelines(printer *out, const srk_comparison *comparison, bool all) {
    timeline_table self = {.out = out, .bars = true};
    const srk_column *column;
    for (size_t i = 0; (column = srk_comparison_column(comparison, i)); i++)
        APPEND(&self.lanes,
               (lane){column, column->round_length > 0 && column->round_length <= LONGEST_BAR,
                      false, 0});
    const srk_row *row;
    for (size_t i = 0; (row = srk_comparison_row(comparison, i)); i++) {
        if (!is_worth_a_row(row, self.lanes.count, all))
            continue;
        APPEND(&self.rows, row);
        measure(&self, row);
    }
    if (self.rows.count == 0)
        print_line(out, 0, STYLE_FAINT,
                   "No action is timed: the fight has no 'round' line, or nobody acts.");
    else if (self.lanes.count > 0)
        print_panels(&self);
    print_legend(&self);
    free(self.rows.items);
    free(self.lanes.items);
}
