/* Putting tables back as they were, which is far quicker than copying them when little has changed.
 *
 * A snapshot is a list. For each table it has the table, a plain copy of its fields, and their
 * count. */
#include "script/sandbox/inside.h"

enum { TABLE = 1, FIELDS, COUNT, ENTRY_SIZE = COUNT };

typedef struct taking {
    lua_State *lua;
    int snapshot, seen; /* Stack indices. */
    lua_Integer size;
} taking;

static void reach(taking *job, int index) {
    lua_State *lua = job->lua;
    int top = lua_gettop(lua);
    lua_pushvalue(lua, index);
    if (lua_istable(lua, index) && lua_rawget(lua, job->seen) == LUA_TNIL &&
        !lua_getmetatable(lua, index)) {
        lua_pushvalue(lua, index);
        lua_pushboolean(lua, true);
        lua_rawset(lua, job->seen);
        lua_pushvalue(lua, index);
        lua_rawseti(lua, job->snapshot, job->size + TABLE);
        job->size += ENTRY_SIZE;
    }
    lua_settop(lua, top);
}

static void save(taking *job, lua_Integer entry) {
    lua_State *lua = job->lua;
    lua_rawgeti(lua, job->snapshot, entry + TABLE);
    int table = lua_gettop(lua);
    int fields = table + 1;
    int key = table + 2;
    lua_Integer count = 0;
    srk_sandbox_push_room_for(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); count++) {
        srk_sandbox_refuse_functions(lua, key, key + 1);
        reach(job, key);
        reach(job, key + 1);
        lua_pushvalue(lua, key);
        lua_insert(lua, -2);
        lua_rawset(lua, fields);
    }
    lua_rawseti(lua, job->snapshot, entry + FIELDS);
    lua_pushinteger(lua, count);
    lua_rawseti(lua, job->snapshot, entry + COUNT);
    lua_pop(lua, 1);
}

void srk_sandbox_snapshot(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    lua_newtable(lua);
    lua_newtable(lua);
    taking job = {.lua = lua, .snapshot = lua_gettop(lua) - 1, .seen = lua_gettop(lua)};
    reach(&job, index);
    for (lua_Integer entry = 0; entry < job.size; entry += ENTRY_SIZE)
        save(&job, entry);
    lua_pop(lua, 1);
}

/* Mends or removes each field that the table has. Gives how many of the saved ones it then holds.
 */
static lua_Integer mend(lua_State *lua, int table, int fields) {
    int key = fields + 1;
    lua_Integer held = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, key)) {
        lua_pushvalue(lua, key);
        int type = lua_rawget(lua, fields);
        held += type != LUA_TNIL;
        /* 1.0 is equal to 1, but would not print the same. */
        if (!lua_rawequal(lua, key + 1, key + 2) ||
            (type == LUA_TNUMBER && lua_isinteger(lua, key + 1) != lua_isinteger(lua, key + 2))) {
            lua_copy(lua, key, key + 1);
            lua_rawset(lua, table);
        }
    }
    return held;
}

void srk_sandbox_restore(lua_State *lua, int snapshot) {
    snapshot = lua_absindex(lua, snapshot);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int count = lua_gettop(lua) + 1;
    int table = count + 1;
    int fields = count + 2;
    for (lua_Integer entry = 0; lua_rawgeti(lua, snapshot, entry + COUNT) != LUA_TNIL;
         entry += ENTRY_SIZE) {
        lua_rawgeti(lua, snapshot, entry + TABLE);
        lua_rawgeti(lua, snapshot, entry + FIELDS);
        if (mend(lua, table, fields) < lua_tointeger(lua, count)) {
            for (lua_pushnil(lua); lua_next(lua, fields);) {
                lua_pushvalue(lua, -2);
                lua_insert(lua, -2);
                lua_rawset(lua, table);
            }
        }
        lua_settop(lua, count - 1);
    }
    lua_pop(lua, 1);
}
