/* However a fight is typed, pasted or saved, it is the same fight. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static const char clean[] = "rules rqg\n"
                            "option volley_keeps_defence true\n"
                            "seed 7\n"
                            "fighter Éowyn d'Or: DEX 13, SIZ 12, MOV 8, armour 4, side heroes\n"
                            "weapon sword: SR 3, skill 75, damage 1D8+1\n"
                            "fighter Broo x2: DEX 10, SIZ 16\n"
                            "weapon club: SR 4\n"
                            "round\n"
                            "Éowyn d'Or: move 9, attack \"Broo 2\" with sword, parry\n"
                            "Broo: attack Éowyn d'Or\n"
                            "at 8 Broo 1 is out\n"
                            "round\n"
                            "Éowyn d'Or: cast Protection 2\n";

static void assert_same_fight(void **state, const char *text, size_t size) {
    char *expected = play_and_tell(state, clean, strlen(clean));
    char *found = play_and_tell(state, text, size);
    assert_contains(expected, "1.7 act Éowyn d'Or attack Broo 2 sword 75%");
    assert_string_equal(found, expected);
    free(expected);
    free(found);
}

/* Each is tried alone, wherever its first text stands in the clean fight. */
static const char *const retypings[][2] = {
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", "\n\n \t"},
    {"\n", ",\n"},
    {"\n", "  # \"so\", he said \xE9\n"},
    {"\n", "\u2028"},
    {"2\n", "2 \n"},
    {"Protection 2\n", "Protection 2"},
    {"rules rqg", "\uFEFFrules rqg"},
    {"rules rqg", "RULES: RQG"},
    {"rules rqg\n", ""},
    {" ", "   "},
    {" ", "\t"},
    {" ", "\u00A0"},
    {" ", "\u202F"},
    {"o", "o\u200B"},
    {"tt", "t\u00ADt"},
    {", ", ","},
    {", ", " , "},
    {", ", ",, "},
    {": ", ":"},
    {": ", " : "},
    {"'", "’"},
    {"\"Broo 2\"", "“Broo 2”"},
    {"\"Broo 2\"", "« Broo 2 »"},
    {"\"Broo 2\"", "broo 2"},
    {"fighter", "ﬁghter"},
    {"fighter", "Fighter"},
    {"attack", "ATTACK"},
    {"DEX", "dex"},
    {"with sword", "With Sword"},
    {"Protection", "protection"},
    {"is out", "Is Out"},
    {"attack Éowyn", "attack éOWYN"},
    {"attack Éowyn", "attack E\u0301owyn"},
    {"75", "75%"},
    {"75", "75 %"},
    {"move 9", "move 9m"},
    {"move 9", "move 9 m"},
    {"move 9", "move 9 meters"},
    {"move 9", "move 9 metres"},
    {"out\nround", "out\nround 2"},
    {"out\nround", "out\nRound 2:"},
    {"armour", "armor"},
    {"defence", "defense"},
    {"volley_keeps_defence true", "Volley Keeps Defence = Yes"},
    {"1D8+1", "1d8 + 1"},
    {"MOV 8", "MOV: 8"},
    {"MOV 8", "MOV=8"},
    {"DEX 13, SIZ", "DEX13 SIZ"},
    {"x2", "X 2"},
    {"x2", "(x2)"},
    {"x2", "×2"},
    {"at 8", "At SR 8:"},
    {"seed 7", "seed: 7"},
};

TEST(retyping_makes_no_difference) {
    for (size_t i = 0; i < SRK_COUNT(retypings); i++) {
        char text[4000];
        size_t size = 0;
        const char *rest = clean;
        assert_contains(clean, retypings[i][0]);
        for (const char *at; (at = strstr(rest, retypings[i][0]));
             rest = at + strlen(retypings[i][0]))
            size += (size_t)sprintf(text + size, "%.*s%s", (int)(at - rest), rest, retypings[i][1]);
        size += (size_t)sprintf(text + size, "%s", rest);
        assert_same_fight(state, text, size);
    }
}

TEST(utf16_is_read_in_either_order_with_or_without_a_mark) {
    for (size_t variant = 0; variant < 4; variant++) {
        size_t high = variant % 2;
        char text[2 * sizeof clean + 2];
        size_t size = 0;
        uint32_t character = 0xFEFF;
        const char *rest = clean + (variant < 2 ? 0 : srk__utf8_read(clean, 1, &character));
        for (; character; rest += srk__utf8_read(rest, strlen(rest) + 1, &character), size += 2) {
            text[size + high] = (char)(character >> 8);
            text[size + 1 - high] = (char)(character & 0xFF);
        }
        assert_same_fight(state, text, size);
    }
}

TEST(utf16_pairs_are_joined_and_a_half_is_a_mistake) {
    static const uint_least16_t text[] = u"\uFEFFfighter 🐯";
    char *told = play_and_tell(state, (const char *)text, sizeof text - 2);
    assert_contains(told, "fighter 🐯");
    free(told);
    srk_scenario *scenario;
    srk_error error;
    assert_int_equal(
        srk_scenario_read(*state, (const char *)text, sizeof text - 4, NULL, &scenario, &error),
        SRK_ERROR_INPUT);
    assert_int_equal(error.column, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retyping_makes_no_difference),
        cmocka_unit_test(utf16_is_read_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(utf16_pairs_are_joined_and_a_half_is_a_mistake),
    };
    return RUN_TESTS(tests);
}
