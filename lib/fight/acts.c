/* Acts: their numbers, their Lua tables, and the plans that list them. */
#include <limits.h>
#include <string.h>

#include "fight/engine.h"

/* Pops the table of an act, or nil, into the store. */
static void store_act(srk_fight *fight, int act) {
    srk__push_ref(fight->lua, fight->world.stores[SRK_STORE_ACTS]);
    lua_insert(fight->lua, -2);
    lua_rawseti(fight->lua, -2, act + 1);
    lua_pop(fight->lua, 1);
}

static int claim_number(srk_fight *fight) {
    srk_world *world = &fight->world;
    if (world->free_acts.count > 0)
        return world->free_acts.items[--world->free_acts.count];
    /* Freeing a number must not fail, so its place among the free ones is made now. */
    if (!SRK_RESERVE(fight->allocator, &world->free_acts, world->acts.count + 1))
        srk__check_alloc(fight->lua, NULL);
    if (srk__is_watched(fight))
        SRK_PUSH_OR_RAISE(fight, &world->costs, (srk_cost){0});
    SRK_PUSH_OR_RAISE(fight, &world->acts, (srk_act){0});
    return (int)world->acts.count - 1;
}

static int take_ids(srk_fight *fight, size_t count) {
    int last = fight->world.progress.ids;
    if (count > (size_t)(INT_MAX - 1 - last))
        srk__sandbox_fail(fight->lua, SRK_ERROR_LIMIT, &fight->place,
                          "the fight has had too many actions");
    fight->world.progress.ids += (int)count;
    return last + 1;
}

int srk__reserve_ids(srk_fight *fight, size_t clauses) {
    return take_ids(fight, clauses + SRK_SPARE_IDS);
}

int srk__propose(srk_fight *fight, const srk_action *action, int actor, int line, int id) {
    lua_State *lua = fight->lua;
    if (!id && !action->quiet)
        id = fight->next_id < fight->end_id ? fight->next_id++ : take_ids(fight, 1);
    fight->world.progress.proposals++;
    int act = claim_number(fight);
    *srk__act_at(fight, act) = (srk_act){
        .state = SRK_ACT_PROPOSED,
        .action = action,
        .actor = actor,
        .foe = SRK_NOBODY,
        .aim = {.any_foe = true},
        .latest = SRK_MAX_SR,
        .id = id,
        .line = line,
        .clause = {fight->clause ? fight->phrase : NULL, fight->clause, false, 0, 0},
    };
    lua_createtable(lua, 0, action->timed ? 8 : 4);
    lua_pushinteger(lua, act + 1);
    lua_setfield(lua, -2, "id");
    srk__push_ref(lua, action->name);
    lua_setfield(lua, -2, "action");
    srk__push_fighter(fight, actor);
    lua_setfield(lua, -2, "actor");
    lua_pushvalue(lua, -1);
    store_act(fight, act);
    return act;
}

void srk__discard(srk_fight *fight, int act) {
    lua_pushnil(fight->lua);
    store_act(fight, act);
    srk__act_at(fight, act)->state = SRK_ACT_FREE;
    SRK_PUSH_OR_RAISE(fight, &fight->world.free_acts, act);
}

bool srk__set_parameters(srk_fight *fight, int actor, const srk_phrase *phrase,
                         srk_fighter_range *named) {
    lua_State *lua = fight->lua;
    *named = (srk_fighter_range){0};
    for (size_t i = 0; i < phrase->fields.count; i++) {
        const srk_field *field = &phrase->fields.items[i];
        if (field->type == SRK_TYPE_FIGHTER) {
            srk_fighter_range range = srk__find_fighters(fight, field->text);
            if (range.count == 0) {
                lua_pushfstring(lua, "%s has not joined the fight yet", field->text);
                return false;
            }
            if (strcmp(field->key, "target") == 0)
                *named = range;
            srk__push_fighter(fight, srk__first_member(fight, range, actor));
        } else if (field->type == SRK_TYPE_WEAPON || field->type == SRK_TYPE_SPELL) {
            srk__push_gear(fight, actor, field->type, field->text);
            if (lua_isnil(lua, -1)) {
                lua_pop(lua, 1);
                lua_pushfstring(lua, "%s has no %s", srk__fighter_at(fight, actor)->name,
                                field->text);
                return false;
            }
        } else {
            srk__push_field(lua, field);
        }
        lua_setfield(lua, -2, field->key);
    }
    return true;
}

void srk__push_phrase(srk_fight *fight, int actor, const srk_phrase *phrase) {
    lua_State *lua = fight->lua;
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    srk__sandbox_charge(lua, 100);
    lua_createtable(lua, 0, 4);
    int table = lua_gettop(lua);
    lua_pushstring(lua, phrase->verb);
    lua_setfield(lua, table, "action");
    /* One at a time, so that a target who has yet to join does not hide what follows him. */
    for (size_t i = 0; i < phrase->fields.count; i++, lua_settop(lua, table)) {
        srk_fighter_range named;
        srk__set_parameters(fight, actor, &(srk_phrase){.fields = {&phrase->fields.items[i], 1}},
                            &named);
        if (named.is_group) {
            lua_pushstring(lua, srk__fighter_at(fight, named.first)->group_name);
            lua_setfield(lua, table, "target_group");
        }
    }
}

void srk__push_phrases(srk_fight *fight, int actor, const srk_phrase *phrases, size_t count) {
    lua_State *lua = fight->lua;
    lua_newtable(lua);
    for (size_t position = 0; position < count; position++) {
        if (phrases[position].undefined)
            continue;
        srk__push_phrase(fight, actor, &phrases[position]);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
}

bool srk__anything_waits(const srk_world *world) {
    for (size_t act = 0; act < world->acts.count; act++) {
        if (world->acts.items[act].state == SRK_ACT_WAITING &&
            !world->acts.items[act].action->quiet)
            return true;
    }
    return false;
}

void srk__note_activity(srk_fight *fight, int act, const srk_activity *activity) {
    srk_world *world = &fight->world;
    while (world->act_of_activity.count <= (size_t)activity->id)
        SRK_PUSH_OR_RAISE(fight, &world->act_of_activity, SRK_NOBODY);
    world->act_of_activity.items[activity->id] = act;
    srk_act *queued = srk__act_at(fight, act);
    queued->activity = activity->id;
    queued->start = activity->start;
    queued->end = activity->end;
}

/* Pushes a table that the engine keeps in a fighter's own, which is at the top of the stack. */
static void push_kept_table(lua_State *lua, const char *key) {
    if (lua_getfield(lua, -1, key) != LUA_TTABLE || lua_getmetatable(lua, -1))
        luaL_error(lua, "a script has replaced a fighter's `%s`, which the engine keeps", key);
}

void srk__plan_add(srk_fight *fight, int actor, int index) {
    lua_State *lua = fight->lua;
    srk__push_fighter(fight, actor);
    push_kept_table(lua, "plan");
    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    lua_pop(lua, 2);
}

static bool is_waiting(srk_fight *fight, int index) {
    int act = srk__to_act(fight, index);
    return act != SRK_NOBODY && srk__act_at(fight, act)->state == SRK_ACT_WAITING;
}

/* Thins the plan at the top of the stack: of the act at `unwanted`, or else of all that is over. */
static void thin_plan(srk_fight *fight, int unwanted) {
    lua_State *lua = fight->lua;
    lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
    lua_Integer kept = 0;
    srk__sandbox_charge(lua, count);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        if (unwanted ? lua_rawequal(lua, -1, unwanted) : !is_waiting(fight, -1))
            lua_pop(lua, 1);
        else
            lua_rawseti(lua, -2, ++kept);
    }
    for (; count > kept; count--) {
        lua_pushnil(lua);
        lua_rawseti(lua, -2, count);
    }
}

void srk__plan_remove(srk_fight *fight, int actor, int index) {
    srk__push_fighter(fight, actor);
    push_kept_table(fight->lua, "plan");
    thin_plan(fight, index);
    lua_pop(fight->lua, 2);
}

static void empty_list(lua_State *lua) {
    for (lua_Integer last = (lua_Integer)lua_rawlen(lua, -1); last > 0; last--) {
        lua_pushnil(lua);
        lua_rawseti(lua, -2, last);
    }
}

static void empty_table(lua_State *lua) {
    for (lua_pushnil(lua); lua_next(lua, -2);) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, -4);
    }
}

void srk__begin_plans(srk_fight *fight) {
    lua_State *lua = fight->lua;
    for (int act = (int)fight->world.acts.count - 1; act >= 0; act--) {
        srk_act *carried = srk__act_at(fight, act);
        carried->passed = false;
        if (carried->state == SRK_ACT_WAITING) {
            const srk_activity *activity =
                srk_timeline_find(fight->world.timeline, carried->activity);
            carried->start = activity->start;
            carried->end = activity->end;
            carried->latest = SRK_MAX_SR;
            carried->used = (srk_slots){0};
            srk__fighter_at(fight, carried->actor)->carries |= !carried->action->quiet;
        } else if (carried->state != SRK_ACT_FREE) {
            srk__discard(fight, act);
        }
    }
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk__sandbox_refuel(lua);
        srk__push_fighter(fight, fighter);
        push_kept_table(lua, "plan");
        if (srk__fighter_at(fight, fighter)->carries)
            thin_plan(fight, 0);
        else
            empty_list(lua);
        lua_pop(lua, 1);
        push_kept_table(lua, "this_round");
        empty_table(lua);
        lua_pop(lua, 2);
    }
}
