/* What C does for the loader that needs nothing of the load in hand. loader/problems.lua has the
 * types. */
#include "rules/lua_rules.h"

#include <string.h>

#include "base/base.h"
#include "core/dice.h"

static void push_folded(lua_State *lua, const char *name) {
    char folded[SRK_NAME_SIZE];
    lua_pushlstring(lua, folded, srk__name_fold(name, strlen(name), folded));
}

static int host_fold(lua_State *lua) {
    push_folded(lua, lua_tostring(lua, 1));
    return 1;
}

static int host_nearest(lua_State *lua) {
    srk_nearest nearest = srk__nearest_to(lua_tostring(lua, 1));
    for (lua_Integer i = 1; lua_geti(lua, 2, i) == LUA_TSTRING; i++, lua_pop(lua, 1)) {
        srk__sandbox_charge(lua, (int64_t)strlen(nearest.wanted) * 8);
        srk__nearest_offer(&nearest, lua_tostring(lua, -1));
    }
    lua_pushstring(lua, nearest.best);
    lua_pushinteger(lua, (lua_Integer)nearest.distance);
    return 2;
}

static void push_required_words(lua_State *lua, const srk_form_group *group) {
    push_folded(lua, group->parts[0].word);
    for (const srk_form_part *part = group->parts + 1; part < group->parts + group->part_count;
         part++) {
        lua_pushliteral(lua, " ");
        if (part->word)
            push_folded(lua, part->word);
        else
            lua_pushfstring(lua, "<%s>",
                            part->domain.type == SRK_TYPE_CHOICE
                                ? part->domain.choices.items[0]
                                : srk__type_name(part->domain.type));
        lua_concat(lua, 3);
    }
}

static void add_parameters(lua_State *lua, const srk_form_group *group) {
    if (group->flag) {
        lua_pushstring(lua, srk__type_name(SRK_TYPE_FLAG));
        lua_setfield(lua, -2, group->flag);
    }
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].key) {
            lua_pushstring(lua, srk__type_name(group->parts[i].domain.type));
            lua_setfield(lua, -2, group->parts[i].key);
        }
    }
}

void srk__push_form(lua_State *lua, const srk_form *form) {
    lua_newtable(lua);
    push_required_words(lua, &form->groups[0]);
    lua_setfield(lua, -2, "required");
    lua_newtable(lua);
    for (size_t i = 0; i < form->group_count; i++)
        add_parameters(lua, &form->groups[i]);
    lua_setfield(lua, -2, "parameters");
}

static int host_is_dice(lua_State *lua) {
    srk_dice_expr expr;
    lua_pushboolean(lua, srk__dice_expr_parse(lua_tostring(lua, 1), &expr));
    return 1;
}

/* These two are in C only because every load calls them thousands of times. */
static int host_copy(lua_State *lua) {
    lua_settop(lua, 1);
    lua_newtable(lua);
    if (!lua_istable(lua, 1))
        return 1;
    for (lua_pushnil(lua); lua_next(lua, 1);) {
        srk__sandbox_charge(lua, 4);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, 2);
    }
    return 1;
}

static int host_below(lua_State *lua) {
    int depth = (int)lua_rawlen(lua, 1);
    lua_createtable(lua, depth + 1, 0);
    for (int i = 1; i <= depth; i++) {
        lua_rawgeti(lua, 1, i);
        lua_rawseti(lua, -2, i);
    }
    if (lua_isstring(lua, 2) || lua_isboolean(lua, 2))
        luaL_tolstring(lua, 2, NULL);
    else
        lua_pushstring(lua, luaL_typename(lua, 2));
    lua_rawseti(lua, -2, depth + 1);
    return 1;
}

/* Loading is one piece of work, but a long table of gear must not be taken for an endless loop. */
static int host_count_entry(lua_State *lua) {
    enum { ENTRIES_PER_REFUEL = 4000, MOST_ENTRIES = 32000 };
    lua_Integer count = lua_tointeger(lua, 1) + 1;
    if (count % ENTRIES_PER_REFUEL == 0 && count <= MOST_ENTRIES)
        srk__sandbox_refuel(lua);
    lua_pushinteger(lua, count);
    return 1;
}

static int host_refuel(lua_State *lua) {
    srk__sandbox_refuel(lua);
    return 0;
}

static int host_unlock(lua_State *lua) {
    lua_pushnil(lua);
    lua_setmetatable(lua, 1);
    return 0;
}

const luaL_Reg srk__loader_helpers[] = {
    {"nearest", host_nearest}, {"fold", host_fold},     {"is_dice", host_is_dice},
    {"copy", host_copy},       {"below", host_below},   {"count_entry", host_count_entry},
    {"unlock", host_unlock},   {"refuel", host_refuel}, {NULL, NULL},
};
