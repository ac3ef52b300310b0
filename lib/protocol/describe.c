#include "protocol/describe.h"

#include <string.h>

#include "base/text.h"
#include "script/rules.h"

static const char *const type_names[] = {
    [SRK_TYPE_FLAG] = "flag",     [SRK_TYPE_NUMBER] = "number", [SRK_TYPE_CHOICE] = "choice",
    [SRK_TYPE_TEXT] = "text",     [SRK_TYPE_DICE] = "dice",     [SRK_TYPE_FIGHTER] = "fighter",
    [SRK_TYPE_WEAPON] = "weapon", [SRK_TYPE_SPELL] = "spell",
};

static void add_help(srk_reply *reply, const char *help) {
    srk_reply_text(reply, "help", help ? help : "");
}

static void add_domain(srk_reply *reply, const srk_domain *domain) {
    srk_reply_text(reply, "type", type_names[domain->type]);
    if (domain->type == SRK_TYPE_NUMBER) {
        srk_reply_number(reply, "min", domain->min);
        srk_reply_number(reply, "max", domain->max);
    }
    if (domain->type == SRK_TYPE_CHOICE)
        srk_reply_words(reply, "choices", domain->choices);
}

static void add_typed(srk_reply *reply, const char *key, srk_type type, const char *text) {
    int number;
    if (type == SRK_TYPE_FLAG)
        srk_reply_flag(reply, key, strcmp(text, "true") == 0);
    else if (type == SRK_TYPE_NUMBER && srk_text_to_int(text, &number))
        srk_reply_number(reply, key, number);
    else
        srk_reply_text(reply, key, text);
}

static void add_options(srk_reply *reply, const srk_rules *rules) {
    const srk_option_info *option;
    srk_reply_list(reply, "options");
    for (size_t i = 0; (option = srk_rules_option(rules, i)); i++) {
        srk_reply_object(reply, NULL);
        srk_reply_text(reply, "name", option->name);
        add_help(reply, option->help);
        add_domain(reply, &option->domain);
        add_typed(reply, "value", option->domain.type, option->value);
        add_typed(reply, "default", option->domain.type, option->default_value);
        srk_reply_end_object(reply);
    }
    srk_reply_end_list(reply);
}

/* The group of the form that sets `key`, or NULL. */
static const srk_form_group *group_with(const srk_form *form, const char *key) {
    for (size_t i = 0; i < form->group_count; i++) {
        const srk_form_group *group = &form->groups[i];
        if (group->flag && strcmp(group->flag, key) == 0)
            return group;
        for (size_t j = 0; j < group->part_count; j++)
            if (!group->parts[j].word && strcmp(group->parts[j].key, key) == 0)
                return group;
    }
    return NULL;
}

/* A parameter is described by the first form that has it, and is required if all require it. */
static void add_parameter(srk_reply *reply, const srk_verb *verb, size_t form, const char *key,
                          const srk_domain *domain) {
    bool required = true;
    for (size_t i = 0; i < verb->info.forms.count; i++) {
        const srk_form_group *group = group_with(&verb->forms[i], key);
        if (group && i < form)
            return;
        required = required && group == verb->forms[i].groups;
    }
    srk_reply_object(reply, NULL);
    srk_reply_text(reply, "key", key);
    add_domain(reply, domain);
    srk_reply_flag(reply, "required", required);
    srk_reply_end_object(reply);
}

static void add_parameters(srk_reply *reply, const srk_verb *verb, size_t form) {
    for (size_t i = 0; i < verb->forms[form].group_count; i++) {
        const srk_form_group *group = &verb->forms[form].groups[i];
        if (group->flag)
            add_parameter(reply, verb, form, group->flag, &(srk_domain){.type = SRK_TYPE_FLAG});
        for (size_t j = 0; j < group->part_count; j++)
            if (!group->parts[j].word)
                add_parameter(reply, verb, form, group->parts[j].key, &group->parts[j].domain);
    }
}

static void add_verbs(srk_reply *reply, const char *key, srk_verbs verbs) {
    srk_reply_list(reply, key);
    for (size_t i = 0; i < verbs.count; i++) {
        const srk_verb *verb = &verbs.items[i];
        srk_reply_object(reply, NULL);
        srk_reply_text(reply, "name", verb->info.name);
        add_help(reply, verb->info.help);
        srk_reply_text(reply, "script", verb->info.script);
        srk_reply_words(reply, "forms", verb->info.forms);
        srk_reply_list(reply, "parameters");
        for (size_t form = 0; form < verb->info.forms.count; form++)
            add_parameters(reply, verb, form);
        srk_reply_end_list(reply);
        srk_reply_end_object(reply);
    }
    srk_reply_end_list(reply);
}

static void add_stats(srk_reply *reply, const srk_rules *rules) {
    const srk_stat_info *stat;
    srk_reply_list(reply, "stats");
    for (size_t i = 0; (stat = srk_rules_stat(rules, i)); i++) {
        srk_reply_object(reply, NULL);
        srk_reply_text(reply, "owner", type_names[stat->owner]);
        srk_reply_text(reply, "key", stat->key);
        srk_reply_words(reply, "names", stat->names);
        add_help(reply, stat->help);
        add_domain(reply, &stat->domain);
        if (stat->scale)
            srk_reply_number(reply, "scale", stat->scale);
        srk_reply_end_object(reply);
    }
    srk_reply_end_list(reply);
}

static void add_scripts(srk_reply *reply, const srk_rules *rules, bool source) {
    const srk_script_info *script;
    srk_reply_list(reply, "scripts");
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++) {
        srk_reply_object(reply, NULL);
        srk_reply_text(reply, "name", script->name);
        srk_reply_text(reply, "path", script->path);
        srk_reply_flag(reply, "shipped", script->shipped);
        if (source)
            srk_reply_text(reply, "text", script->text);
        srk_reply_end_object(reply);
    }
    srk_reply_end_list(reply);
}

void srk_describe_rules(srk_reply *reply, const srk_rules *rules, bool source) {
    const srk_rules_info *about = srk_rules_about(rules);
    srk_reply_text(reply, "name", about->name);
    srk_reply_text(reply, "title", about->title);
    srk_reply_flag(reply, "tweak", about->tweak);
    add_options(reply, rules);
    add_verbs(reply, "actions", rules->actions);
    add_verbs(reply, "happenings", rules->happenings);
    add_stats(reply, rules);
    srk_reply_words(reply, "weapons", srk_rules_known(rules, SRK_TYPE_WEAPON));
    srk_reply_words(reply, "spells", srk_rules_known(rules, SRK_TYPE_SPELL));
    srk_reply_words(reply, "defences", srk_rules_defences(rules));
    add_scripts(reply, rules, source);
}
