/* One fight under either edition, and the mistakes that only the RQ3 house rules know of. */
#include "support.h"

TEST(an_rqg_mov_is_converted_for_rq3) {
    /* MOV 16 is twice a human's, so 6 in RQ3: DEX SR 2, and 24 m in 4 SR. */
    write_file("fast.fight", "rules rqg\nfighter Asta: DEX 16, MOV 16\n"
                             "round\nAsta: move 24\n"
                             "expect Asta move at 6\nexpect note \"converted to MOV 6\"\n");
    assert_contains(output_of("strikerank test fast.fight --rules rq3-house"), "1 passed");
}

TEST(an_rq3_mov_is_converted_for_rqg) {
    /* MOV 3 is a human's, so 8 in RQ:G, where it allows 24 m with an attack and not just 9. */
    write_file("human.fight", "rules rq3-house\nfighter Asta: DEX 16, SIZ 16, MOV 3\n"
                              "weapon lance\nfighter Post\nround\nAsta: attack, move 24\n"
                              "expect Asta move at 8\nexpect note \"converted to MOV 8\"\n");
    assert_contains(output_of("strikerank test human.fight --rules rqg"), "1 passed");
}

TEST(an_unwritten_mov_is_a_humans_and_needs_no_note) {
    write_file("plain.fight", "rules rqg\nfighter Asta: DEX 16\nround\nAsta: move 9\n");
    const char *out = output_of("strikerank run plain.fight --rules rq3-house");
    assert_contains(out, "5 = DEX 2 + 3 (9 m)");
    assert_lacks(out, "converted");
}

TEST(a_word_of_neither_edition_is_a_mistake) {
    write_file("typo.fight", "fighter Asta: DEX 16\nround\nAsta: escpae\n");
    assert_program_refuses("strikerank run typo.fight --rules rqg", "typo.fight:3:7:");
    assert_program_refuses("strikerank run typo.fight --rules rq3-house", "did you mean 'escape'?");
}

TEST(a_two_handed_weapon_cannot_start_tied_on) {
    write_file("tied.fight", "rules rq3-house\nfighter Asta\nweapon greatsword: tied\nround\n");
    assert_program_refuses("strikerank run tied.fight", "greatsword takes both hands");
}

TEST(a_mount_carries_one_rider) {
    write_file("two.fight", "rules rq3-house\nfighter Horse\nfighter Twin x2: riding Horse\n");
    assert_program_refuses("strikerank run two.fight", "Horse already carries Twin 1");
}

TEST(under_rq2_a_weapon_that_has_parried_is_still_in_hand) {
    write_file("twice.fight", "rules rq2\nfighter Duke\nweapon greatsword: skill 50\n"
                              "fighter Broo: DEX 12, SIZ 12\nweapon club\n"
                              "fighter Asta: DEX 16, SIZ 12\nweapon club\n"
                              "round\nBroo: attack Duke\nAsta: attack Duke\n");
    assert_contains(output_of("strikerank run twice.fight"), "greatsword has parried this round");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(an_rqg_mov_is_converted_for_rq3),
        PROGRAM_TEST(an_rq3_mov_is_converted_for_rqg),
        PROGRAM_TEST(an_unwritten_mov_is_a_humans_and_needs_no_note),
        PROGRAM_TEST(a_word_of_neither_edition_is_a_mistake),
        PROGRAM_TEST(a_two_handed_weapon_cannot_start_tied_on),
        PROGRAM_TEST(a_mount_carries_one_rider),
        PROGRAM_TEST(under_rq2_a_weapon_that_has_parried_is_still_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
