/* The names that a script may override, as a list to read or search. */
#include "view/view.h"

#include <string.h>

enum { MARGIN = 2, HELP_INDENT = 6 };

static const struct {
    const char *kind, *heading;
    bool is_on_page; /* A ruleset's page has them already, in the words that a fight uses. */
} KINDS[] = {
    {"option", "Options", true},
    {"stat", "Stats", true},
    {"action", "Actions", true},
    {"happening", "Happenings", true},
    {"condition", "Conditions of standing orders", true},
    {"cost", "Costs, which add terms to a strike rank", false},
    {"wait", "Waits, which give the earliest strike rank", false},
    {"ban", "Bans, which refuse an action or a happening", false},
    {"slot", "Slots", false},
    {"lane", "Lanes", false},
    {"defence", "Defences", false},
    {"closure", "Closures, which keep a defence from being used", false},
    {"chance", "Chances", false},
    {"modifier", "Modifiers of a chance", false},
    {"effect", "Effects of spells", false},
    {"procedure", "Procedures", false},
    {"event", "Events, for `on`", false},
    {"question", "Questions", false},
    {"status", "Status lines", false},
    {"table", "Tables", false},
    {"unconfirmed", "Unconfirmed, or not modelled", false},
};

static void print_path(printer *out, const srk_rule_name *name) {
    hang_at(out, MARGIN, 2);
    put(out, STYLE_ACCENT, "%s", name->path);
    if (name->arguments)
        put_together(out, STYLE_PLAIN, "(%s)", name->arguments);
    put(out, STYLE_FAINT, " [%s", name->script);
    if (name->changed_by.count > 0)
        put(out, STYLE_FAINT, "; changed by ");
    put_words(out, STYLE_FAINT, name->changed_by, ", ");
    put(out, STYLE_FAINT, "]");
    end_line(out);
}

static void print_help(printer *out, const srk_rule_name *name) {
    bool lists_actions = strncmp(name->path, "costs.", strlen("costs.")) == 0 && name->owners.count;
    if (!*name->help && !lists_actions)
        return;
    hang_at(out, HELP_INDENT, 0);
    put(out, STYLE_PLAIN, "%s", name->help);
    if (lists_actions) {
        put(out, STYLE_FAINT, "%sFor ", *name->help ? " " : "");
        put_words(out, STYLE_FAINT, name->owners, " and ");
        put(out, STYLE_FAINT, ".");
    }
    end_line(out);
}

/* Namesakes that do the same for several actions share their help. */
static bool shares_help(const srk_rule_name *name, const srk_rule_name *next) {
    return next && strcmp(name->kind, next->kind) == 0 && strcmp(name->name, next->name) == 0 &&
           strcmp(name->help, next->help) == 0;
}

void print_rule_names(printer *out, const srk_rule_names *names, bool on_page) {
    for (size_t kind = 0; kind < COUNT(KINDS); kind++) {
        const char *heading = KINDS[kind].heading;
        const srk_rule_name *name;
        for (size_t i = 0; (name = srk_rule_names_get(names, i)); i++) {
            if (strcmp(name->kind, KINDS[kind].kind) != 0 || (on_page && KINDS[kind].is_on_page))
                continue;
            if (heading)
                print_heading(out, heading);
            heading = NULL;
            print_path(out, name);
            if (!shares_help(name, srk_rule_names_get(names, i + 1)))
                print_help(out, name);
        }
    }
}
