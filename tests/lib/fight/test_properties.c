/* What must hold of any run of lines, however the GM interferes, under every shipped ruleset.
 * Set SHOW_LINES to see each fight, and TIMES_AS_MANY for a longer search. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fight/state.h"
#include "scenario/scenario.h"
#include "support.h"

enum { LINES = 60 };

static const char *const NAMES[] = {"Asta", "Cara", "Broo", "Broo 1", "Broo 2", "Ogre"};
static const char *const ACTIONS[] = {"attack", "attack", "attack", "cast",
                                      "shoot",  "parry",  "volley"};
/* clang-format off */
static const char *const DEEDS[] = {
    "attack", "attack", "attack", "attack, attack", "attack, parry", "attack aimed",
    "attack with dagger", "attack Asta, dodge", "cast Protection 4, attack", "cast Disruption",
    "cast Heal 6, cast Heal 6, cast Heal 6", "shoot", "volley", "reload", "parry", "dodge",
    "move 9, attack", "draw dagger", "grab", "stand", "do something else", "spirit attack",
};
static const char *const RQG_DEEDS[] = {"attack at 9", "cast Coordination, attack", "move 40"};
static const char *const RQ3_DEEDS[] = {
    "attack wild", "cast Demoralize ceremony 2", "escape", "disengage", "string", "brace",
    "sheathe", "drop", "walk 3", "watch Asta", "climb", "jump", "tie dagger", "untie dagger",
    "switch from broadsword to dagger", "take off armour ENC 2", "shed backpack", "swim 4",
};
static const char *const HAPPENINGS[] = {
    "falls", "is surprised", "drops broadsword", "takes 3 damage in the left leg", "fails", "fails",
    "fails attack", "parries critically",
};
static const char *const RQ3_HAPPENINGS[] = {"holds Asta", "closes with Cara", "is crippled", "dives"};
/* clang-format on */
static const char *const MARKS[] = {"dice on", "dice off", "dice off",
                                    "dice D100 1, D20 5, D100 99"};

typedef struct game {
    fixture live;
    srk_dice dice;
    bool rq3;
    FILE *script; /* The lines that were accepted. */
} game;

static int roll(game *self, int sides) {
    return srk_dice_roll(&self->dice, sides);
}

#define PICK(self, list) (list)[roll(self, (int)SRK_COUNT(list)) - 1]

/* A line may be a mistake, but may never break the rules' scripts. */
static bool SRK_PRINTF(2) offer(game *self, const char *format, ...) {
    char line[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    srk_error error;
    srk_status status = srk_fight_say(self->live.fight, line, &error);
    if (status == SRK_OK && getenv("SHOW_LINES"))
        fprintf(stderr, "%s\n", line);
    if (status == SRK_OK)
        fprintf(self->script, "%s\n", line);
    else if (status != SRK_ERROR_INPUT)
        fail_msg("'%s': %s:%d: %s", line, error.file, error.line, error.message);
    return status == SRK_OK;
}

static void bring_in(game *self, const char *heading, const char *side) {
    int dex = 10 + roll(self, 4);
    if (!offer(self, "%s: side %s, DEX %d, SIZ 13, STR 12, CON 16, POW 14, INT 12, armour 4%s",
               heading, side, dex, self->rq3 ? ", swim 50" : ""))
        return;
    offer(self, "weapon broadsword: skill 70");
    offer(self, "weapon dagger: skill 50, offhand%s", roll(self, 2) == 1 ? ", sheathed" : "");
    offer(self, "weapon self bow: skill 60, shots %d", roll(self, 3));
}

static const char *pick_deed(game *self) {
    if (roll(self, self->rq3 ? 3 : 6) > 1)
        return PICK(self, DEEDS);
    return self->rq3 ? PICK(self, RQ3_DEEDS) : PICK(self, RQG_DEEDS);
}

static void rule(game *self, const char *when) {
    const char *name = PICK(self, NAMES);
    const char *action = PICK(self, ACTIONS);
    int kind = roll(self, 10);
    if (kind <= 4)
        offer(self, "%sput %s %s on %s %d", when, name, action, kind == 4 ? "rank" : "SR",
              roll(self, 15));
    else if (kind <= 6)
        offer(self, "%sforce %s: %s", when, name, pick_deed(self));
    else if (kind <= 8)
        offer(self, "%sforce %s", when, name);
    else
        offer(self, "%scancel %s %s", when, name, kind == 9 ? action : "");
}

static void speak(game *self, const char *when) {
    const char *name = PICK(self, NAMES);
    if (roll(self, 6) == 1)
        offer(self, "%sagain %s", when, roll(self, 2) == 1 ? name : "");
    else
        offer(self, "%s%s: %s", when, name, pick_deed(self));
}

static void befall(game *self) {
    const char *name = PICK(self, NAMES);
    bool own = self->rq3 && roll(self, 3) == 1;
    offer(self, "%s %s", name, own ? PICK(self, RQ3_HAPPENINGS) : PICK(self, HAPPENINGS));
}

/* Up to its first `next`, a round is said in the order in which a file would apply it. */
static void open_round(game *self) {
    if (roll(self, 12) == 1)
        offer(self, "remove %s", PICK(self, NAMES));
    offer(self, "round");
    if (roll(self, 3) == 1)
        befall(self);
    for (int count = roll(self, 6); count > 0; count--)
        speak(self, "");
    for (int count = roll(self, 4); count > 1; count--)
        rule(self, "");
    offer(self, "next");
}

static void go_on(game *self) {
    char when[20] = "";
    if (roll(self, 5) == 1)
        snprintf(when, sizeof when, "at %d ", roll(self, 12));
    int kind = roll(self, 40);
    const char *name = PICK(self, NAMES);
    if (kind <= 12)
        offer(self, kind <= 8 ? "next" : "roll");
    else if (kind <= 15)
        offer(self, "%s %s %s", kind == 15 ? "roll" : "next", name, PICK(self, ACTIONS));
    else if (kind <= 27)
        rule(self, when);
    else if (kind <= 30)
        speak(self, when);
    else if (kind <= 34)
        befall(self);
    else if (kind <= 37)
        offer(self, "%s%s", when, PICK(self, MARKS));
    else if (kind == 38)
        bring_in(self, "add Ogre", "blue");
    else if (kind == 39 && roll(self, 2) == 1)
        offer(self, "%sremove %s", when, name);
    else
        offer(self, "finish");
}

static bool is_between_rounds(srk_fight *fight) {
    srk_clock clock;
    srk_error error;
    MUST(srk_fight_clock(fight, &clock, &error));
    return clock.state == SRK_ROUND_NONE;
}

/* Gives the accepted lines, for the caller to free. */
static char *play_at_random(game *self) {
    char *lines;
    size_t size;
    self->script = open_memstream(&lines, &size);
    bring_in(self, "fighter Asta", "red");
    bring_in(self, "fighter Cara", "red");
    bring_in(self, "fighter Broo x2", "blue");
    offer(self, "usually Broo: attack, parry");
    for (int line = 0; line < LINES; line++) {
        srk_forecast *forecast;
        srk_error error;
        if (is_between_rounds(self->live.fight))
            open_round(self);
        else
            go_on(self);
        if (roll(self, 10) == 1) {
            MUST(srk_forecast_new(self->live.fight, &forecast, &error));
            srk_forecast_free(forecast);
        }
    }
    offer(self, "finish");
    fclose(self->script);
    return lines;
}

/* Whether two fights have made as many rolls, and have come to the same for every side. */
static bool end_alike(const srk_fight *a, const srk_fight *b) {
    bool alike = a->world.progress.round == b->world.progress.round &&
                 a->world.progress.dice.state == b->world.progress.dice.state;
    srk_side_result one;
    srk_side_result other;
    for (size_t side = 0; alike && srk__fight_side_result(a, side, &one); side++)
        alike = srk__fight_side_result(b, side, &other) && one.won == other.won &&
                one.struck_first == other.struck_first && one.lost == other.lost &&
                one.spoiled == other.spoiled;
    return alike;
}

static void assert_trial_is_alike(const srk_scenario *scenario, uint64_t seed) {
    srk_fight_settings settings = {.seed = seed, .roll = true};
    srk_fight *watched = play(scenario, settings);
    srk_fight *trials;
    srk_error error;
    int rounds;
    MUST(srk_fight_new(scenario->rules, &settings, &trials, &error));
    MUST(srk__fight_begin_trials(trials, scenario->commands, scenario->command_count, &error));
    MUST(srk__fight_trial(trials, 1, &rounds, &error));
    MUST(srk__fight_trial(trials, 0, &rounds, &error));
    assert_true(end_alike(watched, trials));
    srk_fight_free(trials);
    srk_fight_free(watched);
}

static void assert_other_rules_play(void **state, const char *stack, const char *lines,
                                    const srk_fight *original) {
    srk_scenario *scenario = read_under(state, stack, lines);
    srk_fight *fight = play(scenario, (srk_fight_settings){0});
    assert_times_hold(fight);
    srk_comparison *comparison;
    srk_error error;
    MUST(srk_comparison_new((const srk_fight *[]){original, fight}, 2, &comparison, &error));
    srk_comparison_free(comparison);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
}

static int check_one(void **state, const char *stack, uint64_t seed) {
    srk_fight_settings settings = {.seed = seed, .windows = seed % 4 == 0};
    game self = {.live = start_fight(state, stack, &settings, ""), .dice = srk_dice_seed(seed, 1)};
    if (getenv("SHOW_LINES"))
        fprintf(stderr, "\nrules %s\nseed %d\n", stack, (int)seed);
    self.rq3 = strstr(stack, "rq3");
    char *lines = play_at_random(&self);

    /* Mistakes and forecasts have left no trace. */
    fixture second = start_fight(state, stack, &settings, lines);
    assert_same_lines(events_from(second.fight, 0), events_from(self.live.fight, 0));
    end_fight(&second);

    srk_scenario *scenario = read_under(state, stack, lines);
    srk_fight *from_file = play(scenario, settings);
    assert_null(nth_event(from_file, "rewind", 0));
    assert_same_lines(story_of(from_file, false), story_of(self.live.fight, false));
    int put = assert_times_hold(from_file);
    srk_fight_free(from_file);
    assert_trial_is_alike(scenario, seed);
    srk_scenario_free(scenario);

    /* Looking up another edition's words is slow. */
    if (seed % 4 == 1)
        assert_other_rules_play(state, self.rq3 ? "rqg" : "rq3-house", lines, self.live.fight);
    end_fight(&self.live);
    free(lines);
    return put;
}

/* Gives how many acts were put somewhere by a ruling. */
static int check_stack(void **state, const char *stack, int fights) {
    static uint64_t seed;
    int put = 0;
    for (long left = fights * number_from_environment("TIMES_AS_MANY", 1); left > 0; left--)
        put += check_one(state, stack, ++seed);
    return put;
}

static void test_the_editions(void **state) {
    assert_true(check_stack(state, "rqg+round_limit=15", 20) > 0);
    assert_true(check_stack(state, "rqg+round_limit=15+ties=simultaneous", 10) > 0);
    assert_true(check_stack(state, "rq3-house+round_limit=15", 20) > 0);
}

static void test_every_shipped_ruleset(void **state) {
    int put = 0;
    for (size_t i = 0; srk_shipped_rules(i); i++) {
        char stack[100];
        snprintf(stack, sizeof stack, "%s+round_limit=15", srk_shipped_rules(i));
        put += check_stack(state, stack, 4);
    }
    assert_true(put > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_editions),
        cmocka_unit_test(test_every_shipped_ruleset),
    };
    return RUN_TESTS(tests);
}
