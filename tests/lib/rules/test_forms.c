/* Compiling a ruleset's forms, and comparing names. */
#include "rules/rules.h"
#include "support.h"

TEST(a_form_compiles_to_its_groups) {
    srk_arena arena = {.allocator = &((srk_context *)*state)->allocator};
    srk_form form;
    const char *text =
        "cast <spell> [<points:-1-9>] [on <target>] [at once] [by <means:roll|roll and time>]";
    assert_int_equal(srk__form_compile(&arena, text, (srk_words){0}, &form, NULL), SRK_OK);
    assert_int_equal(form.group_count, 5);
    assert_string_equal(form.groups[0].parts[0].word, "cast");
    assert_int_equal(form.groups[0].parts[1].domain.type, SRK_TYPE_SPELL);
    assert_int_equal(form.groups[1].parts[0].domain.min, -1);
    assert_int_equal(form.groups[1].parts[0].domain.max, 9);
    assert_int_equal(form.groups[2].parts[1].domain.type, SRK_TYPE_FIGHTER);
    assert_null(form.groups[2].flag);
    assert_string_equal(form.groups[3].flag, "at_once");
    assert_string_equal(form.groups[4].parts[1].domain.choices.items[1], "roll and time");
    srk__arena_clear(&arena);
}

TEST(a_faulty_form_says_why) {
    static const char *const faults[][2] = {
        {"", "begin with a word"},
        {"<target> falls", "begin with a word"},
        {"go <far", "no '>'"},
        {"go [far", "no ']'"},
        {"go far]", "no '['"},
        {"go []", "nothing between"},
        {"go [far] away", "comes before"},
        {"go, go", "may not contain"},
        {"go <n:9-1>", "smaller first"},
        {"go <n:a||b>", "each choice"},
        {"go <a|b>", "one-word key"},
        {"go <n> [<n>]", "'n' is used twice"},
        {"hit <foe:figher>", "did you mean 'fighter'?"},
    };
    srk_arena arena = {.allocator = &((srk_context *)*state)->allocator};
    for (size_t i = 0; i < SRK_COUNT(faults); i++) {
        srk_form form;
        srk_error error;
        assert_int_equal(srk__form_compile(&arena, faults[i][0], (srk_words){0}, &form, &error),
                         SRK_ERROR_SCRIPT);
        assert_contains(error.message, faults[i][1]);
    }
    srk__arena_clear(&arena);
}

TEST(case_and_composition_make_no_difference_to_a_name) {
    assert_true(srk__name_equal("ÉOWYN", "e\u0301owyn"));
    assert_true(srk__name_equal("ŁUKASZ ČAPEK", "łukasz c\u030Capek"));
    assert_true(srk__name_equal("NGUYỄN", "nguye\u0302\u0303n"));
    assert_true(srk__name_equal("ΟΔΥΣΣΕΎΣ", "οδυσσεύς"));
    assert_true(srk__name_equal("ЁЖИК", "ёжик"));
    assert_true(srk__name_equal("Strauß", "STRAUSS"));
    assert_true(srk__name_equal("round_length", "Round-Length"));
    assert_false(srk__name_equal("Éowyn", "Eowyn"));
}

TEST(a_near_miss_beats_a_longer_name_and_a_stranger_is_no_suggestion) {
    srk_nearest nearest = srk__nearest_to("axe");
    srk__nearest_offer(&nearest, "spear");
    assert_null(nearest.best);
    srk__nearest_offer(&nearest, "battle axe");
    assert_string_equal(nearest.best, "battle axe");
    srk__nearest_offer(&nearest, "ax");
    assert_string_equal(nearest.best, "ax");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_form_compiles_to_its_groups),
        cmocka_unit_test(a_faulty_form_says_why),
        cmocka_unit_test(case_and_composition_make_no_difference_to_a_name),
        cmocka_unit_test(a_near_miss_beats_a_longer_name_and_a_stranger_is_no_suggestion),
    };
    return RUN_TESTS(tests);
}
