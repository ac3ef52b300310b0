/* Runs the program as a user would: from a shell, in an empty folder. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "support.h"

static char folder[4096];
static shell_result last;
static const char *awaited; /* The output at which the command is to be interrupted, or NULL. */

/* Reads to the end, which on a terminal is an error. */
static char *drain(int file, pid_t child) {
    char *text = NULL, chunk[4096];
    size_t size;
    FILE *all = open_memstream(&text, &size);
    assert_non_null(all);
    for (ssize_t got; (got = read(file, chunk, sizeof chunk)) > 0;) {
        fwrite(chunk, 1, (size_t)got, all);
        if (awaited && fflush(all) == 0 && strstr(text, awaited) && kill(child, SIGINT) == 0)
            awaited = NULL;
    }
    fclose(all);
    close(file);
    return text;
}

static void forget_last(void) {
    free(last.out);
    free(last.err);
    last = (shell_result){0};
}

static const shell_result *capture(const char *command, int reading, int writing) {
    FILE *errors = tmpfile();
    assert_non_null(errors);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(writing, STDOUT_FILENO);
        dup2(fileno(errors), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", "PATH=$0:$PATH; eval \"$1\"", PROGRAM_FOLDER, command,
              (char *)NULL);
        _exit(127);
    }
    close(writing);
    forget_last();
    last.out = drain(reading, child);
    awaited = NULL;
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    last.status = WEXITSTATUS(status);
    lseek(fileno(errors), 0, SEEK_SET);
    last.err = drain(dup(fileno(errors)), child);
    fclose(errors);
    return &last;
}

const shell_result *shell(const char *command) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    return capture(command, ends[0], ends[1]);
}

const shell_result *shell_on_terminal(const char *command, int columns) {
    int reading = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(reading >= 0 && grantpt(reading) == 0 && unlockpt(reading) == 0);
    int writing = open(ptsname(reading), O_RDWR | O_NOCTTY);
    struct winsize window = {.ws_row = 24, .ws_col = (unsigned short)columns};
    assert_int_equal(ioctl(writing, TIOCSWINSZ, &window), 0);
    struct termios modes;
    assert_int_equal(tcgetattr(writing, &modes), 0);
    modes.c_oflag &= ~(tcflag_t)OPOST; /* Or each newline would gain a carriage return. */
    assert_int_equal(tcsetattr(writing, TCSANOW, &modes), 0);
    return capture(command, reading, writing);
}

const shell_result *interrupt_on_terminal(const char *command, const char *cue) {
    awaited = cue;
    return shell_on_terminal(command, 80);
}

int enter_new_folder(void **state) {
    (void)state;
    const char *temporary = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/strikerank-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return -1;
    setenv("HOME", folder, 1);
    setenv("TEST_FOLDER", folder, 1);
    setenv("TERM", "xterm", 1);
    unsetenv("NO_COLOR");
    unsetenv("STRIKERANK_PATH");
    unsetenv("XDG_DATA_HOME");
    write_file("duel.fight", "fighter Asta: DEX 13, SIZ 12\n"
                             "  weapon sword: SR 3\n"
                             "fighter Rurik: DEX 16, SIZ 16\n"
                             "  weapon spear: SR 1\n"
                             "round\n"
                             "Asta: attack Rurik\n"
                             "Rurik: attack Asta\n"
                             "expect Asta attack at 7\n");
    return 0;
}

int leave_folder(void **state) {
    (void)state;
    int status = chdir("/") == 0 ? shell("rm -r \"$TEST_FOLDER\"")->status : -1;
    forget_last();
    return status;
}

const char *output_of(const char *command) {
    const shell_result *ran = shell(command);
    assert_string_equal(ran->err, "");
    assert_int_equal(ran->status, 0);
    return ran->out;
}

void assert_program_refuses(const char *command, const char *message) {
    const shell_result *ran = shell(command);
    assert_contains(ran->err, message);
    assert_string_equal(ran->out, "");
    assert_int_equal(ran->status, 2);
}
