/* Runs the program as a user would: from a shell, in an empty folder. */
#ifndef TESTS_PROGRAM_HARNESS_H
#define TESTS_PROGRAM_HARNESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* It lasts until the next command. */
typedef struct result {
    int status;
    char *out, *err;
} result;

/* In the command, `strikerank` is the program under test. */
const result *shell(const char *command);
/* The same, with standard output on a pseudo-terminal. */
const result *shell_on_terminal(const char *command, int columns);
/* The same, and SIGINT is sent once `cue` has been shown. The command should `exec` the program. */
const result *interrupt_on_terminal(const char *command, const char *cue);

void write_file(const char *path, const char *text);

/* The folder starts with one file, duel.fight. Under RQ:G, DEX 13 is SR 2 and SIZ 12 is SR 2, so
 * Asta's sword lands on 7; DEX 16 is SR 1 and SIZ 16 is SR 1, so Rurik's spear lands on 3. */
int enter_new_folder(void **state);
int leave_folder(void **state);
#define PROGRAM_TEST(name) cmocka_unit_test_setup_teardown(name, enter_new_folder, leave_folder)
#define TEST(name) static void name(void **state __attribute__((unused)))

void assert_has(const char *text, const char *wanted);
void assert_lacks(const char *text, const char *unwanted);
/* The command must exit with 0 and complain of nothing. Returns its output. */
const char *output_of(const char *command);
/* The command must exit with 2, print nothing, and say `message` on standard error. */
void assert_refused(const char *command, const char *message);

#endif
