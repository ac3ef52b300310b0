/* What a comparison finds, and how it words it.
 *
 * Under RQ:G, DEX 13 is SR 2 and SIZ 12 is SR 2, so Asta's sword takes 7; DEX 11 is SR 3, so a
 * broo's club takes 8. A spirit spell takes DEX SR, and 1 for each magic point after the first. */
#include <stdio.h>
#include <string.h>

#include "support.h"

#define ASTA "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, skill 70\n"
#define BROO(count) "fighter Broo" count ": DEX 11, SIZ 12\nweapon club: SR 3, skill 50\n"
#define TWEAK(body) write_file("t.lua", "return { " body " }")
#define SLOW(who, sr)                                                                              \
    TWEAK("actions = { attack = { extra = { mud = function(act) "                                  \
          "return act.actor.name:sub(1, 4) == '" who "' and " #sr " end } } }")

/* JSON has each sentence on one line, and is made to hold bare quotes here. */
static const char *compared(const char *fight, const char *rules) {
    char command[256];
    write_file("f.fight", fight);
    snprintf(command, sizeof command,
             "strikerank compare f.fight %s --json >f.json && "
             "sed 's/,\"rows\":\\[{.*//; s/\\\\\"/\"/g' f.json",
             rules);
    return output_of(command);
}

static int occurrences(const char *text, const char *wanted) {
    int count = 0;
    for (; (text = strstr(text, wanted)); text++)
        count++;
    return count;
}

TEST(a_move_names_its_term) {
    const char *out =
        compared(ASTA BROO("") "round\nAsta: cast Demoralize on Broo\n", "rqg rqg-quickstart");
    assert_contains(out, "Asta's \"cast Demoralize on Broo\" moves from SR 3 to SR 4.");
    assert_contains(out, "magic points: 1 under rqg, 2 under rqg-quickstart");
    assert_contains(out, "\"terms\":[\"magic_points\"]");
    assert_int_equal(occurrences(out, "\"kind\""), 1);
}

TEST(a_late_start_is_blamed_on_what_caused_it) {
    const char *out =
        compared(ASTA BROO("") "round\nAsta: cast Protection 2, attack Broo\n", "rqg-quickstart");
    assert_contains(
        out, "\"attack Broo with sword\" moves from SR 10 to SR 11.\",\"cause\":\"it follows "
             "\"cast Protection 2\" (magic points: 1 under rqg, 2 under rqg-quickstart)");
}

TEST(what_no_longer_fits_and_what_now_does) {
    const char *fight = ASTA BROO("") "round\nAsta: cast Protection 4, attack Broo\n";
    const char *out = compared(fight, "rqg rqg-quickstart");
    assert_contains(out, "\"attack Broo with sword\" no longer fits (would land on 13;");
    assert_contains(compared(fight, "rqg-quickstart rqg"), "now fits, and lands on SR 12.");
}

TEST(a_spell_slips_into_the_next_round) {
    const char *fight = ASTA BROO("") "round\nAsta: attack Broo, cast Protection 4\n";
    const char *out = compared(fight, "rqg rqg-quickstart");
    assert_contains(out, "slips into the next round, on SR 1.");
    assert_contains(compared(fight, "rqg-quickstart rqg"), "now lands within the round");
    assert_contains(compared(fight, "round_length=10"), "round length: 12 under rqg, 10 under");
}

TEST(who_now_strikes_first) {
    const char *fight = ASTA BROO("") "round\nAsta: attack Broo\nBroo: attack Asta\n";
    SLOW("Asta", 2);
    const char *out = compared(fight, "t.lua");
    assert_contains(out, "Broo now strikes before Asta.");
    assert_contains(out, "SR 8 against SR 7 under rqg; SR 8 against SR 9 under");
    assert_contains(out, "mud: none under rqg, 2 under");
    assert_int_equal(occurrences(out, "\"order\""), 1);
}

TEST(a_tie_is_an_order_too) {
    SLOW("Asta", 1);
    const char *out = compared(ASTA "fighter Bran: DEX 13, SIZ 12\nweapon axe: SR 4\n"
                                    "round\nAsta: attack Bran\nBran: attack Asta\n",
                               "t.lua");
    assert_contains(out, "now strikes at the same moment as");
}

TEST(a_blow_may_overtake_a_spell) {
    const char *out = compared(ASTA "fighter Imp: DEX 19, SIZ 22\nweapon claw: SR 4\n"
                                    "round\nAsta: cast Protection 2\nImp: attack Asta\n",
                               "rqg-quickstart");
    assert_contains(
        out, "Imp's \"attack Asta with claw\" now lands before Asta's \"cast Protection 2\"");
}

TEST(order_is_compared_among_those_who_are_not_foes) {
    SLOW("Asta", 2);
    const char *out = compared(
        ASTA BROO("") "fighter Post\nround\nAsta: attack Post\nBroo: attack Post\n", "t.lua");
    assert_contains(out, "Broo now strikes before Asta.");
}

TEST(a_group_reads_as_one_and_so_do_rounds) {
    SLOW("Broo", -2);
    const char *out = compared(ASTA BROO(" x20") "usually Broo: attack Asta\n"
                                                 "usually Asta: attack Broo\nround\nround\nround\n",
                               "t.lua");
    assert_contains(out, "Rounds 1-3: Broo 1-20 now strike before Asta.");
    assert_contains(
        out, "Rounds 1-3: The \"attack Asta with club\" of Broo 1-20 moves from SR 8 to SR 6");
    assert_int_equal(occurrences(out, "\"kind\""), 2);
}

/* DEX SR 0 shoots on 1, and then every 5 SR. */
TEST(a_volley_is_matched_shot_by_shot) {
    const char *out = compared("fighter Kit: DEX 19, SIZ 12\nweapon bow: missile, loaded\n"
                               "fighter Post\nround\nKit: volley Post\n",
                               "round_length=10");
    assert_contains(out, "Kit's 3rd \"shoot Post with bow\" drops out.");
    assert_contains(out, "under rqg it lands on SR 11");
    assert_lacks(out, "\"moved\"");
}

TEST(an_action_is_matched_whatever_it_is_called) {
    write_file("t.lua",
               "return { costs = { dawdle = function() return 9 end },"
               "actions = { move = false, stroll = { help = 'h', says = 'move <metres:1-99>',"
               "cost = { 'dawdle' } } } }");
    const char *out = compared(ASTA "round\nAsta: move 6\n", "t.lua");
    assert_contains(out, "Asta's \"move 6\" moves from SR 2 to SR 9.");
    assert_int_equal(occurrences(out, "\"kind\""), 1);
}

TEST(a_word_of_one_ruleset_is_undefined_in_the_other) {
    write_file("t.lua",
               "return { costs = { breath = function() return 2 end },"
               "actions = { yodel = { help = 'h', says = 'yodel', cost = { 'breath' } } } }");
    const char *fight = ASTA BROO("") "round\nAsta: yodel, attack Broo\n";
    const char *out = compared(fight, "t.lua");
    assert_contains(out, "Asta's \"yodel\" is undefined under rqg.");
    assert_contains(out, "it starts from 0 under rqg; from 2, after \"yodel\", under");
    assert_contains(compared(fight, "rqg+t.lua rqg"), "Asta's \"yodel\" is undefined under rqg.");
}

TEST(a_slower_blow_is_cancelled) {
    SLOW("Asta", 2);
    const char *out =
        compared(ASTA BROO("") "round\nAsta: attack Broo\nat 8 Asta is out\n", "t.lua");
    assert_contains(out, "\"attack Broo with sword\" is cancelled (");
    assert_contains(out, "mud: none under rqg, 2 under");
}

TEST(defences_close_and_open) {
    TWEAK("defences = { dodge = { closed = { mud = function() return 'knee-deep' end } } }");
    const char *fight = ASTA BROO("") "round\nBroo: attack Asta\n";
    const char *out = compared(fight, "t.lua");
    assert_contains(out, "Asta can no longer dodge Broo's \"attack Asta with club\".");
    assert_contains(out, "knee-deep");
    assert_contains(compared(fight, "rqg+t.lua rqg"), "Asta can now dodge");
}

TEST(chances_change) {
    TWEAK(
        "chances = { parry = { modifiers = { dusk = function() chance.add(-20, 'dusk') end } } }");
    const char *out = compared(ASTA BROO("") "round\nBroo: attack Asta\n", "t.lua");
    assert_contains(
        out, "Asta's chance to parry Broo's \"attack Asta with club\" goes from 70% to 50%.");
    assert_contains(out, "-20 dusk under");
}

/* Counting down from the highest DEX, Asta still comes before the broo. */
TEST(another_clock_is_compared_by_order_alone) {
    const char *out =
        compared(ASTA BROO("") "round\nAsta: attack Broo\nBroo: attack Asta\n", "dex-ranks");
    assert_contains(out, "only order is compared");
    assert_int_equal(occurrences(out, "\"kind\""), 1);
}

/* INT 15 x 3 is 45%. */
TEST(a_roll_comes_or_goes) {
    const char *fight = "fighter Asta: DEX 13, INT 15\nround\nAsta: cast Protection 4\n"
                        "at 2 Asta takes 3 damage\n";
    const char *out = compared(fight, "rqg interrupt-casting");
    assert_contains(out, "\"kind\":\"roll\",\"text\":\"Asta must now roll INT x 3%.\"");
    assert_contains(out, "(45%)");
    assert_int_equal(occurrences(out, "\"kind\""), 1);
    assert_contains(compared(fight, "rqg+interrupt-casting rqg"), "Asta need no longer roll");
}

TEST(statements_come_in_another_order) {
    const char *out = compared("fighter Asta: DEX 13, INT 15\nfighter Broo: DEX 9, INT 8\n"
                               "round\nAsta: dodge\nBroo: dodge\n",
                               "rqg declare-by-int");
    assert_contains(out, "\"kind\":\"statements\",\"text\":\"Broo must now declare before Asta.\"");
    assert_int_equal(occurrences(out, "\"kind\""), 1);
}

/* On a running clock her blows fall on 7 and 14, so the one of round 2 begins on 14 - 12. */
TEST(a_running_clock_is_set_beside_the_rounds_own) {
    const char *out =
        compared(ASTA BROO("") "usually Asta: attack Broo\nround\nround\n", "continuous");
    assert_contains(out, "moves from SR 7 to SR 9 (SR 21 by the running clock).");
}

TEST(a_member_who_fares_otherwise_has_his_own_row) {
    write_file("f.fight", ASTA BROO(" x3") "round\nBroo: attack Asta\nBroo 2 fails\n");
    const char *out = output_of("strikerank compare f.fight rqg-quickstart --json");
    assert_contains(out, "\"who\":\"Broo 1, 3\"");
    assert_contains(out, "\"who\":\"Broo 2\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(a_move_names_its_term),
        PROGRAM_TEST(a_late_start_is_blamed_on_what_caused_it),
        PROGRAM_TEST(what_no_longer_fits_and_what_now_does),
        PROGRAM_TEST(a_spell_slips_into_the_next_round),
        PROGRAM_TEST(who_now_strikes_first),
        PROGRAM_TEST(a_tie_is_an_order_too),
        PROGRAM_TEST(a_blow_may_overtake_a_spell),
        PROGRAM_TEST(order_is_compared_among_those_who_are_not_foes),
        PROGRAM_TEST(a_group_reads_as_one_and_so_do_rounds),
        PROGRAM_TEST(a_volley_is_matched_shot_by_shot),
        PROGRAM_TEST(an_action_is_matched_whatever_it_is_called),
        PROGRAM_TEST(a_word_of_one_ruleset_is_undefined_in_the_other),
        PROGRAM_TEST(a_slower_blow_is_cancelled),
        PROGRAM_TEST(defences_close_and_open),
        PROGRAM_TEST(chances_change),
        PROGRAM_TEST(another_clock_is_compared_by_order_alone),
        PROGRAM_TEST(a_roll_comes_or_goes),
        PROGRAM_TEST(statements_come_in_another_order),
        PROGRAM_TEST(a_running_clock_is_set_beside_the_rounds_own),
        PROGRAM_TEST(a_member_who_fares_otherwise_has_his_own_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
