/* An error names the script, the line and the cause. */
#include <stdlib.h>
#include <string.h>

#include "sandbox/sandbox.h"
#include "support.h"

static void the_message_has_no_place_and_the_traceback_only_scripts(void **state) {
    sandbox_fixture *test = *state;
    expect_error(test,
                 "local function cost()\n  error('too slow')\nend\n"
                 "table.sort({1, 2}, function()\n  cost()\nend)",
                 SRK_ERROR_SCRIPT, 2, "too slow");
    assert_string_equal(test->error.message, "too slow");
    assert_string_equal(test->error.traceback, "house.lua:2: in 'cost'\n"
                                               "house.lua:5: in the function on line 4\n"
                                               "house.lua:4: while loading");
}

static void the_line_is_the_one_to_blame(void **state) {
    expect_error(*state, "local function f() error('x', 2) end\nf()", SRK_ERROR_SCRIPT, 2, "x");
    expect_error(*state, "\nerror('x', 0)", SRK_ERROR_SCRIPT, 2, "x");
    expect_error(*state, "\nassert(false)", SRK_ERROR_SCRIPT, 2, "assertion failed");
    expect_error(*state, "\nerror({})", SRK_ERROR_SCRIPT, 2, "a table value in place of a message");
    expect_error(*state, "local _, e = pcall(function() error('first') end)\nerror(e)",
                 SRK_ERROR_SCRIPT, 1, "first");
    assert_string_equal(((sandbox_fixture *)*state)->error.message, "first");
}

static void a_path_of_any_length_is_kept_whole(void **state) {
    sandbox_fixture *test = *state;
    for (size_t length = 45; length < 300; length += length < 60 ? 1 : 100) {
        char *path = repeat_text("a:1: ", "x", length, ".lua");
        test->path = path;
        expect_error(test, "\nerror('boo')", SRK_ERROR_SCRIPT, 2, "boo");
        assert_string_equal(test->error.message, "boo");
        assert_contains(test->error.traceback, path);
        expect_error(test, "\nlocal = 1\n\n", SRK_ERROR_SCRIPT, 2, "expected");
        assert_string_equal(test->error.message, "<name> expected near '='");
        free(path);
    }
}

static void a_long_traceback_is_cut_at_a_line(void **state) {
    sandbox_fixture *test = *state;
    expect_error(test,
                 "local g local function f(n) if n == 0 then error('x') end g(n) end\n"
                 "function g(n) f(n - 1) end f(100)",
                 SRK_ERROR_SCRIPT, 1, "x");
    const char *traceback = test->error.traceback;
    assert_string_equal(traceback + strlen(traceback) - 4, "\n...");
}

static void a_scripts_text_is_made_safe_to_show(void **state) {
    expect_error(*state, "error('\\27[2J\\xff')", SRK_ERROR_SCRIPT, 1, "?[2J?");
}

static void call_the_engine(lua_State *lua, void *user) {
    (void)user;
    push_result(lua, "return function(check)\n  check()\nend");
    static const char engine[] = "\n\n\nerror('no such option')";
    srk__sandbox_push_globals(lua);
    srk__sandbox_load(lua, "=engine", engine, sizeof engine - 1, -1);
    lua_remove(lua, -2);
    lua_call(lua, 1, 0);
}

static void the_engines_own_scripts_are_left_out(void **state) {
    sandbox_fixture *test = *state;
    assert_int_equal(run_work(test, call_the_engine, NULL), SRK_ERROR_SCRIPT);
    assert_string_equal(test->error.message, "no such option");
    assert_string_equal(test->error.file, "house.lua");
    assert_int_equal(test->error.line, 2);
    assert_null(strstr(test->error.traceback, "engine"));
}

static int refuse(lua_State *lua) {
    srk__sandbox_fail(lua, SRK_ERROR_INPUT, &(srk_place){"duel.fight", 7, 3, NULL}, "no %s", "axe");
}

static void try_to_catch(lua_State *lua, void *user) {
    (void)user;
    push_result(lua, "return function(refuse) pcall(refuse) print('caught') end");
    lua_pushcfunction(lua, refuse);
    lua_call(lua, 1, 0);
}

static void the_hosts_own_error_cannot_be_caught(void **state) {
    sandbox_fixture *test = *state;
    assert_int_equal(run_work(test, try_to_catch, NULL), SRK_ERROR_INPUT);
    assert_string_equal(test->printed, "");
    assert_string_equal(test->error.message, "no axe");
    assert_string_equal(test->error.file, "duel.fight");
    assert_int_equal(test->error.line, 7);
    assert_int_equal(test->error.column, 3);
}

static void run_again(lua_State *lua, void *user) {
    const sandbox_fixture *test = srk__sandbox_owner(lua);
    assert_int_equal(srk__sandbox_run(test->sandbox, run_again, user, NULL), SRK_ERROR_USAGE);
}

static void runs_do_not_nest(void **state) {
    assert_int_equal(run_work(*state, run_again, NULL), SRK_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_message_has_no_place_and_the_traceback_only_scripts),
        SANDBOX_TEST(the_line_is_the_one_to_blame),
        SANDBOX_TEST(a_path_of_any_length_is_kept_whole),
        SANDBOX_TEST(a_long_traceback_is_cut_at_a_line),
        SANDBOX_TEST(a_scripts_text_is_made_safe_to_show),
        SANDBOX_TEST(the_engines_own_scripts_are_left_out),
        SANDBOX_TEST(the_hosts_own_error_cannot_be_caught),
        SANDBOX_TEST(runs_do_not_nest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
