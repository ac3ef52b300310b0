/* The program's commands, and their arguments.
 *
 * To add a command, describe it in a file of its own in commands/, declare it here, and list it in
 * command_list.c. Parsing, --help, suggestions, the man page and the completions follow. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "support/support.h"

/* What a shell offers for an operand, or for a flag's value. */
typedef enum argument_kind {
    COMPLETE_NOTHING, /* For a number, say, or a new name. */
    COMPLETE_COMMAND,
    COMPLETE_FILE,
    COMPLETE_FOLDER,
    COMPLETE_FIGHT,
    COMPLETE_SCRIPT,
    COMPLETE_RULES, /* Shipped names and scripts, joined by '+'. */
} argument_kind;

typedef struct flag {
    const char *name;  /* Without its dashes. */
    const char *value; /* What help calls its value, or NULL if it takes none. */
    argument_kind completes;
    const char *help; /* Shells show it as far as its first full stop or colon. */
    bool repeats;
    bool optional; /* It may go without its value, which must therefore be joined on with '='. */
} flag;

typedef struct example {
    const char *typed; /* After "strikerank". */
    const char *effect;
} example;

typedef struct given_flag {
    const flag *flag;
    const char *value; /* NULL if it has none. */
} given_flag;

/* It borrows the strings of argv. */
typedef struct arguments {
    LIST(const char *) operands;
    LIST(given_flag) flags;
} arguments;

enum { ANY_NUMBER = INT32_MAX, MAX_OPERAND_WORDS = 2 };

typedef struct command {
    const char *name;
    const char *operands;                       /* As help shows them. */
    argument_kind completes[MAX_OPERAND_WORDS]; /* For each word of `operands`. */
    size_t least_operands, most_operands;       /* With ANY_NUMBER, the last word repeats. */
    const char *missing; /* What to ask for when there are too few: "a fight file". */
    const char *summary;
    const char *description;
    const flag *const *flags; /* Ends in NULL. */
    const example *examples;  /* Ends in {0}. The first also appears in the program's own help. */
    outcome (*perform)(const arguments *given);
} command;

extern const command run_command, compare_command, card_command, sheet_command, simulate_command,
    sweep_command, play_command, import_command, test_command, rules_command, new_command,
    check_command, serve_command, help_command;

/* In the order that help lists them. Ends in NULL. */
extern const command *const commands[];

/* What --help and the man page say of the program as a whole, and of any flag that repeats. */
extern const char program_description[], exit_status_help[], repeats_help[];
/* Every command takes it, though none lists it. */
extern const flag help_flag;

/* The command of that name. Otherwise prints an error, and gives NULL. */
const command *find_command(const char *name);

/* Parses the words that follow a command's name, and performs it or prints its help. */
outcome perform_command(const command *chosen, char *const *words);

bool has_flag(const arguments *given, const flag *wanted);
/* NULL if the flag was not given, or has no value. */
const char *flag_value(const arguments *given, const flag *wanted);
/* Each value of a flag that repeats. The caller frees `items`. */
srk_words flag_values(const arguments *given, const flag *wanted);

/* Leaves `number` alone if the flag was not given. Prints an error and gives false if it is no
 * number. */
bool flag_number(const arguments *given, const flag *wanted, uint64_t *number);

/* As flag_number, for a number from 1 to `most`. */
bool flag_count(const arguments *given, const flag *wanted, uint64_t most, uint64_t *count);

void print_program_help(FILE *stream);
void print_command_help(const command *chosen);

#endif
