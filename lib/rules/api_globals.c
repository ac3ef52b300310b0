/* The globals that scripts may name while they load, but read only once a fight is under way. */
#include "rules/lua_rules.h"

#include <lauxlib.h>

#include "base/base.h"
#include "sandbox/sandbox.h"

static const char *view_name(lua_State *lua) {
    return lua_tostring(lua, lua_upvalueindex(1));
}

static int refuse_early_read(lua_State *lua) {
    return luaL_error(lua, "`%s` can only be used inside a ruleset's functions, once it has loaded",
                      view_name(lua));
}

static int refuse_write(lua_State *lua) {
    return luaL_error(lua, "`%s` cannot be changed by a script", view_name(lua));
}

static int refuse_unknown(lua_State *lua) {
    const char *key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
    srk_nearest nearest = srk__nearest_to(key);
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
        srk__nearest_offer(&nearest, lua_tostring(lua, -2));
    if (!nearest.best)
        return luaL_error(lua, "there is no %s.%s", view_name(lua), key);
    return luaL_error(lua, "there is no %s.%s; did you mean '%s'?", view_name(lua), key,
                      nearest.best);
}

static void set_guard(lua_State *lua, const char *event, lua_CFunction guard, const char *name) {
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, event);
}

/* It shows a table that is as yet empty, and raises for any name. */
void srk__api_global_push(lua_State *lua, const char *name) {
    lua_newtable(lua);
    lua_createtable(lua, 0, 2);
    set_guard(lua, "__newindex", refuse_write, name);
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    set_guard(lua, "__index", refuse_early_read, name);
    lua_setmetatable(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

void srk__api_global_fill(lua_State *lua, int index, const char *name) {
    int given = lua_gettop(lua);
    luaL_getmetafield(lua, index, "__index");
    for (lua_pushnil(lua); lua_next(lua, given);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, given + 1);
    }
    lua_getmetatable(lua, given + 1);
    set_guard(lua, "__index", refuse_unknown, name);
    lua_settop(lua, given - 1);
}
