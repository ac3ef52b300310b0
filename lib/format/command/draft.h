/* What the files that turn a command into a line have in common. */
#ifndef SRK_FORMAT_COMMAND_DRAFT_H
#define SRK_FORMAT_COMMAND_DRAFT_H

#include "base/buffer.h"
#include "format/command/name.h"
#include "script/rules.h"

/* A line being written. */
typedef struct srk_draft {
    const srk_rules *rules;
    srk_buffer *line;
    srk_error *error;
} srk_draft;

/* A stat or a parameter that has been checked against its domain. */
typedef struct srk_checked {
    srk_type type;
    int number;
    char text[SRK_NAME_SIZE]; /* Tidied, or as the ruleset spells it. */
} srk_checked;

/* SRK_ERROR_USAGE if the list, or a key in it, is NULL. `label` is the member that holds it. */
srk_status srk_check_fields(const srk_draft *draft, const srk_field *fields, size_t count,
                            const char *label);

/* Errors call it `label`: "the stat 'DEX'". */
srk_status srk_check_field(const srk_field *field, const srk_domain *domain, const char *label,
                           srk_checked *checked, srk_error *error);

/* Adds a space and the value, which is no flag. With `bare`, a name of one word has no quotes. */
void srk_draft_value(const srk_draft *draft, const srk_checked *value, bool bare);

/* Adds a colon and the stats, if there are any. */
srk_status srk_draft_stats(const srk_draft *draft, srk_type owner, const srk_command *command);

/* Finds an action or a happening by name, or says what there is. */
srk_status srk_find_verb(const srk_draft *draft, bool happening, const char *name,
                         const srk_verb **verb);

/* Adds a space and the words of one action or happening. */
srk_status srk_draft_deed(const srk_draft *draft, bool happening, const srk_deed *deed);

#endif
