/* The line that each kind of command becomes, and that a fight takes it. */
#include "harness.h"

static void check(void **state, const srk_command *command, const char *line) {
    assert_line(state, command, line);
    give(state, command);
}

static void begin(void **state) {
    say(state, "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, skill 60\n"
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
          "weapon \"pike\" of Asta: damage 1d8 + 1, impaling");
    check(state, COMMAND(SPELL, .who = "Broo 2", .name = "Spark", STATS(NUMBER("MP", 1))),
          "spell \"Spark\" of Broo 2: MP 1");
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
    const srk_event *blow = last_event(state, SRK_EVENT_ACT);
    assert_non_null(blow);
    check(state, COMMAND(ROUND, .at = 0), "round");
    check(state, COMMAND(FAILS, .who = "Asta", .name = "cast"), "\"Asta\" fails to cast");
    check(state, COMMAND(FAILS, .who = "Asta"), "\"Asta\" fails");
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
        TABLE_TEST(declarations),
        TABLE_TEST(statements),
        TABLE_TEST(choices_and_dice_are_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
