/* The global functions: error, pcall, print, tostring and their like. */
#include <math.h>
#include <string.h>

#include "base/base.h"
#include "sandbox/internal.h"

/* In fuel. What is printed is also charged by the byte, since the host keeps it. */
enum { PCALL_COST = 8, CATCH_COST = 100, PRINT_COST = 200, NUMBER_TO_TEXT_COST = 20 };

const char *srk__sandbox_push_text(lua_State *lua, int index, size_t *size) {
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER)
        srk__sandbox_charge(lua, NUMBER_TO_TEXT_COST);
    if (type == LUA_TNUMBER && isnan(lua_tonumber(lua, index)))
        lua_pushliteral(lua, "nan"); /* Its sign depends on the processor. */
    else if (type == LUA_TNIL || type == LUA_TBOOLEAN || lua_isstring(lua, index))
        return luaL_tolstring(lua, index, size);
    else
        lua_pushstring(lua, lua_typename(lua, type));
    return lua_tolstring(lua, -1, size);
}

static int script_tostring(lua_State *lua) {
    luaL_checkany(lua, 1);
    srk__sandbox_push_text(lua, 1, NULL);
    return 1;
}

static int script_print(lua_State *lua) {
    int count = lua_gettop(lua);
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            srk__sandbox_add_text(&line, "\t", 1);
        srk__sandbox_push_text(lua, i, NULL);
        srk__sandbox_add_value(&line);
    }
    size_t size = luaL_bufflen(&line);
    srk__sandbox_charge(lua, PRINT_COST + (int64_t)size);
    luaL_addchar(&line, '\0');

    char *text = luaL_buffaddr(&line);
    for (size_t i = 0; i < size; i++)
        if (text[i] == '\0')
            text[i] = '?';
    srk__text_repair(text);
    srk_print_handler handler = srk__sandbox_of(lua)->print;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (handler)
        handler(lua, srk__sandbox_place(lua), text);
    return 0;
}

/* Raises the value on top of the stack. */
static int raise_value(lua_State *lua) {
    /* Lua would take these very words for its allocator's. */
    if (lua_type(lua, -1) == LUA_TSTRING && strcmp(lua_tostring(lua, -1), "not enough memory") == 0)
        lua_pushliteral(lua, "not enough memory.");
    return lua_error(lua);
}

static int script_error(lua_State *lua) {
    lua_Integer level = luaL_optinteger(lua, 2, 1);
    lua_settop(lua, 1);
    if (lua_type(lua, 1) == LUA_TSTRING && level > 0 && level < 200) {
        luaL_where(lua, (int)level);
        lua_insert(lua, 1);
        lua_concat(lua, 2);
    }
    return raise_value(lua);
}

static int script_assert(lua_State *lua) {
    if (lua_toboolean(lua, 1))
        return lua_gettop(lua);
    luaL_checkany(lua, 1);
    lua_pushliteral(lua, "assertion failed!");
    lua_settop(lua, 2);
    return raise_value(lua);
}

static int read_depth(lua_State *lua) {
    srk_depth_counter count_depth = srk__sandbox_of(lua)->count_depth;
    return count_depth ? count_depth(lua) : 0;
}

static int record_if_fatal(lua_State *lua) {
    bool cuts_short = read_depth(lua) > srk__sandbox_of(lua)->catch_depth;
    return cuts_short ? srk__sandbox_record_error(lua) : srk__sandbox_record_overflow(lua);
}

static int script_pcall(lua_State *lua) {
    luaL_checkany(lua, 1);
    srk__sandbox_charge(lua, PCALL_COST);
    lua_pushcfunction(lua, record_if_fatal);
    lua_insert(lua, 1);
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    int outer_depth = sandbox->catch_depth;
    sandbox->catch_depth = read_depth(lua);
    int status = lua_pcall(lua, lua_gettop(lua) - 2, LUA_MULTRET, 1);
    sandbox->catch_depth = outer_depth;

    srk__sandbox_record_status(sandbox, status);
    if (sandbox->failed)
        srk__sandbox_raise(lua);
    if (status != LUA_OK) {
        /* Lua reads through the whole of a function to word an error in it. */
        srk__sandbox_charge(lua, CATCH_COST);
        srk__sandbox_watch_clock(lua);
    }
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, status == LUA_OK);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

void srk__sandbox_add_basics(lua_State *lua, int stock) {
    static const char *const harmless[] = {"ipairs", "select", "tonumber", "type", NULL};
    static const luaL_Reg replaced[] = {
        {"assert", script_assert},     {"error", script_error},
        {"next", srk__sandbox_next},   {"pairs", srk__sandbox_pairs},
        {"pcall", script_pcall},       {"print", script_print},
        {"tostring", script_tostring}, {NULL, NULL},
    };
    srk__sandbox_borrow(lua, stock, harmless);
    luaL_setfuncs(lua, replaced, 0);
}
