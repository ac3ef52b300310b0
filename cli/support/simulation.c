/* Running a simulation with a progress bar, until it ends or Ctrl-C stops it. */
#include "support/shared_flags.h"

#include <ctype.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DEFAULT_FIGHTS = 10000, BAR_WIDTH = 30, REDRAW_MS = 100 };

const flag fights_flag = {
    .name = "fights",
    .value = "N",
    .help = "Play this many fights with dice, under each ruleset. 40000 gives odds to about half a "
            "point.",
};

const flag threads_flag = {
    .name = "threads",
    .value = "N",
    .help = "Use this many threads, in place of one for each core. The result is the same.",
};

const flag within_flag = {
    .name = "within",
    .value = "POINTS",
    .help = "Play until wins are this precise: 1 is one percentage point. Under several rulesets, "
            "it is their differences that must be. --fights is then the most to play.",
};

const flag each_flag = {
    .name = "each",
    .help = "Add each fight's results to the JSON, as columns for a data frame.",
};

const flag side_flag = {
    .name = "side",
    .value = "NAME",
    .help = "Take this side's point of view, in place of the player characters' or the first.",
};

static volatile sig_atomic_t interrupted;

/* A second Ctrl-C ends the program, as usual. */
static void note_interruption(int number) {
    signal(number, SIG_DFL);
    interrupted = 1;
}

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool show_progress(void *user, int64_t done, int64_t total) {
    progress_bar *bar = user;
    if (bar->wanted && now_ms() >= bar->next_ms) {
        char cells[BAR_WIDTH + 1] = "";
        memset(cells, '.', BAR_WIDTH);
        memset(cells, '#', total ? (size_t)(done * BAR_WIDTH / total) : 0);
        bar->width = total ? fprintf(stderr, "\r[%s] %" PRId64 " of %" PRId64 "; Ctrl-C stops",
                                     cells, done, total)
                           : fprintf(stderr, "\r%" PRId64 " fights so far; Ctrl-C stops", done);
        fflush(stderr);
        bar->next_ms = now_ms() + REDRAW_MS;
    }
    return !interrupted;
}

static bool show_simulation_progress(void *bar, int64_t done) {
    return show_progress(bar, done, ((progress_bar *)bar)->total);
}

void start_progress(progress_bar *bar) {
    const char *terminal = getenv("TERM");
    *bar = (progress_bar){
        .wanted = is_terminal(stderr) && !(terminal && strcmp(terminal, "dumb") == 0),
        .next_ms = now_ms() + REDRAW_MS,
        .old_handler = signal(SIGINT, note_interruption),
    };
}

bool stop_progress(progress_bar *bar) {
    signal(SIGINT, bar->old_handler);
    /* The two spaces more are for the terminal's own "^C". */
    if (bar->width > 0)
        fprintf(stderr, "\r%*s\r", bar->width + 2, "");
    fflush(stderr);
    return interrupted;
}

/* Without strtod, which would go by the locale. A comma will do for the point. */
static bool read_within(const char *text, double *points) {
    double unit = 1;
    const char *at = text;
    for (*points = 0; isdigit((unsigned char)*at); at++)
        *points = *points * 10 + (*at - '0');
    for (at += *at == '.' || *at == ','; isdigit((unsigned char)*at); at++)
        *points += (unit /= 10) * (*at - '0');
    if (!at[*at == '%'] && *points > 0 && *points <= 100)
        return true;
    report_error("--within needs a number of percentage points above 0 and up to 100, such as 0.5, "
                 "and not '%s'",
                 text);
    return false;
}

bool read_odds_flags(const arguments *given, int64_t usual, progress_bar *bar,
                     srk_sweep_settings *settings) {
    const char *within = flag_value(given, &within_flag);
    uint64_t fights = within ? SRK_MAX_FIGHTS : (uint64_t)usual, threads = 0;
    *settings = (srk_sweep_settings){
        .has_seed = has_flag(given, &seed_flag),
        .options = {.side = flag_value(given, &side_flag),
                    .each_fight = has_flag(given, &each_flag)},
        .progress = show_progress,
        .user = bar,
    };
    if (settings->options.each_fight && !has_flag(given, &(flag){.name = "json"})) {
        report_error("--each only adds to the JSON: add --json");
        return false;
    }
    bool read = flag_number(given, &seed_flag, &settings->seed) &&
                flag_count(given, &fights_flag, SRK_MAX_FIGHTS, &fights) &&
                flag_count(given, &threads_flag, SRK_MAX_THREADS, &threads) &&
                (!within || read_within(within, &settings->options.within));
    settings->fights = (int64_t)fights;
    settings->threads = (int)threads;
    return read;
}

srk_simulation *run_simulation(srk_scenario *const *scenarios, size_t count, const input *source,
                               const arguments *given) {
    progress_bar bar;
    srk_sweep_settings asked;
    if (!read_odds_flags(given, DEFAULT_FIGHTS, &bar, &asked))
        return NULL;
    srk_simulation_settings settings = {
        .seed = asked.has_seed ? asked.seed : srk_scenario_seed(scenarios[0]),
        .fights = asked.fights,
        .threads = asked.threads,
        .progress = show_simulation_progress,
        .user = &bar,
    };
    srk_simulation *simulation;
    srk_error error;
    start_progress(&bar);
    bar.total = asked.options.within > 0 ? 0 : asked.fights;
    srk_status status = srk_simulate_with((const srk_scenario *const *)scenarios, count, &settings,
                                          &asked.options, &simulation, &error);
    bool stopped = stop_progress(&bar);
    if (status != SRK_OK) {
        report_library_error(&error, source);
        return NULL;
    }
    int64_t done = srk_simulation_odds(simulation, 0)->fights;
    if (stopped && done < bar.total)
        report_error("stopped after %" PRId64 " of %" PRId64 " fights", done, bar.total);
    else if (bar.total == 0 && (stopped || done == asked.fights))
        report_error("stopped after %" PRId64 " fights, which may be short of that precision",
                     done);
    return simulation;
}
