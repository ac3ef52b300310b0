/* An act landing, and the `fails` lines that may spoil it. */
#include <inttypes.h>

#include "fight/engine.h"

/* A round may hold this many instants' worth of one fighter's landings. */
enum { INSTANTS_IN_A_ROUND = 10 };

void srk__bind_failure(srk_fight *fight, const srk_instruction *command) {
    srk_fighter_range range = srk__find_fighters(fight, command->subject);
    srk_failure failure = {SRK_NOBODY,  command->subject,    command->name,
                           command->at, command->place.line, false};
    if (range.count == 0)
        SRK_PUSH_OR_RAISE(fight, &fight->world.failures, failure);
    SRK_FOR_EACH (fighter, fight, range) {
        failure.fighter = fighter;
        SRK_PUSH_OR_RAISE(fight, &fight->world.failures, failure);
    }
}

static bool can_fail(const srk_act *act, const char *action) {
    if (action)
        return srk__action_is(act->action, action);
    return !act->action->quiet && !act->action->involuntary;
}

bool srk__failure_is_late(srk_fight *fight, srk_instruction *command) {
    srk_fighter_range range = srk__find_fighters(fight, command->subject);
    const srk_act *latest = NULL;
    for (size_t i = 0; i < fight->world.acts.count; i++) {
        const srk_act *act = &fight->world.acts.items[i];
        if (act->state == SRK_ACT_LANDED && srk__range_has(fight, range, act->actor) &&
            can_fail(act, command->name) && (!command->at || act->end == command->at) &&
            (!latest || act->end > latest->end))
            latest = act;
    }
    if (latest)
        command->at = latest->end;
    return latest != NULL;
}

/* One that names no strike rank is kept for a later attempt, if another will do for this one. */
static bool is_bound_to_fail(srk_fight *fight, const srk_act *act) {
    bool fails = false;
    srk_failure *untimed = NULL;
    for (size_t i = 0; i < fight->world.failures.count; i++) {
        srk_failure *failure = &fight->world.failures.items[i];
        if (failure->fighter != act->actor || !can_fail(act, failure->action))
            continue;
        if (failure->sr == act->end)
            fails = failure->used = true;
        else if (!failure->sr && !failure->used && !untimed)
            untimed = failure;
    }
    if (untimed && !fails)
        fails = untimed->used = true;
    return fails;
}

/* Of those that name `sr`, or none for 0. Returns the next strike rank that any names, or 0. */
static int note_idle_failures(srk_fight *fight, int sr) {
    lua_State *lua = fight->lua;
    int next = 0;
    for (size_t i = 0; srk__is_watched(fight) && i < fight->world.failures.count; i++) {
        srk_failure failure = fight->world.failures.items[i];
        if (!failure.used && failure.sr > sr && (!next || failure.sr < next))
            next = failure.sr;
        if (failure.used || failure.sr != sr)
            continue;
        const char *when = lua_pushfstring(lua, sr ? "on %d" : "this round",
                                           srk__written_rank(fight->rules, failure.sr));
        srk_event *event = srk__emit(fight, SRK_EVENT_NOTE, failure.fighter);
        event->line = failure.line;
        event->text = srk__log_text(
            fight, lua_pushfstring(lua, "\"%s fails\" changes nothing: no such attempt lands %s",
                                   failure.subject, when));
        lua_pop(lua, 2);
    }
    return next;
}

/* By strike rank, since a file, a save and a live fight do not bind them in the same order. */
void srk__end_failures(srk_fight *fight) {
    if (fight->world.failures.count == 0)
        return;
    for (int sr = 1; sr;)
        sr = note_idle_failures(fight, sr);
    note_idle_failures(fight, 0);
    fight->world.failures.count = 0;
}

/* A script that answers each landing with another could keep a round going for ever. */
static void count_landing(srk_fight *fight, const srk_act *act, const srk_activity *activity) {
    srk_fighter *actor = srk__fighter_at(fight, act->actor);
    if (actor->last_sr != activity->end || actor->last_stage != activity->plan.stage)
        actor->instant_landings = 0;
    actor->last_sr = activity->end;
    actor->last_stage = activity->plan.stage;

    int64_t limit = fight->rules->context->limits[SRK_LIMIT_INSTANT];
    const srk_place *origin = act->origin.line ? &act->origin : &actor->asked_at;
    bool in_instant = ++actor->instant_landings > limit;
    if (in_instant || actor->landings++ / INSTANTS_IN_A_ROUND >= limit)
        srk__sandbox_fail(fight->lua, SRK_ERROR_LIMIT, origin->line ? origin : &fight->place,
                          "%s keeps on with '%s': over the limit of %" PRId64 " actions %s",
                          actor->name, act->action->verb->info.name,
                          in_instant ? limit : limit * INSTANTS_IN_A_ROUND,
                          in_instant ? "on one strike rank" : "in one round");
}

static void count_blow(srk_fight *fight, int actor) {
    srk_progress *progress = &fight->world.progress;
    int side = srk__fighter_at(fight, actor)->side;
    if (!progress->struck)
        progress->first_striker = side;
    else if (progress->first_moment && progress->first_striker != side)
        progress->first_striker = SRK_NOBODY;
    progress->first_moment |= !progress->struck;
    progress->struck = true;
}

static void set_flag(lua_State *lua, int index, const char *key) {
    lua_pushboolean(lua, true);
    lua_setfield(lua, index, key);
}

static srk_event *announce(srk_fight *fight, int act, int index, const srk_activity *activity) {
    const srk_action *action = srk__act_at(fight, act)->action;
    srk_event *event = action->quiet ? NULL : srk__emit_act(fight, SRK_EVENT_ACT, act, index);
    if (event) {
        event->simultaneous = activity->simultaneous;
        event->moment = fight->world.progress.moments + 1;
        srk__add_arithmetic(fight, event, act, activity);
        event->to = SRK_NONE;
        srk__add_chances(fight, event, action, index);
    }
    return event;
}

/* Lets the ruleset roll for an act. Only a result of false is a failure. */
static bool attempt_fails(srk_fight *fight, srk_ref attempt, int index) {
    lua_State *lua = fight->lua;
    if (!attempt)
        return false;
    srk__push_ref(lua, attempt);
    lua_pushvalue(lua, index);
    lua_call(lua, 1, 1);
    bool fails = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return fails;
}

void srk__land(srk_fight *fight, const srk_activity *activity) {
    lua_State *lua = fight->lua;
    int act = fight->world.act_of_activity.items[activity->id];
    srk_act *landing = srk__act_at(fight, act);
    const srk_action *action = landing->action;
    landing->state = SRK_ACT_LANDED;
    landing->start = activity->start;
    landing->end = activity->end;
    count_landing(fight, landing, activity);
    srk__begin_occasion(fight, landing->actor, action->dice_key);
    if (action->blow)
        count_blow(fight, landing->actor);
    bool failed = is_bound_to_fail(fight, landing);
    int outer_line = fight->place.line;
    fight->place.line = landing->line;

    srk__push_act(fight, act);
    int index = lua_gettop(lua);
    lua_pushinteger(lua, activity->end);
    lua_setfield(lua, index, "landed");
    if (activity->simultaneous)
        set_flag(lua, index, "simultaneous");
    if (failed)
        set_flag(lua, index, "failed");

    srk_event *event = announce(fight, act, index, activity);
    if (attempt_fails(fight, action->attempt, index) || failed) {
        set_flag(lua, index, "failed");
        if (event)
            event->failed = true;
        /* What follows may have been priced in the hope that this would succeed. */
        srk__mark_stale(fight, activity->plan.actor,
                        lua_pushfstring(lua, "%s failed", event ? event->text : ""));
        srk__call_hook(fight, action->fails, index);
    } else {
        srk__call_hook(fight, action->lands, index);
    }
    if (!action->quiet)
        srk__run_hooks(fight, SRK_ON_LANDED, index, 1);
    lua_settop(lua, index - 1);
    fight->place.line = outer_line;
}
