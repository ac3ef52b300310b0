/* The command line: help, mistakes, exit statuses, and where scripts are found. */
#include <stdio.h>
#include <string.h>

#include "support.h"

TEST(version_is_the_librarys) {
    char wanted[64];
    snprintf(wanted, sizeof wanted, "strikerank %s\n", srk_version());
    assert_string_equal(output_of("strikerank --version"), wanted);
}

TEST(every_listed_command_has_help_with_examples) {
    const char *checked = output_of(
        "for c in $(strikerank --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'); do"
        "  strikerank help $c > one && strikerank $c --help | cmp - one &&"
        "  sed -n '/^Examples/,$p' one | grep -q \"strikerank $c\" && echo $c || exit 1; "
        "done");
    assert_contains(checked, "run\n");
    assert_contains(checked, "test\n");
    assert_contains(checked, "rules\n");
}

TEST(mistakes_name_the_nearest_word) {
    assert_program_refuses("strikerank", "Usage");
    assert_program_refuses("strikerank rnu duel.fight", "did you mean 'run'?");
    assert_program_refuses("strikerank help tset", "did you mean 'test'?");
    assert_program_refuses("strikerank duel.fight", "did you mean 'strikerank run duel.fight'?");
    assert_program_refuses("strikerank --verison", "did you mean '--version'?");
    assert_program_refuses("strikerank run duel.fight --jsno", "did you mean '--json'?");
    assert_program_refuses("strikerank run duel.fight -json", "did you mean '--json'?");
    assert_program_refuses("strikerank run duel.fight --option tie=dex", "did you mean 'ties'?");
}

TEST(no_argument_is_ignored) {
    assert_program_refuses("strikerank run", "run needs a fight file");
    assert_program_refuses("strikerank run duel.fight extra", "'extra' is one argument too many");
    assert_program_refuses("strikerank rules rqg extra", "'extra' is one argument too many");
    assert_program_refuses("strikerank rules --source", "--source needs a ruleset");
    assert_program_refuses("strikerank run duel.fight --rules", "--rules needs a value");
    assert_program_refuses("strikerank run duel.fight --rules --json", "--rules needs a value");
    assert_program_refuses("strikerank run duel.fight --rules=", "--rules needs a value");
    assert_program_refuses("strikerank run duel.fight --json=yes", "--json takes no value");
    assert_program_refuses("strikerank run duel.fight --seed 1 --seed 2", "--seed is given twice");
}

TEST(a_seed_is_any_64_bit_number) {
    assert_contains(output_of("strikerank run duel.fight --seed 18446744073709551615"), "Round 1");
    assert_program_refuses("strikerank run duel.fight --seed 18446744073709551616", "whole number");
    assert_program_refuses("strikerank run duel.fight --seed -1", "whole number");
    assert_program_refuses("strikerank run duel.fight --seed 7x", "whole number");
}

TEST(flags_take_either_form_in_any_place) {
    const char *out = output_of("cp duel.fight ./-x; strikerank run --option=round_length=8"
                                " --option ties=simultaneous -- -x");
    assert_contains(out, "round_length=8");
    assert_contains(out, "ties=simultaneous");
    assert_contains(out, "  7  8\n");
}

TEST(a_dash_is_standard_input) {
    assert_contains(output_of("cat duel.fight | strikerank run -"), "7 = DEX 2 + SIZ 2 + sword 3");
    assert_program_refuses("echo 'fighter Asta: DXE 13' | strikerank run -", "<stdin>:1:15: ");
}

TEST(unreadable_fights_are_named) {
    assert_program_refuses("strikerank run absent.fight", "cannot read absent.fight: No such file");
    assert_program_refuses("mkdir folder; strikerank run folder",
                           "cannot read folder: Is a directory");
    assert_program_refuses("strikerank run \"$(printf 'a\\033b')\"", "cannot read a?b:");
}

TEST(oversized_fights_are_refused_unread) {
    assert_program_refuses(
        "dd of=huge bs=1048576 seek=100000 count=0 2>/dev/null; strikerank run huge",
        "huge is too big");
    assert_program_refuses("yes round 2>/dev/null | strikerank run -", "<stdin> is too big");
}

TEST(a_failed_write_is_an_error) {
    assert_program_refuses("strikerank run duel.fight > /dev/full", "cannot write the output");
    assert_program_refuses("strikerank run duel.fight --json > /dev/full",
                           "cannot write the output");
    assert_program_refuses("strikerank test duel.fight > /dev/full", "cannot write the output");
    assert_program_refuses("strikerank rules rqg > /dev/full", "cannot write the output");
}

TEST(the_caret_stands_under_the_fault) {
    /* Column 14 in characters is 17 on a terminal, since each of the three kanji is two wide. */
    write_file("wide.fight", "\xEF\xBB\xBF# Tiger\r\nfighter 虎の王: DXE 3\r\n");
    assert_program_refuses("strikerank run wide.fight", "wide.fight:2:14: ");
    assert_program_refuses("strikerank run wide.fight", "    2 | fighter 虎の王: DXE 3\n"
                                                        "      |                 ^\n");
}

TEST(a_long_line_is_quoted_around_the_fault) {
    const shell_result *ran = shell("printf 'fighter Asta:%300s DXE 13\\n' '' | strikerank run -");
    const char *quoted = strstr(ran->err, "    1 | ...");
    assert_non_null(quoted);
    const char *caret_line = strchr(quoted, '\n') + 1;
    assert_in_range(caret_line - quoted, 20, 81);
    assert_int_equal(strchr(caret_line, '^') - caret_line, strstr(quoted, "DXE") - quoted);
}

TEST(a_faulty_script_gets_its_line_and_traceback) {
    write_file("bad.lua", "local function deep(act)\n"
                          "  print('pricing')\n"
                          "  return act.nothing.here\n"
                          "end\n"
                          "return { costs = { dex = function(act) return deep(act) + 1 end } }\n");
    const shell_result *ran = shell("strikerank run duel.fight --rules bad.lua");
    assert_int_equal(ran->status, 2);
    assert_int_equal(strncmp(ran->err, "bad.lua:3: ", strlen("bad.lua:3: ")), 0);
    assert_contains(ran->err, "    3 |   return act.nothing.here\n");
    assert_contains(ran->err, "\n    bad.lua:5:");
    assert_contains(ran->err, "\n    pricing\n");
}

TEST(scripts_are_found_in_order) {
    static const char *const folders[] = {"fights", "first", "second", ".local/share/strikerank",
                                          "."};
    char text[256];
    for (size_t i = 0; i < 5; i++) {
        snprintf(
            text, sizeof text,
            "mkdir -p %s; echo 'return { extends = \"rqg\", title = \"place %zu\" }' > %s/my.lua",
            folders[i], i, folders[i]);
        output_of(text);
    }
    output_of("mv duel.fight fights");
    assert_contains(output_of("strikerank run fights/duel.fight --rules my.lua"), "place 4");
    for (size_t i = 0; i < 5; i++) {
        snprintf(text, sizeof text, "place %zu", i);
        assert_contains(output_of("STRIKERANK_PATH=first::second strikerank run fights/duel.fight"
                                  " --rules my"),
                        text);
        snprintf(text, sizeof text, "%s/my.lua", folders[i]);
        assert_int_equal(remove(text), 0);
    }
}

TEST(a_fights_own_rules_do_not_come_from_the_current_folder) {
    write_file("my.lua", "return { extends = 'rqg', title = 'Mine' }");
    output_of("mkdir -p fights data/strikerank; (echo rules my; cat duel.fight) > fights/my.fight");
    assert_program_refuses("strikerank run fights/my.fight", "fights/my.fight:1:7: ");
    assert_contains(output_of("mv my.lua data/strikerank;"
                              "XDG_DATA_HOME=$PWD/data strikerank run fights/my.fight"),
                    "Mine");
}

TEST(test_walks_folders_in_order_and_counts_fights) {
    const shell_result *ran =
        shell("mkdir -p all/a; cp duel.fight all/good.fight; echo x > all/notes.txt;"
              "sed 's/at 7/at 8/' duel.fight | tee all/b.fight > all/a/z.fight;"
              "ln -s .. all/a/loop; strikerank test all/");
    assert_string_equal(ran->out, "all/a/z.fight:8: expected Asta attack at 8; found at 7\n"
                                  "all/b.fight:8: expected Asta attack at 8; found at 7\n"
                                  "1 passed, 2 failed\n");
    assert_int_equal(ran->status, 1);
    assert_string_equal(output_of("strikerank test duel.fight"), "1 passed, 0 failed\n");
    assert_int_equal(shell("strikerank test duel.fight --option round_length=6")->status, 1);
}

TEST(test_passes_nothing_that_it_did_not_check) {
    const shell_result *ran =
        shell("grep -v expect duel.fight > bare.fight; strikerank test bare.fight");
    assert_contains(ran->out, "bare.fight: has no 'expect' line");
    assert_int_equal(ran->status, 1);

    ran =
        shell("mkdir empty; echo nonsense > bad.fight; strikerank test bad.fight empty duel.fight");
    assert_contains(ran->err, "bad.fight:1:1: ");
    assert_contains(ran->err, "empty holds no .fight file");
    assert_string_equal(ran->out, "1 passed, 2 failed\n");
    assert_int_equal(ran->status, 2);
}

TEST(rules_lists_and_describes) {
    const char *out = output_of("strikerank rules");
    for (size_t i = 0; srk_shipped_rules(i); i++)
        assert_contains(out, srk_shipped_rules(i));
    assert_lacks(out, "Does not load");

    out = output_of("strikerank rules rqg+round_length=10");
    assert_contains(out, "round_length = 10, in place of 12");
    assert_contains(out, "ties = dex (dex or simultaneous)");
    assert_contains(out, "\n  attack [<target>]");
    assert_contains(out, "\n  is surprised");
    assert_contains(out, "\n  DEX SR ");
    assert_program_refuses("strikerank rules rgq", "did you mean 'rqg'?");
}

TEST(source_is_the_script_itself) {
    static const char script[] = "-- Mine.\nreturn {\n\textends = 'rqg',\n}\n";
    write_file("my.lua", script);
    assert_string_equal(output_of("strikerank rules my.lua --source"), script);
    assert_string_equal(output_of("strikerank rules --source my"), script);
    assert_contains(output_of("strikerank rules rqg-quickstart --source > copy.lua;"
                              "strikerank run duel.fight --rules copy.lua"),
                    "Quickstart");
    output_of(
        "strikerank rules my --source rqg > one; strikerank rules rqg --source=rqg | cmp - one");
    assert_program_refuses("strikerank rules rqg --source rgq", "did you mean 'rqg'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PROGRAM_TEST(version_is_the_librarys),
        PROGRAM_TEST(every_listed_command_has_help_with_examples),
        PROGRAM_TEST(mistakes_name_the_nearest_word),
        PROGRAM_TEST(no_argument_is_ignored),
        PROGRAM_TEST(a_seed_is_any_64_bit_number),
        PROGRAM_TEST(flags_take_either_form_in_any_place),
        PROGRAM_TEST(a_dash_is_standard_input),
        PROGRAM_TEST(unreadable_fights_are_named),
        PROGRAM_TEST(oversized_fights_are_refused_unread),
        PROGRAM_TEST(a_failed_write_is_an_error),
        PROGRAM_TEST(the_caret_stands_under_the_fault),
        PROGRAM_TEST(a_long_line_is_quoted_around_the_fault),
        PROGRAM_TEST(a_faulty_script_gets_its_line_and_traceback),
        PROGRAM_TEST(scripts_are_found_in_order),
        PROGRAM_TEST(a_fights_own_rules_do_not_come_from_the_current_folder),
        PROGRAM_TEST(test_walks_folders_in_order_and_counts_fights),
        PROGRAM_TEST(test_passes_nothing_that_it_did_not_check),
        PROGRAM_TEST(rules_lists_and_describes),
        PROGRAM_TEST(source_is_the_script_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
