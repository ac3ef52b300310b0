/* The string library, with no patterns, and with its loops paid for. */
#include <math.h>
#include <string.h>

#include "sandbox/internal.h"

enum { BYTES_PER_FUEL = 8, CONVERSION_COST = 20 };

void srk__sandbox_add_text(luaL_Buffer *buffer, const char *text, size_t size) {
    srk__sandbox_check_string(buffer->L, (uint64_t)luaL_bufflen(buffer) + size);
    luaL_addlstring(buffer, text, size);
}

void srk__sandbox_add_value(luaL_Buffer *buffer) {
    srk__sandbox_check_string(buffer->L, luaL_bufflen(buffer) + lua_rawlen(buffer->L, -1));
    luaL_addvalue(buffer);
}

/* Each function below has Lua's own of the same name as its upvalue. */
static int call_stock(lua_State *lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

static int pay_by_size(lua_State *lua) {
    size_t size;
    luaL_checklstring(lua, 1, &size);
    srk__sandbox_charge(lua, (int64_t)(size / BYTES_PER_FUEL));
    srk__sandbox_make_room(lua, size);
    return call_stock(lua);
}

static int pay_by_results(lua_State *lua) {
    int count = call_stock(lua);
    srk__sandbox_charge(lua, count);
    return count;
}

static int string_rep(lua_State *lua) {
    size_t size;
    size_t separator_size;
    luaL_checklstring(lua, 1, &size);
    lua_Integer count = luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator_size);
    uint64_t each = (uint64_t)size + separator_size;
    if (count <= 0 || each == 0) {
        lua_pushliteral(lua, "");
        return 1;
    }
    bool overflows = (uint64_t)count > UINT64_MAX / each;
    srk__sandbox_check_string(lua,
                              overflows ? UINT64_MAX : (uint64_t)count * each - separator_size);
    srk__sandbox_charge(lua, count / 2);
    return call_stock(lua);
}

/* Searching for a pattern as plain text would fail in silence. A lone character is no pattern. */
static bool looks_like_pattern(const char *wanted, size_t size) {
    return size > 1 && (strpbrk(wanted, "^$*+?[%") || strstr(wanted, ".-"));
}

static int string_find(lua_State *lua) {
    size_t size;
    size_t wanted_size;
    const char *text = luaL_checklstring(lua, 1, &size);
    const char *wanted = luaL_checklstring(lua, 2, &wanted_size);
    lua_Integer from = luaL_optinteger(lua, 3, 1);
    if (!lua_toboolean(lua, 4) && looks_like_pattern(wanted, wanted_size))
        return luaL_error(lua, "string.find looks for plain text, and has no patterns; to find "
                               "these very characters, write find(text, wanted, 1, true)");
    if (from < 0)
        from += (lua_Integer)size + 1;
    if (from < 1)
        from = 1;

    srk__sandbox_charge(lua, (int64_t)(wanted_size / BYTES_PER_FUEL));
    for (uint64_t at = (uint64_t)from - 1; at + wanted_size <= size; at++) {
        bool likely = wanted_size == 0 || text[at] == wanted[0];
        if (likely || at % BYTES_PER_FUEL == 0)
            srk__sandbox_charge(lua, likely ? 1 + (int64_t)(wanted_size / 64) : 1);
        if (likely && memcmp(text + at, wanted, wanted_size) == 0) {
            lua_pushinteger(lua, (lua_Integer)at + 1);
            lua_pushinteger(lua, (lua_Integer)at + (lua_Integer)wanted_size);
            return 2;
        }
    }
    lua_pushnil(lua);
    return 1;
}

/* Rids an argument of what would differ between runs, and returns its size if it is text. */
static size_t prepare_argument(lua_State *lua, int index, char conversion) {
    size_t size = 0;
    if (conversion == 'p')
        luaL_error(lua, "'%%p' is not available: addresses differ from run to run; use '%%s'");
    if (conversion == 's') {
        srk__sandbox_push_text(lua, index, &size);
        lua_replace(lua, index);
    } else if (lua_type(lua, index) == LUA_TSTRING) {
        size = (size_t)lua_rawlen(lua, index);
    } else if (lua_type(lua, index) == LUA_TNUMBER && isnan(lua_tonumber(lua, index))) {
        lua_pushnumber(lua, NAN);
        lua_replace(lua, index);
    }
    return size;
}

static int string_format(lua_State *lua) {
    size_t size;
    const char *at = luaL_checklstring(lua, 1, &size);
    const char *end = at + size;
    uint64_t total = size;
    for (int argument = 2; argument <= lua_gettop(lua);) {
        at = memchr(at, '%', (size_t)(end - at));
        if (!at)
            break;
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        if (at == end)
            break;
        if (*at != '%') {
            srk__sandbox_charge(lua, CONVERSION_COST);
            total += prepare_argument(lua, argument++, *at);
        }
        at++;
    }
    srk__sandbox_charge(lua, (int64_t)(total / BYTES_PER_FUEL));
    srk__sandbox_make_room(lua, total);
    return call_stock(lua);
}

void srk__sandbox_add_strings(lua_State *lua, int stock) {
    /* The allocator charges for the strings that these make. */
    static const char *const harmless[] = {"char", "len", "sub", NULL};
    static const luaL_Reg guarded[] = {
        {"byte", pay_by_results}, {"find", string_find}, {"format", string_format},
        {"lower", pay_by_size},   {"rep", string_rep},   {"reverse", pay_by_size},
        {"upper", pay_by_size},
    };
    srk__sandbox_borrow(lua, stock, harmless);
    for (size_t i = 0; i < SRK_COUNT(guarded); i++) {
        lua_getfield(lua, stock, guarded[i].name);
        lua_pushcclosure(lua, guarded[i].func, 1);
        lua_setfield(lua, -2, guarded[i].name);
    }
}
