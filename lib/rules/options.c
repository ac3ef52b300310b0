/* Setting a ruleset's options from text. */
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "rules/rules.h"

const srk_option *srk__rules_find_option(const srk_rules *rules, const char *name) {
    for (size_t i = 0; i < rules->option_count; i++) {
        if (srk__name_equal(rules->options[i].info.name, name))
            return &rules->options[i];
    }
    return NULL;
}

static srk_status refuse_name(const srk_rules *rules, const char *name, srk_error *error) {
    srk_nearest nearest = srk__nearest_to(name);
    for (size_t i = 0; i < rules->option_count; i++)
        srk__nearest_offer(&nearest, rules->options[i].info.name);
    srk__fail(error, SRK_ERROR_INPUT, "%s has no option '%s'", rules->info.name, name);
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_INPUT;
}

static srk_status set_flag(srk_option_info *option, const char *value, srk_error *error) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < SRK_COUNT(words); i++) {
        if (srk__name_equal(words[i], value)) {
            option->value = words[i % 2];
            return SRK_OK;
        }
    }
    return srk__fail(error, SRK_ERROR_INPUT, "option %s is true or false, not '%s'", option->name,
                     value);
}

static srk_status set_choice(srk_option_info *option, const char *value, srk_error *error) {
    srk_words choices = option->domain.choices;
    srk_nearest nearest = srk__nearest_to(value);
    char list[sizeof error->message] = "";
    for (size_t i = 0; i < choices.count; i++) {
        if (srk__name_equal(choices.items[i], value)) {
            option->value = choices.items[i];
            return SRK_OK;
        }
        srk__nearest_offer(&nearest, choices.items[i]);
        const char *joint = i + 1 < choices.count ? ", " : " or ";
        size_t used = strlen(list);
        (void)snprintf(list + used, sizeof list - used, "%s%s", i ? joint : "", choices.items[i]);
    }
    srk__fail(error, SRK_ERROR_INPUT, "option %s is %s, not '%s'", option->name, list, value);
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_INPUT;
}

static srk_status set_text(srk_option_info *option, const char *copy, srk_error *error) {
    if (!copy)
        return srk__fail_memory(error);
    option->value = copy;
    return SRK_OK;
}

static srk_status set_number(srk_arena *arena, srk_option_info *option, const char *value,
                             srk_error *error) {
    const srk_domain *domain = &option->domain;
    int number;
    if (!srk__text_to_int(value, &number) || number < domain->min || number > domain->max)
        return srk__fail(error, SRK_ERROR_INPUT,
                         "option %s is a whole number from %d to %d, not '%s'", option->name,
                         domain->min, domain->max, value);
    return set_text(option, srk__arena_format(arena, "%d", number), error);
}

srk_status srk_rules_set_option(srk_rules *rules, const char *name, const char *value,
                                srk_error *error) {
    if (!rules || !name || !value)
        return srk__fail_null(error, __func__);
    const srk_option *found = srk__rules_find_option(rules, name);
    if (!found)
        return refuse_name(rules, name, error);
    srk_option_info *option = &rules->options[found - rules->options].info;
    switch (option->domain.type) {
    case SRK_TYPE_FLAG:
        return set_flag(option, value, error);
    case SRK_TYPE_CHOICE:
        return set_choice(option, value, error);
    case SRK_TYPE_NUMBER:
        return set_number(&rules->arena, option, value, error);
    default:
        return set_text(option, srk__arena_string(&rules->arena, value), error);
    }
}
