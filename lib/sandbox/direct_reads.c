/* Letting a script read a frozen table's contents directly, where it can do nothing else with them.
 *
 * A read through a metatable takes Lua four times as long, and rules are full of them: every call
 * of `fight.now()` or of a module's function is one. find_read_only.c finds the names for which it
 * is safe to do without. */
#include "sandbox/internal.h"

void srk__sandbox_note_environment(lua_State *lua, int environment) {
    lua_Debug about;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &about);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_ENVIRONMENTS);
    /* If two scripts have one name, there is no telling whose a function is. */
    bool is_first = lua_getfield(lua, -1, about.source) == LUA_TNIL;
    if (is_first && about.source[0] == '@')
        lua_pushvalue(lua, environment);
    else
        lua_pushboolean(lua, false);
    lua_setfield(lua, -3, about.source);
    lua_pop(lua, 2);
}

/* Replaces the value at the top of the stack with what it shows, if it is a table that only shows
 * another. */
static bool unwrap(lua_State *lua) {
    if (!lua_istable(lua, -1) || luaL_getmetafield(lua, -1, "__index") == LUA_TNIL)
        return false;
    bool is_table = lua_istable(lua, -1);
    lua_remove(lua, is_table ? -2 : -1);
    return is_table;
}

/* Pushes those of the environment at the top of the stack, or gives NULL. */
static const char *push_names(lua_State *lua) {
    bool has_any = lua_istable(lua, -1) && lua_rawgeti(lua, -1, SRK_READ_ONLY_KEY) == LUA_TSTRING;
    return has_any ? lua_tostring(lua, -1) : NULL;
}

static bool is_listed(const char *names, const char *name) {
    size_t size = strlen(name);
    for (const char *at = names; size > 0 && (at = strstr(at, name)); at += size) {
        if (at[-1] == ' ' && at[size] == ' ')
            return true;
    }
    return false;
}

void srk__sandbox_unwrap_upvalues(lua_State *lua, int function) {
    int top = lua_gettop(lua);
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">Su", &about);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_ENVIRONMENTS);
    lua_getfield(lua, -1, about.source);
    const char *names = push_names(lua);
    for (int number = 1; names && number <= about.nups; number++) {
        const char *name = lua_getupvalue(lua, function, number);
        if (unwrap(lua) && is_listed(names, name))
            lua_setupvalue(lua, function, number);
        else
            lua_pop(lua, 1);
    }
    lua_settop(lua, top);
}

void srk__sandbox_unwrap_globals(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_ENVIRONMENTS);
    int all = lua_gettop(lua), environment = all + 2;
    for (lua_pushnil(lua); lua_next(lua, all); lua_settop(lua, all + 1)) {
        const char *names = push_names(lua);
        for (const char *at = names ? names + 1 : ""; *at; at = strchr(at, ' ') + 1) {
            lua_pushlstring(lua, at, strcspn(at, " "));
            lua_pushvalue(lua, -1);
            lua_rawget(lua, environment);
            if (unwrap(lua))
                lua_rawset(lua, environment);
            else
                lua_pop(lua, 2);
        }
    }
    lua_pop(lua, 1);
}
