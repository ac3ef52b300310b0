/* To add a benchmark, write it in a file of its own, declare it here, and list it in main.c. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

void measure_scaling(void);
void measure_session(void);
void measure_cards(void);
void measure_misspelling(void);
void measure_import(void);
void measure_process(void);
void measure_simulation(void);
void measure_instructions(void);
void measure_pairing(void);

/* Runs a program to its end, with its output thrown away. `words` is its argv. */
void run_silently(void *words);
/* The same, for several copies of it side by side. */
void run_at_once(int copies, char *const *command);

/* Sorts `values`. */
double median(double *values, int count);

/* The time of one call, in milliseconds. */
double time_ms(void (*work)(void *subject), void *subject);

/* The median time of `runs` calls, in milliseconds, after one that is not counted. */
double median_ms(int runs, void (*work)(void *subject), void *subject);

/* A figure from work that failed would mean nothing, so this ends the program. */
_Noreturn void give_up(const char *what, const char *why);

#endif
