/* Tolls change nothing that a script works out: random_source.lua makes the scripts.
 * FIRST_SEED and SEEDS choose the search. */
#include <lauxlib.h>
#include <lualib.h>
#include <string.h>

#include "support.h"

enum { USUAL_SEEDS = 600 };

/* Gives what a script prints in plain Lua. */
static const char RUN_PLAINLY[] =
    "local printed\n"
    "local function print(...) printed = table.concat({ ... }, '\\t') end\n"
    "assert(load(..., '=plain', 't', { print = print, ipairs = ipairs }))()\n"
    "return printed";

/* Gives whether the two were compared. */
static bool check_seed(sandbox_fixture *test, lua_State *plain, long seed) {
    lua_settop(plain, 1);
    lua_pushvalue(plain, 1);
    lua_pushinteger(plain, seed);
    lua_call(plain, 1, 2);
    const char *source = lua_tostring(plain, 2);
    srk_status status = run_script(test, source);

    /* It is damaged, and only what Lua cannot compile is sure to fail. */
    if (lua_isnil(plain, 3)) {
        bool compiles = luaL_loadstring(plain, source) == LUA_OK;
        if (status != SRK_ERROR_SCRIPT && status != SRK_ERROR_LIMIT && (status || !compiles))
            fail_msg("seed %ld gives status %d:\n%s", seed, status, source);
        return false;
    }
    assert_int_equal(luaL_loadstring(plain, RUN_PLAINLY), LUA_OK);
    lua_pushvalue(plain, 3);
    if (lua_pcall(plain, 1, 1, 0) != LUA_OK || status != SRK_OK)
        fail_msg("seed %ld: '%s' and '%s':\n%s", seed, lua_tostring(plain, -1),
                 status ? test->error.message : "", source);
    const char *expected = lua_tostring(plain, -1);
    if (strcmp(test->printed, expected) != 0)
        fail_msg("seed %ld prints %s, and not %s:\n%s", seed, test->printed, expected, source);
    return true;
}

TEST(a_script_gives_the_same_with_tolls_as_without) {
    lua_State *plain = luaL_newstate();
    luaL_openlibs(plain);
    if (luaL_dofile(plain, "tests/lib/sandbox/random_source.lua"))
        fail_msg("%s", lua_tostring(plain, -1));
    long first = number_from_environment("FIRST_SEED", 1);
    long seeds = number_from_environment("SEEDS", USUAL_SEEDS);
    long compared = 0;
    for (long seed = first; seed < first + seeds; seed++)
        compared += check_seed(*state, plain, seed);
    assert_true(compared >= seeds / 2);
    lua_close(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOX_TEST(a_script_gives_the_same_with_tolls_as_without)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
