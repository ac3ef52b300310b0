/* Not asking the rules the same questions again and again, in a simulation.
 *
 * If every script is `steady`, and a fighter's standing orders were all `routine` actions and were
 * all accepted, they are his routine. Until something disturbs him, each round takes up the same
 * acts again, and the chances of his blows on a foe who is also undisturbed are worked out only
 * once. A fight that is watched never does this, and must come out the same. */
#include "fight/engine.h"

void srk__count_planned(srk_fight *fight, int act) {
    srk_fighter *actor = srk__fighter_at(fight, srk__act_at(fight, act)->actor);
    if (actor->planned < SRK_MAX_ROUTINE)
        actor->routine.acts[actor->planned] = act;
    actor->planned++;
    srk__disturb(actor);
}

static bool starts_afresh(const srk_fight *fight, const srk_fighter *actor) {
    return !fight->log && fight->compiled.steady && actor->planned == 0 && !actor->stale &&
           fight->world.progress.state == SRK_ROUND_DECLARING;
}

static void declare_and_learn(srk_fight *fight, int fighter) {
    srk_statement orders = srk__fighter_at(fight, fighter)->usually;
    srk_progress before = fight->world.progress;
    bool plain = starts_afresh(fight, srk__fighter_at(fight, fighter));
    srk__declare(fight, fighter, orders, true);

    srk_fighter *actor = srk__fighter_at(fight, fighter);
    plain = plain && !actor->stale && orders.count <= SRK_MAX_ROUTINE &&
            (size_t)actor->planned == orders.count &&
            fight->world.progress.proposals == before.proposals + actor->planned &&
            fight->world.progress.dice.state == before.dice.state;
    for (int i = 0; plain && i < actor->planned; i++)
        plain = srk__act_at(fight, actor->routine.acts[i])->action->routine;
    if (plain) {
        actor->routine.id = ++fight->routines;
        actor->routine.count = actor->planned;
    }
}

bool srk__can_repeat(const srk_fight *fight, int fighter) {
    const srk_fighter *actor = srk__fighter_at(fight, fighter);
    if (!actor->routine.id || !starts_afresh(fight, actor))
        return false;
    for (int i = 0; i < actor->routine.count; i++) {
        const srk_act *act = srk__act_at(fight, actor->routine.acts[i]);
        if (act->state != SRK_ACT_RESTING ||
            (act->foe != SRK_NOBODY && srk__fighter_at(fight, act->foe)->out))
            return false;
    }
    return true;
}

static _Noreturn void cannot_repeat(srk_fight *fight, const srk_act *act, srk_status status) {
    if (status == SRK_ERROR_MEMORY)
        srk__check_alloc(fight->lua, NULL);
    srk__sandbox_fail(
        fight->lua, SRK_ERROR_SCRIPT, &fight->place,
        "a script says `steady`, and yet the routine '%s' no longer fits in the round",
        act->action->verb->info.name);
}

static void take_up_again(srk_fight *fight, int number) {
    lua_State *lua = fight->lua;
    srk_act *act = srk__act_at(fight, number);
    srk_timeline_spend(fight->world.timeline, act->actor, &act->used);
    act->state = SRK_ACT_STANDING;
    srk__push_act(fight, number);
    if (act->action->timed) {
        srk_activity activity;
        srk_status status = srk_timeline_add(fight->world.timeline, &act->plan, &activity);
        if (status != SRK_OK)
            cannot_repeat(fight, act, status);
        srk__note_activity(fight, number, &activity);
        act->state = SRK_ACT_WAITING;
        lua_pushnil(lua);
        lua_setfield(lua, -2, "landed");
        lua_pushnil(lua);
        lua_setfield(lua, -2, "simultaneous");
    }
    srk__plan_add(fight, act->actor, lua_gettop(lua));
    lua_pop(lua, 1);
}

void srk__follow_orders(srk_fight *fight, int fighter) {
    srk_fighter *actor = srk__fighter_at(fight, fighter);
    if (!srk__can_repeat(fight, fighter)) {
        if (actor->usually.count > 0)
            declare_and_learn(fight, fighter);
        return;
    }
    for (int i = 0; i < actor->routine.count; i++)
        take_up_again(fight, actor->routine.acts[i]);
    actor->declared = true;
    actor->planned = actor->routine.count;
    fight->world.progress.proposals += actor->routine.count;
}

bool srk__is_routine(const srk_fight *fight, int act) {
    const srk_routine *routine = &srk__fighter_at(fight, srk__act_at(fight, act)->actor)->routine;
    for (int i = 0; routine->id && i < routine->count; i++) {
        if (routine->acts[i] == act)
            return true;
    }
    return false;
}

srk_answer *srk__recall(srk_fight *fight, int question, int first) {
    if (!fight->routines || !fight->landing_table ||
        lua_topointer(fight->lua, first + 1) != fight->landing_table)
        return NULL;
    int number = fight->landing;
    const srk_act *act = srk__act_at(fight, number);
    if (act->foe == SRK_NOBODY)
        return NULL;
    const srk_fighter *actor = srk__fighter_at(fight, act->actor);
    const srk_fighter *foe = srk__fighter_at(fight, act->foe);
    if (!actor->routine.id || !foe->routine.id || foe->planned == 0)
        return NULL;

    /* The fighter is told by his table, which is the same one for as long as the routines last. */
    srk_answer wanted = {
        actor->routine.id, foe->routine.id, lua_topointer(fight->lua, first), number,
        question,          SRK_UNANSWERED};
    srk_answer *answer =
        &fight->answers[((unsigned)number * 7U + (unsigned)question) % SRK_MAX_ANSWERS];
    if (answer->routine != wanted.routine || answer->foe_routine != wanted.foe_routine ||
        answer->fighter != wanted.fighter || answer->act != number || answer->question != question)
        *answer = wanted;
    return answer;
}
