/* A client that starts a command, reads one line of its output and goes. Its exit status is the
 * command's. It is for Windows, where only a Windows program can make one of the system's pipes. */
#define _POSIX_C_SOURCE 200809L

#include <stdio.h>

int main(int argc, char **argv) {
    FILE *replies = argc == 2 ? popen(argv[1], "r") : NULL; /* NOLINT: the test gives it. */
    char line[1024];
    if (!replies || !fgets(line, sizeof line, replies))
        return 1;
    fputs(line, stdout);
    return pclose(replies);
}
