/* Giving a fight commands that a host has built. */
#include <stdlib.h>

#include "support.h"

static const char odd[] =
    "return { actions = {\n"
    "  wait = { help = '?', says = 'wait [<ranks>] [<rounds>]', cost = { 'dex' } },\n"
    "  point = { help = '?', says = 'point [<target>] [<way:up|far down>] [<paces>]',\n"
    "            cost = { 'dex' } },\n"
    "  gamble = { help = '?', says = 'gamble <stake:dice>', cost = { 'dex' } },\n"
    "} }";

int open_command_fixture(void **state) {
    fixture *made = malloc(sizeof *made);
    assert_non_null(made);
    open_context(state);
    set_script("odd", odd);
    *made = start_fight(state, "rqg+odd", NULL, "");
    *state = made;
    return 0;
}

int close_command_fixture(void **state) {
    fixture *played = *state;
    end_fight(played);
    srk_context_free(played->context);
    free(played);
    return 0;
}

srk_fight *fight_in(void **state) {
    return ((fixture *)*state)->fight;
}

void give(void **state, const srk_command *command) {
    fixture *t = *state;
    srk_error error;
    MUST(srk_fight_do(t->fight, command, &error));
}

void assert_line(void **state, const srk_command *command, const char *expected) {
    fixture *t = *state;
    srk_allocator allocator = srk__allocator_or_default(NULL);
    srk_buffer line = {.allocator = &allocator};
    srk_error error;
    MUST(srk_command_write(t->rules, command, srk__buffer_write, &line, &error));
    assert_string_equal(srk__buffer_text(&line), expected);
    srk__buffer_free(&line);
}

void assert_command_refused(void **state, const srk_command *command, srk_status status,
                            const char *words) {
    fixture *t = *state;
    size_t events = srk_fight_event_count(t->fight);
    srk_error error = {0};
    srk_status found = srk_fight_do(t->fight, command, &error);
    assert_contains(error.message, words);
    assert_int_equal(found, status);
    assert_int_equal(error.line, 0);
    assert_int_equal(error.column, 0);
    assert_int_equal(srk_fight_event_count(t->fight), events);
    assert_int_equal(srk_fight_do(t->fight, command, NULL), status);
}

const srk_event *last_event(void **state, srk_event_kind kind) {
    fixture *t = *state;
    srk_error error;
    MUST(srk_fight_finish_round(t->fight, &error));
    for (size_t i = srk_fight_event_count(t->fight); i-- > 0;)
        if (srk_fight_event(t->fight, i)->kind == kind)
            return srk_fight_event(t->fight, i);
    fail_msg("there is no event of kind %d", kind);
    return NULL;
}
