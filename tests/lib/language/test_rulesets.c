/* One fight under several rulesets: overrides, undefined words and scales. */
#include <stdlib.h>
#include <string.h>

#include "language/parser.h"
#include "rules/rules.h"
#include "support.h"

static const char *const other[] = {"other"};
static const srk_scenario_settings rival = {.rivals = {other, 1}};

static void assert_length(void **state, const char *text, const char *rules, const char *option,
                          const char *expected) {
    srk_scenario_settings settings = {.rules = rules, .options = {&option, option != NULL}};
    srk_scenario *scenario = must_read(state, text, &settings);
    assert_string_equal(
        srk__rules_find_option(srk_scenario_rules(scenario), "round_length")->info.value, expected);
    srk_scenario_free(scenario);
}

TEST(options_go_scripts_then_file_then_stack_then_settings) {
    assert_length(state, "fighter A", NULL, NULL, "12");
    assert_length(state, "option round_length 9\nfighter A", NULL, NULL, "9");
    assert_length(state, "option round_length 9\nfighter A", "round_length=8", NULL, "8");
    assert_length(state, "rules RQG + round_length = 6\noption round_length 9\nfighter A", NULL,
                  NULL, "6");
    assert_length(state, "option round_length 9\nfighter A", "round_length=8", "round_length=7",
                  "7");
}

TEST(a_bad_option_in_the_settings_has_no_place) {
    const char *option = "round_lenght=7";
    srk_error error =
        must_not_read(state, "fighter A", &(srk_scenario_settings){"a", .options = {&option, 1}});
    assert_contains(error.message, "'round_lenght'; did you mean 'round_length'?");
    assert_string_equal(error.file, "");
    assert_int_equal(error.line + error.column, 0);
}

TEST(a_missing_ruleset_is_blamed_on_whoever_named_it) {
    const char *text = "\nrules lost\nfighter A";
    assert_int_equal(must_not_read(state, text, NULL).status, SRK_ERROR_NOT_FOUND);
    assert_int_equal(must_not_read(state, text, &(srk_scenario_settings){.rules = "ties=dex"}).line,
                     2);
    assert_int_equal(must_not_read(state, text, &(srk_scenario_settings){.rules = "gone"}).line, 0);
    assert_commands(state, text, &(srk_scenario_settings){.rules = "rqg"}, 0, "fighter A");
}

TEST(a_rivals_verbs_and_spells_are_undefined) {
    const char *text =
        DUEL "Asta: caper 3, cast zap, dodge\nAsta sneezes\nexpect Asta skip about refused";
    const char *commands =
        "says Asta ?caper(metres=3) ?cast(spell=Zap) dodge; happens Asta ?sneeze; finish";
    assert_commands(state, text, &rival, 4, commands);
    assert_int_equal(must_not_read(state, text, NULL).status, SRK_ERROR_INPUT);
}

TEST(the_files_own_rules_are_a_rival) {
    assert_commands(
        state, "rules other\noption omens 2\noption ties coin\nfighter A: luck 3, DEX 9",
        &(srk_scenario_settings){.rules = "rqg"}, 0,
        "undefined option omens; undefined word coin; fighter A(dex=9); undefined A stat luck");
}

TEST(a_known_action_keeps_the_words_that_it_has) {
    assert_commands(state, DUEL "Asta: attack Wild Boar windup 2 with sword with gusto", &rival, 4,
                    "undefined Asta word windup; undefined Asta word with_gusto; "
                    "says Asta attack(target=Wild Boar,weapon=sword); finish");
}

TEST(a_rivals_words_can_still_be_misused) {
    assert_contains(must_not_read(state, DUEL "Asta: caper far", &rival).message, "whole number");
    assert_contains(must_not_read(state, DUEL "Asta: attack windup 10", &rival).message,
                    "from 1 to 9");
    assert_contains(must_not_read(state, "fighter A: luck much", &rival).message, "whole number");
    assert_contains(must_not_read(state, "option omens 6", &rival).message, "from 1 to 5");
}

TEST(a_scaled_stat_is_converted_to_the_nearest) {
    /* 5 x 8/3 is 13.3, 4 x 3/8 is 1.5, and 1 x 3/8 would be less than the least. */
    assert_commands(state, "rules other\nfighter A: MOV 5",
                    &(srk_scenario_settings){.rules = "rqg"}, 0, "fighter A(mov=13); note A");
    assert_commands(state, "fighter A: MOV 4\nfighter B: MOV 1",
                    &(srk_scenario_settings){.rules = "other"}, 0,
                    "fighter A(mov=2); note A; fighter B(mov=1); note B");
    assert_commands(state, "rules other\nfighter A: MOV 5",
                    &(srk_scenario_settings){.rules = "ties=dex"}, 0, "fighter A(mov=5)");
}

TEST(a_scale_is_never_guessed) {
    srk_error error = must_not_read(state, "rules lost\nfighter A: MOV 5",
                                    &(srk_scenario_settings){.rules = "rqg"});
    assert_int_equal(error.status, SRK_ERROR_NOT_FOUND);
    assert_int_equal(error.line, 1);
}

/* Writes all that a fight may say under a ruleset, but for its options, a line for each. */
static void write_words(FILE *out, const srk_rules *rules) {
    const srk_verbs verbs[] = {rules->actions, rules->happenings};
    for (size_t kind = 0; kind < SRK_COUNT(verbs); kind++)
        for (const srk_verb *verb = verbs[kind].items; verb < verbs[kind].items + verbs[kind].count;
             verb++) {
            fprintf(out, "verb %s;\n", verb->info.name);
            for (size_t i = 0; i < verb->info.forms.count; i++) {
                /* A line for each optional part, since a ruleset may lack some. */
                for (const char *part = verb->info.forms.items[i]; *part;) {
                    int length = (int)strcspn(part, "[");
                    fprintf(out, "form %s: %.*s;\n", verb->info.name,
                            length - (part[length] && length), part);
                    part += length + (part[length] != '\0');
                }
            }
        }
    for (const srk_stat_info *stat = rules->stats; stat < rules->stats + rules->stat_count;
         stat++) {
        for (size_t i = 0; i < stat->names.count; i++)
            fprintf(out, "stat %d %s;\n", stat->owner, stat->names.items[i]);
        for (size_t i = 0; i < stat->domain.choices.count; i++)
            fprintf(out, "choice %s %s;\n", stat->key, stat->domain.choices.items[i]);
    }
    const srk_words lists[] = {rules->spells, rules->locations, rules->defences,
                               rules->states, rules->chances,   rules->reports};
    for (size_t list = 0; list < SRK_COUNT(lists); list++)
        for (size_t i = 0; i < lists[list].count; i++)
            fprintf(out, "list %zu %s;\n", list, lists[list].items[i]);
}

TEST(the_words_folder_has_every_shipped_word) {
    char *known;
    size_t size;
    srk_error error;
    FILE *out = open_memstream(&known, &size);
    srk_rulesets others = {.context = *state};
    const srk_rules *other_rules;
    for (size_t i = 1; srk__rulesets_get(&others, i, &other_rules, NULL) == SRK_OK && other_rules;
         i++)
        write_words(out, other_rules);
    fclose(out);
    srk__rulesets_free(&others);

    int missing = 0;
    for (size_t i = 0; srk_shipped_rules(i); i++) {
        srk_rules *rules;
        char *words;
        MUST(srk_rules_load(*state, srk_shipped_rules(i), &rules, &error));
        out = open_memstream(&words, &size);
        write_words(out, rules);
        fclose(out);
        const char *rest = words;
        for (char *line; (line = take_line(&rest)); free(line)) {
            if (!strstr(known, line) && ++missing)
                print_error("%s: %s\n", srk_shipped_rules(i), line);
        }
        free(words);
        srk_rules_free(rules);
    }
    free(known);
    assert_int_equal(missing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_go_scripts_then_file_then_stack_then_settings),
        cmocka_unit_test(a_bad_option_in_the_settings_has_no_place),
        cmocka_unit_test(a_missing_ruleset_is_blamed_on_whoever_named_it),
        cmocka_unit_test(a_rivals_verbs_and_spells_are_undefined),
        cmocka_unit_test(the_files_own_rules_are_a_rival),
        cmocka_unit_test(a_known_action_keeps_the_words_that_it_has),
        cmocka_unit_test(a_rivals_words_can_still_be_misused),
        cmocka_unit_test(a_scaled_stat_is_converted_to_the_nearest),
        cmocka_unit_test(a_scale_is_never_guessed),
        cmocka_unit_test(the_words_folder_has_every_shipped_word),
    };
    return RUN_TESTS(tests);
}
