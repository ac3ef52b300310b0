/* Costs, chances and dice. */
#include "core/dice.h"
#include "support.h"

TEST(a_cost_is_the_sum_of_its_labelled_terms) {
    srk_cost cost = {0};
    assert_int_equal(srk_cost_add(&cost, (srk_term){.label = "DEX", .sr = 2}), SRK_OK);
    assert_int_equal(srk_cost_add(&cost, (srk_term){.label = "pike", .sr = 0}), SRK_OK);
    assert_int_equal(srk_cost_add(&cost, (srk_term){.label = "wild", .sr = -1}), SRK_OK);
    assert_int_equal(cost.total, 1);
    assert_int_equal(cost.count, 3);
    assert_string_equal(cost.terms[1].label, "pike");
}

TEST(a_cost_past_its_limits_is_left_as_it_was) {
    srk_cost cost = {0};
    assert_int_equal(srk_cost_add(&cost, (srk_term){.sr = SRK_MAX_SR}), SRK_OK);
    assert_int_equal(srk_cost_add(&cost, (srk_term){.sr = 1}), SRK_ERROR_LIMIT);
    assert_int_equal(srk_cost_add(&cost, (srk_term){.sr = INT32_MAX}), SRK_ERROR_LIMIT);
    while (cost.count < SRK_MAX_TERMS)
        assert_int_equal(srk_cost_add(&cost, (srk_term){0}), SRK_OK);
    assert_int_equal(srk_cost_add(&cost, (srk_term){0}), SRK_ERROR_LIMIT);
    assert_int_equal(cost.total, SRK_MAX_SR);
}

TEST(modifiers_apply_kind_by_kind) {
    const srk_modifier modifiers[] = {
        {"ENC", SRK_MODIFIER_ADD_LAST, -5}, {"down", SRK_MODIFIER_DIVIDE, 2},
        {"easy", SRK_MODIFIER_ADD, 21},     {"held", SRK_MODIFIER_DIVIDE, 2},
        {"Ride", SRK_MODIFIER_CAP, 60},
    };
    /* 90 is capped at 60; 81 / 4 rounds up to 21; 5 comes off. */
    assert_int_equal(srk_modify(90, modifiers, 5), 16);
    assert_int_equal(srk_modify(3, modifiers, 1), 0);
    assert_int_equal(srk_modify(75, NULL, 0), 75);
}

TEST(the_generator_is_splitmix64) {
    /* The algorithm's first output from state 0 is 0xE220A8397B1DCDAF. A die of 2^16 sides shows
     * the top 16 bits. */
    srk_dice dice = {0};
    assert_int_equal(srk_dice_roll(&dice, 1 << 16), 0xE220 + 1);
}

TEST(a_seed_and_a_stream_fix_the_rolls) {
    srk_dice first = srk_dice_seed(7, 1);
    srk_dice again = srk_dice_seed(7, 1);
    srk_dice next_stream = srk_dice_seed(7, 2);
    srk_dice next_seed = srk_dice_seed(8, 1);
    int agreements = 0;
    for (int i = 0; i < 1000; i++) {
        int roll = srk_dice_roll(&first, 100);
        assert_int_equal(roll, srk_dice_roll(&again, 100));
        agreements += roll == srk_dice_roll(&next_stream, 100);
        agreements += roll == srk_dice_roll(&next_seed, 100);
    }
    /* 20 are expected by chance, give or take 4.5. */
    assert_in_range(agreements, 2, 42);
}

TEST(every_face_is_as_likely_even_across_streams) {
    enum { SIDES = 20, EACH = 1000 };
    int seen[SIDES + 1] = {0};
    for (uint64_t stream = 0; stream < (uint64_t)SIDES * EACH; stream++) {
        srk_dice dice = srk_dice_seed(1, stream);
        int roll = srk_dice_roll(&dice, SIDES);
        assert_in_range(roll, 1, SIDES);
        seen[roll]++;
    }
    int squares = 0;
    for (int face = 1; face <= SIDES; face++)
        squares += (seen[face] - EACH) * (seen[face] - EACH);
    /* Chi-squared with 19 degrees of freedom passes 44 once in a thousand. */
    assert_true(squares / EACH < 44);
}

static int roll_seeded(void *dice, int sides) {
    return srk_dice_roll(dice, sides);
}

TEST(written_dice_keep_within_their_range_and_reach_it) {
    const struct {
        const char *text;
        int least, most;
    } cases[] = {{"1D8+1", 2, 9}, {"d6", 1, 6},      {"2d6 - 1D4", -2, 11},
                 {"3", 3, 3},     {"-1D4", -4, -1},  {"1D4+2+1D4", 4, 10},
                 {"D%", 1, 100},  {"2 D\t6", 2, 12}, {"-1+D6", 0, 5}};
    srk_dice dice = srk_dice_seed(1, 0);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        srk_dice_expr expr;
        assert_true(srk__dice_expr_parse(cases[i].text, &expr));
        assert_int_equal(srk__dice_expr_least(&expr), cases[i].least);
        assert_int_equal(srk__dice_expr_most(&expr), cases[i].most);
        int least = 1000;
        int most = -1000;
        for (int roll = 0; roll < 5000; roll++) {
            int total = srk__dice_expr_roll(&expr, (srk_roller){roll_seeded, &dice});
            least = total < least ? total : least;
            most = total > most ? total : most;
        }
        assert_int_equal(least, cases[i].least);
        assert_int_equal(most, cases[i].most);
    }
}

TEST(what_is_not_dice_is_refused) {
    const char *const texts[] = {"",
                                 "D",
                                 "1D",
                                 "0D6",
                                 "1D0",
                                 "1D6+",
                                 "1D6 x2",
                                 "1D6D",
                                 "101D6",
                                 "1D1001",
                                 "99999999999",
                                 "1 2",
                                 "d2+d2+d2+d2+d2+d2+d2+d2+d2"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        srk_dice_expr expr;
        if (srk__dice_expr_parse(texts[i], &expr))
            fail_msg("'%s' was read as dice", texts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cost_is_the_sum_of_its_labelled_terms),
        cmocka_unit_test(a_cost_past_its_limits_is_left_as_it_was),
        cmocka_unit_test(modifiers_apply_kind_by_kind),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(a_seed_and_a_stream_fix_the_rolls),
        cmocka_unit_test(every_face_is_as_likely_even_across_streams),
        cmocka_unit_test(written_dice_keep_within_their_range_and_reach_it),
        cmocka_unit_test(what_is_not_dice_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
