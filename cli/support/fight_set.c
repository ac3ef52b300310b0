/* One fight, read and played under each of several rulesets. */
#include "support/shared_flags.h"

#include <stdlib.h>
#include <string.h>

bool open_fight_set(const char *path, srk_words stacks, const arguments *given, loaded_fight *file,
                    srk_scenario_settings *settings) {
    /* They share a context, which must search for a typed path if there is one. */
    const char *typed = NULL;
    for (size_t i = 0; i < stacks.count; i++)
        if (stacks.items[i] && (!typed || strstr(stacks.items[i], ".lua")))
            typed = stacks.items[i];
    if (!open_fight(path, given, typed, file))
        return false;
    *settings = (srk_scenario_settings){.name = file->source.name,
                                        .rules = flag_value(given, &tactics_flag),
                                        .options = flag_values(given, &option_flag)};
    return true;
}

bool load_fight_set(const char *path, srk_words stacks, const arguments *given, fight_set *loaded) {
    *loaded = (fight_set){
        .count = stacks.count,
        .scenarios = allocate(stacks.count, sizeof *loaded->scenarios),
        .fights = allocate(stacks.count, sizeof *loaded->fights),
    };
    srk_scenario_settings settings;
    if (!open_fight_set(path, stacks, given, &loaded->file, &settings))
        return false;

    const input *source = &loaded->file.source;
    size_t failed;
    srk_error error;
    srk_status status =
        srk_scenario_read_each(loaded->file.context, source->text, source->size, &settings, stacks,
                               loaded->scenarios, &failed, &error);
    free((void *)settings.options.items);
    if (status == SRK_OK)
        return true;
    report_library_error(&error, source);
    /* Any other error names its ruleset already, or is the same under all. */
    if (status == SRK_ERROR_INPUT && stacks.count > 1 && stacks.items[failed] &&
        srk_error_mistake(&error) != SRK_MISTAKE_DUPLICATE)
        report_error("that was under %s", stacks.items[failed]);
    return false;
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
