/* The part of a report that gives the odds. */
#include "render/render.h"

#include <math.h>
#include <stdlib.h>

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
    size_t columns, sides;
    int reach; /* Percentage points from the middle of the plot of changes to its edge. */
} report;

static const srk_measure *measure_of(const report *self, size_t column, quantity what,
                                     size_t side) {
    const srk_odds *whole = srk_simulation_odds(self->odds, column);
    const srk_side_odds *own = srk_simulation_side(self->odds, column, side);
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
    return srk__pool_format(self->pool, "%s: %s", srk_simulation_side(self->odds, 0, side)->name,
                            names[what]);
}

static bool is_share(quantity what) {
    return what == WINS || what == DRAWS || what == FIRST_BLOWS;
}

/* A share is given as a percentage. This does without printf's decimals, which follow the locale.
 */
static const char *format_number(const report *self, quantity what, double value, bool with_sign) {
    int unit = is_share(what) ? 10 : 100;
    long long parts = llround(value * (is_share(what) ? 1000 : 100));
    const char *sign = with_sign && parts > 0 ? "+" : "";
    return srk__pool_format(self->pool, "%s%lld.%0*lld", parts < 0 ? "\xE2\x88\x92" : sign,
                            llabs(parts) / unit, is_share(what) ? 1 : 2, llabs(parts) % unit);
}

static const char *format_interval(const report *self, quantity what, const srk_estimate *estimate,
                                   bool with_sign) {
    return srk__pool_format(self->pool, "%s to %s",
                            format_number(self, what, estimate->low, with_sign),
                            format_number(self, what, estimate->high, with_sign));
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
                format_interval(self, what, &measure->estimate, false));
    srk__draw_text(picture, SRK_MARGIN + SUBJECT_WIDTH, y + 4, "words", LABEL_WIDTH - 4,
                   srk__label_of(picture->comparison, column));
    srk__markup(self->page, "<rect class='bar' x='%d' y='%d' width='%d' height='8'/>", SHARE_LEFT,
                y - 4, (int)lround(measure->estimate.mean * SHARE_WIDTH));
    draw_interval(self, &measure->estimate, SHARE_LEFT, SHARE_WIDTH, y, "mark");
    srk__markup(self->page, "<text class='note' x='%d' y='%d'>%s%%</text>",
                SHARE_LEFT + SHARE_WIDTH + 10, y + 4,
                format_number(self, what, measure->estimate.mean, false));
    if (column > 0) {
        draw_interval(self, &measure->difference, CHANGE_LEFT + CHANGE_WIDTH / 2,
                      50.0 * CHANGE_WIDTH / self->reach, y, measure->noise ? "failed" : "mark");
        srk__markup(self->page, "<text class='note' x='%d' y='%d'>%s%s</text>",
                    CHANGE_LEFT + CHANGE_WIDTH + 10, y + 4,
                    format_number(self, what, measure->difference.mean, true),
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

static void write_table_row(const report *self, quantity what, size_t side) {
    srk__markup(self->page, "<tr><th>%s</th>", format_subject(self, what, side));
    for (size_t column = 0; column < self->columns; column++) {
        const srk_measure *measure = measure_of(self, column, what, side);
        srk__markup(self->page, "<td class='%s'><b>%s%s</b> (%s)",
                    column > 0 && !measure->noise ? "differs" : "same",
                    format_number(self, what, measure->estimate.mean, false),
                    is_share(what) ? "%" : "",
                    format_interval(self, what, &measure->estimate, false));
        if (column > 0)
            srk__markup(self->page, "<small>%s (%s)%s</small>",
                        format_number(self, what, measure->difference.mean, true),
                        format_interval(self, what, &measure->difference, true),
                        measure->noise ? ", only noise" : "");
        srk__markup(self->page, "</td>");
    }
    srk__markup(self->page, "</tr>\n");
}

static void write_not_modelled(const report *self) {
    const srk_not_modelled *omitted;
    for (size_t column = 0; column < self->columns; column++) {
        for (size_t i = 0; (omitted = srk_simulation_not_modelled(self->odds, column, i)); i++)
            srk__markup(self->page, "<p><b>Not modelled</b> under %s: %s.</p>\n",
                        srk__label_of(self->picture->comparison, column), omitted->text);
    }
}

void srk__write_odds_html(srk_picture *picture, const srk_simulation *odds) {
    const srk_odds *whole = srk_simulation_odds(odds, 0);
    report self = {picture,
                   &picture->page,
                   &picture->pool,
                   odds,
                   picture->comparison->count,
                   whole->side_count,
                   0};
    self.reach = find_reach(&self);
    srk__markup(self.page,
                "<h2>The odds</h2>\n<p>From %d fights with dice under each ruleset, with seed %s. "
                "Whiskers and brackets are 95%% intervals. A change whose interval includes 0 is "
                "only noise.</p>\n",
                (int)whole->fights,
                srk__pool_format(self.pool, "%llu", (unsigned long long)whole->seed));
    write_not_modelled(&self);
    draw_plot(&self);
    srk__markup(self.page, "<figure><table>\n<thead><tr><th>In one fight</th>");
    for (size_t column = 0; column < self.columns; column++)
        srk__markup(self.page, "<th>%s</th>", srk__label_of(picture->comparison, column));
    srk__markup(self.page, "</tr></thead>\n");
    for (quantity what = WINS; what <= SPOILED; what++)
        for (size_t side = 0; side < (what == DRAWS || what == ROUNDS ? 1 : self.sides); side++)
            write_table_row(&self, what, side);
    srk__markup(self.page, "</table></figure>\n");
}
