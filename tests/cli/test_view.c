/* What `run` prints for people. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "support.h"

#define ASTA "fighter Asta: DEX 13, SIZ 12\n  weapon sword: SR 3\n"
#define POST "fighter Post: DEX 3, SIZ 12\n"

/* By the C library's reckoning, which is not the one that the program uses. */
static int width_between(const char *text, const char *end) {
    int width = 0;
    while (text < end) {
        wchar_t character;
        int size = mbtowc(&character, text, (size_t)(end - text));
        assert_true(size > 0 && wcwidth(character) >= 0);
        width += wcwidth(character);
        text += size;
    }
    return width;
}

static int widest_line(const char *text) {
    int widest = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        int width = width_between(text, end);
        widest = width > widest ? width : widest;
    }
    return widest;
}

static int count_of(const char *text, char wanted) {
    int count = 0;
    for (; *text; text++)
        count += *text == wanted;
    return count;
}

static const char *run(const char *fight) {
    write_file("my.fight", fight);
    return output_of("strikerank run my.fight");
}

TEST(a_round_is_a_grid_and_then_its_arithmetic) {
    const char *out =
        run(ASTA POST "round\nAsta: cast Coordination, attack Post, cast Protection 3\n");
    assert_contains(out, "Round 1   1  2  3  4  5  6  7  8  9 10 11 12\n"
                         "  Asta  --------C-----------------A--------C\n"
                         "  Post    .  .  .  .  .  .  .  .  .  .  .  .\n"
                         "  A attack   C cast\n");
    assert_contains(out, "  SR 9   Asta: attack Post with sword\n"
                         "           9 = from 3 + DEX 1 + SIZ 2 + sword 3\n");
    assert_contains(out, "Note on Asta: ");
}

TEST(what_carries_over_shows_in_both_rounds) {
    const char *out =
        run("rules rqg-quickstart\n" ASTA POST
            "round\nAsta: cast Coordination, attack Post, cast Protection 3\nround\n");
    assert_contains(out, "  Asta  -----------C-----------------A------>\n");
    assert_contains(out, "carries over to round 2, SR 2\n");
    assert_contains(out, "  Asta <-----C  .");
    assert_contains(out, " 2 = from -2 + DEX 1 + magic points 3 (begun in round 1)\n");
}

TEST(a_refusal_is_a_result_with_a_cause) {
    const char *out = output_of("strikerank run duel.fight --option round_length=6");
    assert_contains(out, "Asta: attack Rurik with sword\n"
                         "           refused: would land on 7; the round ends on 6\n"
                         "           7 = DEX 2 + SIZ 2 + sword 3\n");
}

TEST(changes_of_fate_are_told) {
    const char *out =
        run(ASTA POST "fighter Witch: DEX 12\nround\nAsta: attack Post, parry, dodge\n"
                      "Witch: cast Slow on Asta\nat 5 Post is out\n"
                      "round\nWitch: cast Heal 1\nat 3 Witch fails\n");
    assert_contains(out, "Asta declares parry, dodge\n");
    assert_contains(out, "moves from SR 7 to SR 8: Slow\n");
    assert_contains(out, "  SR 5   Post is out\n");
    assert_contains(out, "due on SR 8, but cancelled: ");
    assert_contains(out, "  Asta     .  .  .  .  x  .");
    assert_contains(out, "  Post     .  .  .  .  !  .");
    assert_contains(out, "  Witch  --------c  .");
    assert_contains(out, "cast Heal 1 (fails)\n");
}

TEST(a_crowded_cell_keeps_its_action_in_view) {
    const char *fight =
        ASTA POST "round\nAsta: attack Post\nat 7 Asta falls\nat 7 Asta drops sword\n"
                  "round\nPost: move 3, move 3\nat 1 Post is out\n";
    const char *out = run(fight);
    assert_contains(out, "  Asta  -------------------A!  .");
    assert_contains(out, "  Post  -M*  .");
}

TEST(a_defence_is_told_of_whoever_would_use_it) {
    const char *out = run("rules rq3-house\n" ASTA "fighter Bison: DEX 10, SIZ 34\n"
                          "fighter Rider: DEX 10, riding Bison\n  weapon shield\n"
                          "round\nAsta: attack Bison on the left\nRider: parry\n");
    assert_contains(out, "Rider may parry; Bison cannot dodge (not declared)");
}

TEST(blows_show_defences_and_chances) {
    const char *out = run("fighter Asta: DEX 13, SIZ 12\n  weapon sword: SR 3, skill 70\n"
                          "fighter Post: DEX 3, SIZ 12, dodge 30\n  weapon dagger: sheathed\n"
                          "round\nAsta: attack Post aimed\n");
    assert_contains(out, "Post may dodge; cannot parry (");
    assert_contains(out, "Asta's attack: 35% = skill 70, x1/2 aimed (special 7, critical 2)\n");
    assert_contains(out, "Post's dodge: 30% (special 6, critical 2)\n");
    assert_lacks(output_of("strikerank run duel.fight"), "'s attack");
}

TEST(equal_blows_are_marked_simultaneous) {
    const char *out = run("fighter Twin x2: DEX 13, SIZ 12\n  weapon sword: SR 3\nround\n"
                          "Twin 1: attack Twin 2\nTwin 2: attack Twin 1\n");
    assert_contains(out, "Twin 1: attack Twin 2 with sword (simultaneous)\n");
    assert_contains(out, "Twin 2: attack Twin 1 with sword (simultaneous)\n");
}

TEST(terms_name_a_gms_script) {
    write_file("my.lua", "return { costs = { dex = function() return -1, 'haste' end } }");
    assert_contains(output_of("strikerank run duel.fight --rules my"),
                    " 4 = - haste 1 [my] + SIZ 2 + sword 3\n");
    assert_lacks(output_of("strikerank run duel.fight"), "[");
    assert_contains(output_of("strikerank run duel.fight --sources"), "DEX 2 [rqg");
}

TEST(rows_line_up_whatever_the_script) {
    const char *out = run("fighter 虎の王: DEX 13\nfighter Zoe\xCC\x88: DEX 13\n"
                          "fighter Þórr: DEX 13\nfighter कालिया: DEX 13\nround\n");
    const char *line = strstr(out, "Round 1");
    assert_non_null(line);
    int header = width_between(line, strchr(line, '\n'));
    for (int row = 0; row < 4; row++) {
        line = strchr(line, '\n') + 1;
        assert_int_equal(width_between(line, strchr(line, '\n')), header);
    }
}

TEST(long_names_and_sums_wrap) {
    write_file("my.lua",
               "return { costs = { dex = function() return 2, ('very '):rep(10) .. 'slow' end } }");
    write_file("my.fight",
               "rules rqg+my\n"
               "fighter Hrothgar 虎の王 the Exceedingly Well Born and Never Once "
               "Defeated Champion of Apple Lane x2: DEX 13, SIZ 12\n"
               "  weapon Unpronounceableancestralbladeofthehighkingsofsartarandallthelands"
               "beyondthemountains: SR 3\n" POST "round\n"
               "Hrothgar 虎の王 the Exceedingly Well Born and Never Once Defeated "
               "Champion of Apple Lane: attack\n");
    const char *out = output_of("strikerank run my.fight");
    assert_in_range(widest_line(out), 70, 80);
    assert_contains(out, "Lane 1  ---");
    assert_contains(out, "Lane 2  ---");
    assert_contains(out, "\n               + SIZ 2");
    out = shell_on_terminal("NO_COLOR=1 strikerank run my.fight", 50)->out;
    assert_in_range(widest_line(out), 40, 50);
}

TEST(help_and_rules_fit_80_columns) {
    assert_in_range(widest_line(output_of("strikerank --help; strikerank help run;"
                                          "strikerank rules; strikerank rules rqg")),
                    60, 80);
}

TEST(a_long_round_shows_only_the_times_that_occur) {
    assert_contains(output_of("strikerank run duel.fight --option round_length=1000"),
                    "Round 1    3  7\n"
                    "  Asta   -----A\n"
                    "  Rurik  --A  .\n");
    /* A shot on 1, and then one every 5 SR, makes 40 in 200 SR. */
    const char *out = run("option round_length 200\nfighter Vela: DEX 19\n"
                          "  weapon bow: missile, loaded\n" POST "round\nVela: volley Post\n");
    assert_in_range(widest_line(out), 70, 80);
    *strstr(out, "  S shoot") = '\0';
    assert_int_equal(count_of(strstr(out, "Round 1"), 'S'), 40);
    assert_contains(out, " 196\n");
}

TEST(stages_and_named_times_label_the_columns) {
    write_file("staged.lua", "return { timing = { stage = function(act)\n"
                             "  return act.actor.name == 'Rurik' and 1 or 0 end } }");
    const char *out = output_of("strikerank run duel.fight --rules staged");
    assert_contains(out, "Round 1    7  3\n"
                         "  stage    0  1\n"
                         "  Asta   --A  .\n"
                         "  Rurik    .--A\n");
    assert_contains(out, "stage 1, SR 3  Rurik: attack");

    write_file("named.lua", "return { timing = { show = function(sr) return 'beat ' .. sr end } }");
    out = output_of("strikerank run duel.fight --rules named");
    assert_contains(out, "  beat 3  beat 7\n");
    assert_contains(out, "  beat 7  Asta: attack");
}

TEST(a_crowd_has_rows_only_for_those_who_act) {
    const char *out = run("fighter Broo x5000: DEX 13, SIZ 12\n  weapon club: SR 3\n"
                          "round\nBroo 4999: attack Broo 1\nround\nround\n");
    assert_contains(out, "  Broo 4999  --------------------A");
    assert_in_range(count_of(out, '\n'), 10, 20);
}

TEST(colour_is_for_terminals_that_want_it) {
    assert_contains(shell_on_terminal("strikerank run duel.fight", 80)->out, "\033[");
    assert_contains(shell_on_terminal("NO_COLOR= strikerank run duel.fight", 80)->out, "\033[");
    assert_contains(shell_on_terminal("strikerank run absent 2>&1", 80)->out, "\033[");
    assert_lacks(shell_on_terminal("strikerank run absent", 80)->err, "\033");
    assert_lacks(shell_on_terminal("strikerank run duel.fight --json", 80)->out, "\033");

    char *plain = strdup(output_of("strikerank run duel.fight"));
    assert_lacks(plain, "\033");
    assert_string_equal(shell_on_terminal("NO_COLOR=1 strikerank run duel.fight", 80)->out, plain);
    assert_string_equal(shell_on_terminal("TERM=dumb strikerank run duel.fight", 80)->out, plain);
    free(plain);
}

TEST(a_scripts_control_characters_never_come_out) {
    write_file("my.lua", "-- \033[2J\n"
                         "return { title = 'A\\27[2J', costs = { dex = function()\n"
                         "  print('one\\7\\r\\ntwo\\u{9B}\\u{202E}\\xFF')\n"
                         "  return 2, 'D\\nE\\27X' end } }");
    const char *out = output_of("strikerank run duel.fight --rules my; strikerank rules my;"
                                "strikerank rules my --source");
    assert_contains(out, "my.lua:3: one??\n");
    assert_contains(out, "D?E?X 2");
    assert_lacks(out, "\xE2\x80");     /* As the right-to-left override begins. */
    assert_true(widest_line(out) > 0); /* It fails on any control character, or invalid byte. */
}

int main(void) {
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        return 1;
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(a_round_is_a_grid_and_then_its_arithmetic),
        PROGRAM_TEST(what_carries_over_shows_in_both_rounds),
        PROGRAM_TEST(a_refusal_is_a_result_with_a_cause),
        PROGRAM_TEST(changes_of_fate_are_told),
        PROGRAM_TEST(a_crowded_cell_keeps_its_action_in_view),
        PROGRAM_TEST(a_defence_is_told_of_whoever_would_use_it),
        PROGRAM_TEST(blows_show_defences_and_chances),
        PROGRAM_TEST(equal_blows_are_marked_simultaneous),
        PROGRAM_TEST(terms_name_a_gms_script),
        PROGRAM_TEST(rows_line_up_whatever_the_script),
        PROGRAM_TEST(long_names_and_sums_wrap),
        PROGRAM_TEST(help_and_rules_fit_80_columns),
        PROGRAM_TEST(a_long_round_shows_only_the_times_that_occur),
        PROGRAM_TEST(stages_and_named_times_label_the_columns),
        PROGRAM_TEST(a_crowd_has_rows_only_for_those_who_act),
        PROGRAM_TEST(colour_is_for_terminals_that_want_it),
        PROGRAM_TEST(a_scripts_control_characters_never_come_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
