/* strikerank compare as people use it, and the files that it and `run` write. */
#include <jansson.h>
#include <string.h>

#include "support.h"

#define SPELL                                                                                      \
    "fighter Asta: DEX 13, SIZ 12\nfighter Post\n"                                                 \
    "round\nAsta: cast Demoralize on Post\n"
#define DICE(name)                                                                                 \
    "fighter " name ": STR 12, CON 12, SIZ 12, DEX 12, POW 12, INT 12\n"                           \
    "weapon sword: SR 2, skill 60, damage 1D8+1, HP 12\nusually " name ": attack, parry\n"

TEST(the_differences_come_before_the_timelines) {
    write_file("f.fight", SPELL);
    assert_string_equal(output_of("strikerank compare f.fight rqg rqg-quickstart"),
                        "rqg-quickstart differs from rqg in 1 way:\n"
                        "  * Asta's \"cast Demoralize on Post\" moves from SR 3 to SR 4.\n"
                        "      magic points: 1 under rqg, 2 under rqg-quickstart\n"
                        "\n"
                        "Round 1                          rqg               rqg-quickstart\n"
                        "  Asta  cast Demoralize on Post   3  --#.........   4* ---#........\n"
                        "\n"
                        "  # lands   * differs from rqg\n");
}

TEST(it_says_when_nothing_differs) {
    assert_contains(output_of("strikerank compare duel.fight rqg-quickstart"), "nothing differs");
    assert_contains(output_of("strikerank compare duel.fight rqg rqg"), "ruleset B is rqg");
    assert_contains(
        output_of(
            "echo fighter Asta | strikerank compare - rqg-quickstart --svg e.svg --html e.html"),
        "nothing differs");
}

TEST(a_setting_goes_on_top_of_the_fights_own_rules) {
    write_file("f.fight", "rules rqg-quickstart\n" SPELL);
    const char *out = output_of("strikerank compare f.fight round_length=10");
    assert_contains(out, "+round_length=10 differs from rqg-quickstart in 1 way");
    assert_contains(out, "A round lasts 10 SR, not 12 SR.");
    assert_program_refuses("strikerank compare f.fight rqg+round_length=10 --option round_length=8",
                           "would override");
}

TEST(a_faulty_ruleset_is_blamed_before_the_words_that_it_would_define) {
    write_file("t.lua", "return { actions = { yodel = { hlep = 'Sings.' } } }");
    write_file("f.fight", "fighter Asta\nround\nAsta: yodel\n");
    assert_program_refuses("strikerank compare f.fight rqg t.lua", "t.lua:1");
}

TEST(a_long_name_has_a_key_and_nothing_passes_80_columns) {
    const char *out =
        output_of("strikerank compare duel.fight rqg rq3-house dex-ranks engagements action-points "
                  "rqg+dex-once+movement=additive >out && ! grep '.\\{81\\}' out && cat out");
    assert_contains(out, "ruleset F is rqg+dex-once+movement=additive");
}

TEST(a_long_lead_is_cut_unless_all_is_asked_for) {
    const char *fight = "for n in 1 2 3 4 5 6 7 8 9; do echo \"fighter F$n: DEX 13\"; done; "
                        "echo round; for n in 1 2 3 4 5 6 7 8 9; do "
                        "echo \"F$n: cast Protection $n\"; done";
    write_file("fight.sh", fight);
    assert_contains(output_of("sh fight.sh | strikerank compare - rqg-quickstart"), "and 3 more");
    assert_string_equal(
        output_of("sh fight.sh | strikerank compare - rqg-quickstart --all | grep -c moves"),
        "9\n");
}

TEST(json_is_one_object_whose_parts_refer_to_each_other) {
    write_file("f.fight", SPELL);
    json_t *all =
        json_loads(output_of("strikerank compare f.fight rqg-quickstart --json"), 0, NULL);
    const char *name, *kind, *fate;
    int ruleset, row, was, is, differs;
    assert_int_equal(json_unpack(all, "{s[{}{ss}] s[{si ss s[i]}] s[{s[{si}{ss si sb}]}]}",
                                 "rulesets", "name", &name, "differences", "ruleset", &ruleset,
                                 "kind", &kind, "rows", &row, "rows", "courses", "end", &was,
                                 "fate", &fate, "end", &is, "differs", &differs),
                     0);
    assert_string_equal(name, "rqg-quickstart");
    assert_string_equal(kind, "moved");
    assert_string_equal(fate, "lands");
    assert_true(ruleset == 1 && row == 0 && was == 3 && is == 4 && differs);
    json_decref(all);
}

/* No spell is cast, so the same dice give the same fights. */
TEST(the_odds_join_every_form_of_output) {
    write_file("f.fight", DICE("Red") DICE("Blue") "round\n");
    assert_contains(
        output_of("strikerank compare f.fight rqg-quickstart --fights 20 --html r.html"),
        "only noise");
    const char *page = output_of("cat r.html");
    assert_contains(page, "From 20 fights");
    assert_contains(page, "class='whisker'");
    assert_contains(page, "0.0, only noise");
    assert_contains(output_of("strikerank compare f.fight rqg-quickstart --fights 20 --json"),
                    "\"odds\":{\"rules\":\"rqg-quickstart\",\"fights\":20");
    assert_program_refuses("strikerank compare f.fight rqg-quickstart --threads 2", "add --fights");
}

TEST(a_picture_has_its_arithmetic_and_its_windows) {
    output_of("strikerank run duel.fight --svg d.svg");
    const char *picture = output_of("cat d.svg");
    assert_contains(picture, "SR 7: 7 = DEX 2 + SIZ 2 + sword 3</title>");
    assert_contains(picture, "open from SR 1");
}

TEST(a_picture_shows_what_is_carried_over_in_both_rounds) {
    write_file("f.fight", "fighter Asta: DEX 13\nround\nAsta: cast Protection 12\nround\n");
    output_of("strikerank run f.fight --svg d.svg");
    assert_string_equal(output_of("grep -c 'SR 1 of round 2' d.svg"), "2\n");
}

TEST(users_text_stays_text) {
    write_file("<b>&.fight",
               "fighter A<script>&'x]]>: DEX 13, SIZ 12\nweapon <i>\xEF\xBF\xBF: SR 3\n"
               "fighter Post\nround\nA<script>&'x]]>: attack Post\n");
    write_file("t.lua", "return { title = '</dd><script>', actions = { attack = {"
                        "extra = { x = function() return 1, '\"><script>%s' end } } } }");
    json_t *all = json_loads(
        output_of("strikerank compare '<b>&.fight' t.lua --json --svg o.svg --html o.html"), 0,
        NULL);
    const char *actor;
    assert_int_equal(json_unpack(all, "{s[{ss}]}", "rows", "actor", &actor), 0);
    assert_string_equal(actor, "A<script>&'x]]>");
    json_decref(all);

    const char *const commands[] = {"cat o.svg", "cat o.html"};
    const char *const unwanted[] = {"<script", "<i>", "]]>", "&'", "<b>&.", "\xEF\xBF\xBF"};
    for (size_t i = 0; i < 2; i++) {
        const char *text = output_of(commands[i]);
        assert_contains(text, "A&lt;script&gt;&amp;&#39;x]]&gt;");
        assert_contains(text, "&quot;&gt;&lt;script&gt;%s");
        for (size_t j = 0; j < sizeof unwanted / sizeof *unwanted; j++)
            assert_lacks(text, unwanted[j]);
    }
    assert_contains(output_of("cat o.html"), "<h1>&lt;b&gt;&amp;, under");
}

TEST(a_report_needs_nothing_else) {
    output_of("strikerank compare duel.fight rq3-house --html r.html");
    const char *page = output_of("sed 's|http://www.w3.org/2000/svg||' r.html");
    const char *const unwanted[] = {"<script", "://", "src=", "href=", "url(", "@import"};
    for (size_t i = 0; i < sizeof unwanted / sizeof *unwanted; i++)
        assert_lacks(page, unwanted[i]);
}

TEST(inputs_are_never_overwritten) {
    output_of("cp duel.fight plain && ln plain hard && ln -s duel.fight soft.svg && echo >my.lua");
    assert_program_refuses("strikerank run duel.fight --svg ./duel.fight", "would overwrite");
    assert_program_refuses("strikerank run plain --svg hard", "would overwrite");
    assert_program_refuses("strikerank run - --svg plain <plain", "would overwrite");
    assert_program_refuses("strikerank compare plain rq3-house --html soft.svg", "would overwrite");
    assert_program_refuses("strikerank compare plain rq3-house --html my.lua", "would overwrite");
    output_of("cmp plain duel.fight");
}

TEST(a_failure_leaves_files_as_they_were) {
    write_file("old.svg", "old");
    assert_program_refuses("strikerank compare duel.fight nonesuch --svg old.svg", "nonesuch");
    assert_program_refuses("strikerank compare duel.fight rq3-house --svg old.svg --html no/r.html",
                           "cannot write no/r.html: No such file");
    assert_program_refuses("strikerank compare duel.fight rq3-house --svg same --html ./same",
                           "both write");
    assert_program_refuses("strikerank run duel.fight --svg .", "cannot write .: Is a directory");
    assert_program_refuses("strikerank run duel.fight --svg -", "needs the name of a file");
    assert_string_equal(output_of("cat old.svg; ls -d old* same* 2>/dev/null; true"),
                        "oldold.svg\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(the_differences_come_before_the_timelines),
        PROGRAM_TEST(it_says_when_nothing_differs),
        PROGRAM_TEST(a_setting_goes_on_top_of_the_fights_own_rules),
        PROGRAM_TEST(a_faulty_ruleset_is_blamed_before_the_words_that_it_would_define),
        PROGRAM_TEST(a_long_name_has_a_key_and_nothing_passes_80_columns),
        PROGRAM_TEST(a_long_lead_is_cut_unless_all_is_asked_for),
        PROGRAM_TEST(json_is_one_object_whose_parts_refer_to_each_other),
        PROGRAM_TEST(the_odds_join_every_form_of_output),
        PROGRAM_TEST(a_picture_has_its_arithmetic_and_its_windows),
        PROGRAM_TEST(a_picture_shows_what_is_carried_over_in_both_rounds),
        PROGRAM_TEST(users_text_stays_text),
        PROGRAM_TEST(a_report_needs_nothing_else),
        PROGRAM_TEST(inputs_are_never_overwritten),
        PROGRAM_TEST(a_failure_leaves_files_as_they_were),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
