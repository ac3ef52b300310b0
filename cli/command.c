/* Parsing a command's arguments by its table of flags, and performing it. */
#include "command.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const command *find_command(const char *name) {
    suggestion search = {.wanted = name};
    for (size_t i = 0; commands[i]; i++) {
        if (strcmp(commands[i]->name, name) == 0)
            return commands[i];
        consider_word(&search, commands[i]->name);
    }
    if (ends_with(name, ".fight"))
        report_error("'%s' is no command; did you mean 'strikerank run %s'?", name, name);
    else if (search.best)
        report_error("unknown command '%s'; did you mean '%s'?", name, search.best);
    else
        report_error("unknown command '%s'; 'strikerank --help' lists them", name);
    return NULL;
}

/* By name, so that a command may have its own help for a flag that others have too. */
static const given_flag *find_given(const arguments *given, const flag *wanted) {
    for (size_t i = 0; i < given->flags.count; i++)
        if (strcmp(given->flags.items[i].flag->name, wanted->name) == 0)
            return &given->flags.items[i];
    return NULL;
}

bool has_flag(const arguments *given, const flag *wanted) {
    return find_given(given, wanted) != NULL;
}

const char *flag_value(const arguments *given, const flag *wanted) {
    const given_flag *found = find_given(given, wanted);
    return found ? found->value : NULL;
}

static bool flag_in_range(const arguments *given, const flag *wanted, uint64_t least, uint64_t most,
                          uint64_t *number) {
    const char *text = flag_value(given, wanted);
    if (!text)
        return true;
    errno = 0;
    uint64_t value = strtoull(text, NULL, 10);
    if (errno || text[strspn(text, "0123456789")] || value < least || value > most) {
        report_error("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                     wanted->name, least, most, text);
        return false;
    }
    *number = value;
    return true;
}

srk_words flag_values(const arguments *given, const flag *wanted) {
    LIST(const char *) values = {0};
    for (size_t i = 0; i < given->flags.count; i++)
        if (given->flags.items[i].flag == wanted)
            APPEND(&values, given->flags.items[i].value);
    return (srk_words){values.items, values.count};
}

bool flag_number(const arguments *given, const flag *wanted, uint64_t *number) {
    return flag_in_range(given, wanted, 0, UINT64_MAX, number);
}

bool flag_count(const arguments *given, const flag *wanted, uint64_t most, uint64_t *count) {
    return flag_in_range(given, wanted, 1, most, count);
}

/* `typed` has its dashes, but no value. */
static const flag *find_flag(const command *chosen, const char *typed) {
    size_t dashes = strspn(typed, "-");
    suggestion search = {.wanted = typed + dashes};
    for (const flag *const *known = chosen->flags; *known; known++) {
        if (dashes == 2 && strcmp((*known)->name, search.wanted) == 0)
            return *known;
        consider_word(&search, (*known)->name);
    }
    consider_word(&search, "help");
    if (search.best)
        report_error("%s has no flag '%s'; did you mean '--%s'?", chosen->name, typed, search.best);
    else
        report_error("%s has no flag '%s'; 'strikerank %s --help' lists them", chosen->name, typed,
                     chosen->name);
    return NULL;
}

/* Gives the number of words that the flag took, or 0 after printing an error. */
static int parse_flag(const command *chosen, char *const *words, arguments *given) {
    size_t length = strcspn(words[0], "=");
    char *typed = format_string("%.*s", (int)length, words[0]);
    const flag *found = find_flag(chosen, typed);
    free(typed);
    if (!found)
        return 0;

    const char *value = words[0][length] ? words[0] + length + 1 : NULL;
    bool needs_value = found->value && !found->optional;
    bool takes_next = needs_value && !value && words[1] && strncmp(words[1], "--", 2) != 0;
    if (takes_next)
        value = words[1];

    if (value && !found->value) {
        report_error("--%s takes no value", found->name);
    } else if (value ? !*value : needs_value) {
        report_error("--%s needs a value: --%s %s", found->name, found->name, found->value);
    } else if (!found->repeats && has_flag(given, found)) {
        report_error("--%s is given twice", found->name);
    } else {
        APPEND(&given->flags, (given_flag){found, value});
        return takes_next ? 2 : 1;
    }
    return 0;
}

static bool check_operands(const command *chosen, const arguments *given) {
    if (given->operands.count < chosen->least_operands) {
        report_error("%s needs %s, as in 'strikerank %s'", chosen->name, chosen->missing,
                     chosen->examples[0].typed);
        return false;
    }
    if (given->operands.count > chosen->most_operands) {
        report_error("'%s' is one argument too many for 'strikerank %s %s'",
                     given->operands.items[chosen->most_operands], chosen->name, chosen->operands);
        return false;
    }
    return true;
}

static bool parse(const command *chosen, char *const *words, arguments *given) {
    bool flags_ended = false;
    while (*words) {
        int taken = 1;
        if (flags_ended || (*words)[0] != '-' || strcmp(*words, "-") == 0)
            APPEND(&given->operands, *words);
        else if (strcmp(*words, "--") == 0)
            flags_ended = true;
        else
            taken = parse_flag(chosen, words, given);
        if (taken == 0)
            return false;
        words += taken;
    }
    return check_operands(chosen, given);
}

static bool asks_for_help(char *const *words) {
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, "--help") == 0 || strcmp(*words, "-h") == 0)
            return true;
    return false;
}

outcome perform_command(const command *chosen, char *const *words) {
    if (asks_for_help(words)) {
        print_command_help(chosen);
        return OUTCOME_DONE;
    }
    arguments given = {0};
    outcome result = parse(chosen, words, &given) ? chosen->perform(&given) : OUTCOME_ERROR;
    free(given.operands.items);
    free(given.flags.items);
    return result;
}
