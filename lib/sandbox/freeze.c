/* Read-only tables.
 *
 * Lua asks a metatable only about keys that a table lacks. So a frozen table is emptied, and its
 * contents go to a hidden table, which is its metatable's __index. */
#include "sandbox/internal.h"

/* The metatable also holds the contents under this key, which is quicker for C to read. */
enum { CONTENTS = 1 };

#define READ_ONLY "is part of the rules, and read-only once they have loaded; " SRK_STATE_ADVICE

void srk__sandbox_push_contents(lua_State *lua, int index) {
    if (!lua_getmetatable(lua, index)) {
        lua_pushvalue(lua, index);
        return;
    }
    if (lua_rawgeti(lua, -1, CONTENTS) == LUA_TNIL)
        lua_copy(lua, index < 0 ? index - 2 : index, -1);
    lua_replace(lua, -2);
}

void srk__sandbox_check_writable(lua_State *lua, int index) {
    if (lua_getmetatable(lua, index))
        luaL_error(lua, "cannot change this list: it " READ_ONLY);
}

static int refuse_assignment(lua_State *lua) {
    return luaL_error(lua, "cannot set '%s': this table " READ_ONLY,
                      srk__sandbox_push_text(lua, 2, NULL));
}

static int frozen_length(lua_State *lua) {
    lua_getmetatable(lua, 1);
    lua_rawgeti(lua, -1, CONTENTS);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

/* The walk keeps its own list of what is left to do, so that no depth can overflow C's stack. */
typedef struct walk {
    lua_State *lua;
    int seen, waiting, functions; /* Stack indices of a set and two lists. */
    lua_Integer waiting_count, function_count;
} walk;

static bool needs_freezing(lua_State *lua, int index) {
    if (lua_istable(lua, index)) {
        if (!lua_getmetatable(lua, index))
            return true;
        lua_pop(lua, 1);
        return false;
    }
    if (srk__sandbox_is_iterator(lua, index))
        luaL_error(lua, "the rules cannot keep what pairs() returns, since it would carry its "
                        "place from one fight into the next; call pairs in the loop itself");
    return lua_isfunction(lua, index) && !lua_iscfunction(lua, index);
}

static void reach(walk *todo, int index) {
    lua_State *lua = todo->lua;
    index = lua_absindex(lua, index);
    if (!needs_freezing(lua, index))
        return;
    lua_pushvalue(lua, index);
    bool seen = lua_rawget(lua, todo->seen) != LUA_TNIL;
    lua_pop(lua, 1);
    if (seen)
        return;
    lua_pushvalue(lua, index);
    lua_pushboolean(lua, true);
    lua_rawset(lua, todo->seen);
    lua_pushvalue(lua, index);
    lua_rawseti(lua, todo->waiting, ++todo->waiting_count);
}

static void push_metatable(lua_State *lua, int contents) {
    lua_createtable(lua, 1, 3);
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, contents);
    lua_rawseti(lua, -2, CONTENTS);
    lua_pushcfunction(lua, refuse_assignment);
    lua_setfield(lua, -2, "__newindex");
    lua_pushcfunction(lua, frozen_length);
    lua_setfield(lua, -2, "__len");
}

static void freeze_table(walk *todo, int table) {
    lua_State *lua = todo->lua;
    srk__sandbox_push_room_for(lua, table);
    int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        reach(todo, -2);
        reach(todo, -1);
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
    }
    push_metatable(lua, contents);

    /* Nothing from here on allocates, so the table is never left half empty. */
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    lua_setmetatable(lua, table);
}

static void freeze_function(walk *todo, int function) {
    const char *name;
    for (int i = 1; (name = lua_getupvalue(todo->lua, function, i)); i++) {
        if (strcmp(name, SRK_COUNTER_NAME) == 0)
            srk__sandbox_share_counter(todo->lua, function, i);
        reach(todo, -1);
        lua_pop(todo->lua, 1);
    }
    lua_pushvalue(todo->lua, function);
    lua_rawseti(todo->lua, todo->functions, ++todo->function_count);
}

static void freeze(lua_State *lua, int index, bool is_last) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    walk todo = {.lua = lua, .seen = top + 1, .waiting = top + 2, .functions = top + 3};
    reach(&todo, index);
    while (todo.waiting_count > 0) {
        if (lua_rawgeti(lua, todo.waiting, todo.waiting_count--) == LUA_TTABLE)
            freeze_table(&todo, lua_gettop(lua));
        else
            freeze_function(&todo, lua_gettop(lua));
        lua_settop(lua, todo.functions);
    }
    for (lua_Integer i = 1; i <= todo.function_count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, todo.functions, i);
        if (is_last)
            srk__sandbox_unwrap_upvalues(lua, lua_gettop(lua));
    }
    for (lua_Integer i = 1; i <= todo.function_count; i++, lua_pop(lua, 1)) {
        lua_rawgeti(lua, todo.functions, i);
        srk__sandbox_watch_upvalues(lua, lua_gettop(lua));
    }
    lua_settop(lua, top);
}

void srk__sandbox_freeze(lua_State *lua, int index) {
    freeze(lua, index, false);
}

void srk__sandbox_freeze_last(lua_State *lua, int index) {
    freeze(lua, index, true);
    srk__sandbox_unwrap_globals(lua);
}
