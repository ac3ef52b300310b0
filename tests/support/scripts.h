/* Runs scripts in a sandbox of their own, as the engine would. */
#ifndef SRK_TESTS_SANDBOX_HARNESS_H
#define SRK_TESTS_SANDBOX_HARNESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "sandbox/sandbox.h"

typedef struct trial {
    srk_context *context;
    srk_sandbox *sandbox; /* Made on first use, so that limits can be set before. */
    const char *path;
    srk_error error;
    char printed[4096]; /* A line for each call of print in the last run. */
    int print_line;
} trial;

int start_trial(void **state);
int end_trial(void **state);
#define TRIAL(test) cmocka_unit_test_setup_teardown(test, start_trial, end_trial)

/* Takes effect in a new sandbox. */
void set_limit(trial *test, srk_limit limit, int64_t value);

/* Runs `source` with sealed globals, and leaves what it returns on the stack. */
void push_result(lua_State *lua, const char *source);

srk_status run_work(trial *test, void (*work)(lua_State *lua, void *user), const void *user);

/* Runs a script. If it returns a function, that is frozen as a ruleset is, and then called with a
 * function that copies a table, and has its upvalues checked. */
srk_status run_script(trial *test, const char *source);

/* `printed` is all that the script prints, without the last newline. */
void expect_output(trial *test, const char *source, const char *printed);

/* The error must name the script and `line`, and its message must contain `words`. */
void expect_error(trial *test, const char *source, srk_status status, int line, const char *words);

void assert_contains(const char *text, const char *words);

/* `head`, `count` times `middle`, then `tail`. The caller frees it. */
char *repeat_text(const char *head, const char *middle, size_t count, const char *tail);

#endif
