/* strikerank sheet: each fighter as a file leaves him. */
#include "support/shared_flags.h"
#include "view/view.h"

static const flag json_flag = {
    .name = "json",
    .help = "Print the sheets as one JSON object, for tools.",
};

static void print_json(const srk_sheets *sheets) {
    if (srk_sheets_write_json(sheets, write_to_stream, stdout) != SRK_OK)
        out_of_memory();
    putchar('\n');
}

static outcome show_sheets(const loaded_fight *loaded, bool as_json) {
    srk_sheets *sheets;
    srk_error error;
    if (srk_scenario_sheets(loaded->scenario, &sheets, &error) != SRK_OK)
        return report_library_error(&error, &loaded->source);
    if (as_json)
        print_json(sheets);
    else
        print_sheets(srk_scenario_rules(loaded->scenario), sheets);
    srk_sheets_free(sheets);
    return OUTCOME_DONE;
}

static outcome sheet(const arguments *given) {
    loaded_fight loaded;
    outcome result = OUTCOME_ERROR;
    if (load_fight(given->operands.items[0], given, &loaded))
        result = show_sheets(&loaded, has_flag(given, &json_flag));
    unload_fight(&loaded);
    return result;
}

const command sheet_command = {
    .name = "sheet",
    .operands = "FILE",
    .completes = {COMPLETE_FIGHT},
    .least_operands = 1,
    .most_operands = 1,
    .missing = "a fight file",
    .summary = "Show each fighter's stats, wounds, gear and conditions",
    .description =
        "Shows each fighter after the rounds that a fight writes out, or as he was when "
        "a save was made: his stats, hit points, magic points, locations, weapons, spells "
        "and conditions. The file '-' is standard input.",
    .flags = (const flag *const[]){&rules_flag, &option_flag, &tactics_flag, &json_flag, NULL},
    .examples =
        (const example[]){
            {"sheet examples/party.fight", "See everyone's sheet."},
            {"sheet examples/party.fight --rules rq3-house --json",
             "Get them as data, under another ruleset."},
            {0},
        },
    .perform = sheet,
};
