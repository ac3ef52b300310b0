/* Putting tables back as they were, which is far quicker than copying them when little has changed.
 *
 * A snapshot is a list. For each table it has the table, a plain copy of its fields, and their
 * marks, by which C can tell that one is unchanged without looking it up. */
#include "sandbox/internal.h"

enum { TABLE = 1, FIELDS, MARKS, ENTRY_SIZE = MARKS };

/* A table or a string is known by its address, which the snapshot keeps good, and a whole number by
 * itself. Any other value never matches its mark, and is put back whether it has changed or not. */
typedef struct mark {
    const void *address;
    bool is_integer;
    lua_Integer integer;
} mark;

typedef struct field_marks {
    size_t count;
    struct {
        mark key, value;
    } items[]; /* In the order that lua_next last gave them. */
} field_marks;

static mark mark_of(lua_State *lua, int index) {
    return (mark){lua_topointer(lua, index), lua_isinteger(lua, index), lua_tointeger(lua, index)};
}

static inline bool has_mark(lua_State *lua, int index, const mark *known) {
    if (known->address)
        return lua_topointer(lua, index) == known->address;
    return known->is_integer && lua_isinteger(lua, index) &&
           lua_tointeger(lua, index) == known->integer;
}

/* The table must have just the fields that were saved. */
static void take_marks(lua_State *lua, int table, field_marks *marks) {
    size_t taken = 0;
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1), taken++) {
        marks->items[taken].key = mark_of(lua, -2);
        marks->items[taken].value = mark_of(lua, -1);
    }
}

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
    size_t count = 0;
    srk__sandbox_push_room_for(lua, table);
    for (lua_pushnil(lua); lua_next(lua, table); count++) {
        srk__sandbox_refuse_functions(lua, key, key + 1);
        reach(job, key);
        reach(job, key + 1);
        lua_pushvalue(lua, key);
        lua_insert(lua, -2);
        lua_rawset(lua, fields);
    }
    lua_rawseti(lua, job->snapshot, entry + FIELDS);
    field_marks *marks = lua_newuserdatauv(lua, sizeof *marks + count * sizeof *marks->items, 0);
    marks->count = count;
    take_marks(lua, table, marks);
    lua_rawseti(lua, job->snapshot, entry + MARKS);
    lua_pop(lua, 1);
}

void srk__sandbox_snapshot(lua_State *lua, int index) {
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

/* Gives the field at the top of the stack its saved value, which may be none. False if it is none.
 */
static bool mend(lua_State *lua, int table, int fields) {
    lua_copy(lua, -2, -1);
    lua_pushvalue(lua, -1);
    bool saved = lua_rawget(lua, fields) != LUA_TNIL;
    lua_rawset(lua, table);
    return saved;
}

static void restore_table(lua_State *lua, int table, int fields, field_marks *marks) {
    int key = lua_gettop(lua) + 1;
    size_t held = 0;
    bool reordered = false;
    for (lua_pushnil(lua); lua_next(lua, table);) {
        bool expected = held < marks->count && has_mark(lua, key, &marks->items[held].key);
        if (expected && has_mark(lua, key + 1, &marks->items[held].value)) {
            lua_settop(lua, key);
            held++;
        } else if (mend(lua, table, fields)) {
            reordered |= !expected;
            held++;
        }
    }
    if (held < marks->count) {
        for (lua_pushnil(lua); lua_next(lua, fields);) {
            lua_pushvalue(lua, -2);
            lua_insert(lua, -2);
            lua_rawset(lua, table);
        }
    } else if (reordered) {
        take_marks(lua, table, marks);
    }
}

void srk__sandbox_restore(lua_State *lua, int snapshot) {
    snapshot = lua_absindex(lua, snapshot);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int top = lua_gettop(lua);
    for (lua_Integer entry = 0; lua_rawgeti(lua, snapshot, entry + TABLE) != LUA_TNIL;
         entry += ENTRY_SIZE) {
        lua_rawgeti(lua, snapshot, entry + FIELDS);
        lua_rawgeti(lua, snapshot, entry + MARKS);
        restore_table(lua, top + TABLE, top + FIELDS, lua_touserdata(lua, top + MARKS));
        lua_settop(lua, top);
    }
    lua_settop(lua, top);
}
