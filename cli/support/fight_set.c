/* One fight, read and played under each of several rulesets. */
#include "support/shared_flags.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A ruleset that cannot be loaded lends its words to no other, under which they would be reported
 * as mistakes in the fight. So its own fault must be found first. */
static bool check_each_ruleset_loads(const loaded_fight *file, srk_words rivals) {
    for (size_t i = 0; i < rivals.count; i++) {
        srk_scenario_settings settings = {.name = file->source.name, .rules = rivals.items[i]};
        srk_scenario *scenario = NULL;
        srk_error error;
        srk_status status = srk_scenario_read(file->context, file->source.text, file->source.size,
                                              &settings, &scenario, &error);
        srk_scenario_free(scenario);
        if (status == SRK_ERROR_SCRIPT || status == SRK_ERROR_NOT_FOUND) {
            report_library_error(&error, &file->source);
            return false;
        }
    }
    return true;
}

/* --option would win, and the setting that was to be compared would do nothing. */
static bool check_settings(const arguments *given, srk_words stacks) {
    for (size_t i = 0; i < given->flags.count; i++) {
        const char *option = given->flags.items[i].value;
        size_t size = given->flags.items[i].flag == &option_flag ? strcspn(option, "=") : 0;
        for (size_t j = 0; size > 0 && j < stacks.count; j++) {
            for (const char *layer = stacks.items[j]; layer; layer = strchr(layer, '+')) {
                layer += *layer == '+';
                if (strncasecmp(layer, option, size) != 0 || layer[size] != '=')
                    continue;
                report_error(
                    "--option %s would override the setting in '%s'; give it to each ruleset "
                    "instead, as in RULES+%s",
                    option, stacks.items[j], option);
                return false;
            }
        }
    }
    return true;
}

bool load_fight_set(const char *path, srk_words stacks, const arguments *given, fight_set *loaded) {
    *loaded = (fight_set){
        .count = stacks.count,
        .scenarios = allocate(stacks.count, sizeof *loaded->scenarios),
        .fights = allocate(stacks.count, sizeof *loaded->fights),
    };
    LIST(const char *) rivals = {0};
    /* They share a context, which must search for a typed path if there is one. */
    const char *typed = NULL;
    for (size_t i = 0; i < stacks.count; i++) {
        const char *stack = stacks.items[i];
        if (stack)
            APPEND(&rivals, stack);
        if (stack && (!typed || strstr(stack, ".lua")))
            typed = stack;
    }
    bool read = check_settings(given, stacks) && open_fight(path, given, typed, &loaded->file) &&
                check_each_ruleset_loads(&loaded->file, (srk_words){rivals.items, rivals.count});
    for (size_t i = 0; read && i < stacks.count; i++) {
        srk_scenario_settings settings = {.rules = stacks.items[i],
                                          .rivals = {rivals.items, rivals.count}};
        read = read_scenario(&loaded->file, given, settings, &loaded->scenarios[i]);
        if (!read && stacks.count > 1 && stacks.items[i])
            report_error("that was under %s", stacks.items[i]);
    }
    free(rivals.items);
    return read;
}

bool play_fight_set(fight_set *loaded, const srk_fight_settings *settings) {
    for (size_t i = 0; i < loaded->count; i++) {
        srk_error error;
        if (srk_scenario_play(loaded->scenarios[i], settings, &loaded->fights[i], &error) == SRK_OK)
            continue;
        report_library_error(&error, &loaded->file.source);
        report_error("that was under %s",
                     srk_rules_about(srk_scenario_rules(loaded->scenarios[i]))->name);
        return false;
    }
    return true;
}

void unload_fight_set(fight_set *loaded) {
    for (size_t i = 0; i < loaded->count; i++) {
        srk_fight_free(loaded->fights[i]);
        srk_scenario_free(loaded->scenarios[i]);
    }
    free(loaded->fights);
    free(loaded->scenarios);
    unload_fight(&loaded->file);
}
