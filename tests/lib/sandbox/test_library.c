/* What scripts have, and what they are told of the rest. */
#include <stdio.h>

#include "sandbox/sandbox.h"
#include "support.h"

static void scripts_have_exactly_the_listed_functions(void **state) {
    expect_output(*state,
                  "for _, library in ipairs{string, table, math} do\n"
                  "  local names = {}\n"
                  "  for name in pairs(library) do names[#names + 1] = name end\n"
                  "  print(table.concat(names, ' '))\n"
                  "end",
                  "byte char find format len lower rep reverse sub upper\n"
                  "concat insert move pack remove sort unpack\n"
                  "abs ceil floor fmod huge max maxinteger min mininteger modf pi sqrt tointeger "
                  "type ult");
}

static void list_globals(lua_State *lua, void *user) {
    (void)user;
    push_result(lua, "return function(globals) for name in pairs(globals) do print(name) end end");
    srk__sandbox_push_globals(lua);
    lua_call(lua, 1, 0);
}

static void scripts_have_exactly_the_listed_globals(void **state) {
    assert_int_equal(run_work(*state, list_globals, NULL), SRK_OK);
    assert_string_equal(((sandbox_fixture *)*state)->printed,
                        "assert\nerror\nipairs\nmath\nnext\npairs\npcall\nprint\nselect\nstring\n"
                        "table\ntonumber\ntostring\ntype");
}

static void what_is_left_out_says_so(void **state) {
    static const char *const names[] = {
        "io",       "os",          "debug",          "package",
        "load",     "dofile",      "loadfile",       "collectgarbage",
        "_G",       "rawset",      "getmetatable",   "setmetatable",
        "utf8",     "string.dump", "string.pack",    "math.exp",
        "math.log", "math.sin",    "math.randomseed"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char source[64];
        char words[64];
        snprintf(source, sizeof source, "\nlocal _ = %s", names[i]);
        snprintf(words, sizeof words, "'%s' is not available: ", names[i]);
        expect_error(*state, source, SRK_ERROR_SCRIPT, 2, words);
    }
    expect_error(*state, "io.open('notes.txt')", SRK_ERROR_SCRIPT, 1, "cannot reach files");
    expect_error(*state, "math.random(6)", SRK_ERROR_SCRIPT, 1, "use dice.roll");
}

static void a_string_leads_only_to_the_safe_library(void **state) {
    expect_error(*state, "return ('').dump", SRK_ERROR_SCRIPT, 1, "not available");
    expect_output(*state, "print(('').rep == string.rep, ('').__index, ('').name)",
                  "true\tnil\tnil");
    expect_error(*state, "string.upper = print", SRK_ERROR_SCRIPT, 1, "read-only");
    expect_error(*state, "('').upper = print", SRK_ERROR_SCRIPT, 1, "attempt to index");
}

static void a_misspelt_name_gets_the_nearest(void **state) {
    expect_error(*state, "pirnt(1)", SRK_ERROR_SCRIPT, 1, "'pirnt'; did you mean 'print'?");
    expect_error(*state, "math.flor(1)", SRK_ERROR_SCRIPT, 1, "did you mean 'floor'?");
    expect_error(*state, "return broadsword", SRK_ERROR_SCRIPT, 1, "put text in quotes");
    expect_error(*state, "\nbonus = 1", SRK_ERROR_SCRIPT, 2, "write `local bonus`");
    expect_error(*state, "function bonus() end", SRK_ERROR_SCRIPT, 1, "`local function bonus`");
}

static void strings_work_as_in_lua(void **state) {
    expect_output(*state, "print(('%s %3d%% %.1f %q'):format('SR', 7, 0.25 + 1, 'a'))",
                  "SR   7% 1.2 \"a\"");
    expect_output(*state, "print(('Axe'):upper(), ('Axe'):lower(), ('Axe'):reverse(), '1' + 1)",
                  "AXE\taxe\texA\t2");
    expect_output(*state, "print(('ab'):rep(2, '-'), ('ab'):rep(-1), ('ab'):byte(1, 2))",
                  "ab-ab\t\t97\t98");
    expect_error(*state, "string.format('%', 1)", SRK_ERROR_SCRIPT, 1, "invalid conversion");
}

static void find_looks_for_plain_text(void **state) {
    expect_output(*state, "print(('1d8+1'):find('+'))", "4\t4");
    expect_output(*state, "print(('1d8+1'):find('8+', 1, true))", "3\t4");
    expect_output(*state, "print(('a.a.a'):find('.a', -2))", "4\t5");
    expect_output(*state, "print(('abc'):find('', 4))", "4\t3");
    expect_output(*state, "print(('abc'):find('', 5), (('abc'):find('.')))", "nil\tnil");
    expect_output(*state,
                  "print(('abc'):find('a', math.maxinteger), ('abc'):find('a', math.mininteger))",
                  "nil\t1\t1");
}

static void lists_work_as_in_lua(void **state) {
    expect_output(*state,
                  "local t = {'b'}\n"
                  "table.insert(t, 'd') table.insert(t, 1, 'a') table.insert(t, 3, 'c')\n"
                  "print(table.concat(t), table.concat(t, ',', 2, 3), table.unpack(t, 4, 5))\n"
                  "print(table.remove(t), table.remove(t, 1), table.concat(t), table.remove({}))\n"
                  "print(table.concat(table.move({1, 2, 3}, 1, 3, 2)))\n"
                  "print(table.concat(table.move({1, 2, 3}, 2, 3, 1)))\n"
                  "print(table.concat(table.move({1, 2}, 1, 2, 2, {9})), table.pack(1, nil).n)",
                  "abcd\tb,c\td\tnil\nd\ta\tbc\tnil\n1123\n233\n912\t2");
    expect_error(*state, "table.insert({}, 3, 1)", SRK_ERROR_SCRIPT, 1, "out of bounds");
    expect_error(*state, "table.remove({1}, 3)", SRK_ERROR_SCRIPT, 1, "out of bounds");
    expect_error(*state, "table.insert({})", SRK_ERROR_SCRIPT, 1, "takes (list, value)");
    expect_error(*state, "table.sort{1, 'a'}", SRK_ERROR_SCRIPT, 1, "attempt to compare");
}

static void pcall_catches_ordinary_errors(void **state) {
    expect_output(*state, "print(pcall(math.max, 1, 2))", "true\t2");
    expect_output(*state, "print(pcall(error, 'no', 0))", "false\tno");
    expect_output(*state, "print(select(2, pcall(error, {code = 7})).code, assert(1, 2))",
                  "7\t1\t2");
}

static void print_gives_its_line_and_clean_text(void **state) {
    expect_output(*state, "\n\nprint('a\\0b\\27[0m\\xff', nil, 1.5)", "a?b?[0m?\tnil\t1.5");
    assert_int_equal(((sandbox_fixture *)*state)->print_line, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(scripts_have_exactly_the_listed_functions),
        SANDBOX_TEST(scripts_have_exactly_the_listed_globals),
        SANDBOX_TEST(what_is_left_out_says_so),
        SANDBOX_TEST(a_string_leads_only_to_the_safe_library),
        SANDBOX_TEST(a_misspelt_name_gets_the_nearest),
        SANDBOX_TEST(strings_work_as_in_lua),
        SANDBOX_TEST(find_looks_for_plain_text),
        SANDBOX_TEST(lists_work_as_in_lua),
        SANDBOX_TEST(pcall_catches_ordinary_errors),
        SANDBOX_TEST(print_gives_its_line_and_clean_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
