/* What a ruleset declares, as a result. */
#include "protocol/protocol.h"

#include <string.h>

#include "base/base.h"
#include "language/read.h"
#include "render/json.h"
#include "rules/lua_rules.h"

static void add_help(srk_buffer *reply, const char *help) {
    srk__json_text(reply, "help", help ? help : "");
}

static void add_domain(srk_buffer *reply, const srk_domain *domain) {
    srk__json_text(reply, "type", srk__type_name(domain->type));
    if (domain->type == SRK_TYPE_NUMBER) {
        srk__json_number(reply, "min", domain->min);
        srk__json_number(reply, "max", domain->max);
    }
    if (domain->type == SRK_TYPE_CHOICE)
        srk__json_words(reply, "choices", domain->choices);
}

static void add_typed(srk_buffer *reply, const char *key, srk_type type, const char *text) {
    int number;
    if (type == SRK_TYPE_FLAG)
        srk__json_flag(reply, key, strcmp(text, "true") == 0);
    else if (type == SRK_TYPE_NUMBER && srk__text_to_int(text, &number))
        srk__json_number(reply, key, number);
    else
        srk__json_text(reply, key, text);
}

static void add_options(srk_buffer *reply, const srk_rules *rules) {
    const srk_option_info *option;
    srk__json_list(reply, "options");
    for (size_t i = 0; (option = srk_rules_option(rules, i)); i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "name", option->name);
        add_help(reply, option->help);
        add_domain(reply, &option->domain);
        add_typed(reply, "value", option->domain.type, option->value);
        add_typed(reply, "default", option->domain.type, option->default_value);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

static void add_parameters(srk_buffer *reply, const srk_verb_info *verb) {
    srk__json_list(reply, "parameters");
    for (size_t i = 0; i < verb->parameter_count; i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "key", verb->parameters[i].key);
        add_domain(reply, &verb->parameters[i].domain);
        srk__json_flag(reply, "required", verb->parameters[i].required);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

static void add_verbs(srk_buffer *reply, const char *key, const srk_rules *rules,
                      const srk_verb_info *(*verb_at)(const srk_rules *, size_t)) {
    const srk_verb_info *verb;
    srk__json_list(reply, key);
    for (size_t i = 0; (verb = verb_at(rules, i)); i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "name", verb->name);
        add_help(reply, verb->help);
        srk__json_text(reply, "script", verb->script);
        srk__json_words(reply, "forms", verb->forms);
        add_parameters(reply, verb);
        srk__json_text(reply, "lowers", verb->lowers);
        srk__json_text(reply, "raises", verb->raises);
        srk__json_text(reply, "removes", verb->removes);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

static void add_stats(srk_buffer *reply, const srk_rules *rules) {
    const srk_stat_info *stat;
    srk__json_list(reply, "stats");
    for (size_t i = 0; (stat = srk_rules_stat(rules, i)); i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "owner", srk__type_name(stat->owner));
        srk__json_text(reply, "key", stat->key);
        srk__json_words(reply, "names", stat->names);
        add_help(reply, stat->help);
        add_domain(reply, &stat->domain);
        if (stat->scale)
            srk__json_number(reply, "scale", stat->scale);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

static void add_scripts(srk_buffer *reply, const srk_rules *rules, bool source) {
    const srk_script_info *script;
    srk__json_list(reply, "scripts");
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "name", script->name);
        srk__json_text(reply, "path", script->path);
        srk__json_flag(reply, "shipped", script->shipped);
        if (source)
            srk__json_text(reply, "text", script->text);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}

void srk__describe_rules(srk_buffer *reply, const srk_rules *rules, bool source) {
    const srk_rules_info *about = srk_rules_about(rules);
    srk__json_text(reply, "name", about->name);
    srk__json_text(reply, "title", about->title);
    srk__json_flag(reply, "tweak", about->tweak);
    add_options(reply, rules);
    add_verbs(reply, "actions", rules, srk_rules_action);
    add_verbs(reply, "happenings", rules, srk_rules_happening);
    add_verbs(reply, "order_conditions", rules, srk_rules_order_condition);
    add_stats(reply, rules);
    srk__json_list(reply, "measures");
    for (size_t i = 0; srk_rules_measure(rules, i); i++)
        srk__json_measure_info(reply, srk_rules_measure(rules, i));
    srk__json_end_list(reply);
    srk__json_words(reply, "weapons", srk_rules_known(rules, SRK_TYPE_WEAPON));
    srk__json_words(reply, "spells", srk_rules_known(rules, SRK_TYPE_SPELL));
    srk__json_words(reply, "locations", srk_rules_known(rules, SRK_TYPE_LOCATION));
    srk__json_words(reply, "defences", srk_rules_defences(rules));
    srk__json_words(reply, "keywords", srk__keywords());
    add_scripts(reply, rules, source);
}

void srk__describe_rule_names(srk_buffer *reply, const srk_rule_names *names) {
    const srk_rule_name *name;
    srk__json_list(reply, "names");
    for (size_t i = 0; (name = srk_rule_names_get(names, i)); i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "kind", name->kind);
        srk__json_text(reply, "name", name->name);
        srk__json_text(reply, "path", name->path);
        srk__json_text(reply, "arguments", name->arguments);
        add_help(reply, name->help);
        srk__json_words(reply, "owners", name->owners);
        srk__json_text(reply, "script", name->script);
        srk__json_words(reply, "changed_by", name->changed_by);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
}
