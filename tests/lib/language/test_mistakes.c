/* Each kind of mistake gives its place, its cause and the way out. */
#include <string.h>

#include "support.h"

#define FIFTY "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"

static const struct {
    const char *text;
    int line, column;
    const char *says;
} mistakes[] = {
    /* Bytes. */
    {"fighter \xC9owyn", 1, 9, "set to UTF-8"},
    {"fighter A\x01", 1, 10, "U+0001"},
    {"fighter \"Asta: DEX 13", 1, 9, "quotation mark"},
    {"# nothing\n", 1, 1, "no fighters"},
    {"", 1, 1, "no fighters"},
    /* The header. */
    {"\nrules rgq\nfighter A", 2, 7, "'rqg'"},
    {"rules", 1, 6, "name is missing"},
    {"rules rqg\nrules rqg", 2, 1, "already given on line 1"},
    {"seed 1\nseed 2", 2, 1, "already given on line 1"},
    {"seed 18446744073709551616", 1, 6, "whole number"},
    {"seed 1.5", 1, 6, "whole number"},
    {"option ties dex\noption TIES dex", 2, 1, "'option ties' was already given"},
    {"option round_lenght 10", 1, 8, "did you mean 'round_length'?"},
    {"option round_length ten", 1, 21, "whole number from 1"},
    {"option round_length 10 12", 1, 24, "should end before '12'"},
    {"option ties dxe", 1, 13, "did you mean 'dex'?"},
    {"option shield_bash", 1, 19, "'true', 'false'"},
    {DUEL "seed 4", 5, 1, "before the first round"},
    /* Declarations. */
    {"figher Asta: DEX 13\nweapon sword", 1, 1, "did you mean 'fighter'?"},
    {"fighter: DEX 13", 1, 8, "name must come straight after"},
    {"fighter Asta DEX 13, SIZ 12", 1, 14, "put a colon"},
    {"fighter Asta, Bran", 1, 13, "in quotes"},
    {"fighter Round", 1, 9, "begins with 'round'"},
    {"fighter at 3", 1, 9, "begins with 'at'"},
    {"fighter 12", 1, 9, "no letters"},
    {"fighter " FIFTY FIFTY FIFTY FIFTY "a", 1, 9, "limit of 200"},
    {"fighter Åsa\nfighter åsa", 2, 9, "already a fighter called 'Åsa' (line 1)"},
    {"fighter Broo 2\nfighter Broo x3", 2, 9, "already a fighter called 'Broo 2'"},
    {"fighter Broo x3\nfighter Broo 2", 2, 9, "already a fighter called 'Broo 2'"},
    {"fighter Broo x0", 1, 14, "at least one"},
    {"fighter Broo x1.5", 1, 14, "whole number of members"},
    {"fighter Broo x-2", 1, 14, "at least one"},
    {"fighter Broo x6 mounted", 1, 17, "a colon must follow"},
    {"weapon sword", 1, 1, "belongs to the fighter above"},
    {"fighter A\nweapon axe\nweapon Axe", 3, 8, "A already has a weapon called 'axe'"},
    {"fighter Éowyn: DXE 13", 1, 16, "did you mean 'DEX'?"},
    {"fighter A: DEX 13, dex 14", 1, 20, "given twice"},
    {"fighter A: DEX", 1, 15, "whole number"},
    {"fighter A: DEX 1.5", 1, 16, "not '1.5'"},
    {"fighter A: DEX -3", 1, 16, "not '-3'"},
    {"fighter A: DEX 99999999999", 1, 16, "not '99999999999'"},
    {"fighter A: DEX 1O", 1, 17, "a comma or nothing"},
    {"fighter A: side red DEX 13", 1, 21, "put a comma before 'DEX'"},
    {"fighter A: total SR 3", 1, 12, "belongs on a 'weapon' line"},
    {"fighter A\nweapon axe: damage 1D", 2, 20, "dice such as"},
    {"fighter A\nweapon axe: offhand no", 2, 21, "a comma or nothing"},
    /* Rounds. */
    {"fighter A\nA: dodge", 2, 1, "add a line that says 'round'"},
    {"fighter A\nat 3 A falls", 2, 1, "add a line that says 'round'"},
    {DUEL "round 3", 5, 7, "this is round 2"},
    {DUEL "at 0 Asta falls", 5, 4, "counts from 1"},
    {DUEL "at 3", 5, 5, "must be followed by a happening"},
    {DUEL "at 3 round", 5, 6, "must be followed by a happening"},
    {DUEL "Troll falls\nround\nfighter Troll", 5, 1, "until round 2 (line 7)"},
    {DUEL "Asta: attack Troll\nat 4 fighter Troll", 5, 14, "begin this line with 'at 4'"},
    /* Statements and happenings. */
    {DUEL "Atsa: dodge", 5, 1, "did you mean 'Asta'?"},
    {DUEL "Asta Smith: dodge", 5, 1, "no fighter called 'Asta Smith'"},
    {DUEL "Meanwhile, elsewhere", 5, 1, "put '#' in front"},
    {DUEL "Asta", 5, 5, "must be followed by"},
    {DUEL "usually Asta dodge", 5, 14, "put a colon"},
    {DUEL "Asta: dodge, atack", 5, 14, "did you mean 'attack'?"},
    {DUEL "Asta: xyzzy", 5, 7, "rqg has "},
    {DUEL "Asta: attack Wild Baor", 5, 14, "did you mean 'Wild Boar'?"},
    {DUEL "Asta: attack Boar", 5, 14, "did you mean 'Wild Boar'?"},
    {DUEL "Asta: attack Dragon", 5, 14, "the fight has Asta, Wild Boar"},
    {DUEL "fighter Broo x6\nAsta: cast Protection on Broo 7", 6, 26, "Broo 1 to Broo 6"},
    {DUEL "Asta: attack wiht sword", 5, 14, "did you mean 'with'?"},
    {DUEL "Asta: attack with swrod", 5, 19, "did you mean 'sword'?"},
    {DUEL "Asta: attack with axe", 5, 19, "only sword; add a 'weapon' line"},
    {DUEL "Asta: attack with", 5, 18, "'with' must be followed by a weapon's name"},
    {DUEL "Wild Boar: attack with sword", 5, 24, "Wild Boar has no weapon"},
    {DUEL "Asta: attack sword", 5, 14, "it is written: attack [<target>]"},
    {DUEL "Asta: attack aimed aimed", 5, 20, "cannot follow 'attack aimed'"},
    {DUEL "Asta: cast Protektion 2", 5, 12, "did you mean 'Protection'?"},
    {DUEL "Asta: cast Protection 0", 5, 23, "whole number from 1"},
    {DUEL "fighter Post\nAsta: cast Heal 2 Post", 6, 19, "it is written: cast <spell>"},
    {DUEL "Asta: move", 5, 11, "'move' must be followed by a whole number"},
    {DUEL "Asta: attack and parry", 5, 14, "put a comma"},
    {DUEL "Asta: nothing, dodge", 5, 7, "whole statement"},
    {DUEL "Asta attack", 5, 6, "'Asta: attack'"},
    {DUEL "Asta: falls", 5, 7, "'Asta falls'"},
    {DUEL "Asta is suprised", 5, 6, "did you mean 'is surprised'?"},
    {DUEL "Asta fails cats", 5, 12, "did you mean 'cast'?"},
    /* Checks. */
    {DUEL "expect Atsa attack at 7", 5, 8, "did you mean 'Asta'?"},
    {DUEL "expect Asta atack at 7", 5, 13, "did you mean 'attack'?"},
    {DUEL "expect Asta attack nevr", 5, 20, "did you mean 'never'?"},
    {DUEL "expect Asta attack", 5, 19, "'at 7'"},
    {DUEL "expect Asta may pary at 7", 5, 17, "did you mean 'parry'?"},
    {DUEL "expect ordr Asta", 5, 8, "did you mean 'order'?"},
    {DUEL "expect Asta attack modifiers half at 7", 5, 30, "x1/2"},
    {DUEL "expect Asta rolls", 5, 18, "'nothing'"},
};

TEST(each_mistake_is_placed_and_explained) {
    int wrong = 0;
    for (size_t i = 0; i < SRK_COUNT(mistakes); i++) {
        srk_error error =
            must_not_read(state, mistakes[i].text, &(srk_scenario_settings){.name = "a.fight"});
        if (strcmp(error.file, "a.fight") == 0 && error.line == mistakes[i].line &&
            error.column == mistakes[i].column && strstr(error.message, mistakes[i].says))
            continue;
        print_error("wanted %d:%d: %s\nfound  %d:%d: %s\n", mistakes[i].line, mistakes[i].column,
                    mistakes[i].says, error.line, error.column, error.message);
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

TEST(the_first_mistake_is_the_one_reported) {
    assert_int_equal(must_not_read(state, "fighter A: DXE 3\nfighter A\nfighter \"B", NULL).line,
                     1);
}

TEST(a_mistake_needs_no_error_to_fill_in) {
    srk_scenario *scenario;
    assert_int_equal(srk_scenario_read(*state, "round 2", 7, NULL, &scenario, NULL),
                     SRK_ERROR_INPUT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_placed_and_explained),
        cmocka_unit_test(the_first_mistake_is_the_one_reported),
        cmocka_unit_test(a_mistake_needs_no_error_to_fill_in),
    };
    return RUN_TESTS(tests);
}
