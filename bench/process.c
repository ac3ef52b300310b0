/* What a GM waits for: the program, from starting it to its exit. */
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

extern char **environ;

enum { RUNS = 101 };

static void run_program(void *actions) {
    char *words[] = {PROGRAM, "run", BENCH_FOLDER "/six-fighters.fight", NULL};
    pid_t child;
    int status, fault = posix_spawn(&child, PROGRAM, actions, NULL, words, environ);
    if (fault)
        give_up(PROGRAM, strerror(fault));
    if (waitpid(child, &status, 0) < 0 || status != 0)
        give_up(PROGRAM, "it failed");
}

void measure_process(void) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) != 0)
        give_up("process", "out of memory");
    printf("process: strikerank run bench/six-fighters.fight, median of %d\n", RUNS);
    printf("  start to exit  %8.1f ms  (target: under 20)\n",
           median_ms(RUNS, run_program, &actions));
    posix_spawn_file_actions_destroy(&actions);
}
