/* Following each fighter's defences through a round, for a picture of when they are open. */
#include "core/timeline.h"
#include "fight/engine.h"

enum {
    MOST_DEFENCES = 64, /* A fighter's `closed` has a bit for each. */
    LONGEST_LULL = 100, /* Strike ranks with no landing that are still asked about one by one. */
};

static void report(srk_fight *fight, int fighter, size_t defence, const char *closed) {
    srk_event *event = srk__emit(fight, SRK_EVENT_WINDOW, fighter);
    srk_defence *state = srk__log_allocate(fight, sizeof *state);
    *state = (srk_defence){.name = fight->rules->defences.items[defence], .closed = closed};
    event->defences = state;
    event->defence_count = 1;
    event->line = 0;
}

static const char *why_closed(srk_fight *fight, int fighter, size_t defence) {
    lua_State *lua = fight->lua;
    if (srk__fighter_at(fight, fighter)->out)
        return "out of the fight";
    int top = lua_gettop(lua);
    srk__push_fighter(fight, fighter);
    lua_pushnil(lua);
    const char *reason = NULL;
    if (!srk__choose_defender(fight, (int)defence, top + 1))
        reason = "does not arise";
    else if (srk__defence_is_closed(fight, (int)defence, top + 1))
        reason = srk__intern(fight, lua_tostring(lua, -1));
    lua_settop(lua, top);
    return reason;
}

static void look_at_fighter(srk_fight *fight, int fighter) {
    srk_fighter before = *srk__fighter_at(fight, fighter);
    if (before.out && !before.windows_told)
        return;
    uint64_t closed = 0;
    for (size_t i = 0; i < fight->rules->defences.count && i < MOST_DEFENCES; i++) {
        const char *reason = why_closed(fight, fighter, i);
        closed |= (uint64_t)(reason != NULL) << i;
        if (!before.windows_told || ((closed ^ before.closed) >> i & 1))
            report(fight, fighter, i, reason);
    }
    srk__fighter_at(fight, fighter)->closed = closed;
    srk__fighter_at(fight, fighter)->windows_told = true;
}

/* The clock is put back afterwards, so that watching cannot change the fight. */
static void look_at_everyone(srk_fight *fight, int stage, int sr) {
    srk_timeline_clock *clock = &fight->world.timeline->clock;
    srk_timeline_clock real = *clock;
    clock->stage = stage;
    clock->now = sr;
    clock->reached = sr > real.reached ? sr : real.reached;
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk__sandbox_refuel(fight->lua);
        look_at_fighter(fight, fighter);
    }
    *clock = real;
}

void srk__watch_windows(srk_fight *fight, int until) {
    const srk_timeline_clock *clock = &fight->world.timeline->clock;
    const srk_activity *next = srk__queue_head(fight->world.timeline);
    int stage = clock->stage;
    int last = until;
    if (next && next->end <= until) {
        stage = next->plan.stage > stage ? next->plan.stage : stage;
        /* What is made ready on a strike rank can be used on it, and so must land first. */
        last = next->end - (next->plan.phase == SRK_PHASE_READY);
    } else if (!next && until > clock->round_length) {
        last = clock->round_length > clock->now ? clock->round_length : clock->now;
        last = last > 0 ? last : 1;
    }

    srk_progress *progress = &fight->world.progress;
    if (progress->watched_stage != stage)
        progress->watched_sr = 0;
    progress->watched_stage = stage;
    while (progress->watched_sr < last) {
        look_at_everyone(fight, stage, ++progress->watched_sr);
        if (last - progress->watched_sr > LONGEST_LULL)
            progress->watched_sr = last - 1;
    }
}
