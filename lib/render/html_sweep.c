/* A sweep, or a ranking of openings, as a page. */
#include <math.h>

#include "render/render.h"
#include "study/odds/sweep.h"

/* In pixels. */
enum { LEFT = 56, TOP = 14, WIDTH = 640, HEIGHT = 280, INSET = 24, FOOT = 46, TICK_ROOM = 40 };
enum { COLOURS = 6 };

typedef struct sweep_page {
    srk_markup_writer page;
    srk_string_pool pool;
    const srk_sweep *sweep;
} sweep_page;

static const char *rules_at(const srk_sweep *sweep, size_t scenario) {
    return srk_simulation_odds(sweep->points->simulation, scenario)->rules;
}

static int x_of_number(const srk_sweep *sweep, double number) {
    int least = sweep->rising[0]->number, span = sweep->rising[sweep->count - 1]->number - least;
    return LEFT + INSET + (int)lround((WIDTH - 2 * INSET) * (span ? (number - least) / span : 0.5));
}

static int x_of(const srk_sweep *sweep, size_t index) {
    if (sweep->info.is_numeric)
        return x_of_number(sweep, sweep->rising[index]->number);
    return LEFT + (int)((2 * index + 1) * WIDTH / (2 * sweep->count));
}

static int y_of(double share) {
    return TOP + (int)lround(HEIGHT * (1 - share));
}

static void draw_axes(const sweep_page *self) {
    const srk_sweep *sweep = self->sweep;
    srk__markup(&self->page, "<rect class='lane' x='%d' y='%d' width='%d' height='%d' rx='3'/>",
                LEFT, TOP, WIDTH, HEIGHT);
    for (int percent = 0; percent <= 100; percent += 25)
        srk__markup(
            &self->page,
            "<path class='%s' d='M%d %dh%d'/><text class='tick' x='%d' y='%d'>%d%%</text>\n",
            percent == 50 ? "stage" : "grid", LEFT, y_of(percent / 100.0), WIDTH, LEFT - 22,
            y_of(percent / 100.0) + 4, percent);
    for (size_t i = 0, last = 0; i < sweep->count; i++) {
        if (i > 0 && x_of(sweep, i) - x_of(sweep, last) < TICK_ROOM)
            continue;
        last = i;
        srk__markup(&self->page, "<text class='tick' x='%d' y='%d'>%s</text>", x_of(sweep, i),
                    TOP + HEIGHT + 16, sweep->rising[i]->value);
    }
    srk__markup(&self->page, "<text class='tick' x='%d' y='%d'>%s</text>\n", LEFT + WIDTH / 2,
                TOP + HEIGHT + 36, sweep->info.what);
}

static void draw_series(const sweep_page *self, size_t scenario) {
    const srk_sweep *sweep = self->sweep;
    srk__markup(&self->page, "<g class='s%d'><title>%s</title>", (int)(scenario % COLOURS),
                rules_at(sweep, scenario));
    for (size_t i = 0; i < sweep->count; i++) {
        srk_estimate wins = srk__followed_side(sweep->rising[i], scenario)->wins.estimate;
        int x = x_of(sweep, i);
        srk__markup(&self->page, "<path class='line' d='M%d %dV%d", x, y_of(wins.low),
                    y_of(wins.high));
        if (i > 0 && sweep->info.is_numeric)
            srk__markup(
                &self->page, "M%d %dL%d %d", x, y_of(wins.mean), x_of(sweep, i - 1),
                y_of(srk__followed_side(sweep->rising[i - 1], scenario)->wins.estimate.mean));
        srk__markup(&self->page, "'/><circle class='dot' cx='%d' cy='%d' r='4'/>\n", x,
                    y_of(wins.mean));
    }
    if (sweep->even[scenario].found)
        srk__markup(&self->page, "<path class='line' stroke-dasharray='3 3' d='M%d %dV%d'/>",
                    x_of_number(sweep, sweep->even[scenario].value.mean), y_of(0.5), y_of(0));
    srk__markup(&self->page, "</g>\n");
}

static void draw_plot(const sweep_page *self) {
    int width = LEFT + WIDTH + SRK_MARGIN, height = TOP + HEIGHT + FOOT;
    srk__markup(
        &self->page,
        "<h2>Wins for %s</h2>\n<figure><svg class='srk' width='%d' height='%d' viewBox='0 0 "
        "%d %d' role='img' aria-label='Wins at each value, with their intervals'>\n",
        self->sweep->info.side, width, height, width, height);
    draw_axes(self);
    for (size_t i = 0; i < self->sweep->scenario_count; i++)
        draw_series(self, i);
    srk__markup(&self->page, "</svg></figure>\n");
}

static void write_table(sweep_page *self, size_t scenario) {
    const srk_sweep *sweep = self->sweep;
    const srk_row_layout *layout = &sweep->points->simulation->layout;
    srk__markup(
        &self->page,
        "<h3>Under %s</h3>\n<figure><table>\n<thead><tr><th>%s</th><th>fights</th><th>wins</th>",
        rules_at(sweep, scenario), sweep->info.what);
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (layout->measures[i].of_side)
            srk__markup(&self->page, "<th>%s</th>", layout->measures[i].label);
    }
    srk__markup(&self->page, "<th>draws</th><th>rounds</th></tr></thead>\n");
    for (const srk_sweep_point *point = sweep->points; point < sweep->points + sweep->count;
         point++) {
        const srk_side_odds *side = srk__followed_side(point, scenario);
        const srk_odds *odds = srk_simulation_odds(point->simulation, scenario);
        srk__markup(&self->page, "<tr><th>%s</th><td>%d</td>", point->value, (int)odds->fights);
        srk__write_measure_cell(&self->page, &self->pool, &side->wins, true, scenario > 0);
        for (size_t i = 0; i < layout->measure_count; i++) {
            if (layout->measures[i].of_side)
                srk__write_measure_cell(&self->page, &self->pool, side->measures[i],
                                        layout->measures[i].is_share, false);
        }
        srk__write_measure_cell(&self->page, &self->pool, &odds->draws, true, false);
        srk__write_measure_cell(&self->page, &self->pool, &odds->rounds, false, false);
        srk__markup(&self->page, "</tr>\n");
    }
    srk__markup(&self->page, "</table></figure>\n");
}

static void write_caveats(const srk_markup_writer *page, srk_words caveats) {
    for (size_t i = 0; i < caveats.count; i++)
        srk__markup(page, "<p>%s</p>\n", caveats.items[i]);
}

static srk_status finish(sweep_page *self) {
    srk__markup(&self->page, "<p>Brackets hold 95%% intervals.</p>\n");
    srk__end_page(&self->page);
    srk__arena_clear(&self->pool.arena);
    return self->pool.failed ? SRK_ERROR_MEMORY : SRK_OK;
}

srk_status srk_sweep_write_html(const srk_sweep *sweep, const char *title, srk_writer writer,
                                void *user) {
    if (!sweep || !title || !writer)
        return SRK_ERROR_USAGE;
    sweep_page self = {{writer, user}, {.arena.allocator = &sweep->allocator}, sweep};
    srk__begin_page(&self.page, title);
    for (size_t i = 0; i < sweep->scenario_count; i++)
        srk__markup(&self.page, "<p class='lead'><b class='s%d'>\xE2\x97\x8F %s:</b> %s</p>\n",
                    (int)(i % COLOURS), rules_at(sweep, i), sweep->even[i].text);
    write_caveats(&self.page, sweep->info.caveats);
    draw_plot(&self);
    for (size_t i = 0; i < sweep->scenario_count; i++)
        write_table(&self, i);
    return finish(&self);
}

srk_status srk_openings_write_html(const srk_openings *openings, const char *title,
                                   srk_writer writer, void *user) {
    if (!openings || !title || !writer)
        return SRK_ERROR_USAGE;
    sweep_page self = {{writer, user}, {.arena.allocator = &openings->allocator}, NULL};
    srk__begin_page(&self.page, title);
    srk__markup(&self.page, "<p class='lead'>%s</p>\n", openings->info.summary);
    write_caveats(&self.page, openings->info.caveats);
    srk__markup(&self.page,
                "<figure><table>\n<thead><tr><th>Opening, under %s</th><th>wins for "
                "%s</th><th>fights</th></tr></thead>\n",
                openings->info.rules, openings->info.side);
    for (const srk_opening *row = openings->ranked; row < openings->ranked + openings->count;
         row++) {
        srk__markup(&self.page, "<tr><th>%s</th>", row->text ? row->text : "(as written)");
        srk__write_measure_cell(&self.page, &self.pool, &row->wins, true, false);
        srk__markup(&self.page, "<td>%d%s</td></tr>\n", (int)row->fights,
                    row->dropped ? ", then dropped" : "");
    }
    srk__markup(&self.page, "</table></figure>\n");
    return finish(&self);
}
