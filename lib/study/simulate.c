/* A simulation: checking that there is a fight to be had, and turning a batch's sums into odds. */
#include "base/base.h"
#include "fight/fight.h"
#include "scenario/scenario.h"
#include "study/study.h"

struct srk_simulation {
    srk_allocator allocator;
    srk_arena arena;
    size_t scenario_count, side_count;
    srk_odds *odds;
    srk_side_odds *sides; /* Scenario by scenario. */
    srk_not_modelled_counts not_modelled;
};

static srk_status name_sides(srk_simulation *simulation, const srk_fight *fight, srk_error *error) {
    srk_side_result result;
    while (srk__fight_side_result(fight, simulation->side_count, &result))
        simulation->side_count++;
    simulation->sides =
        srk__arena_allocate(&simulation->arena, simulation->scenario_count *
                                                    simulation->side_count * sizeof(srk_side_odds));
    if (!simulation->sides)
        return srk__fail_memory(error);
    for (size_t side = 0; srk__fight_side_result(fight, side, &result); side++) {
        simulation->sides[side].name = srk__arena_string(&simulation->arena, result.name);
        if (!simulation->sides[side].name)
            return srk__fail_memory(error);
    }
    return SRK_OK;
}

/* Sides are counted by their numbers, so those must mean the same under every ruleset. */
static srk_status match_sides(const srk_simulation *simulation, const srk_fight *fight,
                              size_t scenario, srk_error *error) {
    srk_side_result result;
    size_t side = 0;
    while (side < simulation->side_count && srk__fight_side_result(fight, side, &result) &&
           srk__name_equal(result.name, simulation->sides[side].name))
        side++;
    if (side == simulation->side_count && !srk__fight_side_result(fight, side, &result))
        return SRK_OK;
    return srk__fail(error, SRK_ERROR_USAGE,
                     "scenario %zu (under %s) is not the same fight as scenario 0: it has other "
                     "sides",
                     scenario, srk_rules_about(srk__fight_rules(fight))->name);
}

/* Everyone who is ever to join does so in every fight, so the first fight shows all the sides. */
static srk_status find_sides(srk_simulation *simulation, const srk_scenario *const *scenarios,
                             size_t scenario, uint64_t seed, srk_fight **opened, srk_error *error) {
    int rounds;
    srk_status status = srk__batch_open(scenarios[scenario], seed, opened, error);
    srk_fight *fight = *opened;
    if (status == SRK_OK)
        status = srk__batch_trial(fight, 0, &rounds, error);
    if (status == SRK_OK)
        status = scenario == 0 ? name_sides(simulation, fight, error)
                               : match_sides(simulation, fight, scenario, error);
    if (status == SRK_OK && simulation->side_count < 2)
        return srk__fail_at(error, SRK_ERROR_INPUT,
                            (srk_place){.file = scenarios[0]->commands[0].place.file},
                            "odds need two sides, and every fighter here is on the side '%s'",
                            simulation->sides[0].name);
    return status;
}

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

static srk_measure measure(const srk_batch *batch, size_t scenario, size_t position,
                           bool is_share) {
    const srk_sums *first = &batch->sums[position];
    return srk__measure_of(first + scenario * srk__counts_for(batch->side_count),
                           scenario > 0 ? first : NULL, batch->fights, is_share);
}

static srk_status work_out_odds(srk_simulation *simulation, const srk_batch *batch, size_t scenario,
                                srk_error *error) {
    const srk_rules_info *rules = srk_rules_about(batch->scenarios[scenario]->rules);
    simulation->odds[scenario] = (srk_odds){
        .rules = srk__arena_string(&simulation->arena, rules->name),
        .seed = batch->settings->seed,
        .fights = batch->fights,
        .draws = measure(batch, scenario, SRK_COUNT_DRAWS, true),
        .rounds = measure(batch, scenario, SRK_COUNT_ROUNDS, false),
        .side_count = batch->side_count,
    };
    for (size_t side = 0; side < batch->side_count; side++) {
        size_t first = srk__counts_for(side);
        simulation->sides[scenario * batch->side_count + side] = (srk_side_odds){
            .name = simulation->sides[side].name,
            .wins = measure(batch, scenario, first + SRK_COUNT_WINS, true),
            .first_blows = measure(batch, scenario, first + SRK_COUNT_FIRST_BLOWS, true),
            .lost = measure(batch, scenario, first + SRK_COUNT_LOST, false),
            .spoiled = measure(batch, scenario, first + SRK_COUNT_SPOILED, false),
        };
    }
    return simulation->odds[scenario].rules ? SRK_OK : srk__fail_memory(error);
}

/* `fights` receives one for each scenario, for the caller to free. */
static srk_status play(srk_simulation *simulation, const srk_scenario *const *scenarios,
                       const srk_simulation_settings *settings, srk_fight **fights,
                       srk_error *error) {
    size_t count = simulation->scenario_count;
    for (size_t scenario = 0; scenario < count; scenario++) {
        SRK_TRY(match_fighters(scenarios, scenario, error));
        SRK_TRY(
            find_sides(simulation, scenarios, scenario, settings->seed, &fights[scenario], error));
    }
    srk_batch batch = {
        .allocator = &simulation->allocator,
        .scenarios = scenarios,
        .scenario_count = count,
        .side_count = simulation->side_count,
        .settings = settings,
        .first_fights = fights,
        .arena = &simulation->arena,
        .sums = srk__arena_allocate(
            &simulation->arena, count * srk__counts_for(simulation->side_count) * sizeof(srk_sums)),
    };
    simulation->odds = srk__arena_allocate(&simulation->arena, count * sizeof(srk_odds));
    if (!batch.sums || !simulation->odds)
        return srk__fail_memory(error);
    srk_status status = srk__batch_run(&batch, error);
    simulation->not_modelled = batch.not_modelled;
    SRK_TRY(status);
    if (!srk__finish_not_modelled(&batch))
        return srk__fail_memory(error);
    for (size_t scenario = 0; scenario < count; scenario++)
        SRK_TRY(work_out_odds(simulation, &batch, scenario, error));
    return SRK_OK;
}

static srk_status fill(srk_simulation *simulation, const srk_scenario *const *scenarios,
                       const srk_simulation_settings *settings, srk_error *error) {
    size_t count = simulation->scenario_count;
    srk_fight **fights = srk__arena_allocate(&simulation->arena, count * sizeof(srk_fight *));
    if (!fights)
        return srk__fail_memory(error);
    srk_status status = play(simulation, scenarios, settings, fights, error);
    for (size_t scenario = 0; scenario < count; scenario++)
        srk_fight_free(fights[scenario]);
    return status;
}

srk_status srk_simulate(const srk_scenario *const *scenarios, size_t count,
                        const srk_simulation_settings *settings, srk_simulation **simulation,
                        srk_error *error) {
    if (simulation)
        *simulation = NULL;
    bool given = scenarios && settings && simulation;
    for (size_t i = 0; given && i < count; i++)
        given = scenarios[i] != NULL;
    if (!given)
        return srk__fail_null(error, __func__);
    SRK_TRY(srk__check_reserved(&settings->reserved, "srk_simulation_settings", error));
    if (count == 0 || settings->fights < 1 || settings->fights > SRK_MAX_FIGHTS ||
        settings->threads < 0 || settings->threads > SRK_MAX_THREADS)
        return srk__fail(error, SRK_ERROR_USAGE,
                         "a simulation needs a scenario, 1 to %d fights, and %d threads at most",
                         SRK_MAX_FIGHTS, SRK_MAX_THREADS);
    const srk_allocator *allocator = &scenarios[0]->context->allocator;
    srk_simulation *made = srk__allocate(allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    *made = (srk_simulation){*allocator, {.allocator = &made->allocator}, .scenario_count = count};
    srk_status status = fill(made, scenarios, settings, error);
    if (status == SRK_OK)
        *simulation = made;
    else
        srk_simulation_free(made);
    return status;
}

void srk_simulation_free(srk_simulation *simulation) {
    if (!simulation)
        return;
    srk_allocator allocator = simulation->allocator;
    srk__release(&allocator, simulation->not_modelled.items);
    srk__arena_clear(&simulation->arena);
    srk__release(&allocator, simulation);
}

const srk_odds *srk_simulation_odds(const srk_simulation *simulation, size_t scenario) {
    return scenario < simulation->scenario_count ? &simulation->odds[scenario] : NULL;
}

const srk_side_odds *srk_simulation_side(const srk_simulation *simulation, size_t scenario,
                                         size_t side) {
    if (scenario >= simulation->scenario_count || side >= simulation->side_count)
        return NULL;
    return &simulation->sides[scenario * simulation->side_count + side];
}

const srk_not_modelled *srk_simulation_not_modelled(const srk_simulation *simulation,
                                                    size_t scenario, size_t index) {
    for (size_t i = 0; i < simulation->not_modelled.count; i++) {
        if (simulation->not_modelled.items[i].scenario == scenario && index-- == 0)
            return &simulation->not_modelled.items[i].counted;
    }
    return NULL;
}

const srk_allocator *srk__simulation_allocator(const srk_simulation *simulation) {
    return &simulation->allocator;
}
