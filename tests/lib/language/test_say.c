/* Lines given to a fight one at a time. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

static srk_error must_not_say(srk_fight *fight, const char *line, const char *cause) {
    srk_error error;
    size_t events = srk_fight_event_count(fight);
    assert_int_equal(srk_fight_say(fight, line, &error), SRK_ERROR_INPUT);
    assert_contains(error.message, cause);
    assert_int_equal(srk_fight_event_count(fight), events);
    return error;
}

TEST(saying_a_files_lines_gives_its_events_whatever_mistakes_come_between) {
    srk_rules *rules;
    srk_fight *fight;
    assert_int_equal(srk_rules_load(*state, "rqg", &rules, NULL), SRK_OK);
    assert_int_equal(srk_fight_new(rules, NULL, &fight, NULL), SRK_OK);
    must_not_say(fight, "weapon sword", "belongs to the fighter above");
    must_not_say(fight, "fighter ASTA: DXE 13", "did you mean 'DEX'?");
    say(fight, "fighter Asta: DEX 13, SIZ 12\r\n");
    must_not_say(fight, "fighter asta", "already a fighter");
    must_not_say(fight, "fighter Bran: DEX", "whole number");
    say(fight, "weapon sword: SR 3, skill 60");
    say(fight, "fighter Wild Boar: DEX 10, SIZ 12");
    say(fight, "  # a comment");
    must_not_say(fight, "Asta: dodge", "'round'");
    must_not_say(fight, "round 2", "this is round 1");
    must_not_say(fight, "round\nround", "one line at a time");
    say(fight, "round 1");
    must_not_say(fight, "seed 3", "top of a fight file");
    must_not_say(fight, "expect Asta attack at 7", "fight files");
    srk_error error = must_not_say(fight, "Asta: dodge, attack Bran", "no fighter called 'Bran'");
    assert_int_equal(error.line, 1);
    assert_int_equal(error.column, 21);
    say(fight, "asta: attack wild boar with sword");
    assert_int_equal(srk_fight_finish_round(fight, NULL), SRK_OK);

    const char *text = DUEL "Asta: attack Wild Boar with sword";
    char *expected = play_and_tell(state, text, strlen(text));
    char *found = tell_events(fight);
    assert_string_equal(found, expected);
    free(expected);
    free(found);
    srk_fight_free(fight);
    srk_rules_free(rules);
}

TEST(a_fight_that_a_scenario_played_can_go_on) {
    srk_scenario *scenario = must_read(state, DUEL, NULL);
    srk_fight *fight;
    assert_int_equal(srk_scenario_play(scenario, NULL, &fight, NULL), SRK_OK);
    say(fight, "weapon tusks: SR 3");
    say(fight, "round 2");
    say(fight, "Wild Boar: attack Asta with tusks");
    say(fight, "at 9 Asta falls");
    /* It is the engine that turns this one down. */
    must_not_say(fight, "at 3 fighter Bran", "has passed");
    must_not_say(fight, "Bran falls", "'Bran'");
    say(fight, "at 10 fighter Bran");
    char *told = tell_events(fight);
    assert_contains(told, "2.8 act Wild Boar attack Asta tusks");
    free(told);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saying_a_files_lines_gives_its_events_whatever_mistakes_come_between),
        cmocka_unit_test(a_fight_that_a_scenario_played_can_go_on),
    };
    return RUN_TESTS(tests);
}
