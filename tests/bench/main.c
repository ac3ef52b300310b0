#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench.h"

static const struct benchmark {
    const char *name;
    void (*measure)(void);
} benchmarks[] = {
    {"scaling", measure_scaling},           {"import", measure_import},
    {"process", measure_process},           {"simulation", measure_simulation},
    {"instructions", measure_instructions}, {"pairing", measure_pairing},
    {"session", measure_session},           {"cards", measure_cards},
    {"misspelling", measure_misspelling},   {0},
};

_Noreturn void give_up(const char *what, const char *why) {
    fprintf(stderr, "bench: %s: %s\n", what, why);
    exit(2);
}

static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_times);
    return values[count / 2];
}

double time_ms(void (*work)(void *subject), void *subject) {
    double start = now_ms();
    work(subject);
    return now_ms() - start;
}

double median_ms(int runs, void (*work)(void *subject), void *subject) {
    double *times = calloc((size_t)runs, sizeof *times);
    if (!times)
        give_up("timing", "out of memory");
    work(subject);
    for (int i = 0; i < runs; i++)
        times[i] = time_ms(work, subject);
    double middle = median(times, runs);
    free(times);
    return middle;
}

static const struct benchmark *find(const char *name) {
    for (const struct benchmark *each = benchmarks; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each;
    fprintf(stderr, "bench: no benchmark is called '%s'; there are:", name);
    for (const struct benchmark *each = benchmarks; each->name; each++)
        fprintf(stderr, " %s", each->name);
    fputc('\n', stderr);
    exit(2);
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    for (int i = 1; i < argc; i++)
        find(argv[i])->measure();
    for (const struct benchmark *each = benchmarks; argc < 2 && each->name; each++)
        each->measure();
    return 0;
}
