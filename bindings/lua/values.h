/* Lua values as JSON, and back. Both may raise a Lua error, so neither ever holds the only
 * reference to any JSON. */
#ifndef STRIKERANK_LUA_VALUES_H
#define STRIKERANK_LUA_VALUES_H

#include <jansson.h>
#include <lua.h>

/* Adds the fields of the table at `index` to `object`. For text that is not UTF-8, the error is a
 * table like a reply's `error`. */
void srk_lua_fill_object(lua_State *L, int index, json_t *object);

/* JSON's null is nil. */
void srk_lua_push_json(lua_State *L, json_t *value);

#endif
