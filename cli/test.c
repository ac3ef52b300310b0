/* strikerank test: checks the `expect` lines of fights. */
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "complaint.h"
#include "load.h"
#include "printer.h"
#include "text.h"

typedef struct tally {
    const arguments *given;
    printer out;
    size_t passed, failed; /* Fights. */
    outcome worst;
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

static outcome judge(printer *out, const loaded_fight *loaded) {
    judgement judged = {.out = out, .file = loaded->source.name};
    if (srk_scenario_judge(loaded->scenario, loaded->fight, receive_verdict, &judged) != SRK_OK)
        out_of_memory();
    if (judged.checks == 0) {
        put(out, STYLE_STRONG, "%s: ", judged.file);
        put(out, STYLE_BAD, "has no 'expect' line, so it tests nothing");
        end_line(out);
    }
    return judged.checks > 0 && judged.failures == 0 ? OUTCOME_DONE : OUTCOME_FAILED;
}

static void test_file(tally *results, const char *path) {
    loaded_fight loaded;
    bool played = load_fight(path, results->given, &loaded) && play_fight(&loaded, NULL);
    count(results, played ? judge(&results->out, &loaded) : OUTCOME_ERROR);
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

static outcome test(const arguments *given) {
    tally results = {.given = given, .out = line_printer(stdout)};
    for (size_t i = 0; i < given->operands.count; i++)
        test_operand(&results, given->operands.items[i]);
    put(&results.out, results.failed ? STYLE_BAD : STYLE_GOOD, "%zu passed, %zu failed",
        results.passed, results.failed);
    end_line(&results.out);
    close_printer(&results.out);
    return results.worst;
}

const command test_command = {
    .name = "test",
    .operands = "FILE|FOLDER...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .missing = "a fight file or a folder",
    .summary = "Check the 'expect' lines of fights",
    .description = "Plays each fight, and prints every 'expect' line that does not hold. A folder "
                   "stands for all the .fight files in and below it, and '-' for standard input. A "
                   "fight with no 'expect' line fails.",
    .flags = (const flag *const[]){&rules_flag, &option_flag, NULL},
    .examples =
        (const example[]){
            {"test examples", "Check every fight in a folder."},
            {"test examples --rules rqg-quickstart", "See which of them another ruleset changes."},
            {0},
        },
    .perform = test,
};
