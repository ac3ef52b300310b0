/* Reading and playing whole fight files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/scenario.h"
#include "support.h"

static srk_scenario *read_bytes(void **state, const char *text, size_t size,
                                const srk_scenario_settings *settings) {
    srk_scenario *scenario = NULL;
    srk_error error;
    if (srk_scenario_read(*state, text, size, settings, &scenario, &error) != SRK_OK)
        fail_msg("%s:%d:%d: %s\nin:\n%.500s", error.file, error.line, error.column, error.message,
                 text);
    return scenario;
}

srk_scenario *must_read(void **state, const char *text, const srk_scenario_settings *settings) {
    return read_bytes(state, text, strlen(text), settings);
}

srk_error must_not_read(void **state, const char *text, const srk_scenario_settings *settings) {
    srk_scenario *scenario = NULL;
    srk_error error = {0};
    if (srk_scenario_read(*state, text, strlen(text), settings, &scenario, &error) == SRK_OK)
        fail_msg("no mistake was found in:\n%.500s", text);
    assert_null(scenario);
    return error;
}

static void tell_command(FILE *out, const srk_instruction *command) {
    static const char *const kinds[] = {
        [SRK_DO_FIGHTER] = "fighter",     [SRK_DO_WEAPON] = "weapon",
        [SRK_DO_SPELL] = "spell",         [SRK_DO_ROUND] = "round",
        [SRK_DO_STATEMENT] = "says",      [SRK_DO_USUALLY] = "usually",
        [SRK_DO_HAPPENING] = "happens",   [SRK_DO_FAILS] = "fails",
        [SRK_DO_UNDEFINED] = "undefined", [SRK_DO_NOTE] = "note",
        [SRK_DO_FINISH] = "finish",
    };
    fputs(kinds[command->kind], out);
    if (command->at)
        fprintf(out, "@%d", command->at);
    const char *kind = command->kind == SRK_DO_UNDEFINED ? command->text : NULL;
    const char *words[] = {command->subject, kind, command->name};
    for (size_t i = 0; i < SRK_COUNT(words); i++)
        if (words[i])
            fprintf(out, " %s", words[i]);
    if (command->number)
        fprintf(out, " x%d", command->number);
    tell_fields(out, command->fields.items, command->fields.count);
    for (size_t i = 0; i < command->phrase_count; i++) {
        const srk_phrase *phrase = &command->phrases[i];
        fprintf(out, " %s%s", phrase->undefined ? "?" : "", phrase->verb);
        tell_fields(out, phrase->fields.items, phrase->fields.count);
    }
}

void assert_commands(void **state, const char *text, const srk_scenario_settings *settings,
                     size_t after, const char *expected) {
    srk_scenario *scenario = must_read(state, text, settings);
    char *told;
    size_t size;
    FILE *out = open_memstream(&told, &size);
    for (size_t i = after; i < scenario->command_count; i++) {
        fputs(i > after ? "; " : "", out);
        tell_command(out, &scenario->commands[i]);
    }
    fclose(out);
    assert_string_equal(told, expected);
    free(told);
    srk_scenario_free(scenario);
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

char *play_and_tell(void **state, const char *text, size_t size) {
    srk_scenario *scenario = read_bytes(state, text, size, NULL);
    srk_fight *fight = NULL;
    srk_error error;
    MUST(srk_scenario_play(scenario, NULL, &fight, &error));
    char *told = tell_events(fight);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    return told;
}
