#include "format/text/rulesets.h"

void srk_rulesets_free(srk_rulesets *rulesets) {
    for (size_t i = 0; i < rulesets->others.count; i++)
        srk_rules_free(rulesets->others.items[i]);
    srk_release(&rulesets->context->allocator, rulesets->others.items);
    srk_rules_free(rulesets->written_rules);
}

srk_status srk_rulesets_load(const srk_context *context, const char *stack, const char *base,
                             srk_place place, srk_rules **rules, srk_error *error) {
    if (!stack) {
        stack = base ? base : SRK_DEFAULT_RULES;
        base = NULL;
    }
    srk_status status = srk_rules_load_over(context, stack, base, rules, error);
    if (status != SRK_OK && status != SRK_ERROR_MEMORY)
        srk_error_locate(error, place);
    return status;
}

/* Finds the next stack to try, likeliest first. False if there are no more. */
static bool next_stack(srk_rulesets *rulesets, const char **stack, const char **base) {
    size_t index = rulesets->tried++;
    *stack = NULL;
    *base = rulesets->written;
    if (rulesets->overridden && index-- == 0)
        return true;
    if (index < rulesets->rivals.count) {
        *stack = rulesets->rivals.items[index];
        return true;
    }
    *base = NULL;
    *stack = srk_shipped_rules(index - rulesets->rivals.count);
    return *stack != NULL;
}

srk_status srk_rulesets_get(srk_rulesets *rulesets, size_t index, const srk_rules **rules,
                            srk_error *error) {
    const char *stack;
    const char *base;
    while (rulesets->others.count < index && next_stack(rulesets, &stack, &base)) {
        if (!SRK_RESERVE(&rulesets->context->allocator, &rulesets->others, index))
            return srk_fail_memory(error);
        /* A ruleset that is not being played has no words to offer if it is faulty. */
        srk_rules *loaded;
        srk_status status =
            srk_rulesets_load(rulesets->context, stack, base, (srk_place){0}, &loaded, NULL);
        if (status == SRK_ERROR_MEMORY)
            return srk_fail_memory(error);
        if (status == SRK_OK)
            rulesets->others.items[rulesets->others.count++] = loaded;
    }
    if (index == 0)
        *rules = rulesets->own;
    else
        *rules = index <= rulesets->others.count ? rulesets->others.items[index - 1] : NULL;
    return SRK_OK;
}

srk_status srk_rulesets_written(srk_rulesets *rulesets, const srk_rules **rules, srk_error *error) {
    if (rulesets->overridden && !rulesets->written_rules)
        SRK_TRY(srk_rulesets_load(rulesets->context, NULL, rulesets->written, rulesets->written_at,
                                  &rulesets->written_rules, error));
    *rules = rulesets->overridden ? rulesets->written_rules : rulesets->own;
    return SRK_OK;
}
