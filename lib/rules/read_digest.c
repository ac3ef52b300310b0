/* Reading the loader's digest, whose shape the loader has already made sure of. */
#include <lauxlib.h>

#include "base/base.h"
#include "rules/lua_rules.h"

void *srk__check_alloc(lua_State *lua, void *block) {
    if (!block)
        srk__sandbox_fail(lua, SRK_ERROR_MEMORY, &(srk_place){0}, "out of memory");
    return block;
}

static const char *pop_text(lua_State *lua, srk_arena *arena) {
    char *text = NULL;
    if (lua_type(lua, -1) == LUA_TSTRING) {
        text = srk__check_alloc(lua, srk__arena_string(arena, lua_tostring(lua, -1)));
        srk__text_repair(text);
    }
    lua_pop(lua, 1);
    return text;
}

const char *srk__digest_text(lua_State *lua, srk_arena *arena, const char *key) {
    lua_getfield(lua, -1, key);
    return pop_text(lua, arena);
}

int srk__digest_number(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    int number = (int)lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}

bool srk__digest_flag(lua_State *lua, const char *key) {
    lua_getfield(lua, -1, key);
    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

void *srk__digest_list(lua_State *lua, srk_arena *arena, const char *key, size_t size,
                       size_t *count, void (*read)(lua_State *lua, srk_arena *arena, void *item)) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    *count = lua_getfield(lua, -1, key) == LUA_TTABLE ? (size_t)luaL_len(lua, -1) : 0;
    char *items = srk__check_alloc(lua, srk__arena_allocate(arena, *count * size));
    for (size_t i = 0; i < *count; i++) {
        lua_geti(lua, -1, (lua_Integer)i + 1);
        read(lua, arena, items + i * size);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return items;
}

static void read_word(lua_State *lua, srk_arena *arena, void *item) {
    lua_pushvalue(lua, -1);
    *(const char **)item = pop_text(lua, arena);
}

srk_words srk__digest_words(lua_State *lua, srk_arena *arena, const char *key) {
    srk_words words;
    words.items = srk__digest_list(lua, arena, key, sizeof(char *), &words.count, read_word);
    return words;
}

static void read_name(lua_State *lua, srk_arena *arena, void *item) {
    *(const char **)item = srk__digest_text(lua, arena, "name");
}

srk_words srk__digest_names(lua_State *lua, srk_arena *arena, const char *key) {
    srk_words names;
    names.items = srk__digest_list(lua, arena, key, sizeof(char *), &names.count, read_name);
    return names;
}
