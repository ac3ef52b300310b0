/* A simulation takes short cuts, and must come out as the same fights do when they are watched. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fight/engine.h"
#include "study/odds/odds.h"
#include "support.h"

/* For a longer search, set SHORTCUTS_SCALE to a factor. */
static int scaled(int count) {
    const char *scale = getenv("SHORTCUTS_SCALE");
    return scale ? count * (int)strtol(scale, NULL, 10) : count;
}

/* The state of the dice tells whether the very same number of rolls was made. */
static char *outcome_of(const srk_fight *fight) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    const srk_progress *progress = &fight->world.progress;
    fprintf(out, "round %d, dice %" PRIx64, progress->round, progress->dice.state);
    srk_side_result side;
    for (size_t i = 0; srk__fight_side_result(fight, i, &side); i++)
        fprintf(out, "; %s %d %d %d %d", side.name, side.won, side.struck_first, side.lost,
                side.spoiled);
    fclose(out);
    return text;
}

static void assert_same_fights(void **state, const char *rules, const char *text, int fights) {
    srk_scenario *scenario = read_under(state, rules, text);
    srk_fight *trials = NULL;
    srk_error error;
    MUST(srk__batch_open(scenario, 7, &trials, &error));
    for (int number = 0; number < fights; number++) {
        int rounds;
        MUST(srk__batch_trial(trials, number, &rounds, &error));
        srk_fight *watched = play(
            scenario, (srk_fight_settings){.seed = 7, .stream = (uint64_t)number, .roll = true});
        char *quick = outcome_of(trials);
        char *full = outcome_of(watched);
        if (strcmp(quick, full) != 0)
            fail_msg("fight %d of seed 7:\n%s\nbut when watched:\n%s\n%s", number + 1, quick, full,
                     text);
        free(quick);
        free(full);
        srk_fight_free(watched);
    }
    srk_fight_free(trials);
    srk_scenario_free(scenario);
}

static void assert_same_random_fights(void **state, const char *rules, int count) {
    for (int seed = 0; seed < scaled(count); seed++) {
        char *text = random_fight(rules, (uint64_t)seed);
        assert_same_fights(state, NULL, text, 3);
        free(text);
    }
}

TEST(random_fights_under_the_rqg_rulesets) {
    assert_same_random_fights(state, "rqg", 20);
    assert_same_random_fights(state, "rqg-quickstart", 2);
}

TEST(random_fights_under_every_shipped_ruleset) {
    const char *rules;
    for (size_t i = 0; (rules = srk_shipped_rules(i)); i++)
        assert_same_random_fights(state, rules, 1);
}

TEST(the_shipped_fights) {
    static const char *const paths[] = {"tests/bench/duel.fight", "tests/bench/skirmish.fight",
                                        "examples/party.fight"};
    static const char *const stacks[] = {"rqg", "rqg+blows=rq3+ties=simultaneous", "rq3-house"};
    for (size_t i = 0; i < SRK_COUNT(paths); i++) {
        char *text = project_file(paths[i]);
        for (size_t stack = 0; stack < SRK_COUNT(stacks); stack++)
            assert_same_fights(state, stacks[stack], text, scaled(3));
        free(text);
    }
}

/* A simulation plays the opening only once, as far as it can without dice. */
TEST(house_rules_that_roll_dice_early) {
    static const char *const hooks[] = {"join", "ready", "fighter_round"};
    char *duel = project_file("tests/bench/duel.fight");
    for (size_t i = 0; i < SRK_COUNT(hooks); i++) {
        char script[256];
        char text[2048];
        snprintf(script, sizeof script,
                 "return { on = { %s = function(f) f.armour = dice.roll(8) end } }", hooks[i]);
        set_script("house", script);
        snprintf(text, sizeof text, "%sround\nRed: dodge\n", duel);
        assert_same_fights(state, "rqg+house", duel, scaled(3));
        assert_same_fights(state, "rqg+house", text, scaled(3));
    }
    free(duel);
}

TEST(a_batch_adds_up_the_fights_that_would_be_played_one_by_one) {
    enum { FIGHTS = 30 };
    char *text = project_file("tests/bench/duel.fight");
    srk_scenario *scenario = read_under(state, "rqg+round_limit=5", text);
    int64_t red = 0, blue = 0, rounds = 0;
    for (uint64_t number = 0; number < FIGHTS; number++) {
        srk_fight *fight =
            play(scenario, (srk_fight_settings){.seed = 3, .stream = number, .roll = true});
        const srk_event *end = srk_fight_event(fight, srk_fight_event_count(fight) - 1);
        const srk_field *winner = srk_event_detail(end, "winner");
        red += winner && strcmp(winner->text, "red") == 0;
        blue += winner && strcmp(winner->text, "blue") == 0;
        rounds += end->round;
        srk_fight_free(fight);
    }
    srk_simulation *batch =
        simulate(scenario, (srk_simulation_settings){.seed = 3, .fights = FIGHTS});
    assert_int_equal(srk_simulation_side(batch, 0, 0)->wins.total, red);
    assert_int_equal(srk_simulation_side(batch, 0, 1)->wins.total, blue);
    assert_int_equal(srk_simulation_odds(batch, 0)->draws.total, FIGHTS - red - blue);
    assert_int_equal(srk_simulation_odds(batch, 0)->rounds.total, rounds);
    srk_simulation_free(batch);
    srk_scenario_free(scenario);
    free(text);
}

/* It says `steady`, as a copy of an older shipped script would. */
TEST(a_chance_that_depends_on_the_round_is_asked_for_each_round) {
    set_script("tiring", "return { steady = true, actions = { attack = { routine = true } },"
                         "chances = { attack = { modifiers = { tired = function()"
                         "  chance.add(-10 * fight.round(), 'tired') end } } } }");
    char *duel = project_file("examples/duel.fight");
    assert_same_fights(state, "rqg+tiring", duel, 200);
    free(duel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_fights_under_the_rqg_rulesets),
        cmocka_unit_test(random_fights_under_every_shipped_ruleset),
        cmocka_unit_test(the_shipped_fights),
        cmocka_unit_test(house_rules_that_roll_dice_early),
        cmocka_unit_test(a_batch_adds_up_the_fights_that_would_be_played_one_by_one),
        cmocka_unit_test(a_chance_that_depends_on_the_round_is_asked_for_each_round),
    };
    return RUN_TESTS(tests);
}
