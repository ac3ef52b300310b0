/* Large fights, those that are too large, and running out of memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/scenario.h"
#include "support.h"

/* For the caller to free. */
static char *repeat(const char *first, const char *piece, size_t times) {
    char *text = malloc(strlen(first) + strlen(piece) * times + 1);
    assert_non_null(text);
    size_t size = (size_t)sprintf(text, "%s", first);
    for (size_t i = 0; i < times; i++, size += strlen(piece))
        memcpy(text + size, piece, strlen(piece) + 1);
    return text;
}

static void assert_over_limit(void **state, char *text, int line, const char *cause) {
    srk_error error = must_not_read(state, text, NULL);
    assert_int_equal(error.status, SRK_ERROR_LIMIT);
    assert_int_equal(error.line, line);
    assert_contains(error.message, cause);
    free(text);
}

TEST(what_is_past_a_limit_is_refused) {
    size_t size = (size_t)srk_context_limit(*state, SRK_LIMIT_FIGHT_SIZE);
    assert_over_limit(state, repeat("\n", " ", size), 0, "bytes");
    assert_over_limit(state, repeat("fighter ", "a ", 5000000), 1, "100000 characters");
    assert_over_limit(state, repeat("fighter A\n", "round\n", 1000000), 100002, "100000 rounds");
    assert_over_limit(state, repeat("fighter A\nfighter B x10000", "", 0), 2, "10000 fighters");
    assert_over_limit(state, repeat("fighter B x", "9", 30), 1, "10000 fighters");
    assert_over_limit(state, repeat("fighter B x1000\n", "round\n", 200), 102, "times 101 rounds");
    assert_over_limit(state, repeat("fighter A\nround\nA: ", "dodge, ", 257), 3, "256 actions");

    char *text;
    size_t text_size;
    FILE *file = open_memstream(&text, &text_size);
    fputs("fighter A\n", file);
    for (int i = 0; i < 5000; i++)
        fprintf(file, "weapon w%d\n", i);
    fclose(file);
    assert_over_limit(state, text, 1002, "1000 weapons");
}

TEST(a_fight_is_read_under_32_rulesets_at_most) {
    const char *stacks[33] = {0};
    srk_scenario *scenarios[33];
    srk_error error;
    assert_int_equal(srk_scenario_read_each(*state, "round", 5, NULL, (srk_words){stacks, 33},
                                            scenarios, NULL, &error),
                     SRK_ERROR_LIMIT);
    assert_contains(error.message, "limit of 32");
}

TEST(ten_megabytes_of_orders_for_five_thousand_fighters_are_read) {
    char *text = repeat(
        "fighter Broo x5000\nweapon club\nround\n",
        "Broo 4999: attack Broo 5000 with club, parry # and so it goes on, all day long\n", 130000);
    srk_scenario *scenario = must_read(state, text, NULL);
    assert_int_equal(scenario->command_count, 130004);
    srk_scenario_free(scenario);
    free(text);
}

TEST(a_comment_may_be_of_any_length) {
    char *text = repeat("fighter A #", "long ", 2000000);
    assert_commands(state, text, NULL, 0, "fighter A");
    free(text);
}

static srk_status read_within(heap *memory, const char *text) {
    srk_context *context;
    if (srk_context_new(ALLOCATOR(memory), &context) != SRK_OK)
        return SRK_ERROR_MEMORY;
    srk_scenario *scenario = NULL;
    srk_error error = {0};
    srk_status status = srk_scenario_read(context, text, strlen(text), NULL, &scenario, &error);
    if (status != SRK_OK)
        assert_int_equal(error.status, status);
    srk_scenario_free(scenario);
    srk_context_free(context);
    assert_int_equal(memory->blocks, 0);
    return status;
}

TEST(any_of_the_readers_allocations_may_fail) {
    /* Loading the rules makes thousands, which come between those of the two passes. */
    enum { EITHER_END = 40 };
    char *text = repeat("option ties dex\nfighter Broo x300: side foes\n" DUEL,
                        "at 3 Asta: attack Broo with sword, cast Heal 2\nexpect order Asta\n", 100);
    heap all = {0};
    assert_int_equal(read_within(&all, text), SRK_OK);
    int refusals = 0;
    for (long i = 0; i < 2 * EITHER_END; i++) {
        heap memory = {0};
        refuse_one(&memory, i % 2 ? all.asked - 1 - i / 2 : i / 2);
        srk_status status = read_within(&memory, text);
        /* Lua collects its garbage and asks again. */
        assert_true(status == SRK_ERROR_MEMORY || status == SRK_OK);
        refusals += status == SRK_ERROR_MEMORY;
    }
    assert_true(refusals >= EITHER_END);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_past_a_limit_is_refused),
        cmocka_unit_test(a_fight_is_read_under_32_rulesets_at_most),
        cmocka_unit_test(ten_megabytes_of_orders_for_five_thousand_fighters_are_read),
        cmocka_unit_test(a_comment_may_be_of_any_length),
        cmocka_unit_test(any_of_the_readers_allocations_may_fail),
    };
    return RUN_TESTS(tests);
}
