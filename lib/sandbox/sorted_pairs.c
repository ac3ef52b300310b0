/* `pairs` and `next`, which go through a table in the same order in every run. */
#include <limits.h>
#include <string.h>

#include "sandbox/internal.h"

enum { FEW_KEYS = 32, KEY_COST = 4, KEY_BYTES_PER_FUEL = 16, SMALL_HEAP = 4 << 20 };

typedef enum key_kind { NUMBER_KEY, STRING_KEY, BOOLEAN_KEY, TABLE_KEY } key_kind;

typedef struct key {
    key_kind kind;
    bool is_float;
    lua_Integer whole; /* A number, a boolean, a table's id, or a string's size. */
    union {
        lua_Number real;
        const char *text; /* Lives as long as the key is in its table. */
    };
} key;

static lua_Integer read_id(lua_State *lua, int index) {
    bool has_id = lua_istable(lua, index) && lua_getfield(lua, index, "id") == LUA_TNUMBER &&
                  lua_isinteger(lua, -1);
    if (!has_id)
        luaL_error(lua, "cannot go through this table in a fixed order: its keys must be numbers, "
                        "text, booleans, or tables with a whole number `id`, as fighters have");
    lua_Integer id = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return id;
}

static key read_key(lua_State *lua, int index) {
    size_t size;
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index))
            return (key){.kind = NUMBER_KEY, .whole = lua_tointeger(lua, index)};
        return (key){.kind = NUMBER_KEY, .is_float = true, .real = lua_tonumber(lua, index)};
    case LUA_TSTRING: {
        const char *text = lua_tolstring(lua, index, &size);
        return (key){.kind = STRING_KEY, .whole = (lua_Integer)size, .text = text};
    }
    case LUA_TBOOLEAN:
        return (key){.kind = BOOLEAN_KEY, .whole = lua_toboolean(lua, index)};
    default:
        return (key){.kind = TABLE_KEY, .whole = read_id(lua, index)};
    }
}

static int64_t key_cost(const key *read) {
    return KEY_COST + (read->kind == STRING_KEY ? read->whole / KEY_BYTES_PER_FUEL : 0);
}

static int compare_keys(const key *a, const key *b) {
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->kind == STRING_KEY) {
        int order = memcmp(a->text, b->text, (size_t)(a->whole < b->whole ? a->whole : b->whole));
        if (order != 0)
            return order;
    } else if (a->is_float || b->is_float) {
        lua_Number x = a->is_float ? a->real : (lua_Number)a->whole;
        lua_Number y = b->is_float ? b->real : (lua_Number)b->whole;
        /* The greatest integers round up to the float 2^63, which is greater still. */
        return x == y ? a->is_float - b->is_float : (x > y) - (x < y);
    }
    return (a->whole > b->whole) - (a->whole < b->whole);
}

static int refuse_shared_id(lua_State *lua, lua_Integer id) {
    return luaL_error(
        lua, "cannot go through this table in a fixed order: two of its keys have the id %I", id);
}

static bool key_before(void *user, int a, int b) {
    const key *keys = user;
    return compare_keys(&keys[a], &keys[b]) < 0;
}

/* The charge depends on the keys alone, and not on the order in which Lua happens to hold them. */
static void sort_keys(lua_State *lua, key *keys, int *order, int count) {
    int64_t cost = srk__sort_steps(count);
    for (int i = 0; i < count; i++)
        cost += key_cost(&keys[i]);
    srk__sandbox_charge(lua, cost);
    srk__sort_order(order, count, key_before, keys);
    for (int i = 1; i < count; i++) {
        const key *earlier = &keys[order[i - 1]];
        if (earlier->kind == TABLE_KEY && earlier->whole == keys[order[i]].whole)
            refuse_shared_id(lua, earlier->whole);
    }
}

int srk__sandbox_push_keys(lua_State *lua, int index) {
    index = lua_absindex(lua, index);
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        srk__sandbox_pace(lua, count);
        if (++count == INT_MAX / 64)
            luaL_error(lua, "this table has too many keys to go through");
    }

    lua_createtable(lua, count, 0);
    int sorted = lua_gettop(lua);
    lua_createtable(lua, count, 0);
    int unsorted = lua_gettop(lua);
    key *keys = lua_newuserdatauv(lua, (size_t)count * (sizeof(key) + 2 * sizeof(int)), 0);
    int *order = (int *)(keys + count);
    lua_pushnil(lua);
    for (int i = 0; lua_next(lua, index); i++) {
        lua_pop(lua, 1);
        srk__sandbox_pace(lua, i);
        keys[i] = read_key(lua, -1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, unsorted, i + 1);
    }
    sort_keys(lua, keys, order, count);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, unsorted, order[i] + 1);
        lua_rawseti(lua, sorted, i + 1);
    }
    lua_settop(lua, sorted);
    return count;
}

/* An iterator's upvalues. A few keys are upvalues themselves, which saves making a list. */
enum { CONTENTS = 1, POSITION, KEYS };

static int step(lua_State *lua, bool listed) {
    for (lua_Integer at = lua_tointeger(lua, lua_upvalueindex(POSITION));; at++) {
        if (listed)
            lua_rawgeti(lua, lua_upvalueindex(KEYS), at + 1);
        else
            lua_pushvalue(lua, lua_upvalueindex(KEYS + (int)at));
        if (lua_isnil(lua, -1)) {
            lua_pushinteger(lua, at);
            lua_replace(lua, lua_upvalueindex(POSITION));
            return 1;
        }
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(CONTENTS)) != LUA_TNIL) {
            lua_pushinteger(lua, at + 1);
            lua_replace(lua, lua_upvalueindex(POSITION));
            return 2;
        }
        lua_pop(lua, 2); /* The loop has removed this key. */
        srk__sandbox_pace(lua, at);
    }
}

static int step_through_few(lua_State *lua) {
    return step(lua, false);
}

static int step_through_list(lua_State *lua) {
    return step(lua, true);
}

bool srk__sandbox_is_iterator(lua_State *lua, int index) {
    lua_CFunction function = lua_tocfunction(lua, index);
    return function == step_through_few || function == step_through_list;
}

/* Pushes an iterator, unless the table has more than a few keys. */
static bool push_small_iterator(lua_State *lua, int contents) {
    key keys[FEW_KEYS];
    int order[2 * FEW_KEYS];
    int first = lua_gettop(lua) + 1;
    int count = 0;
    luaL_checkstack(lua, 2 * FEW_KEYS + LUA_MINSTACK, NULL);
    for (lua_pushnil(lua); lua_next(lua, contents); count++) {
        if (count == FEW_KEYS) {
            lua_settop(lua, first - 1);
            return false;
        }
        lua_copy(lua, -2, -1);
        keys[count] = read_key(lua, -1);
    }
    sort_keys(lua, keys, order, count);

    lua_pushvalue(lua, contents);
    lua_pushinteger(lua, 0);
    for (int i = 0; i < count; i++)
        lua_pushvalue(lua, first + order[i]);
    lua_pushnil(lua);
    lua_pushcclosure(lua, step_through_few, KEYS + count);
    return true;
}

/* A table that was once huge is slow to go through even when it is empty, and no charge can see
 * that. */
static void watch_for_hollow_tables(lua_State *lua) {
    if (srk__sandbox_of(lua)->memory.used > SMALL_HEAP)
        srk__sandbox_watch_clock(lua);
}

int srk__sandbox_pairs(lua_State *lua) {
    watch_for_hollow_tables(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    srk__sandbox_push_contents(lua, 1);
    int contents = lua_gettop(lua);
    if (!push_small_iterator(lua, contents)) {
        lua_pushinteger(lua, 0);
        srk__sandbox_push_keys(lua, contents);
        lua_pushcclosure(lua, step_through_list, KEYS);
    }
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/* Looks at every key to find the least that follows the one given. */
int srk__sandbox_next(lua_State *lua) {
    enum { TABLE = 1, AFTER, PLAIN, BEST_KEY, BEST_VALUE, KEY };
    watch_for_hollow_tables(lua);
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, AFTER);
    srk__sandbox_push_contents(lua, TABLE);
    lua_settop(lua, KEY);

    bool from_start = lua_isnil(lua, AFTER);
    key after = from_start ? (key){0} : read_key(lua, AFTER);
    key best = {0};
    bool found = false;
    bool shared = false;
    for (lua_Integer i = 0; lua_next(lua, PLAIN); lua_pop(lua, 1)) {
        srk__sandbox_pace(lua, i++);
        key candidate = read_key(lua, KEY);
        srk__sandbox_charge(lua, key_cost(&candidate));
        if (!from_start && compare_keys(&candidate, &after) <= 0)
            continue;
        int order = found ? compare_keys(&candidate, &best) : -1;
        if (order > 0)
            continue;
        shared = order == 0;
        found = true;
        best = candidate;
        lua_copy(lua, KEY, BEST_KEY);
        lua_copy(lua, KEY + 1, BEST_VALUE);
    }
    if (shared)
        return refuse_shared_id(lua, best.whole);
    return found ? 2 : 1;
}
