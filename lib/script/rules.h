/* The inside of a ruleset: its scripts' text, and all that they declare, as plain C data. */
#ifndef SRK_SCRIPT_RULES_H
#define SRK_SCRIPT_RULES_H

#include "script/form.h"

typedef struct srk_verb {
    srk_verb_info info;
    const srk_form *forms; /* One for each of info.forms. */
} srk_verb;

typedef struct srk_verbs {
    const srk_verb *items;
    size_t count;
} srk_verbs;

typedef struct srk_option {
    srk_option_info info;
    bool pinned; /* Set in the stack itself, which overrides a fight's `option` line. */
} srk_option;

typedef struct srk_script {
    srk_script_info info;
    size_t size;
    const struct srk_embedded *built_in; /* If it is shipped. */
} srk_script;

/* What a name turned out to mean, so that each fight can load the same scripts with no reader. */
typedef struct srk_lookup {
    const char *name;
    int from; /* The script that asked, or -1 for the user. */
    int found;
} srk_lookup;

/* What is probably a mistake in a script, but does not stop it from working. */
typedef struct srk_warning {
    srk_place place;
    const char *message;
} srk_warning;

typedef SRK_VECTOR(srk_warning) srk_warnings;

/* Past this many of either, warnings and faults are not kept. */
enum { SRK_MAX_WARNINGS = 100 };

struct srk_rules {
    const srk_context *context;
    srk_arena arena;
    srk_rules_info info;
    struct srk_first_load *first_load; /* Or NULL. See load.h. */
    srk_words stack; /* The rulesets and tweaks, from the bottom up, without settings. */
    SRK_VECTOR(srk_script) scripts;
    SRK_VECTOR(srk_lookup) lookups;

    srk_option *options;
    size_t option_count;
    srk_verbs actions, happenings;
    const srk_stat_info *stats;
    size_t stat_count;
    srk_words weapons, spells, defences;
    srk_words chances; /* The names that an event's chances may have. */
    srk_words reports; /* The kinds of event that scripts may report. */

    srk_warnings warnings;
    srk_warnings faults;  /* Only after srk_rules_inspect. */
    srk_warnings printed; /* What the scripts printed while they loaded. */
};

/* As srk_rules_load, but a stack that begins with a tweak or a setting goes on top of the stack
 * `base`. NULL means the default ruleset. */
srk_status srk_rules_load_over(const srk_context *context, const char *stack, const char *base,
                               srk_rules **rules, srk_error *error);

/* As srk_rules_load, but it carries on past each fault that it can, such as an unknown key. If it
 * kept any in `faults`, the rules are good for nothing else. */
srk_status srk_rules_inspect(const srk_context *context, const char *stack, srk_rules **rules,
                             srk_error *error);

/* By name, as srk_name_equal compares them. NULL if there is none. */
const srk_option *srk_rules_find_option(const srk_rules *rules, const char *name);
const srk_verb *srk_verbs_find(srk_verbs verbs, const char *name);

#endif
