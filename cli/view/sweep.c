/* A sweep as a table and a plot, and a ranking of openings. */
#include "view/view.h"

#include <inttypes.h>
#include <stdlib.h>

enum { WIDEST_PLOT = 50, NARROWEST_PLOT = 10, GAP = 2, FIGURE_WIDTH = 6 };

static const srk_side_odds *side_at(const srk_sweep_point *point, size_t scenario) {
    return srk_simulation_side(point->simulation, scenario,
                               srk_simulation_odds(point->simulation, 0)->side);
}

static const char *rules_at(const srk_sweep *sweep, size_t scenario) {
    return srk_simulation_odds(srk_sweep_get(sweep, 0)->simulation, scenario)->rules;
}

static void print_caveats(printer *out, srk_words caveats) {
    for (size_t i = 0; i < caveats.count; i++)
        print_line(out, 0, STYLE_WARNING, caveats.items[i]);
    if (caveats.count > 0)
        end_line(out);
}

/* Under one ruleset, all that is counted of the side; and under several, its wins in each. */
static void add_row(text_table *grid, const srk_sweep_point *point, size_t rulesets) {
    const srk_odds *odds = srk_simulation_odds(point->simulation, 0);
    add_cell(grid, STYLE_PLAIN, "%s", point->value);
    for (size_t i = 0; i < rulesets; i++) {
        add_estimate(grid, &side_at(point, i)->wins, true);
        if (i > 0)
            add_difference(grid, &side_at(point, i)->wins, true);
    }
    const srk_measure_info *info;
    for (size_t i = 0; rulesets == 1 && (info = srk_simulation_measure(point->simulation, i)); i++)
        if (info->of_side)
            add_estimate(grid, side_at(point, 0)->measures[i], info->is_share);
    if (rulesets == 1)
        add_cell(grid, STYLE_PLAIN, "%5.1f", odds->rounds.estimate.mean);
    add_cell(grid, STYLE_PLAIN, "%6" PRId64, odds->fights);
}

static void print_points(printer *out, const srk_sweep *sweep, size_t rulesets) {
    const srk_sweep_point *point = srk_sweep_get(sweep, 0);
    text_table grid = {0};
    add_cell(&grid, STYLE_STRONG, "%s", srk_sweep_about(sweep)->what);
    for (size_t i = 0; i < rulesets; i++) {
        add_cell(&grid, STYLE_STRONG, " %s", rulesets == 1 ? "wins" : rules_at(sweep, i));
        if (i > 0)
            add_cell(&grid, STYLE_STRONG, "difference");
    }
    const srk_measure_info *info;
    for (size_t i = 0; rulesets == 1 && (info = srk_simulation_measure(point->simulation, i)); i++)
        if (info->of_side)
            add_cell(&grid, STYLE_STRONG, " %s", info->label);
    if (rulesets == 1)
        add_cell(&grid, STYLE_STRONG, "rounds");
    add_cell(&grid, STYLE_STRONG, "fights");
    grid.columns = grid.cells.count;
    for (size_t i = 0; (point = srk_sweep_get(sweep, i)); i++)
        add_row(&grid, point, rulesets);
    print_table(out, &grid);
}

/* '#' for wins, '-' for draws and '.' for the rest, with a line down the middle. */
static void put_bar(printer *out, double wins, double draws, int width) {
    for (int cell = 0; cell < width; cell++) {
        double share = (cell + 0.5) / width;
        if (cell == width / 2)
            put(out, STYLE_STRONG, "|");
        if (share < wins)
            put(out, STYLE_ACCENT, "#");
        else
            put(out, STYLE_FAINT, share < wins + draws ? "-" : ".");
    }
    put(out, STYLE_PLAIN, " %3.0f%%", 100 * wins);
}

static void print_plot(printer *out, const srk_sweep *sweep, size_t rulesets) {
    const srk_sweep_point *point;
    int values = 0, names = 0;
    for (size_t i = 0; (point = srk_sweep_get(sweep, i)); i++)
        values = smaller(larger(values, text_width(point->value) + GAP), out->width / 4);
    for (size_t i = 0; rulesets > 1 && i < rulesets; i++)
        names = smaller(larger(names, text_width(rules_at(sweep, i)) + GAP), out->width / 3);
    int width = out->width - values - names - FIGURE_WIDTH;
    width = larger(smaller(width, WIDEST_PLOT), NARROWEST_PLOT) / 2 * 2;

    for (size_t i = 0; (point = srk_sweep_get(sweep, i)); i++) {
        for (size_t scenario = 0; scenario < rulesets; scenario++) {
            char *value = shorten(scenario == 0 ? point->value : "", values - GAP);
            char *name = shorten(names ? rules_at(sweep, scenario) : "", larger(names - GAP, 0));
            put_together(out, STYLE_PLAIN, "%s", value);
            pad_to(out, values);
            put_together(out, STYLE_FAINT, "%s", name);
            pad_to(out, values + names);
            put_bar(out, side_at(point, scenario)->wins.estimate.mean,
                    srk_simulation_odds(point->simulation, scenario)->draws.estimate.mean, width);
            end_line(out);
            free(value);
            free(name);
        }
    }
    print_line(out, values + names, STYLE_FAINT, "# wins   - draws   . losses   | 50%");
}

void print_sweep(printer *out, const srk_sweep *sweep) {
    const srk_sweep_info *about = srk_sweep_about(sweep);
    size_t rulesets = 0;
    print_caveats(out, about->caveats);
    for (; srk_sweep_even(sweep, rulesets); rulesets++) {
        hang_at(out, 0, 2);
        if (srk_sweep_even(sweep, 1))
            put(out, STYLE_STRONG, "%s: ", rules_at(sweep, rulesets));
        put(out, STYLE_PLAIN, "%s", srk_sweep_even(sweep, rulesets)->text);
        end_line(out);
    }
    end_line(out);
    put(out, STYLE_STRONG, "%s for %s", rulesets > 1 ? "Wins" : "Odds", about->side);
    if (rulesets == 1)
        put(out, STYLE_STRONG, " under %s", rules_at(sweep, 0));
    put(out, STYLE_PLAIN, " (seed %" PRIu64 "; ± is the 95%% interval)",
        srk_simulation_odds(srk_sweep_get(sweep, 0)->simulation, 0)->seed);
    end_line(out);
    end_line(out);
    print_points(out, sweep, rulesets);
    end_line(out);
    print_plot(out, sweep, rulesets);
}

void print_openings(printer *out, const srk_openings *openings) {
    const srk_openings_info *about = srk_openings_about(openings);
    print_caveats(out, about->caveats);
    hang_at(out, 0, 2);
    put(out, STYLE_PLAIN, "%s", about->summary);
    end_line(out);
    end_line(out);

    text_table grid = {.columns = 3};
    add_cell(&grid, STYLE_STRONG, "Openings under %s", about->rules);
    add_cell(&grid, STYLE_STRONG, " %s: wins", about->side);
    add_cell(&grid, STYLE_STRONG, "fights");
    const srk_opening *opening;
    for (size_t i = 0; (opening = srk_openings_get(openings, i)); i++) {
        add_cell(&grid, opening->dropped ? STYLE_FAINT : STYLE_PLAIN, "%s",
                 opening->text ? opening->text : "(as written)");
        add_estimate(&grid, &opening->wins, true);
        add_cell(&grid, STYLE_FAINT, "%6" PRId64 "%s", opening->fights,
                 opening->dropped ? ", then dropped" : "");
    }
    print_table(out, &grid);
}
