/* A simulation's odds, with a column for each ruleset. */
#include "view/view.h"

#include <inttypes.h>
#include <stddef.h>

/* One kind of row: where its measure is in an srk_odds or an srk_side_odds. */
typedef struct row_kind {
    const char *label;
    size_t offset;
    bool is_share;
} row_kind;

static const row_kind WINS = {"wins", offsetof(srk_side_odds, wins), true};
static const row_kind FIGHT_ROWS[] = {
    {"draws", offsetof(srk_odds, draws), true},
    {"rounds", offsetof(srk_odds, rounds), false},
};
static const row_kind SIDE_ROWS[] = {
    {"strikes first", offsetof(srk_side_odds, first_blows), true},
    {"actions lost", offsetof(srk_side_odds, lost), false},
    {"actions spoiled", offsetof(srk_side_odds, spoiled), false},
};

enum { WHOLE_FIGHT = -1 };

static const srk_measure *find_measure(const srk_simulation *simulation, size_t scenario, int side,
                                       const row_kind *kind) {
    const void *owner = srk_simulation_odds(simulation, scenario);
    if (side != WHOLE_FIGHT)
        owner = srk_simulation_side(simulation, scenario, (size_t)side);
    return (const srk_measure *)((const char *)owner + kind->offset);
}

/* An interval may be lopsided, and then this is its longer side. */
static double margin(const srk_estimate *estimate) {
    double below = estimate->mean - estimate->low, above = estimate->high - estimate->mean;
    return below > above ? below : above;
}

static void add_difference(text_table *grid, const srk_measure *measure, bool is_share) {
    const srk_estimate *change = &measure->difference;
    double scale = is_share ? 100 : 1;
    int places = is_share ? 1 : 2;
    add_cell(grid, measure->noise ? STYLE_FAINT : STYLE_WARNING, "%+.*f ±%.*f%s", places,
             change->mean * scale, places, margin(change) * scale, measure->noise ? ", noise" : "");
}

static void add_row(text_table *grid, const srk_simulation *simulation, int side,
                    const row_kind *kind) {
    size_t count = grid->columns - 1;
    bool differs = false;
    if (side == WHOLE_FIGHT)
        add_cell(grid, STYLE_PLAIN, "%s", kind->label);
    else
        add_cell(grid, kind == &WINS ? STYLE_STRONG : STYLE_PLAIN, "%s: %s",
                 srk_simulation_side(simulation, 0, (size_t)side)->name, kind->label);
    for (size_t scenario = 0; scenario < count; scenario++) {
        const srk_measure *measure = find_measure(simulation, scenario, side, kind);
        const srk_estimate *own = &measure->estimate;
        differs |= measure->total != find_measure(simulation, 0, side, kind)->total;
        if (kind->is_share)
            add_cell(grid, STYLE_PLAIN, "%5.1f%% ±%.1f", own->mean * 100, margin(own) * 100);
        else
            add_cell(grid, STYLE_PLAIN, "%5.2f  ±%.2f", own->mean, margin(own));
    }
    if (!differs)
        return;
    add_cell(grid, STYLE_FAINT, "  difference");
    add_cell(grid, STYLE_PLAIN, "%s", "");
    for (size_t scenario = 1; scenario < count; scenario++)
        add_difference(grid, find_measure(simulation, scenario, side, kind), kind->is_share);
}

/* Tells of the side that gains most by a ruleset, or else that any change is only noise. */
static void print_verdict(printer *out, const srk_simulation *simulation, size_t scenario,
                          const char *label, const char *first_label) {
    const srk_side_odds *most = NULL, *side;
    for (size_t i = 0; (side = srk_simulation_side(simulation, scenario, i)); i++)
        if (!side->wins.noise && (!most || side->wins.difference.mean > most->wins.difference.mean))
            most = side;
    hang_at(out, 0, 2);
    put(out, STYLE_PLAIN, "Under ");
    put(out, STYLE_STRONG, "%s", label);
    if (most) {
        const srk_estimate *change = &most->wins.difference;
        put(out, STYLE_PLAIN, ", wins for %s go %s by %.1f points (±%.1f) from %s.", most->name,
            change->mean > 0 ? "up" : "down", (change->mean > 0 ? 100 : -100) * change->mean,
            margin(change) * 100, first_label);
    } else {
        put(out, STYLE_PLAIN, ", any difference in wins from %s is only noise.", first_label);
    }
    end_line(out);
}

static const char *label_of(const srk_simulation *simulation, const char *const *labels,
                            size_t scenario) {
    return labels ? labels[scenario] : srk_simulation_odds(simulation, scenario)->rules;
}

static void print_not_modelled(printer *out, const srk_simulation *simulation,
                               const char *const *labels) {
    const srk_not_modelled *omitted;
    bool any = false;
    for (size_t scenario = 0; srk_simulation_odds(simulation, scenario); scenario++) {
        for (size_t i = 0; (omitted = srk_simulation_not_modelled(simulation, scenario, i)); i++) {
            hang_at(out, 0, 2);
            put(out, STYLE_WARNING, "Not modelled:");
            put(out, STYLE_PLAIN, " %s", omitted->text);
            if (srk_simulation_odds(simulation, 1))
                put(out, STYLE_PLAIN, " under %s", label_of(simulation, labels, scenario));
            end_line(out);
            any = true;
        }
    }
    if (any)
        end_line(out);
}

void print_odds(printer *out, const srk_simulation *simulation, const char *const *labels) {
    const srk_odds *first = srk_simulation_odds(simulation, 0);
    print_not_modelled(out, simulation, labels);
    put(out, STYLE_STRONG, "Odds from %" PRId64 " fight%s", first->fights,
        first->fights == 1 ? "" : "s");
    put(out, STYLE_PLAIN, " (seed %" PRIu64 "; ± is the 95%% interval)", first->seed);
    end_line(out);

    text_table grid = {.columns = 1};
    add_cell(&grid, STYLE_PLAIN, "%s", "");
    for (size_t scenario = 0; srk_simulation_odds(simulation, scenario);
         scenario++, grid.columns++) {
        const char *label = label_of(simulation, labels, scenario);
        add_cell(&grid, STYLE_STRONG, "%s", label);
        if (scenario > 0)
            print_verdict(out, simulation, scenario, label, label_of(simulation, labels, 0));
    }
    int sides = (int)first->side_count;
    for (int side = 0; side < sides; side++)
        add_row(&grid, simulation, side, &WINS);
    for (size_t row = 0; row < COUNT(FIGHT_ROWS); row++)
        add_row(&grid, simulation, WHOLE_FIGHT, &FIGHT_ROWS[row]);
    for (size_t row = 0; row < COUNT(SIDE_ROWS); row++)
        for (int side = 0; side < sides; side++)
            add_row(&grid, simulation, side, &SIDE_ROWS[row]);
    end_line(out);
    print_table(out, &grid);
}
