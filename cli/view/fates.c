/* What becomes of each fighter: a row for each, and under it one for each other ruleset. */
#include "view/view.h"

#include <stdlib.h>

typedef struct fate_table {
    const odds_view *view;
    LIST(size_t) measures; /* Those that have a column. */
    text_table grid;
} fate_table;

/* A group speaks for its members. NULL for one who has no row, or is past the last. */
static const srk_fighter_odds *shown_fighter(const odds_view *view, size_t scenario, size_t index) {
    const srk_fighter_odds *fighter = srk_simulation_fighter(view->simulation, scenario, index);
    return fighter && !fighter->group && shows_side(view, fighter->side) ? fighter : NULL;
}

/* The widest margin in a column, or -1 if it is 0 for everyone. */
static double widest_margin(const odds_view *view, size_t measure) {
    double widest = 0;
    bool any = false;
    for (size_t scenario = 0; scenario < view->labels.count; scenario++) {
        for (size_t i = 0; srk_simulation_fighter(view->simulation, 0, i); i++) {
            const srk_fighter_odds *fighter = shown_fighter(view, scenario, i);
            const srk_measure *own = fighter ? fighter->measures[measure] : NULL;
            any |= own && own->total != 0;
            if (own && margin_of(&own->estimate) > widest)
                widest = margin_of(&own->estimate);
        }
    }
    return any ? widest : -1;
}

static void add_fighter(fate_table *self, size_t scenario, size_t index) {
    const odds_view *view = self->view;
    const srk_fighter_odds *fighter = shown_fighter(view, scenario, index);
    if (scenario > 0)
        add_cell(&self->grid, STYLE_FAINT, "  %s", view->labels.items[scenario]);
    else if (fighter->members > 1)
        add_cell(&self->grid, STYLE_PLAIN, "%s, each of %d", fighter->name, fighter->members);
    else
        add_cell(&self->grid, STYLE_PLAIN, "%s", fighter->name);
    for (size_t i = 0; i < self->measures.count; i++) {
        const srk_measure *own = fighter->measures[self->measures.items[i]];
        bool share = srk_simulation_measure(view->simulation, self->measures.items[i])->is_share;
        if (own)
            add_cell(&self->grid, own->noise ? STYLE_PLAIN : STYLE_WARNING, "%5.1f%s%s",
                     own->estimate.mean * (share ? 100 : 1), share ? "%" : "",
                     own->noise ? "" : "*");
        else
            add_cell(&self->grid, STYLE_FAINT, "    -");
    }
}

static void add_margins(fate_table *self) {
    add_cell(&self->grid, STYLE_FAINT, "± at most");
    for (size_t i = 0; i < self->measures.count; i++) {
        size_t measure = self->measures.items[i];
        double widest = widest_margin(self->view, measure);
        if (srk_simulation_measure(self->view->simulation, measure)->is_share)
            widest *= 100;
        if (widest < 0 || widest > SRK_UNBOUNDED / 2)
            add_cell(&self->grid, STYLE_FAINT, "%5s", widest < 0 ? "" : "?");
        else
            add_cell(&self->grid, STYLE_FAINT, "%5.1f", widest);
    }
}

void print_fates(printer *out, const odds_view *view) {
    fate_table self = {.view = view};
    const srk_measure_info *info;
    add_cell(&self.grid, STYLE_STRONG, "Each fighter");
    for (size_t i = 0; (info = srk_simulation_measure(view->simulation, i)); i++) {
        if (!info->of_side && (info->headline || widest_margin(view, i) >= 0)) {
            APPEND(&self.measures, i);
            add_cell(&self.grid, STYLE_STRONG, "%5s", info->label);
        }
    }
    self.grid.columns = self.measures.count + 1;
    for (size_t i = 0; srk_simulation_fighter(view->simulation, 0, i); i++)
        for (size_t scenario = 0; shown_fighter(view, scenario, i); scenario++)
            add_fighter(&self, scenario, i);
    add_margins(&self);
    /* A table with only labels prints nothing. */
    if (self.measures.count > 0)
        end_line(out);
    print_table(out, &self.grid);
    if (self.measures.count > 0 && view->labels.count > 1) {
        put(out, STYLE_FAINT, "* differs from %s by more than noise", view->labels.items[0]);
        end_line(out);
    }
    free(self.measures.items);
}
