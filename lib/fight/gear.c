/* Stats, and the weapons and spells that fighters have. */
#include <string.h>

#include "base/base.h"
#include "fight/engine.h"

void srk__set_defaults(srk_fight *fight, srk_type owner) {
    for (size_t i = 0; i < fight->rules->stat_count; i++) {
        if (fight->rules->stats[i].owner == owner && fight->compiled.stat_defaults[i]) {
            srk__push_ref(fight->lua, fight->compiled.stat_defaults[i]);
            lua_setfield(fight->lua, -2, fight->rules->stats[i].key);
        }
    }
}

void srk__set_fields(lua_State *lua, srk_fields fields) {
    for (size_t i = 0; i < fields.count; i++) {
        const srk_field *field = &fields.items[i];
        if (field->type == SRK_TYPE_FLAG && !field->number)
            lua_pushnil(lua);
        else
            srk__push_field(lua, field);
        lua_setfield(lua, -2, field->key);
    }
}

void srk__push_written(lua_State *lua, srk_fields fields) {
    lua_createtable(lua, 0, (int)fields.count);
    for (size_t i = 0; i < fields.count; i++) {
        srk__push_field(lua, &fields.items[i]);
        lua_setfield(lua, -2, fields.items[i].key);
    }
}

/* What the ruleset's tables say of a name. */
typedef struct entry {
    const char *known;     /* Their spelling of it, or NULL. */
    const char *resembles; /* If they lack it: a name that they have, or NULL. */
} entry;

/* Asks the ruleset which of its tables' names a fight means by another. NULL if it is none. */
static const char *identify(srk_fight *fight, srk_type type, const char *name) {
    lua_State *lua = fight->lua;
    srk_ref function = fight->compiled.identify;
    if (!function)
        return NULL;
    lua_pushstring(lua, name);
    lua_pushstring(lua, srk__type_name(type));
    srk__call_query(fight, function, lua_gettop(lua) - 1, 2, 1);
    srk_words known = srk_rules_known(fight->rules, type);
    int index =
        lua_type(lua, -1) == LUA_TSTRING ? srk__words_index(known, lua_tostring(lua, -1)) : -1;
    if (index < 0 && lua_toboolean(lua, -1))
        srk__fail_in_function(fight, function,
                              "`identify` must return a name in tables.%ss, or nothing",
                              srk__type_name(type));
    lua_pop(lua, 3);
    return index < 0 ? NULL : known.items[index];
}

static entry look_up(srk_fight *fight, srk_type type, const char *name) {
    srk_words known = srk_rules_known(fight->rules, type);
    srk_nearest nearest = srk__nearest_to(name);
    for (size_t i = 0; i < known.count; i++)
        srk__nearest_offer(&nearest, known.items[i]);
    if (nearest.best && srk__name_equal(nearest.best, name))
        return (entry){.known = nearest.best};
    const char *meant = identify(fight, type, name);
    return (entry){.known = meant, .resembles = meant ? NULL : nearest.best};
}

static void copy_known_stats(srk_fight *fight, srk_type type, const char *known) {
    lua_State *lua = fight->lua;
    srk__push_ref(lua, fight->compiled.known[type == SRK_TYPE_SPELL]);
    lua_getfield(lua, -1, known);
    for (size_t i = 0; i < fight->rules->stat_count; i++) {
        const srk_stat_info *stat = &fight->rules->stats[i];
        if (stat->owner != type)
            continue;
        if (lua_getfield(lua, -1, stat->key) == LUA_TNIL)
            lua_pop(lua, 1);
        else
            lua_setfield(lua, -4, stat->key);
    }
    lua_pop(lua, 2);
}

static void push_list(srk_fight *fight, int fighter, srk_type type) {
    const char *key = type == SRK_TYPE_WEAPON ? "weapons" : "spells";
    srk__push_fighter(fight, fighter);
    if (lua_getfield(fight->lua, -1, key) != LUA_TTABLE)
        luaL_error(fight->lua, "a script has replaced a fighter's `%s`, which must stay a list",
                   key);
    lua_replace(fight->lua, -2);
}

/* Gives a fighter a weapon or a spell, and pushes it. */
static void give(srk_fight *fight, int fighter, srk_type type, const srk_instruction *command,
                 entry found) {
    lua_State *lua = fight->lua;
    lua_createtable(lua, 0, 8);
    int gear = lua_gettop(lua);
    srk__set_defaults(fight, type);
    if (found.known)
        copy_known_stats(fight, type, found.known);
    srk__set_fields(lua, command->fields);
    lua_pushstring(lua, command->name);
    lua_setfield(lua, gear, "name");
    lua_pushstring(lua, found.resembles);
    lua_setfield(lua, gear, "resembles");
    lua_pushstring(lua, found.known);
    lua_setfield(lua, gear, "table_name");
    lua_pushstring(lua, command->id);
    lua_setfield(lua, gear, "host_id");
    if (command->kind != SRK_DO_WEAPON && command->kind != SRK_DO_SPELL) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, gear, "undeclared");
    }
    if (command->known_elsewhere && !found.known) {
        lua_pushboolean(lua, true);
        lua_setfield(lua, gear, "known_elsewhere");
    }
    lua_pushinteger(lua, command->place.line);
    lua_setfield(lua, gear, "line");

    push_list(fight, fighter, type);
    lua_pushvalue(lua, gear);
    lua_seti(lua, -2, luaL_len(lua, -2) + 1);
    lua_pop(lua, 1);

    srk__push_fighter(fight, fighter);
    srk__push_written(lua, command->fields);
    srk__run_hooks(fight, type == SRK_TYPE_WEAPON ? SRK_ON_WEAPON : SRK_ON_SPELL, gear, 3);
    lua_settop(lua, gear);
}

static bool has_name(lua_State *lua, const char *name) {
    bool same =
        lua_getfield(lua, -1, "name") == LUA_TSTRING && strcmp(lua_tostring(lua, -1), name) == 0;
    lua_pop(lua, 1);
    return same;
}

/* Orders that were given before it was renamed still mean it. */
static bool had_name(lua_State *lua, const char *name) {
    int top = lua_gettop(lua);
    bool had = lua_getfield(lua, -1, "former_names") == LUA_TTABLE &&
               lua_getfield(lua, -1, name) != LUA_TNIL;
    lua_settop(lua, top);
    return had;
}

/* Pushes the gear that passes `test`, if he has any. */
static bool find_gear(srk_fight *fight, int fighter, srk_type type, const char *name,
                      bool (*test)(lua_State *lua, const char *name)) {
    lua_State *lua = fight->lua;
    push_list(fight, fighter, type);
    int list = lua_gettop(lua);
    /* From the end, so that a spell described later replaces one taken from the tables. */
    for (lua_Integer i = luaL_len(lua, list); i > 0; i--, lua_settop(lua, list)) {
        if (lua_geti(lua, list, i) == LUA_TTABLE && test(lua, name)) {
            lua_replace(lua, list);
            return true;
        }
    }
    lua_pop(lua, 1);
    return false;
}

void srk__check_gear_name(srk_fight *fight, int fighter, srk_type type, const char *name) {
    if (!find_gear(fight, fighter, type, name, has_name))
        return;
    if (lua_getfield(fight->lua, -1, "undeclared") == LUA_TNIL)
        srk__raise_mistake(fight, SRK_MISTAKE_DUPLICATE,
                           "%s already has a %s called '%s'; give this one another name",
                           srk__fighter_at(fight, fighter)->name, srk__type_name(type), name);
    lua_pop(fight->lua, 2);
}

static srk_type type_declared(const srk_instruction *command) {
    return command->kind == SRK_DO_WEAPON ? SRK_TYPE_WEAPON : SRK_TYPE_SPELL;
}

void srk__give_gear(srk_fight *fight, int fighter, const srk_instruction *command) {
    srk_type type = type_declared(command);
    give(fight, fighter, type, command, look_up(fight, type, command->name));
    lua_pop(fight->lua, 1);
}

void srk__equip(srk_fight *fight, const srk_instruction *command) {
    srk_type type = type_declared(command);
    srk_fighter_range range = srk__require_fighters(fight, command->subject);
    entry found = look_up(fight, type, command->name);
    srk__keep_definition(fight, command, range);
    SRK_FOR_EACH (fighter, fight, range) {
        srk__sandbox_refuel(fight->lua);
        srk__check_gear_name(fight, fighter, type, command->name);
        give(fight, fighter, type, command, found);
        lua_pop(fight->lua, 1);
    }
}

void srk__take_gear(srk_fight *fight, int fighter, srk_type type) {
    lua_State *lua = fight->lua;
    push_list(fight, fighter, type);
    lua_Integer kept = 0;
    for (lua_Integer i = 1, count = luaL_len(lua, -1); i <= count; i++) {
        lua_geti(lua, -1, i);
        lua_pushnil(lua);
        lua_seti(lua, -3, i);
        if (lua_rawequal(lua, -1, -3))
            lua_pop(lua, 1);
        else
            lua_seti(lua, -2, ++kept);
    }
    lua_pop(lua, 1);
}

void srk__push_gear(srk_fight *fight, int fighter, srk_type type, const char *name) {
    lua_State *lua = fight->lua;
    if (find_gear(fight, fighter, type, name, has_name) ||
        find_gear(fight, fighter, type, name, had_name))
        return;

    /* Anyone may cast a well-known spell, but nobody has a weapon that he was not given. */
    if (type == SRK_TYPE_SPELL && srk__words_index(fight->rules->spells, name) >= 0)
        give(fight, fighter, type, &(srk_instruction){.name = name, .place = fight->place},
             (entry){.known = name});
    else
        lua_pushnil(lua);
}
