/* What `expect` lines cannot say of the house rules: dice, forecasts, crowds and failing to load.
 */
#include <string.h>

#include "support.h"

#define BODY "STR 12, CON 18, SIZ 12, HP 9000, INT 15, POW 18"
#define ARMS "weapon broadsword: skill 90, HP 9000\n"

static const char *const HOUSE_RULES[] = {
    "rolled-initiative", "declare-by-int", "reach-first",   "dex-once",          "order-only",
    "haste-for-skill",   "wounds-slow",    "riposte",       "interrupt-casting", "continuous",
    "engagements",       "dex-ranks",      "action-points",
};

/* Nobody can be put out, so with dice this goes on for all its rounds. The broos strike together.
 */
static const char BRAWL[] =
    "option round_limit 60\noption unnamed_defence none\n"
    "fighter Asta: DEX 16, armour 99, " BODY "\n" ARMS "fighter Broo x3: DEX 11, armour 99, " BODY
    "\n" ARMS "usually Asta: attack, parry\n"
    "usually Broo: attack Asta\n";

static srk_context *context;
static srk_scenario *scenario;
static srk_fight *fight;
static srk_error error;

static void forget(void) {
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    fight = NULL;
    scenario = NULL;
}

static void load(const char *rules, const char *text) {
    forget();
    srk_scenario_settings settings = {.rules = rules};
    MUST(srk_scenario_read(context, text, strlen(text), &settings, &scenario, &error));
}

static void replay(srk_fight_settings settings) {
    srk_fight_free(fight);
    fight = NULL;
    MUST(srk_scenario_play(scenario, &settings, &fight, &error));
}

static bool same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static bool has_detail(const srk_event *event, const char *key, const char *text) {
    const srk_field *detail = srk_event_detail(event, key);
    return detail && same(detail->text, text);
}

static bool lands(const srk_event *event, const char *action) {
    return event->kind == SRK_EVENT_ACT && same(event->action, action);
}

#define FOR_EACH_EVENT(event)                                                                      \
    for (size_t index = 0; ((event) = srk_fight_event(fight, index)); index++)

TEST(rolled_initiative_shows_every_face_of_the_die_in_one_fight) {
    load("rolled-initiative", BRAWL);
    replay((srk_fight_settings){.roll = true});
    unsigned faces = 0;
    const srk_event *event;
    FOR_EACH_EVENT(event) {
        if (!lands(event, "attack") || !same(event->actor, "Asta"))
            continue;
        assert_in_range(event->sr, 5 + 1, 5 + 4);
        faces |= 1U << (event->sr - 5 - 1);
    }
    assert_int_equal(faces, 0xF);
}

/* Asta has D10 + 16 and the broo D10 + 13, and she wins a tie: 79 times in 100 in all. */
TEST(action_points_rolls_initiative_once) {
    load("action-points", "fighter Asta: DEX 16, INT 15\n weapon mace\n"
                          "fighter Broo: DEX 11, INT 15\n weapon mace\n"
                          "usually Asta: attack\nusually Broo: attack\n"
                          "round\nround\nround\n");
    int asta_first = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        replay((srk_fight_settings){.seed = seed});
        int blows = 0, leads = 0;
        const srk_event *event;
        FOR_EACH_EVENT(event) {
            if (lands(event, "attack"))
                leads += blows++ % 2 == 0 && same(event->actor, "Asta");
        }
        assert_true(leads == 0 || leads == 3);
        asta_first += leads == 3;
    }
    assert_in_range(asta_first, 158 - 20, 158 + 20);
}

/* Checks what Asta, under three blows a round, rolls for in every round of the brawl. */
static void expect_in_each_round(const char *rules, int most_parries, int in_all) {
    load(rules, BRAWL);
    replay((srk_fight_settings){.roll = true});
    int parries[61] = {0}, attacks[61] = {0};
    const srk_event *event;
    FOR_EACH_EVENT(event) {
        if (same(event->actor, "Asta")) {
            parries[event->round] += has_detail(event, "roll", "parry");
            attacks[event->round] += has_detail(event, "roll", "attack");
        }
    }
    for (size_t round = 1; round < SRK_COUNT(parries); round++) {
        assert_in_range(parries[round], 1, most_parries);
        assert_int_equal(attacks[round] + parries[round], in_all);
    }
}

TEST(rolled_parries_use_up_action_points) {
    expect_in_each_round("action-points", 2, 2);
}

TEST(in_engagements_a_move_given_up_buys_a_second_parry_and_no_third) {
    expect_in_each_round("engagements", 2, 3);
}

TEST(on_a_running_clock_a_parry_stands_from_one_window_to_the_next) {
    load("continuous", BRAWL);
    replay((srk_fight_settings){.roll = true});
    int parries = 0;
    const srk_event *event;
    FOR_EACH_EVENT(event) {
        parries += has_detail(event, "roll", "parry");
    }
    assert_int_equal(parries, 3 * (60 * 12 / 7));
}

TEST(each_critical_parry_and_nothing_else_earns_a_riposte) {
    load("riposte", BRAWL);
    int earned = 0, made = 0, due = 0;
    for (uint64_t seed = 0; seed < 5; seed++) {
        replay((srk_fight_settings){.seed = seed, .roll = true});
        const srk_event *event;
        FOR_EACH_EVENT(event) {
            if (has_detail(event, "roll", "parry") && has_detail(event, "level", "critical")) {
                earned++;
                due = event->sr + 1;
            } else if (lands(event, "riposte")) {
                made++;
                assert_int_equal(event->sr, due);
                assert_true(has_detail(srk_fight_event(fight, index + 1), "roll", "attack"));
            }
        }
    }
    assert_true(earned > 0);
    assert_int_equal(made, earned);
}

TEST(a_spell_is_lost_exactly_when_the_roll_to_keep_it_fails) {
    load("interrupt-casting", "option round_limit 1\n"
                              "fighter Asta: DEX 11, " BODY "\n"
                              "fighter Broo: DEX 11, " BODY "\n"
                              "round\nAsta: cast Protection 4\nat 2 Asta takes 1 damage\n");
    int losses = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        replay((srk_fight_settings){.seed = seed, .roll = true});
        int rolled = 0;
        bool cast = false, cancelled = false;
        const srk_event *event;
        FOR_EACH_EVENT(event) {
            if (has_detail(event, "roll", "INT x 3%"))
                rolled = srk_event_detail(event, "rolled")->number;
            cast |= lands(event, "cast");
            cancelled |= event->kind == SRK_EVENT_CANCELLED;
        }
        assert_in_range(rolled, 1, 100);
        assert_int_equal(cancelled, rolled > 45);
        assert_int_equal(cast, !cancelled);
        losses += cancelled;
    }
    assert_in_range(losses, 1, 39);
}

static void expect_forecast_to_come_true(void) {
    srk_forecast *forecast;
    MUST(srk_forecast_new(fight, &forecast, &error));
    size_t first = srk_fight_event_count(fight), index = 0;
    MUST(srk_fight_finish_round(fight, &error));
    for (const srk_event *foreseen; (foreseen = srk_forecast_event(forecast, index)); index++) {
        const srk_event *event = srk_fight_event(fight, first + index);
        assert_non_null(event);
        assert_int_equal(event->kind, foreseen->kind);
        assert_int_equal(event->sr, foreseen->sr);
        assert_string_equal(event->actor, foreseen->actor);
    }
    assert_true(index > 0);
    assert_int_equal(first + index, srk_fight_event_count(fight));
    srk_forecast_free(forecast);
}

TEST(forecasts_come_true_as_fighters_join_and_leave) {
    static const char *const lines[] = {
        "round",
        "at 1 fighter Wolf: DEX 13, SIZ 9",
        "weapon bite: SR 4",
        "Wolf: attack Broo",
        "Broo 1 is out",
    };
    for (size_t i = 0; i < SRK_COUNT(HOUSE_RULES); i++) {
        load(HOUSE_RULES[i], BRAWL);
        replay((srk_fight_settings){0});
        for (size_t line = 0; line < SRK_COUNT(lines); line++)
            MUST(srk_fight_say(fight, lines[line], &error));
        expect_forecast_to_come_true();
        MUST(srk_fight_say(fight, "round", &error));
        expect_forecast_to_come_true();
    }
}

TEST(a_thousand_fighters_all_strike_within_the_default_limits) {
    for (size_t i = 0; i < SRK_COUNT(HOUSE_RULES); i++) {
        load(HOUSE_RULES[i], "fighter Guard x500: DEX 16, SIZ 12\n weapon long spear\n"
                             "fighter Broo x500: DEX 11, SIZ 12\n weapon mace\n"
                             "round\nGuard: attack, parry\nBroo: attack, dodge\n");
        replay((srk_fight_settings){0});
        int blows = 0;
        const srk_event *event;
        FOR_EACH_EVENT(event) {
            blows += lands(event, "attack");
        }
        assert_int_equal(blows, 1000);
    }
}

TEST(a_tweak_that_needs_what_a_ruleset_lacks_does_not_load) {
    static const char *const cases[][2] = {
        {"dex-ranks+dex-once", "no action has a cost called 'dex'"},
        {"action-points+reach-first", "no action has a cost called 'weapon'"},
        {"rq3-house+order-only", "no option 'multi_attack_limit'"},
    };
    for (size_t i = 0; i < SRK_COUNT(cases); i++) {
        srk_rules *rules;
        assert_int_not_equal(srk_rules_load(context, cases[i][0], &rules, &error), SRK_OK);
        assert_non_null(strstr(error.message, cases[i][1]));
        assert_non_null(strstr(error.file, strchr(cases[i][0], '+') + 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolled_initiative_shows_every_face_of_the_die_in_one_fight),
        cmocka_unit_test(action_points_rolls_initiative_once),
        cmocka_unit_test(rolled_parries_use_up_action_points),
        cmocka_unit_test(in_engagements_a_move_given_up_buys_a_second_parry_and_no_third),
        cmocka_unit_test(on_a_running_clock_a_parry_stands_from_one_window_to_the_next),
        cmocka_unit_test(each_critical_parry_and_nothing_else_earns_a_riposte),
        cmocka_unit_test(a_spell_is_lost_exactly_when_the_roll_to_keep_it_fails),
        cmocka_unit_test(forecasts_come_true_as_fighters_join_and_leave),
        cmocka_unit_test(a_thousand_fighters_all_strike_within_the_default_limits),
        cmocka_unit_test(a_tweak_that_needs_what_a_ruleset_lacks_does_not_load),
    };
    if (srk_context_new(NULL, &context) != SRK_OK)
        return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    forget();
    srk_context_free(context);
    return failures;
}
