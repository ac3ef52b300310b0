/* Playing the rest of a round in a copy of the world. */
#include "fight/engine.h"

struct srk_forecast {
    srk_log log;
};

static void swap_worlds(srk_fight *fight) {
    srk_world world = fight->world;
    fight->world = fight->spare;
    fight->spare = world;
    fight->forecasting = !fight->forecasting;
}

static void play_copy(lua_State *lua, void *user) {
    srk_fight *fight = srk_sandbox_owner(lua);
    srk_world_assign(lua, &fight->program, &fight->spare, &fight->world);
    swap_worlds(fight);
    fight->log = user;
    srk_finish_round(fight);
    srk_sandbox_check_upvalues(lua);
}

srk_status srk_forecast_new(srk_fight *fight, srk_forecast **forecast, srk_error *error) {
    *forecast = NULL;
    /* With no commands, this only mends what an earlier failure left. */
    SRK_TRY(srk_fight_apply(fight, NULL, 0, error));
    srk_forecast *made = srk_allocate(fight->allocator, sizeof *made);
    if (!made)
        return srk_fail_memory(error);
    made->log.arena.allocator = fight->allocator;

    srk_place place = fight->place;
    srk_status status = srk_fight_run(fight, play_copy, &made->log, error);
    if (fight->forecasting)
        swap_worlds(fight);
    fight->log = &fight->history;
    fight->place = place;
    if (status == SRK_OK)
        *forecast = made;
    else
        srk_forecast_free(made);
    return status;
}

void srk_forecast_free(srk_forecast *forecast) {
    if (!forecast)
        return;
    srk_log_clear(&forecast->log);
    srk_release(forecast->log.arena.allocator, forecast);
}

const srk_event *srk_forecast_event(const srk_forecast *forecast, size_t index) {
    return index < forecast->log.events.count ? forecast->log.events.items[index] : NULL;
}
