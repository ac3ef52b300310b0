/* Deep copies of what scripts keep. */
#include <limits.h>

#include "sandbox/internal.h"

void srk__sandbox_push_room_for(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        srk__sandbox_pace(lua, count);
        count += count < INT_MAX;
    }
    /* A list with holes may be far longer than its count. */
    lua_Unsigned length = lua_rawlen(lua, index);
    int listed = length <= (lua_Unsigned)count ? (int)length : 0;
    lua_createtable(lua, listed, count - listed);
}

/* Copies are made empty and filled later from a list, so that no depth can overflow C's stack. */
typedef struct copying {
    lua_State *lua;
    int copies;   /* The stack index of a map from each original to its copy. */
    int unfilled; /* And of a list of originals, each followed by its copy. */
    lua_Integer unfilled_size;
    int count;
} copying;

/* Replaces the table on top of the stack with its copy. */
static void swap_for_copy(copying *job) {
    lua_State *lua = job->lua;
    if (lua_getmetatable(lua, -1)) {
        lua_pop(lua, 1);
        return;
    }
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, job->copies) == LUA_TNIL) {
        lua_pop(lua, 1);
        srk__sandbox_push_room_for(lua, -1);
        lua_pushvalue(lua, -2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, job->copies);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, job->unfilled, ++job->unfilled_size);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, job->unfilled, ++job->unfilled_size);
        job->count++;
    }
    lua_replace(lua, -2);
}

void srk__sandbox_refuse_functions(lua_State *lua, int key, int value) {
    int function = lua_isfunction(lua, value) ? value : key;
    if (!lua_isfunction(lua, function))
        return;
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &about);
    srk_place place = {about.source + 1, about.linedefined, 0, NULL};
    srk__sandbox_fail(
        lua, SRK_ERROR_SCRIPT, about.source[0] == '@' ? &place : NULL,
        "a function cannot be kept in a fight (under '%s'), since a forecast could "
        "not copy it; keep a number, a name or a table, and let the rules act on that",
        srk__sandbox_push_text(lua, key, NULL));
}

static void fill(copying *job, int original, int copy) {
    lua_State *lua = job->lua;
    int key = copy + 1;
    int value = copy + 2;
    for (lua_pushnil(lua); lua_next(lua, original); lua_settop(lua, key)) {
        int key_type = lua_type(lua, key);
        int value_type = lua_type(lua, value);
        if (key_type == LUA_TFUNCTION || value_type == LUA_TFUNCTION)
            srk__sandbox_refuse_functions(lua, key, value);
        lua_pushvalue(lua, key);
        if (key_type == LUA_TTABLE)
            swap_for_copy(job);
        lua_pushvalue(lua, value);
        if (value_type == LUA_TTABLE)
            swap_for_copy(job);
        lua_rawset(lua, copy);
    }
}

void srk__sandbox_copy(lua_State *lua, int index) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_pushvalue(lua, index);
    if (!lua_istable(lua, -1))
        return;
    int result = lua_gettop(lua);
    lua_createtable(lua, 0, sandbox->copied_count);
    lua_createtable(lua, 32, 0);
    copying job = {.lua = lua, .copies = result + 1, .unfilled = result + 2};
    lua_pushvalue(lua, result);
    swap_for_copy(&job);
    lua_replace(lua, result);
    for (; job.unfilled_size > 0; lua_settop(lua, job.unfilled)) {
        lua_rawgeti(lua, job.unfilled, job.unfilled_size - 1);
        lua_rawgeti(lua, job.unfilled, job.unfilled_size);
        job.unfilled_size -= 2;
        fill(&job, job.unfilled + 1, job.unfilled + 2);
    }
    sandbox->copied_count = job.count;
    lua_settop(lua, result);
}
