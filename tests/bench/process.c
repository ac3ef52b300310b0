/* What a GM waits for: the program, from starting it to its exit. */
#include <stdio.h>

#include "bench.h"

enum { RUNS = 101 };

void measure_process(void) {
    char *words[] = {PROGRAM, "run", BENCH_FOLDER "/six-fighters.fight", NULL};
    printf("process: strikerank run tests/bench/six-fighters.fight, median of %d\n", RUNS);
    printf("  start to exit  %8.1f ms  (target: under 20)\n", median_ms(RUNS, run_silently, words));
}
