/* Fight files: reading one, playing it, and judging its `expect` lines. */
#ifndef STRIKERANK_SCENARIO_H
#define STRIKERANK_SCENARIO_H

#include "fight.h"

SRK_BEGIN

/* A fight file, read and checked against the ruleset that it will be played under. It never
 * changes, so any number of threads may play it at once. */
typedef struct srk_scenario srk_scenario;

/* Start from {0}. */
typedef struct srk_scenario_settings {
    const char *name; /* What error messages call the text. */
    /* A stack to use in place of the `rules` line. One that begins with a tweak or a setting goes
     * on top of that line. */
    const char *rules;
    srk_words options; /* Each "OPTION=VALUE". They override the text's own. */
    /* Stacks whose words, like those of the shipped rulesets, are undefined and not mistakes.
     * They are loaded only if a word calls for it, and one that then fails is the error. */
    srk_words rivals;
    srk_reserved reserved;
} srk_scenario_settings;

/* `text` is a fight file or a save, in UTF-8 or UTF-16, and need not end in NUL. It and `settings`,
 * which may be NULL, are borrowed for the call. The context must outlive the scenario. */
SRK_API srk_status srk_scenario_read(const srk_context *context, const char *text, size_t size,
                                     const srk_scenario_settings *settings, srk_scenario **scenario,
                                     srk_error *error);
SRK_API void srk_scenario_free(srk_scenario *scenario);

/* Reads one text under each of several `stacks`, for comparing or simulating. A NULL among them is
 * the text's own rules. Each is a rival of the others, and any `rules` in `settings` go on top of
 * each. One of its `options` may not override a setting that was to be compared.
 *
 * `scenarios` must have room for as many as there are stacks, and are all NULL after an error.
 * `failed`, which may be NULL, is then the index of the stack at fault. */
SRK_API srk_status srk_scenario_read_each(const srk_context *context, const char *text, size_t size,
                                          const srk_scenario_settings *settings, srk_words stacks,
                                          srk_scenario **scenarios, size_t *failed,
                                          srk_error *error);

/* They belong to the scenario. */
SRK_API const srk_rules *srk_scenario_rules(const srk_scenario *scenario);
/* What the `seed` line gives, or 0. */
SRK_API uint64_t srk_scenario_seed(const srk_scenario *scenario);
/* The reader's path for each file that it includes, at any depth, then NULL. They belong to the
 * scenario. */
SRK_API const char *srk_scenario_included(const srk_scenario *scenario, size_t index);

/* Plays every round in a new fight, which the caller frees before the scenario. With NULL
 * `settings`, the scenario's own seed is used. With dice, it goes on under standing orders until
 * one side is left, or the ruleset's option `round_limit` makes it a draw. */
SRK_API srk_status srk_scenario_play(const srk_scenario *scenario,
                                     const srk_fight_settings *settings, srk_fight **fight,
                                     srk_error *error);

/* How one `expect` line fared. */
typedef struct srk_verdict {
    int line;
    int round;
    bool holds;
    const char *expected; /* The line, after "expect". */
    const char *found;    /* What happened, in words. */
} srk_verdict;

/* Judges each `expect` line in turn against a fight that the scenario played. The verdict is
 * borrowed for the length of the call to `receive`. */
SRK_API srk_status srk_scenario_judge(const srk_scenario *scenario, const srk_fight *fight,
                                      void (*receive)(void *user, const srk_verdict *verdict),
                                      void *user);

SRK_END

#endif
