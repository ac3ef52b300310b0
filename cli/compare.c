/* strikerank compare: plays one fight under several rulesets, and says what differs. */
#include <stdlib.h>
#include <string.h>

#include "complaint.h"
#include "lineup.h"
#include "output.h"
#include "view/comparison.h"

static const flag all_flag = {
    .name = "all",
    .help = "List every difference, and give every defence and happening a row.",
};

static void print_for_people(const srk_comparison *comparison, const arguments *given) {
    printer out = wrapping_printer(stdout);
    print_differences(&out, comparison, has_flag(given, &all_flag));
    print_timelines(&out, comparison, has_flag(given, &all_flag));
    close_printer(&out);
}

static outcome compare(const arguments *given) {
    /* A single ruleset is compared with the fight's own. */
    const char *pair[] = {NULL, given->operands.items[1]};
    srk_words stacks = {given->operands.items + 1, given->operands.count - 1};
    if (stacks.count == 1)
        stacks = (srk_words){pair, COUNT(pair)};
    lineup loaded;
    srk_comparison *comparison = NULL;
    bool done = load_lineup(given->operands.items[0], stacks, given, &loaded);
    srk_fight_settings settings = {.seed = done ? srk_scenario_seed(loaded.scenarios[0]) : 0};
    done =
        done && flag_number(given, &seed_flag, &settings.seed) && play_lineup(&loaded, &settings);
    if (done && srk_comparison_new((const srk_fight *const *)loaded.fights, loaded.count,
                                   &comparison, NULL) != SRK_OK)
        out_of_memory();
    if (done)
        print_for_people(comparison, given);
    srk_comparison_free(comparison);
    unload_lineup(&loaded);
    return done ? OUTCOME_DONE : OUTCOME_ERROR;
}

const command compare_command = {
    .name = "compare",
    .operands = "FILE RULES...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .missing = "a fight file, and at least one ruleset to compare",
    .summary = "Play a fight under several rulesets, and say what changes and why",
    .description =
        "Plays one fight under each ruleset, and compares each with the first. The differences "
        "come first, in words and with their causes, and then the timelines side by side. Each "
        "RULES is a name, a path to a .lua file, an OPTION=VALUE, or several of these joined by "
        "'+'. One that begins with a tweak or an option goes on top of the fight's own rules, and "
        "a single one is compared with those.",
    .flags = (const flag *const[]){&option_flag, &all_flag, &seed_flag, NULL},
    .examples =
        (const example[]){
            {"compare examples/coordination.fight rqg rqg-quickstart",
             "See what another ruleset would change."},
            {"compare my.fight my-rule.lua", "Try a house rule on top of the fight's own rules."},
            {"compare my.fight rqg rqg+movement=additive", "Try another value of an option."},
            {0},
        },
    .perform = compare,
};
