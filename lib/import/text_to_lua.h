/* Handing pasted text to the scripts that read it. They have no patterns, so it is cut up here. */
#ifndef SRK_IMPORT_TEXT_TO_LUA_H
#define SRK_IMPORT_TEXT_TO_LUA_H

#include <jansson.h>
#include <lua.h>

#include "language/tokens.h"

/* All of these may raise. What they push has plain punctuation, and no control characters. */

/* Takes tokens off `text`, and pushes them as the Line that rulesets/import/tidy.lua describes. It
 * leaves some if there are very many. Bytes that are not UTF-8 are an error at `place`. */
void srk__import_push_line(lua_State *lua, srk_span *text, srk_place place);

/* Pushes the start of a text, with single spaces. */
void srk__import_push_text(lua_State *lua, srk_span text);

/* Strings are as above. Null is false. */
void srk__import_push_json(lua_State *lua, json_t *value);

#endif
