#define _POSIX_C_SOURCE 200809L
#include "reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scenario/scenario.h"

static const char other[] =
    "local rolls = require('common/rolls')\n"
    "return { extends = 'rqg',\n"
    "  options = { omens = { help = '-', default = 1, min = 1, max = 5 },\n"
    "              ties = { choices = { 'dex', 'simultaneous', 'coin' } } },\n"
    "  stats = { fighter = { mov = { default = 3, scale = 3 }, luck = { help = '-' } } },\n"
    "  tables = { spells = { Zap = { spirit = true, mp = 1 } } },\n"
    "  actions = {\n"
    "    attack = { clauses = { gusto = 'with gusto', windup = 'windup <turns:1-9>' } },\n"
    "    caper = { help = '-', says = { 'caper <metres>', 'skip about' }, cost = { 'dex' } },\n"
    "  },\n"
    "  happenings = { sneeze = { help = '-', says = 'sneezes', happens = function(what)\n"
    "    rolls.times(what.actor, 'dex', 5, 'to keep hold') end } },\n"
    "}\n";

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    (void)user, (void)from, (void)error;
    if (strcmp(name, "other") != 0)
        return SRK_ERROR_NOT_FOUND;
    *source = (srk_source){.path = "other.lua", .text = other, .size = strlen(other)};
    return SRK_OK;
}

void teach_other(srk_context *context) {
    srk_context_set_reader(context, &(srk_reader){.open = open_script});
}

int open_context(void **state) {
    srk_context *context;
    if (srk_context_new(NULL, &context) != SRK_OK)
        return -1;
    teach_other(context);
    *state = context;
    return 0;
}

int close_context(void **state) {
    srk_context_free(*state);
    return 0;
}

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

static void tell_fields(FILE *out, srk_fields fields) {
    for (size_t i = 0; i < fields.count; i++) {
        const srk_field *field = &fields.items[i];
        fprintf(out, "%s%s=", i ? "," : "(", field->key);
        if (field->text)
            fputs(field->text, out);
        else
            fprintf(out, "%d", field->number);
    }
    fputs(fields.count ? ")" : "", out);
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
    tell_fields(out, command->fields);
    for (size_t i = 0; i < command->phrase_count; i++) {
        const srk_phrase *phrase = &command->phrases[i];
        fprintf(out, " %s%s", phrase->undefined ? "?" : "", phrase->verb);
        tell_fields(out, phrase->fields);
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

char *tell_events(const srk_fight *fight) {
    char *told;
    size_t size;
    FILE *out = open_memstream(&told, &size);
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(fight, i)); i++) {
        fprintf(out, "%d.%d %s", event->round, event->sr, event->name);
        const char *words[] = {event->actor,  event->action, event->target,
                               event->weapon, event->spell,  event->reason};
        for (size_t j = 0; j < SRK_COUNT(words); j++)
            if (words[j])
                fprintf(out, " %s", words[j]);
        for (size_t j = 0; j < event->chance_count; j++)
            fprintf(out, " %d%%", event->chances[j].percent);
        tell_fields(out, (srk_fields){event->details, event->detail_count});
        fputc('\n', out);
    }
    fclose(out);
    return told;
}

char *play_and_tell(void **state, const char *text, size_t size) {
    srk_scenario *scenario = read_bytes(state, text, size, NULL);
    srk_fight *fight = NULL;
    srk_error error;
    if (srk_scenario_play(scenario, NULL, &fight, &error) != SRK_OK)
        fail_msg("line %d: %s", error.line, error.message);
    char *told = tell_events(fight);
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    return told;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}
