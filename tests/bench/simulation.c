/* Fights a second, against one duel hard-coded in plain Lua. Every figure is for a whole process.
 */
#include <stdio.h>

#include "bench.h"

enum { RUNS = 5, TURNS = 9, DUELS = 100000, SKIRMISHES = 3000 };

static char duel[] = BENCH_FOLDER "/duel.fight";
static char skirmish[] = BENCH_FOLDER "/skirmish.fight";
static char plain_duel[] = BENCH_FOLDER "/duel.lua";

static double per_second(int fights, char **words) {
    return fights * 1000.0 / time_ms(run_silently, (void *)words);
}

static double baseline(void) {
    char count[16];
    snprintf(count, sizeof count, "%d", 3 * DUELS);
    return per_second(3 * DUELS, (char *[]){"lua5.4", plain_duel, count, NULL});
}

static double engine(char *file, char *rules, int fights, char *threads) {
    char count[16];
    snprintf(count, sizeof count, "%d", fights);
    return per_second(fights, (char *[]){PROGRAM, "simulate", file, "--rules", rules, "--fights",
                                         count, "--threads", threads, NULL});
}

/* A shared machine's speed drifts, so the three take turns, and ratios are taken within a turn. */
static void measure_against_baseline(void) {
    double plain[TURNS], one[TURNS], two[TURNS], share[TURNS], gain[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        plain[turn] = baseline();
        one[turn] = engine(duel, "rqg", DUELS, "1");
        two[turn] = engine(duel, "rqg", DUELS, "2");
        share[turn] = one[turn] / plain[turn];
        gain[turn] = two[turn] / one[turn];
    }
    printf("  duel, plain Lua                 %7.0f\n", median(plain, TURNS));
    printf("  duel, rqg, 1 thread             %7.0f  %.2f of plain Lua (target: a third)\n",
           median(one, TURNS), median(share, TURNS));
    printf("  duel, rqg, 2 threads            %7.0f  %.2f times one thread (target: 1.7)\n",
           median(two, TURNS), median(gain, TURNS));
}

static void measure_engine(const char *label, char *file, char *rules, int fights, char *threads) {
    double rates[RUNS];
    for (int run = 0; run < RUNS; run++)
        rates[run] = engine(file, rules, fights, threads);
    printf("  %-31s %7.0f\n", label, median(rates, RUNS));
}

void measure_simulation(void) {
    printf("simulation: fights a second, median of %d for the first three and %d for the rest\n",
           TURNS, RUNS);
    measure_against_baseline();
    measure_engine("duel, rqg-quickstart, 1 thread", duel, "rqg-quickstart", DUELS / 2, "1");
    measure_engine("duel, rqg+riposte, 1 thread", duel, "rqg+riposte", DUELS / 5, "1");
    measure_engine("duel, rq3-house, 1 thread", duel, "rq3-house", DUELS / 10, "1");
    measure_engine("4 against 6, rqg, 1 thread", skirmish, "rqg", SKIRMISHES, "1");
    measure_engine("4 against 6, rqg, 2 threads", skirmish, "rqg", SKIRMISHES, "2");
}

void measure_comparison(void) {
    char *words[] = {PROGRAM,     "compare",  duel,    "rqg", "rqg-quickstart",
                     "rq3-house", "--fights", "40000", NULL};
    printf(
        "comparison: 40000 duels under each of rqg, rqg-quickstart and rq3-house, median of 3\n");
    printf("  on every core  %8.1f s\n", median_ms(3, run_silently, (void *)words) / 1000);
}
