/* SVG and HTML. */
#ifndef SRK_RENDER_RENDER_H
#define SRK_RENDER_RENDER_H

#include "study/compare/comparison.h"

/* ---- markup.c ---- */

typedef struct srk_markup_writer {
    srk_writer writer;
    void *user;
} srk_markup_writer;

/* Only the format is markup. It may have %d, %% and %s, whose string is always escaped, and so is
 * safe in an element or a quoted attribute. */
void srk__markup(const srk_markup_writer *page, const char *format, ...) SRK_PRINTF(2);

/* Writes markup that is the library's own, such as a style sheet. */
void srk__markup_constant(const srk_markup_writer *page, const char *markup);

/* ---- A picture ---- */

/* Drawing timelines: a row for each action and for each window, and a panel for each ruleset. */

/* In pixels. */
enum {
    SRK_MARGIN = 16,
    SRK_ROW_HEIGHT = 24,
    SRK_WINDOW_HEIGHT = 20,
    SRK_PANEL_GAP = 14,
};

/* One ruleset's part of the round that is being drawn. */
typedef struct srk_panel {
    srk_axis *times; /* Owned. */
    SRK_VECTOR(const srk_event *) windows;
    int left, width;
    int slots; /* What the width is divided by. Shorter rounds leave some empty. */
} srk_panel;

/* Fighters and defences whose windows are the same under every ruleset. */
typedef struct srk_window_row {
    const char *who, *defences;
    const char *fighter, *defence; /* The first of each. */
} srk_window_row;

/* Rounds are drawn in order, each after srk__picture_next_round. */
typedef struct srk_picture {
    const srk_comparison *comparison;
    srk_markup_writer page;
    srk_string_pool pool;       /* Emptied for each round. */
    int name_width, text_width; /* Of the labels on the left. */
    int axis_width, note_width; /* Of each panel. */
    int width;
    bool by_order; /* Some ruleset is compared by order alone, so places are given. */

    int round;
    size_t next_row;
    SRK_VECTOR(const srk_row *) rows; /* Those that go on from earlier rounds come first. */
    SRK_VECTOR(srk_window_row) window_rows;
    srk_panel *panels; /* One for each column. */
} srk_picture;

/* ---- svg_picture.c ---- */

void srk__picture_open(srk_picture *self, const srk_comparison *comparison, srk_markup_writer page);
/* Gives SRK_ERROR_MEMORY if that ran out at any point. */
srk_status srk__picture_close(srk_picture *self);
/* False after the last round. */
bool srk__picture_next_round(srk_picture *self);

/* Writes the style sheet that the pictures need, without its <style> tags. */
void srk__write_picture_style(const srk_markup_writer *page);
/* Each of these writes an <svg> element of its own, for a page. */
void srk__write_round_svg(srk_picture *self);
void srk__write_legend_svg(srk_picture *self);

/* About how wide text is at the usual size. */
int srk__text_pixels(const char *text);
/* Writes a <text>, cut short with an ellipsis if it would be wider than `room`. */
void srk__draw_text(srk_picture *self, int x, int y, const char *style, int room, const char *text);
/* The name and the words at the left of a row, whose middle is at `y`. */
void srk__draw_labels(srk_picture *self, int y, const char *who, bool is_list, const char *style,
                      const char *text);

/* ---- svg_axis.c ---- */

void srk__lay_out_axes(srk_picture *self);
void srk__draw_axis(srk_picture *self, const srk_panel *panel, int top, int bottom);
int srk__axis_end(const srk_panel *panel);
/* The left edge of the first tick at or after a time, or the axis's end if there is none. */
int srk__edge_at(const srk_panel *panel, int stage, int sr);
/* The middle of a time's tick. A time that has none is at the edge between its neighbours. */
int srk__middle_at(const srk_panel *panel, int stage, int sr);

/* ---- svg_actions.c ---- */

void srk__choose_rows(srk_picture *self);
void srk__draw_row(srk_picture *self, const srk_row *row, int y);

typedef enum srk_marker_shape {
    SRK_SHAPE_BLOW,
    SRK_SHAPE_SPELL,
    SRK_SHAPE_OTHER,
    SRK_SHAPE_HAPPENING,
    SRK_SHAPE_CROSS,
    SRK_SHAPE_ARROW,
    SRK_SHAPE_GHOST,
} srk_marker_shape;

void srk__draw_shape(const srk_markup_writer *page, srk_marker_shape shape, int x, int y,
                     const char *style);

/* ---- svg_defences.c ---- */

void srk__choose_window_rows(srk_picture *self);
void srk__draw_window_row(srk_picture *self, const srk_window_row *row, int y);

/* ---- html_page.c ---- */

void srk__begin_page(const srk_markup_writer *page, const char *title);
void srk__end_page(const srk_markup_writer *page);

/* ---- html_odds.c ---- */

/* A table's cell for a measure, with its interval, and its difference if it is `compared`. */
void srk__write_measure_cell(const srk_markup_writer *page, srk_string_pool *pool,
                             const srk_measure *measure, bool is_share, bool compared);

/* Writes to the picture's page, and borrows its way of fitting text. */
void srk__write_odds_html(srk_picture *picture, const srk_simulation *odds);

#endif
