/* strikerank test: checks the `expect` lines of fights. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "support/shared_flags.h"

typedef struct test_results {
    const arguments *given;
    printer out;
    size_t passed, failed; /* Fights. */
    outcome worst;
    /* With --rules. */
    size_t changed, skipped;
    const char *examples; /* Their folder, if no file was named. */
} test_results;

typedef struct expect_results {
    printer *out;
    const char *file;
    size_t checks, failures;
} expect_results;

static void count(test_results *results, outcome result) {
    results->passed += result == OUTCOME_DONE;
    results->failed += result != OUTCOME_DONE;
    if (result > results->worst)
        results->worst = result;
}

static void receive_verdict(void *user, const srk_verdict *verdict) {
    expect_results *expects = user;
    expects->checks++;
    if (verdict->holds)
        return;
    expects->failures++;
    put(expects->out, STYLE_STRONG, "%s:%d: ", expects->file, verdict->line);
    put(expects->out, STYLE_PLAIN, "expected %s; ", verdict->expected);
    put(expects->out, STYLE_BAD, "found %s", verdict->found);
    end_line(expects->out);
}

static expect_results check_expects(printer *out, const char *file, const srk_scenario *scenario,
                                    const srk_fight *fight) {
    expect_results expects = {.out = out, .file = file};
    if (srk_scenario_judge(scenario, fight, receive_verdict, &expects) != SRK_OK)
        out_of_memory();
    return expects;
}

static outcome test_as_written(test_results *results, const loaded_fight *loaded) {
    printer *out = &results->out;
    expect_results expects =
        check_expects(out, loaded->source.name, loaded->scenario, loaded->fight);
    if (expects.checks == 0) {
        put(out, STYLE_STRONG, "%s: ", expects.file);
        put(out, STYLE_BAD, "has no 'expect' line, so it tests nothing");
        end_line(out);
    }
    return expects.checks > 0 && expects.failures == 0 ? OUTCOME_DONE : OUTCOME_FAILED;
}

/* The shipped examples are only there to be compared: what they expect is not the user's
 * concern. */
static void test_under_other_rules(test_results *results, const char *path) {
    if (results->examples && !builds_on_rules_of(flag_value(results->given, &rules_flag), path)) {
        results->skipped++;
        return;
    }
    const char *name = results->examples ? path + strlen(results->examples) + 1 : NULL;
    fight_set both;
    bool changed = false;
    if (!print_rule_changes(&results->out, path, name, results->given, &both, &changed))
        count(results, OUTCOME_ERROR);
    else if (results->examples ||
             !check_expects(&results->out, both.file.source.name, both.scenarios[1], both.fights[1])
                  .failures)
        count(results, OUTCOME_DONE);
    else
        count(results, OUTCOME_FAILED);
    results->changed += changed;
    unload_fight_set(&both);
}

static void test_file(test_results *results, const char *path) {
    if (has_flag(results->given, &rules_flag)) {
        test_under_other_rules(results, path);
        return;
    }
    loaded_fight loaded;
    bool played = load_fight(path, results->given, &loaded) && play_fight(&loaded, NULL);
    count(results, played ? test_as_written(results, &loaded) : OUTCOME_ERROR);
    unload_fight(&loaded);
}

typedef LIST(char *) path_list;

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* All that is not hidden, in order of name. The caller frees the paths and the list. */
static path_list list_folder(test_results *results, const char *folder) {
    path_list paths = {0};
    DIR *entries = opendir(folder);
    if (!entries) {
        count(results, report_error("cannot read %s: %s", folder, strerror(errno)));
        return paths;
    }
    const char *slash = *file_name_of(folder) ? "/" : "";
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.')
            APPEND(&paths, format_string("%s%s%s", folder, slash, entry->d_name));
    closedir(entries);
    SORT(&paths, compare_paths);
    return paths;
}

/* Links to folders are not followed, since they can form a loop. */
static void list_fights(test_results *results, const char *folder, path_list *fights) {
    path_list paths = list_folder(results, folder);
    for (size_t i = 0; i < paths.count; i++) {
        char *path = paths.items[i];
        if (is_folder(path) && !is_link(path))
            list_fights(results, path, fights);
        else if (ends_with(path, ".fight"))
            APPEND(fights, format_string("%s", path));
        free(path);
    }
    free((void *)paths.items);
}

static void test_folder(test_results *results, const char *folder) {
    path_list fights = {0};
    list_fights(results, folder, &fights);
    bool *only_included = find_only_included(fights.items, fights.count);
    for (size_t i = 0; i < fights.count; i++) {
        if (!only_included[i])
            test_file(results, fights.items[i]);
        free(fights.items[i]);
    }
    free(only_included);
    free((void *)fights.items);
}

static void test_operand(test_results *results, const char *path) {
    if (strcmp(path, "-") == 0 || !is_folder(path)) {
        test_file(results, path);
        return;
    }
    size_t before = results->passed + results->failed;
    test_folder(results, path);
    if (results->passed + results->failed == before)
        count(results, report_error("%s holds no .fight file", path));
}

static void print_totals(test_results *results) {
    printer *out = &results->out;
    size_t played = results->passed + results->failed;
    if (has_flag(results->given, &rules_flag))
        put(out, STYLE_STRONG, "%zu of %zu changed", results->changed, played);
    if (results->skipped > 0)
        put(out, STYLE_PLAIN, "; %zu left out, being for other rules", results->skipped);
    if (!results->examples)
        put(out, results->failed ? STYLE_BAD : STYLE_GOOD, "%s%zu passed, %zu failed",
            has_flag(results->given, &rules_flag) ? "; " : "", results->passed, results->failed);
    end_line(out);
}

static outcome test_examples(test_results *results) {
    const char *stack = flag_value(results->given, &rules_flag);
    if (!stack)
        return report_error(
            "test needs a fight file or a folder, as in 'strikerank test examples'");
    if (!check_rules_load(stack))
        return OUTCOME_ERROR;
    char *folder = find_examples_folder();
    if (!folder)
        return report_error(
            "the shipped examples are not installed; name a fight file or a folder");
    results->examples = folder;
    put(&results->out, STYLE_FAINT, "The examples are in %s", folder);
    end_line(&results->out);
    test_folder(results, folder);
    print_totals(results);
    free(folder);
    return results->worst;
}

static outcome test_operands(test_results *results) {
    for (size_t i = 0; i < results->given->operands.count; i++)
        test_operand(results, results->given->operands.items[i]);
    print_totals(results);
    return results->worst;
}

static outcome test(const arguments *given) {
    test_results results = {.given = given, .out = line_printer(stdout)};
    outcome result = given->operands.count ? test_operands(&results) : test_examples(&results);
    close_printer(&results.out);
    return result;
}

const command test_command = {
    .name = "test",
    .operands = "[FILE|FOLDER...]",
    .completes = {COMPLETE_FIGHT},
    .most_operands = ANY_NUMBER,
    .summary = "Check the 'expect' lines of fights",
    .description = "Plays each fight, and prints every 'expect' line that does not hold. A folder "
                   "stands for all the .fight files in and below it, and '-' for standard input. A "
                   "fight with no 'expect' line fails, unless another in its folder includes it. "
                   "With --rules, each fight is also played under its own rules, and what differs "
                   "is put into words; it then needs no 'expect' line, and if no file "
                   "is named the shipped examples are used.",
    .flags = (const flag *const[]){&rules_flag, &option_flag, NULL},
    .examples =
        (const example[]){
            {"test examples", "Check every fight in a folder."},
            {"test examples --rules rqg-quickstart", "See which of them another ruleset changes."},
            {"test --rules my-rule.lua", "See which of the shipped examples a house rule changes."},
            {0},
        },
    .perform = test,
};
