#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

extern char **environ;

void run_silently(void *words) {
    char *const *command = words;
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) != 0)
        give_up(command[0], "out of memory");
    pid_t child;
    int status, fault = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (fault)
        give_up(command[0], strerror(fault));
    if (waitpid(child, &status, 0) < 0 || status != 0)
        give_up(command[0], "it failed");
}
