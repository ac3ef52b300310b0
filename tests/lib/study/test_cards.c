#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* DEX 13 is SR 2 in RQ:G and SR 3 in RQ3, and SIZ 12 is SR 2 in both. */
#define ASTA "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3\n"
#define CASTER ASTA "spell Disruption\nround\nAsta: cast Coordination, cast Protection 3\n"
#define ARCHER "fighter Asta: DEX 13, SIZ 12\nweapon composite bow\nweapon heavy crossbow\n"

/* Every line, as "FIGHTER/NAME: SUMMARY (IMPROVED) REASON", with a ! if it does not fit. */
static char *tell_cards(const srk_cards *cards) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    const srk_card *card;
    const srk_card_line *line;
    for (size_t i = 0; (card = srk_cards_card(cards, i)); i++)
        for (size_t j = 0; (line = srk_cards_line(cards, i, j)); j++)
            fprintf(out, "%s/%s: %s%s (%s) %s\n", card->fighter, line->name, line->outcome->summary,
                    line->outcome->fits ? "" : "!", line->improved->summary,
                    line->outcome->reason ? line->outcome->reason : "");
    fclose(out);
    return text;
}

static void assert_lines(void **state, const char *rules, const char *text,
                         const char *const *lines) {
    srk_scenario *scenario = read_under(state, rules, text);
    srk_cards *cards = NULL;
    srk_error error;
    MUST(srk_cards_new(scenario, &cards, &error));
    char *told = tell_cards(cards);
    for (; *lines; lines++)
        assert_contains(told, *lines);
    free(told);
    srk_cards_free(cards);
    srk_scenario_free(scenario);
}

#define LINES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A spell takes DEX SR + 1 for each MP after the first, and Coordination takes 1 off DEX SR. */
TEST(under_rqg) {
    assert_lines(state, "rqg", CASTER,
                 LINES("Asta/sword: 7 (6)", "/Disruption: 2 (1)", "/Protection 3: 4 (3)",
                       "/Coordination, then sword: 3, 9 (2, 7)",
                       "/Disruption, then sword: no! (no) Disruption is this round's attack",
                       "/sword twice: no! (no) a second attack with sword needs a skill over 100",
                       "/draw, then sword: 5, 12 (5, 11)", "/surprised, then sword: 3, 10 (3, 9)"));
}

TEST(under_the_quickstart_every_magic_point_takes_a_strike_rank) {
    assert_lines(state, "rqg-quickstart", CASTER,
                 LINES("/Disruption: 3 (2)", "/Protection 3, then sword: 5, 12 (4, 10)"));
}

/* A second blow comes 3 SR after the first, and the round has 10. */
TEST(under_rq3) {
    assert_lines(state, "rq3-house", CASTER,
                 LINES("/sword: 8 (7)", "/Disruption: 4 (3)", "/Protection 3: 6 (5)",
                       "/sword twice: no! (7, 10) would land on 11; the round ends on 10"));
}

/* A bow reloads in 5 SR in RQ:G and 3 in RQ3. A heavy crossbow takes two rounds. */
TEST(shots_in_a_round) {
    assert_lines(state, "rqg", ARCHER,
                 LINES("bow, loaded: 2 shots: 2, 9 (2 shots: 1, 7)",
                       "bow, unloaded: 1 shot: 7 (2 shots: 6, 12)",
                       "crossbow, unloaded: 1 shot: round 3 SR 2!"));
    assert_lines(state, "rq3-house", ARCHER,
                 LINES("bow, loaded: 2 shots: 3, 9 (2 shots: 2, 7)",
                       "bow, unloaded: 1 shot: 6 (2 shots: 5, 10)"));
}

TEST(a_dex_sr_of_0_cannot_be_bettered) {
    assert_lines(state, "rqg", "fighter Cat: DEX 19, SIZ 4\nweapon claw", LINES("Cat/claw: 7 (7)"));
}

TEST(a_group_has_one_card_with_what_any_of_it_casts) {
    assert_lines(state, "rqg",
                 ASTA "fighter Broo x6: DEX 10, SIZ 16\nweapon club\n"
                      "round\nBroo 4: cast Demoralize on Asta",
                 LINES("\nBroo/club: 8 (7) \nBroo/Demoralize: 4 (3)"));
}

TEST(a_missing_figure_spoils_only_the_lines_that_need_it) {
    assert_lines(state, "rqg", "fighter Troll: SIZ 20\nweapon club: total SR 6\nspell Disruption",
                 LINES("/club: 6 (6)", "/Disruption: unknown! (unknown) Troll needs"));
}

/* DEX 2 + 5, less 1 for striking from above. The mount is on no side, and yet is no target. */
TEST(a_rider_is_tried_on_his_mount) {
    set_script("house", "return { costs = { weapon = function(act)\n"
                        "  assert(act.target.name ~= 'Bison')\n"
                        "  return act.actor.mounted and 5 or 1 end } }");
    assert_lines(state, "rq3-house+house",
                 "fighter Bison: DEX 10, SIZ 34\n"
                 "fighter Vasana: DEX SR 2, SIZ SR 0, riding Bison, ride 65\nweapon broadsword",
                 LINES("Vasana/broadsword: 6 (5)"));
}

TEST(whole_systems_give_their_own_names_for_times) {
    assert_lines(state, "dex-ranks", ASTA, LINES("/sword: rank 13 "));
    assert_lines(state, "action-points", ASTA, LINES("/sword twice: pass 1, pass 2 "));
    assert_lines(state, "continuous", ARCHER, LINES("crossbow, unloaded: 1 shot: round 3 SR 26! "));
    assert_lines(state, "engagements", ARCHER,
                 LINES("crossbow, unloaded: 1 shot: round 3 group 1, SR 2! "));
    assert_lines(state, "engagements", ASTA, LINES("/sword twice: group 1, SR 7; group 1, SR 14 "));
}

TEST(what_never_lands_says_so) {
    assert_lines(state, "rqg", ASTA "round\nAsta: cast Protection 500",
                 LINES("/Protection 500: no! (no) it is still under way after 20 rounds"));
}

TEST(a_faulty_card_is_an_error_in_its_script) {
    set_script("house", "return { card = {\nlines = function() return { { name = 'x' } } end } }");
    srk_scenario *scenario = read_under(state, "rqg+house", ASTA);
    srk_cards *cards = NULL;
    srk_error error;
    assert_int_equal(srk_cards_new(scenario, &cards, &error), SRK_ERROR_SCRIPT);
    assert_null(cards);
    assert_int_equal(error.line, 2);
    assert_contains(error.message, "needs a `section`");
    srk_scenario_free(scenario);
}

TEST(json_has_each_line_with_its_acts) {
    srk_scenario *scenario = read_under(state, "rqg", ASTA);
    srk_cards *cards = NULL;
    srk_error error;
    MUST(srk_cards_new(scenario, &cards, &error));
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_int_equal(srk_cards_write_json(cards, write_to_file, file), SRK_OK);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    json_t *root = json_loadf(file, 0, NULL);
    const char *fighter, *improvement, *section, *improved;
    int fits, sr;
    assert_int_equal(json_unpack(root, "{s[{ss ss s[{ss s{sb s[{si}!]} s{ss}}]}!]}", "cards",
                                 "fighter", &fighter, "improvement", &improvement, "lines",
                                 "section", &section, "outcome", "fits", &fits, "acts", "sr", &sr,
                                 "improved", "summary", &improved),
                     0);
    assert_string_equal(fighter, "Asta");
    assert_string_equal(improvement, "one DEX SR less");
    assert_string_equal(section, "Weapons");
    assert_true(fits);
    assert_int_equal(sr, 7);
    assert_string_equal(improved, "6");
    json_decref(root);
    fclose(file);
    srk_cards_free(cards);
    srk_scenario_free(scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(under_rqg),
        cmocka_unit_test(under_the_quickstart_every_magic_point_takes_a_strike_rank),
        cmocka_unit_test(under_rq3),
        cmocka_unit_test(shots_in_a_round),
        cmocka_unit_test(a_dex_sr_of_0_cannot_be_bettered),
        cmocka_unit_test(a_group_has_one_card_with_what_any_of_it_casts),
        cmocka_unit_test(a_missing_figure_spoils_only_the_lines_that_need_it),
        cmocka_unit_test(a_rider_is_tried_on_his_mount),
        cmocka_unit_test(whole_systems_give_their_own_names_for_times),
        cmocka_unit_test(what_never_lands_says_so),
        cmocka_unit_test(a_faulty_card_is_an_error_in_its_script),
        cmocka_unit_test(json_has_each_line_with_its_acts),
    };
    return RUN_TESTS(tests);
}
