/* Freezing the rules and copying a fight, so that nothing passes from one fight to another. */
#include <stdio.h>

#include "sandbox/sandbox.h"
#include "support.h"

static void a_frozen_table_reads_as_before(void **state) {
    expect_output(*state,
                  "local t = {'a', 'b', name = 'axe'}\n"
                  "return function()\n"
                  "  print(#t, t.name, t.missing, table.concat(t), table.unpack(t))\n"
                  "  for i, v in ipairs(t) do print(i, v) end\n"
                  "  for k in pairs(t) do print(k) end\n"
                  "  print(table.move(t, 1, 2, 1, {})[2], select(2, pairs(t)) == t, next(t, 2))\n"
                  "end",
                  "2\taxe\tnil\tab\ta\tb\n1\ta\n2\tb\n1\n2\nname\nb\ttrue\tname\taxe");
}

static void nothing_that_can_be_reached_can_be_changed(void **state) {
    static const char *const changes[] = {"t[1] = 0",           "t.new = 0",
                                          "t.inner.deep.n = 0", "t.get().n = 0",
                                          "next(t.set).n = 0",  "t.self[1] = nil",
                                          "table.insert(t, 0)", "table.remove(t)",
                                          "table.sort(t)",      "table.move({1}, 1, 1, 1, t)",
                                          "math.pi = 3"};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        char source[512];
        snprintf(source, sizeof source,
                 "local hidden = {}\n"
                 "local t = {2, 1, inner = {deep = {}}, set = {[{id = 1}] = true}}\n"
                 "t.self, t.get = t, function() return hidden end\n"
                 "return function() %s end",
                 changes[i]);
        expect_error(*state, source, SRK_ERROR_SCRIPT, 4, "fight.pair(a, b) or in fight.scene()");
    }
}

/* A name that is only read through is given the table's contents, so none of these may pass for it.
 */
static void a_name_that_is_mostly_read_is_still_guarded(void **state) {
    static const char *const changes[] = {"t.n = 0",
                                          "t.n, t.m = 0, 0",
                                          "local x t.n, x = 0, 0",
                                          "t.n --[[ ]] = 0",
                                          "t['n'] = 0",
                                          "(t).n = 0",
                                          "function t.n() end",
                                          "function t:n() end",
                                          "t:set()",
                                          "t.set(t)",
                                          "t.inner.n = 0",
                                          "local alias = t alias.n = 0",
                                          "local box = {t} box[1].n = 0",
                                          "local f = {function() local x t.n, x = 0 end} f[1]()",
                                          "repeat local x t.n, x = 0 until true",
                                          "if t.n then local x t.n, x = 0 end",
                                          "local function f() return t end f().n = 0",
                                          "local x math.pi, x = 3"};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        char source[512];
        snprintf(source, sizeof source,
                 "local t = {n = 1, inner = {}, set = function(self) self.n = 0 end} "
                 "return function() local _ = t.n + math.pi; %s end",
                 changes[i]);
        expect_error(*state, source, SRK_ERROR_SCRIPT, 1, "fight.pair(a, b) or in fight.scene()");
    }
}

static void freeze_twice(lua_State *lua, void *user) {
    (void)user;
    srk__sandbox_push_globals(lua);
    srk__sandbox_seal_globals(lua, 1);
    static const char source[] = "local t = {1, 2} return function() print(#t, late) end";
    srk__sandbox_load(lua, "house.lua", source, sizeof source - 1, 1);
    lua_call(lua, 0, 1);
    srk__sandbox_freeze(lua, -1);
    srk__sandbox_freeze(lua, -1);
    srk__sandbox_freeze(lua, 1);
    lua_pushliteral(lua, "late");
    lua_pushliteral(lua, "added by C");
    lua_rawset(lua, 1);
    lua_call(lua, 0, 0);
    lua_pushliteral(lua, "print");
    assert_int_equal(lua_rawget(lua, 1), LUA_TFUNCTION);
}

static void freezing_again_or_an_environment_changes_nothing(void **state) {
    assert_int_equal(run_work(*state, freeze_twice, NULL), SRK_OK);
    assert_string_equal(((sandbox_fixture *)*state)->printed, "2\tadded by C");
}

static void every_way_to_assign_an_upvalue_is_caught(void **state) {
    static const char *const changes[] = {"n = n + 1",
                                          "n = 1.0",
                                          "n = nil",
                                          "local x x, n = 1, 2",
                                          "local x n, x = 2, 1",
                                          "local a, b n = 2",
                                          "function n() end",
                                          "local t = {f = function() n = 2 end} t.f()",
                                          "repeat n = 2 until true",
                                          "local _ = 1. n = 2",
                                          "::here:: n = 2",
                                          "n --[[ ]] = 2",
                                          "local _ = '\\'--' n = 2",
                                          "local _ = [=[]]]=] n = 2",
                                          "for _ = 1, 1 do n = 2 end"};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        char source[256];
        snprintf(source, sizeof source, "local n = 1\nreturn function()\n%s end", changes[i]);
        expect_error(*state, source, SRK_ERROR_SCRIPT, 3, "cannot change 'n' during a fight");
    }
}

static void an_upvalue_that_stays_the_same_is_no_fault(void **state) {
    expect_output(*state,
                  "local n, nan, later = 1, 0, nil\n"
                  "n, nan = 2, 0/0\n"
                  "function later() return n end\n"
                  "return function() local n = later() n = n + 1 print(n, nan) end",
                  "3\tnan");
}

static void load_counter(lua_State *lua, void *user) {
    (void)user;
    push_result(lua, "local a, b = 0, 0 return function() a, b = a + 1, b + 1 print(a, b) end");
    srk__sandbox_freeze(lua, -1);
    lua_setfield(lua, LUA_REGISTRYINDEX, "counter");
}

static void play_counter(lua_State *lua, void *user) {
    (void)user;
    lua_getfield(lua, LUA_REGISTRYINDEX, "counter");
    lua_call(lua, 0, 0);
    srk__sandbox_check_upvalues(lua);
}

static void a_later_fight_starts_as_the_first_did(void **state) {
    assert_int_equal(run_work(*state, load_counter, NULL), SRK_OK);
    for (int fight = 0; fight < 3; fight++) {
        assert_int_equal(run_work(*state, play_counter, NULL), SRK_ERROR_SCRIPT);
        assert_string_equal(((sandbox_fixture *)*state)->printed, "1\t1");
    }
}

static void the_rules_cannot_keep_an_iterator(void **state) {
    sandbox_fixture *test = *state;
    assert_int_equal(run_script(test, "local step = pairs{1, 2} return function() step() end"),
                     SRK_ERROR_SCRIPT);
    assert_contains(test->error.message, "call pairs in the loop itself");
}

static void a_copy_has_the_same_shape_and_shares_only_what_is_frozen(void **state) {
    expect_output(*state,
                  "local axe = {}\n"
                  "return function(copy)\n"
                  "  local asta = {id = 1, hp = 12, weapon = axe}\n"
                  "  local old = {asta, asta, held = {[asta] = 'arm'}}\n"
                  "  asta.fight = old\n"
                  "  local new = copy(old)\n"
                  "  new[1].hp = 5\n"
                  "  print(asta.hp, new[2].hp, #new, new.held[new[1]], new.held[asta])\n"
                  "  print(new[1].fight == new, new[1].weapon == axe, copy(axe) == axe)\n"
                  "end",
                  "12\t5\t2\tarm\tnil\ntrue\ttrue\ttrue");
}

static void a_function_cannot_be_copied(void **state) {
    expect_error(*state, "return function(copy)\ncopy{{\nrevenge = function() end}} end",
                 SRK_ERROR_SCRIPT, 3, "cannot be kept in a fight (under 'revenge')");
}

static void no_depth_overflows_the_stack(void **state) {
    set_limit(*state, SRK_LIMIT_FUEL, 1000000000);
    expect_output(
        *state,
        "local function chain() local t for _ = 1, 5e4 do t = {t} end return t end\n"
        "local function depth(t) local n = 0 while t do t, n = t[1], n + 1 end return n end\n"
        "local frozen = chain()\n"
        "return function(copy) print(depth(frozen), depth(copy(chain()))) end",
        "50000\t50000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_frozen_table_reads_as_before),
        SANDBOX_TEST(nothing_that_can_be_reached_can_be_changed),
        SANDBOX_TEST(a_name_that_is_mostly_read_is_still_guarded),
        SANDBOX_TEST(freezing_again_or_an_environment_changes_nothing),
        SANDBOX_TEST(every_way_to_assign_an_upvalue_is_caught),
        SANDBOX_TEST(an_upvalue_that_stays_the_same_is_no_fault),
        SANDBOX_TEST(a_later_fight_starts_as_the_first_did),
        SANDBOX_TEST(the_rules_cannot_keep_an_iterator),
        SANDBOX_TEST(a_copy_has_the_same_shape_and_shares_only_what_is_frozen),
        SANDBOX_TEST(a_function_cannot_be_copied),
        SANDBOX_TEST(no_depth_overflows_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
