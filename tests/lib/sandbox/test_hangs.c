/* Whatever a script does, it ends. */
#include <stdlib.h>

#include "sandbox/sandbox.h"
#include "support.h"

static void expect_out_of_fuel(sandbox_fixture *test, const char *source) {
    set_limit(test, SRK_LIMIT_FUEL, 100000);
    expect_error(test, source, SRK_ERROR_LIMIT, 1, "fuel limit for one piece of work is 100000");
}

static void every_kind_of_loop_runs_out_of_fuel(void **state) {
    expect_error(*state, "\nwhile true do end", SRK_ERROR_LIMIT, 2, "ran for too long");
    expect_out_of_fuel(*state, "repeat until false");
    expect_out_of_fuel(*state, "::again:: goto again");
    expect_out_of_fuel(*state, "for _ = 1, math.huge do end");
    expect_out_of_fuel(*state, "local function f() return f() end f()");
    expect_out_of_fuel(*state, "table.sort({1, 2}, function() while true do end end)");
    expect_output(*state, "print('the host carries on')", "the host carries on");
}

/* Fuel is taken by code that is put into the source, so no way of writing a loop may hide it. */
static void no_spelling_of_a_loop_escapes_its_toll(void **state) {
    static const char *const loops[] = {
        "while(true)do--[==[ ]] end ]==]end",
        "local s = '\\'' while true do end --'",
        "local s = \"\\z   \\\\\" while true do end --\"",
        "local s = [=[ ]] ]=] while true do end --]]",
        "local n = 0xe-1--[[ ]]while true do end",
        "--[=x ]] \rwhile true do end --[[]]",
        "local t = {} function t.f(...)return t.f(...)end t.f()",
        "local t = {} function t:f()return self:f()end t:f()",
        "local function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(60)",
        "local function f() return f'' end f()",
        "local function f() return (f){} end f()",
        "local t = {} t[1] = function() return t[1]() end t[1]()",
        "::a::do goto a end",
        "repeat local done until done",
        "for _ in function() return 1 end do end",
    };
    set_limit(*state, SRK_LIMIT_FUEL, 100000);
    for (size_t i = 0; i < sizeof loops / sizeof *loops; i++)
        assert_int_equal(run_script(*state, loops[i]), SRK_ERROR_LIMIT);
    expect_error(*state, "while true do __fuel = 9 end", SRK_ERROR_SCRIPT, 1, "the engine's own");
    expect_error(*state, "local function __charge() end", SRK_ERROR_SCRIPT, 1, "the engine's own");
    expect_output(*state, "print('do', [[function() goto]]) -- repeat", "do\tfunction() goto");
}

static void call_many_times(lua_State *lua, void *refuel) {
    push_result(lua, "return function() return math.abs(-1) end");
    for (int i = 0; i < 100000; i++) {
        if (*(const bool *)refuel)
            srk__sandbox_refuel(lua);
        lua_pushvalue(lua, -1);
        lua_call(lua, 0, 0);
    }
}

static void short_calls_add_up_until_the_tank_is_filled(void **state) {
    set_limit(*state, SRK_LIMIT_FUEL, 1000);
    assert_int_equal(run_work(*state, call_many_times, &(bool){false}), SRK_ERROR_LIMIT);
    assert_int_equal(run_work(*state, call_many_times, &(bool){true}), SRK_OK);
}

static void fuel_runs_out_at_the_same_point_whatever_ran_before(void **state) {
    sandbox_fixture *test = *state;
    const char *counter = "for i = 1, 1e9 do local t = {('x'):rep(200)} print(i) end";
    set_limit(test, SRK_LIMIT_FUEL, 100000);
    assert_int_equal(run_script(test, counter), SRK_ERROR_LIMIT);
    sandbox_fixture first = *test;
    assert_contains(first.printed, "\n100\n");
    expect_output(test, "for i = 1, 77 do end", "");
    assert_int_equal(run_script(test, counter), SRK_ERROR_LIMIT);
    assert_string_equal(test->printed, first.printed);
}

static void the_default_fuel_covers_every_fighter_several_times(void **state) {
    expect_output(*state,
                  "local all, seen, sum = {}, {}, 0\n"
                  "for i = 1, 10000 do all[i] = {id = i, dex = i % 18} seen[all[i]] = 1 end\n"
                  "table.sort(all, function(a, b) return a.dex > b.dex end)\n"
                  "for _ = 1, 5 do for _, n in pairs(seen) do sum = sum + n end end\n"
                  "print(sum, all[1].id)",
                  "50000\t17");
}

static void pcall_cannot_catch_a_limit(void **state) {
    expect_out_of_fuel(*state, "while true do pcall(function() while true do end end) end");
    expect_out_of_fuel(*state, "print(pcall(pcall, function() while true do end end))");
    assert_string_equal(((sandbox_fixture *)*state)->printed, "");
    expect_error(*state, "print(pcall(string.rep, 'x', 1 << 30))", SRK_ERROR_LIMIT, 1, "string");
}

static void swallow_error(lua_State *lua, void *user) {
    (void)user;
    push_result(lua, "return function() while true do end end");
    lua_pcall(lua, 0, 0, 0);
}

static void a_limit_is_reported_even_if_c_swallows_it(void **state) {
    assert_int_equal(run_work(*state, swallow_error, NULL), SRK_ERROR_LIMIT);
}

static void nothing_is_offered_that_runs_without_fuel(void **state) {
    expect_error(*state, "xpcall(error, print)", SRK_ERROR_SCRIPT, 1, "use pcall");
    expect_error(*state, "coroutine.wrap(print)", SRK_ERROR_SCRIPT, 1, "not available");
    expect_error(*state, "setmetatable({}, {__gc = print})", SRK_ERROR_SCRIPT, 1, "not available");
    expect_error(*state, "local x <close> = string", SRK_ERROR_SCRIPT, 1, "non-closable");
}

static void patterns_are_left_out(void **state) {
    expect_error(*state, "string.match('a', 'a')", SRK_ERROR_SCRIPT, 1, "use string.find");
    expect_error(*state, "('a'):gsub('a', 'b')", SRK_ERROR_SCRIPT, 1, "use string.find");
    expect_error(*state, "('a'):gmatch('a')", SRK_ERROR_SCRIPT, 1, "use string.find");
    expect_error(*state, "('a'):find('(.-) (.-) (.-);')", SRK_ERROR_SCRIPT, 1, "no patterns");
}

static void loops_in_c_are_paid_for(void **state) {
    expect_output(*state, "print(#string.rep('', 1 << 50))", "0");
    expect_out_of_fuel(*state, "table.move({}, 1, 1 << 50, 1)");
    expect_out_of_fuel(*state, "table.unpack({}, math.mininteger, math.maxinteger)");
    expect_out_of_fuel(*state, "('a'):rep(60000):find(('a'):rep(30000) .. 'b')");
    expect_out_of_fuel(*state, "local s = ('a'):rep(60000) for _ = 1, 20 do s:upper() end");
    expect_out_of_fuel(*state, "local s = ('a'):rep(60000) for _ = 1, 200 do local _ = s .. 1 end");
    expect_error(*state, "table.concat({}, '', 1, 1 << 50)", SRK_ERROR_SCRIPT, 1,
                 "item 1 is a nil");
}

static void a_huge_length_is_paid_for(void **state) {
#define SPARSE "local t = {} for i = 50, 0, -1 do t[1 << i] = 1 end assert(#t == 1 << 50) "
    expect_out_of_fuel(*state, SPARSE "table.insert(t, 1, 0)");
    expect_out_of_fuel(*state, SPARSE "table.remove(t, 1)");
    expect_out_of_fuel(*state, SPARSE "table.sort(t)");
}

static void charge(lua_State *lua, void *fuel) {
    srk__sandbox_charge(lua, *(const int64_t *)fuel);
}

static void the_host_can_charge_for_its_own_loops(void **state) {
    set_limit(*state, SRK_LIMIT_FUEL, 1000);
    assert_int_equal(run_work(*state, charge, &(int64_t){1000}), SRK_OK);
    assert_int_equal(run_work(*state, charge, &(int64_t){2000}), SRK_ERROR_LIMIT);
    set_limit(*state, SRK_LIMIT_FUEL, INT64_MAX);
    assert_int_equal(run_work(*state, charge, &(int64_t){1000000000000}), SRK_OK);
    assert_int_equal(run_work(*state, charge, &(int64_t){INT64_MAX}), SRK_ERROR_LIMIT);
}

static void the_clock_ends_slow_instructions(void **state) {
    expect_error(*state, "local a, b = ('\\0'):rep(65000), ('\\0'):rep(65000) while a <= b do end",
                 SRK_ERROR_LIMIT, 1, "time limit for one piece of work is 500 ms");
}

static void expect_overdue(sandbox_fixture *test, const char *head, const char *middle,
                           const char *tail) {
    char *source = repeat_text(head, middle, 20000, tail);
    expect_error(test, source, SRK_ERROR_LIMIT, 1, "time limit");
    free(source);
}

#define SLOW "local s, x = ('\\0'):rep(65000) "

static void code_with_no_loop_or_call_is_timed_too(void **state) {
    expect_overdue(*state, SLOW, "x = s < s ", "");
    expect_overdue(*state, SLOW "return function() local t = {", "s < s,", "} end");
    expect_overdue(*state, SLOW "for _ = 1, 2 do ", "x = s < s ", "end");
}

static void keys_that_would_collide_cannot_pile_up(void **state) {
    expect_error(*state, "local t = {} for i = 1, 1e6 do t[i * ((1 << 19) - 1)] = 1 end",
                 SRK_ERROR_LIMIT, 1, "limit of 32768 keys");
    expect_error(*state,
                 "local t = {} for i = 1, 3e4 do t[-i] = 1 end table.move(t, -3e4, -1, -1e5)",
                 SRK_ERROR_LIMIT, 1, "limit of 32768 keys");
    expect_output(*state, "local t = {} for i = 1, 1e5 do t[i] = i end print(#t)", "100000");
    set_limit(*state, SRK_LIMIT_FIGHTERS, 50000);
    expect_output(*state, "local t = {} for i = 1, 1e5 do t[-i] = i end print(t[-1e5])", "100000");
}

static void loops_in_c_over_colliding_keys_end(void **state) {
    expect_error(*state,
                 "local t = {} for i = 1, 1e4 do t[i * 16383] = 1 end "
                 "while true do table.move(t, 1, 1e6, 1, {}) end",
                 SRK_ERROR_LIMIT, 1, "ran for too long");
}

static void source_that_is_slow_to_compile_ends(void **state) {
    char *source = repeat_text("local a return a", " or a", 200000, "");
    expect_error(*state, source, SRK_ERROR_LIMIT, 1, "time limit");
    free(source);
}

static void endless_recursion_is_a_limit(void **state) {
    expect_error(*state, "\nlocal function f() return 1 + f() end\nprint(pcall(f))",
                 SRK_ERROR_LIMIT, 2, "limit");
    expect_error(*state, "local function f() pcall(f) end f()", SRK_ERROR_LIMIT, 1, "stack limit");
    expect_error(*state, "local function f() table.sort({1, 2}, f) end f()", SRK_ERROR_LIMIT, 1,
                 "calls itself");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(every_kind_of_loop_runs_out_of_fuel),
        SANDBOX_TEST(no_spelling_of_a_loop_escapes_its_toll),
        SANDBOX_TEST(short_calls_add_up_until_the_tank_is_filled),
        SANDBOX_TEST(fuel_runs_out_at_the_same_point_whatever_ran_before),
        SANDBOX_TEST(the_default_fuel_covers_every_fighter_several_times),
        SANDBOX_TEST(pcall_cannot_catch_a_limit),
        SANDBOX_TEST(a_limit_is_reported_even_if_c_swallows_it),
        SANDBOX_TEST(nothing_is_offered_that_runs_without_fuel),
        SANDBOX_TEST(patterns_are_left_out),
        SANDBOX_TEST(loops_in_c_are_paid_for),
        SANDBOX_TEST(a_huge_length_is_paid_for),
        SANDBOX_TEST(the_host_can_charge_for_its_own_loops),
        SANDBOX_TEST(the_clock_ends_slow_instructions),
        SANDBOX_TEST(code_with_no_loop_or_call_is_timed_too),
        SANDBOX_TEST(keys_that_would_collide_cannot_pile_up),
        SANDBOX_TEST(loops_in_c_over_colliding_keys_end),
        SANDBOX_TEST(source_that_is_slow_to_compile_ends),
        SANDBOX_TEST(endless_recursion_is_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
