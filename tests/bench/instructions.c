/* Instructions for each duel, against one duel hard-coded in plain Lua. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"

#define COUNTS "cachegrind.out"
#define CACHEGRIND "valgrind", "--tool=cachegrind", "--cache-sim=no", "--log-file=/dev/null", option

enum { DUELS = 2000 };

static char option[] = "--cachegrind-out-file=" BUILD_FOLDER "/" COUNTS;
static char duel[] = BENCH_FOLDER "/duel.fight";
static char plain_duel[] = BENCH_FOLDER "/duel.lua";

/* `rules` is NULL for plain Lua. */
static double count_instructions(char *rules, int duels) {
    char count[16], line[256];
    snprintf(count, sizeof count, "%d", duels);
    if (rules)
        run_silently((char *[]){CACHEGRIND, PROGRAM, "simulate", duel, "--threads=1", "--rules",
                                rules, "--fights", count, NULL});
    else
        run_silently((char *[]){CACHEGRIND, "lua5.4", plain_duel, count, NULL});

    FILE *counts = fopen(strchr(option, '=') + 1, "r");
    if (!counts)
        give_up(COUNTS, "it was not written");
    double total = 0;
    while (fgets(line, sizeof line, counts)) {
        if (strncmp(line, "summary:", 8) == 0)
            total = strtod(line + 8, NULL);
    }
    (void)fclose(counts);
    return total;
}

/* Starting up is left out, by taking away a run of one duel. */
static double for_each_duel(char *rules) {
    return (count_instructions(rules, DUELS + 1) - count_instructions(rules, 1)) / DUELS;
}

void measure_instructions(void) {
    char *rulesets[] = {"rqg", "rqg+riposte", "rq3-house"};
    printf("instructions: for each of %d duels, by cachegrind\n", DUELS);
    double plain = for_each_duel(NULL);
    printf("  %-12s %8.0f\n", "plain Lua", plain);
    for (size_t i = 0; i < sizeof rulesets / sizeof *rulesets; i++) {
        double own = for_each_duel(rulesets[i]);
        printf("  %-12s %8.0f  %.3f of plain Lua's speed\n", rulesets[i], own, plain / own);
    }
}
