/* Turning a command into the line that means it, so that text and commands share one parser. */
#ifndef SRK_LANGUAGE_WRITE_H
#define SRK_LANGUAGE_WRITE_H

#include "language/parser.h"

/* ---- write_name.c ---- */

/* Writes the name of something in a fight, or a tidied one. It is always in quotes: bare, it could
 * run into the words beside it and make the name of a fighter who joins later. */
void srk__write_name(const char *name, srk_writer writer, void *user);

/* Gives `text` the spelling that a line would: plain punctuation and single spaces. It must then
 * have from 1 to `most` bytes, which is less than SRK_NAME_SIZE. Errors call it `label`. */
srk_status srk__tidy_name(const char *text, size_t most, const char *label,
                          char tidied[SRK_NAME_SIZE], srk_error *error);

/* Whether a tidied name is letters alone, and so is one token. */
bool srk__name_is_word(const char *name);

/* Whether a tidied name needs no quotes when a colon or the end of the line marks where it ends. */
bool srk__name_is_plain(const char *name);

/* ---- write_command.c ---- */

/* As srk_command_write, into an empty buffer. The caller frees it, after an error too. */
srk_status srk__command_line(const srk_rules *rules, const srk_command *command, srk_buffer *line,
                             srk_error *error);

/* Passes on the status of saying such a line, and takes the place in it off any error, since the
 * host never saw the line. A place in a script stays. */
srk_status srk__command_outcome(srk_status status, srk_error *error);

/* ---- write_value.c, write_stats.c and write_action.c ---- */

/* A line being written. */
typedef struct srk_line_writer {
    const srk_rules *rules;
    srk_buffer *line;
    srk_error *error;
} srk_line_writer;

/* A stat or a parameter that has been checked against its domain. */
typedef struct srk_checked {
    srk_type type;
    int number;
    bool half;                /* As in srk_value. */
    char text[SRK_NAME_SIZE]; /* Tidied, or as the ruleset spells it. */
} srk_checked;

/* SRK_ERROR_USAGE if the list, or a key in it, is NULL. `label` is the member that holds it. */
srk_status srk__check_fields(const srk_line_writer *out, const srk_field *fields, size_t count,
                             const char *label);

/* Errors call it `label`: "the stat 'DEX'". */
srk_status srk__check_field(const srk_field *field, const srk_domain *domain, const char *label,
                            srk_checked *checked, srk_error *error);

/* Adds a space and the value, which is no flag. With `bare`, a name of one word has no quotes. */
void srk__write_value(const srk_line_writer *out, const srk_checked *value, bool bare);

/* Adds a colon and the stats, if there are any. */
srk_status srk__write_stats(const srk_line_writer *out, srk_type owner, const srk_command *command);

/* Finds an action or a happening by name, or says what there is. */
srk_status srk__find_verb(const srk_line_writer *out, bool happening, const char *name,
                          const srk_verb **verb);

/* Adds a space and the words of one action or happening. */
srk_status srk__write_deed(const srk_line_writer *out, bool happening, const srk_deed *deed);

/* ---- verify_written.c ---- */

/* What the words should mean. Start from {.happening, .verb, .arena}; clear the arena when done. */
typedef struct srk_intended_deed {
    bool happening;
    const srk_verb *verb;
    srk_arena arena;
    size_t count;
    srk_field fields[SRK_MAX_ARGUMENTS];
    bool failed; /* Memory ran out. */
} srk_intended_deed;

/* It borrows the key, which a form has only once. */
void srk__intended_deed_add(srk_intended_deed *intended, const char *key, const srk_checked *value);

/* SRK_ERROR_INPUT if `words` mean anything else. */
srk_status srk__verify_written(const srk_line_writer *out, srk_intended_deed *intended,
                               const char *words);

#endif
