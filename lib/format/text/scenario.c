/* What is done with a scenario once it has been read. */
#include "format/text/scenario.h"

#include "fight/fight.h"

void srk_scenario_free(srk_scenario *scenario) {
    if (!scenario)
        return;
    const srk_allocator *allocator = &scenario->context->allocator;
    srk_rules_free(scenario->rules);
    srk_arena_clear(&scenario->arena);
    srk_release(allocator, scenario->commands);
    srk_release(allocator, scenario->checks.items);
    srk_release(allocator, scenario);
}

const srk_rules *srk_scenario_rules(const srk_scenario *scenario) {
    return scenario->rules;
}

uint64_t srk_scenario_seed(const srk_scenario *scenario) {
    return scenario->seed;
}

srk_status srk_scenario_play(const srk_scenario *scenario, const srk_fight_settings *settings,
                             srk_fight **fight, srk_error *error) {
    if (!scenario || !fight)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_scenario_play needs a scenario and a result");
    srk_fight_settings own = {.seed = scenario->seed};
    srk_fight *played;
    SRK_TRY(srk_fight_new(scenario->rules, settings ? settings : &own, &played, error));
    srk_status status = srk_fight_play(played, scenario->commands, scenario->command_count, error);
    if (status == SRK_OK)
        *fight = played;
    else
        srk_fight_free(played);
    return status;
}

/* The events of `round`, as last told. What comes before the first round counts as part of it. */
static srk_event_range events_of_round(srk_event_range earlier, int round) {
    srk_event_range range = {earlier.fight, earlier.end, earlier.end};
    const srk_event *event;
    for (; (event = srk_fight_event(range.fight, range.end)) && event->round <= round; range.end++)
        if (event->kind == SRK_EVENT_REWIND || (round > 1 && event->round < round))
            range.first = range.end + 1;
    return range;
}

srk_status srk_scenario_judge(const srk_scenario *scenario, const srk_fight *fight,
                              void (*receive)(void *user, const srk_verdict *verdict), void *user) {
    if (!scenario || !fight || !receive)
        return SRK_ERROR_USAGE;
    srk_event_range events = {fight, 0, 0};
    for (size_t i = 0; i < scenario->checks.count; i++) {
        const srk_check *check = &scenario->checks.items[i];
        if (i == 0 || check->round != check[-1].round)
            events = events_of_round(events, check->round);
        srk_list found;
        bool holds = srk_judge_check(check, events, &found);
        receive(user, &(srk_verdict){check->line, check->round, holds, check->text, found.text});
    }
    return SRK_OK;
}
