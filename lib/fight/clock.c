/* What time it is in a fight, and when things are due. */
#include "fight/engine.h"

void srk__find_due_time(const srk_fight *fight, const srk_activity *activity, int *round, int *sr) {
    int length = fight->compiled.round_length;
    bool carried =
        length > 0 && activity->end > length && activity->plan.overflow != SRK_OVERFLOW_ALLOW;
    int later = carried ? (activity->end - 1) / length : 0;
    *round = fight->world.progress.round + later;
    *sr = activity->end - later * length;
}

static void name_time(lua_State *lua, void *user) {
    srk_fight *fight = srk__sandbox_owner(lua);
    srk_clock *clock = user;
    clock->when = srk__intern(fight, srk__push_time(fight, clock->sr, clock->stage));
}

/* What `show` prints meanwhile is no event of the fight's. */
static srk_status ask_for_name(srk_fight *fight, srk_clock *clock, srk_error *error) {
    fight->log = &fight->discarded;
    srk_status status = srk__fight_run(fight, name_time, clock, error);
    srk__log_clear(&fight->discarded);
    fight->log = &fight->history;
    return status;
}

srk_status srk_fight_clock(srk_fight *fight, srk_clock *clock, srk_error *error) {
    if (!fight || !clock)
        return srk__fail_null(error, __func__);
    SRK_TRY(srk__fight_mend(fight, error));
    *clock = (srk_clock){
        .state = fight->world.progress.state,
        .round = fight->world.progress.round,
        .stage = srk_timeline_stage(fight->world.timeline),
        .sr = srk__now(fight),
        .round_length = srk__round_length(fight),
        .rolling = fight->world.progress.rolling,
        .decided = srk__is_decided(&fight->world),
    };
    bool named = fight->compiled.show && clock->state != SRK_ROUND_NONE && clock->sr > 0;
    return named ? ask_for_name(fight, clock, error) : SRK_OK;
}
