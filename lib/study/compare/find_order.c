/* Findings about who comes before whom, which hold whatever the strike ranks are called.
 *
 * Not every pair of actions is looked at. A strike is set against what its target does, since that
 * is where order matters; only if all of those keep their order is the rest of the round looked at.
 */
#include <stdlib.h>
#include <string.h>

#include "study/compare/comparison.h"

typedef struct ordering {
    srk_comparison *comparison;
    srk_string_pool *pool;
    size_t column;
    const srk_matched_row *
        *latest;  /* Each fighter's last row, of the round in hand or an earlier one. */
    srk_map told; /* The pairs of fighters who have a finding, round by round. */
    struct strike {
        const srk_matched_row *match;
        int was, is; /* Its moments. */
    } * strikes;
    size_t strike_count;
} ordering;

static const srk_event *landing(const srk_matched_row *match, size_t column) {
    return match->row.courses[column].event;
}

/* A blow, or a spell on someone else. */
static bool strikes_in(const srk_matched_row *match, size_t column) {
    const srk_event *event = landing(match, column);
    return event && event->kind == SRK_EVENT_ACT &&
           (event->defences ||
            (event->spell && event->target && !srk__same_text(event->target, event->actor)));
}

static bool is_strike(const srk_matched_row *match, size_t column) {
    return srk__lands_in_both(match, column) && strikes_in(match, 0);
}

static int relation(const srk_matched_row *a, const srk_matched_row *b, size_t column) {
    return srk__sign(landing(a, column)->moment, landing(b, column)->moment);
}

static bool changes_places(const srk_matched_row *a, const srk_matched_row *b, size_t column) {
    return a->fighter != b->fighter && relation(a, b, 0) != relation(a, b, column);
}

/* Whether it is its fighter's first of the round, in both columns. */
static bool is_first_strike(const ordering *self, const srk_matched_row *match) {
    for (const srk_matched_row *own = self->latest[match->fighter]; own; own = own->previous)
        if ((strikes_in(own, 0) && relation(own, match, 0) < 0) ||
            (strikes_in(own, self->column) && relation(own, match, self->column) < 0))
            return false;
    return is_strike(match, self->column);
}

static const char *format_times(ordering *self, const srk_matched_row *a, const srk_matched_row *b,
                                size_t column) {
    const char *first = a->row.courses[column].summary, *second = b->row.courses[column].summary;
    const char *label = srk__label_of(self->comparison, column);
    if (!srk__same_text(first, second))
        return srk__pool_format(self->pool, "%s against %s under %s", first, second, label);
    return srk__pool_format(self->pool, "%s on %s under %s",
                            relation(a, b, column) == 0 ? "simultaneous" : "both", first, label);
}

/* Strikers are the subject, so that a group of them with one target shares a sentence. */
static void find_change(ordering *self, const srk_matched_row *strike,
                        const srk_matched_row *other) {
    srk_string_pool *pool = self->pool;
    bool low = strike->fighter < other->fighter;
    const char *pair =
        srk__pool_format(pool, "%d %d %d", strike->row.round, (low ? strike : other)->fighter,
                         (low ? other : strike)->fighter);
    int *told = srk__pool_entry(pool, &self->told, pair, 0);
    if (!told || (*told)++ > 0)
        return;

    int now = relation(strike, other, self->column);
    const char *how = now == 0 ? "at the same moment as" : "before";
    const char *name = other->row.actor;
    srk_finding finding = {SRK_DIFFERENCE_ORDER, strike, SRK_ABOUT_ACTOR, "", .rest = "."};
    if (!is_first_strike(self, strike) || !is_first_strike(self, other)) {
        finding.subject = SRK_ABOUT_ACTION;
        name = srk__pool_format(pool, "%s's \"%s\"", name, other->row.text);
        if (now > 0)
            finding.lead = srk__pool_format(pool, "%s now lands before ", name);
        else
            finding.rest = srk__pool_format(pool, " now lands %s %s.", how, name);
    } else if (now > 0) {
        finding.lead = srk__pool_format(pool, "%s now strikes before ", name);
    } else {
        finding.rest = srk__pool_format(pool, " now strikes %s %s.", how, name);
        finding.rest_for_many = srk__pool_format(pool, " now strike %s %s.", how, name);
    }
    const srk_matched_row *a = now > 0 ? other : strike, *b = now > 0 ? strike : other;
    finding.cause.text = srk__pool_format(pool, "%s; %s", format_times(self, a, b, 0),
                                          format_times(self, a, b, self->column));
    srk__add_finding(self->comparison, finding);
}

/* The earliest of the target's actions that the strike changes places with, or NULL. */
static const srk_matched_row *overtaken_by(const ordering *self, const srk_matched_row *strike) {
    const char *target = srk__or_empty(landing(strike, 0)->target);
    const srk_map_entry *entry = srk__map_find(&self->comparison->fighters, target, strlen(target));
    const srk_matched_row *found = NULL;
    for (const srk_matched_row *own = entry ? self->latest[entry->value] : NULL;
         own && own->row.round == strike->row.round; own = own->previous) {
        if (srk__lands_in_both(own, self->column) && changes_places(strike, own, self->column))
            found = own;
    }
    return found;
}

/* Groups go first, so that a hero's blow at the first of twenty does not part that one from the
 * other nineteen. */
static void find_among_foes(ordering *self) {
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < self->strike_count; i++) {
            const srk_matched_row *strike = self->strikes[i].match;
            bool in_group = !srk__same_text(strike->row.who, strike->row.actor);
            const srk_matched_row *other =
                in_group == (pass == 0) ? overtaken_by(self, strike) : NULL;
            if (other)
                find_change(self, strike, other);
        }
    }
}

static int compare_strikes(const void *first, const void *second) {
    const struct strike *a = first, *b = second;
    if (a->was != b->was)
        return srk__sign(a->was, b->was);
    return a->is != b->is ? srk__sign(a->is, b->is)
                          : srk__sign(a->match->fighter, b->match->fighter);
}

/* Whoever now opens the round, if he did not before. The strikes are in column 0's order. */
static void find_opener(ordering *self) {
    int earliest = self->strikes[0].is;
    for (size_t i = 1; i < self->strike_count; i++)
        earliest = self->strikes[i].is < earliest ? self->strikes[i].is : earliest;
    for (size_t i = 1; i < self->strike_count; i++) {
        const srk_matched_row *strike = self->strikes[i].match, *opener = self->strikes[0].match;
        if (self->strikes[i].is == earliest && changes_places(strike, opener, self->column))
            find_change(self, strike, opener);
    }
}

static void find_in_round(ordering *self) {
    size_t before = self->comparison->findings.count;
    if (self->strike_count == 0)
        return;
    find_among_foes(self);
    qsort(self->strikes, self->strike_count, sizeof *self->strikes, compare_strikes);
    find_opener(self);
    /* If any two have changed places, then so have two neighbours. */
    for (size_t i = 1; i < self->strike_count && self->comparison->findings.count == before; i++)
        if (changes_places(self->strikes[i].match, self->strikes[i - 1].match, self->column))
            find_change(self, self->strikes[i].match, self->strikes[i - 1].match);
}

void srk__find_order(srk_comparison *self, size_t column) {
    srk_string_pool *pool = &self->pool;
    ordering work = {self, pool, column, .told.arena = &pool->arena};
    work.latest = srk__pool_allocate(pool, self->fighters.count, sizeof *work.latest);
    work.strikes = srk__pool_allocate(pool, self->matches.count, sizeof *work.strikes);
    for (size_t i = 0; i < self->matches.count && !pool->failed; i++) {
        const srk_matched_row *match = self->matches.items[i];
        if (match->fighter >= 0)
            work.latest[match->fighter] = match;
        if (is_strike(match, column))
            work.strikes[work.strike_count++] =
                (struct strike){match, landing(match, 0)->moment, landing(match, column)->moment};
        if (i + 1 == self->matches.count ||
            self->matches.items[i + 1]->row.round != match->row.round) {
            find_in_round(&work);
            work.strike_count = 0;
        }
    }
}
