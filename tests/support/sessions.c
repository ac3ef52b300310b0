/* Sessions, and what must hold of their saves. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

static srk_error error;

static void must(srk_status status, const char *what) {
    if (status != SRK_OK)
        fail_msg("%s\n%s:%d: %s", what, error.file, error.line, error.message);
}

srk_session *open_session(const char *text, const srk_session_settings *settings) {
    srk_session *session;
    must(srk_session_open(test_context, text, strlen(text), settings, &session, &error), text);
    return session;
}

void session_say(srk_session *session, const char *lines) {
    for (char *line; (line = take_line(&lines)); free(line))
        must(srk_session_say(session, line, &error), line);
}

void session_undo(srk_session *session) {
    must(srk_session_undo(session, &error), "undo");
}

void session_redo(srk_session *session) {
    must(srk_session_redo(session, &error), "redo");
}

char *session_save(srk_session *session) {
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    must(srk_session_save(session, write_to_file, stream, &error), "save");
    assert_int_equal(fclose(stream), 0);
    return text;
}

char *story_of_text(const char *text, const char *rules) {
    srk_scenario *scenario;
    srk_fight *fight;
    must(srk_scenario_read(test_context, text, strlen(text),
                           &(srk_scenario_settings){.rules = rules}, &scenario, &error),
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

const char *session_landings(srk_session *session, const char *actor) {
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

const char *session_differences(const srk_session *session) {
    srk_words sentences = srk_session_differences(session);
    answer[0] = '\0';
    for (size_t i = 0; i < sentences.count; i++)
        add_to_answer("\n", sentences.items[i]);
    return answer;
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
    char *text = session_save(session);
    srk_session *resumed = open_session(text, NULL);
    assert_same(session_differences(resumed), "", text);
    char *again = session_save(resumed);
    assert_same(again, text, text);
    char *stories[] = {story_of(srk_session_about(session)->fight, true),
                       story_of(srk_session_about(resumed)->fight, true), NULL, NULL};
    assert_same(stories[1], stories[0], text);

    srk_clock clock;
    must(srk_fight_clock(srk_session_about(resumed)->fight, &clock, &error), "clock");
    session_say(resumed, clock.state == SRK_ROUND_NONE ? "" : "finish");
    stories[2] = story_of(srk_session_about(resumed)->fight, false);
    stories[3] = story_of_text(text, NULL);
    assert_same(stories[3], stories[2], text);
    for (size_t i = 0; i < sizeof stories / sizeof *stories; i++)
        free(stories[i]);
    free(again);
    free(text);
    srk_session_free(resumed);
}
