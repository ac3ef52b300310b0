#include "questions.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

table sit_down(void **state, const char *rules, const srk_fight_settings *settings,
               const char *lines) {
    table at;
    srk_error error;
    MUST(srk_rules_load(*state, rules, &at.rules, &error));
    MUST(srk_fight_new(at.rules, settings, &at.fight, &error));
    say(at.fight, lines);
    return at;
}

void get_up(table *at) {
    srk_fight_free(at->fight);
    srk_rules_free(at->rules);
}

void walk_random_fight(void **state, const char *rules, const srk_fight_settings *settings,
                       uint64_t seed, visitor visit) {
    char *text = random_fight(rules, seed);
    char *accepted = calloc(2 * strlen(text) + 1, 1);
    size_t size = 0;
    table at = sit_down(state, rules, settings, "");
    char *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, "round", 5) == 0 && strstr(accepted, "round\n") &&
            srk_fight_say(at.fight, "finish", NULL) == SRK_OK) {
            size += (size_t)sprintf(accepted + size, "finish\n");
            visit(state, &at, accepted, settings);
        }
        /* Some rulesets lack a held attack, and to tell that they load all the others. */
        if (strstr(line, "attack at 9") || srk_fight_say(at.fight, line, NULL) != SRK_OK)
            continue;
        size += (size_t)sprintf(accepted + size, "%s\n", line);
        if (strstr(accepted, "round\n"))
            visit(state, &at, accepted, settings);
    }
    get_up(&at);
    free(accepted);
    free(text);
}
