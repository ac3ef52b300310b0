#include "playing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void assert_done(srk_status status, const srk_error *error) {
    if (status != SRK_OK)
        fail_msg("%s:%d: %s\n%s", error->file, error->line, error->message, error->traceback);
}

static srk_status open_house(void *script, const char *name, const char *from, srk_source *source,
                             srk_error *error) {
    (void)from, (void)error;
    if (strcmp(name, "house") != 0)
        return SRK_ERROR_NOT_FOUND;
    *source = (srk_source){.path = "house.lua", .text = script, .size = strlen(script)};
    return SRK_OK;
}

void set_house_rule(void **state, const char *script) {
    srk_context_set_reader(*state, &(srk_reader){.open = open_house, .user = (void *)script});
}

srk_scenario *read_under(void **state, const char *rules, const char *text) {
    return must_read(state, text, &(srk_scenario_settings){.name = "test.fight", .rules = rules});
}

srk_fight *play(const srk_scenario *scenario, srk_fight_settings settings) {
    srk_fight *fight = NULL;
    srk_error error;
    MUST(srk_scenario_play(scenario, &settings, &fight, &error));
    return fight;
}

srk_simulation *simulate(const srk_scenario *scenario, srk_simulation_settings settings) {
    srk_simulation *simulation = NULL;
    srk_error error;
    MUST(srk_simulate(&scenario, 1, &settings, &simulation, &error));
    return simulation;
}

void say(srk_fight *fight, const char *text) {
    srk_error error;
    while (*text) {
        char line[512];
        int size = (int)strcspn(text, "\n");
        snprintf(line, sizeof line, "%.*s", size, text);
        MUST(srk_fight_say(fight, line, &error));
        text += size + (text[size] == '\n');
    }
}

char *project_file(const char *path) {
    char whole[4096];
    snprintf(whole, sizeof whole, "%s/%s", SOURCE_ROOT, path);
    FILE *file = fopen(whole, "rb");
    assert_non_null(file);
    char *text = NULL;
    size_t room = 0;
    assert_true(getdelim(&text, &room, '\0', file) > 0);
    fclose(file);
    return text;
}

void write_to_file(void *file, const char *text, size_t size) {
    fwrite(text, 1, size, file);
}

char *events_from(const srk_fight *fight, size_t first) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (const srk_event *event; (event = srk_fight_event(fight, first)); first++) {
        assert_int_equal(srk_event_write_json(event, write_to_file, out), SRK_OK);
        fputc('\n', out);
    }
    fclose(out);
    return text;
}

void assert_same_lines(char *found, char *expected) {
    size_t line = 0;
    size_t at = 0;
    for (; found[at] && found[at] == expected[at]; at++)
        line = found[at] == '\n' ? at + 1 : line;
    if (found[at] != expected[at])
        fail_msg("found:\n%.*s\nexpected:\n%.*s", (int)strcspn(found + line, "\n"), found + line,
                 (int)strcspn(expected + line, "\n"), expected + line);
    free(found);
    free(expected);
}

char *forecast_text(srk_forecast *forecast) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    const srk_event *event;
    for (size_t i = 0; (event = srk_forecast_event(forecast, i)); i++) {
        assert_int_equal(srk_event_write_json(event, write_to_file, out), SRK_OK);
        fputc('\n', out);
    }
    fclose(out);
    srk_forecast_free(forecast);
    return text;
}
