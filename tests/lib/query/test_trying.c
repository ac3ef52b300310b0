/* Trying a line without saying it. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define SKILLED_PAIR                                                                               \
    "fighter Asta: STR 12, CON 16, SIZ 12, DEX 13, POW 4\nweapon broadsword: SR 3, skill 70\n"     \
    "fighter Rurik: STR 12, CON 16, SIZ 16, DEX 16, POW 9\nweapon short spear: SR 1, skill 70\n"   \
    "usually Asta: attack\nusually Rurik: attack\n"

static const char *const LINES[] = {
    "Asta: cast Protection 3, attack",
    "Rurik falls",
    "Rurik fails",
    "at 9 Asta takes 3 damage",
    "fighter Broo x3: STR 12, CON 12, SIZ 12, DEX 12, side chaos",
    "add Troll: DEX 9",
    "weapon dagger",
    "usually Rurik: dodge",
    "again",
    "round",
    "next",
    "roll",
    "finish",
    "dice on",
    "dice off",
    "dice D100 1, D20 20",
    "rolled D100 100",
    "put Asta attack on 1",
    "force Asta: attack",
    "cancel Asta",
    "remove Rurik",
    "Nobody: attack",
    "Asta: attack with \"",
    "",
};

static srk_forecast *try_line(const fixture *at, const char *line) {
    srk_forecast *forecast;
    srk_error error;
    MUST(srk_forecast_say(at->fight, line, &forecast, &error));
    return forecast;
}

static const srk_event *find(const srk_forecast *forecast, srk_event_kind kind,
                             const char *action) {
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++) {
        if (event->kind == kind && strcmp(event->action, action) == 0)
            return event;
    }
    fail_msg("there is no event of kind %d for %s", kind, action);
    return NULL;
}

static void a_statement_shows_what_fits(void **state) {
    fixture at = start_fight(state, "rqg", NULL, PAIR "round\n");
    /* DEX SR 2 and 2 more for 3 MP; then 2 + 2 + 3 for the sword. */
    srk_forecast *fits = try_line(&at, "Asta: cast Protection 3, attack");
    srk_forecast *late = try_line(&at, "Asta: cast Protection 5, attack");
    assert_int_equal(find(fits, SRK_EVENT_ACT, "cast")->sr, 4);
    assert_int_equal(find(fits, SRK_EVENT_ACT, "attack")->sr, 11);
    assert_int_equal(find(late, SRK_EVENT_REFUSED, "attack")->code, SRK_REFUSAL_DOES_NOT_FIT);
    assert_int_equal(find(late, SRK_EVENT_REFUSED, "attack")->to, 13);
    srk_forecast_free(fits);
    srk_forecast_free(late);
    end_fight(&at);
}

static void between_rounds_a_statement_is_tried_in_the_next(void **state) {
    static const char *const before[] = {PAIR, PAIR "round\nfinish\n"};
    for (int played = 0; played < 2; played++) {
        fixture at = start_fight(state, "rqg", NULL, before[played]);
        srk_forecast *forecast = try_line(&at, "Asta: attack");
        assert_int_equal(srk_forecast_event(forecast, 0)->kind, SRK_EVENT_ROUND);
        assert_int_equal(find(forecast, SRK_EVENT_ACT, "attack")->round, played + 1);
        srk_forecast_free(forecast);

        srk_error error;
        assert_int_equal(srk_forecast_say(at.fight, "Asta: atack", &forecast, &error),
                         SRK_ERROR_INPUT);
        assert_null(forecast);
        assert_int_equal(error.column, 7);
        assert_contains(error.message, "did you mean 'attack'?");
        assert_int_equal(
            srk_forecast_say(at.fight, played ? "round 3" : "round 2", &forecast, NULL),
            SRK_ERROR_INPUT);

        srk_clock clock;
        MUST(srk_fight_clock(at.fight, &clock, &error));
        assert_int_equal(clock.state, SRK_ROUND_NONE);
        assert_int_equal(clock.round, played);
        end_fight(&at);
    }
}

static void a_command_is_tried_as_its_line_is(void **state) {
    fixture at = start_fight(state, "rqg", NULL, PAIR "round\n");
    srk_deed deed = {"attack", &(srk_field){"aimed", SRK_TYPE_FLAG, 1, NULL}, 1};
    srk_command command = {
        .kind = SRK_COMMAND_STATEMENT, .who = "Asta", .deeds = &deed, .deed_count = 1};
    srk_forecast *forecast;
    srk_error error;
    MUST(srk_forecast_do(at.fight, &command, &forecast, &error));
    assert_int_equal(find(forecast, SRK_EVENT_ACT, "attack")->sr, 12);
    assert_same_lines(forecast_text(forecast), forecast_text(try_line(&at, "Asta: attack aimed")));

    command.who = "Nobody";
    assert_int_equal(srk_forecast_do(at.fight, &command, &forecast, &error), SRK_ERROR_INPUT);
    assert_int_equal(error.column, 0);
    end_fight(&at);
}

static void trying_gives_what_saying_and_forecasting_would(void **state) {
    static const char *const moments[] = {
        SKILLED_PAIR "round\nAsta: attack\n",
        SKILLED_PAIR "round\nAsta: attack\nnext\n",
        SKILLED_PAIR "round\nAsta: cast Protection 20\nround\nnext\n",
    };
    for (size_t i = 0; i < SRK_COUNT(moments) * SRK_COUNT(LINES); i++) {
        const char *line = LINES[i % SRK_COUNT(LINES)];
        if (strcmp(line, "roll") == 0 || strcmp(line, "dice on") == 0)
            continue;
        fixture at = start_fight(state, "rqg", NULL, moments[i / SRK_COUNT(LINES)]);
        size_t first = srk_fight_event_count(at.fight);
        srk_forecast *tried;
        srk_forecast *rest;
        srk_error error;
        srk_error said;
        srk_status status = srk_forecast_say(at.fight, line, &tried, &error);
        assert_int_equal(srk_fight_say(at.fight, line, &said), status);
        if (status == SRK_OK) {
            MUST(srk_forecast_new(at.fight, &rest, &error));
            char *after = forecast_text(rest);
            char *expected = events_from(at.fight, first);
            size_t size = strlen(expected);
            expected = realloc(expected, size + strlen(after) + 1);
            memcpy(expected + size, after, strlen(after) + 1);
            assert_same_lines(forecast_text(tried), expected);
            free(after);
        } else {
            assert_string_equal(error.message, said.message);
        }
        end_fight(&at);
    }
}

static int count_and_roll(void *count, int sides) {
    return ++*(int *)count * 37 % sides + 1;
}

static void ask_everything(const fixture *at) {
    for (size_t i = 0; i < SRK_COUNT(LINES); i++) {
        srk_forecast *forecast;
        srk_forecast_say(at->fight, LINES[i], &forecast, NULL);
        srk_forecast_free(forecast);
    }
    srk_choices *choices;
    srk_situation *situation;
    srk_error error;
    MUST(srk_choices_new(at->fight, "Asta", true, &choices, &error));
    MUST(srk_situation_new(at->fight, &situation, &error));
    srk_choices_free(choices);
    srk_situation_free(situation);
}

static void a_fight_goes_the_same_whatever_is_asked_of_it(void **state) {
    /* The late lines would be mistakes if a name that was only tried had stuck. */
    static const char *const play[] = {
        "round",  "Asta: attack",
        "next",   "Rurik fails",
        "finish", "weapon dagger",
        "round",  "next",
        "finish", "fighter Broo: STR 9, CON 9, SIZ 9, DEX 9",
        "round",  "finish",
    };
    for (int by_host = 0; by_host < 2; by_host++) {
        int rolls[2] = {0};
        fixture fixtures[2];
        for (int i = 0; i < 2; i++) {
            srk_fight_settings settings = {.seed = 5, .roll = true, .windows = true};
            settings.roller = (srk_roller){by_host ? count_and_roll : NULL, &rolls[i]};
            fixtures[i] = start_fight(state, "rqg+rolled-initiative", &settings, SKILLED_PAIR);
        }
        for (size_t i = 0; i < SRK_COUNT(play); i++) {
            ask_everything(&fixtures[0]);
            assert_int_equal(rolls[0], rolls[1]);
            assert_int_equal(srk_fight_say(fixtures[0].fight, play[i], NULL),
                             srk_fight_say(fixtures[1].fight, play[i], NULL));
        }
        assert_true(!by_host || rolls[0] > 6);
        assert_same_lines(events_from(fixtures[0].fight, 0), events_from(fixtures[1].fight, 0));
        end_fight(&fixtures[0]);
        end_fight(&fixtures[1]);
    }
}

/* The two fights have the same past, and different rolls to come. */
static void no_roll_to_come_is_given_away(void **state) {
    static const char *const fights[] = {
        "rolled D4 1, D4 1, D100 99, D100 99, D100 2, D100 3, D4 4, D8 8\n" SKILLED_PAIR
        "round\nnext\n",
        "rolled D4 1, D4 1, D100 99, D100 99, D100 90, D100 9, D4 1, D8 1\n" SKILLED_PAIR
        "round\nnext\n",
    };
    srk_fight_settings settings = {.roll = true};
    fixture one = start_fight(state, "rqg+rolled-initiative", &settings, fights[0]);
    settings.seed = 1;
    fixture other = start_fight(state, "rqg+rolled-initiative", &settings, fights[1]);
    static const char *const lines[] = {"next", "roll", "round", "Rurik fails", "Asta: attack"};
    for (size_t i = 0; i < SRK_COUNT(lines); i++)
        assert_same_lines(forecast_text(try_line(&one, lines[i])),
                          forecast_text(try_line(&other, lines[i])));
    end_fight(&one);
    end_fight(&other);
}

static void a_late_failure_is_tried_with_the_dice_that_were_rolled(void **state) {
    fixture at = start_fight(state, "rqg+rolled-initiative", NULL,
                             "rolled D4 4, D4 1\n" PAIR "round\nAsta: attack\nfinish\nround\n"
                             "Asta rolls 1 for initiative\nAsta: attack\nnext\n");
    srk_forecast *forecast = try_line(&at, "Asta fails");
    assert_int_equal(srk_forecast_event(forecast, 0)->kind, SRK_EVENT_REWIND);
    assert_true(find(forecast, SRK_EVENT_ACT, "attack")->failed);
    srk_forecast_free(forecast);
    end_fight(&at);

    at = start_fight(state, "rqg+rolled-initiative", NULL,
                     "rolled D4 4, D4 1\n" PAIR "round\nAsta: attack\nnext\n");
    forecast = try_line(&at, "Asta fails");
    assert_int_equal(find(forecast, SRK_EVENT_ACT, "attack")->sr, 7 + 4);
    srk_forecast_free(forecast);
    end_fight(&at);
}

static void with_dice_a_spell_must_be_paid_for(void **state) {
    fixture at =
        start_fight(state, "rqg", &(srk_fight_settings){.roll = true}, SKILLED_PAIR "round\n");
    srk_forecast *forecast = try_line(&at, "Asta: cast Protection 5");
    assert_contains(find(forecast, SRK_EVENT_REFUSED, "cast")->reason, "with 4 left");
    srk_forecast_free(forecast);
    end_fight(&at);
}

static void the_clock_follows_the_round(void **state) {
    static const struct {
        const char *line;
        srk_round_state state;
        int round, sr;
    } steps[] = {
        {"", SRK_ROUND_NONE, 0, 0},
        {"round", SRK_ROUND_DECLARING, 1, 0},
        {"Asta: attack", SRK_ROUND_DECLARING, 1, 0},
        {"next", SRK_ROUND_RESOLVING, 1, 7},
        {"at 9 put Rurik attack on 10", SRK_ROUND_RESOLVING, 1, 7}, /* A mistake. */
        {"finish", SRK_ROUND_NONE, 1, 12},
    };
    fixture at = start_fight(state, "rqg", NULL, PAIR);
    srk_clock clock;
    srk_error error;
    for (size_t i = 0; i < SRK_COUNT(steps); i++) {
        srk_fight_say(at.fight, steps[i].line, NULL);
        MUST(srk_fight_clock(at.fight, &clock, &error));
        assert_int_equal(clock.state, steps[i].state);
        assert_int_equal(clock.round, steps[i].round);
        assert_int_equal(clock.sr, steps[i].sr);
        assert_int_equal(clock.round_length, 12);
        assert_false(clock.when || clock.rolling || clock.decided);
    }
    end_fight(&at);

    at = start_fight(state, "dex-ranks", NULL,
                     PAIR "round\nAsta: attack\nnext\nRurik is out\ndice on");
    MUST(srk_fight_clock(at.fight, &clock, &error));
    assert_string_equal(clock.when, "rank 13");
    assert_true(clock.rolling && clock.decided);
    end_fight(&at);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_statement_shows_what_fits),
        cmocka_unit_test(between_rounds_a_statement_is_tried_in_the_next),
        cmocka_unit_test(a_command_is_tried_as_its_line_is),
        cmocka_unit_test(trying_gives_what_saying_and_forecasting_would),
        cmocka_unit_test(a_fight_goes_the_same_whatever_is_asked_of_it),
        cmocka_unit_test(no_roll_to_come_is_given_away),
        cmocka_unit_test(a_late_failure_is_tried_with_the_dice_that_were_rolled),
        cmocka_unit_test(with_dice_a_spell_must_be_paid_for),
        cmocka_unit_test(the_clock_follows_the_round),
    };
    return RUN_TESTS(tests);
}
