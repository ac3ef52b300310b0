/* The part of a report that gives the odds. */
#include "render/render.h"

#include <math.h>
#include <string.h>

#include "study/odds/odds.h"

/* In pixels. */
enum {
    PLOT_TOP = 44,
    LINE = 24,
    GROUP_GAP = 10,
    SUBJECT_WIDTH = 170,
    LABEL_WIDTH = 150,
    SHARE_LEFT = SRK_MARGIN + SUBJECT_WIDTH + LABEL_WIDTH,
    SHARE_WIDTH = 300,
    CHANGE_LEFT = SHARE_LEFT + SHARE_WIDTH + 80,
    CHANGE_WIDTH = 200,
    PLOT_WIDTH = CHANGE_LEFT + CHANGE_WIDTH + 120,
};

typedef enum quantity { WINS, DRAWS, ROUNDS, FIRST_BLOWS, LOST, SPOILED } quantity;

typedef struct report {
    srk_picture *picture;
    const srk_markup_writer *page;
    srk_string_pool *pool;
    const srk_simulation *odds;
    size_t columns;
    size_t first_side, sides; /* Those that are shown. */
    int reach; /* Percentage points from the middle of the plot of changes to its edge. */
} report;

static const srk_measure *measure_of(const report *self, size_t column, quantity what,
                                     size_t side) {
    const srk_odds *whole = srk_simulation_odds(self->odds, column);
    const srk_side_odds *own = srk_simulation_side(self->odds, column, self->first_side + side);
    if (what == DRAWS || what == ROUNDS)
        return what == DRAWS ? &whole->draws : &whole->rounds;
    if (what == WINS || what == FIRST_BLOWS)
        return what == WINS ? &own->wins : &own->first_blows;
    return what == LOST ? &own->lost : &own->spoiled;
}

static const char *format_subject(const report *self, quantity what, size_t side) {
    static const char *const names[] = {"wins",        "Draws",        "Rounds",
                                        "first blows", "actions lost", "actions spoiled"};
    if (what == DRAWS || what == ROUNDS)
        return names[what];
    return srk__pool_format(self->pool, "%s: %s",
                            srk_simulation_side(self->odds, 0, self->first_side + side)->name,
                            names[what]);
}

static bool is_share(quantity what) {
    return what == WINS || what == DRAWS || what == FIRST_BLOWS;
}

/* A share is given as a percentage. */
static const char *format_number(srk_string_pool *pool, bool share, double value, bool with_sign) {
    if (fabs(value) >= SRK_UNBOUNDED)
        return "?";
    const char *digits = srk__format_decimal(pool, share ? 100 * value : value, share ? 1 : 2);
    if (*digits == '-')
        return srk__pool_format(pool, "\xE2\x88\x92%s", digits + 1);
    return with_sign && digits[strspn(digits, "0.")] ? srk__pool_format(pool, "+%s", digits)
                                                     : digits;
}

static const char *format_interval(srk_string_pool *pool, bool share, const srk_estimate *estimate,
                                   bool with_sign) {
    return srk__pool_format(pool, "%s to %s", format_number(pool, share, estimate->low, with_sign),
                            format_number(pool, share, estimate->high, with_sign));
}

static void draw_interval(const report *self, const srk_estimate *estimate, int zero, double scale,
                          int y, const char *style) {
    int low = zero + (int)lround(estimate->low * scale);
    int high = zero + (int)lround(estimate->high * scale);
    srk__markup(self->page,
                "<path class='whisker' d='M%d %dv12m0 -6H%dm0 -6v12'/>"
                "<circle class='%s' cx='%d' cy='%d' r='3'/>",
                low, y - 6, high, style, zero + (int)lround(estimate->mean * scale), y);
}

static void draw_line(const report *self, size_t column, quantity what, size_t side, int y) {
    const srk_measure *measure = measure_of(self, column, what, side);
    srk_picture *picture = self->picture;
    srk__markup(self->page, "<g class='%s'><title>%s%%</title>",
                column > 0 && !measure->noise ? "differs" : "same",
                format_interval(self->pool, is_share(what), &measure->estimate, false));
    srk__draw_text(picture, SRK_MARGIN + SUBJECT_WIDTH, y + 4, "words", LABEL_WIDTH - 4,
                   srk__label_of(picture->comparison, column));
    srk__markup(self->page, "<rect class='bar' x='%d' y='%d' width='%d' height='8'/>", SHARE_LEFT,
                y - 4, (int)lround(measure->estimate.mean * SHARE_WIDTH));
    draw_interval(self, &measure->estimate, SHARE_LEFT, SHARE_WIDTH, y, "mark");
    srk__markup(self->page, "<text class='note' x='%d' y='%d'>%s%%</text>",
                SHARE_LEFT + SHARE_WIDTH + 10, y + 4,
                format_number(self->pool, is_share(what), measure->estimate.mean, false));
    if (column > 0) {
        draw_interval(self, &measure->difference, CHANGE_LEFT + CHANGE_WIDTH / 2,
                      50.0 * CHANGE_WIDTH / self->reach, y, measure->noise ? "failed" : "mark");
        srk__markup(self->page, "<text class='note' x='%d' y='%d'>%s%s</text>",
                    CHANGE_LEFT + CHANGE_WIDTH + 10, y + 4,
                    format_number(self->pool, is_share(what), measure->difference.mean, true),
                    measure->noise ? ", only noise" : "");
    }
    srk__markup(self->page, "</g>\n");
}

static void draw_scale(const report *self, int left, int width, int bottom, const char *heading,
                       const char *const ticks[3]) {
    srk__markup(self->page, "<rect class='lane' x='%d' y='%d' width='%d' height='%d' rx='3'/>",
                left, PLOT_TOP, width, bottom - PLOT_TOP);
    srk__markup(self->page, "<path class='stage' d='M%d %dV%d'/>", left + width / 2, PLOT_TOP,
                bottom);
    srk__draw_text(self->picture, left, 18, "head", width + 100, heading);
    for (int i = 0; i < 3; i++)
        srk__draw_text(self->picture, left + i * width / 2, PLOT_TOP - 5, "tick", width, ticks[i]);
}

/* The plot has a group of lines for each side's wins, and then one for the draws. */
static quantity plotted(const report *self, size_t group) {
    return group < self->sides ? WINS : DRAWS;
}

static int find_reach(const report *self) {
    double furthest = 0;
    for (size_t group = 0; group <= self->sides; group++) {
        for (size_t column = 1; column < self->columns; column++) {
            srk_estimate change = measure_of(self, column, plotted(self, group), group)->difference;
            furthest = fmax(furthest, fmax(fabs(change.low), fabs(change.high)));
        }
    }
    int points = (int)(furthest * 105) + 1;
    return points <= 5 ? points : (points + 4) / 5 * 5;
}

static void draw_plot(const report *self) {
    int group_height = (int)self->columns * LINE + GROUP_GAP;
    int bottom = PLOT_TOP + ((int)self->sides + 1) * group_height;
    srk__markup(self->page,
                "<figure><svg class='srk' width='%d' height='%d' viewBox='0 0 %d %d' role='img' "
                "aria-label='Wins and draws, with their intervals'>\n",
                PLOT_WIDTH, bottom + 4, PLOT_WIDTH, bottom + 4);
    draw_scale(self, SHARE_LEFT, SHARE_WIDTH, bottom, "Share of fights",
               (const char *const[]){"0%", "50%", "100%"});
    draw_scale(
        self, CHANGE_LEFT, CHANGE_WIDTH, bottom,
        srk__pool_format(self->pool, "Points from %s", srk__label_of(self->picture->comparison, 0)),
        (const char *const[]){srk__pool_format(self->pool, "\xE2\x88\x92%d", self->reach), "0",
                              srk__pool_format(self->pool, "+%d", self->reach)});
    for (size_t group = 0; group <= self->sides; group++) {
        int y = PLOT_TOP + (int)group * group_height + (LINE + GROUP_GAP) / 2;
        srk__draw_text(self->picture, SRK_MARGIN, y + 4, "name", SUBJECT_WIDTH - 20,
                       format_subject(self, plotted(self, group), group));
        for (size_t column = 0; column < self->columns; column++, y += LINE)
            draw_line(self, column, plotted(self, group), group, y);
    }
    srk__markup(self->page, "</svg></figure>\n");
}

void srk__write_measure_cell(const srk_markup_writer *page, srk_string_pool *pool,
                             const srk_measure *measure, bool share, bool compared) {
    if (!measure) {
        srk__markup(page, "<td class='same'>not counted</td>");
        return;
    }
    srk__markup(page, "<td class='%s'><b>%s%s</b> (%s)",
                compared && !measure->noise ? "differs" : "same",
                format_number(pool, share, measure->estimate.mean, false), share ? "%" : "",
                format_interval(pool, share, &measure->estimate, false));
    if (compared)
        srk__markup(page, "<small>%s (%s)%s</small>",
                    format_number(pool, share, measure->difference.mean, true),
                    format_interval(pool, share, &measure->difference, true),
                    measure->noise ? ", only noise" : "");
    srk__markup(page, "</td>");
}

static const char *label_at(const report *self, size_t column) {
    return srk__label_of(self->picture->comparison, column);
}

static void write_table_row(const report *self, quantity what, size_t side) {
    srk__markup(self->page, "<tr><th>%s</th>", format_subject(self, what, side));
    for (size_t column = 0; column < self->columns; column++)
        srk__write_measure_cell(self->page, self->pool, measure_of(self, column, what, side),
                                is_share(what), column > 0);
    srk__markup(self->page, "</tr>\n");
}

static void write_side_measures(const report *self, size_t side) {
    const srk_row_layout *layout = &self->odds->layout;
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (!layout->measures[i].of_side)
            continue;
        srk__markup(self->page, "<tr><th>%s: %s</th>", layout->sides[side],
                    layout->measures[i].label);
        for (size_t column = 0; column < self->columns; column++)
            srk__write_measure_cell(
                self->page, self->pool, srk_simulation_side(self->odds, column, side)->measures[i],
                layout->measures[i].is_share, column > 0 && srk__counts_measure(layout, 0, i));
        srk__markup(self->page, "</tr>\n");
    }
}

static void write_sides(const report *self) {
    srk__markup(self->page, "<figure><table>\n<thead><tr><th>In one fight</th>");
    for (size_t column = 0; column < self->columns; column++)
        srk__markup(self->page, "<th>%s</th>", label_at(self, column));
    srk__markup(self->page, "</tr></thead>\n");
    for (quantity what = WINS; what <= SPOILED; what++) {
        for (size_t side = 0; side < (what == DRAWS || what == ROUNDS ? 1 : self->sides); side++)
            write_table_row(self, what, side);
        for (size_t side = 0; what == WINS && side < self->sides; side++)
            write_side_measures(self, self->first_side + side);
    }
    srk__markup(self->page, "</table></figure>\n");
}

/* With so many, an interval is only shown on pointing at its figure. */
static void write_fate(const report *self, size_t column, size_t subject) {
    const srk_row_layout *layout = &self->odds->layout;
    const srk_fighter_odds *fighter = srk_simulation_fighter(self->odds, column, subject);
    if (column > 0)
        srk__markup(self->page, "<tr class='part'><th>%s</th>", label_at(self, column));
    else if (fighter->members > 1)
        srk__markup(self->page, "<tr><th><b>%s</b>, each of %d</th>", fighter->name,
                    fighter->members);
    else
        srk__markup(self->page, "<tr><th><b>%s</b></th>", fighter->name);
    for (size_t i = 0; i < layout->measure_count; i++) {
        const srk_measure *measure = fighter->measures[i];
        bool share = layout->measures[i].is_share;
        if (measure)
            srk__markup(self->page, "<td class='%s' title='%s'><b>%s%s</b></td>",
                        measure->noise ? "same" : "differs",
                        format_interval(self->pool, share, &measure->estimate, false),
                        format_number(self->pool, share, measure->estimate.mean, false),
                        share ? "%" : "");
        else if (!layout->measures[i].of_side)
            srk__markup(self->page, "<td></td>");
    }
    srk__markup(self->page, "</tr>\n");
}

static void write_fates(const report *self) {
    const srk_row_layout *layout = &self->odds->layout;
    if (layout->measure_count == 0)
        return;
    srk__markup(
        self->page,
        "<h3>Each fighter</h3>\n<figure><table class='figures'>\n<thead><tr><th>Under %s</th>",
        label_at(self, 0));
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (!layout->measures[i].of_side)
            srk__markup(self->page, "<th title='%s'>%s</th>", layout->measures[i].help,
                        layout->measures[i].label);
    }
    srk__markup(self->page, "</tr></thead>\n");
    for (size_t i = 0; i < layout->subject_count; i++) {
        const srk_fighter_odds *subject = &layout->subjects[i];
        bool shown = !subject->group && subject->side - self->first_side < self->sides;
        for (size_t column = 0; shown && column < self->columns; column++)
            write_fate(self, column, i);
    }
    srk__markup(self->page, "</table></figure>\n");
}

static void write_lead(const report *self) {
    const srk_odds *whole = srk_simulation_odds(self->odds, 0);
    size_t own = self->picture->comparison->side ? self->first_side : whole->side;
    for (size_t column = 0; column < self->columns; column++) {
        srk__markup(self->page, "<p class='lead'><b>%s:</b> %s", label_at(self, column),
                    srk_simulation_side(self->odds, column, own)->summary);
        for (size_t side = 0; side < self->sides; side++) {
            const char *effect =
                srk_simulation_side(self->odds, column, self->first_side + side)->effect;
            srk__markup(self->page, "%s%s", effect ? " " : "", srk__or_empty(effect));
        }
        srk__markup(self->page, "</p>\n");
    }
    for (size_t column = 0; column < self->columns && !self->picture->comparison->side; column++) {
        const char *warning = srk_simulation_odds(self->odds, column)->warning;
        if (warning && (column == 0 || !srk__same_text(warning, whole->warning)))
            srk__markup(self->page, "<p><b>%s</b></p>\n", warning);
    }
}

/* What is not modelled may be a secret of the other side's, so one side is told only how much. */
static void write_not_modelled(const report *self) {
    const srk_not_modelled *omitted;
    for (size_t column = 0; column < self->columns; column++) {
        size_t i = 0;
        for (; (omitted = srk_simulation_not_modelled(self->odds, column, i)); i++) {
            if (!self->picture->comparison->side)
                srk__markup(self->page, "<p><b>Not modelled</b> under %s: %s.</p>\n",
                            label_at(self, column), omitted->text);
        }
        if (i > 0 && self->picture->comparison->side)
            srk__markup(self->page,
                        "<p><b>Not modelled</b> under %s: %d of the things that came up.</p>\n",
                        label_at(self, column), (int)i);
    }
}

void srk__write_odds_html(srk_picture *picture, const srk_simulation *odds) {
    const srk_odds *whole = srk_simulation_odds(odds, 0);
    report self = {picture,
                   &picture->page,
                   &picture->pool,
                   odds,
                   picture->comparison->count,
                   .sides = picture->comparison->side ? 1 : whole->side_count};
    for (size_t side = 0; picture->comparison->side && side < whole->side_count; side++) {
        if (srk__name_equal(odds->layout.sides[side], picture->comparison->side))
            self.first_side = side;
    }
    self.reach = find_reach(&self);
    srk__markup(self.page, "<h2>The odds</h2>\n");
    write_lead(&self);
    srk__markup(self.page,
                "<p>From %d fights with dice under each ruleset, with seed %s. "
                "Whiskers and brackets are 95%% intervals. A change whose interval includes 0 is "
                "only noise.</p>\n",
                (int)whole->fights,
                srk__pool_format(self.pool, "%llu", (unsigned long long)whole->seed));
    write_not_modelled(&self);
    draw_plot(&self);
    write_sides(&self);
    write_fates(&self);
}
