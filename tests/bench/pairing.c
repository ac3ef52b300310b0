/* What a house rule does to the odds: how much pairing the dice helps, and how long it takes. */
#include <stdio.h>

#include "bench.h"
#include "strikerank.h"

enum { FIGHTS = 20000, RUNS = 5 };

static const char *const stacks[] = {"rqg", "rqg+rolled-initiative"};
static char party[] = BENCH_FOLDER "/../../examples/party.fight";
static srk_context *context;

/* Under both stacks. The caller frees it. */
static srk_simulation *simulate(const char *path, int64_t fights, srk_simulation_options options) {
    char text[4096];
    FILE *file = fopen(path, "r");
    if (!file)
        give_up(path, "it cannot be read");
    size_t size = fread(text, 1, sizeof text, file);
    (void)fclose(file);

    srk_scenario *scenarios[2];
    srk_simulation *simulation;
    srk_error error = {0};
    if (srk_scenario_read_each(context, text, size, NULL, (srk_words){stacks, 2}, scenarios, NULL,
                               &error) != SRK_OK ||
        srk_simulate_with((const srk_scenario *const *)scenarios, 2,
                          &(srk_simulation_settings){.fights = fights}, &options, &simulation,
                          &error) != SRK_OK)
        give_up(path, error.message);
    srk_scenario_free(scenarios[0]);
    srk_scenario_free(scenarios[1]);
    return simulation;
}

static double squared_width(srk_estimate estimate) {
    return (estimate.high - estimate.low) * (estimate.high - estimate.low);
}

/* An interval's width goes with the square root of the variance. */
static void measure_variance(const char *label, const char *path) {
    srk_simulation *simulation = simulate(path, FIGHTS, (srk_simulation_options){0});
    srk_measure first = srk_simulation_side(simulation, 0, 0)->wins;
    srk_measure second = srk_simulation_side(simulation, 1, 0)->wins;
    double separate = squared_width(first.estimate) + squared_width(second.estimate);
    printf("  %-6s the variance of two separate runs is %.1f times that of %d paired fights\n",
           label, separate / squared_width(second.difference), FIGHTS);
    srk_simulation_free(simulation);
}

static void answer(void *fights) {
    srk_simulation *simulation =
        simulate(party, SRK_MAX_FIGHTS, (srk_simulation_options){.within = 1});
    *(int64_t *)fights = srk_simulation_odds(simulation, 0)->fights;
    srk_simulation_free(simulation);
}

void measure_pairing(void) {
    if (srk_context_new(NULL, &context) != SRK_OK)
        give_up("pairing", "out of memory");
    printf("pairing: the difference in wins between %s and %s\n", stacks[0], stacks[1]);
    measure_variance("duel:", BENCH_FOLDER "/duel.fight");
    measure_variance("party:", party);
    int64_t fights;
    double time = median_ms(RUNS, answer, &fights);
    printf("  party: to within 1 point takes %lld fights, and %.1f s on every core, median of %d\n",
           (long long)fights, time / 1000, RUNS);
    srk_context_free(context);
}
