/* Runs scripts in a sandbox of their own, as the engine would. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sandbox/sandbox.h"
#include "support.h"

int open_sandbox(void **state) {
    sandbox_fixture *test = calloc(1, sizeof *test);
    *state = test;
    if (!test)
        return -1;
    test->path = "house.lua";
    return srk_context_new(NULL, &test->context) == SRK_OK ? 0 : -1;
}

int close_sandbox(void **state) {
    sandbox_fixture *test = *state;
    srk__sandbox_free(test->sandbox);
    srk_context_free(test->context);
    free(test);
    return 0;
}

void set_limit(sandbox_fixture *test, srk_limit limit, int64_t value) {
    srk__sandbox_free(test->sandbox);
    test->sandbox = NULL;
    assert_int_equal(srk_context_set_limit(test->context, limit, value), SRK_OK);
}

static void keep_print(lua_State *lua, srk_place place, const char *text) {
    sandbox_fixture *test = srk__sandbox_owner(lua);
    size_t used = strlen(test->printed);
    snprintf(test->printed + used, sizeof test->printed - used, "%s%s", used ? "\n" : "", text);
    test->print_line = place.line;
}

srk_status run_work(sandbox_fixture *test, void (*work)(lua_State *lua, void *user),
                    const void *user) {
    test->printed[0] = '\0';
    test->error = (srk_error){0};
    if (!test->sandbox)
        SRK_TRY(srk__sandbox_new(test->context, test, &test->sandbox, &test->error));
    srk__sandbox_on_print(test->sandbox, keep_print);
    return srk__sandbox_run(test->sandbox, work, (void *)user, &test->error);
}

void push_result(lua_State *lua, const char *source) {
    const sandbox_fixture *test = srk__sandbox_owner(lua);
    srk__sandbox_push_globals(lua);
    srk__sandbox_seal_globals(lua, -1);
    srk__sandbox_load(lua, test->path, source, strlen(source), -1);
    lua_call(lua, 0, 1);
    lua_remove(lua, -2);
}

static int copy(lua_State *lua) {
    srk__sandbox_copy(lua, 1);
    return 1;
}

static void load_and_play(lua_State *lua, void *source) {
    push_result(lua, source);
    if (!lua_isfunction(lua, -1))
        return;
    srk__sandbox_freeze(lua, -1);
    lua_pushcfunction(lua, copy);
    lua_call(lua, 1, 0);
    srk__sandbox_check_upvalues(lua);
}

srk_status run_script(sandbox_fixture *test, const char *source) {
    return run_work(test, load_and_play, source);
}

void expect_output(sandbox_fixture *test, const char *source, const char *printed) {
    if (run_script(test, source) != SRK_OK)
        fail_msg("%.200s\nfailed on line %d: %s", source, test->error.line, test->error.message);
    assert_string_equal(test->printed, printed);
}

void expect_error(sandbox_fixture *test, const char *source, srk_status status, int line,
                  const char *words) {
    const srk_error *error = &test->error;
    if (run_script(test, source) != status || error->line != line || !strstr(error->message, words))
        fail_msg("%.200s\nwanted status %d on line %d with \"%s\", and got %d on %d: %s", source,
                 status, line, words, error->status, error->line, error->message);
    assert_string_equal(error->file, test->path);
}
