/* One fight, read under each of several rulesets. */
#ifndef CLI_LINEUP_H
#define CLI_LINEUP_H

#include "load.h"

typedef struct lineup {
    loaded_fight file; /* Its text and its context. It has no scenario of its own. */
    size_t count;
    srk_scenario **scenarios;
    srk_fight **fights; /* Once they have been played. */
} lineup;

/* A NULL among the `stacks` is the fight's own rules. --option applies to them all. These two
 * complain and give false on failure. Call unload_lineup either way. */
bool load_lineup(const char *path, srk_words stacks, const arguments *given, lineup *loaded);
bool play_lineup(lineup *loaded, const srk_fight_settings *settings);
void unload_lineup(lineup *loaded);

#endif
