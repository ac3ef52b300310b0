/* What the language has so that any name can be written: doubled quotes, `of`, and quoted keywords.
 */
#include <string.h>

#include "support.h"

#define BODY ": DEX 13, SIZ 12\n"

static srk_error misread(void **state, const char *text) {
    fixture *t = *state;
    srk_scenario *scenario = NULL;
    srk_error error = {0};
    srk_scenario_read(t->context, text, strlen(text), NULL, &scenario, &error);
    srk_scenario_free(scenario);
    return error;
}

TEST(two_quotes_within_quotes_are_one) {
    say(fight_in(state),
        "fighter \"Jo \"\"Red\"\" #1\"" BODY "weapon \"\"\"\": SR 1\nfighter Bo" BODY
        "round\n“Jo ““Red”” #1”: attack with \"\"\"\" # and a comment");
    const srk_event *blow = last_event(state, SRK_EVENT_ACT);
    assert_string_equal(blow->actor, "Jo \"Red\" #1");
    assert_string_equal(blow->weapon, "\"");
    assert_mistake(fight_in(state), "fighter \"Al\"\"", "no second one to close it");
}

TEST(gear_goes_to_the_fighter_after_of) {
    say(fight_in(state), "fighter Lord of Night" BODY "fighter Bo" BODY
                         "weapon Sword of Doom of lord of night: SR 2\n"
                         "weapon Axe of Woe: SR 3\nweapon \"Bane of Lord of Night\": SR 4\n"
                         "round\nLord of Night: attack Bo");
    assert_string_equal(last_event(state, SRK_EVENT_ACT)->weapon, "Sword of Doom");
    say(fight_in(state), "round\nBo: attack with Axe of Woe");
    assert_string_equal(last_event(state, SRK_EVENT_ACT)->weapon, "Axe of Woe");
    say(fight_in(state), "round\nBo: attack with Bane of Lord of Night");
    assert_string_equal(last_event(state, SRK_EVENT_ACT)->weapon, "Bane of Lord of Night");
    assert_mistake(fight_in(state), "weapon \"axe\" of Boo", "did you mean 'Bo'?");
    assert_mistake(fight_in(state), "weapon axe of \"Zed\"", "no fighter called 'Zed'");
    assert_mistake(fight_in(state), "weapon \"axe\" of",
                   "'of' must be followed by a fighter's name");
}

TEST(one_member_of_a_group_may_have_gear_of_his_own) {
    say(fight_in(state), "fighter Bo" BODY "fighter Broo x2" BODY "weapon club: SR 4\n"
                         "weapon spear of Broo 2: SR 1\nround");
    assert_mistake(fight_in(state), "Broo 1: attack with spear",
                   "Broo 1 has no weapon called 'spear'");
    assert_mistake(fight_in(state), "Broo: attack with spear", "no weapon called 'spear'");
    assert_mistake(fight_in(state), "weapon club of Broo 1: SR 3",
                   "already has a weapon called 'club'");
    assert_mistake(fight_in(state), "weapon spear of Broo: SR 3",
                   "already has a weapon called 'spear'");
    say(fight_in(state), "weapon spear of Broo 1: SR 2\nBroo 2: attack Bo with spear");
    /* DEX 13 is 2, SIZ 12 is 2, and his own spear is 1. */
    assert_int_equal(last_event(state, SRK_EVENT_ACT)->sr, 5);
}

TEST(in_a_file_of_names_only_those_above) {
    srk_error error = misread(state, "fighter Bo" BODY "weapon Bane of Al: SR 1\nfighter Al" BODY
                                     "weapon axe of Bo: SR 2\n"
                                     "round\nBo: attack with Bane of Al, parry with axe\n");
    assert_string_equal(error.message, "");
    error = misread(state, "fighter Bo" BODY "weapon \"axe\" of Al: SR 1\nfighter Al" BODY);
    assert_string_equal(error.message, "'Al' is declared on line 3; move this line below it");
}

TEST(a_keyword_is_a_name_in_quotes) {
    assert_mistake(fight_in(state), "fighter Round", "put the name in quotes");
    say(fight_in(state), "fighter \"Round\"" BODY "weapon axe: SR 3\nfighter \"at 3\"" BODY
                         "round\nround 2\n\"Round\": attack \"at 3\"\nat 3 \"at 3\" falls");
    const srk_event *blow = last_event(state, SRK_EVENT_ACT);
    assert_int_equal(blow->round, 2);
    assert_string_equal(blow->actor, "Round");
    assert_string_equal(blow->target, "at 3");
}

TEST(an_actions_own_words_win_over_a_name_spelt_just_so) {
    say(fight_in(state), "fighter Asta" BODY "weapon axe: SR 3, skill 50\nfighter Bo" BODY
                         "fighter Aimed" BODY "round\nAsta: attack aimed");
    assert_string_equal(last_event(state, SRK_EVENT_ACT)->target, "Bo");
    assert_non_null(srk_event_detail(last_event(state, SRK_EVENT_ACT), "aimed"));
    say(fight_in(state), "round\nAsta: attack Aimed");
    assert_string_equal(last_event(state, SRK_EVENT_ACT)->target, "Aimed");
    say(fight_in(state), "round\nAsta: attack aimed aimed");
    assert_string_equal(last_event(state, SRK_EVENT_ACT)->target, "Aimed");
}

TEST(a_number_wins_over_a_name_too) {
    say(fight_in(state), "fighter Asta" BODY "fighter \"3\"" BODY "round");
    give(state, COMMAND(STATEMENT, .who = "Asta", DEEDS(DEED("point", NUMBER("paces", 3)))));
    assert_int_equal(srk_event_detail(last_event(state, SRK_EVENT_ACT), "paces")->number, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(two_quotes_within_quotes_are_one),
        COMMAND_TEST(gear_goes_to_the_fighter_after_of),
        COMMAND_TEST(one_member_of_a_group_may_have_gear_of_his_own),
        COMMAND_TEST(in_a_file_of_names_only_those_above),
        COMMAND_TEST(a_keyword_is_a_name_in_quotes),
        COMMAND_TEST(an_actions_own_words_win_over_a_name_spelt_just_so),
        COMMAND_TEST(a_number_wins_over_a_name_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
