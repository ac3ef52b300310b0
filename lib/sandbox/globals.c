/* The globals that scripts share, and the errors for names that they lack. */
#include <lualib.h>

#include "base/base.h"
#include "sandbox/internal.h"

static void refuse_if_absent(lua_State *lua, const char *library, const char *name) {
    const char *why = srk__sandbox_why_absent(library, name);
    if (why)
        luaL_error(lua, "'%s%s%s' is not available: %s", library, *library ? "." : "", name, why);
}

/* The keys are offered in order, so that a tie falls the same way in every run. */
static const char *push_suggestion(lua_State *lua, int table, const char *name) {
    srk_nearest nearest = srk__nearest_to(name);
    int count = srk__sandbox_push_keys(lua, table);
    srk__sandbox_charge(lua, (int64_t)count * 100);
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) == LUA_TSTRING)
            srk__nearest_offer(&nearest, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    return nearest.best ? lua_pushfstring(lua, "; did you mean '%s'?", nearest.best) : "";
}

static int read_unknown_global(lua_State *lua) {
    const char *name = srk__sandbox_push_text(lua, 2, NULL);
    refuse_if_absent(lua, "", name);
    const char *suggestion = push_suggestion(lua, 1, name);
    return luaL_error(lua, "unknown name '%s'%s", name,
                      *suggestion ? suggestion
                                  : "; put text in quotes, and declare a variable with `local` "
                                    "above its first use");
}

static int assign_unknown_global(lua_State *lua) {
    const char *name = srk__sandbox_push_text(lua, 2, NULL);
    return luaL_error(lua, "cannot assign to '%s', which is not declared: write `local %s%s`%s",
                      name, lua_isfunction(lua, 3) ? "function " : "", name,
                      push_suggestion(lua, 1, name));
}

/* Its upvalue is the library's name. */
static int read_unknown_member(lua_State *lua) {
    const char *library = lua_tostring(lua, lua_upvalueindex(1));
    const char *name = srk__sandbox_push_text(lua, 2, NULL);
    refuse_if_absent(lua, library, name);
    return luaL_error(lua, "the %s library has no '%s'%s", library, name,
                      push_suggestion(lua, 1, name));
}

/* Any other field of a string is nil, as in plain Lua. */
static int read_unknown_method(lua_State *lua) {
    if (lua_type(lua, 2) == LUA_TSTRING)
        refuse_if_absent(lua, "string", lua_tostring(lua, 2));
    return 0;
}

void srk__sandbox_borrow(lua_State *lua, int stock, const char *const *names) {
    for (; *names; names++) {
        lua_getfield(lua, stock, *names);
        lua_setfield(lua, -2, *names);
    }
}

static void add_math(lua_State *lua, int stock) {
    /* Only what IEEE 754 defines exactly, and so is the same on every machine. */
    static const char *const exact[] = {"abs",        "ceil", "floor",      "fmod", "huge", "max",
                                        "maxinteger", "min",  "mininteger", "modf", "pi",   "sqrt",
                                        "tointeger",  "type", "ult",        NULL};
    srk__sandbox_borrow(lua, stock, exact);
}

static void push_shallow_copy(lua_State *lua, int index, int room) {
    index = lua_absindex(lua, index);
    lua_createtable(lua, 0, room);
    for (lua_pushnil(lua); lua_next(lua, index);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
}

/* Pops a function, and has it answer for what the table beneath it lacks. */
static void set_fallback(lua_State *lua) {
    lua_createtable(lua, 0, 1);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static void push_library(lua_State *lua, lua_CFunction open_stock,
                         void (*add)(lua_State *lua, int stock)) {
    lua_pushcfunction(lua, open_stock);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    add(lua, lua_absindex(lua, -2));
    lua_remove(lua, -2);
}

/* Pops a library into the globals beneath it. */
static void install_library(lua_State *lua, const char *name) {
    srk__sandbox_freeze(lua, -1);
    srk__sandbox_push_contents(lua, -1);
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, read_unknown_member, 1);
    set_fallback(lua);
    lua_pop(lua, 1);
    lua_setfield(lua, -2, name);
}

/* Every string leads to Lua's whole string library, until the one on the stack takes its place. */
static void replace_string_methods(lua_State *lua) {
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    push_shallow_copy(lua, -3, 16);
    lua_pushcfunction(lua, read_unknown_method);
    set_fallback(lua);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
}

void srk__sandbox_open_libraries(lua_State *lua) {
    push_library(lua, luaopen_base, srk__sandbox_add_basics);
    push_library(lua, luaopen_string, srk__sandbox_add_strings);
    replace_string_methods(lua);
    install_library(lua, "string");
    push_library(lua, luaopen_table, srk__sandbox_add_tables);
    install_library(lua, "table");
    push_library(lua, luaopen_math, add_math);
    install_library(lua, "math");
    lua_rawseti(lua, LUA_REGISTRYINDEX, SRK_SLOT_GLOBALS);

    /* luaopen_base filled Lua's own globals, which no chunk is ever given. Drop them even so. */
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

    static const luaL_Reg seal[] = {
        {"__index", read_unknown_global}, {"__newindex", assign_unknown_global}, {NULL, NULL}};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_SEAL);
    luaL_setfuncs(lua, seal, 0);
    lua_pop(lua, 1);
}

void srk__sandbox_push_globals(lua_State *lua) {
    luaL_checkstack(lua, 5, NULL);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_GLOBALS);
    push_shallow_copy(lua, -1, 32);
    lua_remove(lua, -2);
}

void srk__sandbox_seal_globals(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, 1, NULL);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_SEAL);
    lua_setmetatable(lua, index);
}
