/* strikerank simulate: plays a fight many times with dice, and prints the odds. */
#include "support/shared_flags.h"
#include "view/view.h"

static const flag json_flag = {.name = "json", .help = "Print one JSON object, for tools."};

static void print_results(const srk_simulation *simulation, bool as_json) {
    if (as_json) {
        if (srk_simulation_write_json(simulation, 0, write_to_stream, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
        return;
    }
    printer out = wrapping_printer(stdout);
    print_odds(&out,
               &(odds_view){simulation, {&srk_simulation_odds(simulation, 0)->rules, 1}, false});
    close_printer(&out);
}

static outcome simulate(const arguments *given) {
    loaded_fight loaded;
    srk_simulation *simulation = NULL;
    if (load_fight(given->operands.items[0], given, &loaded))
        simulation = run_simulation(&loaded.scenario, 1, &loaded.source, given);
    outcome result = simulation ? OUTCOME_DONE : OUTCOME_ERROR;
    if (simulation)
        print_results(simulation, has_flag(given, &json_flag));
    srk_simulation_free(simulation);
    unload_fight(&loaded);
    return result;
}

const command simulate_command = {
    .name = "simulate",
    .operands = "FILE",
    .completes = {COMPLETE_FIGHT},
    .least_operands = 1,
    .most_operands = 1,
    .missing = "a fight file",
    .summary = "Play a fight many times with dice, and give the odds",
    .description =
        "Plays a fight with dice, 10000 times unless told otherwise. Says how deadly it is and for "
        "whom, and gives each side's odds and each fighter's fate, with 95% intervals. Ctrl-C "
        "gives the results so far. 'run --fight N' replays any one of the fights.",
    .flags = (const flag *const[]){&fights_flag, &within_flag, &side_flag, &rules_flag,
                                   &option_flag, &tactics_flag, &seed_flag, &threads_flag,
                                   &json_flag, &each_flag, NULL},
    .examples =
        (const example[]){
            {"simulate examples/duel.fight", "See who wins."},
            {"simulate examples/party.fight --within 0.5 --rules rq3-house",
             "Get closer odds, under another ruleset."},
            {0},
        },
    .perform = simulate,
};
