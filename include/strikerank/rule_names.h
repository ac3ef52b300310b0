/* The names in a ruleset that a house rule may override. */
#ifndef STRIKERANK_RULE_NAMES_H
#define STRIKERANK_RULE_NAMES_H

#include "rules.h"

SRK_BEGIN

typedef struct srk_rule_names srk_rule_names;

typedef struct srk_rule_name {
    /* "option", "stat", "action", "happening", "condition", "cost", "wait", "ban", "slot", "lane",
     * "defence", "closure", "chance", "modifier", "effect", "procedure", "event", "question",
     * "status", "table", or "unconfirmed" for a rule that rests on thin evidence. More may come. */
    const char *kind;
    const char *name;
    const char *path;      /* The keys that lead to it: "actions.attack.forbids.split". */
    const char *arguments; /* Of a procedure, if it says: "fighter, weapon". Otherwise NULL. */
    const char *help;      /* "" if no script gives any. */
    srk_words owners;      /* What it is part of; for a shared cost, the actions that list it. */
    const char *script;    /* That defines it. */
    srk_words changed_by;  /* The later scripts that gave it too. */
    const char *file;      /* Where its function begins, if it is one. Otherwise NULL, and 0. */
    int line;
} srk_rule_name;

/* Lists them by kind, and then by name. Unless `word` is NULL, only those are kept that have it in
 * their kind, path, help, owners or script. It runs the scripts again, and so takes about as long
 * as loading did. The caller frees `*names`, before the rules; it is NULL after an error. */
SRK_API srk_status srk_rule_names_new(const srk_rules *rules, const char *word,
                                      srk_rule_names **names, srk_error *error);
/* Takes NULL. */
SRK_API void srk_rule_names_free(srk_rule_names *names);
/* NULL past the last. It lasts as long as the list. */
SRK_API const srk_rule_name *srk_rule_names_get(const srk_rule_names *names, size_t index);

SRK_END

#endif
