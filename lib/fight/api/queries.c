/* The functions of `fight` that only read. */
#include "fight/api/api.h"

static int return_number(lua_State *lua, lua_Integer number) {
    lua_pushinteger(lua, number);
    return 1;
}

static int return_flag(lua_State *lua, bool flag) {
    lua_pushboolean(lua, flag);
    return 1;
}

static int return_fighter(lua_State *lua, int fighter) {
    if (fighter == SRK_NOBODY)
        lua_pushnil(lua);
    else
        srk__push_fighter(srk__sandbox_owner(lua), fighter);
    return 1;
}

static const srk_world *world_of(lua_State *lua) {
    return &((srk_fight *)srk__sandbox_owner(lua))->world;
}

static int fight_round(lua_State *lua) {
    return return_number(lua, world_of(lua)->progress.round);
}

static int fight_in_round(lua_State *lua) {
    return return_flag(lua, world_of(lua)->progress.state != SRK_ROUND_NONE);
}

static int fight_now(lua_State *lua) {
    return return_number(lua, srk__now(srk__sandbox_owner(lua)));
}

static int fight_stage(lua_State *lua) {
    return return_number(lua, srk_timeline_stage(world_of(lua)->timeline));
}

static int fight_elapsed(lua_State *lua) {
    return return_number(lua, srk_timeline_elapsed(world_of(lua)->timeline));
}

static int fight_rolling(lua_State *lua) {
    const srk_fight *fight = srk__sandbox_owner(lua);
    return return_flag(lua, fight->world.progress.rolling && fight->mode != SRK_MODE_FORECAST);
}

static int fight_watched(lua_State *lua) {
    /* An answer such as "parried" needs the roll described, even in a simulation. */
    const srk_fight *fight = srk__sandbox_owner(lua);
    return return_flag(lua, srk__is_watched(fight) || fight->answers.open);
}

/* `side` is one to leave out, or SRK_NOBODY. */
static int list_those_in(lua_State *lua, int side) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int count = (int)fight->world.fighters.count;
    lua_Integer listed = 0;
    srk__sandbox_charge(lua, count);
    lua_createtable(lua, fight->world.progress.fighters_standing, 0);
    for (int fighter = 0; fighter < count; fighter++) {
        if (!srk__fighter_at(fight, fighter)->out &&
            srk__fighter_at(fight, fighter)->side != side) {
            srk__push_fighter(fight, fighter);
            lua_rawseti(lua, -2, ++listed);
        }
    }
    srk__sandbox_charge(lua, listed * 3);
    return 1;
}

static int fight_fighters(lua_State *lua) {
    return list_those_in(lua, SRK_NOBODY);
}

static int fight_foes(lua_State *lua) {
    return list_those_in(lua, world_of(lua)->fighters.items[srk__check_fighter(lua, 1)].side);
}

static int fight_side(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int side = srk__fighter_at(fight, srk__check_fighter(lua, 1))->side;
    srk__sandbox_charge(lua, (int64_t)fight->world.fighters.count * 4);
    srk__push_side(fight, side);
    return 1;
}

static int fight_find(lua_State *lua) {
    srk_fighter_range range = srk__find_fighters(srk__sandbox_owner(lua), luaL_checkstring(lua, 1));
    srk__sandbox_charge(lua, (int64_t)lua_rawlen(lua, 1));
    return return_fighter(lua, range.count ? range.first : SRK_NOBODY);
}

static int fight_foe(lua_State *lua) {
    return return_fighter(lua, srk__first_foe(srk__sandbox_owner(lua), srk__check_fighter(lua, 1)));
}

static int fight_are_foes(lua_State *lua) {
    const srk_fighter *all = world_of(lua)->fighters.items;
    return return_flag(lua, all[srk__check_fighter(lua, 1)].side !=
                                all[srk__check_fighter(lua, 2)].side);
}

static int fight_scene(lua_State *lua) {
    srk__push_ref(lua, world_of(lua)->stores[SRK_STORE_SCENE]);
    return 1;
}

static int fight_pair(lua_State *lua) {
    lua_Integer a = srk__check_fighter(lua, 1);
    lua_Integer b = srk__check_fighter(lua, 2);
    /* Each unordered pair has a place in a triangle. */
    lua_Integer key = a > b ? a * (a + 1) / 2 + b : b * (b + 1) / 2 + a;
    srk__push_ref(lua, world_of(lua)->stores[SRK_STORE_PAIRS]);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -4, key);
    }
    return 1;
}

static int fight_when(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int number = srk__check_act(lua, 1);
    const srk_act *act = number == SRK_NOBODY ? NULL : srk__act_at(fight, number);
    if (!act || !act->action->timed || act->state == SRK_ACT_CANCELLED) {
        lua_pushnil(lua);
        return 1;
    }
    srk_activity activity = {.start = act->start, .end = act->end};
    if (act->state == SRK_ACT_WAITING) {
        activity = *srk_timeline_find(fight->world.timeline, act->activity);
    } else if (act->state == SRK_ACT_PROPOSED) {
        srk_plan plan = srk__make_plan(fight, number, 1);
        srk_timeline_preview(fight->world.timeline, &plan, &activity);
    }
    lua_pushinteger(lua, activity.end);
    lua_pushinteger(lua, activity.start);
    return 2;
}

static int fight_start(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int act = srk__check_act(lua, 1);
    if (act != SRK_NOBODY && srk__act_at(fight, act)->state == SRK_ACT_PROPOSED)
        return return_number(lua, srk__find_start(fight, act, 1));
    fight_when(lua); /* Whose last result is the start. */
    return 1;
}

static int fight_rank(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int sr = srk__check_amount(lua, 1);
    srk_sum counting = {.origin = srk__origin(fight), .counts_down = fight->compiled.counts_down};
    return return_number(lua, srk_sum_rank(&counting, sr));
}

static int fight_house_rule_reads(lua_State *lua) {
    const srk_fight *fight = srk__sandbox_owner(lua);
    return return_flag(lua, srk__house_rule_reads(lua, fight->rules, luaL_checkstring(lua, 1)));
}

static int fight_slots(lua_State *lua) {
    const srk_fight *fight = srk__sandbox_owner(lua);
    int fighter = srk__check_fighter(lua, 1);
    int slot = srk__check_word(lua, 2, fight->compiled.slots, "slot");
    return return_number(lua, srk_timeline_slots(fight->world.timeline, fighter)->count[slot]);
}

static int fight_orders(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int fighter = srk__check_fighter(lua, 1);
    srk_statement orders = srk__fighter_at(fight, fighter)->usually;
    if (lua_toboolean(lua, 2))
        srk__push_phrases(fight, fighter, orders.phrases, orders.count);
    else
        srk__push_orders(fight, fighter);
    return 1;
}

static int fight_said_nothing(lua_State *lua) {
    srk_statement said = world_of(lua)->fighters.items[srk__check_fighter(lua, 1)].said;
    return return_flag(lua, said.order && said.count == 0);
}

static int fight_is_open(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int defence = srk__check_word(lua, 1, fight->rules->defences, "defence");
    lua_settop(lua, 3);
    srk__check_fighter(lua, 2);
    if (!srk__defence_is_closed(fight, defence, 2))
        return return_flag(lua, true);
    lua_pushboolean(lua, false);
    lua_insert(lua, -2);
    return 2;
}

const luaL_Reg srk__api_queries[] = {
    {"round", fight_round},
    {"in_round", fight_in_round},
    {"now", fight_now},
    {"stage", fight_stage},
    {"elapsed", fight_elapsed},
    {"rolling", fight_rolling},
    {"watched", fight_watched},
    {"fighters", fight_fighters},
    {"find", fight_find},
    {"foe", fight_foe},
    {"foes", fight_foes},
    {"side", fight_side},
    {"are_foes", fight_are_foes},
    {"scene", fight_scene},
    {"pair", fight_pair},
    {"when", fight_when},
    {"start", fight_start},
    {"rank", fight_rank},
    {"house_rule_reads", fight_house_rule_reads},
    {"slots", fight_slots},
    {"orders", fight_orders},
    {"is_open", fight_is_open},
    {"said_nothing", fight_said_nothing},
    {NULL, NULL},
};
