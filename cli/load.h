/* From a command line to a scenario: finding scripts, and reading fights. */
#ifndef CLI_LOAD_H
#define CLI_LOAD_H

#include "command.h"
#include "input.h"
#include "strikerank.h"

/* For every command that reads a fight. */
extern const flag rules_flag, option_flag, seed_flag, tactics_flag;

/* A context that finds scripts where docs/reference/program.md says. `fight_path` is the fight's
 * file and `stack` the rules named on the command line; either may be NULL. The caller frees it. */
srk_context *new_context(const char *fight_path, const char *stack);

/* The value of each --option. The caller frees `items`. */
srk_words given_options(const arguments *given);

typedef struct loaded_fight {
    input source;
    srk_context *context;
    srk_scenario *scenario;
    srk_fight *fight; /* Once it has been played. */
} loaded_fight;

/* Reads a fight, obeying --rules, --option and --tactics. These two complain and give false on
 * failure. Call unload_fight either way. */
bool load_fight(const char *path, const arguments *given, loaded_fight *loaded);
bool play_fight(loaded_fight *loaded, const srk_fight_settings *settings);
void unload_fight(loaded_fight *loaded);

/* The two halves of load_fight, for reading one text more than once. `stack` is as for new_context.
 * The name and the options in `settings` are filled in. */
bool open_fight(const char *path, const arguments *given, const char *stack, loaded_fight *loaded);
bool read_scenario(const loaded_fight *opened, const arguments *given,
                   srk_scenario_settings settings, srk_scenario **scenario);

#endif
