/* What is checked and found in a script's text. */
#include <stdlib.h>
#include <string.h>

#include "sandbox/sandbox.h"
#include "support.h"

static void notepads_files_load(void **state) {
    expect_output(*state, "\xEF\xBB\xBFprint(1)\r\nprint(2)\r\n", "1\n2");
    expect_error(*state, "\xEF\xBB\xBF\r\n--[[\r\n]]\r\nlocal _ENV", SRK_ERROR_SCRIPT, 4, "_ENV");
    expect_error(*state, "\xFF\xFEr", SRK_ERROR_SCRIPT, 1, "save it as UTF-8");
    expect_output(*state, "", "");
}

/* Lua before 5.4.8 gets these wrong by itself. */
static void a_comparison_may_be_the_key_of_an_upvalue(void **state) {
    expect_output(*state,
                  "local T = { [true] = 'yes', [false] = 'no' }\n"
                  "local function f(n) return T[n > 2], T[(n == 3)], T[not (n <= 2)] end\n"
                  "local function g(n) T[n ~= 1] = 'set' end\n"
                  "print(f(3)) print(f(2)) g(2) print(T[true], T[false])",
                  "yes\tyes\tyes\nno\tno\tno\nset\tno");
}

static void only_text_loads(void **state) {
    expect_error(*state, "\x1BLuaT", SRK_ERROR_SCRIPT, 1, "must be text");
    expect_error(*state, "\xEF\xBB\xBF\x1BLuaT", SRK_ERROR_SCRIPT, 1, "binary chunk");
}

static void a_script_may_reach_its_size_limit_and_no_more(void **state) {
    set_limit(*state, SRK_LIMIT_SCRIPT_SIZE, 8);
    expect_output(*state, "print(1)", "1");
    expect_error(*state, "print(12)", SRK_ERROR_LIMIT, 0,
                 "has 9 bytes; the script size limit is 8");
}

static void expect_too_long(sandbox_fixture *test, const char *head, const char *middle,
                            const char *words) {
    char *source = repeat_text(head, middle, 20000, "");
    expect_error(test, source, SRK_ERROR_LIMIT, 2, words);
    free(source);
}

static void a_long_chain_of_fields_is_refused_unrun(void **state) {
    expect_too_long(*state, "local a = {}\nreturn a", ".b", "limit is 100 steps");
    expect_too_long(*state, "local a = {}\nreturn a", "['b']", "limit is 100 steps");
    expect_too_long(*state, "local a = {}\nreturn a", " --[[ ]] . b [1]", "limit is 100 steps");

    char *inner = repeat_text("local a = {}\nreturn (a", ".b", 60, ")");
    char *whole = repeat_text(inner, ".b", 60, "");
    expect_error(*state, whole, SRK_ERROR_LIMIT, 2, "limit is 100 steps");
    free(inner);
    free(whole);
}

static void many_short_chains_are_fine(void **state) {
    char *sum = repeat_text("local a = {b = {1}} print(0", " + a.b[1]", 500, ")");
    char *keys = repeat_text("local t = {", "['k'] = '.a.b', ", 500, "} print(t.k)");
    expect_output(*state, sum, "500");
    expect_output(*state, keys, ".a.b");
    free(sum);
    free(keys);
}

static void deep_nesting_is_refused(void **state) {
    expect_too_long(*state, "\nreturn ", "{", "limit is 100 levels");
    expect_too_long(*state, "\nreturn ", "- ", "nests too deeply");
}

static void a_built_in_name_cannot_be_assigned(void **state) {
    const char *words = "cannot assign to 'type', which is built in";
    expect_error(*state, "\ntype = 1", SRK_ERROR_SCRIPT, 2, words);
    expect_error(*state, "local a\nreturn function() a, type = 1, 2 end", SRK_ERROR_SCRIPT, 2,
                 words);
    expect_error(*state, "\nfunction type()\nend\n\nreturn", SRK_ERROR_SCRIPT, 2, words);
    expect_error(*state, "do local type type = 1 end\ntype = 2", SRK_ERROR_SCRIPT, 2, words);
    expect_error(*state, "_ENV.type = 1", SRK_ERROR_SCRIPT, 1, "'_ENV' is not available");
}

static void its_namesakes_can(void **state) {
    expect_output(*state, "local t = {type = 1} t.type = 2 local type type = 3 print(type) -- end",
                  "3");
    expect_output(*state, "local f = function(type) type = 1 end print(...) return type, f", "");
}

static void broken_source_is_an_error_wherever_it_ends(void **state) {
    static const char whole[] = "return {--[=[ c ]=] 0x1p-2, 1e+3, 'a\\z \\'', [==[ ]] ]==], ...}";
    for (size_t size = strlen("return {"); size < sizeof whole - 1; size++) {
        char *part = calloc(size + 1, 1);
        assert_non_null(part);
        memcpy(part, whole, size);
        expect_error(*state, part, SRK_ERROR_SCRIPT, 1, "near");
        free(part);
    }
    expect_output(*state, whole, "");
}

static int line_of(const char *first, const char *second, const char *third) {
    static const char text[] = /* 1 */ "local cost = 1 -- options = {\n"
                                       /* 2 */ "local spare = {lanes = 2}\n"
                                       /* 3 */ "return {\n"
                                       /* 4 */ "  actions = {\n"
                                       /* 5 */ "    move = {cost = 1, help = 'attack = {'},\n"
                                       /* 6 */ "    attack = {\n"
                                       /* 7 */ "      land = function() local cost = 2 end,\n"
                                       /* 8 */ "      cost = 3,\n"
                                       /* 9 */ "    },\n"
                                       /* 10 */ "    ['get up'] = {\n"
                                       /* 11 */ "      cost = 4},\n"
                                       /* 12 */ "  },\n"
                                       /* 13 */ "  options = {move = 1},\n"
                                       /* 14 */ "  defences = {'parry',\n"
                                       /* 15 */ "    'dodge'},\n"
                                       /* 16 */ "}";
    const char *path[] = {first, second, third};
    return srk__source_key_line(text, sizeof text - 1, path, third ? 3 : 2);
}

static void a_key_is_found_under_its_own_path(void **state) {
    (void)state;
    assert_int_equal(line_of("actions", "move", "cost"), 5);
    assert_int_equal(line_of("actions", "attack", "cost"), 8);
    assert_int_equal(line_of("actions", "get up", "cost"), 11);
    assert_int_equal(line_of("options", "move", NULL), 13);
    assert_int_equal(line_of("defences", "dodge", NULL), 15);
}

static void a_missing_key_gets_the_nearest_guess(void **state) {
    (void)state;
    assert_int_equal(line_of("actions", "attack", "help"), 6);
    assert_int_equal(line_of("options", "dodge", NULL), 13);
    assert_int_equal(line_of("stats", "lanes", NULL), 2);
    assert_int_equal(line_of("stats", "dex", NULL), 0);
    assert_int_equal(srk__source_key_line(NULL, 0, NULL, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(notepads_files_load),
        SANDBOX_TEST(a_comparison_may_be_the_key_of_an_upvalue),
        SANDBOX_TEST(only_text_loads),
        SANDBOX_TEST(a_script_may_reach_its_size_limit_and_no_more),
        SANDBOX_TEST(a_long_chain_of_fields_is_refused_unrun),
        SANDBOX_TEST(many_short_chains_are_fine),
        SANDBOX_TEST(deep_nesting_is_refused),
        SANDBOX_TEST(a_built_in_name_cannot_be_assigned),
        SANDBOX_TEST(its_namesakes_can),
        SANDBOX_TEST(broken_source_is_an_error_wherever_it_ends),
        SANDBOX_TEST(a_key_is_found_under_its_own_path),
        SANDBOX_TEST(a_missing_key_gets_the_nearest_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
