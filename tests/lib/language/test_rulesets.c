/* One fight under several rulesets: overrides, undefined words and scales. */
#include "rules/rules.h"
#include "support.h"

static const char *const other[] = {"other"};
static const srk_scenario_settings rival = {.rivals = {other, 1}};

static void assert_length(void **state, const char *text, const char *rules, const char *option,
                          const char *expected) {
    srk_scenario_settings settings = {.rules = rules, .options = {&option, option != NULL}};
    srk_scenario *scenario = must_read(state, text, &settings);
    assert_string_equal(
        srk__rules_find_option(srk_scenario_rules(scenario), "round_length")->info.value, expected);
    srk_scenario_free(scenario);
}

TEST(options_go_scripts_then_file_then_stack_then_settings) {
    assert_length(state, "fighter A", NULL, NULL, "12");
    assert_length(state, "option round_length 9\nfighter A", NULL, NULL, "9");
    assert_length(state, "option round_length 9\nfighter A", "round_length=8", NULL, "8");
    assert_length(state, "rules RQG + round_length = 6\noption round_length 9\nfighter A", NULL,
                  NULL, "6");
    assert_length(state, "option round_length 9\nfighter A", "round_length=8", "round_length=7",
                  "7");
}

TEST(a_bad_option_in_the_settings_has_no_place) {
    const char *option = "round_lenght=7";
    srk_error error =
        must_not_read(state, "fighter A", &(srk_scenario_settings){"a", .options = {&option, 1}});
    assert_contains(error.message, "'round_lenght'; did you mean 'round_length'?");
    assert_string_equal(error.file, "");
    assert_int_equal(error.line + error.column, 0);
}

TEST(a_missing_ruleset_is_blamed_on_whoever_named_it) {
    const char *text = "\nrules lost\nfighter A";
    assert_int_equal(must_not_read(state, text, NULL).status, SRK_ERROR_NOT_FOUND);
    assert_int_equal(must_not_read(state, text, &(srk_scenario_settings){.rules = "ties=dex"}).line,
                     2);
    assert_int_equal(must_not_read(state, text, &(srk_scenario_settings){.rules = "gone"}).line, 0);
    assert_commands(state, text, &(srk_scenario_settings){.rules = "rqg"}, 0, "fighter A");
}

TEST(a_rivals_verbs_and_spells_are_undefined) {
    const char *text =
        DUEL "Asta: caper 3, cast zap, dodge\nAsta sneezes\nexpect Asta skip about refused";
    const char *commands =
        "says Asta ?caper(metres=3) ?cast(spell=Zap) dodge; happens Asta ?sneeze; finish";
    assert_commands(state, text, &rival, 4, commands);
    assert_int_equal(must_not_read(state, text, NULL).status, SRK_ERROR_INPUT);
}

TEST(the_files_own_rules_are_a_rival) {
    assert_commands(
        state, "rules other\noption omens 2\noption ties coin\nfighter A: luck 3, DEX 9",
        &(srk_scenario_settings){.rules = "rqg"}, 0,
        "undefined option omens; undefined word coin; fighter A(dex=9); undefined A stat luck");
}

TEST(a_known_action_keeps_the_words_that_it_has) {
    assert_commands(state, DUEL "Asta: attack Wild Boar windup 2 with sword with gusto", &rival, 4,
                    "undefined Asta word windup; undefined Asta word with_gusto; "
                    "says Asta attack(target=Wild Boar,weapon=sword); finish");
}

TEST(a_rivals_words_can_still_be_misused) {
    assert_contains(must_not_read(state, DUEL "Asta: caper far", &rival).message, "whole number");
    assert_contains(must_not_read(state, DUEL "Asta: attack windup 10", &rival).message,
                    "from 1 to 9");
    assert_contains(must_not_read(state, "fighter A: luck much", &rival).message, "whole number");
    assert_contains(must_not_read(state, "option omens 6", &rival).message, "from 1 to 5");
}

TEST(a_scaled_stat_is_converted_to_the_nearest) {
    /* 5 x 8/3 is 13.3, 4 x 3/8 is 1.5, and 1 x 3/8 would be less than the least. */
    assert_commands(state, "rules other\nfighter A: MOV 5",
                    &(srk_scenario_settings){.rules = "rqg"}, 0, "fighter A(mov=13); note A");
    assert_commands(state, "fighter A: MOV 4\nfighter B: MOV 1",
                    &(srk_scenario_settings){.rules = "other"}, 0,
                    "fighter A(mov=2); note A; fighter B(mov=1); note B");
    assert_commands(state, "rules other\nfighter A: MOV 5",
                    &(srk_scenario_settings){.rules = "ties=dex"}, 0, "fighter A(mov=5)");
}

TEST(a_scale_is_never_guessed) {
    srk_error error = must_not_read(state, "rules lost\nfighter A: MOV 5",
                                    &(srk_scenario_settings){.rules = "rqg"});
    assert_int_equal(error.status, SRK_ERROR_NOT_FOUND);
    assert_int_equal(error.line, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_go_scripts_then_file_then_stack_then_settings),
        cmocka_unit_test(a_bad_option_in_the_settings_has_no_place),
        cmocka_unit_test(a_missing_ruleset_is_blamed_on_whoever_named_it),
        cmocka_unit_test(a_rivals_verbs_and_spells_are_undefined),
        cmocka_unit_test(the_files_own_rules_are_a_rival),
        cmocka_unit_test(a_known_action_keeps_the_words_that_it_has),
        cmocka_unit_test(a_rivals_words_can_still_be_misused),
        cmocka_unit_test(a_scaled_stat_is_converted_to_the_nearest),
        cmocka_unit_test(a_scale_is_never_guessed),
    };
    return RUN_TESTS(tests);
}
