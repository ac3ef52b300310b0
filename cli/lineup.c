#include "lineup.h"

#include <stdlib.h>
#include <string.h>

#include "complaint.h"

bool load_lineup(const char *path, srk_words stacks, const arguments *given, lineup *loaded) {
    *loaded = (lineup){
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
    bool read = open_fight(path, given, typed, &loaded->file);
    for (size_t i = 0; read && i < stacks.count; i++) {
        srk_scenario_settings settings = {.rules = stacks.items[i],
                                          .rivals = {rivals.items, rivals.count}};
        read = read_scenario(&loaded->file, given, settings, &loaded->scenarios[i]);
    }
    free(rivals.items);
    return read;
}

bool play_lineup(lineup *loaded, const srk_fight_settings *settings) {
    for (size_t i = 0; i < loaded->count; i++) {
        srk_error error;
        if (srk_scenario_play(loaded->scenarios[i], settings, &loaded->fights[i], &error) == SRK_OK)
            continue;
        complain_of(&error, &loaded->file.source);
        complain("that was under %s",
                 srk_rules_about(srk_scenario_rules(loaded->scenarios[i]))->name);
        return false;
    }
    return true;
}

void unload_lineup(lineup *loaded) {
    for (size_t i = 0; i < loaded->count; i++) {
        srk_fight_free(loaded->fights[i]);
        srk_scenario_free(loaded->scenarios[i]);
    }
    free(loaded->fights);
    free(loaded->scenarios);
    unload_fight(&loaded->file);
}
