/* The picture as a whole: its measurements, its rounds, its legend and its style. */
#include "render/render.h"

#include <string.h>

#include "base/base.h"

enum {
    HEAD_HEIGHT = 46,
    DEFENCE_GAP = 8,
    FOOT_HEIGHT = 14,
    LEGEND_LINE = 22,
    WIDEST_NAME = 190,
    WIDEST_TEXT = 250,
    WIDEST_NOTE = 160,
    LABEL_GAP = 12,
};

/* Plain classes and no variables, which some converters lack. */
static const char STYLE[] =
    ".srk{font:13px system-ui,-apple-system,'Segoe UI',Roboto,'Helvetica Neue',Arial,sans-serif}\n"
    ".srk text{fill:#1f2430}.srk .paper{fill:#fff}.srk .lane{fill:#f3f4f7}\n"
    ".srk .grid{stroke:#fff}.srk .stage{stroke:#7b8394}\n"
    ".srk .name,.srk .head,.srk .differs .note{font-weight:600}.srk .head{font-size:14px}\n"
    ".srk .aside,.srk .tick,.srk .same .note,.srk .why{fill:#5b6373}\n"
    ".srk .tick{font-size:11px;text-anchor:middle}.srk .why{font-size:10px}\n"
    ".srk .note{font-size:12px}.srk .band{fill:#000;fill-opacity:0}\n"
    ".srk .bar{fill:#9db8e3}.srk .mark{fill:#1f56a8}\n"
    ".srk .failed{fill:#fff;stroke:#1f56a8;stroke-width:2}\n"
    ".srk .differs .band{fill:#f5a623;fill-opacity:.16}.srk .differs .bar{fill:#eab676}\n"
    ".srk .differs .mark,.srk .differs .note{fill:#a34b00}\n"
    ".srk .lost{fill:none;stroke:#b3261e;stroke-dasharray:3 2}\n"
    ".srk .cross{stroke:#b3261e;stroke-width:2.5;stroke-linecap:round}\n"
    ".srk .ghost{fill:#fff;stroke:#5b6373;stroke-width:1.5;stroke-dasharray:2 1.5}\n"
    ".srk .open{fill:#bfe3cb}.srk .within{fill:#17512d}\n"
    ".srk .closed{fill:#fff;stroke:#9aa1af;stroke-dasharray:2 2}\n"
    "@media screen and (prefers-color-scheme:dark){\n"
    ".srk text{fill:#e4e7ee}.srk .paper,.srk .ghost,.srk .failed,.srk .closed{fill:#15181e}\n"
    ".srk .lane{fill:#222731}.srk .grid{stroke:#15181e}\n"
    ".srk .aside,.srk .tick,.srk .same .note,.srk .why{fill:#a3abbb}.srk .ghost{stroke:#a3abbb}\n"
    ".srk .bar{fill:#3f5f96}.srk .mark{fill:#8db7ff}.srk .failed{stroke:#8db7ff}\n"
    ".srk .differs .bar{fill:#96652a}.srk .differs .mark,.srk .differs .note{fill:#ffbd66}\n"
    ".srk .lost,.srk .cross{stroke:#ff8a80}.srk .open{fill:#28543a}.srk .within{fill:#c9efd6}}\n";

void srk__write_picture_style(const srk_markup_writer *page) {
    srk__markup_constant(page, STYLE);
}

/* A picture cannot measure its reader's font, so this errs on the wide side. */
static int character_pixels(uint32_t character) {
    if (character >= 0x300 && character < 0x370)
        return 0;
    if (character >= 0x2E80)
        return character > 0xFFFF ? 17 : 14;
    if (character >= 0x80)
        return 9;
    if (strchr("MWmw@%", (int)character))
        return 13;
    if (strchr(" ijlftrI.,:;'!()-", (int)character))
        return 5;
    return character >= 'A' && character <= 'Z' ? 10 : 8;
}

/* How many bytes of the text fit in `room`. `pixels` receives their width. */
static size_t fit(const char *text, int room, int *pixels) {
    size_t size = strlen(text), used = 0;
    for (*pixels = 0; used < size;) {
        uint32_t character = '?';
        size_t length = srk__utf8_read(text + used, size - used, &character);
        if (*pixels + character_pixels(character) > room)
            break;
        *pixels += character_pixels(character);
        used += length + (length == 0);
    }
    return used;
}

int srk__text_pixels(const char *text) {
    int pixels;
    fit(text, SRK_MAX_SR, &pixels);
    return pixels;
}

void srk__draw_text(srk_picture *self, int x, int y, const char *style, int room,
                    const char *text) {
    int pixels;
    srk__markup(&self->page, "<text class='%s' x='%d' y='%d'>", style, x, y);
    if (!text[fit(text, room, &pixels)]) {
        srk__markup(&self->page, "%s</text>", text);
        return;
    }
    const char *start =
        srk__pool_format(&self->pool, "%.*s", (int)fit(text, room - 12, &pixels), text);
    srk__markup(&self->page, "%s&#8230;<title>%s</title></text>", start, text);
}

/* Bold letters are wider than those that room is reckoned for. */
static int as_bold(int pixels) {
    return pixels + pixels / 10;
}

void srk__draw_labels(srk_picture *self, int y, const char *who, bool is_list, const char *style,
                      const char *text) {
    int left = SRK_MARGIN + as_bold(self->name_width) + LABEL_GAP;
    /* A long list of names may take whatever room the words leave. */
    int spare = is_list ? self->text_width - srk__text_pixels(text) : 0;
    int extra = srk__text_pixels(who) - self->name_width;
    extra = extra < spare ? extra : spare;
    extra = extra > 0 ? extra : 0;
    srk__draw_text(self, SRK_MARGIN, y + 4, "name", self->name_width + extra, who);
    srk__draw_text(self, left + extra, y + 4, style, self->text_width - extra, text);
}

static void widen(int *width, int wanted, int most) {
    if (wanted > *width)
        *width = wanted < most ? wanted : most;
}

static void measure(srk_picture *self) {
    const srk_comparison *comparison = self->comparison;
    self->name_width = srk__text_pixels("Round 10");
    self->text_width = WIDEST_TEXT * 3 / 5;
    self->note_width = srk__text_pixels("does not fit") + 24;
    for (size_t i = 0; i < comparison->names.count; i++)
        widen(&self->name_width, srk__text_pixels(comparison->names.items[i]), WIDEST_NAME);
    for (size_t i = 0; i < comparison->matches.count; i++) {
        const srk_row *row = srk_comparison_row(comparison, i);
        widen(&self->name_width, srk__text_pixels(srk__or_empty(row->who)), WIDEST_NAME);
        widen(&self->text_width, srk__text_pixels(row->text), WIDEST_TEXT);
        for (size_t column = 0; column < comparison->count; column++) {
            const srk_event *event = row->courses[column].event;
            if (event && event->when)
                widen(&self->note_width, srk__text_pixels(event->when) + 60, WIDEST_NOTE);
        }
    }
    self->axis_width = comparison->count == 1 ? 480 : 240;
    self->width = SRK_MARGIN + as_bold(self->name_width) + self->text_width + 2 * LABEL_GAP;
    for (size_t column = 0; column < comparison->count; column++) {
        self->by_order |= comparison->plays[column].column.by_order;
        self->panels[column] = (srk_panel){.left = self->width, .width = self->axis_width};
        self->width += self->axis_width + self->note_width + SRK_PANEL_GAP;
    }
}

void srk__picture_open(srk_picture *self, const srk_comparison *comparison,
                       srk_markup_writer page) {
    const srk_allocator *allocator = comparison->pool.arena.allocator;
    *self = (srk_picture){comparison, page, .pool.arena.allocator = allocator};
    self->panels = srk__allocate(allocator, comparison->count * sizeof *self->panels);
    self->pool.failed = !self->panels;
    if (self->panels)
        measure(self);
}

srk_status srk__picture_close(srk_picture *self) {
    const srk_allocator *allocator = self->pool.arena.allocator;
    for (size_t column = 0; self->panels && column < self->comparison->count; column++) {
        srk_axis_free(self->panels[column].times);
        srk__release(allocator, self->panels[column].windows.items);
    }
    srk__release(allocator, self->panels);
    srk__release(allocator, self->rows.items);
    srk__release(allocator, self->window_rows.items);
    srk__arena_clear(&self->pool.arena);
    return self->pool.failed ? SRK_ERROR_MEMORY : SRK_OK;
}

bool srk__picture_next_round(srk_picture *self) {
    if (self->pool.failed || self->round == self->comparison->rounds)
        return false;
    self->round++;
    srk__arena_clear(&self->pool.arena);
    srk__lay_out_axes(self);
    srk__choose_rows(self);
    srk__choose_window_rows(self);
    return !self->pool.failed;
}

static int round_height(const srk_picture *self) {
    return HEAD_HEIGHT + (int)self->rows.count * SRK_ROW_HEIGHT + DEFENCE_GAP +
           (int)self->window_rows.count * SRK_WINDOW_HEIGHT + FOOT_HEIGHT;
}

static void draw_round(srk_picture *self, int top) {
    const char *title = srk__pool_format(&self->pool, "Round %d", self->round);
    srk__draw_text(self, SRK_MARGIN, top + 20, "head", self->width, title);
    int y = top + HEAD_HEIGHT;
    for (size_t column = 0; column < self->comparison->count; column++) {
        const srk_panel *panel = &self->panels[column];
        srk__draw_text(self, panel->left, top + 20, "head", panel->width,
                       srk__label_of(self->comparison, column));
        srk__draw_axis(self, panel, y, top + round_height(self) - FOOT_HEIGHT + 2);
    }
    for (size_t i = 0; i < self->rows.count; i++, y += SRK_ROW_HEIGHT)
        srk__draw_row(self, self->rows.items[i], y + SRK_ROW_HEIGHT / 2 + 2);
    y += DEFENCE_GAP;
    for (size_t i = 0; i < self->window_rows.count; i++, y += SRK_WINDOW_HEIGHT)
        srk__draw_window_row(self, &self->window_rows.items[i], y + SRK_WINDOW_HEIGHT / 2);
}

/* Gives its height. */
static int draw_legend(srk_picture *self, int top) {
    static const struct {
        srk_marker_shape shape;
        const char *style, *meaning;
    } signs[] = {
        {SRK_SHAPE_BLOW, "mark", "blow"},
        {SRK_SHAPE_SPELL, "mark", "spell"},
        {SRK_SHAPE_OTHER, "mark", "other action"},
        {SRK_SHAPE_HAPPENING, "mark", "happening"},
        {SRK_SHAPE_ARROW, "mark", "carries over"},
        {SRK_SHAPE_CROSS, "cross", "refused or cancelled"},
        {SRK_SHAPE_GHOST, "ghost", "its place under the first ruleset"},
    };
    int x = SRK_MARGIN, y = top + LEGEND_LINE / 2;
    for (size_t i = 0; i < SRK_COUNT(signs) - (self->comparison->count == 1); i++) {
        int width = 34 + srk__text_pixels(signs[i].meaning);
        if (x + width > self->width) {
            x = SRK_MARGIN;
            y += LEGEND_LINE;
        }
        srk__draw_shape(&self->page, signs[i].shape, x + 8, y, signs[i].style);
        srk__draw_text(self, x + 22, y + 4, "aside", width, signs[i].meaning);
        x += width;
    }
    for (size_t column = 0; column < self->comparison->count; column++) {
        const srk_column *about = srk_comparison_column(self->comparison, column);
        if (!about->needs_key)
            continue;
        y += LEGEND_LINE;
        srk__draw_text(self, SRK_MARGIN, y + 4, "aside", self->width - 2 * SRK_MARGIN,
                       srk__pool_format(&self->pool, "%s is %s", about->label, about->name));
    }
    return y + LEGEND_LINE - top;
}

static void open_svg(const srk_picture *self, int height, const char *title) {
    srk__markup(&self->page,
                "<svg xmlns='http://www.w3.org/2000/svg' class='srk' width='%d' height='%d' "
                "viewBox='0 0 %d %d' role='img' aria-label='%s'>\n",
                self->width, height, self->width, height, title);
}

static void write_nothing(void *user, const char *text, size_t size) {
    (void)user, (void)text, (void)size;
}

static int legend_height(srk_picture *self) {
    srk_markup_writer page = self->page;
    self->page.writer = write_nothing;
    int height = draw_legend(self, 0);
    self->page = page;
    return height;
}

void srk__write_round_svg(srk_picture *self) {
    open_svg(self, round_height(self),
             srk__pool_format(&self->pool, "Timeline of round %d", self->round));
    draw_round(self, 0);
    srk__markup(&self->page, "</svg>\n");
}

void srk__write_legend_svg(srk_picture *self) {
    open_svg(self, legend_height(self), "Legend");
    draw_legend(self, 0);
    srk__markup(&self->page, "</svg>\n");
}

srk_status srk_comparison_write_svg(const srk_comparison *comparison, srk_writer writer,
                                    void *user) {
    if (!comparison || !writer)
        return SRK_ERROR_USAGE;
    /* The height comes first in the file, so the rounds are laid out twice. */
    srk_picture picture;
    srk__picture_open(&picture, comparison, (srk_markup_writer){writer, user});
    int height = legend_height(&picture);
    while (srk__picture_next_round(&picture))
        height += round_height(&picture);
    SRK_TRY(srk__picture_close(&picture));

    srk__picture_open(&picture, comparison, (srk_markup_writer){writer, user});
    open_svg(&picture, height, "Timeline of a fight");
    srk__markup(&picture.page, "<style>\n");
    srk__write_picture_style(&picture.page);
    srk__markup(&picture.page, "</style>\n<rect class='paper' width='100%%' height='100%%'/>\n");
    int top = 0;
    for (; srk__picture_next_round(&picture); top += round_height(&picture))
        draw_round(&picture, top);
    draw_legend(&picture, top);
    srk__markup(&picture.page, "</svg>\n");
    return srk__picture_close(&picture);
}
