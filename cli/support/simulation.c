/* Running a simulation with a progress bar, until it ends or Ctrl-C stops it. */
#include "support/shared_flags.h"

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

static volatile sig_atomic_t interrupted;

/* A second Ctrl-C ends the program, as usual. */
static void note_interruption(int number) {
    signal(number, SIG_DFL);
    interrupted = 1;
}

typedef struct progress_bar {
    bool wanted;
    int64_t fights;
    int64_t next_ms;
    int width; /* Of what is on the screen. */
} progress_bar;

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool show_progress(void *user, int64_t done) {
    progress_bar *bar = user;
    if (bar->wanted && now_ms() >= bar->next_ms) {
        char cells[BAR_WIDTH + 1] = "";
        memset(cells, '.', BAR_WIDTH);
        memset(cells, '#', (size_t)(done * BAR_WIDTH / bar->fights));
        bar->width = fprintf(stderr, "\r[%s] %" PRId64 " of %" PRId64 "; Ctrl-C stops", cells, done,
                             bar->fights);
        fflush(stderr);
        bar->next_ms = now_ms() + REDRAW_MS;
    }
    return !interrupted;
}

static srk_status simulate(srk_scenario *const *scenarios, size_t count,
                           srk_simulation_settings settings, srk_simulation **simulation,
                           srk_error *error) {
    const char *terminal = getenv("TERM");
    progress_bar bar = {
        .wanted = is_terminal(stderr) && !(terminal && strcmp(terminal, "dumb") == 0),
        .fights = settings.fights,
        .next_ms = now_ms() + REDRAW_MS,
    };
    settings.progress = show_progress;
    settings.user = &bar;

    void (*before)(int) = signal(SIGINT, note_interruption);
    srk_status status =
        srk_simulate((const srk_scenario *const *)scenarios, count, &settings, simulation, error);
    signal(SIGINT, before);

    /* The two spaces more are for the terminal's own "^C". */
    if (bar.width > 0)
        fprintf(stderr, "\r%*s\r", bar.width + 2, "");
    fflush(stderr);
    return status;
}

srk_simulation *run_simulation(srk_scenario *const *scenarios, size_t count, const input *source,
                               const arguments *given) {
    uint64_t seed = srk_scenario_seed(scenarios[0]), fights = DEFAULT_FIGHTS, threads = 0;
    if (!flag_number(given, &seed_flag, &seed) ||
        !flag_count(given, &fights_flag, SRK_MAX_FIGHTS, &fights) ||
        !flag_count(given, &threads_flag, SRK_MAX_THREADS, &threads))
        return NULL;
    srk_simulation_settings settings = {
        .seed = seed, .fights = (int64_t)fights, .threads = (int)threads};
    srk_simulation *simulation;
    srk_error error;
    if (simulate(scenarios, count, settings, &simulation, &error) != SRK_OK) {
        report_library_error(&error, source);
        return NULL;
    }
    int64_t done = srk_simulation_odds(simulation, 0)->fights;
    if (done < settings.fights)
        report_error("stopped after %" PRId64 " of %" PRId64 " fights", done, settings.fights);
    return simulation;
}
