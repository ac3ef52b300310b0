/* An action's row: its bar and its marker under each ruleset. */
#include "render/render.h"

/* One course, in the round being drawn. */
typedef struct cell {
    srk_picture *picture;
    const srk_markup_writer *page;
    const srk_row *row;
    const srk_course *course;
    const srk_panel *panel;
    int gone; /* Strike ranks in the rounds since it was declared. */
    int y;
} cell;

static bool is_live(const srk_course *course, int round) {
    return course->fate == SRK_FATE_UNFINISHED || (course->event && course->event->round >= round);
}

/* The windows show what a defence comes to, so one is only worth a row if it differs. */
static bool is_worth_a_row(const srk_picture *self, const srk_row *row) {
    bool live = false, differs = false;
    for (size_t column = 0; column < self->comparison->count; column++) {
        live = live || is_live(&row->courses[column], self->round);
        differs = differs || row->courses[column].differs;
    }
    return row->who && row->round > 0 && live &&
           (differs || row->courses[0].fate != SRK_FATE_STANDS);
}

void srk__choose_rows(srk_picture *self) {
    size_t kept = 0;
    for (size_t i = 0; i < self->rows.count; i++)
        if (is_worth_a_row(self, self->rows.items[i]))
            self->rows.items[kept++] = self->rows.items[i];
    self->rows.count = kept;
    for (const srk_row *row;
         (row = srk_comparison_row(self->comparison, self->next_row)) && row->round <= self->round;
         self->next_row++)
        if (is_worth_a_row(self, row))
            SRK_POOL_PUSH(&self->pool, &self->rows, row);
}

void srk__draw_shape(const srk_markup_writer *page, srk_marker_shape shape, int x, int y,
                     const char *style) {
    static const char *const outlines[] = {
        [SRK_SHAPE_BLOW] = "m0 -8l8 8l-8 8l-8 -8z",
        [SRK_SHAPE_SPELL] = "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0 -14 0z",
        [SRK_SHAPE_OTHER] = "m-6 -6h12v12h-12z",
        [SRK_SHAPE_HAPPENING] = "m0 -7l7 13h-14z",
        [SRK_SHAPE_CROSS] = "m-5 -5l10 10m0 -10l-10 10",
        [SRK_SHAPE_ARROW] = "m-3 -8l10 8l-10 8z",
        [SRK_SHAPE_GHOST] = "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0z",
    };
    srk__markup(page, "<path class='%s' d='M%d %d%s'/>", style, x, y, outlines[shape]);
}

static srk_marker_shape shape_of(const srk_event *event) {
    if (event->kind == SRK_EVENT_HAPPENING)
        return SRK_SHAPE_HAPPENING;
    if (event->spell)
        return SRK_SHAPE_SPELL;
    return event->defences ? SRK_SHAPE_BLOW : SRK_SHAPE_OTHER;
}

static void draw_bar(const cell *self, int stage, int to, const char *style) {
    if (self->course->start == SRK_NONE)
        return;
    int start = self->course->start - self->gone;
    int from = srk__middle_at(self->panel, stage, start);
    if (to > from)
        srk__markup(self->page, "<rect class='%s' x='%d' y='%d' width='%d' height='8' rx='2'/>",
                    style, from, self->y - 4, to - from);
    if (start < 0)
        srk__markup(self->page, "<path class='mark' d='M%d %dl-7 6l7 6z'/>", from, self->y - 6);
}

/* Shows where column 0 has the same action land, if the two scales allow it. */
static void draw_ghost(const cell *self, size_t column) {
    const srk_course *base = &self->row->courses[0];
    const srk_comparison *comparison = self->picture->comparison;
    if (!self->course->differs || !base->event || base->fate != SRK_FATE_LANDS ||
        comparison->plays[0].named || comparison->plays[column].named ||
        base->event->round != self->picture->round || base->event->sr == 0 ||
        self->course->fate == SRK_FATE_UNDEFINED)
        return;
    int sr = base->event->sr;
    if (srk__edge_at(self->panel, 0, sr) != srk__edge_at(self->panel, 0, sr + 1))
        srk__draw_shape(self->page, SRK_SHAPE_GHOST, srk__middle_at(self->panel, 0, sr), self->y,
                        "ghost");
}

static void draw_course(const cell *self) {
    const srk_course *course = self->course;
    const srk_event *event = course->event;
    int end = srk__axis_end(self->panel);
    if (course->fate == SRK_FATE_UNFINISHED || event->round > self->picture->round) {
        draw_bar(self, 0, end, "bar");
        srk__draw_shape(self->page, SRK_SHAPE_ARROW, end, self->y, "mark");
        return;
    }
    int x = srk__middle_at(self->panel, event->stage, event->sr);
    if (course->fate == SRK_FATE_LANDS) {
        draw_bar(self, event->stage, x, "bar");
        srk__draw_shape(self->page, shape_of(event), x, self->y, event->failed ? "failed" : "mark");
    } else if (course->fate == SRK_FATE_NO_FIT) {
        draw_bar(self, event->stage, end, "lost");
        srk__draw_shape(self->page, SRK_SHAPE_CROSS, end, self->y, "cross");
    } else if (course->fate == SRK_FATE_CANCELLED || course->fate == SRK_FATE_REFUSED) {
        int due = course->end == SRK_NONE
                      ? x
                      : srk__middle_at(self->panel, event->stage, course->end - self->gone);
        draw_bar(self, event->stage, due, "lost");
        srk__draw_shape(self->page, SRK_SHAPE_CROSS, x, self->y, "cross");
    }
}

static const char *format_note(const cell *self, const srk_course *base) {
    srk_string_pool *pool = &self->picture->pool;
    const srk_course *course = self->course;
    const srk_event *event = course->event;
    if (!event)
        return course->summary;
    if (event->round > self->picture->round || course->fate == SRK_FATE_UNFINISHED)
        return "carries over";
    if (course->fate != SRK_FATE_LANDS)
        return course->summary;
    const char *note = srk__format_time(pool, event);
    if (course->differs && base->event && base->fate == SRK_FATE_LANDS &&
        base->event->round == event->round && !event->when && !base->event->when &&
        base->event->sr != event->sr)
        note = srk__pool_format(pool, "%s (%+d)", note, event->sr - base->event->sr);
    if (self->picture->by_order && course->place > 0)
        note = srk__pool_format(pool, "%s (%s)", note, srk__format_ordinal(pool, course->place));
    if (event->failed)
        return srk__pool_format(pool, "%s, fails", note);
    return event->simultaneous && !course->differs && !self->picture->by_order
               ? srk__pool_format(pool, "%s, tied", note)
               : note;
}

static void draw_cell(const cell *self, size_t column) {
    srk_picture *picture = self->picture;
    const srk_course *course = self->course;
    int note = self->panel->left + self->panel->width + 12;
    const char *what = srk__pool_join(&picture->pool, course->summary, ": ", course->detail);
    srk__markup(self->page, "<g class='%s'><title>%s: %s\n%s: %s</title>",
                course->differs ? "differs" : "same", self->row->who, self->row->text,
                srk__label_of(picture->comparison, column), what);
    /* The band also gives the title something to be shown over. */
    srk__markup(self->page, "<rect class='band' x='%d' y='%d' width='%d' height='%d' rx='3'/>",
                self->panel->left, self->y - SRK_ROW_HEIGHT / 2 + 1,
                self->panel->width + picture->note_width, SRK_ROW_HEIGHT - 2);
    if (course->event)
        draw_course(self);
    draw_ghost(self, column);
    srk__draw_text(picture, note, self->y + 4, "note", picture->note_width - 12,
                   format_note(self, &self->row->courses[0]));
    srk__markup(self->page, "</g>\n");
}

void srk__draw_row(srk_picture *self, const srk_row *row, int y) {
    srk__draw_labels(self, y, row->who, false, row->is_action ? "words" : "aside", row->text);
    for (size_t column = 0; column < self->comparison->count; column++) {
        int length = self->comparison->plays[column].column.round_length;
        cell drawn = {self,
                      &self->page,
                      row,
                      &row->courses[column],
                      &self->panels[column],
                      (self->round - row->round) * length,
                      y};
        if (row->round == self->round || is_live(drawn.course, self->round))
            draw_cell(&drawn, column);
    }
}
