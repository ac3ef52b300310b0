/* Where the dice come from, and what they settle. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define UNDEFENDED "rqg+unnamed_defence=none"
#define MELEE ARMED "round\nAsta: attack\nBroo: attack\n"

/* Gives its results in turn, and then 1s. */
typedef struct host {
    int results[4];
    size_t asked;
} host;

static int roll_for_host(void *user, int sides) {
    (void)sides;
    host *self = user;
    size_t turn = self->asked++;
    return turn < SRK_COUNT(self->results) && self->results[turn] ? self->results[turn] : 1;
}

static fixture begin(void **state, host *roller, const char *text) {
    srk_fight_settings settings = {.roller = {roller ? roll_for_host : NULL, roller}};
    return start_fight(state, UNDEFENDED, &settings, text);
}

static int field(const srk_fight *fight, const char *name, size_t index, const char *key) {
    const srk_event *event = nth_event(fight, name, index);
    assert_non_null(event);
    assert_non_null(srk_event_detail(event, key));
    return srk_event_detail(event, key)->number;
}

static size_t count_rolls(const srk_fight *fight) {
    size_t count = 0;
    while (srk_fight_roll(fight, count))
        count++;
    return count;
}

static void test_roll_settles_one_act_only(void **state) {
    fixture played = begin(state, NULL, MELEE "dice D20 12, D8 3, D100 45\nroll\nnext");
    assert_int_equal(field(played.fight, "roll", 0, "rolled"), 45);
    assert_int_equal(field(played.fight, "wound", 0, "amount"), 3);
    assert_int_equal(field(played.fight, "hit", 0, "rolled"), 12);
    assert_null(nth_event(played.fight, "roll", 1));
    assert_int_equal(nth_event(played.fight, "act", 1)->chances[0].percent, 50);
    assert_int_equal(count_rolls(played.fight), 0);
    end_fight(&played);
}

static void test_roll_for_a_named_act_passes_others_without_dice(void **state) {
    fixture played = begin(state, NULL, MELEE "dice D100 00\nroll Broo attack");
    assert_string_equal(nth_event(played.fight, "roll", 0)->actor, "Broo");
    assert_int_equal(field(played.fight, "roll", 0, "rolled"), 100);
    end_fight(&played);
}

static void test_dice_come_from_lines_then_the_tape_then_the_host(void **state) {
    host roller = {.results = {73}};
    fixture played = begin(state, &roller,
                           "rolled D100 72, D4 1\n" MELEE "dice on\ndice D100 71\nround\nagain\n"
                           "next\ndice off\nfinish");
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(field(played.fight, "roll", i, "rolled"), 71 + i);
    assert_null(nth_event(played.fight, "roll", 3));
    assert_int_equal(roller.asked, 1);
    assert_int_equal(count_rolls(played.fight), 3);
    assert_int_equal(srk_fight_roll(played.fight, 1)->sides, 4);
    assert_int_equal(srk_fight_roll(played.fight, 2)->value, 73);
    end_fight(&played);
}

static void test_the_seed_advances_on_every_draw(void **state) {
    srk_dice dice = srk_dice_seed(0, 0);
    srk_dice_roll(&dice, 100);
    fixture played = begin(state, NULL, MELEE "dice D100 80\nroll\nroll");
    assert_int_equal(field(played.fight, "roll", 1, "rolled"), srk_dice_roll(&dice, 100));
    end_fight(&played);
}

static void test_the_host_is_never_asked_twice(void **state) {
    host roller = {.results = {45, 99, 3, 12}};
    fixture played = begin(state, &roller, ARMED "round\nAsta: attack\nBroo: cast Heal\nnext");
    srk_error error;
    assert_int_equal(srk_fight_say(played.fight, "roll", &error), SRK_ERROR_USAGE);
    assert_contains(error.message, "gave 99 for a D8");
    say(played.fight, "roll");
    assert_mistake(played.fight, "cancel Asta", "no action waiting");
    say(played.fight, "Broo fails");
    assert_non_null(nth_event(played.fight, "rewind", 0));
    assert_int_equal(field(played.fight, "roll", 1, "rolled"), 45);
    assert_int_equal(field(played.fight, "wound", 1, "amount"), 3);
    assert_int_equal(roller.asked, 4);
    assert_int_equal(count_rolls(played.fight), 3);
    end_fight(&played);
}

static void test_a_forecast_rolls_nothing(void **state) {
    host roller = {.results = {80}};
    fixture played = begin(state, &roller, MELEE "roll\ndice on\ndice D100 90");
    srk_forecast *forecast;
    srk_error error;
    MUST(srk_forecast_say(played.fight, "roll", &forecast, &error));
    assert_int_equal(srk_forecast_event(forecast, 0)->kind, SRK_EVENT_ACT);
    assert_null(srk_forecast_event(forecast, 1));
    srk_forecast_free(forecast);
    say(played.fight, "next");
    assert_int_equal(field(played.fight, "roll", 1, "rolled"), 90);
    assert_int_equal(roller.asked, 1);
    end_fight(&played);
}

static void test_what_dice_need_is_named_and_the_fight_goes_on(void **state) {
    fixture played = begin(state, NULL,
                           "fighter Asta: DEX 13, SIZ 12, STR 10\nweapon pole: SR 1\n"
                           "weapon rod: SR 1, skill 50\nweapon axe: SR 1, skill 50, damage 1D6\n"
                           "fighter Post: DEX 3\ndice D100 40");
    static const char *const cases[][2] = {
        {"round\nAsta: attack with pole", "Asta needs: a skill for pole"},
        {"round\nAsta: attack with rod", "Asta needs: damage for rod"},
        {"round\nAsta: attack with axe", "Post needs: CON and SIZ, or HP"},
        {"round\nAsta: cast Heal", "POW"},
    };
    for (size_t i = 0; i < SRK_COUNT(cases); i++) {
        say(played.fight, cases[i][0]);
        assert_mistake(played.fight, "roll", cases[i][1]);
        say(played.fight, "next");
        assert_non_null(nth_event(played.fight, "act", i));
    }
    end_fight(&played);
}

static void test_a_spell_cast_without_dice_bears_on_a_rolled_blow(void **state) {
    fixture played = begin(state, NULL,
                           ARMED "round\nAsta: attack\nBroo: cast Protection 2\nnext\n"
                                 "dice D100 45, D8 5\nroll");
    assert_int_equal(field(played.fight, "wound", 0, "amount"), 5 - 2);
    end_fight(&played);
}

static void test_a_rolled_blow_takes_effect_when_its_moment_ends(void **state) {
    const char *const endings[] = {"next", "cancel Twin 2", "put Twin 2 attack on 9",
                                   "remove Twin 2"};
    for (size_t i = 0; i < SRK_COUNT(endings); i++) {
        fixture played = begin(state, NULL,
                               ARMED "fighter Twin x2: DEX 13, SIZ 12, STR 10\n"
                                     "weapon axe: SR 3, skill 70, damage 1D8\nround\n"
                                     "Twin: attack Broo\ndice D100 45, D8 2\nroll");
        assert_null(nth_event(played.fight, "wound", 0));
        say(played.fight, endings[i]);
        assert_int_equal(field(played.fight, "wound", 0, "amount"), 2);
        end_fight(&played);
    }
}

static void test_a_simulation_honours_dice_and_rulings(void **state) {
    /* A critical blow to the head does twice 8, and ends it. */
    const char *const lines[] = {
        ARMED "dice D100 1, D20 20\nround\nBroo: attack\nAsta: attack",
        ARMED "round\nBroo: attack\nAsta: attack\nrolled D100 1, D20 20",
        ARMED "rolled D100 1, D20 20\nround\nBroo: attack\nAsta: attack\ncancel Broo\n"
              "put Asta attack on 11",
    };
    for (size_t i = 0; i < SRK_COUNT(lines); i++) {
        srk_scenario *scenario = read_under(state, UNDEFENDED, lines[i]);
        srk_simulation *simulation = simulate(scenario, (srk_simulation_settings){.fights = 50});
        const srk_side_odds *side = srk_simulation_side(simulation, 0, 0);
        assert_string_equal(side->name, "Asta");
        assert_int_equal(side->wins.total, 50);
        srk_simulation_free(simulation);
        srk_scenario_free(scenario);
    }
}

static void test_a_blow_waits_for_each_answer_and_asks_the_host_once(void **state) {
    host roller = {.results = {45}};
    fixture played = begin(state, &roller, MELEE);
    size_t events = srk_fight_event_count(played.fight);
    const char *const steps[][2] = {
        {"roll", "D100"}, {"roll: auto", "D8"}, {"roll: auto, 3", "D20"}, {"roll: auto, 3, head"}};
    for (size_t i = 0; i < SRK_COUNT(steps); i++) {
        srk_forecast *forecast;
        srk_error error;
        MUST(srk_forecast_roll(played.fight, steps[i][0], &forecast, &error));
        const srk_needed_roll *needed = srk_forecast_needs(forecast);
        assert_string_equal(needed ? needed->dice : "", steps[i][1] ? steps[i][1] : "");
        srk_forecast_free(forecast);
    }
    assert_int_equal(srk_fight_event_count(played.fight), events);
    say(played.fight, "roll: auto, 3, head");
    assert_int_equal(field(played.fight, "roll", 0, "rolled"), 45);
    assert_int_equal(field(played.fight, "wound", 0, "amount"), 3);
    assert_int_equal(roller.asked, 1);
    end_fight(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_roll_settles_one_act_only),
        cmocka_unit_test(test_roll_for_a_named_act_passes_others_without_dice),
        cmocka_unit_test(test_dice_come_from_lines_then_the_tape_then_the_host),
        cmocka_unit_test(test_the_seed_advances_on_every_draw),
        cmocka_unit_test(test_the_host_is_never_asked_twice),
        cmocka_unit_test(test_a_forecast_rolls_nothing),
        cmocka_unit_test(test_what_dice_need_is_named_and_the_fight_goes_on),
        cmocka_unit_test(test_a_spell_cast_without_dice_bears_on_a_rolled_blow),
        cmocka_unit_test(test_a_rolled_blow_takes_effect_when_its_moment_ends),
        cmocka_unit_test(test_a_simulation_honours_dice_and_rulings),
        cmocka_unit_test(test_a_blow_waits_for_each_answer_and_asks_the_host_once),
    };
    return RUN_TESTS(tests);
}
