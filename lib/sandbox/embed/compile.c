/* Compiling one of the library's own scripts. */
#include "sandbox/embed/embed.h"

#include <lauxlib.h>

#include "sandbox/lua_source.h"

static void push_with_tolls(lua_State *lua, const char *text, size_t size, const srk_tolls *tolls) {
    srk__push_read_only_names(lua, text, size);
    const char *prologue = lua_pushfstring(lua, SRK_PROLOGUE, lua_tostring(lua, -1));
    luaL_Buffer source;
    luaL_buffinit(lua, &source);
    luaL_addstring(&source, prologue);
    const char *at = text;
    for (const srk_toll *toll = tolls->items; toll < tolls->items + tolls->count;
         at = toll++->before) {
        char code[SRK_TOLL_SIZE];
        luaL_addlstring(&source, at, (size_t)(toll->before - at));
        luaL_addlstring(&source, code, srk__toll_write(toll, code));
    }
    luaL_addlstring(&source, at, (size_t)(text + size - at));
    luaL_pushresult(&source);
}

bool srk__compile_trusted(lua_State *lua, const char *chunk_name, const char *text, size_t size) {
    srk_tolls tolls = {.items =
                           lua_newuserdatauv(lua, srk__most_tolls(size) * sizeof(srk_toll), 0)};
    srk_lua_lexer lexer = srk__lua_lexer_start(text, size);
    for (srk_lua_token token; (token = srk__lua_lexer_next(&lexer)).kind != SRK_LUA_END;) {
        if (tolls.depth == SRK_DEEPEST_NESTING) {
            lua_pushliteral(lua, "nests too deeply");
            return false;
        }
        srk__tolls_follow(&tolls, &token);
    }
    push_with_tolls(lua, text, size, &tolls);
    const char *source = lua_tolstring(lua, -1, &size);
    return luaL_loadbufferx(lua, source, size, chunk_name, "t") == LUA_OK;
}
