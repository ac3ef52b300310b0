/* A scenario's lifetime, and what is done with it. */
#include "scenario/scenario.h"

#include <inttypes.h>

#include "fight/fight.h"

srk_status srk__check_fight_size(const srk_context *context, size_t size, const char *name,
                                 srk_error *error) {
    int64_t limit = context->limits[SRK_LIMIT_FIGHT_SIZE];
    if (size <= (uint64_t)limit)
        return SRK_OK;
    return srk__fail_at(error, SRK_ERROR_LIMIT, (srk_place){.file = name},
                        "this fight is larger than the limit of %" PRId64 " bytes", limit);
}

srk_scenario *srk__scenario_new(const srk_context *context) {
    srk_scenario *made = srk__allocate(&context->allocator, sizeof *made);
    if (made) {
        made->context = context;
        made->arena.allocator = made->appendix.pool.arena.allocator = &context->allocator;
    }
    return made;
}

srk_status srk__scenario_read_for(const srk_context *context, srk_span text,
                                  const srk_scenario_settings *settings,
                                  const srk_session_reading *session,
                                  const srk_variation *variation, srk_scenario **scenario,
                                  srk_error *error) {
    srk_scenario *made = srk__scenario_new(context);
    if (!made)
        return srk__fail_memory(error);
    made->text_hash = srk__hash(text.text, text.size);
    srk_status status = srk__read_file(made, text, settings, session, variation, error);
    if (status == SRK_OK)
        *scenario = made;
    else
        srk_scenario_free(made);
    return status;
}

srk_status srk__scenario_read_varied(const srk_context *context, const char *text, size_t size,
                                     const srk_scenario_settings *settings,
                                     const srk_variation *variation, srk_scenario **scenario,
                                     srk_error *error) {
    if (!context || !scenario || (!text && size > 0))
        return srk__fail(error, SRK_ERROR_USAGE,
                         "srk_scenario_read needs a context, text and a result");
    srk_scenario_settings chosen = settings ? *settings : (srk_scenario_settings){0};
    SRK_TRY(srk__check_reserved(&chosen.reserved, "srk_scenario_settings", error));
    SRK_TRY(srk__check_words(chosen.options, "options", error));
    SRK_TRY(srk__check_words(chosen.rivals, "rivals", error));
    SRK_TRY(srk__check_fight_size(context, size, chosen.name, error));
    return srk__scenario_read_for(context, (srk_span){text, size}, &chosen, NULL, variation,
                                  scenario, error);
}

srk_status srk_scenario_read(const srk_context *context, const char *text, size_t size,
                             const srk_scenario_settings *settings, srk_scenario **scenario,
                             srk_error *error) {
    return srk__scenario_read_varied(context, text, size, settings, NULL, scenario, error);
}

void srk_scenario_free(srk_scenario *scenario) {
    if (!scenario)
        return;
    const srk_allocator *allocator = scenario->arena.allocator;
    srk_rules_free(scenario->rules);
    srk__script_store_free(&scenario->script_store);
    srk__appendix_free(&scenario->appendix);
    srk__arena_clear(&scenario->arena);
    srk__release(allocator, scenario->commands);
    srk__release(allocator, scenario->checks.items);
    srk__release(allocator, scenario);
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
        return srk__fail(error, SRK_ERROR_USAGE, "srk_scenario_play needs a scenario and a result");
    srk_fight_settings own = {.seed = scenario->seed};
    settings = settings ? settings : &own;
    srk_fight *played;
    SRK_TRY(srk_fight_new(scenario->rules, settings, &played, error));
    for (size_t i = 0; i < scenario->checks.count; i++) {
        if (scenario->checks.items[i].kind >= SRK_CHECK_POINTS)
            srk__fight_keep_sheets(played);
    }
    bool replays = scenario->is_save && !settings->roll;
    srk_status status =
        replays ? srk__replay_save(scenario, played, scenario->as_saved, error)
                : srk__fight_play(played, scenario->commands, scenario->command_count, error);
    if (status == SRK_OK && replays)
        status = srk_fight_finish_round(played, error);
    if (status == SRK_OK)
        status = srk__fight_keep_last_sheets(played, error);
    if (status == SRK_OK)
        *fight = played;
    else
        srk_fight_free(played);
    return status;
}

srk_status srk_scenario_sheets(const srk_scenario *scenario, srk_sheets **sheets,
                               srk_error *error) {
    if (sheets)
        *sheets = NULL;
    if (!scenario || !sheets)
        return srk__fail_null(error, __func__);
    srk_fight *fight;
    SRK_TRY(srk_fight_new(scenario->rules, &(srk_fight_settings){.seed = scenario->seed}, &fight,
                          error));
    /* A round that was supplied is the last two commands: its beginning and its end. */
    size_t count = scenario->command_count - (scenario->round_supplied ? 2 : 0);
    srk_status status = scenario->is_save
                            ? srk__replay_save(scenario, fight, false, error)
                            : srk__fight_apply(fight, scenario->commands, count, error);
    if (status == SRK_OK)
        status = srk_sheets_new(fight, sheets, error);
    srk_fight_free(fight);
    return status;
}

srk_status srk_scenario_judge(const srk_scenario *scenario, const srk_fight *fight,
                              void (*receive)(void *user, const srk_verdict *verdict), void *user) {
    if (!scenario || !fight || !receive)
        return SRK_ERROR_USAGE;
    for (size_t i = 0; i < scenario->checks.count; i++) {
        const srk_check *check = &scenario->checks.items[i];
        srk_list found;
        bool holds = srk__judge_check(check, fight, &found);
        receive(user, &(srk_verdict){check->line, check->round, holds, check->text, found.text});
    }
    return SRK_OK;
}
