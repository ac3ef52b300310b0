#include "commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"

static const char odd[] =
    "return { actions = {\n"
    "  wait = { help = '?', says = 'wait [<ranks>] [<rounds>]', cost = { 'dex' } },\n"
    "  point = { help = '?', says = 'point [<target>] [<way:up|far down>] [<paces>]',\n"
    "            cost = { 'dex' } },\n"
    "  gamble = { help = '?', says = 'gamble <stake:dice>', cost = { 'dex' } },\n"
    "} }";

static srk_status open_odd(void *user, const char *name, const char *from, srk_source *source,
                           srk_error *error) {
    (void)user, (void)from, (void)error;
    *source = (srk_source){.path = "odd.lua", .text = odd, .size = strlen(odd)};
    return strcmp(name, "odd") == 0 ? SRK_OK : SRK_ERROR_NOT_FOUND;
}

static void assert_ok(srk_status status, const srk_error *error) {
    if (status != SRK_OK)
        fail_msg("%s", error->message);
}

int lay_table(void **state) {
    table *t = *state = calloc(1, sizeof *t);
    srk_error error;
    assert_int_equal(srk_context_new(NULL, &t->context), SRK_OK);
    srk_context_set_reader(t->context, &(srk_reader){.open = open_odd});
    assert_ok(srk_rules_load(t->context, "rqg+odd", &t->rules, &error), &error);
    assert_ok(srk_fight_new(t->rules, NULL, &t->fight, &error), &error);
    return 0;
}

int clear_table(void **state) {
    table *t = *state;
    srk_fight_free(t->fight);
    srk_rules_free(t->rules);
    srk_context_free(t->context);
    free(t);
    return 0;
}

void say(void **state, const char *lines) {
    table *t = *state;
    for (size_t size; *lines; lines += size + (lines[size] != '\0')) {
        char line[256] = "";
        size = strcspn(lines, "\n");
        assert_true(size < sizeof line);
        memcpy(line, lines, size);
        srk_error error;
        assert_ok(srk_fight_say(t->fight, line, &error), &error);
    }
}

void give(void **state, const srk_command *command) {
    table *t = *state;
    srk_error error;
    assert_ok(srk_fight_do(t->fight, command, &error), &error);
}

void assert_line(void **state, const srk_command *command, const char *expected) {
    table *t = *state;
    srk_allocator allocator = srk__allocator_or_default(NULL);
    srk_buffer line = {.allocator = &allocator};
    srk_error error;
    assert_ok(srk_command_write(t->rules, command, srk__buffer_write, &line, &error), &error);
    assert_string_equal(srk__buffer_text(&line), expected);
    srk__buffer_free(&line);
}

static void assert_mentions(const srk_error *error, const char *words) {
    if (!strstr(error->message, words))
        fail_msg("'%s' is not in: %s", words, error->message);
}

void assert_not_said(void **state, const char *line, const char *words) {
    table *t = *state;
    srk_error error;
    assert_int_equal(srk_fight_say(t->fight, line, &error), SRK_ERROR_INPUT);
    assert_mentions(&error, words);
}

void assert_refused(void **state, const srk_command *command, srk_status status,
                    const char *words) {
    table *t = *state;
    size_t events = srk_fight_event_count(t->fight);
    srk_error error = {0};
    srk_status found = srk_fight_do(t->fight, command, &error);
    assert_mentions(&error, words);
    assert_int_equal(found, status);
    assert_int_equal(error.line, 0);
    assert_int_equal(error.column, 0);
    assert_int_equal(srk_fight_event_count(t->fight), events);
    assert_int_equal(srk_fight_do(t->fight, command, NULL), status);
}

const srk_event *last_event(void **state, srk_event_kind kind) {
    table *t = *state;
    srk_error error;
    assert_ok(srk_fight_finish_round(t->fight, &error), &error);
    for (size_t i = srk_fight_event_count(t->fight); i-- > 0;)
        if (srk_fight_event(t->fight, i)->kind == kind)
            return srk_fight_event(t->fight, i);
    fail_msg("there is no event of kind %d", kind);
    return NULL;
}
