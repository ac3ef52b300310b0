/* strikerank rules: lists the shipped rulesets, or describes one. */
#include <stdlib.h>
#include <string.h>

#include "support/shared_flags.h"
#include "view/view.h"

static const flag source_flag = {
    .name = "source",
    .value = "SCRIPT",
    .completes = COMPLETE_SCRIPT,
    .optional = true,
    .help = "Print the ruleset's own Lua, or any one script that it reads.",
};

static const flag find_flag = {
    .name = "find",
    .value = "WORD",
    .help = "List only the names that have this word, or have it in their help.",
};

typedef struct ruleset_entry {
    const char *name;
    char *title;
    bool tweak;
} ruleset_entry;

/* Every whole ruleset loads by itself, so one that does not is a tweak of some other. */
static ruleset_entry look_up(const srk_context *context, const char *name) {
    srk_rules *rules;
    srk_error error;
    if (srk_rules_load(context, name, &rules, &error) != SRK_OK)
        return (ruleset_entry){name, format_string("Does not load by itself: %s", error.message),
                               true};
    const srk_rules_info *about = srk_rules_about(rules);
    ruleset_entry found = {name, format_string("%s", about->title ? about->title : ""),
                           about->tweak};
    srk_rules_free(rules);
    return found;
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const ruleset_entry *)a)->name, ((const ruleset_entry *)b)->name);
}

static void print_entries(printer *out, const ruleset_entry *all, size_t count, bool tweaks) {
    int widest = 0;
    for (size_t i = 0; i < count; i++)
        widest = larger(widest, text_width(all[i].name));
    bool begun = false;
    for (size_t i = 0; i < count; i++) {
        if (all[i].tweak != tweaks)
            continue;
        if (tweaks && !begun)
            print_heading(out, "Tweaks, to stack on a ruleset with '+'");
        begun = true;
        begin_entry(out, all[i].name, widest + 4);
        put(out, STYLE_PLAIN, "%s", all[i].title);
        end_line(out);
    }
}

static outcome list_rules(void) {
    srk_context *context; /* With no folders, so that no script can stand in for a shipped one. */
    if (srk_context_new(NULL, &context) != SRK_OK)
        out_of_memory();
    LIST(ruleset_entry) all = {0};
    for (size_t i = 0; srk_shipped_rules(i); i++)
        APPEND(&all, look_up(context, srk_shipped_rules(i)));
    SORT(&all, compare_entries);

    printer out = wrapping_printer(stdout);
    print_line(&out, 0, STYLE_STRONG, "Rulesets");
    print_entries(&out, all.items, all.count, false);
    print_entries(&out, all.items, all.count, true);
    end_line(&out);
    print_line(&out, 0, STYLE_PLAIN, "'strikerank rules NAME' shows the options and words of one.");
    close_printer(&out);

    for (size_t i = 0; i < all.count; i++)
        free(all.items[i].title);
    free(all.items);
    srk_context_free(context);
    return OUTCOME_DONE;
}

/* Whether the stack names the script, or the folder that it is in. */
static bool is_own(const srk_script_info *script, const char *stack) {
    while (*stack) {
        stack += strspn(stack, "+ ");
        size_t size = strcspn(stack, "+");
        while (size > 0 && stack[size - 1] == ' ')
            size--;
        bool begins_alike = size > 0 && strncmp(script->name, stack, size) == 0;
        if (begins_alike && (script->name[size] == '\0' || script->name[size] == '/'))
            return true;
        stack += size;
    }
    return false;
}

/* One script comes out bare, so that it can be saved and edited. */
static void print_own_source(printer *out, const srk_rules *rules, const char *stack) {
    size_t own = 0, printed = 0;
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++)
        own += is_own(script, stack);
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++) {
        if (own > 0 && !is_own(script, stack))
            continue;
        if (printed++ > 0)
            end_line(out);
        if (own != 1) {
            put(out, STYLE_STRONG, "-- ==== %s ====", script->name);
            end_line(out);
        }
        print_verbatim(out, script->text);
    }
}

static outcome print_script(printer *out, const srk_rules *rules, const char *name) {
    suggestion search = {.wanted = name};
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++) {
        if (strcmp(script->name, name) == 0 || strcmp(script->path, name) == 0) {
            print_verbatim(out, script->text);
            return OUTCOME_DONE;
        }
        consider_word(&search, script->name);
    }
    const char *stack = srk_rules_about(rules)->name;
    if (search.best)
        return report_error("%s reads no script '%s'; did you mean '%s'?", stack, name,
                            search.best);
    return report_error("%s reads no script '%s'; 'strikerank rules %s' lists them", stack, name,
                        stack);
}

static outcome print_source(const srk_rules *rules, const arguments *given) {
    const char *name =
        given->operands.count > 1 ? given->operands.items[1] : flag_value(given, &source_flag);
    printer out = line_printer(stdout);
    outcome result = OUTCOME_DONE;
    if (name)
        result = print_script(&out, rules, name);
    else
        print_own_source(&out, rules, given->operands.items[0]);
    close_printer(&out);
    return result;
}

static void print_found(const srk_rules *rules, const srk_rule_names *names, const char *word) {
    printer out = wrapping_printer(stdout);
    put(&out, STYLE_STRONG, "%s", srk_rules_about(rules)->name);
    put(&out, STYLE_PLAIN, srk_rule_names_get(names, 0) ? ": what has '%s'" : ": nothing has '%s'",
        word);
    end_line(&out);
    print_rule_names(&out, names, false);
    close_printer(&out);
}

static outcome print_names(const srk_rules *rules, const char *word) {
    srk_rule_names *names;
    srk_error error;
    if (srk_rule_names_new(rules, word, &names, &error) != SRK_OK)
        return report_library_error(&error, NULL);
    if (word)
        print_found(rules, names, word);
    else
        print_ruleset(rules, names);
    srk_rule_names_free(names);
    return OUTCOME_DONE;
}

static outcome show_rules(const arguments *given) {
    bool source = has_flag(given, &source_flag);
    const char *word = flag_value(given, &find_flag);
    if (word && (source || given->operands.count == 0))
        return report_error(
            source ? "--find and --source cannot be used together"
                   : "--find needs a ruleset, as in 'strikerank rules rqg --find parry'");
    if (given->operands.count == 0 && source)
        return report_error("--source needs a ruleset, as in 'strikerank rules rqg --source'");
    if (given->operands.count == 0)
        return list_rules();
    if (given->operands.count > 1 && (!source || flag_value(given, &source_flag)))
        return report_error("'%s' is one argument too many; join rulesets with '+' to stack them",
                            given->operands.items[1]);

    const char *stack = given->operands.items[0];
    srk_context *context = new_context(NULL, stack);
    srk_rules *rules = NULL;
    srk_error error;
    outcome result = OUTCOME_DONE;
    if (srk_rules_load(context, stack, &rules, &error) != SRK_OK)
        result = report_library_error(&error, NULL);
    else if (source)
        result = print_source(rules, given);
    else
        result = print_names(rules, word);
    srk_rules_free(rules);
    srk_context_free(context);
    return result;
}

const command rules_command = {
    .name = "rules",
    .operands = "[NAME]",
    .completes = {COMPLETE_RULES},
    .most_operands = 2, /* The second is the SCRIPT of --source. */
    .summary = "List the rulesets, or show the options, words and source of one",
    .description =
        "Lists the shipped rulesets and tweaks. Given a name, a path to a .lua file, or "
        "several joined by '+', shows its options, the actions, happenings and stats that "
        "a fight may use; every cost, ban and other name that a house rule may override; what is "
        "unconfirmed; and the scripts that it reads.",
    .flags = (const flag *const[]){&find_flag, &source_flag, NULL},
    .examples =
        (const example[]){
            {"rules rqg", "See what a fight may say under RQ:G, and the options it may set."},
            {"rules rqg --find parry", "Find what a house rule about parrying may override."},
            {"rules", "List the rulesets."},
            {"rules rqg-quickstart --source", "Read a whole house rule."},
            {0},
        },
    .perform = show_rules,
};
