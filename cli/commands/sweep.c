/* strikerank sweep: the odds as one thing is varied, or a ranking of a fighter's openings. */
#include <stdlib.h>

#include "support/shared_flags.h"
#include "view/view.h"

enum { DEFAULT_FIGHTS = 2000 };

static const flag vary_flag = {
    .name = "vary",
    .value = "WHAT=VALUES",
    .help = "Say what to vary: the size of a group, as in 'Broo x=2..8'; a stat, as in 'Asta "
            "DEX=9..19/2'; a stat of gear, as in 'sword of Asta skill=50,75'; or an option.",
};

static const flag openings_flag = {
    .name = "openings",
    .value = "NAME",
    .help =
        "Rank what this fighter could declare in the first round, in place of varying anything.",
};

static const flag json_flag = {.name = "json", .help = "Print one JSON object, for tools."};

static srk_status write_sweep(const void *sweep, const char *title, FILE *stream) {
    return srk_sweep_write_html(sweep, title, write_to_stream, stream);
}

static srk_status write_openings(const void *openings, const char *title, FILE *stream) {
    return srk_openings_write_html(openings, title, write_to_stream, stream);
}

/* Either may be NULL. Odds that took a while are printed even if a file could not be written. */
static outcome show(const arguments *given, const srk_sweep *sweep, const srk_openings *openings) {
    char *subtitle =
        sweep ? format_string(": varying %s", srk_sweep_about(sweep)->what)
              : format_string(": openings for %s", srk_openings_about(openings)->fighter);
    bool written = sweep ? write_page(given, subtitle, sweep, write_sweep)
                         : write_page(given, subtitle, openings, write_openings);
    free(subtitle);
    printer out = wrapping_printer(stdout);
    if (has_flag(given, &json_flag)) {
        if ((sweep ? srk_sweep_write_json(sweep, write_to_stream, stdout)
                   : srk_openings_write_json(openings, write_to_stream, stdout)) != SRK_OK)
            out_of_memory();
        putchar('\n');
    } else if (sweep) {
        print_sweep(&out, sweep);
    } else {
        print_openings(&out, openings);
    }
    close_printer(&out);
    return written ? OUTCOME_DONE : OUTCOME_ERROR;
}

static outcome vary(const arguments *given, srk_words stacks, const srk_sweep_settings *settings) {
    loaded_fight file;
    srk_scenario_settings reading;
    outcome result = OUTCOME_ERROR;
    if (open_fight_set(given->operands.items[0], stacks, given, &file, &reading)) {
        srk_sweep *sweep;
        srk_error error;
        start_progress(settings->user);
        srk_status status =
            srk_sweep_new(file.context, file.source.text, file.source.size, &reading, stacks,
                          flag_value(given, &vary_flag), settings, &sweep, &error);
        if (stop_progress(settings->user) && status == SRK_OK)
            report_error("stopped before the end");
        result = status == SRK_OK ? show(given, sweep, NULL)
                                  : report_library_error(&error, &file.source);
        srk_sweep_free(sweep);
        free((void *)reading.options.items);
    }
    unload_fight(&file);
    return result;
}

static outcome rank_openings(const arguments *given, srk_words stacks,
                             const srk_sweep_settings *settings) {
    if (stacks.count > 1)
        return report_error("openings are ranked under one ruleset at a time");
    if (settings->options.side)
        return report_error(
            "openings are ranked by the wins of that fighter's side: leave out --side");
    fight_set loaded;
    outcome result = OUTCOME_ERROR;
    if (load_fight_set(given->operands.items[0], stacks, given, &loaded)) {
        srk_openings *openings;
        srk_error error;
        start_progress(settings->user);
        srk_status status = srk_openings_new(loaded.scenarios[0], flag_value(given, &openings_flag),
                                             settings, &openings, &error);
        if (stop_progress(settings->user) && status == SRK_OK)
            report_error("stopped before the end");
        result = status == SRK_OK ? show(given, NULL, openings)
                                  : report_library_error(&error, &loaded.file.source);
        srk_openings_free(openings);
    }
    unload_fight_set(&loaded);
    return result;
}

static outcome perform_sweep(const arguments *given) {
    const char *rules = flag_value(given, &rules_flag);
    srk_words stacks = {given->operands.items + 1, given->operands.count - 1};
    if (has_flag(given, &vary_flag) == has_flag(given, &openings_flag))
        return report_error(
            "sweep needs either --vary, as in --vary 'Broo x=2..8', or --openings NAME");
    if (rules && stacks.count > 0)
        return report_error(
            "name the rulesets after the file, or give one with --rules, but not both");
    if (stacks.count == 0)
        stacks = (srk_words){&rules, 1};

    progress_bar bar;
    srk_sweep_settings settings;
    if (!read_odds_flags(given, DEFAULT_FIGHTS, &bar, &settings) || !check_documents(given))
        return OUTCOME_ERROR;
    return (has_flag(given, &vary_flag) ? vary : rank_openings)(given, stacks, &settings);
}

const command sweep_command = {
    .name = "sweep",
    .operands = "FILE [RULES...]",
    .completes = {COMPLETE_FIGHT, COMPLETE_RULES},
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .missing = "a fight file",
    .summary = "Vary one thing in a fight, and find where it is even",
    .description =
        "Gives the odds of a fight for each value of one thing, as a table and a plot, and the "
        "value at which the fight is even. Each is played 2000 times unless told otherwise, under "
        "each ruleset named or else the fight's own. With --openings, it ranks what a fighter "
        "could do first, drops what is clearly worse, and tries the best again on fresh dice.",
    .flags = (const flag *const[]){&vary_flag, &openings_flag, &fights_flag, &within_flag,
                                   &side_flag, &rules_flag, &option_flag, &tactics_flag, &seed_flag,
                                   &threads_flag, &html_flag, &json_flag, &each_flag, NULL},
    .examples =
        (const example[]){
            {"sweep examples/party.fight --vary 'Bandit x=2..8'",
             "Find how many make a fair fight."},
            {"sweep examples/duel.fight rqg rq3-house --vary 'Asta DEX=9..19/2'",
             "See what DEX is worth under each edition."},
            {"sweep examples/party.fight --openings Brand", "Find his best first round."},
            {0},
        },
    .perform = perform_sweep,
};
