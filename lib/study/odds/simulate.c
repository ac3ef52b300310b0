/* A simulation's lifetime: checking that there is a fight to be had, and what a host may ask. */
#include "fight/fight.h"
#include "scenario/scenario.h"
#include "study/odds/odds.h"

/* The next line that brings in a fighter or a group, or NULL. Start `*index` from 0. */
static const srk_instruction *next_fighter(const srk_scenario *scenario, size_t *index) {
    while (*index < scenario->command_count)
        if (scenario->commands[(*index)++].kind == SRK_DO_FIGHTER)
            return &scenario->commands[*index - 1];
    return NULL;
}

static srk_status match_fighters(const srk_scenario *const *scenarios, size_t scenario,
                                 srk_error *error) {
    for (size_t in_first = 0, in_other = 0;;) {
        const srk_instruction *first = next_fighter(scenarios[0], &in_first);
        const srk_instruction *other = next_fighter(scenarios[scenario], &in_other);
        if (!first && !other)
            return SRK_OK;
        if (!first || !other || first->number != other->number ||
            !srk__name_equal(first->name, other->name))
            return srk__fail(error, SRK_ERROR_USAGE,
                             "scenario %zu is not the same fight as scenario 0: their fighters "
                             "differ, beginning with '%s'",
                             scenario, other ? other->name : first->name);
    }
}

/* Sides are counted by their numbers, so those must mean the same under every ruleset. */
static srk_status match_sides(const srk_row_layout *layout, const srk_fight *fight, size_t scenario,
                              srk_error *error) {
    srk_side_result result;
    size_t side = 0;
    while (side < layout->side_count && srk__fight_side_result(fight, side, &result) &&
           srk__name_equal(result.name, layout->sides[side]))
        side++;
    if (side == layout->side_count && !srk__fight_side_result(fight, side, &result))
        return SRK_OK;
    return srk__fail(error, SRK_ERROR_USAGE,
                     "scenario %zu (under %s) is not the same fight as scenario 0: it has other "
                     "sides",
                     scenario, srk_rules_about(srk__fight_rules(fight))->name);
}

/* Everyone who is ever to join does so in every fight, so the first fight shows them all. */
static srk_status lay_out(const srk_batch *batch, srk_error *error) {
    srk_simulation *self = batch->simulation;
    for (size_t i = 0; i < self->scenario_count; i++) {
        int rounds;
        SRK_TRY(match_fighters(batch->scenarios, i, error));
        SRK_TRY(srk__batch_open(batch->scenarios[i], batch->settings->seed, &batch->first_fights[i],
                                error));
        SRK_TRY(srk__batch_trial(batch->first_fights[i], 0, &rounds, error));
    }
    if (!srk__lay_out_row(&self->pool.arena, batch->first_fights, self->scenario_count,
                          &self->layout))
        return srk__fail_memory(error);
    if (self->layout.side_count < 2)
        return srk__fail_at(error, SRK_ERROR_INPUT,
                            (srk_place){.file = batch->scenarios[0]->commands[0].place.file},
                            "odds need two sides, and every fighter here is on the side '%s'",
                            self->layout.sides[0]);
    for (size_t i = 1; i < self->scenario_count; i++)
        SRK_TRY(match_sides(&self->layout, batch->first_fights[i], i, error));
    return SRK_OK;
}

static srk_status choose_side(const srk_batch *batch, size_t *side, srk_error *error) {
    srk_fight *fight = batch->first_fights[0];
    if (batch->options->side)
        return srk__fight_find_side(fight, batch->options->side, side, error);
    SRK_TRY(srk__fight_find_players(fight, error));
    srk_side_result result;
    for (size_t i = batch->simulation->layout.side_count; i > 0; i--) {
        if (srk__fight_side_result(fight, i - 1, &result) && result.has_players)
            *side = i - 1;
    }
    return SRK_OK;
}

/* One who is given no side is on one that has his name. Of three or more, that is seldom meant. */
static const char *warn_of_lone_fighters(srk_simulation *self) {
    const srk_row_layout *layout = &self->layout;
    srk_list alone = {0};
    for (size_t i = 0; layout->side_count > 2 && i < layout->subject_count; i++) {
        if (srk__same_text(layout->subjects[i].name, layout->sides[layout->subjects[i].side]))
            srk__list_add(&alone, "%s", layout->subjects[i].name);
    }
    if (alone.size == 0)
        return NULL;
    return srk__pool_format(&self->pool,
                            "There are %zu sides, each against all the others. To make friends of "
                            "any of these, give them a stat such as 'side party': %s.",
                            layout->side_count, alone.text);
}

/* A few come of wounds and falls. More come of orders that cannot be carried out. */
static const char *warn_of_refusals(srk_simulation *self, const srk_scenario_odds *result) {
    const srk_row_layout *layout = &self->layout;
    for (size_t side = 0; side < layout->side_count; side++) {
        double fighters = 0, refused = result->sides[side].lost.estimate.mean;
        for (size_t i = 0; i < layout->subject_count; i++)
            fighters += layout->subjects[i].side == side && !layout->subjects[i].members;
        if (refused >= 1 && refused >= fighters / 2)
            return srk__pool_format(&self->pool,
                                    "Under %s, %s has many actions refused. Run one fight with "
                                    "dice to see why.",
                                    result->odds.rules, layout->sides[side]);
    }
    return NULL;
}

static srk_status play(const srk_batch *batch, srk_error *error) {
    srk_simulation *self = batch->simulation;
    size_t count = self->scenario_count;
    srk_odds common = {.seed = batch->settings->seed};
    SRK_TRY(lay_out(batch, error));
    SRK_TRY(choose_side(batch, &common.side, error));
    common.warning = warn_of_lone_fighters(self);
    self->sums =
        srk__pool_allocate(&self->pool, count * srk__row_width(&self->layout), sizeof *self->sums);
    self->results = srk__pool_allocate(&self->pool, count, sizeof *self->results);
    if (self->pool.failed)
        return srk__fail_memory(error);

    SRK_TRY(srk__count_in_tallies(batch, error));
    SRK_TRY(srk__batch_run(batch, error));
    for (size_t i = 0; i < count && !self->pool.failed; i++) {
        common.rules =
            srk__pool_format(&self->pool, "%s", srk_rules_about(batch->scenarios[i]->rules)->name);
        self->results[i].odds = common;
        srk__work_out_odds(self, i, batch->options->each_fight);
        if (!common.warning && !self->pool.failed)
            self->results[i].odds.warning = warn_of_refusals(self, &self->results[i]);
    }
    return !self->pool.failed && srk__finish_not_modelled(self) ? SRK_OK : srk__fail_memory(error);
}

srk_status srk__check_simulation(const srk_simulation_settings *settings,
                                 const srk_simulation_options *options, srk_error *error) {
    SRK_TRY(srk__check_reserved(&settings->reserved, "srk_simulation_settings", error));
    if (settings->fights < 1 || settings->fights > SRK_MAX_FIGHTS || settings->threads < 0 ||
        settings->threads > SRK_MAX_THREADS)
        return srk__fail(error, SRK_ERROR_USAGE,
                         "a simulation needs 1 to %d fights, and %d threads at most",
                         SRK_MAX_FIGHTS, SRK_MAX_THREADS);
    if (!options)
        return SRK_OK;
    if (!(options->within >= 0 && options->within <= 100))
        return srk__fail(error, SRK_ERROR_USAGE, "`within` is from 0 to 100 percentage points");
    if (options->skip < 0 || options->skip > SRK_MAX_FIGHTS)
        return srk__fail(error, SRK_ERROR_USAGE, "`skip` is from 0 to %d", SRK_MAX_FIGHTS);
    if ((options->skip || options->tallies.count) && (options->within > 0 || options->each_fight))
        return srk__fail(error, SRK_ERROR_USAGE,
                         "`skip` and `tallies` go with neither `within` nor `each_fight`");
    SRK_TRY(srk__check_words(options->tallies, "tallies", error));
    return srk__check_reserved(&options->reserved, "srk_simulation_options", error);
}

srk_status srk_simulate_with(const srk_scenario *const *scenarios, size_t count,
                             const srk_simulation_settings *settings,
                             const srk_simulation_options *options, srk_simulation **simulation,
                             srk_error *error) {
    if (simulation)
        *simulation = NULL;
    bool given = scenarios && settings && simulation;
    for (size_t i = 0; given && i < count; i++)
        given = scenarios[i] != NULL;
    if (!given)
        return srk__fail_null(error, "srk_simulate");
    SRK_TRY(srk__check_simulation(settings, options, error));
    if (count == 0)
        return srk__fail(error, SRK_ERROR_USAGE, "a simulation needs a scenario");
    const srk_allocator *allocator = &scenarios[0]->context->allocator;
    srk_simulation *made = srk__allocate(allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    *made = (srk_simulation){*allocator, .pool.arena.allocator = &made->allocator,
                             .scenario_count = count};

    static const srk_simulation_options usual = {0};
    srk_batch batch = {made, scenarios, settings, options ? options : &usual,
                       srk__pool_allocate(&made->pool, count, sizeof(srk_fight *))};
    srk_status status = batch.first_fights ? play(&batch, error) : srk__fail_memory(error);
    for (size_t i = 0; batch.first_fights && i < count; i++)
        srk_fight_free(batch.first_fights[i]);
    if (status == SRK_OK)
        *simulation = made;
    else
        srk_simulation_free(made);
    return status;
}

srk_status srk_simulate(const srk_scenario *const *scenarios, size_t count,
                        const srk_simulation_settings *settings, srk_simulation **simulation,
                        srk_error *error) {
    return srk_simulate_with(scenarios, count, settings, NULL, simulation, error);
}

void srk_simulation_free(srk_simulation *simulation) {
    if (!simulation)
        return;
    srk_allocator allocator = simulation->allocator;
    srk__release(&allocator, simulation->not_modelled.items);
    srk__release(&allocator, simulation->rows.items);
    srk__arena_clear(&simulation->pool.arena);
    srk__release(&allocator, simulation);
}

const srk_odds *srk_simulation_odds(const srk_simulation *simulation, size_t scenario) {
    return scenario < simulation->scenario_count ? &simulation->results[scenario].odds : NULL;
}

const srk_side_odds *srk_simulation_side(const srk_simulation *simulation, size_t scenario,
                                         size_t side) {
    if (scenario >= simulation->scenario_count || side >= simulation->layout.side_count)
        return NULL;
    return &simulation->results[scenario].sides[side];
}

const srk_fighter_odds *srk_simulation_fighter(const srk_simulation *simulation, size_t scenario,
                                               size_t index) {
    if (scenario >= simulation->scenario_count || index >= simulation->layout.subject_count)
        return NULL;
    return &simulation->results[scenario].subjects[index];
}

const srk_measure_info *srk_simulation_measure(const srk_simulation *simulation, size_t index) {
    return index < simulation->layout.measure_count ? &simulation->layout.measures[index] : NULL;
}

const char *srk_simulation_column(const srk_simulation *simulation, size_t scenario,
                                  size_t column) {
    if (scenario >= simulation->scenario_count ||
        column >= simulation->results[scenario].column_count)
        return NULL;
    return simulation->results[scenario].columns[column].name;
}

int srk_simulation_value(const srk_simulation *simulation, size_t scenario, size_t column,
                         int64_t fight) {
    if (!srk_simulation_column(simulation, scenario, column) || fight < 0 ||
        fight >= simulation->fights)
        return 0;
    size_t row = (size_t)fight * simulation->scenario_count + scenario;
    return simulation->rows.items[row * srk__row_width(&simulation->layout) +
                                  simulation->results[scenario].columns[column].place];
}

const srk_not_modelled *srk_simulation_not_modelled(const srk_simulation *simulation,
                                                    size_t scenario, size_t index) {
    for (size_t i = 0; i < simulation->not_modelled.count; i++) {
        if (simulation->not_modelled.items[i].scenario == scenario && index-- == 0)
            return &simulation->not_modelled.items[i].counted;
    }
    return NULL;
}
