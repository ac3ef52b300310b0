/* The limits on memory, and what happens when the host has none to give. */
#include <pthread.h>
#include <stdlib.h>

#include "sandbox/sandbox.h"
#include "support.h"

enum { MIB = 1024 * 1024 };

static void a_flood_names_its_line_and_the_limit(void **state) {
    const char *limit = "memory limit of 4194304 bytes";
    set_limit(*state, SRK_LIMIT_MEMORY, 4 * MIB);
    expect_error(*state, "local t\nwhile true do t = {t} end", SRK_ERROR_LIMIT, 2, limit);
    expect_error(*state, "local t = {}\nfor i = 1, 1e9 do t[i] = i end", SRK_ERROR_LIMIT, 2, limit);
    expect_error(*state, "local s, t = ('x'):rep(6e4), {}\n\nfor i = 1, 1e9 do t[i] = s .. i end",
                 SRK_ERROR_LIMIT, 3, limit);
    expect_output(*state, "print(#('x'):rep(6e4))", "60000");
}

static void a_flood_ends_under_the_default_limits(void **state) {
    expect_error(*state, "local s, t = ('x'):rep(6e4), {} for i = 1, 1e9 do t[i] = s .. i end",
                 SRK_ERROR_LIMIT, 1, "limit");
}

static void pcall_cannot_catch_a_flood(void **state) {
    set_limit(*state, SRK_LIMIT_MEMORY, MIB);
    expect_error(*state, "print(pcall(function() local t while true do t = {t} end end))",
                 SRK_ERROR_LIMIT, 1, "memory limit");
    assert_string_equal(((sandbox_fixture *)*state)->printed, "");
}

static void garbage_does_not_count(void **state) {
    set_limit(*state, SRK_LIMIT_MEMORY, MIB);
    expect_output(*state,
                  "local s, kept = ('x'):rep(5e4), {}\n"
                  "for i = 1, 14 do kept[i] = s .. i end\n"
                  "for i = 1, 1000 do kept[1] = s .. i end\n"
                  "for i = 1, 100 do kept[1] = s:upper() end\n"
                  "for i = 1, 100 do kept[1] = s:rep(1) end\n"
                  "for i = 1, 100 do kept[1] = ('%s!'):format(s) end\n"
                  "for i = 1, 100 do kept[1] = table.concat{s, i} end print(#kept)",
                  "14");
}

static void garbage_does_not_stop_the_stack_from_growing(void **state) {
    set_limit(*state, SRK_LIMIT_MEMORY, MIB);
    for (int garbage = 0; garbage < 12; garbage++) {
        char source[300];
        snprintf(source, sizeof source,
                 "local s, kept = ('x'):rep(5e4), {}\n"
                 "for i = 1, 12 do kept[i] = s .. i end\n"
                 "for i = 1, %d do kept[1] = s .. i end\n"
                 "print(#(table.unpack(kept, 2, 12000)))",
                 garbage);
        expect_output(*state, source, "50001");
        set_limit(*state, SRK_LIMIT_MEMORY, MIB);
    }
    expect_error(*state, "pcall(table.unpack, {}, 1, 1e5)", SRK_ERROR_LIMIT, 1, "memory limit");
}

static void a_string_may_reach_its_limit_and_no_more(void **state) {
    const char *limit = "string limit of 1000 bytes";
    set_limit(*state, SRK_LIMIT_STRING, 1000);
    expect_output(*state, "print(#(('x'):rep(999) .. 'y'), #('x'):rep(334, 'yz'))", "1000\t1000");
    expect_error(*state, "local s = ('x'):rep(1000)\ns = s .. 'y'", SRK_ERROR_LIMIT, 2, limit);
    expect_error(*state, "('x'):rep(1001)", SRK_ERROR_LIMIT, 1, limit);
    expect_error(*state, "('xyz'):rep(math.maxinteger)", SRK_ERROR_LIMIT, 1, limit);
    expect_error(*state, "local s = ('x'):rep(600) table.concat{s, s}", SRK_ERROR_LIMIT, 1, limit);
    expect_error(*state, "local s = ('x'):rep(600) print(s, s)", SRK_ERROR_LIMIT, 1, limit);
    expect_error(*state, "local s = ('x'):rep(600) s = ('%s%s'):format(s, s)", SRK_ERROR_LIMIT, 1,
                 limit);

    char *literal = repeat_text("\nreturn '", "x", 1001, "'");
    expect_error(*state, literal, SRK_ERROR_LIMIT, 2, limit);
    free(literal);
}

static void too_little_memory_to_start_is_a_limit(void **state) {
    for (int64_t limit = 1; limit < 8000; limit += 500) {
        set_limit(*state, SRK_LIMIT_MEMORY, limit);
        assert_int_equal(run_script(*state, ""), SRK_ERROR_LIMIT);
        assert_contains(((sandbox_fixture *)*state)->error.message, "memory limit");
    }
}

/* Refuses one request, or all from there on. Returns whether the run got that far. */
static bool run_and_refuse(long granted, bool only_one) {
    static const char source[] =
        "local names, last = {}, nil\n"
        "for i = 1, 40 do names['name ' .. i] = ('x'):rep(i * 40) end\n"
        "return function(copy)\n"
        "  local list = {}\n"
        "  for name in pairs(names) do table.insert(list, name) end\n"
        "  table.sort(list) last = nil\n"
        "  pcall(function() return names.none.none end)\n"
        "  print(copy({list})[1][40], #table.concat(list, names['name 2']))\n"
        "end";
    heap host = {0};
    (only_one ? refuse_one : refuse_all)(&host, granted);
    sandbox_fixture test = {.path = "house.lua"};
    srk_status status = srk_context_new(ALLOCATOR(&host), &test.context);
    if (status == SRK_OK)
        status = run_script(&test, source);
    if (status == SRK_OK) /* 9 names of 6 bytes, 31 of 7, and 39 separators of 80. */
        assert_string_equal(test.printed, "name 9\t3391");
    else
        assert_int_equal(status, SRK_ERROR_MEMORY);
    if (test.sandbox && !only_one) {
        refuse_none(&host);
        expect_output(&test, source, "name 9\t3391");
    }
    srk__sandbox_free(test.sandbox);
    srk_context_free(test.context);
    assert_int_equal(host.blocks, 0);
    return host.refused > 0;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    long requests = 0;
    while (run_and_refuse(requests, false))
        run_and_refuse(requests++, true);
    assert_true(requests > 100);
}

static void a_script_cannot_pose_as_the_allocator(void **state) {
    expect_error(*state, "error('not enough memory', 0)", SRK_ERROR_SCRIPT, 1, "not enough memory");
    expect_error(*state, "assert(false, 'not enough memory')", SRK_ERROR_SCRIPT, 1, "not enough");
}

static void *recurse_through_c(void *test) {
    run_script(test, "local function f() table.sort({1, 2}, f) end f()");
    return NULL;
}

static void a_megabyte_of_stack_is_enough(void **state) {
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, MIB), 0);
    assert_int_equal(pthread_create(&thread, &attributes, recurse_through_c, *state), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    assert_contains(((sandbox_fixture *)*state)->error.message, "stack limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(a_flood_names_its_line_and_the_limit),
        SANDBOX_TEST(a_flood_ends_under_the_default_limits),
        SANDBOX_TEST(pcall_cannot_catch_a_flood),
        SANDBOX_TEST(garbage_does_not_count),
        SANDBOX_TEST(garbage_does_not_stop_the_stack_from_growing),
        SANDBOX_TEST(a_string_may_reach_its_limit_and_no_more),
        SANDBOX_TEST(too_little_memory_to_start_is_a_limit),
        SANDBOX_TEST(any_allocation_may_fail),
        SANDBOX_TEST(a_script_cannot_pose_as_the_allocator),
        SANDBOX_TEST(a_megabyte_of_stack_is_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
