#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "study/odds/odds.h"
#include "support.h"

/* A ruleset in which each fight takes one round and one roll. `toss` puts out whom it likes. */
#define COIN(toss)                                                                                 \
    "return { extends = false, title = 'Coin', options = { heads = { help = '-', default = 30 } "  \
    "},"                                                                                           \
    "on = { round_start = function() local roll = dice.roll(100) " toss " end } }"
#define FAIR_PLAY "fight.remove(fight.find(roll <= options.heads and 'Tails' or 'Heads'))"
static const char TOSS[] = "fighter Heads\nfighter Tails\n";

#define assert_near(found, expected) assert_true(fabs((found) - (expected)) < 0.00005)

static char *as_json(srk_simulation *simulation) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    assert_int_equal(srk_simulation_write_json(simulation, 0, write_to_file, out), SRK_OK);
    fclose(out);
    srk_simulation_free(simulation);
    return text;
}

static srk_error error_of(void **state, const char *rules, const char *text, int threads) {
    const srk_scenario *scenario = read_under(state, rules, text);
    srk_simulation *simulation = NULL;
    srk_error error = {0};
    srk_simulation_settings settings = {.fights = 5000, .threads = threads};
    assert_int_not_equal(srk_simulate(&scenario, 1, &settings, &simulation, &error), SRK_OK);
    assert_null(simulation);
    srk_scenario_free((srk_scenario *)scenario);
    return error;
}

TEST(threads_make_no_difference) {
    char *text = project_file("tests/bench/duel.fight");
    srk_scenario *scenario = read_under(state, NULL, text);
    srk_simulation_settings settings = {.seed = 5, .fights = 450, .threads = 1};
    char *alone = as_json(simulate(scenario, settings));
    for (settings.threads = 2; settings.threads <= 5; settings.threads += 3)
        assert_same_lines(as_json(simulate(scenario, settings)), strdup(alone));
    settings.seed++;
    char *other = as_json(simulate(scenario, settings));
    assert_string_not_equal(other, alone);
    free(other);
    free(alone);
    srk_scenario_free(scenario);
    free(text);
}

/* Of so many fights, given the sums of the values, of their squares, and of the squares of their
 * differences from values that come to `first`. */
static srk_measure measure_of(int64_t fights, bool is_share, int64_t total, uint64_t squares,
                              int64_t first, uint64_t differences) {
    return srk__measure_of(&(srk_sums){total, {squares, 0}, {differences, 0}, false},
                           &(srk_sums){.total = first}, (srk_sample){fights, is_share, 1});
}

/* (x + z²/2 ± z √(x (n - x) / n + z²/4)) / (n + z²), with z = 1.96. */
TEST(a_share_has_wilsons_interval) {
    srk_estimate some = measure_of(100, true, 30, 30, 30, 0).estimate;
    assert_near(some.mean, 0.3);
    assert_near(some.low, 0.21895);
    assert_near(some.high, 0.39585);
    srk_estimate none = measure_of(10, true, 0, 0, 0, 0).estimate;
    assert_near(none.low, 0);
    assert_near(none.high, 3.84146 / 13.84146);
}

/* The values 2, 4, 4 and 6 have a variance of 8/3. Less 1, 2, 3 and 2, they have one of 2. */
TEST(a_mean_and_its_paired_difference_have_students_intervals) {
    srk_measure rounds = measure_of(4, false, 16, 72, 8, 22);
    assert_near(rounds.estimate.low, 4 - 3.18245 * sqrt(8.0 / 3 / 4));
    assert_near(rounds.difference.high, 2 + 3.18245 * sqrt(2.0 / 4));
    assert_true(rounds.noise);
}

/* From the published table. Values with a mean of 100 and a variance of n have a margin of t. */
TEST(students_t_is_that_of_the_tables) {
    static const struct {
        int64_t fights;
        double t;
    } table[] = {{2, 12.706}, {3, 4.303},  {5, 2.776},  {6, 2.571},
                 {11, 2.228}, {31, 2.042}, {121, 1.980}};
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        int64_t n = table[i].fights;
        srk_measure mean = measure_of(n, false, 100 * n, (uint64_t)(10000 * n + n * (n - 1)), 0, 0);
        assert_true(fabs(mean.estimate.high - 100 - table[i].t) < 0.001);
    }
}

TEST(one_fight_says_nothing_of_how_a_mean_varies) {
    srk_measure rounds = measure_of(1, false, 4, 16, 3, 1);
    assert_true(rounds.estimate.low == 0 && rounds.estimate.high == SRK_UNBOUNDED);
    assert_true(rounds.difference.low == -SRK_UNBOUNDED && rounds.noise);
}

/* Of 100 fights, 15 are won only under the second ruleset and 5 only under the first. With half a
 * fight added to each cell: 10/102 ± 1.96 √(21 - 100/102) / 102. */
TEST(a_difference_of_shares_has_agresti_and_mins_interval) {
    srk_measure wins = measure_of(100, true, 50, 50, 40, 20);
    assert_near(wins.difference.mean, 0.1);
    assert_near(wins.difference.low, 0.09804 - 0.08598);
    assert_near(wins.difference.high, 0.09804 + 0.08598);
    assert_false(wins.noise);
}

/* Of 200 intervals, 190 should hold the truth, with a standard deviation of 3. */
TEST(intervals_hold_a_known_coin_about_19_times_in_20) {
    set_script("house", COIN(FAIR_PLAY));
    srk_scenario *scenario = read_under(state, "house", TOSS);
    int held = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        srk_simulation *simulation =
            simulate(scenario, (srk_simulation_settings){.seed = seed, .fights = 80, .threads = 1});
        srk_estimate heads = srk_simulation_side(simulation, 0, 0)->wins.estimate;
        held += heads.low <= 0.3 && heads.high >= 0.3;
        srk_simulation_free(simulation);
    }
    assert_in_range(held, 181, 198);
    srk_scenario_free(scenario);
}

TEST(only_a_real_difference_is_more_than_noise) {
    set_script("house", COIN(FAIR_PLAY));
    srk_scenario *scenarios[] = {read_under(state, "house", TOSS), read_under(state, "house", TOSS),
                                 read_under(state, "house+heads=35", TOSS)};
    srk_simulation *simulation = NULL;
    srk_error error;
    MUST(srk_simulate((const srk_scenario *const *)scenarios, 3,
                      &(srk_simulation_settings){.fights = 2000}, &simulation, &error));
    const srk_measure *same = &srk_simulation_side(simulation, 1, 0)->wins;
    assert_true(same->noise);
    assert_near(same->difference.mean, 0);
    assert_true(srk_simulation_odds(simulation, 1)->rounds.noise);
    /* With the same dice, only rolls of 31 to 35 differ, so the interval is about ±0.01. */
    const srk_measure *better = &srk_simulation_side(simulation, 2, 0)->wins;
    assert_false(better->noise);
    assert_true(better->difference.low > 0.025 && better->difference.high < 0.075);
    srk_simulation_free(simulation);
    for (size_t i = 0; i < SRK_COUNT(scenarios); i++)
        srk_scenario_free(scenarios[i]);
}

#define TOUGH(name, dex)                                                                           \
    "fighter " name ": DEX " dex ", SIZ 12, STR 10, CON 10, armour 99\n"                           \
    "weapon broadsword: skill 50\n"

/* Nobody can be hurt. Asta's blow lands on 5, when she trips up Rurik's; her second is not allowed.
 */
TEST(counts_whose_answers_are_certain) {
    set_script("house", "return { procedures = { wound = function() end }, on = { landed ="
                        " function(act) fight.cancel(act.target.plan[1], 'tripped') end } }");
    srk_scenario *scenario =
        read_under(state, "rqg+house+round_limit=3+unnamed_defence=none",
                   TOUGH("Asta", "17")
                       TOUGH("Rurik", "10") "usually Asta: attack, attack\nusually Rurik: attack");
    srk_simulation *simulation = simulate(scenario, (srk_simulation_settings){.fights = 10});
    const srk_side_odds *asta = srk_simulation_side(simulation, 0, 0);
    const srk_side_odds *rurik = srk_simulation_side(simulation, 0, 1);
    assert_int_equal(srk_simulation_odds(simulation, 0)->draws.total, 10);
    assert_int_equal(srk_simulation_odds(simulation, 0)->rounds.total, 30);
    assert_int_equal(asta->wins.total + rurik->wins.total, 0);
    assert_int_equal(asta->first_blows.total, 10);
    assert_int_equal(asta->lost.total, 30);
    assert_int_equal(rurik->spoiled.total, 30);
    assert_int_equal(rurik->first_blows.total + rurik->lost.total + asta->spoiled.total, 0);
    srk_simulation_free(simulation);
    srk_scenario_free(scenario);
}

TEST(nobody_strikes_first_in_a_tie) {
    srk_scenario *scenario = read_under(
        state, "rqg+round_limit=1",
        TOUGH("Asta", "10") TOUGH("Rurik", "10") "usually Asta: attack\nusually Rurik: attack");
    srk_simulation *simulation = simulate(scenario, (srk_simulation_settings){.fights = 10});
    assert_int_equal(srk_simulation_side(simulation, 0, 0)->first_blows.total, 0);
    assert_int_equal(srk_simulation_side(simulation, 0, 1)->first_blows.total, 0);
    srk_simulation_free(simulation);
    srk_scenario_free(scenario);
}

TEST(odds_need_two_sides) {
    srk_error error = error_of(state, "rqg", "fighter Broo x3: DEX 10", 1);
    assert_int_equal(error.status, SRK_ERROR_INPUT);
    assert_contains(error.message, "two sides");
}

/* Reading every stranger's orders for each of these would take minutes. */
TEST(a_crowd_with_no_pow_is_checked_a_group_at_a_time) {
    set_script("house", "return { on = { round_start = function() error('checked') end } }");
    srk_error error =
        error_of(state, "rqg+house",
                 TOUGH("Red x2500", "10")
                     TOUGH("Blue x2500", "10") "usually Red: attack\nusually Blue: attack",
                 1);
    assert_contains(error.message, "checked");
}

TEST(an_error_names_the_first_fight_that_has_it_however_long_its_message) {
    set_script("house", COIN("assert(dice.roll(400) > 1, ('long '):rep(200)) " FAIR_PLAY));
    srk_scenario *scenario = read_under(state, "house", TOSS);
    srk_fight *fight;
    int first = 1;
    while (srk_scenario_play(scenario,
                             &(srk_fight_settings){.roll = true, .stream = (uint64_t)first - 1},
                             &fight, NULL) == SRK_OK) {
        srk_fight_free(fight);
        first++;
    }
    srk_scenario_free(scenario);
    char expected[64];
    snprintf(expected, sizeof expected, "(in fight %d under house)", first);
    for (int threads = 1; threads <= 5; threads += 4) {
        srk_error error = error_of(state, "house", TOSS, threads);
        assert_contains(error.message, expected);
        assert_string_equal(error.file, "house.lua");
    }
}

static bool stop_after_200(void *calls, int64_t done) {
    ++*(int *)calls;
    return done < 200;
}

TEST(stopping_gives_the_first_so_many_fights) {
    set_script("house", COIN(FAIR_PLAY));
    srk_scenario *scenario = read_under(state, "house", TOSS);
    int calls = 0;
    srk_simulation *stopped = simulate(
        scenario, (srk_simulation_settings){1, SRK_MAX_FIGHTS, 3, stop_after_200, &calls, {{0}}});
    int64_t done = srk_simulation_odds(stopped, 0)->fights;
    assert_in_range(done, 200, SRK_MAX_FIGHTS - 1);
    assert_in_range(calls, 1, 200);
    assert_same_lines(
        as_json(stopped),
        as_json(simulate(scenario, (srk_simulation_settings){.seed = 1, .fights = done})));
    srk_scenario_free(scenario);
}

typedef struct meter {
    size_t used, most;
} meter;

static void *measure(void *user, void *block, size_t size) {
    meter *bytes = user;
    max_align_t *head = block ? (max_align_t *)block - 1 : NULL;
    bytes->used -= head ? *(size_t *)head : 0;
    if (size == 0) {
        free(head);
        return NULL;
    }
    head = realloc(head, sizeof *head + size);
    assert_non_null(head);
    *(size_t *)head = size;
    bytes->used += size;
    bytes->most = bytes->used > bytes->most ? bytes->used : bytes->most;
    return head + 1;
}

typedef struct peaks {
    const meter *bytes;
    size_t early;
} peaks;

static bool note_early_peak(void *user, int64_t done) {
    peaks *seen = user;
    seen->early = done <= 1000 ? seen->bytes->most : seen->early;
    return true;
}

/* The house rule makes enough garbage for the collector to be in its stride by the first reading.
 * A leak of 50 bytes a fight would then show. */
TEST(memory_does_not_grow_with_the_number_of_fights) {
    meter bytes = {0};
    srk_context *context = new_context(&(srk_allocator){measure, &bytes});
    char *text = project_file("tests/bench/duel.fight");
    void *own = context;
    set_script(
        "house",
        "return { steady = true, on = { round_start = function() string.rep('x', 1000) end } }");
    srk_scenario *scenario = read_under(&own, "rqg+house", text);
    peaks seen = {&bytes, 0};
    srk_simulation_free(
        simulate(scenario, (srk_simulation_settings){0, 4000, 1, note_early_peak, &seen, {{0}}}));
    assert_in_range(bytes.most, seen.early, seen.early + (size_t)50 * 3000);
    srk_scenario_free(scenario);
    srk_context_free(context);
    assert_int_equal(bytes.used, 0);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_make_no_difference),
        cmocka_unit_test(a_share_has_wilsons_interval),
        cmocka_unit_test(a_mean_and_its_paired_difference_have_students_intervals),
        cmocka_unit_test(students_t_is_that_of_the_tables),
        cmocka_unit_test(one_fight_says_nothing_of_how_a_mean_varies),
        cmocka_unit_test(a_difference_of_shares_has_agresti_and_mins_interval),
        cmocka_unit_test(intervals_hold_a_known_coin_about_19_times_in_20),
        cmocka_unit_test(only_a_real_difference_is_more_than_noise),
        cmocka_unit_test(counts_whose_answers_are_certain),
        cmocka_unit_test(nobody_strikes_first_in_a_tie),
        cmocka_unit_test(odds_need_two_sides),
        cmocka_unit_test(a_crowd_with_no_pow_is_checked_a_group_at_a_time),
        cmocka_unit_test(an_error_names_the_first_fight_that_has_it_however_long_its_message),
        cmocka_unit_test(stopping_gives_the_first_so_many_fights),
        cmocka_unit_test(memory_does_not_grow_with_the_number_of_fights),
    };
    return RUN_TESTS(tests);
}
