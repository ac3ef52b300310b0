#define _POSIX_C_SOURCE 200809L
#include "sessions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

srk_context *context;
srk_error error;

enum { MOST_SCRIPTS = 8 };
static struct { const char *name, *text; } scripts[MOST_SCRIPTS];

void set_script(const char *name, const char *text) {
    size_t i = 0;
    while (scripts[i].name && strcmp(scripts[i].name, name) != 0)
        i++;
    scripts[i].name = name;
    scripts[i].text = text;
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *fault) {
    (void)user, (void)from, (void)fault;
    for (size_t i = 0; scripts[i].name; i++) {
        if (scripts[i].text && strcmp(scripts[i].name, name) == 0) {
            *source = (srk_source){name, scripts[i].text, strlen(scripts[i].text), NULL};
            return SRK_OK;
        }
    }
    return SRK_ERROR_NOT_FOUND;
}

int set_up(void **state) {
    (void)state;
    memset(scripts, 0, sizeof scripts);
    if (srk_context_new(NULL, &context) != SRK_OK)
        return 1;
    srk_context_set_reader(context, &(srk_reader){.open = open_script});
    return 0;
}

int tear_down(void **state) {
    (void)state;
    srk_context_free(context);
    return 0;
}

static void must(srk_status status, const char *what) {
    if (status != SRK_OK)
        fail_msg("%s\n%s:%d: %s", what, error.file, error.line, error.message);
}

srk_session *open_session(const char *text, const srk_session_settings *settings) {
    srk_session *session;
    must(srk_session_open(context, text, strlen(text), settings, &session, &error), text);
    return session;
}

void say(srk_session *session, const char *lines) {
    while (*lines) {
        size_t size = strcspn(lines, "\n");
        char *line = strndup(lines, size);
        must(srk_session_say(session, line, &error), line);
        free(line);
        lines += size + (lines[size] == '\n');
    }
}

void undo(srk_session *session) {
    must(srk_session_undo(session, &error), "undo");
}

void redo(srk_session *session) {
    must(srk_session_redo(session, &error), "redo");
}

static void put(void *stream, const char *text, size_t size) {
    assert_int_equal(fwrite(text, 1, size, stream), size);
}

char *save(srk_session *session) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    must(srk_session_save(session, put, stream, &error), "save");
    assert_int_equal(fclose(stream), 0);
    return text;
}

char *read_file(const char *path) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char *text = NULL;
    size_t capacity = 0;
    assert_true(getdelim(&text, &capacity, '\0', file) > 0);
    assert_int_equal(fclose(file), 0);
    return text;
}

static void tell(FILE *stream, const srk_event *event) {
    srk_event placeless = *event;
    placeless.line = 0;
    assert_int_equal(srk_event_write_json(&placeless, put, stream), SRK_OK);
    put(stream, "\n", 1);
}

static bool is_taken_back(const srk_fight *fight, size_t index) {
    int round = srk_fight_event(fight, index)->round;
    const srk_event *event;
    for (size_t i = index; (event = srk_fight_event(fight, i)) && event->round == round; i++) {
        if (event->kind == SRK_EVENT_REWIND)
            return true;
    }
    return false;
}

char *story_of(srk_fight *fight, bool forecast) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        if (!is_taken_back(fight, i))
            tell(stream, event);
    }
    srk_forecast *ahead = NULL;
    if (forecast)
        must(srk_forecast_new(fight, &ahead, &error), "forecast");
    for (size_t i = 0; ahead && (event = srk_forecast_event(ahead, i)); i++)
        tell(stream, event);
    srk_forecast_free(ahead);
    assert_int_equal(fclose(stream), 0);
    return text;
}

char *story_of_text(const char *text, const char *rules) {
    srk_scenario *scenario;
    srk_fight *fight;
    must(srk_scenario_read(context, text, strlen(text), &(srk_scenario_settings){.rules = rules},
                           &scenario, &error),
         text);
    must(srk_scenario_play(scenario, NULL, &fight, &error), text);
    char *story = story_of(fight, false);
    assert_lacks(story, "\"rewind\"");
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    return story;
}

static char answer[4096];

static void add_to_answer(const char *joint, const char *text) {
    size_t used = strlen(answer);
    (void)snprintf(answer + used, sizeof answer - used, "%s%s", used ? joint : "", text);
}

const char *landings(srk_session *session, const char *actor) {
    const srk_fight *fight = srk_session_about(session)->fight;
    const srk_event *event;
    answer[0] = '\0';
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        char sr[32];
        (void)snprintf(sr, sizeof sr, "%d%s", event->sr, event->failed ? "!" : "");
        if (event->kind == SRK_EVENT_ACT && !strcmp(event->actor, actor) &&
            !is_taken_back(fight, i))
            add_to_answer(" ", sr);
    }
    return answer;
}

const char *differences(const srk_session *session) {
    srk_words sentences = srk_session_differences(session);
    answer[0] = '\0';
    for (size_t i = 0; i < sentences.count; i++)
        add_to_answer("\n", sentences.items[i]);
    return answer;
}

void assert_has(const char *whole, const char *part) {
    if (!strstr(whole, part))
        fail_msg("'%s' is not in:\n%s", part, whole);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("'%s' is in:\n%s", part, text);
}

static void assert_same(const char *got, const char *wanted, const char *text) {
    size_t line = 0;
    for (size_t i = 0; got[i] && got[i] == wanted[i]; i++)
        line = got[i] == '\n' ? i + 1 : line;
    if (strcmp(got, wanted) == 0)
        return;
    (void)fputs(text, stderr); /* It is too long for a message. */
    fail_msg("that save gives\n%.400s\nand not\n%.400s", got + line, wanted + line);
}

void assert_save_is_true(srk_session *session) {
    char *text = save(session);
    srk_session *resumed = open_session(text, NULL);
    assert_same(differences(resumed), "", text);
    char *again = save(resumed);
    assert_same(again, text, text);
    char *stories[] = {story_of(srk_session_about(session)->fight, true),
                       story_of(srk_session_about(resumed)->fight, true), NULL, NULL};
    assert_same(stories[1], stories[0], text);

    srk_clock clock;
    must(srk_fight_clock(srk_session_about(resumed)->fight, &clock, &error), "clock");
    say(resumed, clock.state == SRK_ROUND_NONE ? "" : "finish");
    stories[2] = story_of(srk_session_about(resumed)->fight, false);
    stories[3] = story_of_text(text, NULL);
    assert_same(stories[3], stories[2], text);
    for (size_t i = 0; i < sizeof stories / sizeof *stories; i++)
        free(stories[i]);
    free(again);
    free(text);
    srk_session_free(resumed);
}
