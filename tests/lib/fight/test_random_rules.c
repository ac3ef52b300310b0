/* What must hold under any ruleset, however senseless: random_rules.lua makes them.
 * FIRST_SEED and SEEDS choose the search, and SHOW_LINES prints each fight. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

enum { LINES = 70, USUAL_SEEDS = 150 };

static const char *const NAMES[] = {"Asta", "Cara", "Broo", "Broo 1", "Broo 2", "Ogre"};
static const char *const ACTIONS[] = {"a", "b", "c", "d"};
/* In these, N is a name, A an action, and 9 a number. */
/* clang-format off */
static const char *const PATTERNS[] = {
    "N: A", "N: A N", "N: A, A", "N: A, A N, A", "N: A, A, A, A", "N: A by 9, A", "N: nothing",
    "N: A", "N: A N", "N: A, A", "N: A, A N, A", "at 9 N: A, A", "usually N: A, A", "again",
    "round", "round", "round", "round", "round", "round", "finish",
    "next", "next", "next", "next", "next", "next", "roll", "next N A", "at 9 N x",
    "N x", "N y", "N fails", "N fails A", "put N A on SR 9", "force N", "force N: A", "cancel N A",
    "remove N", "add Ogre like Asta", "dice on", "dice off",
};
/* clang-format on */

typedef struct tally {
    long accepted, script_errors, landings;
} tally;

static void write_line(srk_dice *dice, FILE *line) {
    const char *pattern = PATTERNS[srk_dice_roll(dice, SRK_COUNT(PATTERNS)) - 1];
    for (const char *at = pattern; *at; at++) {
        if (*at == 'N')
            fputs(NAMES[srk_dice_roll(dice, SRK_COUNT(NAMES)) - 1], line);
        else if (*at == 'A' && at[1] != 's')
            fputs(ACTIONS[srk_dice_roll(dice, SRK_COUNT(ACTIONS)) - 1], line);
        else if (*at == '9')
            fprintf(line, "%d", srk_dice_roll(dice, 13));
        else
            fputc(*at, line);
    }
}

/* Any failure must be the fight's or the script's, and be explained. */
static bool is_done(srk_status status, const srk_error *error, tally *counts) {
    if (status == SRK_OK)
        return true;
    if (status != SRK_ERROR_INPUT && status != SRK_ERROR_SCRIPT && status != SRK_ERROR_LIMIT)
        fail_msg("%s:%d: %s", error->file, error->line, error->message);
    assert_true(*error->message);
    counts->script_errors += status != SRK_ERROR_INPUT;
    return false;
}

static void ask_questions(srk_fight *fight, tally *counts) {
    srk_error error;
    srk_forecast *forecast = NULL;
    is_done(srk_forecast_new(fight, &forecast, &error), &error, counts);
    srk_forecast_free(forecast);
    srk_situation *situation = NULL;
    is_done(srk_situation_new(fight, &situation, &error), &error, counts);
    srk_situation_free(situation);
}

/* Gives the lines that were accepted. */
static char *play_at_random(srk_fight *fight, uint64_t seed, tally *counts) {
    static const char *const opening[] = {"fighter Asta: side red", "fighter Cara: side red",
                                          "fighter Broo x2: side blue", "round"};
    srk_dice dice = srk_dice_seed(seed, 1);
    char *lines;
    size_t size;
    FILE *accepted = open_memstream(&lines, &size);
    for (size_t i = 0; i < LINES; i++) {
        char line[100] = "";
        FILE *writing = fmemopen(line, sizeof line, "w");
        if (i < SRK_COUNT(opening))
            fputs(opening[i], writing);
        else
            write_line(&dice, writing);
        fclose(writing);
        if (getenv("SHOW_LINES"))
            fprintf(stderr, "%s\n", line);
        srk_error error;
        if (is_done(srk_fight_say(fight, line, &error), &error, counts)) {
            fprintf(accepted, "%s\n", line);
            counts->accepted++;
        } else if (getenv("SHOW_LINES")) {
            fprintf(stderr, "# %s:%d: %s\n", error.file, error.line, error.message);
        }
        if (srk_dice_roll(&dice, 10) == 1)
            ask_questions(fight, counts);
    }
    fclose(accepted);
    return lines;
}

/* An act that has a strike rank lands once, is cancelled once, or is said to carry over. */
static void assert_no_act_is_lost(const srk_fight *fight, tally *counts) {
    int waiting = 0;
    int carried = 0;
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (is_taken_back(fight, i))
            continue;
        waiting += event->kind == SRK_EVENT_DECLARED && event->to != SRK_NONE;
        waiting -= event->kind == SRK_EVENT_ACT;
        waiting -= event->kind == SRK_EVENT_CANCELLED && event->from != SRK_NONE;
        carried += event->kind == SRK_EVENT_CARRIED;
        counts->landings += event->kind == SRK_EVENT_ACT;
        assert_true(waiting >= 0);
        if (event->kind == SRK_EVENT_ROUND) {
            assert_true(waiting <= carried);
            carried = 0;
        }
    }
}

static void check_seed(void **state, uint64_t seed, tally *counts) {
    char script[100];
    snprintf(script, sizeof script, "return require('random_rules')(%ld)", (long)seed);
    set_script("random", script);
    if (getenv("SHOW_LINES"))
        fprintf(stderr, "\n# %s\n", script);
    srk_fight_settings settings = {.seed = seed, .windows = seed % 4 == 0};
    fixture live = start_fight(state, "random", &settings, "");
    char *lines = play_at_random(live.fight, seed, counts);
    if (getenv("SHOW_LINES")) {
        char *events = events_from(live.fight, 0);
        fputs(events, stderr);
        free(events);
    }
    assert_times_hold(live.fight);
    assert_no_act_is_lost(live.fight, counts);

    /* Errors and questions have left no trace. */
    fixture again = start_fight(state, "random", &settings, lines);
    assert_same_lines(events_from(again.fight, 0), events_from(live.fight, 0));
    end_fight(&again);
    end_fight(&live);
    free(lines);
}

TEST(no_ruleset_breaks_the_engine) {
    char *generator = project_file("tests/lib/fight/random_rules.lua");
    set_script("random_rules", generator);
    /* Some rulesets never end a piece of work, and the usual fuel would be most of the search. */
    assert_int_equal(srk_context_set_limit(*state, SRK_LIMIT_FUEL, 1000000), SRK_OK);
    long first = number_from_environment("FIRST_SEED", 1);
    long seeds = number_from_environment("SEEDS", USUAL_SEEDS);
    tally counts = {0};
    for (long seed = first; seed < first + seeds; seed++) {
        if (getenv("SEEDS"))
            fprintf(stderr, "seed %ld\r", seed);
        check_seed(state, (uint64_t)seed, &counts);
    }
    print_message("%ld lines accepted, %ld landings, %ld errors in scripts\n", counts.accepted,
                  counts.landings, counts.script_errors);
    /* Or else the search has not gone far. */
    assert_true(seeds < USUAL_SEEDS ||
                (counts.accepted > seeds * LINES / 3 && counts.landings > seeds * 10));
    free(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_ruleset_breaks_the_engine)};
    return RUN_TESTS(tests);
}
