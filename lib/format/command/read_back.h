/* Checking that words which were written for a deed are read as that deed. A ruleset may have forms
 * that cannot be told apart, such as "wait [<ranks>] [<rounds>]" with only the rounds given. */
#ifndef SRK_FORMAT_COMMAND_READ_BACK_H
#define SRK_FORMAT_COMMAND_READ_BACK_H

#include "format/command/draft.h"
#include "format/text/match.h"

/* What the words should mean. Start from {.happening, .verb, .arena}; clear the arena when done. */
typedef struct srk_meaning {
    bool happening;
    const srk_verb *verb;
    srk_arena arena;
    size_t count;
    srk_field fields[SRK_MAX_ARGUMENTS];
    bool failed; /* Memory ran out. */
} srk_meaning;

/* It borrows the key, which a form has only once. */
void srk_meaning_add(srk_meaning *meaning, const char *key, const srk_checked *value);

/* SRK_ERROR_INPUT if `words` mean anything else. */
srk_status srk_read_back(const srk_draft *draft, srk_meaning *meaning, const char *words);

#endif
