/* A simulation's odds, with a column for each ruleset. */
#include "view/view.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

enum { WHOLE_FIGHT = -1, BUILT_IN = -1 };

/* One kind of row: the number of a ruleset's measure, or else where a built-in one is in an
 * srk_odds or an srk_side_odds. */
typedef struct row_kind {
    const char *label;
    bool is_share;
    int measure;
    size_t offset;
} row_kind;

static const row_kind WINS = {"wins", true, BUILT_IN, offsetof(srk_side_odds, wins)};
static const row_kind FIGHT_ROWS[] = {
    {"draws", true, BUILT_IN, offsetof(srk_odds, draws)},
    {"rounds", false, BUILT_IN, offsetof(srk_odds, rounds)},
};
static const row_kind SIDE_ROWS[] = {
    {"strikes first", true, BUILT_IN, offsetof(srk_side_odds, first_blows)},
    {"actions lost", false, BUILT_IN, offsetof(srk_side_odds, lost)},
    {"actions spoiled", false, BUILT_IN, offsetof(srk_side_odds, spoiled)},
};

/* NULL if that ruleset does not count it. */
static const srk_measure *find_measure(const odds_view *view, size_t scenario, int side,
                                       const row_kind *kind) {
    const void *owner = srk_simulation_odds(view->simulation, scenario);
    if (side != WHOLE_FIGHT)
        owner = srk_simulation_side(view->simulation, scenario, (size_t)side);
    if (kind->measure != BUILT_IN)
        return ((const srk_side_odds *)owner)->measures[kind->measure];
    return (const srk_measure *)((const char *)owner + kind->offset);
}

double margin_of(const srk_estimate *estimate) {
    double below = estimate->mean - estimate->low, above = estimate->high - estimate->mean;
    return below > above ? below : above;
}

void add_estimate(text_table *grid, const srk_measure *measure, bool is_share) {
    const srk_estimate *own = measure ? &measure->estimate : NULL;
    if (!own)
        add_cell(grid, STYLE_FAINT, "not counted");
    else if (is_share)
        add_cell(grid, STYLE_PLAIN, "%5.1f%% ±%.1f", own->mean * 100, margin_of(own) * 100);
    else if (own->high >= SRK_UNBOUNDED)
        add_cell(grid, STYLE_PLAIN, "%5.2f  ±?", own->mean);
    else
        add_cell(grid, STYLE_PLAIN, "%5.2f  ±%.2f", own->mean, margin_of(own));
}

void add_difference(text_table *grid, const srk_measure *measure, bool is_share) {
    const srk_estimate *change = &measure->difference;
    double scale = is_share ? 100 : 1;
    int places = is_share ? 1 : 2;
    if (change->high >= SRK_UNBOUNDED)
        add_cell(grid, STYLE_FAINT, "%+.2f ±?, noise", change->mean);
    else
        add_cell(grid, measure->noise ? STYLE_FAINT : STYLE_WARNING, "%+.*f ±%.*f%s", places,
                 change->mean * scale, places, margin_of(change) * scale,
                 measure->noise ? ", noise" : "");
}

bool shows_side(const odds_view *view, size_t side) {
    return !view->one_side || side == srk_simulation_odds(view->simulation, 0)->side;
}

static void add_row(text_table *grid, const odds_view *view, int side, const row_kind *kind) {
    const srk_measure *first = find_measure(view, 0, side, kind);
    bool differs = false;
    if (side == WHOLE_FIGHT)
        add_cell(grid, STYLE_PLAIN, "%s", kind->label);
    else
        add_cell(grid, kind == &WINS ? STYLE_STRONG : STYLE_PLAIN, "%s: %s",
                 srk_simulation_side(view->simulation, 0, (size_t)side)->name, kind->label);
    for (size_t scenario = 0; scenario < view->labels.count; scenario++) {
        const srk_measure *measure = find_measure(view, scenario, side, kind);
        differs |= first && measure && measure->total != first->total;
        add_estimate(grid, measure, kind->is_share);
    }
    if (!differs)
        return;
    add_cell(grid, STYLE_FAINT, "  difference");
    for (size_t scenario = 0; scenario < view->labels.count; scenario++) {
        const srk_measure *measure = find_measure(view, scenario, side, kind);
        if (scenario > 0 && measure)
            add_difference(grid, measure, kind->is_share);
        else
            add_cell(grid, STYLE_PLAIN, "%s", "");
    }
}

static void add_side_rows(text_table *grid, const odds_view *view, const row_kind *kind) {
    for (size_t side = 0; srk_simulation_side(view->simulation, 0, side); side++)
        if (shows_side(view, side))
            add_row(grid, view, (int)side, kind);
}

static void print_sides(printer *out, const odds_view *view) {
    text_table grid = {.columns = view->labels.count + 1};
    add_cell(&grid, STYLE_PLAIN, "%s", "");
    for (size_t i = 0; i < view->labels.count; i++)
        add_cell(&grid, STYLE_STRONG, "%s", view->labels.items[i]);
    add_side_rows(&grid, view, &WINS);
    const srk_measure_info *info;
    for (int i = 0; (info = srk_simulation_measure(view->simulation, (size_t)i)); i++)
        if (info->of_side)
            add_side_rows(&grid, view, &(row_kind){info->label, info->is_share, i, 0});
    for (size_t row = 0; row < COUNT(FIGHT_ROWS); row++)
        add_row(&grid, view, WHOLE_FIGHT, &FIGHT_ROWS[row]);
    for (size_t row = 0; row < COUNT(SIDE_ROWS); row++)
        add_side_rows(&grid, view, &SIDE_ROWS[row]);
    print_table(out, &grid);
}

/* The side whose point of view it is, unless that is only noise and another's change is not. */
static const srk_side_odds *find_changed_side(const odds_view *view, size_t scenario) {
    const srk_simulation *odds = view->simulation;
    const srk_side_odds *side =
        srk_simulation_side(odds, scenario, srk_simulation_odds(odds, 0)->side);
    for (size_t i = 0; side && side->wins.noise; i++)
        side = view->one_side ? NULL : srk_simulation_side(odds, scenario, i);
    return side;
}

static void print_verdict(printer *out, const odds_view *view, size_t scenario) {
    const srk_side_odds *side = find_changed_side(view, scenario);
    hang_at(out, 0, 2);
    put(out, STYLE_PLAIN, "Under ");
    put(out, STYLE_STRONG, "%s", view->labels.items[scenario]);
    if (side) {
        const srk_estimate *change = &side->wins.difference;
        put(out, STYLE_PLAIN, ", wins for %s go %s by %.1f points (±%.1f) from %s.", side->name,
            change->mean > 0 ? "up" : "down", (change->mean > 0 ? 100 : -100) * change->mean,
            margin_of(change) * 100, view->labels.items[0]);
    } else {
        put(out, STYLE_PLAIN, ", any difference in wins from %s is only noise.",
            view->labels.items[0]);
    }
    for (size_t i = 0; (side = srk_simulation_side(view->simulation, scenario, i)); i++)
        if (side->effect && shows_side(view, i))
            put(out, STYLE_PLAIN, " %s", side->effect);
    end_line(out);
}

/* What is not modelled may be a secret of the other side's, so one side is told only how much. */
static bool print_not_modelled(printer *out, const odds_view *view, size_t scenario) {
    const srk_not_modelled *omitted;
    size_t count = 0;
    while (srk_simulation_not_modelled(view->simulation, scenario, count))
        count++;
    for (size_t i = view->one_side && count ? count - 1 : 0;
         (omitted = srk_simulation_not_modelled(view->simulation, scenario, i)); i++) {
        hang_at(out, 0, 2);
        put(out, STYLE_WARNING, "Not modelled:");
        if (view->one_side)
            put(out, STYLE_PLAIN, " %zu of the things that came up", count);
        else
            put(out, STYLE_PLAIN, " %s", omitted->text);
        if (view->labels.count > 1)
            put(out, STYLE_PLAIN, " under %s", view->labels.items[scenario]);
        end_line(out);
    }
    return count > 0;
}

void print_odds(printer *out, const odds_view *view) {
    const srk_odds *first = srk_simulation_odds(view->simulation, 0);
    bool warned = false;
    for (size_t scenario = 0; scenario < view->labels.count && !view->one_side; scenario++) {
        const char *warning = srk_simulation_odds(view->simulation, scenario)->warning;
        if (warning && !(scenario > 0 && first->warning && strcmp(warning, first->warning) == 0)) {
            print_line(out, 0, STYLE_WARNING, warning);
            warned = true;
        }
    }
    for (size_t scenario = 0; scenario < view->labels.count; scenario++)
        warned |= print_not_modelled(out, view, scenario);
    if (warned)
        end_line(out);

    hang_at(out, 0, 2);
    if (view->labels.count > 1)
        put(out, STYLE_STRONG, "%s: ", view->labels.items[0]);
    put(out, STYLE_PLAIN, "%s", srk_simulation_side(view->simulation, 0, first->side)->summary);
    end_line(out);
    for (size_t scenario = 1; scenario < view->labels.count; scenario++)
        print_verdict(out, view, scenario);
    end_line(out);

    put(out, STYLE_STRONG, "Odds from %" PRId64 " fight%s", first->fights,
        first->fights == 1 ? "" : "s");
    put(out, STYLE_PLAIN, " (seed %" PRIu64 "; ± is the 95%% interval)", first->seed);
    end_line(out);
    end_line(out);
    print_sides(out, view);
    print_fates(out, view);
}
