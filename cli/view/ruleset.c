/* A ruleset's reference page. */
#include "view/view.h"

#include <string.h>

enum { MARGIN = 2, HELP_INDENT = 6, ENTRY_COLUMN = 18 };

void put_words(printer *out, style look, srk_words words, const char *last_separator) {
    for (size_t i = 0; i < words.count; i++) {
        if (i > 0)
            put(out, look, "%s", i + 1 == words.count ? last_separator : ", ");
        put_together(out, look, "%s", words.items[i]);
    }
}

static void put_domain(printer *out, const srk_domain *domain) {
    static const char *const kinds[] = {
        [SRK_TYPE_FLAG] = "true or false",       [SRK_TYPE_TEXT] = "a name",
        [SRK_TYPE_DICE] = "dice, such as 1D8+1", [SRK_TYPE_FIGHTER] = "a fighter",
        [SRK_TYPE_WEAPON] = "a weapon",          [SRK_TYPE_SPELL] = "a spell",
    };
    put(out, STYLE_FAINT, " (");
    if (domain->type == SRK_TYPE_CHOICE)
        put_words(out, STYLE_FAINT, domain->choices, " or ");
    else if (domain->type == SRK_TYPE_NUMBER)
        put_together(out, STYLE_FAINT, "%d to %d", domain->min, domain->max);
    else if ((size_t)domain->type < COUNT(kinds))
        put_together(out, STYLE_FAINT, "%s", kinds[domain->type]);
    put(out, STYLE_FAINT, ")");
}

static void print_help(printer *out, const char *help) {
    if (help && *help)
        print_line(out, HELP_INDENT, STYLE_PLAIN, help);
}

void print_option(printer *out, const srk_option_info *option) {
    hang_at(out, MARGIN, 2);
    put(out, STYLE_ACCENT, "%s", option->name);
    put(out, STYLE_PLAIN, " = %s", option->value);
    if (strcmp(option->value, option->default_value) != 0)
        put(out, STYLE_WARNING, ", in place of %s", option->default_value);
    put_domain(out, &option->domain);
    end_line(out);
    print_help(out, option->help);
}

static void print_options(printer *out, const srk_rules *rules) {
    const srk_option_info *option;
    for (size_t i = 0; (option = srk_rules_option(rules, i)); i++) {
        if (i == 0)
            print_heading(out, "Options");
        print_option(out, option);
    }
}

void print_verb(printer *out, const srk_verb_info *verb) {
    for (size_t i = 0; i < verb->forms.count; i++) {
        hang_at(out, MARGIN, 2);
        put(out, STYLE_ACCENT, "%s", verb->forms.items[i]);
        end_line(out);
    }
    if (verb->forms.count == 0) {
        hang_at(out, MARGIN, 2);
        put(out, STYLE_PLAIN, "%s", verb->name);
        put(out, STYLE_FAINT, " (only the rules bring it about)");
        end_line(out);
    }
    print_help(out, verb->help);
}

static void print_verbs(printer *out, const srk_rules *rules, const char *heading,
                        const srk_verb_info *(*verb_at)(const srk_rules *, size_t)) {
    const srk_verb_info *verb;
    for (size_t i = 0; (verb = verb_at(rules, i)); i++) {
        if (i == 0)
            print_heading(out, heading);
        print_verb(out, verb);
    }
}

void print_stat(printer *out, const srk_stat_info *stat) {
    begin_entry(out, stat->names.items[0], ENTRY_COLUMN);
    put(out, STYLE_PLAIN, "%s", stat->help ? stat->help : "");
    if (stat->domain.type != SRK_TYPE_FLAG)
        put_domain(out, &stat->domain);
    if (stat->names.count > 1) {
        put(out, STYLE_PLAIN, " Also written ");
        put_words(out, STYLE_ACCENT, (srk_words){stat->names.items + 1, stat->names.count - 1},
                  " or ");
        put(out, STYLE_PLAIN, ".");
    }
    end_line(out);
}

static void print_stats(printer *out, const srk_rules *rules, const char *heading, srk_type owner) {
    const srk_stat_info *stat;
    for (size_t i = 0; (stat = srk_rules_stat(rules, i)); i++) {
        if (stat->owner != owner)
            continue;
        if (heading)
            print_heading(out, heading);
        heading = NULL;
        print_stat(out, stat);
    }
}

static void print_measures(printer *out, const srk_rules *rules) {
    const srk_measure_info *measure;
    for (size_t i = 0; (measure = srk_rules_measure(rules, i)); i++) {
        if (i == 0)
            print_heading(out, "What the odds count");
        begin_entry(out, measure->name, ENTRY_COLUMN);
        put(out, STYLE_PLAIN, "%s", measure->help);
        end_line(out);
    }
}

static void print_words(printer *out, const char *heading, srk_words words) {
    if (words.count == 0)
        return;
    print_heading(out, heading);
    hang_at(out, MARGIN, 0);
    put_words(out, STYLE_PLAIN, words, ", ");
    end_line(out);
}

static void print_scripts(printer *out, const srk_rules *rules) {
    print_heading(out, "Scripts, which --source SCRIPT prints");
    hang_at(out, MARGIN, 0);
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++) {
        put(out, STYLE_PLAIN, "%s%s", i > 0 ? ", " : "", script->name);
        if (!script->shipped && strcmp(script->name, script->path) != 0)
            put(out, STYLE_FAINT, " (%s)", script->path);
    }
    end_line(out);
}

void print_ruleset(const srk_rules *rules, const srk_rule_names *names) {
    printer out = wrapping_printer(stdout);
    const srk_rules_info *about = srk_rules_about(rules);
    hang_at(&out, 0, 2);
    put(&out, STYLE_STRONG, "%s", about->name);
    if (about->title)
        put(&out, STYLE_PLAIN, ": %s", about->title);
    end_line(&out);
    print_options(&out, rules);
    print_verbs(&out, rules, "Actions, written 'NAME: ACTION, ACTION'", srk_rules_action);
    print_verbs(&out, rules, "Happenings, written 'NAME HAPPENING'", srk_rules_happening);
    print_verbs(&out, rules, "Conditions, written 'usually NAME: ACTION [if|unless] CONDITION'",
                srk_rules_order_condition);
    print_measures(&out, rules);
    print_stats(&out, rules, "Stats of a fighter", SRK_TYPE_FIGHTER);
    print_stats(&out, rules, "Stats of a weapon", SRK_TYPE_WEAPON);
    print_stats(&out, rules, "Stats of a spell", SRK_TYPE_SPELL);
    print_stats(&out, rules, "Stats of a location", SRK_TYPE_LOCATION);
    print_words(&out, "Locations", srk_rules_known(rules, SRK_TYPE_LOCATION));
    print_words(&out, "Weapons that need no stats", srk_rules_known(rules, SRK_TYPE_WEAPON));
    print_words(&out, "Spells that need no stats", srk_rules_known(rules, SRK_TYPE_SPELL));
    print_rule_names(&out, names, true);
    print_scripts(&out, rules);
    close_printer(&out);
}
