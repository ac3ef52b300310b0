/* The commands that lines become, and their order. */
#include "support.h"

TEST(a_round_goes_outcomes_then_untimed_lines_then_by_strike_rank) {
    assert_commands(state,
                    DUEL "at 9 Asta falls\nat 4 Wild Boar falls\nat 4 Asta: dodge\nAsta: attack\n"
                         "at 7 Asta fails attack\nround\nAsta fails",
                    NULL, 3,
                    "round; fails@7 Asta attack; says Asta attack; happens@4 Wild Boar falls; "
                    "says@4 Asta dodge; happens@9 Asta falls; round; fails Asta; finish");
}

TEST(gear_joins_with_its_fighter) {
    assert_commands(
        state,
        DUEL "at 5 fighter Broo x6: DEX 9\nweapon club: SR 4\nAsta: dodge\nround\nspell Heal", NULL,
        4,
        "says Asta dodge; fighter@5 Broo x6(dex=9); weapon@5 Broo club(sr=4); round; "
        "spell Broo Heal; finish");
}

TEST(standing_orders_may_come_first_and_get_a_round) {
    assert_commands(
        state, "usually A: attack B with axe\nfighter A\nweapon axe\nfighter B", NULL, 0,
        "fighter A; weapon A axe; fighter B; usually A attack(target=B,weapon=axe); round; finish");
    assert_commands(state, "usually B: dodge\nfighter A\nround\nround\nat 2 fighter B", NULL, 1,
                    "round; round; fighter@2 B; usually@2 B dodge; finish");
    assert_commands(state, "fighter A", NULL, 0, "fighter A");
}

TEST(a_statement_may_be_empty) {
    assert_commands(state, DUEL "Asta:\nAsta: Nothing", NULL, 4, "says Asta; says Asta; finish");
}

TEST(the_longest_name_wins_and_quotes_settle_the_rest) {
    assert_commands(state,
                    "fighter Boar\nfighter Boar aimed\nfighter \"Bob, Jr: #1\"\nround\n"
                    "\"bob, jr: #1\": attack boar aimed, attack \"Boar\" aimed, attack aimed Boar",
                    NULL, 4,
                    "says Bob, Jr: #1 attack(target=Boar aimed) attack(target=Boar,aimed=1) "
                    "attack(aimed=1,target=Boar); finish");
}

TEST(a_name_may_begin_with_a_keyword) {
    assert_commands(
        state,
        "fighter Spell Weaver\nfighter Fighter 1\nround\nSpell Weaver: dodge\nFighter 1 falls",
        NULL, 3, "says Spell Weaver dodge; happens Fighter 1 falls; finish");
}

TEST(a_member_has_his_groups_gear) {
    assert_commands(
        state, "fighter Broo x12\nweapon Long Spear\nround\nbroo 12: attack BROO 1 with long spear",
        NULL, 3, "says Broo 12 attack(target=Broo 1,weapon=Long Spear); finish");
}

TEST(values_are_normalised) {
    assert_commands(
        state,
        "fighter A: DEX SR 2, side Red\nweapon axe: damage 1 + d8, Offhand\nfighter B: side RED",
        NULL, 0,
        "fighter A(dex_sr=2,side=Red); weapon A axe(damage=1D8+1,offhand=1); fighter B(side=Red)");
}

TEST(the_seed_may_use_all_its_bits) {
    srk_scenario *scenario = must_read(state, "seed 18446744073709551615\nfighter A", NULL);
    assert_true(srk_scenario_seed(scenario) == UINT64_MAX);
    srk_scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_goes_outcomes_then_untimed_lines_then_by_strike_rank),
        cmocka_unit_test(gear_joins_with_its_fighter),
        cmocka_unit_test(standing_orders_may_come_first_and_get_a_round),
        cmocka_unit_test(a_statement_may_be_empty),
        cmocka_unit_test(the_longest_name_wins_and_quotes_settle_the_rest),
        cmocka_unit_test(a_name_may_begin_with_a_keyword),
        cmocka_unit_test(a_member_has_his_groups_gear),
        cmocka_unit_test(values_are_normalised),
        cmocka_unit_test(the_seed_may_use_all_its_bits),
    };
    return RUN_TESTS(tests);
}
