/* The table library, with a stable sort, and with its loops paid for before they begin. */
#include <limits.h>

#include "script/sandbox/inside.h"

enum { COMPARISON_COST = 4, ITEM_TO_TEXT_COST = 4, SHORT_LIST = 16 };

/* Charges for each index from `first` to `last`. */
static void charge_range(lua_State *lua, lua_Integer first, lua_Integer last) {
    if (last < first)
        return;
    lua_Unsigned steps = (lua_Unsigned)last - (lua_Unsigned)first;
    srk_sandbox_charge(lua, steps < INT64_MAX ? (int64_t)steps + 1 : INT64_MAX);
}

/* The length of the first argument, which is about to be changed. */
static lua_Integer writable_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    srk_sandbox_check_writable(lua, 1);
    lua_Unsigned length = lua_rawlen(lua, 1);
    luaL_argcheck(lua, length < LUA_MAXINTEGER, 1, "the list is too long");
    return (lua_Integer)length;
}

/* Puts the contents of the first argument in its place, to be read raw, and gives their length. */
static lua_Integer readable_length(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    srk_sandbox_push_contents(lua, 1);
    lua_replace(lua, 1);
    return (lua_Integer)lua_rawlen(lua, 1);
}

static int table_insert(lua_State *lua) {
    lua_Integer end = writable_length(lua) + 1;
    lua_Integer position = end;
    if (lua_gettop(lua) == 3) {
        position = luaL_checkinteger(lua, 2);
        luaL_argcheck(lua, position >= 1 && position <= end, 2, "position out of bounds");
        charge_range(lua, position, end);
    } else if (lua_gettop(lua) != 2) {
        return luaL_error(lua, "table.insert takes (list, value) or (list, position, value)");
    }
    for (lua_Integer i = end; i > position; i--) {
        lua_rawgeti(lua, 1, i - 1);
        lua_rawseti(lua, 1, i);
    }
    lua_rawseti(lua, 1, position);
    return 0;
}

static int table_remove(lua_State *lua) {
    lua_Integer length = writable_length(lua);
    lua_Integer position = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, position == length || (position >= 1 && position <= length + 1), 2,
                  "position out of bounds");
    charge_range(lua, position, length);
    lua_rawgeti(lua, 1, position);
    for (; position < length; position++) {
        lua_rawgeti(lua, 1, position + 1);
        lua_rawseti(lua, 1, position);
    }
    lua_pushnil(lua);
    lua_rawseti(lua, 1, position);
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
        srk_sandbox_charge(lua, ITEM_TO_TEXT_COST);
        int type = lua_rawgeti(lua, 1, i);
        if (type == LUA_TNUMBER) {
            srk_sandbox_push_text(lua, -1, NULL);
            lua_replace(lua, -2);
        } else if (type != LUA_TSTRING) {
            return luaL_error(lua, "table.concat joins text and numbers, but item %I is a %s value",
                              i, lua_typename(lua, type));
        }
        luaL_addvalue(&text);
        srk_sandbox_check_string(lua, luaL_bufflen(&text));
        if (i == last)
            break;
        luaL_addlstring(&text, separator, separator_size);
    }
    luaL_pushresult(&text);
    return 1;
}

static int table_unpack(lua_State *lua) {
    lua_Integer length = readable_length(lua);
    lua_Integer first = luaL_optinteger(lua, 2, 1);
    lua_Integer last = luaL_optinteger(lua, 3, length);
    if (last < first)
        return 0;
    charge_range(lua, first, last);
    lua_Unsigned steps = (lua_Unsigned)last - (lua_Unsigned)first;
    int count = steps < LUAI_MAXSTACK ? (int)steps + 1 : LUAI_MAXSTACK;
    luaL_checkstack(lua, count, "too many results to unpack");
    for (int i = 0; i < count; i++)
        lua_rawgeti(lua, 1, first + i);
    return count;
}

/* Its upvalue is Lua's own table.move, which respects frozen tables. */
static int table_move(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    charge_range(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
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
    /* No hook fires while C compares long strings, or calls C to do so. */
    size_t size = type == LUA_TSTRING ? (size_t)lua_rawlen(lua, -2) : 0;
    srk_sandbox_charge(lua, COMPARISON_COST + (int64_t)size);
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
    charge_range(lua, 1, length);
    luaL_argcheck(lua, length < INT_MAX / 8, LIST, "the list is too long");
    int count = (int)length;

    lua_settop(lua, COMPARISON);
    lua_createtable(lua, count, 0);
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(lua, LIST, i);
        lua_rawseti(lua, ITEMS, i);
    }
    int short_order[2 * SHORT_LIST];
    int *order = count <= SHORT_LIST ? short_order
                                     : lua_newuserdatauv(lua, 2 * sizeof(int) * (size_t)count, 0);
    srk_sort_order(order, count, item_before, lua);
    srk_sandbox_check_writable(lua, LIST);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, ITEMS, order[i] + 1);
        lua_rawseti(lua, LIST, i + 1);
    }
    return 0;
}

void srk_sandbox_add_tables(lua_State *lua, int stock) {
    static const char *const harmless[] = {"pack", NULL};
    static const luaL_Reg replaced[] = {
        {"concat", table_concat}, {"insert", table_insert}, {"remove", table_remove},
        {"sort", table_sort},     {"unpack", table_unpack}, {NULL, NULL},
    };
    srk_sandbox_borrow(lua, stock, harmless);
    luaL_setfuncs(lua, replaced, 0);
    lua_getfield(lua, stock, "move");
    lua_pushcclosure(lua, table_move, 1);
    lua_setfield(lua, -2, "move");
}
