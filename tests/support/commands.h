/* Building and giving commands in tests. A test's state is a table, with a new fight on it under
 * rqg and "odd", a tweak whose forms are hard to tell apart. */
#ifndef TESTS_COMMANDS_HARNESS_H
#define TESTS_COMMANDS_HARNESS_H

#include "base/base.h"
#include "unit.h"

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

#define TABLE_TEST(name) cmocka_unit_test_setup_teardown(name, lay_table, clear_table)

typedef struct table {
    srk_context *context;
    srk_rules *rules;
    srk_fight *fight;
} table;

int lay_table(void **state);
int clear_table(void **state);

/* These fail the test unless all goes well. `lines` may be several. */
void say(void **state, const char *lines);
void give(void **state, const srk_command *command);
void assert_line(void **state, const srk_command *command, const char *expected);

/* These fail it unless there is that error, with `words` in its message, and no event. */
void assert_not_said(void **state, const char *line, const char *words);
void assert_refused(void **state, const srk_command *command, srk_status status, const char *words);

/* Finishes the round, and returns the last event of that kind. */
const srk_event *last_event(void **state, srk_event_kind kind);

#endif
