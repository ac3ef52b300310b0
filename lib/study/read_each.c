/* One fight's text, read under each of several rulesets. */
#include <string.h>

#include "scenario/scenario.h"
#include "study/study.h"

/* Whether one of the stack's layers is a setting of the option that `setting` begins with. */
static bool is_set_in(const char *stack, const char *setting) {
    char option[SRK_NAME_SIZE], name[SRK_NAME_SIZE];
    srk__name_fold(setting, strcspn(setting, "="), option);
    for (const char *layer = stack; *layer; layer += *layer == '+') {
        layer += strspn(layer, " ");
        size_t size = strcspn(layer, "=+");
        srk__name_fold(layer, size, name);
        if (layer[size] == '=' && strcmp(name, option) == 0)
            return true;
        layer += strcspn(layer, "+");
    }
    return false;
}

const char *srk__overriding_option(const char *stack, srk_words options) {
    for (size_t i = 0; stack && i < options.count; i++)
        if (is_set_in(stack, options.items[i]))
            return options.items[i];
    return NULL;
}

/* The option would win, and the setting that was to be compared would do nothing. */
static srk_status check_options(const char *stack, srk_words options, srk_error *error) {
    const char *option = srk__overriding_option(stack, options);
    if (!option)
        return SRK_OK;
    return srk__fail_input(error, SRK_MISTAKE_DUPLICATE,
                           "the option %s would override the setting in '%s'; give it to each "
                           "ruleset instead, as in RULES+%s",
                           option, stack, option);
}

srk_status srk__check_stack(const srk_fight_source *fight, const char *stack, srk_error *error) {
    srk_scenario_settings settings = {.name = fight->name, .rules = stack};
    srk_scenario *scenario = NULL;
    srk_error fault;
    srk_status status =
        srk_scenario_read(fight->context, fight->text, fight->size, &settings, &scenario, &fault);
    srk_scenario_free(scenario);
    if (status == SRK_OK || (status == SRK_ERROR_INPUT && fault.line > 0))
        return SRK_OK;
    if (error)
        *error = fault;
    return status;
}

/* Reading under one ruleset may load the others for their words, so the fault may be one of theirs.
 * `failed` starts as the one that was being read. */
static srk_status find_culprit(const srk_fight_source *fight, srk_words stacks, srk_status status,
                               size_t *failed, srk_error *error) {
    for (size_t i = *failed; status != SRK_ERROR_MEMORY && stacks.count > 1 && i < stacks.count;
         i++) {
        srk_status own = srk__check_stack(fight, stacks.items[i], error);
        if (own != SRK_OK) {
            *failed = i;
            return own;
        }
    }
    return status;
}

static srk_status read_each(const srk_fight_source *fight, srk_scenario_settings settings,
                            srk_words stacks, const srk_variation *variation, srk_arena *arena,
                            srk_scenario **scenarios, size_t *failed, srk_error *error) {
    const char **rivals =
        srk__arena_allocate(arena, (stacks.count + settings.rivals.count) * sizeof *rivals);
    if (!rivals)
        return srk__fail_memory(error);
    size_t count = 0;
    for (*failed = 0; stacks.count > 1 && *failed < stacks.count; ++*failed) {
        SRK_TRY(check_options(stacks.items[*failed], settings.options, error));
        if (stacks.items[*failed])
            rivals[count++] = stacks.items[*failed];
    }
    srk__copy_bytes(rivals + count, settings.rivals.items, settings.rivals.count * sizeof *rivals);
    settings.rivals = (srk_words){rivals, count + settings.rivals.count};

    const char *on_top = settings.rules;
    for (*failed = 0; *failed < stacks.count; ++*failed) {
        const char *stack = stacks.items[*failed];
        settings.rules = stack ? stack : on_top;
        if (stack && on_top && !(settings.rules = srk__arena_format(arena, "%s+%s", stack, on_top)))
            return srk__fail_memory(error);
        srk_status status =
            srk__scenario_read_varied(fight->context, fight->text, fight->size, &settings,
                                      variation, &scenarios[*failed], error);
        if (status != SRK_OK)
            return find_culprit(fight, stacks, status, failed, error);
    }
    return SRK_OK;
}

srk_status srk__read_each(const srk_fight_source *fight, const srk_scenario_settings *settings,
                          srk_words stacks, const srk_variation *variation,
                          srk_scenario **scenarios, size_t *failed, srk_error *error) {
    size_t at = 0;
    if (failed)
        *failed = at;
    for (size_t i = 0; scenarios && i < stacks.count; i++)
        scenarios[i] = NULL;
    if (!fight->context || !scenarios || !stacks.items)
        return srk__fail_null(error, "srk_scenario_read_each");
    if (stacks.count > SRK_MAX_RULESETS)
        return srk__fail(error, SRK_ERROR_LIMIT, "%zu rulesets are more than the limit of %d",
                         stacks.count, SRK_MAX_RULESETS);
    srk_scenario_settings chosen = settings ? *settings : (srk_scenario_settings){0};
    SRK_TRY(srk__check_words(chosen.options, "options", error));
    SRK_TRY(srk__check_words(chosen.rivals, "rivals", error));

    srk_arena arena = {.allocator = &fight->context->allocator};
    srk_status status = read_each(fight, chosen, stacks, variation, &arena, scenarios, &at, error);
    srk__arena_clear(&arena);
    if (status != SRK_OK && failed)
        *failed = at;
    for (size_t i = 0; status != SRK_OK && i < stacks.count; i++) {
        srk_scenario_free(scenarios[i]);
        scenarios[i] = NULL;
    }
    return status;
}

srk_status srk_scenario_read_each(const srk_context *context, const char *text, size_t size,
                                  const srk_scenario_settings *settings, srk_words stacks,
                                  srk_scenario **scenarios, size_t *failed, srk_error *error) {
    srk_fight_source fight = {context, settings ? settings->name : NULL, text, size};
    return srk__read_each(&fight, settings, stacks, NULL, scenarios, failed, error);
}
