/* What the studies offer the rest of the library. */
#ifndef SRK_STUDY_STUDY_H
#define SRK_STUDY_STUDY_H

#include "base/base.h"

/* ---- read_each.c ---- */

enum { SRK_MAX_RULESETS = 32 }; /* That one fight is read under. */

struct srk_variation;

typedef struct srk_fight_source {
    const srk_context *context;
    const char *name, *text;
    size_t size;
} srk_fight_source;

/* Fails for what is wrong with the stack itself, and not for a mistake on a line of the text. */
srk_status srk__check_stack(const srk_fight_source *fight, const char *stack, srk_error *error);

/* As srk_scenario_read_each. `variation` may be NULL. */
srk_status srk__read_each(const srk_fight_source *fight, const srk_scenario_settings *settings,
                          srk_words stacks, const struct srk_variation *variation,
                          srk_scenario **scenarios, size_t *failed, srk_error *error);

/* The first of `options`, each "NAME=VALUE", that the stack sets too; or NULL. */
const char *srk__overriding_option(const char *stack, srk_words options);

/* ---- cards.c ---- */

const srk_rules *srk__cards_rules(const srk_cards *cards);

/* ---- handout.c ---- */

/* The names of its rulesets. */
srk_words srk__handout_columns(const srk_handout *handout);

#endif
