/* All that the C tests share. Each section is one file of this folder, so a test links only what it
 * calls. A function here fails the test unless all goes well, and the caller frees a `char *`. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <limits.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "base/base.h"
#include "strikerank.h"

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* ---- Fighters to begin a test with ---- */

/* Four lines, so that what follows is on line 5, in round 1. Her sword lands on 7, his on 8. */
#define DUEL                                                                                       \
    "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3, skill 60\n"                                 \
    "fighter Wild Boar: DEX 10, SIZ 12\nround\n"

/* Under RQ:G her sword lands on 7, and his spear on 3. */
#define PAIR                                                                                       \
    "fighter Asta: DEX 13, SIZ 12\nweapon sword: SR 3\n"                                           \
    "fighter Rurik: DEX 16, SIZ 16\nweapon spear: SR 1\n"

/* All that dice need. Under RQ:G her sword lands on 7, and his club on 8. */
#define ARMED                                                                                      \
    "fighter Asta: DEX 13, SIZ 12, STR 10, CON 18, POW 14\n"                                       \
    "weapon sword: SR 3, skill 70, damage 1D8, HP 12\n"                                            \
    "fighter Broo: DEX 10, SIZ 16, STR 8, CON 18, POW 10\n"                                        \
    "weapon club: SR 4, skill 50, damage 1D6, HP 10\n"

/* Asta's sword lands on 7 (DEX 2 + SIZ 2 + 3), and the Broo's club on 8 (DEX 3 + SIZ 1 + 4). */
#define FIGHTERS                                                                                   \
    "fighter Asta: DEX 13, SIZ 12, CON 12, STR 12, POW 12\n"                                       \
    "  weapon sword: SR 3, skill 70, damage 1D8+1, HP 12\n"                                        \
    "fighter Broo: DEX 10, SIZ 16, CON 14, STR 14, POW 10\n"                                       \
    "  weapon club: SR 4, skill 50, damage 1D6, HP 9\n"

/* ---- assertions.c ---- */

/* Fails the test with the error's message. `error` must be in scope. */
#define MUST(call) assert_done((call), &error)
void assert_done(srk_status status, const srk_error *error);

void assert_contains(const char *whole, const char *part);
void assert_lacks(const char *text, const char *part);
/* Frees both, and on failure shows only the first line that differs. */
void assert_same_lines(char *found, char *expected);

/* ---- text.c ---- */

/* The text of a file, by its path from the root of the repository. */
char *project_file(const char *path);
void write_file(const char *path, const char *text);
/* An srk_writer for a FILE. */
void write_to_file(void *file, const char *text, size_t size);
/* `head`, `count` times `middle`, then `tail`. */
char *repeat_text(const char *head, const char *middle, size_t count, const char *tail);
/* Takes the first line off `*lines`. NULL when there are no more. */
char *take_line(const char **lines);

/* For a test that can be asked to search for longer. */
long number_from_environment(const char *name, long otherwise);

/* ---- heap.c: an allocator that counts, and fails when told to ---- */

typedef struct heap {
    long blocks, asked, refused;
    long first_refused, last_refused; /* Requests are counted from 1. */
    /* Whether to count `bytes`. That puts a size before each block, where it hides an underrun from
     * AddressSanitizer. */
    bool measures;
    size_t bytes;
} heap;

void *heap_resize(void *user, void *block, size_t size);
#define ALLOCATOR(heap) (&(srk_allocator){heap_resize, heap})

/* Each grants `granted` more requests first, and replaces any earlier order. */
void refuse_one(heap *self, long granted);
void refuse_all(heap *self, long granted);
void refuse_none(heap *self);

/* ---- context.c: the state is a context, which reads scripts from memory ---- */

/* It knows the ruleset "other", which is rqg with some words of its own. */
int open_context(void **state);
int close_context(void **state);
extern srk_context *test_context; /* The same as the state. */

/* One context for all the tests, or a new one for each. */
#define RUN_TESTS(tests) cmocka_run_group_tests(tests, open_context, close_context)
#define CONTEXT_TEST(name) cmocka_unit_test_setup_teardown(name, open_context, close_context)

/* Its path is NAME.lua. Both strings are borrowed. NULL text takes the script away. */
void set_script(const char *name, const char *text);
/* Another context that reads those scripts. `allocator` may be NULL. */
srk_context *new_context(const srk_allocator *allocator);

/* ---- scenarios.c: whole fight files ---- */

/* These fail the test if the text cannot be read, or if it can. `settings` may be NULL. */
srk_scenario *must_read(void **state, const char *text, const srk_scenario_settings *settings);
srk_error must_not_read(void **state, const char *text, const srk_scenario_settings *settings);

/* Checks the commands that follow `after` of them, each written as KIND@AT SUBJECT NAME(FIELDS). */
void assert_commands(void **state, const char *text, const srk_scenario_settings *settings,
                     size_t after, const char *expected);

/* With NULL `rules`, the text's own are used. */
srk_scenario *read_under(void **state, const char *rules, const char *text);
srk_fight *play(const srk_scenario *scenario, srk_fight_settings settings);
srk_simulation *simulate(const srk_scenario *scenario, srk_simulation_settings settings);

/* As tell_events. */
char *play_and_tell(void **state, const char *text, size_t size);

/* ---- fights.c: a fight that is said a line at a time ---- */

typedef struct fixture {
    srk_context *context; /* Borrowed. */
    srk_rules *rules;
    srk_fight *fight;
} fixture;

/* Says each of `lines` to a new fight. `settings` may be NULL. */
fixture start_fight(void **state, const char *rules, const srk_fight_settings *settings,
                    const char *lines);
void end_fight(fixture *played);
void say(srk_fight *fight, const char *lines);

/* The line must be a mistake whose message contains `words`, and must bring no event. */
void assert_mistake(srk_fight *fight, const char *line, const char *words);

/* ---- events.c ---- */

/* The events of the engine's kind or the report called `name`, oldest first, then NULL. */
const srk_event *nth_event(const srk_fight *fight, const char *name, size_t index);
/* Whether the event is a rewind, or one that a later rewind took back. */
bool is_taken_back(const srk_fight *fight, size_t index);

/* As (KEY=VALUE,...). */
void tell_fields(FILE *out, const srk_field *fields, size_t count);
/* Every event but for its line, in a few words. */
char *tell_events(const srk_fight *fight);
/* The events from `first` on, as JSON. */
char *events_from(const srk_fight *fight, size_t first);
/* A forecast's events, as JSON. It frees the forecast. */
char *forecast_text(srk_forecast *forecast);
/* The events as JSON, less any that were taken back, and with no line numbers. With `forecast`, the
 * rest of the round follows. */
char *story_of(srk_fight *fight, bool forecast);

/* Sums hold, time never runs back, and an act lands where it was last said to. Gives how many of
 * them the GM put there. */
int assert_times_hold(const srk_fight *fight);

/* ---- random_fight.c ---- */

/* A random fight, which has all that dice need. `rules` says whose words it may use. */
char *random_fight(const char *rules, uint64_t seed);

/* Says a random fight, and calls `visit` after each line of play with all that has been accepted.
 */
typedef void (*visitor)(void **state, fixture *at, const char *lines,
                        const srk_fight_settings *settings);
void walk_random_fight(void **state, const char *rules, const srk_fight_settings *settings,
                       uint64_t seed, visitor visit);

/* ---- commands.c: the state is a fixture, under rqg and "odd", whose forms are much alike ---- */

int open_command_fixture(void **state);
int close_command_fixture(void **state);
#define COMMAND_TEST(name)                                                                         \
    cmocka_unit_test_setup_teardown(name, open_command_fixture, close_command_fixture)
srk_fight *fight_in(void **state);

#define TEXT(key, text)                                                                            \
    { key, SRK_TYPE_TEXT, 0, text }
#define NUMBER(key, number)                                                                        \
    { key, SRK_TYPE_NUMBER, number, NULL }
#define FLAG(key, set)                                                                             \
    { key, SRK_TYPE_FLAG, set, NULL }
#define LIST(type, ...) (const type[]){__VA_ARGS__}, SRK_COUNT(((const type[]){__VA_ARGS__}))
#define DEED(verb, ...)                                                                            \
    { verb, LIST(srk_field, __VA_ARGS__) }
#define BARE(verb)                                                                                 \
    { verb, NULL, 0 }
#define STATS(...) .stats = LIST(srk_field, __VA_ARGS__)
#define DEEDS(...) .deeds = LIST(srk_deed, __VA_ARGS__)
#define ROLLS(...) .rolls = LIST(srk_roll, __VA_ARGS__)
#define COMMAND(what, ...) (&(srk_command){.kind = SRK_COMMAND_##what, __VA_ARGS__})

void give(void **state, const srk_command *command);
void assert_line(void **state, const srk_command *command, const char *expected);
/* There must be that error, with `words` in its message, and no event. */
void assert_command_refused(void **state, const srk_command *command, srk_status status,
                            const char *words);
/* Finishes the round, and returns the last event of that kind. */
const srk_event *last_event(void **state, srk_event_kind kind);

/* ---- sessions.c: in test_context ---- */

/* `settings` may be NULL. */
srk_session *open_session(const char *text, const srk_session_settings *settings);
void session_say(srk_session *session, const char *lines);
void session_undo(srk_session *session);
void session_redo(srk_session *session);
char *session_save(srk_session *session);
/* What `run` would give, as story_of has it. */
char *story_of_text(const char *text, const char *rules);

/* The strike ranks on which a fighter's actions have landed, as "7 8". These two last until either
 * is next called. */
const char *session_landings(srk_session *session, const char *actor);
const char *session_differences(const srk_session *session);

/* That its save gives the same fight to `run` and to another session, which saves it unchanged. */
void assert_save_is_true(srk_session *session);

/* ---- sandbox.c: scripts in a sandbox of their own, run as the engine would ---- */

struct lua_State;

typedef struct sandbox_fixture {
    srk_context *context;
    struct srk_sandbox *sandbox; /* Made on first use, so that limits can be set before. */
    const char *path;
    srk_error error;
    char printed[4096]; /* A line for each call of print in the last run. */
    int print_line;
} sandbox_fixture;

int open_sandbox(void **state);
int close_sandbox(void **state);
#define SANDBOX_TEST(test) cmocka_unit_test_setup_teardown(test, open_sandbox, close_sandbox)

/* Takes effect in a new sandbox. */
void set_limit(sandbox_fixture *test, srk_limit limit, int64_t value);

/* Runs `source` with sealed globals, and leaves what it returns on the stack. */
void push_result(struct lua_State *lua, const char *source);

srk_status run_work(sandbox_fixture *test, void (*work)(struct lua_State *lua, void *user),
                    const void *user);

/* Runs a script. If it returns a function, that is frozen as a ruleset is, and then called with a
 * function that copies a table, and has its upvalues checked. */
srk_status run_script(sandbox_fixture *test, const char *source);

/* `printed` is all that the script prints, without the last newline. */
void expect_output(sandbox_fixture *test, const char *source, const char *printed);

/* The error must name the script and `line`, and its message must contain `words`. */
void expect_error(sandbox_fixture *test, const char *source, srk_status status, int line,
                  const char *words);

/* ---- shell.c: the program as a user runs it, from a shell in an empty folder ---- */

/* It lasts until the next command. */
typedef struct shell_result {
    int status;
    char *out, *err;
} shell_result;

/* In the command, `strikerank` is the program under test. */
const shell_result *shell(const char *command);
/* The same, with standard output on a pseudo-terminal. */
const shell_result *shell_on_terminal(const char *command, int columns);
/* The same, and SIGINT is sent once `cue` has been shown. The command should `exec` the program. */
const shell_result *interrupt_on_terminal(const char *command, const char *cue);

/* The folder starts with one file, duel.fight. Under RQ:G, DEX 13 is SR 2 and SIZ 12 is SR 2, so
 * Asta's sword lands on 7; DEX 16 is SR 1 and SIZ 16 is SR 1, so Rurik's spear lands on 3. */
int enter_new_folder(void **state);
int leave_folder(void **state);
#define PROGRAM_TEST(name) cmocka_unit_test_setup_teardown(name, enter_new_folder, leave_folder)

/* The command must exit with 0 and complain of nothing. Returns its output. */
const char *output_of(const char *command);
/* The command must exit with 2, print nothing, and say `message` on standard error. */
void assert_program_refuses(const char *command, const char *message);

#endif
