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
        srk__push_field(lua, &fields.items[i]);
        lua_setfield(lua, -2, fields.items[i].key);
    }
}

/* What the ruleset's tables say of a name. */
typedef struct entry {
    const char *known;     /* Their spelling of it, or NULL. */
    const char *resembles; /* If they lack it: a name that they have, or NULL. */
} entry;

static entry look_up(const srk_fight *fight, srk_type type, const char *name) {
    srk_words known = srk_rules_known(fight->rules, type);
    srk_nearest nearest = srk__nearest_to(name);
    for (size_t i = 0; i < known.count; i++)
        srk__nearest_offer(&nearest, known.items[i]);
    if (nearest.best && srk__name_equal(nearest.best, name))
        return (entry){.known = nearest.best};
    return (entry){.resembles = nearest.best};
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
    lua_pushinteger(lua, command->place.line);
    lua_setfield(lua, gear, "line");

    push_list(fight, fighter, type);
    lua_pushvalue(lua, gear);
    lua_seti(lua, -2, luaL_len(lua, -2) + 1);
    lua_pop(lua, 1);

    srk__push_fighter(fight, fighter);
    lua_createtable(lua, 0, (int)command->fields.count);
    srk__set_fields(lua, command->fields);
    srk__run_hooks(fight, type == SRK_TYPE_WEAPON ? SRK_ON_WEAPON : SRK_ON_SPELL, gear, 3);
    lua_settop(lua, gear);
}

void srk__equip(srk_fight *fight, const srk_instruction *command) {
    srk_type type = command->kind == SRK_DO_WEAPON ? SRK_TYPE_WEAPON : SRK_TYPE_SPELL;
    srk_fighter_range range = srk__require_fighters(fight, command->subject);
    entry found = look_up(fight, type, command->name);
    for (int member = 0; member < range.count; member++) {
        srk__sandbox_refuel(fight->lua);
        give(fight, range.first + member, type, command, found);
        lua_pop(fight->lua, 1);
    }
}

void srk__push_gear(srk_fight *fight, int fighter, srk_type type, const char *name) {
    lua_State *lua = fight->lua;
    push_list(fight, fighter, type);
    int list = lua_gettop(lua);
    /* From the end, so that a spell described later replaces one taken from the tables. */
    for (lua_Integer i = luaL_len(lua, list); i > 0; i--, lua_settop(lua, list)) {
        if (lua_geti(lua, list, i) == LUA_TTABLE && lua_getfield(lua, -1, "name") == LUA_TSTRING &&
            strcmp(lua_tostring(lua, -1), name) == 0) {
            lua_pop(lua, 1);
            lua_replace(lua, list);
            return;
        }
    }
    lua_pop(lua, 1);

    /* Anyone may cast a well-known spell, but nobody has a weapon that he was not given. */
    if (type == SRK_TYPE_SPELL && srk__words_index(fight->rules->spells, name) >= 0)
        give(fight, fighter, type, &(srk_instruction){.name = name, .place = fight->place},
             (entry){.known = name});
    else
        lua_pushnil(lua);
}
