/* Fights a second, against one duel hard-coded in plain Lua. Every figure is for a whole process.
 */
#include <stdio.h>

#include "bench.h"

enum { TURNS = 5, DUELS = 20000, SKIRMISHES = 2000 };

static char duel[] = BENCH_FOLDER "/duel.fight";
static char skirmish[] = BENCH_FOLDER "/skirmish.fight";
static char plain_duel[] = BENCH_FOLDER "/duel.lua";

typedef struct job {
    char *file, *rules;
    int fights, threads, processes;
} job;

/* Each process plays its share of the fights. */
static void run_job(void *subject) {
    const job *self = subject;
    char count[16], threads[16];
    snprintf(count, sizeof count, "%d", self->fights / self->processes);
    snprintf(threads, sizeof threads, "%d", self->threads);
    run_at_once(self->processes, (char *[]){PROGRAM, "simulate", self->file, "--rules", self->rules,
                                            "--fights", count, "--threads", threads, NULL});
}

static double per_second(job work) {
    return work.fights * 1000.0 / time_ms(run_job, &work);
}

static void measure_baseline(void) {
    char count[16];
    snprintf(count, sizeof count, "%d", 10 * DUELS);
    double time = median_ms(TURNS, run_silently, (char *[]){"lua5.4", plain_duel, count, NULL});
    printf("  %-22s %9.0f\n", "duel, plain Lua", 10 * DUELS * 1000.0 / time);
}

/* Cores may be shared, so threads are judged against as many processes. A shared machine's speed
 * also drifts, so the three take turns, and the ratio is taken within a turn. */
static void measure_engine(const char *label, char *file, char *rules, int fights) {
    double one[TURNS], threads[TURNS], processes[TURNS], ratio[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
        one[turn] = per_second((job){file, rules, fights, 1, 1});
        threads[turn] = per_second((job){file, rules, 2 * fights, 2, 1});
        processes[turn] = per_second((job){file, rules, 2 * fights, 1, 2});
        ratio[turn] = threads[turn] / processes[turn];
    }
    printf("  %-22s %9.0f %10.0f %12.0f %10.2f\n", label, median(one, TURNS),
           median(threads, TURNS), median(processes, TURNS), median(ratio, TURNS));
}

void measure_simulation(void) {
    printf("simulation: fights a second, median of %d\n", TURNS);
    printf("  %-22s %9s %10s %12s %10s\n", "", "1 thread", "2 threads", "2 processes", "ratio");
    measure_baseline();
    measure_engine("duel, rqg", duel, "rqg", DUELS);
    measure_engine("duel, rqg+riposte", duel, "rqg+riposte", DUELS);
    measure_engine("duel, rq3-house", duel, "rq3-house", DUELS);
    measure_engine("4 against 6, rqg", skirmish, "rqg", SKIRMISHES);
}
