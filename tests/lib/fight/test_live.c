/* A fight that a host drives: forecasts, steps and late failures. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define COORDINATION "Asta: cast Coordination, attack Rurik, cast Protection 3\n"

typedef struct live {
    srk_rules *rules;
    srk_fight *fight;
} live;

static live begin(void **state, const char *stack, srk_fight_settings settings, const char *text) {
    live made;
    srk_error error;
    MUST(srk_rules_load(*state, stack, &made.rules, &error));
    MUST(srk_fight_new(made.rules, &settings, &made.fight, &error));
    say(made.fight, text);
    return made;
}

static void end(live *made) {
    srk_fight_free(made->fight);
    srk_rules_free(made->rules);
}

static char *foresee(srk_fight *fight) {
    srk_forecast *forecast = NULL;
    srk_error error;
    MUST(srk_forecast_new(fight, &forecast, &error));
    return forecast_text(forecast);
}

static void assert_arithmetic(const srk_fight *fight) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (event->kind != SRK_EVENT_ACT && event->start == SRK_NONE)
            continue;
        int sum = event->start;
        for (size_t term = 0; term < event->term_count; term++)
            sum += event->terms[term].sr;
        assert_int_equal(sum, event->kind == SRK_EVENT_ACT ? event->sr : event->to);
    }
}

/* A random fight's fighters and standing orders, without its rules, options and rounds. */
static char *random_roster(const char *rules, uint64_t seed) {
    char *text = random_fight(rules, seed);
    char *roster = strstr(text, "\nfighter ") + 1;
    char *rounds = strstr(roster, "\nround\n");
    if (rounds)
        *rounds = '\0';
    return memmove(text, roster, strlen(roster) + 1);
}

/* Plays the round a step at a time, and at each step checks a forecast against what then came. */
static void step_through_round(srk_fight *fight, bool forecasts, bool come_true) {
    enum { MOST_FORECASTS = 4 };
    char *foretold[MOST_FORECASTS];
    size_t from[MOST_FORECASTS];
    int count = 0;
    srk_error error;
    say(fight, "round");
    for (bool landed = true; landed;) {
        if (forecasts && count < MOST_FORECASTS) {
            from[count] = srk_fight_event_count(fight);
            foretold[count++] = foresee(fight);
        }
        MUST(srk_fight_step(fight, &landed, &error));
    }
    MUST(srk_fight_finish_round(fight, &error));
    while (count-- > 0) {
        if (come_true)
            assert_same_lines(foretold[count], events_from(fight, from[count]));
        else
            free(foretold[count]);
    }
}

static void compare_with_no_forecasts(void **state, const char *rules, uint64_t seed, bool roll) {
    char *roster = random_roster(rules, seed);
    srk_fight_settings settings = {.seed = seed, .roll = roll, .windows = seed % 2};
    live foretold = begin(state, rules, settings, roster);
    live plain = begin(state, rules, settings, roster);
    /* These roll for initiative even when blows are not rolled. */
    bool has_dice = roll || !strcmp(rules, "rolled-initiative") || !strcmp(rules, "action-points");
    for (int round = 0; round < 3; round++) {
        step_through_round(foretold.fight, true, !has_dice);
        step_through_round(plain.fight, false, false);
    }
    assert_same_lines(events_from(foretold.fight, 0), events_from(plain.fight, 0));
    assert_arithmetic(plain.fight);
    end(&foretold);
    end(&plain);
    free(roster);
}

TEST(a_forecast_changes_nothing_and_without_dice_comes_true) {
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++)
        compare_with_no_forecasts(state, rules, i, false);
}

TEST(a_forecast_leaves_the_dice_alone) {
    for (uint64_t seed = 0; seed < 4; seed++)
        compare_with_no_forecasts(state, seed < 2 ? "rqg" : "rq3-house", seed, true);
}

TEST(start_and_terms_come_to_the_strike_rank_in_random_fights) {
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++) {
        char *text = random_fight(rules, 100 + i);
        srk_scenario *scenario = read_under(state, NULL, text);
        srk_fight *fight = play(scenario, (srk_fight_settings){.seed = i, .roll = true});
        assert_arithmetic(fight);
        srk_fight_free(fight);
        srk_scenario_free(scenario);
        free(text);
    }
}

/* DEX 2 + 1 for the second MP; then DEX 1 + SIZ 2 + sword 3; then DEX 1 + 2 for MP. */
TEST(a_forecast_sees_what_a_spell_will_do_to_the_actions_behind_it) {
    static const int expected[] = {3, 9, 12};
    live made = begin(state, "rqg", (srk_fight_settings){0}, PAIR "round\n" COORDINATION);
    size_t before = srk_fight_event_count(made.fight);
    srk_forecast *forecast = NULL;
    srk_error error;
    MUST(srk_forecast_new(made.fight, &forecast, &error));
    int found[8];
    size_t count = 0;
    const srk_event *event;
    for (size_t i = 0; count < SRK_COUNT(found) && (event = srk_forecast_event(forecast, i)); i++)
        if (event->kind == SRK_EVENT_ACT)
            found[count++] = event->sr;
    assert_int_equal(count, SRK_COUNT(expected));
    assert_memory_equal(found, expected, sizeof expected);
    assert_int_equal(srk_fight_event_count(made.fight), before);
    srk_forecast_free(forecast);
    end(&made);
}

/* Gives the strike rank of what landed, or 0 if nothing did. */
static int step(srk_fight *fight) {
    size_t first = srk_fight_event_count(fight);
    bool landed = false;
    srk_error error;
    MUST(srk_fight_step(fight, &landed, &error));
    int sr = 0;
    for (const srk_event *event; (event = srk_fight_event(fight, first)); first++) {
        assert_false(sr && event->kind == SRK_EVENT_ACT);
        sr = event->kind == SRK_EVENT_ACT ? event->sr : sr;
    }
    assert_int_equal(landed, sr != 0);
    return sr;
}

TEST(a_step_lands_one_thing) {
    live made = begin(state, "rqg", (srk_fight_settings){0}, PAIR);
    assert_int_equal(step(made.fight), 0);
    say(made.fight, "round\nAsta: attack\nRurik: attack");
    assert_int_equal(step(made.fight), 3);
    assert_int_equal(step(made.fight), 7);
    assert_int_equal(step(made.fight), 0);
    end(&made);
}

/* Without Coordination, the attack lands on 3 + 7, and Protection is not done until 14. */
TEST(a_late_failure_rewinds_the_round_and_tells_it_as_the_file_would) {
    static const char opening[] = PAIR "round\nAsta: attack\nround\n" COORDINATION;
    char text[512];
    snprintf(text, sizeof text, "%sat 3 Asta fails\n", opening);
    char *filed = play_and_tell(state, text, strlen(text));
    assert_contains(filed, "2.10 act Asta attack");

    for (int steps = 1; steps <= 4; steps++) {
        live made = begin(state, "rqg", (srk_fight_settings){0}, opening);
        srk_error error;
        for (int i = 0; i < steps; i++)
            step(made.fight);
        say(made.fight, steps == 1 ? "Asta fails" : "at 3 Asta fails");
        MUST(srk_fight_finish_round(made.fight, &error));
        char *typed = tell_events(made.fight);
        assert_contains(typed, " rewind\n");
        assert_string_equal(strstr(typed, " rewind\n") + strlen(" rewind\n"),
                            strstr(filed, "2.0 round"));
        free(typed);
        end(&made);
    }
    free(filed);
}

TEST(a_fighter_whose_line_failed_leaves_no_name_behind) {
    set_script("house", "return { on = {\n"
                        "  join = function(f) assert(f.name ~= 'Ghost') end,\n"
                        "  round_start = function() assert(not fight.find('Ghost')) end } }");
    live made = begin(state, "rqg+house", (srk_fight_settings){0}, "");
    assert_int_equal(srk_fight_say(made.fight, "fighter Ghost", NULL), SRK_ERROR_SCRIPT);
    say(made.fight, PAIR "round");
    end(&made);
}

TEST(a_failed_forecast_leaves_the_fight_fit_to_go_on) {
    set_script("house", "return { chances = { attack = { modifiers = {\n"
                        "  shy = function() assert(fight.rolling()) end } } } }");
    char *roster = random_roster("rqg", 1);
    live made = begin(state, "rqg+house", (srk_fight_settings){.roll = true}, roster);
    live plain = begin(state, "rqg+house", (srk_fight_settings){.roll = true}, roster);
    say(made.fight, "round\nAsta: attack");
    srk_forecast *forecast = NULL;
    assert_int_equal(srk_forecast_new(made.fight, &forecast, NULL), SRK_ERROR_SCRIPT);
    say(made.fight, "round");
    say(plain.fight, "round\nAsta: attack\nround");
    assert_same_lines(events_from(made.fight, 0), events_from(plain.fight, 0));
    end(&made);
    end(&plain);
    free(roster);
}

TEST(a_forecast_of_five_thousand_fighters_is_within_the_limits) {
    live made = begin(state, "rqg", (srk_fight_settings){0},
                      "fighter Broo x5000: DEX 10, SIZ 12\nweapon club\nround");
    char *text = foresee(made.fight);
    assert_string_equal(text, "");
    free(text);
    end(&made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forecast_changes_nothing_and_without_dice_comes_true),
        cmocka_unit_test(a_forecast_leaves_the_dice_alone),
        cmocka_unit_test(start_and_terms_come_to_the_strike_rank_in_random_fights),
        cmocka_unit_test(a_forecast_sees_what_a_spell_will_do_to_the_actions_behind_it),
        cmocka_unit_test(a_step_lands_one_thing),
        cmocka_unit_test(a_late_failure_rewinds_the_round_and_tells_it_as_the_file_would),
        cmocka_unit_test(a_fighter_whose_line_failed_leaves_no_name_behind),
        cmocka_unit_test(a_failed_forecast_leaves_the_fight_fit_to_go_on),
        cmocka_unit_test(a_forecast_of_five_thousand_fighters_is_within_the_limits),
    };
    return RUN_TESTS(tests);
}
