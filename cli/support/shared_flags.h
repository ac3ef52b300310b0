/* The flags that several commands share and the work they ask for, with a section for each file. */
#ifndef CLI_SHARED_FLAGS_H
#define CLI_SHARED_FLAGS_H

#include "command.h"

/* load_fight.c --------------------------------------------------------------------------------- */

/* For every command that reads a fight. */
extern const flag rules_flag, option_flag, seed_flag, tactics_flag;

/* A context that finds scripts where docs/reference/program.md says. `fight_path` is the fight's
 * file and `stack` the rules named on the command line; either may be NULL. The caller frees it. */
srk_context *new_context(const char *fight_path, const char *stack);

typedef struct loaded_fight {
    input source;
    srk_context *context;
    srk_scenario *scenario;
    srk_fight *fight; /* Once it has been played. */
} loaded_fight;

/* Reads a fight, obeying --rules, --option and --tactics. These two print an error and give false
 * on failure. Call unload_fight either way. */
bool load_fight(const char *path, const arguments *given, loaded_fight *loaded);
bool play_fight(loaded_fight *loaded, const srk_fight_settings *settings);
void unload_fight(loaded_fight *loaded);

/* The first half of load_fight: the context and the text. `stack` is as for new_context. */
bool open_fight(const char *path, const arguments *given, const char *stack, loaded_fight *loaded);

/* fight_set.c ---------------------------------------------------------------------------------- */

typedef struct fight_set {
    loaded_fight file; /* Its text and its context. It has no scenario of its own. */
    size_t count;
    srk_scenario **scenarios;
    srk_fight **fights; /* Once they have been played. */
} fight_set;

/* A NULL among the `stacks` is the fight's own rules. --option applies to them all. These two print
 * an error and give false on failure. Call unload_fight_set either way. */
bool load_fight_set(const char *path, srk_words stacks, const arguments *given, fight_set *loaded);
/* Its first half: the text, and how to read it. The caller frees `settings->options.items`. */
bool open_fight_set(const char *path, srk_words stacks, const arguments *given, loaded_fight *file,
                    srk_scenario_settings *settings);
bool play_fight_set(fight_set *loaded, const srk_fight_settings *settings);
void unload_fight_set(fight_set *loaded);

/* included_files.c ------------------------------------------------------------------------------
 */

/* For each path, whether another of them includes it and it expects nothing itself. It prints no
 * error. The caller frees the result. */
bool *find_only_included(char *const *paths, size_t count);

/* rule_changes.c ------------------------------------------------------------------------------- */

/* Whether `stack` loads at all. Prints an error if not. */
bool check_rules_load(const char *stack);

/* Whether the fight at `path` can be read under `stack`, and that keeps all of the fight's own
 * rules. It prints no error. */
bool builds_on_rules_of(const char *stack, const char *path);

/* Plays a fight under its own rules, and second under --rules. If they differ, it says how under
 * the heading `name`, or else its own, and sets `changed`. Prints an error and gives false on
 * failure. Call unload_fight_set. */
bool print_rule_changes(printer *out, const char *path, const char *name, const arguments *given,
                        fight_set *both, bool *changed);

/* simulation.c --------------------------------------------------------------------------------- */

extern const flag fights_flag, within_flag, threads_flag, each_flag, side_flag;

/* A bar on a terminal, and Ctrl-C noted, from start_progress until stop_progress. */
typedef struct progress_bar {
    bool wanted;
    int64_t total; /* For a simulation, which does not say. */
    int64_t next_ms;
    int width; /* Of what is on the screen. */
    void (*old_handler)(int);
} progress_bar;

void start_progress(progress_bar *bar);
/* Gives whether Ctrl-C was pressed. */
bool stop_progress(progress_bar *bar);

/* Obeys those flags and --seed, and shows progress on `bar`. `usual` is how many fights to play if
 * nothing says. Prints an error and gives false if one is wrong. */
bool read_odds_flags(const arguments *given, int64_t usual, progress_bar *bar,
                     srk_sweep_settings *settings);

/* Prints an error and gives NULL on failure; otherwise the caller frees the result. `source` is the
 * fight's text, for errors. */
srk_simulation *run_simulation(srk_scenario *const *scenarios, size_t count, const input *source,
                               const arguments *given);

/* svg_and_html.c ------------------------------------------------------------------------------- */

extern const flag svg_flag, html_flag;

/* In which case fights must be played with `windows`. */
bool wants_documents(const arguments *given);

/* These print an error and give false on failure. The first writes nothing: it is for finding a bad
 * path before any long work. The fight's file is the first operand, and `odds` may be NULL. */
bool check_documents(const arguments *given);
bool write_documents(const arguments *given, const srk_comparison *comparison,
                     const srk_simulation *odds);
/* Has `write` fill the file that --html names, if there is one. Its title is the fight's name and
 * then `subtitle`. */
bool write_page(const arguments *given, const char *subtitle, const void *subject,
                srk_status (*write)(const void *subject, const char *title, FILE *stream));

#endif
