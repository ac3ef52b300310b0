/* What a house rule changes in a fight, for `test --rules`. */
#include "support/shared_flags.h"

#include <string.h>

enum { MOST_SHOWN = 3 };

bool check_rules_load(const char *stack) {
    srk_context *context = new_context(NULL, stack);
    srk_rules *rules;
    srk_error error;
    bool loads = srk_rules_load(context, stack, &rules, &error) == SRK_OK;
    if (!loads)
        report_library_error(&error, NULL);
    srk_rules_free(rules);
    srk_context_free(context);
    return loads;
}

static bool has_script(const srk_rules *rules, const char *path) {
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(rules, i)); i++)
        if (strcmp(script->path, path) == 0)
            return true;
    return false;
}

static bool has_all_scripts(const srk_rules *rules, const srk_rules *of) {
    const srk_script_info *script;
    for (size_t i = 0; (script = srk_rules_script(of, i)); i++)
        if (!has_script(rules, script->path))
            return false;
    return true;
}

bool builds_on_rules_of(const char *stack, const char *path) {
    srk_context *context = new_context(path, stack);
    srk_scenario *own = NULL;
    srk_scenario *other = NULL;
    input text;
    bool builds =
        read_input(path, (size_t)srk_context_limit(context, SRK_LIMIT_FIGHT_SIZE), &text) == 0 &&
        srk_scenario_read(context, text.text, text.size, NULL, &own, NULL) == SRK_OK &&
        srk_scenario_read(context, text.text, text.size, &(srk_scenario_settings){.rules = stack},
                          &other, NULL) == SRK_OK &&
        has_all_scripts(srk_scenario_rules(other), srk_scenario_rules(own));
    srk_scenario_free(other);
    srk_scenario_free(own);
    free_input(&text);
    srk_context_free(context);
    return builds;
}

static void print_top_differences(printer *out, const srk_comparison *comparison, size_t count) {
    size_t shown = count <= MOST_SHOWN + 1 ? count : MOST_SHOWN;
    for (size_t i = 0; i < shown; i++)
        print_line(out, 2, STYLE_PLAIN, srk_comparison_difference(comparison, i)->text);
    if (shown < count) {
        put(out, STYLE_FAINT, "  and %zu more, which 'strikerank compare' shows.", count - shown);
        end_line(out);
    }
}

bool print_rule_changes(printer *out, const char *path, const char *name, const arguments *given,
                        fight_set *both, bool *changed) {
    const char *stacks[] = {NULL, flag_value(given, &rules_flag)};
    if (!load_fight_set(path, (srk_words){stacks, COUNT(stacks)}, given, both) ||
        !play_fight_set(both, NULL))
        return false;
    srk_comparison *comparison;
    srk_error error;
    if (srk_comparison_new((const srk_fight *const *)both->fights, both->count, &comparison,
                           &error) != SRK_OK) {
        report_library_error(&error, NULL);
        return false;
    }
    size_t count = srk_comparison_column(comparison, 1)->difference_count;
    *changed = count > 0;
    if (*changed) {
        put(out, STYLE_STRONG, "%s: ", name ? name : both->file.source.name);
        put(out, STYLE_WARNING, "%zu change%s", count, count == 1 ? "" : "s");
        end_line(out);
        print_top_differences(out, comparison, count);
    }
    srk_comparison_free(comparison);
    return true;
}
