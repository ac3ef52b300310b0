/* Asking a loaded ruleset what it declares. */
#include "base/base.h"
#include "rules/rules.h"

const srk_rules_info *srk_rules_about(const srk_rules *rules) {
    return &rules->info;
}

const srk_option_info *srk_rules_option(const srk_rules *rules, size_t index) {
    return index < rules->option_count ? &rules->options[index].info : NULL;
}

const srk_verb_info *srk_rules_action(const srk_rules *rules, size_t index) {
    return index < rules->actions.count ? &rules->actions.items[index].info : NULL;
}

const srk_verb_info *srk_rules_happening(const srk_rules *rules, size_t index) {
    return index < rules->happenings.count ? &rules->happenings.items[index].info : NULL;
}

const srk_verb_info *srk_rules_order_condition(const srk_rules *rules, size_t index) {
    return index < rules->order_conditions.count ? &rules->order_conditions.items[index].info
                                                 : NULL;
}

const srk_measure_info *srk_rules_measure(const srk_rules *rules, size_t index) {
    return index < rules->measure_count ? &rules->measures[index] : NULL;
}

const srk_stat_info *srk_rules_stat(const srk_rules *rules, size_t index) {
    return index < rules->stat_count ? &rules->stats[index] : NULL;
}

const srk_script_info *srk_rules_script(const srk_rules *rules, size_t index) {
    return index < rules->scripts.count ? &rules->scripts.items[index].info : NULL;
}

srk_words srk_rules_known(const srk_rules *rules, srk_type type) {
    if (type == SRK_TYPE_WEAPON)
        return rules->weapons;
    if (type == SRK_TYPE_LOCATION)
        return rules->locations;
    return type == SRK_TYPE_SPELL ? rules->spells : (srk_words){0};
}

srk_words srk_rules_defences(const srk_rules *rules) {
    return rules->defences;
}

const srk_verb *srk__verbs_find(srk_verbs verbs, const char *name) {
    for (size_t i = 0; i < verbs.count; i++) {
        if (srk__name_equal(verbs.items[i].info.name, name))
            return &verbs.items[i];
    }
    return NULL;
}

const srk_stat_info *srk__find_stat(const srk_rules *rules, srk_type owner, const char *key) {
    for (size_t i = 0; i < rules->stat_count; i++) {
        if (rules->stats[i].owner == owner && srk__same_text(rules->stats[i].key, key))
            return &rules->stats[i];
    }
    return NULL;
}
