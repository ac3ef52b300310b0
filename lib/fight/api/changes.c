/* The functions of `fight` that change it. */
#include <string.h>

#include "base/base.h"
#include "fight/api/api.h"

/* In Lua instructions: about what the engine's own work on an act takes. */
enum { ACT_FUEL = 400 };

/* A change that an error cut short would be left half made, so no script may catch that error. */
#define CHANGE(fight, work) ((fight)->changing++, (void)(work), (void)(fight)->changing--)

static const srk_action *check_verb(lua_State *lua, int argument, bool happening) {
    const srk_fight *fight = srk__sandbox_owner(lua);
    const srk_compiled_rules *compiled = &fight->compiled;
    const char *name = luaL_checkstring(lua, argument);
    const srk_map_entry *entry = srk__map_find(
        happening ? &compiled->happening_index : &compiled->action_index, name, strlen(name));
    if (entry)
        return &(happening ? compiled->happenings : compiled->actions)[entry->value];

    srk_verbs verbs = happening ? fight->rules->happenings : fight->rules->actions;
    srk_nearest nearest = srk__nearest_to(name);
    for (size_t i = 0; i < verbs.count; i++)
        srk__nearest_offer(&nearest, verbs.items[i].info.name);
    luaL_error(lua,
               nearest.best ? "this ruleset has no %s '%s'; did you mean '%s'?"
                            : "this ruleset has no %s '%s'",
               happening ? "happening" : "action", name, nearest.best);
    return NULL;
}

static void require_round(lua_State *lua, const srk_fight *fight) {
    if (fight->world.progress.state == SRK_ROUND_NONE && !fight->any_time)
        luaL_error(lua, "nothing can be done or happen before a round has begun");
}

/* Copies the table at `argument`, if there is one, into that at the top of the stack. The fields
 * that the engine has set stay as they are, so that another act will do as the table. */
static void copy_fields(lua_State *lua, int argument) {
    static const char *const own[] = {"id",     "action",    "actor",        "landed",
                                      "failed", "cancelled", "simultaneous", "forced"};
    if (lua_isnil(lua, argument))
        return;
    luaL_checktype(lua, argument, LUA_TTABLE);
    int copy = lua_gettop(lua);
    srk__sandbox_push_contents(lua, argument);
    for (lua_pushnil(lua); lua_next(lua, copy + 1); lua_pop(lua, 1)) {
        srk__sandbox_charge(lua, 16);
        if (lua_type(lua, -2) == LUA_TSTRING &&
            srk__words_index((srk_words){own, SRK_COUNT(own)}, lua_tostring(lua, -2)) >= 0)
            continue;
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, copy);
    }
    lua_pop(lua, 1);
}

/* The line of the script that called, for the error if its acts never stop. */
static srk_place caller(lua_State *lua, const srk_fight *fight) {
    lua_Debug frame;
    if (!lua_getstack(lua, 1, &frame) || !lua_getinfo(lua, "Sl", &frame))
        return (srk_place){0};
    for (size_t i = 0; i < fight->rules->scripts.count; i++) {
        const char *path = fight->rules->scripts.items[i].info.path;
        if (strcmp(path, frame.source + 1) == 0)
            return (srk_place){.file = path, .line = frame.currentline};
    }
    return (srk_place){0};
}

static int add_act(lua_State *lua, const char *function, srk_declare_mode mode) {
    srk_fight *fight = srk__fight_to_change(lua, function);
    int fighter = srk__check_fighter(lua, 1);
    const srk_action *action = check_verb(lua, 2, false);
    require_round(lua, fight);
    lua_settop(lua, 3);
    srk__sandbox_charge(lua, ACT_FUEL);

    int act = srk__propose(fight, action, fighter, fight->place.line, 0);
    srk__act_at(fight, act)->origin = caller(lua, fight);
    srk__act_at(fight, act)->by_rules = true;
    copy_fields(lua, 3);
    srk_refusal refusal;
    CHANGE(fight, refusal = srk__decide(fight, act, mode, NULL));
    if (refusal == SRK_REFUSAL_NONE)
        return 1;
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

static int fight_declare(lua_State *lua) {
    return add_act(lua, "fight.declare", SRK_DECLARE);
}

static int fight_try(lua_State *lua) {
    return add_act(lua, "fight.try", SRK_ATTEMPT);
}

static int fight_insert(lua_State *lua) {
    return add_act(lua, "fight.insert", SRK_INSERT);
}

static int fight_cancel(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.cancel");
    int act = srk__check_act(lua, 1);
    const char *reason = luaL_checkstring(lua, 2);
    CHANGE(fight, lua_pushboolean(lua, act != SRK_NOBODY && srk__cancel(fight, act, reason)));
    return 1;
}

static int fight_retime(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.retime");
    srk__mark_stale(fight, srk__check_fighter(lua, 1), luaL_checkstring(lua, 2));
    /* Only those who are marked while others are being retimed can keep that going. */
    if (fight->world.stale.count > 1)
        fight->retimed_at = caller(lua, fight);
    return 0;
}

static int fight_ask(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.ask");
    int fighter = srk__check_fighter(lua, 1);
    srk__sandbox_charge(lua,
                        ACT_FUEL * (int64_t)(srk__fighter_at(fight, fighter)->usually.count + 1));
    srk__fighter_at(fight, fighter)->asked_at = caller(lua, fight);
    CHANGE(fight, srk__ask_for_statement(fight, fighter));
    return 0;
}

static int fight_decide(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.decide");
    srk__check_fighter(lua, 1);
    int question = srk__check_word(lua, 2, fight->rules->question_names, "question");
    lua_settop(lua, 3);
    lua_remove(lua, 2);
    srk__put_question(fight, question, 1);
    return 1;
}

static int fight_follow_orders(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.follow_orders");
    int fighter = srk__check_fighter(lua, 1);
    require_round(lua, fight);
    srk__sandbox_charge(lua, ACT_FUEL * (int64_t)srk__fighter_at(fight, fighter)->usually.count);
    CHANGE(fight, srk__follow_orders(fight, fighter));
    return 0;
}

static int fight_happen(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.happen");
    int fighter = srk__check_fighter(lua, 1);
    const srk_action *happening = check_verb(lua, 2, true);
    require_round(lua, fight);
    lua_settop(lua, 3);
    lua_newtable(lua);
    copy_fields(lua, 3);
    bool happened;
    CHANGE(fight, happened = srk__happen(fight, happening, fighter));
    if (happened) {
        lua_pushboolean(lua, true);
        return 1;
    }
    lua_pushboolean(lua, false);
    lua_insert(lua, -2);
    return 2;
}

static int fight_remove(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.remove");
    int fighter = srk__check_fighter(lua, 1);
    const char *reason = luaL_optstring(lua, 2, NULL);
    CHANGE(fight, srk__put_out(fight, fighter, reason));
    return 0;
}

static int fight_restore(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.restore");
    int fighter = srk__check_fighter(lua, 1);
    bool was_out;
    CHANGE(fight, was_out = srk__bring_back(fight, fighter));
    lua_pushboolean(lua, was_out);
    return 1;
}

static int change_slots(lua_State *lua, const char *function, int sign) {
    srk_fight *fight = srk__fight_to_change(lua, function);
    int fighter = srk__check_fighter(lua, 1);
    int slot = srk__check_word(lua, 2, fight->compiled.slots, "slot");
    int count = lua_isnoneornil(lua, 3) ? 1 : srk__check_amount(lua, 3);
    luaL_argcheck(lua, count >= 0, 3, "less than 0");
    srk_slots slots = {0};
    slots.count[slot] = sign * count;
    lua_pushboolean(lua, srk_timeline_spend(fight->world.timeline, fighter, &slots));
    return 1;
}

static int fight_spend(lua_State *lua) {
    return change_slots(lua, "fight.spend", 1);
}

static int fight_grant(lua_State *lua) {
    return change_slots(lua, "fight.grant", -1);
}

static int fight_emit(lua_State *lua) {
    srk_fight *fight = srk__fight_to_change(lua, "fight.emit");
    srk_words events = fight->compiled.events;
    srk_words own = {events.items + SRK_HOOK_COUNT, events.count - SRK_HOOK_COUNT};
    int event = srk__check_word(lua, 1, own, "event of its own called");
    luaL_checkstack(lua, lua_gettop(lua), NULL);
    srk__run_hooks(fight, SRK_HOOK_COUNT + event, 2, lua_gettop(lua) - 1);
    return 0;
}

const luaL_Reg srk__api_changes[] = {
    {"declare", fight_declare},
    {"try", fight_try},
    {"insert", fight_insert},
    {"cancel", fight_cancel},
    {"retime", fight_retime},
    {"ask", fight_ask},
    {"decide", fight_decide},
    {"follow_orders", fight_follow_orders},
    {"happen", fight_happen},
    {"remove", fight_remove},
    {"restore", fight_restore},
    {"spend", fight_spend},
    {"grant", fight_grant},
    {"emit", fight_emit},
    {NULL, NULL},
};
