/* Going through a round line by line, and rulings said live. */
#include <stdlib.h>
#include <string.h>

#include "fight/fight.h"
#include "support.h"

#define MELEE ARMED "round\nAsta: attack\nBroo: attack\n"

static fixture begin(void **state, const char *text) {
    return start_fight(state, "rqg", NULL, text);
}

static srk_round_state state_of(srk_fight *fight) {
    srk_clock clock;
    srk_error error;
    MUST(srk_fight_clock(fight, &clock, &error));
    return clock.state;
}

static void assert_act(const srk_fight *fight, size_t index, const char *actor, int sr) {
    const srk_event *act = nth_event(fight, "act", index);
    assert_non_null(act);
    assert_string_equal(act->actor, actor);
    assert_int_equal(act->sr, sr);
}

static void test_next_lands_one_act_and_then_ends_the_round(void **state) {
    fixture played = begin(state, MELEE "next");
    assert_act(played.fight, 0, "Asta", 7);
    assert_null(nth_event(played.fight, "act", 1));
    say(played.fight, "next");
    assert_act(played.fight, 1, "Broo", 8);
    assert_int_equal(state_of(played.fight), SRK_ROUND_RESOLVING);
    say(played.fight, "next");
    assert_int_equal(state_of(played.fight), SRK_ROUND_NONE);
    assert_mistake(played.fight, "next", "no round is under way");
    assert_mistake(played.fight, "roll", "no round is under way");
    assert_mistake(played.fight, "finish", "no round is under way");
    say(played.fight, "next Asta attack");
    assert_null(nth_event(played.fight, "act", 2));
    end_fight(&played);
}

static void test_hidden_timers_pass_by_themselves(void **state) {
    set_script(
        "house",
        "return { extends = 'rqg', costs = { fuse = function() return 2 end },\n"
        "actions = { tick = { help = 'A timer.', quiet = true, cost = { 'fuse' }, lanes = {},\n"
        "  lands = function(act) fight.insert(act.actor, 'attack') end } },\n"
        "on = { statements_made = function() fight.insert(fight.find('Asta'), "
        "'tick') end } }");
    const char *const lines[] = {"next", "next Asta attack"};
    for (size_t i = 0; i < SRK_COUNT(lines); i++) {
        fixture played = start_fight(state, "house", NULL, ARMED "round");
        say(played.fight, lines[i]);
        assert_act(played.fight, 0, "Asta", 2 + 7);
        end_fight(&played);
    }
}

static void test_the_journal_says_what_each_line_came_to(void **state) {
    fixture played = begin(state, MELEE "next");
    assert_false(srk__fight_has_late_failure(played.fight, 0));
    end_fight(&played);

    played = begin(state, MELEE "next\nAsta fails\nroll\nnext");
    const srk_fight *fight = played.fight;
    size_t first = 7;
    assert_int_equal(srk__fight_journal(fight, first)->kind, SRK_DO_NEXT);
    assert_string_equal(srk__fight_journal(fight, first)->subject, "Asta");
    assert_string_equal(srk__fight_journal(fight, first)->name, "attack");
    assert_true(srk__fight_has_late_failure(fight, first + 1));
    assert_false(srk__fight_has_late_failure(fight, first + 2));
    assert_int_equal(srk__fight_journal(fight, first + 1)->at, 7);
    assert_int_equal(srk__fight_journal(fight, first + 2)->kind, SRK_DO_ROLL);
    assert_string_equal(srk__fight_journal(fight, first + 2)->subject, "Broo");
    assert_int_equal(srk__fight_journal(fight, first + 3)->kind, SRK_DO_FINISH);
    assert_false(srk__fight_has_late_failure(fight, first + 4));
    end_fight(&played);
}

static void test_a_ruling_before_the_first_act_leaves_statements_open(void **state) {
    fixture played = begin(state, ARMED "round\nAsta: attack\nput Asta attack on 3");
    assert_int_equal(state_of(played.fight), SRK_ROUND_DECLARING);
    say(played.fight, "Broo: dodge\nBroo: attack\nAsta: attack, parry\nfinish");
    assert_null(nth_event(played.fight, "cancelled", 0));
    assert_act(played.fight, 0, "Asta", 3);
    assert_act(played.fight, 1, "Broo", 8);
    end_fight(&played);
}

static void test_a_new_statement_is_not_what_was_cancelled(void **state) {
    fixture played = begin(state, MELEE "cancel Asta\ncancel Broo\nAsta: attack\nfinish");
    assert_act(played.fight, 0, "Asta", 7);
    assert_null(nth_event(played.fight, "act", 1));
    end_fight(&played);
}

static void test_a_held_ruling_that_loses_its_object_is_a_note(void **state) {
    fixture played = begin(state, MELEE "put Asta attack on 3\nAsta: dodge\nnext");
    assert_contains(nth_event(played.fight, "note", 0)->text, "Asta has no attack waiting");
    assert_act(played.fight, 0, "Broo", 8);
    end_fight(&played);
}

static void test_a_forecast_follows_rulings(void **state) {
    fixture played = begin(state, MELEE "put Asta attack on 11");
    srk_forecast *forecast;
    srk_error error;
    MUST(srk_forecast_say(played.fight, "cancel Broo", &forecast, &error));
    int acts = 0;
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++) {
        if (event->kind == SRK_EVENT_ACT && ++acts)
            assert_true(event->ruling && event->sr == 11);
    }
    assert_int_equal(acts, 1);
    srk_forecast_free(forecast);
    end_fight(&played);
}

static void test_rulings_are_marked_and_nothing_else_is(void **state) {
    fixture played = begin(state, MELEE "put Asta attack on 3\nnext\nadd Ogre x2: DEX 9\n"
                                        "next\nremove Ogre 2\nBroo falls");
    const srk_fight *fight = played.fight;
    assert_false(nth_event(fight, "declared", 0)->ruling);
    assert_true(nth_event(fight, "moved", 0)->ruling);
    assert_false(nth_event(fight, "act", 1)->ruling);
    assert_false(nth_event(fight, "fighter", 1)->ruling);
    assert_true(nth_event(fight, "fighter", 2)->ruling && nth_event(fight, "fighter", 3)->ruling);
    assert_true(nth_event(fight, "happening", 0)->ruling);
    assert_false(nth_event(fight, "happening", 1)->ruling);
    char *json = events_from(fight, 0);
    assert_contains(json, "\"ruling\":true");
    assert_contains(json, "{\"label\":\"ruling\",\"sr\":-4,\"name\":\"ruling\"}");
    free(json);
    end_fight(&played);
}

static void test_json_names_who_defends_in_the_targets_place(void **state) {
    set_script("house", "return { extends = 'rqg', defences = { parry = {\n"
                        "by = function() return fight.find('Guard') end } } }");
    fixture played = start_fight(state, "house", NULL,
                                 ARMED "fighter Guard: DEX 9\nround\nAsta: attack Broo\nnext");
    char *json = events_from(played.fight, 0);
    assert_contains(json, "\"defenders\":{\"parry\":\"Guard\"}");
    free(json);
    end_fight(&played);
}

static void test_a_removal_between_rounds(void **state) {
    const char *const stacks[] = {"rqg", "continuous"};
    for (size_t i = 0; i < SRK_COUNT(stacks); i++) {
        fixture played = start_fight(state, stacks[i], NULL,
                                     ARMED "round\nAsta: cast Heal 14\nfinish\nremove Asta");
        assert_false(srk__fight_is_in(played.fight, "Asta"));
        say(played.fight, "round\nfinish");
        assert_true(nth_event(played.fight, "cancelled", 0)->ruling);
        assert_null(nth_event(played.fight, "act", 0));
        end_fight(&played);
    }
}

static void test_a_line_said_after_a_file_has_no_place_in_it(void **state) {
    srk_scenario *scenario = read_under(state, "rqg", MELEE);
    srk_fight *fight = play(scenario, (srk_fight_settings){0});
    srk_error error;
    assert_int_equal(srk_fight_say(fight, "finish", &error), SRK_ERROR_INPUT);
    assert_string_equal(error.file, "");
    say(fight, "round\nBroo falls");
    assert_int_equal(nth_event(fight, "happening", 0)->line, 0);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
}

static void test_a_forced_action_is_the_one_that_was_refused(void **state) {
    static const char text[] = ARMED "round\nAsta: cast Heal 4, attack\nforce Asta attack";
    /* 5 + 7 fits in 12, but not in 10. */
    srk_scenario *scenario = read_under(state, "rqg+round_length=10", text);
    srk_fight *fight = play(scenario, (srk_fight_settings){0});
    assert_act(fight, 1, "Asta", 12);
    assert_int_equal(nth_event(fight, "act", 1)->id, nth_event(fight, "refused", 0)->id);
    srk_fight_free(fight);
    srk_simulation *simulation = simulate(scenario, (srk_simulation_settings){.fights = 20});
    assert_int_equal(srk_simulation_side(simulation, 0, 0)->lost.total, 0);
    srk_simulation_free(simulation);
    srk_scenario_free(scenario);
}

/* Her 7 are done by SR 8, but she is holding the blow when 3 of surprise interrupt it. */
static void test_a_held_blow_is_not_due_before_its_interruption_ends(void **state) {
    fixture played = begin(state, ARMED "round\nAsta: attack at 9\nat 8 Asta is surprised\nfinish");
    assert_int_equal(nth_event(played.fight, "moved", 0)->to, 8 + 3);
    assert_act(played.fight, 1, "Asta", 8 + 3);
    end_fight(&played);
}

static void test_the_order_of_two_failures_makes_no_difference(void **state) {
    const char *const orders[] = {"Asta fails\nat 2 Asta fails", "at 2 Asta fails\nAsta fails"};
    for (size_t i = 0; i < SRK_COUNT(orders); i++) {
        fixture played = begin(state, ARMED "round\nAsta: cast Heal, attack");
        say(played.fight, orders[i]);
        say(played.fight, "finish");
        assert_true(nth_event(played.fight, "act", 0)->failed);
        assert_true(nth_event(played.fight, "act", 1)->failed);
        end_fight(&played);
    }
}

static void test_mistakes(void **state) {
    static const char *const cases[][2] = {
        {"put Asta cast on 9", "Asta has no cast waiting"},
        {"put Broo second attack on 9", "Broo does not have 2"},
        {"put Broo parry on 9", "parry does not land on a strike rank"},
        {"put Broo attack", "as in 'put Broo attack on 7'"},
        {"put Broo on 9", "as in 'put Broo attack on 7'"},
        {"put Broo attack on 0", "from 1 to 1000"},
        {"put Broo attack at 9", "must be followed by"},
        {"put Broo atack on 9", "did you mean 'attack'?"},
        {"put Bro attack on 9", "did you mean 'Broo'?"},
        {"put", "fighter"},
        {"force Broo", "Broo has had no action refused"},
        {"force Broo attack", "write 'force Broo: attack'"},
        {"force Broo:", "say what Broo does"},
        {"force Broo attack Asta", "must be followed by nothing"},
        {"cancel Asta dodge", "Asta has no dodge waiting"},
        {"remove Broo now", "the line should end"},
        {"add Broo: DEX 9", "there is already a fighter called 'Broo'"},
        {"again", "has an earlier statement"},
        {"again Asta", "Asta has made no statement in an earlier round"},
        {"at 9 next", "'at 9' must be followed by"},
        {"at 9 rolled D6 1", "'at 9' must be followed by"},
        {"finish now", "the line should end"},
        {"nxet", "did you mean 'next'?"},
        {"cancle Broo", "did you mean 'cancel'?"},
        {"dice", "'on', 'off', 'clear', or results"},
        {"dice of", "'on', 'off', 'clear', or results"},
        {"dice 45", "give each die's size and result"},
        {"dice D6", "from 1 to 6"},
        {"dice D6 7", "from 1 to 6"},
        {"dice D6 0", "from 1 to 6"},
        {"dice D0 1", "a die has from 1"},
        {"dice 2D6 7", "give each die by itself"},
        {"rolled D6 1 2", "give each die's size and result"},
    };
    /* While statements are held, and once time has begun to pass. */
    fixture played = begin(state, MELEE);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < SRK_COUNT(cases); i++)
            assert_mistake(played.fight, cases[i][0], cases[i][1]);
        if (pass == 0)
            say(played.fight, "next");
    }
    assert_mistake(played.fight, "put Broo attack on 6", "SR 6 has passed");
    say(played.fight, "remove Asta");
    assert_mistake(played.fight, "remove Asta", "Asta is out of the fight");
    say(played.fight, "finish");
    assert_mistake(played.fight, "cancel Broo", "no round is under way");
    say(played.fight, "remove Broo");
    end_fight(&played);
}

static void test_a_name_may_begin_with_a_keyword(void **state) {
    fixture played = begin(state, ARMED "fighter Roll Keeper: DEX 19, SIZ 22\nweapon rod: SR 1\n"
                                        "add Dice Demon: DEX 9\nround\nRoll Keeper: attack Asta\n"
                                        "Dice Demon falls\nput Roll Keeper attack on 4\n"
                                        "next Roll Keeper attack");
    assert_act(played.fight, 0, "Roll Keeper", 4);
    assert_mistake(played.fight, "Roll Keper: attack", "did you mean 'Roll Keeper'?");
    assert_mistake(played.fight, "Dice Deamon falls", "did you mean 'Dice Demon'?");
    assert_mistake(played.fight, "Put Upon: attack", "there is no fighter called 'Put Upon'");
    assert_mistake(played.fight, "fighter Next: DEX 9", "begins with 'next'");
    assert_mistake(played.fight, "fighter Dice On: DEX 9", "begins with 'dice'");
    end_fight(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_next_lands_one_act_and_then_ends_the_round),
        cmocka_unit_test(test_hidden_timers_pass_by_themselves),
        cmocka_unit_test(test_the_journal_says_what_each_line_came_to),
        cmocka_unit_test(test_a_ruling_before_the_first_act_leaves_statements_open),
        cmocka_unit_test(test_a_new_statement_is_not_what_was_cancelled),
        cmocka_unit_test(test_a_held_ruling_that_loses_its_object_is_a_note),
        cmocka_unit_test(test_a_forecast_follows_rulings),
        cmocka_unit_test(test_rulings_are_marked_and_nothing_else_is),
        cmocka_unit_test(test_json_names_who_defends_in_the_targets_place),
        cmocka_unit_test(test_a_removal_between_rounds),
        cmocka_unit_test(test_a_line_said_after_a_file_has_no_place_in_it),
        cmocka_unit_test(test_a_forced_action_is_the_one_that_was_refused),
        cmocka_unit_test(test_a_held_blow_is_not_due_before_its_interruption_ends),
        cmocka_unit_test(test_the_order_of_two_failures_makes_no_difference),
        cmocka_unit_test(test_mistakes),
        cmocka_unit_test(test_a_name_may_begin_with_a_keyword),
    };
    return RUN_TESTS(tests);
}
