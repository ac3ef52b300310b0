/* strikerank run: plays a fight, and prints it for people or for tools. */
#include "load.h"
#include "view/view.h"

static const flag seed_flag = {
    .name = "seed",
    .value = "N",
    .help = "Seed the dice, in place of the fight's 'seed' line.",
};

static const flag json_flag = {
    .name = "json",
    .help = "Print one JSON event a line, for tools.",
};

static const flag sources_flag = {
    .name = "sources",
    .help = "Name the script behind every term of the arithmetic. Your own scripts are always "
            "named.",
};

static void write_piece(void *stream, const char *text, size_t size) {
    fwrite(text, 1, size, stream);
}

static void print_json(const srk_fight *fight) {
    for (size_t i = 0; i < srk_fight_event_count(fight) && !ferror(stdout); i++) {
        if (srk_event_write_json(srk_fight_event(fight, i), write_piece, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
    }
}

static bool play(loaded_fight *loaded, const arguments *given) {
    srk_fight_settings settings = {.seed = srk_scenario_seed(loaded->scenario)};
    return flag_number(given, &seed_flag, &settings.seed) && play_fight(loaded, &settings);
}

static outcome run(const arguments *given) {
    loaded_fight loaded;
    bool played = load_fight(given->operands.items[0], given, &loaded) && play(&loaded, given);
    if (played && has_flag(given, &json_flag))
        print_json(loaded.fight);
    else if (played)
        print_fight(srk_scenario_rules(loaded.scenario), loaded.fight,
                    has_flag(given, &sources_flag));
    unload_fight(&loaded);
    return played ? OUTCOME_DONE : OUTCOME_ERROR;
}

const command run_command = {
    .name = "run",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .missing = "a fight file",
    .summary = "Play a fight, and explain every strike rank",
    .description = "Plays a fight. Each round is shown as a grid of fighters by strike ranks, and "
                   "then in order, with the arithmetic of each strike rank and the cause of each "
                   "refusal. The file '-' is standard input.",
    .flags = (const flag *const[]){&rules_flag, &option_flag, &seed_flag, &sources_flag, &json_flag,
                                   NULL},
    .examples =
        (const example[]){
            {"run examples/coordination.fight", "See who acts when."},
            {"run examples/coordination.fight --rules rqg-quickstart",
             "Play the same fight under another ruleset."},
            {"run examples/coordination.fight --option round_length=10", "Try a shorter round."},
            {"run my.fight --rules rqg+my-rule.lua", "Stack a house rule of your own on RQ:G."},
            {0},
        },
    .perform = run,
};
