/* strikerank run: plays a fight, and prints it for people or for tools. */
#include "support/shared_flags.h"
#include "view/view.h"

static const flag roll_flag = {
    .name = "roll",
    .help =
        "Settle blows and spells with dice, and go on under standing orders until the fight ends.",
};

static const flag fight_flag = {
    .name = "fight",
    .value = "N",
    .help = "Replay the Nth fight of a simulation with the same seed. It implies --roll.",
};

static const flag json_flag = {
    .name = "json",
    .help = "Print one JSON event a line, for tools.",
};

static const flag sources_flag = {
    .name = "sources",
    .help = "Name the script behind every term of the arithmetic, and the ban behind each refusal. "
            "Your own scripts are always "
            "named.",
};

static void print_json(const srk_fight *fight) {
    for (size_t i = 0; i < srk_fight_event_count(fight) && !ferror(stdout); i++) {
        if (srk_event_write_json(srk_fight_event(fight, i), write_to_stream, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
    }
}

static bool play(loaded_fight *loaded, const arguments *given) {
    uint64_t number = 1;
    srk_fight_settings settings = {
        .seed = srk_scenario_seed(loaded->scenario),
        .roll = has_flag(given, &roll_flag) || has_flag(given, &fight_flag),
        .windows = wants_documents(given),
    };
    if (!flag_number(given, &seed_flag, &settings.seed) ||
        !flag_count(given, &fight_flag, SRK_MAX_FIGHTS, &number))
        return false;
    settings.stream = number - 1;
    return play_fight(loaded, &settings);
}

static bool draw(const srk_fight *fight, const arguments *given) {
    srk_comparison *timeline;
    if (!wants_documents(given))
        return true;
    if (srk_comparison_new(&fight, 1, &timeline, NULL) != SRK_OK)
        out_of_memory();
    bool drawn = write_documents(given, timeline, NULL);
    srk_comparison_free(timeline);
    return drawn;
}

static outcome run(const arguments *given) {
    /* It is left for the process's end, since freeing it would be a tenth of a short run. */
    static loaded_fight loaded;
    bool played = load_fight(given->operands.items[0], given, &loaded) && check_documents(given) &&
                  play(&loaded, given) && draw(loaded.fight, given);
    if (played && has_flag(given, &json_flag))
        print_json(loaded.fight);
    else if (played)
        print_fight(srk_scenario_rules(loaded.scenario), loaded.fight,
                    has_flag(given, &sources_flag));
    return played ? OUTCOME_DONE : OUTCOME_ERROR;
}

const command run_command = {
    .name = "run",
    .operands = "FILE",
    .completes = {COMPLETE_FIGHT},
    .least_operands = 1,
    .most_operands = 1,
    .missing = "a fight file",
    .summary = "Play a fight, and explain every strike rank",
    .description = "Plays a fight. Each round is shown as a grid of fighters by strike ranks, and "
                   "then in order, with the arithmetic of each strike rank and the cause of each "
                   "refusal. The file '-' is standard input.",
    .flags = (const flag *const[]){&rules_flag, &option_flag, &roll_flag, &seed_flag, &fight_flag,
                                   &tactics_flag, &sources_flag, &svg_flag, &json_flag, NULL},
    .examples =
        (const example[]){
            {"run examples/coordination.fight", "See who acts when."},
            {"run examples/coordination.fight --rules rqg-quickstart",
             "Play the same fight under another ruleset."},
            {"run examples/coordination.fight --option round_length=10", "Try a shorter round."},
            {"run my.fight --rules rqg+my-rule.lua", "Stack a house rule of your own on RQ:G."},
            {"run examples/duel.fight --roll --seed 7", "Play a fight out, with every roll shown."},
            {0},
        },
    .perform = run,
};
