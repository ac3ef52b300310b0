#include "values.h"

#include <lauxlib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

/* No request is nearly so deep, and a table that holds itself is deeper. */
enum { MAX_DEPTH = 16 };

/* Lua cannot tell an empty list from an empty map, so these fields of the protocol are named. */
static bool takes_list(const char *key) {
    static const char *const lists[] = {"commands", "deeds", "lines", "rolls", "rules"};
    for (size_t i = 0; i < sizeof lists / sizeof *lists; i++)
        if (strcmp(key, lists[i]) == 0)
            return true;
    return false;
}

/* Text may come from a host's users, so this is the kind of error that a reply would give. */
static json_t *new_string(lua_State *L, int index, const char *key) {
    size_t size;
    const char *text = lua_tolstring(L, index, &size);
    json_t *string = json_stringn(text, size);
    if (string)
        return string;
    string = json_stringn_nocheck(text, size);
    if (!string)
        return NULL;
    json_decref(string);
    lua_createtable(L, 0, 2);
    lua_pushliteral(L, "input");
    lua_setfield(L, -2, "code");
    lua_pushfstring(L, "'%s' is not UTF-8 text", key);
    lua_setfield(L, -2, "message");
    lua_error(L);
    return NULL;
}

static json_t *new_number(lua_State *L, const char *key) {
    int whole;
    lua_Integer integer = lua_tointegerx(L, -1, &whole);
    if (whole)
        return json_integer(integer);
    if (!isfinite(lua_tonumber(L, -1)))
        luaL_error(L, "'%s' must be a finite number", key);
    return json_real(lua_tonumber(L, -1));
}

/* The value at the top of the stack, but a table's is still empty. NULL if memory ran out. */
static json_t *new_value(lua_State *L, const char *key) {
    switch (lua_type(L, -1)) {
    case LUA_TBOOLEAN:
        return json_boolean(lua_toboolean(L, -1));
    case LUA_TNUMBER:
        return new_number(L, key);
    case LUA_TSTRING:
        return new_string(L, -1, key);
    case LUA_TTABLE:
        return lua_rawlen(L, -1) > 0 || takes_list(key) ? json_array() : json_object();
    default:
        luaL_error(L, "'%s' cannot be a %s", key, luaL_typename(L, -1));
        return NULL;
    }
}

static void fill(lua_State *L, json_t *container, const char *key, int depth);

static void fill_array(lua_State *L, json_t *array, const char *key, int depth) {
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1))
        count++;
    for (lua_Integer i = 1; i <= count; i++) {
        if (lua_rawgeti(L, -1, i) == LUA_TNIL)
            luaL_error(L, "'%s' must be a list, with no gaps and no named fields", key);
        json_t *item = new_value(L, lua_istable(L, -1) ? "an item" : key);
        if (json_array_append_new(array, item) != 0)
            luaL_error(L, "not enough memory");
        fill(L, item, key, depth + 1);
        lua_pop(L, 1);
    }
}

static void fill_object(lua_State *L, json_t *object, const char *key, int depth) {
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        if (lua_type(L, -2) != LUA_TSTRING)
            luaL_error(L, "the keys of '%s' must be strings", key);
        json_decref(new_string(L, -2, key));
        const char *name = lua_tostring(L, -2);
        json_t *field = new_value(L, name);
        if (json_object_setn_new(object, name, lua_rawlen(L, -2), field) != 0)
            luaL_error(L, "not enough memory");
        fill(L, field, name, depth + 1);
    }
}

/* From the value at the top of the stack. `key` is what errors call it. */
static void fill(lua_State *L, json_t *container, const char *key, int depth) {
    if (depth > MAX_DEPTH)
        luaL_error(L, "'%s' is nested too deeply, or holds itself", key);
    luaL_checkstack(L, 4, NULL);
    if (json_is_array(container))
        fill_array(L, container, key, depth);
    else if (json_is_object(container))
        fill_object(L, container, key, depth);
}

void srk_lua_fill_object(lua_State *L, int index, json_t *object) {
    lua_pushvalue(L, index);
    fill(L, object, "settings", 0);
    lua_pop(L, 1);
}

static void push_object(lua_State *L, json_t *object) {
    const char *key;
    json_t *field;
    lua_createtable(L, 0, (int)json_object_size(object));
    json_object_foreach(object, key, field) {
        srk_lua_push_json(L, field);
        lua_setfield(L, -2, key);
    }
}

static void push_array(lua_State *L, const json_t *array) {
    lua_createtable(L, (int)json_array_size(array), 0);
    for (size_t i = 0; i < json_array_size(array); i++) {
        srk_lua_push_json(L, json_array_get(array, i));
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
}

void srk_lua_push_json(lua_State *L, json_t *value) {
    luaL_checkstack(L, 3, NULL);
    if (json_is_object(value))
        push_object(L, value);
    else if (json_is_array(value))
        push_array(L, value);
    else if (json_is_string(value))
        lua_pushlstring(L, json_string_value(value), json_string_length(value));
    else if (json_is_integer(value))
        lua_pushinteger(L, json_integer_value(value));
    else if (json_is_real(value))
        lua_pushnumber(L, json_real_value(value));
    else if (json_is_boolean(value))
        lua_pushboolean(L, json_is_true(value));
    else
        lua_pushnil(L);
}
