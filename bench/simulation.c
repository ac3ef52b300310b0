/* Fights a second, against one duel hard-coded in plain Lua. Every figure is for a whole process.
 */
#include <stdio.h>

#include "bench.h"

enum { RUNS = 5, DUELS = 100000, SKIRMISHES = 3000 };

static char duel[] = BENCH_FOLDER "/duel.fight";
static char skirmish[] = BENCH_FOLDER "/skirmish.fight";

static double per_second(int fights, char **words) {
    return fights * 1000.0 / median_ms(RUNS, run_silently, (void *)words);
}

static double baseline(void) {
    char count[16];
    snprintf(count, sizeof count, "%d", 3 * DUELS);
    return per_second(3 * DUELS, (char *[]){"lua5.4", BENCH_FOLDER "/duel.lua", count, NULL});
}

static double engine(char *file, char *rules, int fights, char *threads) {
    char count[16];
    snprintf(count, sizeof count, "%d", fights);
    return per_second(fights, (char *[]){PROGRAM, "simulate", file, "--rules", rules, "--fights",
                                         count, "--threads", threads, NULL});
}

void measure_simulation(void) {
    printf("simulation: fights a second, median of %d\n", RUNS);
    double plain = baseline();
    printf("  duel, plain Lua             %7.0f\n", plain);
    double one = engine(duel, "rqg", DUELS, "1");
    printf("  duel, rqg, one thread       %7.0f  %.2f of plain Lua (target: 0.33 or more)\n", one,
           one / plain);
    double two = engine(duel, "rqg", DUELS, "2");
    printf("  duel, rqg, two threads      %7.0f  %.2f times one (target: 1.7 or more)\n", two,
           two / one);
    printf("  duel, rqg-quickstart, one   %7.0f\n", engine(duel, "rqg-quickstart", DUELS / 5, "1"));
    printf("  duel, rq3-house, one        %7.0f\n", engine(duel, "rq3-house", DUELS / 10, "1"));
    printf("  4 against 6, rqg, one       %7.0f\n", engine(skirmish, "rqg", SKIRMISHES, "1"));
    printf("  4 against 6, rqg, two       %7.0f\n", engine(skirmish, "rqg", SKIRMISHES, "2"));
}

void measure_comparison(void) {
    char *words[] = {PROGRAM,     "compare",  duel,    "rqg", "rqg-quickstart",
                     "rq3-house", "--fights", "40000", NULL};
    printf(
        "comparison: 40000 duels under each of rqg, rqg-quickstart and rq3-house, median of 3\n");
    printf("  on every core  %8.1f s\n", median_ms(3, run_silently, words) / 1000);
}
