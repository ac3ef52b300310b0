/* The rulesets whose words a fight may use: the one it is played under, and the others, which tell
 * a word that is only undefined from a typo. Those are loaded when first asked for. */
#ifndef SRK_FORMAT_TEXT_RULESETS_H
#define SRK_FORMAT_TEXT_RULESETS_H

#include "script/context.h"
#include "script/rules.h"

/* Start from {.context = …, .own = …}. */
typedef struct srk_rulesets {
    const srk_context *context;
    const srk_rules *own;
    bool overridden;     /* `own` is not what the text asks for. */
    const char *written; /* The stack on the text's `rules` line, or NULL. */
    srk_place written_at;
    srk_words rivals;

    SRK_VECTOR(srk_rules *) others;
    size_t tried;
    srk_rules *written_rules;
} srk_rulesets;

void srk_rulesets_free(srk_rulesets *rulesets);

/* Gives the ruleset in use for index 0, then each of the others that loads, then NULL. A rival that
 * does not load is an error. */
srk_status srk_rulesets_get(srk_rulesets *rulesets, size_t index, const srk_rules **rules,
                            srk_error *error);

/* The ruleset that the text was written for. */
srk_status srk_rulesets_written(srk_rulesets *rulesets, const srk_rules **rules, srk_error *error);

/* Loads `stack` over `base`, either of which may be NULL. A failure with no place gets `place`. */
srk_status srk_rulesets_load(const srk_context *context, const char *stack, const char *base,
                             srk_place place, srk_rules **rules, srk_error *error);

#endif
