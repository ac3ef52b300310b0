/* Fuzzes the fight language: as a file or a save; after '>', as lines said to a session; and
 * after '?', as one line to try. */
#include <stdlib.h>
#include <string.h>

#include "base/base.h"
#include "fuzz.h"

static bool succeeded(srk_status status, const srk_error *error) {
    if (status == SRK_OK)
        return true;
    require(status != SRK_ERROR_USAGE && status != SRK_ERROR_MEMORY, error->message);
    require(error->status == status && error->message[0], "an error has its status and a message");
    uint32_t character;
    for (size_t left = strlen(error->message), size; left > 0; left -= size) {
        size = srk__utf8_read(strchr(error->message, '\0') - left, left, &character);
        require(size > 0, "a message is UTF-8");
    }
    return false;
}

static void check_event(const srk_event *event) {
    require(srk_event_write_json(event, require_json, NULL) == SRK_OK, "an event is written");
    int sum = event->start;
    for (size_t i = 0; i < event->term_count; i++)
        sum += event->terms[i].sr;
    require(event->kind != SRK_EVENT_ACT || sum == event->sr, "an act's terms add up");
}

static void check_events(const srk_fight *fight) {
    for (size_t i = 0; i < srk_fight_event_count(fight); i++)
        check_event(srk_fight_event(fight, i));
}

static void check_verdict(void *user, const srk_verdict *verdict) {
    (void)user;
    require(verdict->line > 0 && verdict->expected && verdict->found, "a verdict is whole");
}

static bool play_as_file(const char *text, size_t size) {
    srk_error error;
    srk_scenario *scenario;
    srk_fight *fight;
    if (!succeeded(srk_scenario_read(fuzz_context(), text, size, NULL, &scenario, &error), &error))
        return false;
    if (succeeded(srk_scenario_play(scenario, NULL, &fight, &error), &error)) {
        check_events(fight);
        srk_scenario_judge(scenario, fight, check_verdict, NULL);
        srk_fight_free(fight);
    }
    srk_scenario_free(scenario);
    return true;
}

/* Whatever a session has taken, its save must open as the same fight. */
static void check_save(srk_session *session) {
    srk_error error;
    srk_allocator allocator = srk__allocator_or_default(NULL);
    srk_buffer save = {.allocator = &allocator};
    bool differed = srk_session_differences(session).count > 0;
    require(srk_session_save(session, srk__buffer_write, &save, &error) == SRK_OK, error.message);
    srk_session *resumed;
    require(srk_session_open(fuzz_context(), save.bytes.items, save.bytes.count, NULL, &resumed,
                             &error) == SRK_OK,
            error.message);
    srk_words differences = srk_session_differences(resumed);
    require(differed || differences.count == 0, differences.count ? differences.items[0] : "");
    srk_session_free(resumed);
    srk__buffer_free(&save);
}

static void offer(void *line, size_t start, const char *word) {
    require(start <= strlen(line) && word[0], "a completion is a word within the line");
}

static void say_each_line(srk_session *session, const char *text, size_t size) {
    srk_error error;
    char *lines = calloc(size + 1, 1);
    memcpy(lines, text, size);
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        if (!succeeded(srk_session_say(session, line, &error), &error))
            srk_fight_complete(srk_session_about(session)->fight, line, offer, line, NULL);
    }
    free(lines);
}

/* Trying a line changes nothing, so one fight serves for all, and no rules need loading. */
static void try_line(const char *text, size_t size) {
    static const char opening[] =
        "fighter Asta: DEX 13, SIZ 12, STR 9, CON 9, POW 9\nweapon dagger\n"
        "weapon self bow\nfighter Broo x2: DEX 10, SIZ 16\nweapon broadsword\n"
        "round\nAsta: cast Heal, attack, attack\nBroo: attack\nnext\n";
    static srk_session *sessions[2];
    bool is_rq3 = size % 2;
    srk_error error;
    if (!sessions[is_rq3])
        require(srk_session_open(fuzz_context(), opening, strlen(opening),
                                 &(srk_session_settings){.rules = is_rq3 ? "rq3-house" : NULL},
                                 &sessions[is_rq3], &error) == SRK_OK,
                error.message);
    srk_fight *fight = srk_session_about(sessions[is_rq3])->fight;
    char *line = memcpy(calloc(size + 1, 1), text, size);
    srk_forecast *forecast;
    const srk_event *event;
    if (!succeeded(srk_forecast_say(fight, line, &forecast, &error), &error))
        srk_fight_complete(fight, line, offer, line, NULL);
    for (size_t i = 0; forecast && (event = srk_forecast_event(forecast, i)); i++)
        check_event(event);
    srk_forecast_free(forecast);
    free(line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    if (size > 0 && text[0] == '?') {
        try_line(text + 1, size - 1);
        return 0;
    }
    /* A session costs ten times as much, so only some inputs have one. */
    bool is_typed = size > 0 && text[0] == '>';
    if (!is_typed && (!play_as_file(text, size) || (size % 4 && text[0] != 'f')))
        return 0;
    srk_error error;
    srk_session *session;
    if (!succeeded(
            srk_session_open(fuzz_context(), text, is_typed ? 0 : size, NULL, &session, &error),
            &error))
        return 0;
    if (is_typed)
        say_each_line(session, text + 1, size - 1);
    check_events(srk_session_about(session)->fight);
    check_save(session);
    srk_session_free(session);
    return 0;
}
