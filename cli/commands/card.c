/* strikerank card: each fighter's crib sheet, under one ruleset or several. */
#include <stdlib.h>

#include "support/shared_flags.h"
#include "view/view.h"

static const flag json_flag = {
    .name = "json",
    .help = "Print one JSON object a line, one for each ruleset, with all the arithmetic.",
};

static void print_json(const card_set *sets, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (srk_cards_write_json(sets[i].cards, write_to_stream, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
    }
}

static outcome show_cards(const fight_set *loaded, bool as_json) {
    size_t count = loaded->count;
    card_set *sets = allocate(count, sizeof *sets);
    outcome result = OUTCOME_DONE;
    for (size_t i = 0; result == OUTCOME_DONE && i < count; i++) {
        srk_error error;
        sets[i].rules = srk_rules_about(srk_scenario_rules(loaded->scenarios[i]))->name;
        if (srk_cards_new(loaded->scenarios[i], &sets[i].cards, &error) != SRK_OK)
            result = report_library_error(&error, &loaded->file.source);
    }
    if (result == OUTCOME_DONE)
        (as_json ? print_json : print_cards)(sets, count);
    for (size_t i = 0; i < count; i++)
        srk_cards_free(sets[i].cards);
    free(sets);
    return result;
}

static outcome card(const arguments *given) {
    static const char *const own_rules[] = {NULL};
    srk_words stacks = {given->operands.items + 1, given->operands.count - 1};
    fight_set loaded;
    outcome result = OUTCOME_ERROR;
    if (load_fight_set(given->operands.items[0], stacks.count ? stacks : (srk_words){own_rules, 1},
                       given, &loaded))
        result = show_cards(&loaded, has_flag(given, &json_flag));
    unload_fight_set(&loaded);
    return result;
}

const command card_command = {
    .name = "card",
    .operands = "FILE [RULES...]",
    .completes = {COMPLETE_FIGHT, COMPLETE_RULES},
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .missing = "a fight file",
    .summary = "Give each fighter a crib sheet of strike ranks",
    .description = "For each fighter in a fight, shows when each weapon and spell lands, how many "
                   "shots he gets, what fits in one round, and what one DEX SR less would buy. "
                   "There is a column for each ruleset named, or else for the fight's own.",
    .flags = (const flag *const[]){&option_flag, &json_flag, NULL},
    .examples =
        (const example[]){
            {"card examples/party.fight", "Get a crib sheet for everyone."},
            {"card examples/party.fight rqg rq3-house", "See them under both editions."},
            {0},
        },
    .perform = card,
};
