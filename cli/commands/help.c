/* strikerank help, and --help. */
#include <stdlib.h>

#include "command.h"

enum { COMMAND_COLUMN = 12, FLAG_COLUMN = 24 };

const char program_description[] =
    "strikerank shows who acts on which strike rank of a RuneQuest fight, and why.";
const char exit_status_help[] =
    "0 when the job ran, 1 when a test fails, 2 for bad input or a faulty script.";
const char repeats_help[] = " May be repeated.";
const flag help_flag = {.name = "help", .help = "Show this help."};

static void print_example(printer *out, const example *shown) {
    hang_at(out, 2, 2);
    put(out, STYLE_ACCENT, "strikerank %s", shown->typed);
    end_line(out);
    print_line(out, 6, STYLE_PLAIN, shown->effect);
}

static void print_flag(printer *out, const flag *shown) {
    char *name = format_string(shown->optional ? "--%s [%s]" : "--%s %s", shown->name,
                               shown->value ? shown->value : "");
    begin_entry(out, name, FLAG_COLUMN);
    put(out, STYLE_PLAIN, "%s%s", shown->help, shown->repeats ? repeats_help : "");
    end_line(out);
    free(name);
}

void print_program_help(FILE *stream) {
    printer out = wrapping_printer(stream);
    print_line(&out, 0, STYLE_PLAIN, program_description);
    print_heading(&out, "Usage");
    print_line(&out, 2, STYLE_PLAIN, "strikerank COMMAND [ARGUMENTS]\nstrikerank --version");
    print_heading(&out, "Commands");
    for (size_t i = 0; commands[i]; i++) {
        begin_entry(&out, commands[i]->name, COMMAND_COLUMN);
        put(&out, STYLE_PLAIN, "%s", commands[i]->summary);
        end_line(&out);
    }
    print_heading(&out, "Examples");
    for (size_t i = 0; commands[i]; i++)
        print_example(&out, commands[i]->examples);
    print_heading(&out, "Exit status");
    print_line(&out, 2, STYLE_PLAIN, exit_status_help);
    close_printer(&out);
}

void print_command_help(const command *chosen) {
    printer out = wrapping_printer(stdout);
    print_line(&out, 0, STYLE_PLAIN, chosen->description);
    print_heading(&out, "Usage");
    hang_at(&out, 2, 2);
    put(&out, STYLE_PLAIN, "strikerank %s %s%s", chosen->name, chosen->operands,
        chosen->flags[0] ? " [FLAGS]" : "");
    end_line(&out);
    print_heading(&out, "Flags");
    for (const flag *const *each = chosen->flags; *each; each++)
        print_flag(&out, *each);
    print_flag(&out, &help_flag);
    print_heading(&out, "Examples");
    for (const example *each = chosen->examples; each->typed; each++)
        print_example(&out, each);
    close_printer(&out);
}

static outcome help(const arguments *given) {
    if (given->operands.count == 0) {
        print_program_help(stdout);
        return OUTCOME_DONE;
    }
    const command *chosen = find_command(given->operands.items[0]);
    if (!chosen)
        return OUTCOME_ERROR;
    print_command_help(chosen);
    return OUTCOME_DONE;
}

const command help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .completes = {COMPLETE_COMMAND},
    .most_operands = 1,
    .summary = "Explain a command, with examples",
    .description = "Lists the commands, or explains one of them.",
    .flags = (const flag *const[]){NULL},
    .examples = (const example[]){{"help run", "Show the flags of run, and more examples."}, {0}},
    .perform = help,
};
