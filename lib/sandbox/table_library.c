/* The table library, with a stable sort, and with its loops paid for before they begin. */
#include <limits.h>

#include "sandbox/internal.h"

enum { COMPARISON_COST = 4, ITEM_TO_TEXT_COST = 4, SHORT_LIST = 16 };

/* How many indices there are from `first` to `last`, or else more than any fuel could pay for. */
static lua_Integer count_range(lua_Integer first, lua_Integer last) {
    if (last < first)
        return 0;
    lua_Unsigned steps = (lua_Unsigned)last - (lua_Unsigned)first;
    return steps < LUA_MAXINTEGER ? (lua_Integer)steps + 1 : LUA_MAXINTEGER;
}

/* lua_rawseti, telling the allocator that the table is a script's, and has a limit on its keys. */
static void set_item(lua_State *lua, int table, lua_Integer position) {
    srk_memory_meter *memory = &srk__sandbox_of(lua)->memory;
    memory->editing_list = true;
    lua_rawseti(lua, table, position);
    memory->editing_list = false;
}

/* The length of the first argument, which is about to be changed. */
static lua_Integer writable_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    srk__sandbox_check_writable(lua, 1);
    lua_Unsigned length = lua_rawlen(lua, 1);
    luaL_argcheck(lua, length < LUA_MAXINTEGER, 1, "the list is too long");
    return (lua_Integer)length;
}

/* Puts the contents of the first argument in its place, to be read raw, and gives their length. */
static lua_Integer readable_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    srk__sandbox_push_contents(lua, 1);
    lua_replace(lua, 1);
    return (lua_Integer)lua_rawlen(lua, 1);
}

/* Copies `count` items from the plain table at `from` to the plain table at `to`. */
static void move_items(lua_State *lua, int from, lua_Integer first, lua_Integer count, int to,
                       lua_Integer position) {
    srk__sandbox_charge(lua, count);
    bool backwards = position > first; /* So that a list can slide over itself. */
    for (lua_Integer i = 0; i < count; i++) {
        lua_Integer offset = backwards ? count - 1 - i : i;
        lua_rawgeti(lua, from, first + offset);
        set_item(lua, to, position + offset);
        srk__sandbox_pace(lua, i);
    }
}

static int table_insert(lua_State *lua) {
    lua_Integer end = writable_length(lua) + 1;
    lua_Integer position = end;
    if (lua_gettop(lua) == 3) {
        position = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
        if (position < end)
            move_items(lua, 1, position, end - position, 1, position + 1);
    } else if (lua_gettop(lua) != 2) {
        return luaL_error(lua, "table.insert takes (list, value) or (list, position, value)");
    }
    set_item(lua, 1, position);
    return 0;
}

static int table_remove(lua_State *lua) {
    lua_Integer length = writable_length(lua);
    lua_Integer position = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, position == length || (position >= 1 && position <= length + 1), 2,
                  "position out of bounds");
    lua_rawgeti(lua, 1, position);
    if (position < length)
        move_items(lua, 1, position + 1, length - position, 1, position);
    lua_pushnil(lua);
    set_item(lua, 1, position < length ? length : position);
    return 1;
}

static int table_move(lua_State *lua) {
    enum { FROM = 1, FIRST, LAST, POSITION, TO };
    lua_settop(lua, TO);
    if (lua_isnil(lua, TO))
        lua_copy(lua, FROM, TO);
    readable_length(lua);
    lua_Integer first = luaL_checkinteger(lua, FIRST);
    lua_Integer count = count_range(first, luaL_checkinteger(lua, LAST));
    lua_Integer position = luaL_checkinteger(lua, POSITION);
    luaL_checktype(lua, TO, LUA_TTABLE);
    srk__sandbox_check_writable(lua, TO);
    luaL_argcheck(lua, count == 0 || position <= LUA_MAXINTEGER - (count - 1), POSITION,
                  "position out of bounds");
    move_items(lua, FROM, first, count, TO, position);
    return 1;
}

static int table_concat(lua_State *lua) {
    lua_Integer length = readable_length(lua);
    size_t separator_size;
    const char *separator = luaL_optlstring(lua, 2, "", &separator_size);
    lua_Integer first = luaL_optinteger(lua, 3, 1);
    lua_Integer last = luaL_optinteger(lua, 4, length);
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    for (lua_Integer i = first; i <= last; i++) {
        srk__sandbox_charge(lua, ITEM_TO_TEXT_COST);
        srk__sandbox_pace(lua, i - first);
        int type = lua_rawgeti(lua, 1, i);
        if (type == LUA_TNUMBER) {
            srk__sandbox_push_text(lua, -1, NULL);
            lua_replace(lua, -2);
        } else if (type != LUA_TSTRING) {
            return luaL_error(lua, "table.concat joins text and numbers, but item %I is a %s value",
                              i, lua_typename(lua, type));
        }
        srk__sandbox_add_value(&text);
        if (i == last)
            break;
        srk__sandbox_add_text(&text, separator, separator_size);
    }
    luaL_pushresult(&text);
    return 1;
}

static int table_unpack(lua_State *lua) {
    lua_Integer length = readable_length(lua);
    lua_Integer first = luaL_optinteger(lua, 2, 1);
    lua_Integer wanted = count_range(first, luaL_optinteger(lua, 3, length));
    srk__sandbox_charge(lua, wanted);
    int count = wanted < LUAI_MAXSTACK ? (int)wanted : LUAI_MAXSTACK;
    luaL_checkstack(lua, count, "too many results to unpack");
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, 1, first + i);
        srk__sandbox_pace(lua, i);
    }
    return count;
}

/* The stack of table_sort. It sorts a copy, so a comparison that fails or meddles does no harm. */
enum { LIST = 1, COMPARISON, ITEMS };

static bool item_before(void *user, int a, int b) {
    lua_State *lua = user;
    bool custom = !lua_isnil(lua, COMPARISON);
    if (custom)
        lua_pushvalue(lua, COMPARISON);
    int type = lua_rawgeti(lua, ITEMS, a + 1);
    lua_rawgeti(lua, ITEMS, b + 1);
    /* No fuel is paid while C compares long strings, or calls C. */
    if (lua_iscfunction(lua, COMPARISON))
        srk__sandbox_watch_clock(lua);
    size_t size = type == LUA_TSTRING ? (size_t)lua_rawlen(lua, -2) : 0;
    srk__sandbox_charge(lua, COMPARISON_COST + (int64_t)size);
    if (custom)
        lua_call(lua, 2, 1);
    bool before = custom ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
    lua_pop(lua, custom ? 1 : 2);
    return before;
}

static int table_sort(lua_State *lua) {
    lua_Integer length = writable_length(lua);
    if (!lua_isnoneornil(lua, COMPARISON))
        luaL_checktype(lua, COMPARISON, LUA_TFUNCTION);
    if (length < 2)
        return 0;
    srk__sandbox_charge(lua, length);
    luaL_argcheck(lua, length < INT_MAX / 8, LIST, "the list is too long");
    int count = (int)length;

    lua_settop(lua, COMPARISON);
    lua_createtable(lua, count, 0);
    move_items(lua, LIST, 1, count, ITEMS, 1);
    int short_order[2 * SHORT_LIST];
    int *order = count <= SHORT_LIST ? short_order
                                     : lua_newuserdatauv(lua, 2 * sizeof(int) * (size_t)count, 0);
    srk__sort_order(order, count, item_before, lua);
    srk__sandbox_check_writable(lua, LIST);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, ITEMS, order[i] + 1);
        set_item(lua, LIST, i + 1);
        srk__sandbox_pace(lua, i);
    }
    return 0;
}

void srk__sandbox_add_tables(lua_State *lua, int stock) {
    static const char *const harmless[] = {"pack", NULL};
    static const luaL_Reg replaced[] = {
        {"concat", table_concat},
        {"insert", table_insert},
        {"move", table_move},
        {"remove", table_remove},
        {"sort", table_sort},
        {"unpack", table_unpack},
        {NULL, NULL},
    };
    srk__sandbox_borrow(lua, stock, harmless);
    luaL_setfuncs(lua, replaced, 0);
}
