/* strikerank card: each fighter's crib sheet, under one ruleset or several. */
#include <stdlib.h>

#include "support/shared_flags.h"
#include "view/view.h"

static const flag json_flag = {
    .name = "json",
    .help = "Print one JSON object a line, one for each ruleset, with all the arithmetic.",
};

static const flag fighter_flag = {
    .name = "fighter",
    .value = "NAME",
    .help = "Make a card for this fighter or group, and not for everyone.",
    .repeats = true,
};

static const flag only_flag = {
    .name = "side",
    .value = "NAME",
    .help = "Make cards for this side, and not for everyone.",
};

static const flag all_flag = {
    .name = "all",
    .help = "Under several rulesets, also show what is the same in them all.",
};

static srk_status write_cards(const void *handout, const char *title, FILE *stream) {
    return srk_handout_write_html(handout, title, write_to_stream, stream);
}

static outcome show_cards(const arguments *given, srk_cards *const *cards, srk_words labels) {
    srk_handout *handout;
    if (srk_handout_new((const srk_cards *const *)cards, labels.count, has_flag(given, &all_flag),
                        &handout, NULL) != SRK_OK)
        out_of_memory();
    bool written = write_page(given, ": cards", handout, write_cards);
    for (size_t i = 0; has_flag(given, &json_flag) && i < labels.count; i++) {
        if (srk_cards_write_json(cards[i], write_to_stream, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
    }
    if (!has_flag(given, &json_flag))
        print_cards(handout, labels);
    srk_handout_free(handout);
    return written ? OUTCOME_DONE : OUTCOME_ERROR;
}

static outcome make_cards(const arguments *given, const fight_set *loaded) {
    size_t count = loaded->count;
    srk_cards **cards = (srk_cards **)allocate(count, sizeof *cards);
    const char **labels = (const char **)allocate(count, sizeof *labels);
    srk_card_choice choice = {flag_values(given, &fighter_flag),
                              .side = flag_value(given, &only_flag)};
    outcome result = OUTCOME_DONE;
    for (size_t i = 0; result == OUTCOME_DONE && i < count; i++) {
        srk_error error;
        labels[i] = srk_rules_about(srk_scenario_rules(loaded->scenarios[i]))->name;
        if (srk_cards_new_for(loaded->scenarios[i], &choice, &cards[i], &error) != SRK_OK)
            result = report_library_error(&error, &loaded->file.source);
    }
    if (result == OUTCOME_DONE)
        result = show_cards(given, cards, (srk_words){labels, count});
    for (size_t i = 0; i < count; i++)
        srk_cards_free(cards[i]);
    free((void *)cards);
    free((void *)labels);
    free((void *)choice.fighters.items);
    return result;
}

static outcome card(const arguments *given) {
    static const char *const own_rules[] = {NULL};
    srk_words stacks = {given->operands.items + 1, given->operands.count - 1};
    fight_set loaded;
    outcome result = OUTCOME_ERROR;
    if (load_fight_set(given->operands.items[0], stacks.count ? stacks : (srk_words){own_rules, 1},
                       given, &loaded))
        result = make_cards(given, &loaded);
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
                   "shots he gets, what fits in one round, and what one DEX SR less would buy; and "
                   "then his skills, damage and hit locations. There is a column for each ruleset "
                   "named, or else for the fight's own. Under several, only what differs is shown.",
    .flags = (const flag *const[]){&fighter_flag, &only_flag, &all_flag, &option_flag, &html_flag,
                                   &json_flag, NULL},
    .examples =
        (const example[]){
            {"card examples/party.fight", "Get a crib sheet for everyone."},
            {"card examples/party.fight rqg rq3-house", "See what differs between the editions."},
            {"card examples/party.fight --side party --html cards.html",
             "Print them for the players."},
            {0},
        },
    .perform = card,
};
