/* The strikerank program, which uses the public header alone. */
#include <errno.h>
#include <string.h>

#include "command.h"

static outcome perform_program_flag(char *const *words) {
    const char *typed = words[0];
    if (strcmp(typed, "--help") == 0 || strcmp(typed, "-h") == 0)
        return perform_command(&help_command, words + 1);
    if (strcmp(typed, "--version") == 0) {
        if (words[1])
            return report_error("--version takes no arguments");
        printf("strikerank %s\n", srk_version());
        return OUTCOME_DONE;
    }
    suggestion search = {.wanted = typed + strspn(typed, "-")};
    consider_word(&search, "help");
    consider_word(&search, "version");
    if (search.best)
        return report_error("unknown flag '%s'; did you mean '--%s'?", typed, search.best);
    return report_error("a command must come before '%s'; 'strikerank --help' lists them", typed);
}

static outcome perform(char *const *words) {
    if (words[0][0] == '-')
        return perform_program_flag(words);
    const command *chosen = find_command(words[0]);
    return chosen ? perform_command(chosen, words + 1) : OUTCOME_ERROR;
}

int main(int argc, char **argv) {
    set_up_process();
    if (argc < 2) {
        print_program_help(stderr);
        return OUTCOME_ERROR;
    }
    outcome result = perform(argv + 1);
    if (fflush(stdout) != 0)
        result = report_error("cannot write the output: %s", strerror(errno));
    else if (ferror(stdout))
        result = report_error("cannot write the output");
    return (int)result;
}
