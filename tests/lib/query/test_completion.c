/* Completing a line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

#define CAST                                                                                       \
    "fighter Asta: DEX 13, SIZ 12, side heroes\nweapon long spear\nweapon sword: SR 3\n"           \
    "spell Spark: spirit\nfighter Wild Boar x2: DEX 9\nweapon tusk: SR 4\n"                        \
    "fighter \"Kay, the \"\"Red\"\"\": DEX 9\nfighter Élan: DEX 9\nfighter O'Dor: DEX 9\n"

typedef struct gathering {
    const char *line;
    FILE *out;
} gathering;

static void gather(void *user, size_t start, const char *word) {
    const gathering *into = user;
    assert_true(start <= strlen(into->line));
    fprintf(into->out, "%.*s%s|", (int)start, into->line, word);
}

/* Each line that a completion would make, with "|" after it. */
static char *complete(const fixture *at, const char *line) {
    char *text;
    size_t size;
    gathering into = {line, open_memstream(&text, &size)};
    srk_error error;
    MUST(srk_fight_complete(at->fight, line, gather, &into, &error));
    fclose(into.out);
    return text;
}

static void assert_cases(void **state, const char *rules, const char *const cases[][2],
                         size_t count) {
    fixture at = start_fight(state, rules, NULL, CAST);
    for (size_t i = 0; i < count; i++)
        assert_same_lines(complete(&at, cases[i][0]), strdup(cases[i][1]));
    end_fight(&at);
}

#define ASSERT_CASES(rules, ...)                                                                   \
    static const char *const cases[][2] = {__VA_ARGS__};                                           \
    assert_cases(state, rules, cases, SRK_COUNT(cases))

static void a_line_begins_with_a_fighter_or_a_keyword(void **state) {
    ASSERT_CASES("rqg", {"a", "Asta|at|again|add|"}, {"  f", "  fighter|  finish|  force|"},
                 {"r", "round|roll|remove|rename|"}, {"at 3 r", "at 3 remove|at 3 rename|"},
                 {"at SR 3: As", "at SR 3: Asta|"}, {"zz", ""}, {"# a", ""}, {"Asta # f", ""},
                 {"Asta: att#", ""}, {"\xff a", ""});
}

static void names_may_have_spaces_quotes_and_any_case(void **state) {
    ASSERT_CASES("rqg", {"wild  b", "Wild Boar|Wild Boar 1|Wild Boar 2|"}, {"éL", "Élan|"},
                 {"o’d", "O'Dor|"}, {"\"as", "\"Asta\"|"}, {"“as", "\"Asta\"|"},
                 {"kay", "\"Kay, the \"\"Red\"\"\"|"}, {"\"Kay, t", "\"Kay, the \"\"Red\"\"\"|"},
                 {"Élan: attack \"wild boar ",
                  "Élan: attack \"Wild Boar 1\"|Élan: attack \"Wild Boar 2\"|"});
}

static void a_statement_follows_the_forms(void **state) {
    ASSERT_CASES("rqg", {"Asta: at", "Asta: attack|"}, {"Asta:n", "Asta:nothing|"},
                 {"Asta: dodge, n", ""}, {"Asta: stand ", "Asta: stand up|"},
                 {"Asta: dodge,do so", "Asta: dodge,do something else|"},
                 {"Asta: attack a", "Asta: attack Asta|Asta: attack aimed|Asta: attack at|"},
                 {"Asta: attack Élan aimed a", "Asta: attack Élan aimed at|"},
                 {"Asta: parry ", "Asta: parry with|"}, {"Asta: dodge ", ""}, {"Asta: move ", ""},
                 {"Asta: parry with ", "Asta: parry with long spear|Asta: parry with sword|"},
                 {"Asta: parry with long ", "Asta: parry with long spear|"},
                 {"Wild Boar 2: parry with ", "Wild Boar 2: parry with tusk|"},
                 {"Asta: cast spa", "Asta: cast Spark|"}, {"Élan: cast spa", ""},
                 {"Élan: cast sword t", "Élan: cast Sword Trance|"},
                 {"usually Asta: cast Heal 2 on é", "usually Asta: cast Heal 2 on Élan|"},
                 {"usually Asta: dodge, flee if wou", "usually Asta: dodge, flee if wounded|"},
                 {"usually Asta: shoot, otherwise dod", "usually Asta: shoot, otherwise dodge|"},
                 {"Asta: flee if wou", ""}, {"Asta: nonsense w", ""});
}

static void a_happening_follows_the_forms(void **state) {
    ASSERT_CASES("rqg", {"Asta fa", "Asta falls|Asta fails|"}, {"Asta is s", "Asta is surprised|"},
                 {"Asta falls, drops s", "Asta falls, drops sword|"},
                 {"Asta takes 3 ", "Asta takes 3 damage|"},
                 {"Asta takes 3 damage in the left a", "Asta takes 3 damage in the left arm|"},
                 {"at 2 Asta fails to ca", "at 2 Asta fails to cast|"});
}

static void what_is_said_at_the_table_names_fighters_and_actions(void **state) {
    ASSERT_CASES("rqg", {"again a", "again Asta|"}, {"remove é", "remove Élan|"},
                 {"remove sw", "remove sword|"}, {"set tusk ", "set tusk of|"},
                 {"rename Asta ", "rename Asta to|"}, {"next Asta at", "next Asta attack|"},
                 {"cancel Asta ca", "cancel Asta cast|"},
                 {"put Asta attack ", "put Asta attack on|"}, {"roll Asta attack ", ""},
                 {"force Asta sh", "force Asta shoot|"},
                 {"force Asta: attack with s", "force Asta: attack with sword|"},
                 {"dice o", "dice on|dice off|"}, {"option ti", "option ties|"},
                 {"option ties s", "option ties simultaneous|"},
                 {"rules rq3", "rules rq3-house|rules rq3|"});
}

static void declarations_have_known_gear_stats_and_their_choices(void **state) {
    ASSERT_CASES("rq3-house", {"fighter A", ""}, {"weapon broad", "weapon broadsword|"},
                 {"spell bef", "spell Befuddle|"}, {"weapon dagger ", "weapon dagger of|"},
                 {"weapon old axe of a", "weapon old axe of Asta|"},
                 {"weapon axe: tot", "weapon axe: total SR|weapon axe: total damage|"},
                 {"weapon axe: thrus", "weapon axe: thrusting|"},
                 {"add Ulf: de", "add Ulf: DEX|add Ulf: DEX SR|add Ulf: defense|"},
                 {"add Ulf: DEX 9, de", "add Ulf: DEX 9, DEX SR|add Ulf: DEX 9, defense|"},
                 {"fighter Ulf: armor", "fighter Ulf: armour|"},
                 {"fighter Ulf: armou", "fighter Ulf: armour|"},
                 {"fighter Ulf: body h", "fighter Ulf: body humanoid|"},
                 {"fighter Ulf: side=", "fighter Ulf: side=heroes|"},
                 {"fighter Ulf: riding é", "fighter Ulf: riding Élan|"});
}

static void a_house_rule_brings_its_own_words(void **state) {
    set_script("house", "return { actions = { dodge = false,\n"
                        "  taunt = { help = 'h', says = 'hurl abuse [<tone:sly|crude>]' } } }");
    ASSERT_CASES("rqg+house", {"Asta: dod", ""}, {"Asta: hurl ", "Asta: hurl abuse|"},
                 {"Asta: hurl abuse ", "Asta: hurl abuse sly|Asta: hurl abuse crude|"});
}

static size_t words_followed;

/* Wherever a word of an accepted line begins, some completion goes on as that line does. */
static void follow_last_line(void **state, fixture *at, const char *lines,
                             const srk_fight_settings *settings) {
    (void)state, (void)settings;
    const char *line = lines + strlen(lines) - 1;
    while (line[-1] != '\n')
        line--;
    /* A new name cannot be foreseen, nor a new side's. */
    if (strstr(line, "fighter "))
        return;
    for (size_t i = 0; line[i] != '\n'; i++) {
        bool is_number = i > 0 && line[i] >= '0' && line[i] <= '9';
        if ((i > 0 && line[i - 1] != ' ') || is_number)
            continue;
        char *typed = strndup(line, i + 1);
        char *all = complete(at, typed);
        bool found = false;
        char *rest;
        for (char *one = strtok_r(all, "|", &rest); one; one = strtok_r(NULL, "|", &rest))
            found |= strncmp(one, line, strlen(one)) == 0;
        if (!found)
            fail_msg("'%s' does not lead to '%s'", typed, line);
        words_followed++;
        free(all);
        free(typed);
    }
}

static void every_word_of_a_random_fight_is_offered(void **state) {
    for (uint64_t seed = 0; seed < 40; seed++)
        walk_random_fight(state, seed % 2 ? "rqg" : "rq3-house", NULL, seed, follow_last_line);
    assert_true(words_followed > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_begins_with_a_fighter_or_a_keyword),
        cmocka_unit_test(names_may_have_spaces_quotes_and_any_case),
        cmocka_unit_test(a_statement_follows_the_forms),
        cmocka_unit_test(a_happening_follows_the_forms),
        cmocka_unit_test(what_is_said_at_the_table_names_fighters_and_actions),
        cmocka_unit_test(declarations_have_known_gear_stats_and_their_choices),
        cmocka_unit_test(a_house_rule_brings_its_own_words),
        cmocka_unit_test(every_word_of_a_random_fight_is_offered),
    };
    return RUN_TESTS(tests);
}
