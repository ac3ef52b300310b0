/* Guarding the variables that frozen functions share, which Lua cannot make read-only.
 *
 * Only a variable that its script's source assigns to can change, so the rest are not watched. */
#include <math.h>
#include <string.h>

#include "sandbox/internal.h"

/* The table of watched upvalues has these items for each in turn. It also has each one's id as a
 * key, since several functions may share it. */
enum { FUNCTION = 1, NUMBER, VALUE, LINE, FIELD_COUNT = LINE };

/* `assigned` is the stack index of its script's assignments. It leaves things on the stack. */
static void watch_upvalue(lua_State *lua, int watched, int assigned, int function, int number) {
    const char *name = lua_getupvalue(lua, function, number);
    int value = lua_gettop(lua);
    const void *id = lua_upvalueid(lua, function, number);
    if (lua_getfield(lua, assigned, name) == LUA_TNIL || lua_rawgetp(lua, watched, id) != LUA_TNIL)
        return;

    srk_sandbox *sandbox = srk__sandbox_of(lua);
    lua_Integer base = (lua_Integer)sandbox->watched_count * FIELD_COUNT;
    lua_pop(lua, 1);
    lua_rawseti(lua, watched, base + LINE);
    lua_pushvalue(lua, function);
    lua_rawseti(lua, watched, base + FUNCTION);
    lua_pushinteger(lua, number);
    lua_rawseti(lua, watched, base + NUMBER);
    lua_pushvalue(lua, value);
    lua_rawseti(lua, watched, base + VALUE);
    sandbox->watched_count++;
    lua_pushboolean(lua, true);
    lua_rawsetp(lua, watched, id);
}

void srk__sandbox_watch_upvalues(lua_State *lua, int index) {
    int function = lua_absindex(lua, index);
    int top = lua_gettop(lua);
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">Su", &about);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_WATCHED);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_ASSIGNED);
    if (lua_getfield(lua, -1, about.source) == LUA_TTABLE) {
        for (int number = 1; number <= about.nups; number++) {
            watch_upvalue(lua, top + 1, top + 3, function, number);
            lua_settop(lua, top + 3);
        }
    }
    lua_settop(lua, top);
}

/* Of the top two values. Unlike ==, it tells 1 from 1.0, and finds NaN the same as itself. */
static bool are_identical(lua_State *lua) {
    if (lua_type(lua, -1) != LUA_TNUMBER || lua_type(lua, -2) != LUA_TNUMBER)
        return lua_rawequal(lua, -1, -2);
    if (lua_isinteger(lua, -1) != lua_isinteger(lua, -2))
        return false;
    lua_Number a = lua_tonumber(lua, -1);
    lua_Number b = lua_tonumber(lua, -2);
    return (isnan(a) && isnan(b)) || (lua_rawequal(lua, -1, -2) && !signbit(a) == !signbit(b));
}

void srk__sandbox_check_upvalues(lua_State *lua) {
    int count = srk__sandbox_of(lua)->watched_count;
    if (count == 0)
        return;
    luaL_checkstack(lua, 6, NULL);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_WATCHED);
    int watched = lua_gettop(lua);
    int function = watched + 1;
    const char *culprit = NULL;
    srk_place place = {0};
    for (lua_Integer base = 0; count > 0; count--, base += FIELD_COUNT) {
        lua_rawgeti(lua, watched, base + FUNCTION);
        lua_rawgeti(lua, watched, base + NUMBER);
        int number = (int)lua_tointeger(lua, -1);
        const char *name = lua_getupvalue(lua, function, number);
        lua_rawgeti(lua, watched, base + VALUE);
        if (!are_identical(lua)) {
            lua_setupvalue(lua, function, number);
            lua_rawgeti(lua, watched, base + LINE);
            int line = (int)lua_tointeger(lua, -1);
            lua_Debug about;
            lua_pushvalue(lua, function);
            lua_getinfo(lua, ">S", &about);
            /* The order of watching differs between runs, and the report must not. */
            if (!culprit || strcmp(name, culprit) < 0) {
                culprit = name;
                bool in_script = about.source[0] == '@';
                place = in_script ? (srk_place){about.source + 1, line, 0, NULL} : (srk_place){0};
            }
        }
        lua_settop(lua, watched);
    }
    lua_pop(lua, 1);
    if (culprit)
        srk__sandbox_fail(lua, SRK_ERROR_SCRIPT, &place,
                          "cannot change '%s' during a fight: it is part of the rules, and would "
                          "carry over into the next fight; " SRK_STATE_ADVICE,
                          culprit);
}
