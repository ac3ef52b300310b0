/* The line that each kind of command becomes, and that a fight takes it. */
#include "support.h"

static void check(void **state, const srk_command *command, const char *line) {
    assert_line(state, command, line);
    give(state, command);
}

static void begin(void **state) {
    say(fight_in(state), "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, skill 60\n"
                         "fighter Broo x2: DEX 10, SIZ 16\nweapon club: SR 4\nround");
}

TEST(declarations) {
    check(state,
          COMMAND(FIGHTER, .name = "Asta",
                  STATS(NUMBER("dex", 13), NUMBER("SIZ", 12), TEXT("side", "heroes"))),
          "fighter \"Asta\": DEX 13, SIZ 12, side heroes");
    check(state, COMMAND(FIGHTER, .name = "Broo", .number = 2, STATS(NUMBER("Armor", 3))),
          "fighter \"Broo\" x2: armour 3");
    check(state, COMMAND(WEAPON, .name = "broadsword"), "weapon \"broadsword\"");
    check(state,
          COMMAND(WEAPON, .who = "Asta", .name = "pike",
                  STATS(FLAG("natural", 0), TEXT("damage", "1d8 + 1"), FLAG("impaling", 1))),
          "weapon \"pike\" of Asta: not natural, damage 1d8 + 1, impaling");
    check(state, COMMAND(SPELL, .who = "Broo 2", .name = "Spark", STATS(NUMBER("MP", 1))),
          "spell \"Spark\" of \"Broo 2\": MP 1");
}

TEST(statements) {
    begin(state);
    check(state, COMMAND(STATEMENT, .who = "Asta"), "Asta: nothing");
    check(state, COMMAND(USUALLY, .who = "Broo", DEEDS(BARE("attack"), BARE("dodge"))),
          "usually \"Broo\": attack, dodge");
    check(state,
          COMMAND(STATEMENT, .who = "Broo 2",
                  DEEDS(DEED("cast", TEXT("target", "Asta"), NUMBER("points", 2),
                             TEXT("spell", "Protection")))),
          "Broo 2: cast \"Protection\" 2 on Asta");
    check(state,
          COMMAND(STATEMENT, .who = "Asta",
                  DEEDS(DEED("attack", TEXT("weapon", "sword"), TEXT("target", "Broo 2"),
                             FLAG("aimed", 0)))),
          "Asta: attack \"Broo 2\" with sword");
    check(state, COMMAND(HAPPENING, .at = 7, .who = "Broo 2", DEEDS(BARE("out"))),
          "at 7 \"Broo 2\" is out");
    assert_string_equal(last_event(state, SRK_EVENT_HAPPENING)->actor, "Broo 2");
    check(state, COMMAND(ROUND, .at = 0), "round");
    check(state, COMMAND(FAILS, .who = "Asta", .name = "cast"), "\"Asta\" fails to cast");
    check(state, COMMAND(FAILS, .who = "Asta"), "\"Asta\" fails");
}

TEST(moving_the_round_on) {
    begin(state);
    say(fight_in(state), "Asta: attack\nBroo: attack");
    check(state, COMMAND(DICE, ROLLS({100, 45}, {8, 3})), "dice D100 45, D8 3");
    check(state, COMMAND(DICE, .name = "off"), "dice off");
    check(state, COMMAND(NEXT, .at = 0), "next");
    check(state, COMMAND(NEXT, .who = "Broo 1", .name = "attack"), "next \"Broo 1\" attack");
    check(state, COMMAND(FINISH, .at = 0), "finish");
    say(fight_in(state), "round");
    check(state, COMMAND(AGAIN, .who = "Asta"), "again \"Asta\"");
    check(state, COMMAND(AGAIN, .at = 0), "again");
    assert_line(state, COMMAND(ROLL, .at = 0), "roll");
}

TEST(rulings) {
    begin(state);
    say(fight_in(state), "Asta: attack\nBroo: attack");
    check(state, COMMAND(CANCEL, .who = "Broo 1", .name = "attack"), "cancel \"Broo 1\" attack");
    check(state, COMMAND(FORCE, .who = "Broo 1", DEEDS(BARE("dodge"))), "force \"Broo 1\": dodge");
    check(state, COMMAND(ADD, .at = 1, .name = "Bo", STATS(NUMBER("dex", 9))),
          "at 1 add \"Bo\": DEX 9");
    check(state, COMMAND(PUT, .who = "Asta", .name = "attack", .number = 11),
          "put \"Asta\" attack on 11");
    check(state, COMMAND(REMOVE, .who = "Bo"), "remove \"Bo\"");
    assert_line(state, COMMAND(FORCE, .who = "Asta", .name = "cast"), "force \"Asta\" cast");
    assert_line(state, COMMAND(CANCEL, .who = "Asta", .name = "attack", .nth = 2),
                "cancel \"Asta\" second attack");
    const srk_event *blow = last_event(state, SRK_EVENT_ACT);
    assert_string_equal(blow->actor, "Asta");
    assert_int_equal(blow->sr, 11);
}

TEST(choices_and_dice_are_values) {
    begin(state);
    check(state, COMMAND(STATEMENT, .who = "Asta", DEEDS(DEED("point", TEXT("way", "FAR-down")))),
          "Asta: point far down");
    check(state, COMMAND(STATEMENT, .who = "Asta", DEEDS(DEED("gamble", TEXT("stake", "2d6-1")))),
          "Asta: gamble 2d6-1");
    assert_string_equal(srk_event_detail(last_event(state, SRK_EVENT_ACT), "stake")->text, "2D6-1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMMAND_TEST(declarations),
        COMMAND_TEST(statements),
        COMMAND_TEST(moving_the_round_on),
        COMMAND_TEST(rulings),
        COMMAND_TEST(choices_and_dice_are_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
