/* The same script gives the same result in every run and every locale. */
#include <locale.h>

#include "sandbox/sandbox.h"
#include "support.h"

static void pairs_and_next_go_in_a_fixed_order(void **state) {
#define MIXED                                                                                      \
    "local t = {'one', 'two', [-5] = 'minus', [1.5] = 'half', b = 'b', ab = 'ab', a = 'a',\n"      \
    "  B = 'B', [true] = 'yes', [false] = 'no', [{id = 9}] = 'nine', [{id = 3}] = 'three',\n"      \
    "  [2^63] = 'float', [math.maxinteger] = 'max', ['\\xc3\\xa9'] = 'accent'}\n"                  \
    "local seen = {}\n"
    const char *order = "minus one half two max float B a ab b accent no yes three nine";
    expect_output(*state,
                  MIXED "for _, v in pairs(t) do seen[#seen + 1] = v end\n"
                        "print(table.concat(seen, ' '))",
                  order);
    expect_output(*state,
                  MIXED "for _, v in next, t do seen[#seen + 1] = v end\n"
                        "print(table.concat(seen, ' '))",
                  order);
    expect_output(*state, "print(next({}))", "nil");
}

static void tables_of_every_size_are_in_order(void **state) {
    expect_output(*state,
                  "for size = 0, 100 do\n"
                  "  local t, count = {}, 0\n"
                  "  for i = 1, size do t[('%03d'):format(i)] = i end\n"
                  "  for _, i in pairs(t) do count = count + 1 assert(i == count) end\n"
                  "  assert(count == size)\n"
                  "end print('all')",
                  "all");
}

static void a_loop_sees_changes_and_removals(void **state) {
    expect_output(*state,
                  "local t = {a = 1, b = 2, c = 3}\n"
                  "for k, v in pairs(t) do t.b, t.c, t.d = nil, 30, 4 print(k, v) end",
                  "a\t1\nc\t30");
    expect_output(*state, "local step = pairs{7} print(step()) print(step()) print(step())",
                  "1\t7\nnil\nnil");
}

static void keys_without_an_order_are_refused(void **state) {
    expect_error(*state, "pairs{[{}] = 1}", SRK_ERROR_SCRIPT, 1, "whole number `id`");
    expect_error(*state, "next{[print] = 1}", SRK_ERROR_SCRIPT, 1, "fixed order");
    expect_error(*state, "pairs{[{id = 4}] = 1, [{id = 4}] = 2}", SRK_ERROR_SCRIPT, 1, "the id 4");
    expect_error(*state, "next{[{id = 4}] = 1, [{id = 4}] = 2}", SRK_ERROR_SCRIPT, 1, "the id 4");
}

static void sorting_keeps_ties_in_order(void **state) {
    expect_output(*state,
                  "for size = 0, 70 do\n"
                  "  local t = {}\n"
                  "  for i = 1, size do t[i] = {dex = i * 7 % 5, place = i} end\n"
                  "  table.sort(t, function(a, b) return a.dex < b.dex end)\n"
                  "  for i = 2, size do\n"
                  "    local a, b = t[i - 1], t[i]\n"
                  "    assert(a.dex < b.dex or a.dex == b.dex and a.place < b.place)\n"
                  "  end\n"
                  "end print('stable')",
                  "stable");
}

static void a_faulty_comparison_loses_no_item(void **state) {
    expect_output(*state,
                  "local t = {3, 1, 2}\n"
                  "pcall(table.sort, t, error) print(table.concat(t))\n"
                  "table.sort(t, function() t[1] = nil return true end)\n"
                  "table.sort(t) print(table.concat(t))",
                  "312\n123");
}

static void no_address_or_sign_of_nan_shows(void **state) {
    expect_output(*state, "print({}, tostring(print), ('%s|%8s'):format({}, string))",
                  "table\tfunction\ttable|   table");
    expect_output(*state, "print(0/0, -(0/0), ('%f %f'):format(0/0, -(0/0)))", "nan\tnan\tnan nan");
    expect_error(*state, "('%% %5p'):format({})", SRK_ERROR_SCRIPT, 1, "'%p' is not available");
}

static void the_hosts_locale_changes_nothing(void **state) {
    if (!setlocale(LC_ALL, "de_DE.ISO-8859-1"))
        skip();
    expect_output(*state,
                  "print(1.5, 2.5 .. '', ('%.1f'):format(3.5), tonumber('4.5'), tonumber('4,5'))\n"
                  "print('a' < 'B', ('\\xe4'):upper() == '\\xe4')",
                  "1.5\t2.5\t3.5\t4.5\tnil\nfalse\ttrue");
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_non_null(setlocale(LC_ALL, "C"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(pairs_and_next_go_in_a_fixed_order),
        SANDBOX_TEST(tables_of_every_size_are_in_order),
        SANDBOX_TEST(a_loop_sees_changes_and_removals),
        SANDBOX_TEST(keys_without_an_order_are_refused),
        SANDBOX_TEST(sorting_keeps_ties_in_order),
        SANDBOX_TEST(a_faulty_comparison_loses_no_item),
        SANDBOX_TEST(no_address_or_sign_of_nan_shows),
        SANDBOX_TEST(the_hosts_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
