/* strikerank compare: plays one fight under several rulesets, and says what differs. */
#include <stdlib.h>

#include "support/shared_flags.h"
#include "view/view.h"

static const flag all_flag = {
    .name = "all",
    .help = "List every difference, and give every defence and happening a row.",
};

static const flag only_flag = {
    .name = "side",
    .value = "NAME",
    .help = "Show only this side, and leave out the opposition, as for a report to the players.",
};

static const flag json_flag = {.name = "json", .help = "Print one JSON object, for tools."};

typedef struct compare_job {
    fight_set loaded;
    srk_comparison *comparison;
    srk_simulation *odds; /* NULL without --fights or --within. */
} compare_job;

static bool wants_odds(const arguments *given) {
    return has_flag(given, &fights_flag) || has_flag(given, &within_flag);
}

static bool check_flags(const arguments *given) {
    const flag *const for_dice[] = {&threads_flag, &tactics_flag, &each_flag};
    for (size_t i = 0; i < COUNT(for_dice); i++) {
        if (has_flag(given, for_dice[i]) && !wants_odds(given)) {
            report_error("--%s only matters with dice: add --fights N", for_dice[i]->name);
            return false;
        }
    }
    return check_documents(given);
}

static bool load(compare_job *self, const arguments *given) {
    /* A single ruleset is compared with the fight's own. */
    const char *pair[] = {NULL, given->operands.items[1]};
    srk_words stacks = {given->operands.items + 1, given->operands.count - 1};
    if (stacks.count == 1)
        stacks = (srk_words){pair, COUNT(pair)};
    return load_fight_set(given->operands.items[0], stacks, given, &self->loaded);
}

static bool play(compare_job *self, const arguments *given) {
    fight_set *loaded = &self->loaded;
    srk_fight_settings settings = {.seed = srk_scenario_seed(loaded->scenarios[0]),
                                   .windows = wants_documents(given)};
    if (!flag_number(given, &seed_flag, &settings.seed) || !play_fight_set(loaded, &settings))
        return false;
    srk_error error;
    if (srk_comparison_new_for((const srk_fight *const *)loaded->fights, loaded->count,
                               flag_value(given, &only_flag), &self->comparison,
                               &error) != SRK_OK) {
        report_library_error(&error, &loaded->file.source);
        return false;
    }
    if (!wants_odds(given))
        return true;
    self->odds = run_simulation(loaded->scenarios, loaded->count, &loaded->file.source, given);
    return self->odds != NULL;
}

static void print_odds_by_label(printer *out, const compare_job *self, bool one_side) {
    const char **labels = allocate(self->loaded.count, sizeof *labels);
    for (size_t i = 0; i < self->loaded.count; i++)
        labels[i] = srk_comparison_column(self->comparison, i)->label;
    end_line(out);
    print_odds(out, &(odds_view){self->odds, {labels, self->loaded.count}, one_side});
    free(labels);
}

static void print_results(const compare_job *self, const arguments *given) {
    if (has_flag(given, &json_flag)) {
        if (srk_comparison_write_json(self->comparison, self->odds, write_to_stream, stdout) !=
            SRK_OK)
            out_of_memory();
        putchar('\n');
        return;
    }
    printer out = wrapping_printer(stdout);
    print_differences(&out, self->comparison, has_flag(given, &all_flag));
    print_timelines(&out, self->comparison, has_flag(given, &all_flag));
    if (self->odds)
        print_odds_by_label(&out, self, has_flag(given, &only_flag));
    close_printer(&out);
}

static outcome compare(const arguments *given) {
    compare_job self = {0};
    bool done = check_flags(given) && load(&self, given) && play(&self, given);
    if (done) {
        /* Odds that took a while are printed even if a file could not be written. */
        done = write_documents(given, self.comparison, self.odds);
        print_results(&self, given);
    }
    srk_simulation_free(self.odds);
    srk_comparison_free(self.comparison);
    unload_fight_set(&self.loaded);
    return done ? OUTCOME_DONE : OUTCOME_ERROR;
}

const command compare_command = {
    .name = "compare",
    .operands = "FILE RULES...",
    .completes = {COMPLETE_FIGHT, COMPLETE_RULES},
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .missing = "a fight file, and at least one ruleset to compare",
    .summary = "Play a fight under several rulesets, and say what changes and why",
    .description =
        "Plays one fight under each ruleset, and compares each with the first. The differences "
        "come first, in words and with their causes, and then the timelines side by side. Each "
        "RULES is a name, a path to a .lua file, an OPTION=VALUE, or several of these joined by "
        "'+'. One that begins with a tweak or an option goes on top of the fight's own rules, and "
        "a single one is compared with those. With --fights or --within, the odds follow.",
    .flags = (const flag *const[]){&option_flag, &all_flag, &only_flag, &fights_flag, &within_flag,
                                   &tactics_flag, &seed_flag, &threads_flag, &svg_flag, &html_flag,
                                   &json_flag, &each_flag, NULL},
    .examples =
        (const example[]){
            {"compare examples/coordination.fight rqg rqg-quickstart",
             "See what another ruleset would change."},
            {"compare my.fight my-rule.lua", "Try a house rule on top of the fight's own rules."},
            {"compare my.fight rqg rqg+movement=additive", "Try another value of an option."},
            {"compare examples/duel.fight rqg rq3-house --fights 10000 --html report.html",
             "Add the odds, and write a report for the players."},
            {0},
        },
    .perform = compare,
};
