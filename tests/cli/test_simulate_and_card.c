/* `simulate` and `card`. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "support.h"

#define DUELLISTS(name, side)                                                                      \
    "fighter " name ": STR 13, CON 13, SIZ 13, DEX 13, side " side "\n"                            \
    "weapon broadsword: skill 60\nusually " name ": attack, parry\n"

static void write_duel(void) {
    write_file("dice.fight", DUELLISTS("Asta", "red") DUELLISTS("Rurik", "blue"));
}

typedef struct totals {
    int fights, red, blue, draws;
    double mean_rounds;
} totals;

static totals run_simulate(int fights) {
    char command[128];
    snprintf(command, sizeof command, "strikerank simulate dice.fight --seed 9 --fights %d --json",
             fights);
    json_t *root = json_loads(output_of(command), 0, NULL);
    totals read = {0};
    assert_int_equal(json_unpack(root, "{si s{si si !} si sF}", "fights", &read.fights, "wins",
                                 "red", &read.red, "blue", &read.blue, "draws", &read.draws,
                                 "mean_rounds", &read.mean_rounds),
                     0);
    json_decref(root);
    return read;
}

TEST(json_accounts_for_every_fight) {
    write_duel();
    totals read = run_simulate(200);
    assert_int_equal(read.fights, 200);
    assert_int_equal(read.red + read.blue + read.draws, 200);
    assert_true(read.red > 50 && read.blue > 50 && read.mean_rounds >= 1);
}

TEST(run_replays_any_fight_of_a_batch) {
    write_duel();
    totals before = {0};
    for (int number = 1; number <= 4; number++) {
        totals after = run_simulate(number);
        double rounds = after.mean_rounds * number - before.mean_rounds * (number - 1);
        char line[128];
        snprintf(line, sizeof line, "strikerank run dice.fight --seed 9 --fight %d", number);
        const char *story = output_of(line);
        const char *end = after.red > before.red ? "ictory for red" : "ictory for blue";
        snprintf(line, sizeof line, "%s in round %.0f", after.draws > before.draws ? "draw" : end,
                 rounds);
        assert_contains(story, line);
        before = after;
    }
}

TEST(what_dice_need_is_named_before_any_fight) {
    write_file("bare.fight",
               DUELLISTS("Asta", "red") "fighter Rurik: STR 13, CON 13, SIZ 13, DEX 13\n"
                                        "weapon flail: SR 2, HP 8\n"
                                        "usually Rurik: attack\n");
    assert_program_refuses(
        "strikerank simulate bare.fight",
        "bare.fight:4:1: to roll dice, Rurik needs: a skill for flail; damage for flail\n");
}

TEST(a_terminal_shows_progress_and_an_interrupt_gives_the_results_so_far) {
    write_duel();
    const shell_result *ran = interrupt_on_terminal(
        "export NO_COLOR=1; exec strikerank simulate dice.fight --fights 1000000000 2>&1",
        "Ctrl-C stops");
    assert_int_equal(ran->status, 0);
    assert_contains(ran->out, "\r[....");
    assert_contains(ran->out, " \rstrikerank: stopped after ");
    assert_contains(ran->out, "Odds from ");
    assert_contains(ran->out, "red: wins");
}

TEST(long_names_wrap_and_wide_ones_line_up) {
    write_file("names.fight",
               DUELLISTS("Asta", "Þórgunnr and her Companions from the Farthest North")
                   DUELLISTS("Rurik", "龍の峠"));
    const char *odds = output_of("strikerank simulate names.fight --fights 1");
    assert_contains(odds, "\nÞórgunnr and her Companions from the  ");
    assert_contains(odds, "\n  Farthest North: strikes first\n");
    assert_contains(odds, "\n龍の峠: strikes first                     0.0%");
    assert_contains(odds, "\nrounds                                  ");
}

/* Two rounds of reloading, then DEX SR. */
TEST(a_card_loses_no_figure_for_want_of_room) {
    write_file("bow.fight", "fighter Asta: DEX 13, SIZ 12\nweapon heavy crossbow\n");
    const char *card = output_of("strikerank card bow.fight");
    assert_contains(card, "1 shot: round 3 SR 2");
    assert_contains(card, "(1 shot: round 3 SR 1)");
    assert_lacks(card, "...");
}

TEST(a_card_has_a_column_for_each_ruleset_and_says_why_not) {
    const char *card = output_of("strikerank card duel.fight rqg rq3-house | tr -s ' '");
    assert_contains(card, "Asta rqg rq3-house\n Weapons\n sword 7 (6) 8 (7)\n");
    assert_contains(card, " sword twice no [1] no [2] (7, 10)\n");
    assert_contains(card, " [2] would land on 11; the round ends on 10\n");
    assert_string_equal(output_of("strikerank card duel.fight rqg rq3-house --json | cut -c-13"),
                        "{\"rules\":\"rqg\n{\"rules\":\"rq3\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(json_accounts_for_every_fight),
        PROGRAM_TEST(run_replays_any_fight_of_a_batch),
        PROGRAM_TEST(what_dice_need_is_named_before_any_fight),
        PROGRAM_TEST(a_terminal_shows_progress_and_an_interrupt_gives_the_results_so_far),
        PROGRAM_TEST(long_names_wrap_and_wide_ones_line_up),
        PROGRAM_TEST(a_card_loses_no_figure_for_want_of_room),
        PROGRAM_TEST(a_card_has_a_column_for_each_ruleset_and_says_why_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
