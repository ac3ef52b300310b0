/* Ranking a fighter's openings by a race. Each heat is twice as long as the last, on dice of its
 * own, and drops those that do clearly worse than the leader did on the same dice. The winner has
 * been picked partly for its luck, so it is then measured again. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "study/odds/sweep.h"

enum { FIRST_HEAT = 100 };

typedef struct race {
    srk_openings *openings;
    srk_opening_list list;
    srk_simulation_series series;
    srk_opening_trial **order; /* The best first. Those that are still running come first too. */
    const srk_scenario **scenarios;
    size_t count, running;
    uint64_t heats;
} race;

static int compare_trials(const void *first, const void *second) {
    const srk_opening_trial *a = *(srk_opening_trial *const *)first;
    const srk_opening_trial *b = *(srk_opening_trial *const *)second;
    if (a->result.dropped != b->result.dropped)
        return a->result.dropped - b->result.dropped;
    if (a->result.fights != b->result.fights)
        return a->result.fights > b->result.fights ? -1 : 1;
    if (a->result.wins.total != b->result.wins.total)
        return a->result.wins.total > b->result.wins.total ? -1 : 1;
    return a < b ? -1 : 1;
}

static const srk_measure *wins_in(const srk_simulation *simulation, size_t scenario) {
    return &srk_simulation_side(simulation, scenario, srk_simulation_odds(simulation, 0)->side)
                ->wins;
}

/* Whether every fight went just as it did in scenario 0, but for what was refused. */
static bool is_the_same(const srk_simulation *heat, size_t scenario) {
    const srk_row_layout *layout = &heat->layout;
    const srk_sums *sums = heat->sums + scenario * srk__row_width(layout);
    bool same = sums[SRK_COUNT_ROUNDS].difference_squares.low == 0;
    for (size_t side = 0; side < layout->side_count; side++)
        same &= sums[srk__side_place(layout, side) + SRK_COUNT_WINS].difference_squares.low == 0;
    for (size_t i = srk__subject_place(layout, 0); i < srk__row_width(layout); i++)
        same &= sums[i].difference_squares.low == 0;
    return same;
}

/* An opening may call for a figure that the fight does not give, such as a skill at First Aid. This
 * leaves out each that fails alone. It fails itself if none does, or the fight as written does. */
static srk_status leave_out_faulty(race *self, int64_t fights, srk_error *error) {
    srk_string_pool *pool = &self->openings->pool;
    size_t kept = 0, count = self->count, running = self->running;
    for (size_t i = 0; i < count; i++) {
        srk_opening_trial *trial = self->order[i];
        srk_simulation *alone = NULL;
        srk_error fault;
        srk_status status = i < running
                                ? srk__simulate_next(&self->series, &self->scenarios[i], 1, fights,
                                                     self->heats, NULL, &alone, &fault)
                                : SRK_OK;
        srk_simulation_free(alone);
        if (status == SRK_OK) {
            self->order[kept++] = trial;
            continue;
        }
        if (error)
            *error = fault;
        if (status != SRK_ERROR_INPUT || !trial->result.text)
            return status;
        const char *where = strstr(fault.message, " (in fight ");
        srk__add_caveat(&self->series,
                        srk__pool_format(pool, "Not tried: %s, since %.*s", trial->result.text,
                                         where ? (int)(where - fault.message) : INT_MAX,
                                         fault.message));
        self->running--;
    }
    self->count = kept;
    return kept < count && self->running > 0 ? SRK_OK : SRK_ERROR_INPUT;
}

static srk_status play_heat(race *self, int64_t fights, srk_simulation **heat, srk_error *error) {
    for (;;) {
        for (size_t i = 0; i < self->running; i++)
            self->scenarios[i] = &self->order[i]->scenario;
        srk_status status =
            srk__simulate_next(&self->series, self->scenarios, self->running, fights, self->heats,
                               &(srk_simulation_options){.side = self->list.side}, heat, error);
        if (status != SRK_ERROR_INPUT)
            return status;
        SRK_TRY(leave_out_faulty(self, fights, error));
    }
}

static srk_status run_heat(race *self, int64_t fights, srk_error *error) {
    srk_simulation *heat;
    self->heats++;
    SRK_TRY(play_heat(self, fights, &heat, error));
    size_t kept = 0, running = 0;
    for (size_t i = 0; i < self->count; i++) {
        srk_opening *result = &self->order[i]->result;
        if (self->heats == 1 && i > 0 && heat->fights >= FIRST_HEAT && is_the_same(heat, i))
            continue;
        self->order[kept++] = self->order[i];
        if (i >= self->running)
            continue;
        result->fights += heat->fights;
        result->wins =
            srk__measure_of(&(srk_sums){.total = result->wins.total + wins_in(heat, i)->total},
                            NULL, (srk_sample){result->fights, true, 1});
        result->dropped = wins_in(heat, i)->difference.high < 0;
        running += !result->dropped;
    }
    srk_simulation_free(heat);
    self->count = kept;
    self->running = running;
    qsort((void *)self->order, kept, sizeof *self->order, compare_trials);
    return SRK_OK;
}

static const char *name_of(srk_string_pool *pool, const srk_opening_trial *trial) {
    return trial->result.text ? srk__pool_format(pool, "'%s'", trial->result.text)
                              : "the fight as written";
}

static const char *summarise(const race *self, const srk_opening_trial *rival) {
    srk_string_pool *pool = &self->openings->pool;
    const srk_simulation *fresh = self->openings->info.confirmation;
    const char *best = name_of(pool, self->order[0]), *fighter = self->list.fighter;
    if (!fresh && self->series.stopped)
        return srk__pool_format(
            pool, "The best opening so far for %s is %s, which is not confirmed.", fighter, best);
    if (!fresh)
        return srk__pool_format(pool, "No other opening for %s makes any difference.", fighter);
    const srk_measure *wins = wins_in(fresh, 1);
    const char *verdict =
        !wins->noise && wins->difference.mean > 0
            ? srk__pool_format(pool, "The best opening for %s is %s.", fighter, best)
            : srk__pool_format(
                  pool, "No opening for %s is clearly better than the fight as written.", fighter);
    return srk__pool_format(
        pool,
        "%s On fresh dice, %s brings victory for %s in %s%% of fights, and %s in %s%%: %s%s ±%s "
        "points.",
        verdict, best, self->list.side, srk__format_decimal(pool, 100 * wins->estimate.mean, 1),
        name_of(pool, rival), srk__format_decimal(pool, 100 * wins_in(fresh, 0)->estimate.mean, 1),
        wins->difference.mean > 0 ? "+" : "",
        srk__format_decimal(pool, 100 * wins->difference.mean, 1),
        srk__format_decimal(pool, 100 * srk__margin(&wins->difference), 1));
}

static srk_status confirm(race *self, srk_error *error) {
    const srk_opening_trial *rival = self->list.trials.items;
    if (self->count > 1 && !self->series.stopped) {
        rival = rival == self->order[0] ? self->order[1] : rival;
        const srk_scenario *pair[] = {&rival->scenario, &self->order[0]->scenario};
        srk_simulation_options options = self->series.settings->options;
        options.side = self->list.side;
        srk_simulation *fresh;
        SRK_TRY(srk__simulate_next(&self->series, pair, 2, self->series.settings->fights, 0,
                                   &options, &fresh, error));
        self->openings->info.confirmation = fresh;
    }
    self->openings->info.summary = summarise(self, rival);
    return SRK_OK;
}

static srk_status run(race *self, const srk_scenario *scenario, const char *fighter,
                      srk_error *error) {
    srk_openings *made = self->openings;
    srk_string_pool *pool = &made->pool;
    SRK_TRY(srk__list_openings(scenario, fighter, &self->list, error));
    self->count = self->running = self->list.trials.count;
    self->order = srk__pool_allocate(pool, self->count, sizeof *self->order);
    self->scenarios = srk__pool_allocate(pool, self->count, sizeof *self->scenarios);
    made->ranked = srk__pool_allocate(pool, self->count, sizeof *made->ranked);
    if (pool->failed)
        return srk__fail_memory(error);
    for (size_t i = 0; i < self->count; i++)
        self->order[i] = &self->list.trials.items[i];

    /* With `within`, the fights are only a ceiling for the confirmation. */
    const srk_sweep_settings *settings = self->series.settings;
    int64_t left = settings->fights;
    if (settings->options.within > 0 && left > 31LL * FIRST_HEAT)
        left = 31LL * FIRST_HEAT;
    for (int64_t heat = FIRST_HEAT;
         self->heats == 0 || (left > 0 && self->running > 1 && !self->series.stopped);
         left -= heat, heat *= 2)
        SRK_TRY(run_heat(self, heat < left ? heat : left, error));
    SRK_TRY(confirm(self, error));

    for (; made->count < self->count; made->count++)
        made->ranked[made->count] = self->order[made->count]->result;
    made->info.fighter = srk__pool_format(pool, "%s", self->list.fighter);
    made->info.side = srk__pool_format(pool, "%s", self->list.side);
    made->info.rules = srk__pool_format(pool, "%s", scenario->rules->info.name);
    return pool->failed ? srk__fail_memory(error) : SRK_OK;
}

srk_status srk_openings_new(const srk_scenario *scenario, const char *fighter,
                            const srk_sweep_settings *settings, srk_openings **openings,
                            srk_error *error) {
    if (openings)
        *openings = NULL;
    if (!scenario || !fighter || !settings || !openings)
        return srk__fail_null(error, __func__);
    SRK_TRY(srk__check_sweep_settings(settings, error));
    srk_openings *made = srk__allocate(&scenario->context->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->allocator = scenario->context->allocator;
    made->pool.arena.allocator = &made->allocator;
    race self = {
        made,
        {.arena = &made->pool.arena},
        .series = {settings, .pool = &made->pool, .caveats = &made->info.caveats, .warned_of = 1}};
    srk_status status = run(&self, scenario, fighter, error);
    srk_fight_free(self.list.fight);
    srk__release(&made->allocator, self.list.trials.items);
    if (status == SRK_OK)
        *openings = made;
    else
        srk_openings_free(made);
    return status;
}

void srk_openings_free(srk_openings *openings) {
    if (!openings)
        return;
    srk_allocator allocator = openings->allocator;
    srk_simulation_free((srk_simulation *)openings->info.confirmation);
    srk__arena_clear(&openings->pool.arena);
    srk__release(&allocator, openings);
}

const srk_openings_info *srk_openings_about(const srk_openings *openings) {
    return &openings->info;
}

const srk_opening *srk_openings_get(const srk_openings *openings, size_t index) {
    return index < openings->count ? &openings->ranked[index] : NULL;
}
