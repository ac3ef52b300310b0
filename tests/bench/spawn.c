#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

extern char **environ;

void run_at_once(int copies, char *const *command) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) != 0)
        give_up(command[0], "out of memory");
    int fault = 0;
    for (int i = 0; i < copies && !fault; i++)
        fault = posix_spawnp(&(pid_t){0}, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (fault)
        give_up(command[0], strerror(fault));
    for (int i = 0, status; i < copies; i++) {
        if (wait(&status) < 0 || status != 0)
            give_up(command[0], "it failed");
    }
}

void run_silently(void *words) {
    run_at_once(1, words);
}
