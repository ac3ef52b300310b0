/* Runs a Lua file with the module linked in, so that the sanitizers see it, and with
 * `pcall_with_allocations`.
 *
 * usage: host FILE      (LUA_PATH must lead to the module's Lua files) */
#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>

int luaopen_strikerank_core(lua_State *L);

/* `user` is how many more times a block may grow, or -1 for any number. */
static void *resize(void *user, void *block, size_t old_size, size_t size) {
    lua_Integer *allowed = user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    if (!block || size > old_size) {
        if (*allowed == 0)
            return NULL;
        *allowed -= *allowed > 0;
    }
    return realloc(block, size);
}

/* pcall_with_allocations(allowed, body) is pcall(body), with only that many allocations. */
static int pcall_with_allocations(lua_State *L) {
    void *user;
    lua_getallocf(L, &user);
    lua_Integer *allowed = user;
    *allowed = luaL_checkinteger(L, 1);
    int status = lua_pcall(L, 0, 1, 0);
    *allowed = -1;
    lua_pushboolean(L, status == LUA_OK);
    lua_insert(L, -2);
    return 2;
}

int main(int argc, char **argv) {
    lua_Integer allowed = -1;
    lua_State *L = argc == 2 ? lua_newstate(resize, &allowed) : NULL;
    if (!L)
        return 2;
    luaL_openlibs(L);
    luaL_requiref(L, "strikerank.core", luaopen_strikerank_core, 0);
    lua_register(L, "pcall_with_allocations", pcall_with_allocations);
    int failed = luaL_dofile(L, argv[1]);
    if (failed)
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
    lua_close(L);
    return failed;
}
