/* strikerank test: checks the `expect` lines of fights. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "changes.h"
#include "complaint.h"
#include "installed.h"
#include "load.h"
#include "printer.h"
#include "text.h"

typedef struct tally {
    const arguments *given;
    printer out;
    size_t passed, failed; /* Fights. */
    outcome worst;
    /* With --rules. */
    size_t changed, skipped;
    const char *examples; /* Their folder, if no file was named. */
} tally;

typedef struct judgement {
    printer *out;
    const char *file;
    size_t checks, failures;
} judgement;

static void count(tally *results, outcome result) {
    results->passed += result == OUTCOME_DONE;
    results->failed += result != OUTCOME_DONE;
    if (result > results->worst)
        results->worst = result;
}

static void receive_verdict(void *user, const srk_verdict *verdict) {
    judgement *judged = user;
    judged->checks++;
    if (verdict->holds)
        return;
    judged->failures++;
    put(judged->out, STYLE_STRONG, "%s:%d: ", judged->file, verdict->line);
    put(judged->out, STYLE_PLAIN, "expected %s; ", verdict->expected);
    put(judged->out, STYLE_BAD, "found %s", verdict->found);
    end_line(judged->out);
}

static judgement judge(printer *out, const char *file, const srk_scenario *scenario,
                       const srk_fight *fight) {
    judgement judged = {.out = out, .file = file};
    if (srk_scenario_judge(scenario, fight, receive_verdict, &judged) != SRK_OK)
        out_of_memory();
    return judged;
}

static outcome test_as_written(tally *results, const loaded_fight *loaded) {
    printer *out = &results->out;
    judgement judged = judge(out, loaded->source.name, loaded->scenario, loaded->fight);
    if (judged.checks == 0) {
        put(out, STYLE_STRONG, "%s: ", judged.file);
        put(out, STYLE_BAD, "has no 'expect' line, so it tests nothing");
        end_line(out);
    }
    return judged.checks > 0 && judged.failures == 0 ? OUTCOME_DONE : OUTCOME_FAILED;
}

/* The shipped examples are only there to be compared: what they expect is not the user's concern.
 */
static void test_under_other_rules(tally *results, const char *path) {
    if (results->examples && !builds_on_rules_of(flag_value(results->given, &rules_flag), path)) {
        results->skipped++;
        return;
    }
    const char *name = results->examples ? path + strlen(results->examples) + 1 : NULL;
    lineup both;
    bool changed = false;
    if (!print_changes(&results->out, path, name, results->given, &both, &changed))
        count(results, OUTCOME_ERROR);
    else if (results->examples ||
             !judge(&results->out, both.file.source.name, both.scenarios[1], both.fights[1])
                  .failures)
        count(results, OUTCOME_DONE);
    else
        count(results, OUTCOME_FAILED);
    results->changed += changed;
    unload_lineup(&both);
}

static void test_file(tally *results, const char *path) {
    if (has_flag(results->given, &rules_flag)) {
        test_under_other_rules(results, path);
        return;
    }
    loaded_fight loaded;
    bool played = load_fight(path, results->given, &loaded) && play_fight(&loaded, NULL);
    count(results, played ? test_as_written(results, &loaded) : OUTCOME_ERROR);
    unload_fight(&loaded);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Links to folders are not followed, since they can form a loop. */
static void test_folder(tally *results, const char *folder) {
    struct dirent **entries;
    int entry_count = scandir(folder, &entries, is_visible, alphasort);
    if (entry_count < 0) {
        count(results, complain("cannot read %s: %s", folder, strerror(errno)));
        return;
    }
    const char *slash = ends_with(folder, "/") ? "" : "/";
    for (int i = 0; i < entry_count; i++) {
        char *path = format_string("%s%s%s", folder, slash, entries[i]->d_name);
        struct stat about;
        if (lstat(path, &about) == 0 && S_ISDIR(about.st_mode))
            test_folder(results, path);
        else if (ends_with(path, ".fight"))
            test_file(results, path);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

static void test_operand(tally *results, const char *path) {
    struct stat about;
    if (strcmp(path, "-") == 0 || stat(path, &about) != 0 || !S_ISDIR(about.st_mode)) {
        test_file(results, path);
        return;
    }
    size_t before = results->passed + results->failed;
    test_folder(results, path);
    if (results->passed + results->failed == before)
        count(results, complain("%s holds no .fight file", path));
}

static void print_totals(tally *results) {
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

static outcome test_examples(tally *results) {
    const char *stack = flag_value(results->given, &rules_flag);
    if (!stack)
        return complain("test needs a fight file or a folder, as in 'strikerank test examples'");
    if (!rules_load(stack))
        return OUTCOME_ERROR;
    char *folder = find_examples_folder();
    if (!folder)
        return complain("the shipped examples are not installed; name a fight file or a folder");
    results->examples = folder;
    put(&results->out, STYLE_FAINT, "The examples are in %s", folder);
    end_line(&results->out);
    test_folder(results, folder);
    print_totals(results);
    free(folder);
    return results->worst;
}

static outcome test_operands(tally *results) {
    for (size_t i = 0; i < results->given->operands.count; i++)
        test_operand(results, results->given->operands.items[i]);
    print_totals(results);
    return results->worst;
}

static outcome test(const arguments *given) {
    tally results = {.given = given, .out = line_printer(stdout)};
    outcome result = given->operands.count ? test_operands(&results) : test_examples(&results);
    close_printer(&results.out);
    return result;
}

const command test_command = {
    .name = "test",
    .operands = "[FILE|FOLDER...]",
    .most_operands = ANY_NUMBER,
    .summary = "Check the 'expect' lines of fights",
    .description = "Plays each fight, and prints every 'expect' line that does not hold. A folder "
                   "stands for all the .fight files in and below it, and '-' for standard input. A "
                   "fight with no 'expect' line fails. With --rules, each fight is also played "
                   "under its own rules, and "
                   "what differs is put into words; it then needs no 'expect' line, and if no file "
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
