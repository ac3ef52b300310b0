/* The rulesets whose words a fight may use: the one it is played under, and the others, which tell
 * a word that is only undefined from a typo. Those are loaded when first asked for. */
#include "language/parser.h"

#include <string.h>

#include "sandbox/embed/embed.h"

void srk__rulesets_free(srk_rulesets *rulesets) {
    for (size_t i = 0; i < rulesets->others.count; i++)
        srk_rules_free(rulesets->others.items[i]);
    srk__release(&rulesets->context->allocator, rulesets->others.items);
    srk_rules_free(rulesets->written_rules);
}

srk_status srk__rulesets_load(const srk_context *context, const char *stack, const char *base,
                              srk_place place, srk_rules **rules, srk_error *error) {
    if (!stack) {
        stack = base ? base : SRK_DEFAULT_RULES;
        base = NULL;
    }
    srk_status status = srk__rules_load_over(context, stack, base, rules, error);
    if (status != SRK_OK && status != SRK_ERROR_MEMORY)
        srk__error_locate(error, place);
    return status;
}

/* A stack to load over a base, either of which may be NULL. */
typedef struct candidate {
    const char *stack, *base;
    bool rival; /* The host asked for it, and so must hear if it is faulty. */
} candidate;

/* Between them, those in words/ have every shipped word but the options'. Loading all the shipped
 * rulesets takes several times as long. */
static const char *shipped_candidate(size_t index, bool for_option) {
    for (const srk_embedded *script = srk__shipped_scripts; script->name; script++) {
        if (strncmp(script->name, "words/", strlen("words/")) == 0 && index-- == 0)
            return script->name;
    }
    return for_option ? srk_shipped_rules(index) : NULL;
}

/* Finds the next stack to try, likeliest first. False if there are no more. */
static bool next_candidate(const srk_rulesets *rulesets, bool for_option, candidate *next) {
    size_t index = rulesets->tried;
    if (rulesets->overridden && index-- == 0) {
        *next = (candidate){.base = rulesets->written};
        return true;
    }
    if (index < rulesets->rivals.count) {
        *next = (candidate){rulesets->rivals.items[index], rulesets->written, true};
        return true;
    }
    *next = (candidate){.stack = shipped_candidate(index - rulesets->rivals.count, for_option)};
    return next->stack != NULL;
}

static srk_status get(srk_rulesets *rulesets, size_t index, bool for_option,
                      const srk_rules **rules, srk_error *error) {
    candidate next;
    while (rulesets->others.count < index && next_candidate(rulesets, for_option, &next)) {
        rulesets->tried++;
        if (!SRK_RESERVE(&rulesets->context->allocator, &rulesets->others, index))
            return srk__fail_memory(error);
        srk_rules *loaded;
        srk_status status = srk__rulesets_load(rulesets->context, next.stack, next.base,
                                               (srk_place){0}, &loaded, next.rival ? error : NULL);
        if (status == SRK_ERROR_MEMORY)
            return srk__fail_memory(error);
        /* Any other only lends its words, and a fight may be given new rules just because those
         * on its `rules` line are lost. */
        if (status == SRK_OK)
            rulesets->others.items[rulesets->others.count++] = loaded;
        else if (next.rival)
            return status;
    }
    if (index == 0)
        *rules = rulesets->own;
    else
        *rules = index <= rulesets->others.count ? rulesets->others.items[index - 1] : NULL;
    return SRK_OK;
}

srk_status srk__rulesets_get(srk_rulesets *rulesets, size_t index, const srk_rules **rules,
                             srk_error *error) {
    return get(rulesets, index, false, rules, error);
}

srk_status srk__rulesets_get_for_option(srk_rulesets *rulesets, size_t index,
                                        const srk_rules **rules, srk_error *error) {
    return get(rulesets, index, true, rules, error);
}

srk_status srk__rulesets_written(srk_rulesets *rulesets, const srk_rules **rules,
                                 srk_error *error) {
    *rules = rulesets->included;
    if (*rules)
        return SRK_OK;
    if (rulesets->overridden && !rulesets->written_rules)
        SRK_TRY(srk__rulesets_load(rulesets->context, NULL, rulesets->written, rulesets->written_at,
                                   &rulesets->written_rules, error));
    *rules = rulesets->overridden ? rulesets->written_rules : rulesets->own;
    return SRK_OK;
}
