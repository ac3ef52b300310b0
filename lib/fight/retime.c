/* Cancelling acts, and moving those whose costs have changed. */
#include <inttypes.h>

#include "fight/engine.h"

void srk__mark_stale(srk_fight *fight, int fighter, const char *reason) {
    if (srk__fighter_at(fight, fighter)->stale)
        return;
    const char *kept = srk__label(fight, reason);
    SRK_PUSH_OR_RAISE(fight, &fight->world.stale, fighter);
    srk__fighter_at(fight, fighter)->stale = kept;
}

void srk__notice_moves(srk_fight *fight, int fighter) {
    const srk_world *world = &fight->world;
    for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
         activity = srk_timeline_after(world->timeline, activity->id)) {
        if (srk__act_at(fight, world->act_of_activity.items[activity->id])->end != activity->end) {
            srk__mark_stale(fight, fighter, "another action");
            return;
        }
    }
}

static void refund(srk_fight *fight, const srk_act *act) {
    srk_slots back;
    for (int slot = 0; slot < SRK_MAX_SLOTS; slot++)
        back.count[slot] = -act->used.count[slot];
    srk_timeline_spend(fight->world.timeline, act->actor, &back);
}

bool srk__abandon(srk_fight *fight, int act, const char *reason) {
    lua_State *lua = fight->lua;
    srk_act was = *srk__act_at(fight, act);
    if (was.state != SRK_ACT_STANDING &&
        (was.state != SRK_ACT_WAITING || !srk_timeline_cancel(fight->world.timeline, was.activity)))
        return false;
    srk__act_at(fight, act)->state = SRK_ACT_CANCELLED;
    if (fight->compiled.refund)
        refund(fight, &was);

    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    srk__push_act(fight, act);
    int index = lua_gettop(lua);
    lua_pushboolean(lua, true);
    lua_setfield(lua, index, "cancelled");
    if (!was.action->quiet) {
        srk__plan_remove(fight, was.actor, index);
        srk__mark_stale(fight, was.actor, reason);
        srk_event *event = srk__emit_act(fight, SRK_EVENT_CANCELLED, act, index);
        if (event) {
            event->reason = srk__log_text(fight, reason);
            event->from = was.state == SRK_ACT_WAITING ? was.end : SRK_NONE;
        }
    }
    srk__notice_moves(fight, was.actor);
    srk__call_hook(fight, was.action->cancelled, index);
    if (!was.action->quiet)
        srk__run_hooks(fight, SRK_ON_CANCELLED, index, 1);
    lua_pop(lua, 1);
    return true;
}

bool srk__cancel(srk_fight *fight, int act, const char *reason) {
    srk_act was = *srk__act_at(fight, act);
    if (!srk__abandon(fight, act, reason))
        return false;
    if (was.state == SRK_ACT_WAITING && !was.action->quiet && !was.action->involuntary)
        srk__side_of(fight, was.actor)->spoiled++;
    return true;
}

void srk__list_waiting(const srk_fight *fight, int fighter, srk_waiting_acts *list) {
    const srk_world *world = &fight->world;
    list->count = 0;
    for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
         activity = srk_timeline_after(world->timeline, activity->id))
        list->items[list->count++] = world->act_of_activity.items[activity->id];
}

void srk__cancel_waiting(srk_fight *fight, int fighter, const char *reason, bool everything) {
    srk_waiting_acts list;
    srk__list_waiting(fight, fighter, &list);
    for (int i = 0; i < list.count; i++) {
        const srk_action *action = srk__act_at(fight, list.items[i])->action;
        if (everything)
            srk__cancel(fight, list.items[i], reason);
        else if (!action->quiet && !action->involuntary)
            srk__abandon(fight, list.items[i], reason);
    }
}

static const srk_activity *activity_of(const srk_fight *fight, int act) {
    return srk_timeline_find(fight->world.timeline, srk__act_at(fight, act)->activity);
}

static void reprice(srk_fight *fight, int act) {
    srk_cost before = srk__is_watched(fight) ? fight->world.costs.items[act] : (srk_cost){0};
    srk_plan plan = {0};
    srk__push_act(fight, act);
    srk__price(fight, act, lua_gettop(fight->lua), &plan);
    lua_pop(fight->lua, 1);
    srk__sandbox_charge(fight->lua, SRK_MAX_PENDING);
    if (!srk_timeline_reprice(fight->world.timeline, srk__act_at(fight, act)->activity, &plan) &&
        srk__is_watched(fight))
        fight->world.costs.items[act] = before;
}

static bool fits(const srk_fight *fight, int act) {
    const srk_activity *activity = activity_of(fight, act);
    int length = fight->compiled.round_length;
    return activity->end <= srk__act_at(fight, act)->latest &&
           (length == 0 || activity->end <= length ||
            activity->plan.overflow != SRK_OVERFLOW_REFUSE);
}

/* Cancels the first act that no longer fits, which may change the cost of those behind it. */
static bool cancel_misfit(srk_fight *fight, const srk_waiting_acts *list, const char *reason) {
    lua_State *lua = fight->lua;
    for (int i = 0; i < list->count; i++) {
        int act = list->items[i];
        if (srk__act_at(fight, act)->ruled || fits(fight, act))
            continue;
        srk_activity activity = *activity_of(fight, act);
        lua_pushfstring(lua, "%s: ", reason);
        srk__push_no_fit_reason(fight, act, &activity);
        lua_concat(lua, 2);
        bool cancelled = srk__cancel(fight, act, lua_tostring(lua, -1));
        lua_pop(lua, 1);
        if (cancelled) {
            srk__remember_refusal(fight, act, SRK_NONE);
            return true;
        }
    }
    return false;
}

static void report_move(srk_fight *fight, int act, const char *reason) {
    srk_activity activity = *activity_of(fight, act);
    srk_act *moved = srk__act_at(fight, act);
    int from = moved->end;
    moved->start = activity.start;
    moved->end = activity.end;
    if (from == activity.end || moved->action->quiet)
        return;
    srk__push_act(fight, act);
    int index = lua_gettop(fight->lua);
    srk_event *event = srk__emit_act(fight, SRK_EVENT_MOVED, act, index);
    if (event) {
        event->from = from;
        event->reason = reason;
        srk__add_arithmetic(fight, event, act, &activity);
    }
    srk__run_hooks(fight, SRK_ON_MOVED, index, 1);
    lua_pop(fight->lua, 1);
}

static void retime_fighter(srk_fight *fight, int fighter) {
    const char *reason = srk__fighter_at(fight, fighter)->stale;
    srk_waiting_acts list;
    do {
        srk__list_waiting(fight, fighter, &list);
        for (int i = 0; i < list.count; i++) {
            if (!srk__act_at(fight, list.items[i])->action->quiet)
                reprice(fight, list.items[i]);
        }
    } while (cancel_misfit(fight, &list, reason));
    srk__fighter_at(fight, fighter)->stale = NULL;
    for (int i = 0; i < list.count; i++) {
        /* A script that hears of one move may cancel another act. */
        if (srk__act_at(fight, list.items[i])->state == SRK_ACT_WAITING)
            report_move(fight, list.items[i], reason);
    }
}

void srk__retime(srk_fight *fight) {
    srk_world *world = &fight->world;
    /* Each of those marked so far gets his own fuel. Any whom they mark in turn must share it, so
     * that two fighters cannot retime one another for ever. */
    size_t fuelled = world->stale.count;
    for (size_t i = 0; i < world->stale.count; i++) {
        if (i < fuelled)
            srk__sandbox_refuel(fight->lua);
        retime_fighter(fight, world->stale.items[i]);
    }
    world->stale.count = 0;
}
