/* A ruleset as plain C data: its scripts' text, and all that they declare. */
#ifndef SRK_RULES_RULES_H
#define SRK_RULES_RULES_H

#include "base/base.h"

/* ---- compile_form.c ---- */

enum { SRK_MAX_PARAMETER = 10000, SRK_MAX_FORM_GROUPS = 32, SRK_MAX_FORM_PARAMETERS = 32 };

typedef struct srk_form_part {
    const char *word; /* A word to be typed as it stands, or NULL for a parameter. */
    const char *key;
    srk_domain domain;
    bool halves; /* A number may end in ".5". */
} srk_form_part;

typedef struct srk_form_group {
    const srk_form_part *parts;
    size_t part_count;
    const char *flag; /* The key that it sets, if it is a flag. */
} srk_form_group;

/* The first group is what must be written, and the rest are those in brackets. */
typedef struct srk_form {
    const srk_form_group *groups;
    size_t group_count;
} srk_form;

/* SRK_ERROR_SCRIPT, with a message but no place, if `text` is no form. */
/* `locations` are the choices for a parameter of that type. */
srk_status srk__form_compile(srk_arena *arena, const char *text, srk_words locations,
                             srk_form *form, srk_error *error);

/* Fills in a verb's parameters from its compiled forms. False if memory ran out. */
bool srk__list_parameters(srk_arena *arena, const srk_form *forms, srk_verb_info *verb);

/* ---- rules.c ---- */

/* The inside of a ruleset: its scripts' text, and all that they declare, as plain C data. */

typedef struct srk_verb {
    srk_verb_info info;
    const srk_form *forms; /* One for each of info.forms. */
    bool any_time;         /* It is a happening that needs no round. */
    bool is_answer;        /* It is one that answers a question. */
} srk_verb;

typedef struct srk_verbs {
    const srk_verb *items;
    size_t count;
} srk_verbs;

typedef struct srk_option {
    srk_option_info info;
    bool pinned; /* Set in the stack itself, which overrides a fight's `option` line. */
    const char
        *in_format_1; /* Its default in a save of that format, or NULL if that is the same. */
} srk_option;

/* Something that the rules may ask a fighter. */
typedef struct srk_question_rules {
    const char *name, *help;
    srk_words answers;
} srk_question_rules;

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
    struct srk_first_load *first_load; /* Or NULL. See lua_rules.h. */
    srk_words stack; /* The rulesets and tweaks, from the bottom up, without settings. */
    SRK_VECTOR(srk_script) scripts;
    SRK_VECTOR(srk_lookup) lookups;

    srk_option *options;
    size_t option_count;
    srk_verbs actions, happenings, order_conditions;
    const srk_measure_info *measures;
    size_t measure_count;
    const srk_question_rules *questions;
    srk_words question_names;
    int top_rank; /* If the highest rank goes first: the one that strike rank 0 stands for. */
    const srk_stat_info *stats;
    size_t stat_count;
    srk_words weapons, spells, locations, defences;
    srk_words body_parts; /* The locations, without the words for several at once. */
    srk_words states;     /* What `expect` may say that a fighter is. */
    srk_words chances;    /* The names that an event's chances may have. */
    srk_words reports;    /* The kinds of event that scripts may report. */

    srk_warnings warnings;
    srk_warnings faults;  /* Only after srk__rules_inspect. */
    srk_warnings printed; /* What the scripts printed while they loaded. */
};

/* Turns a strike rank into the number that a fight writes for it, or back again. `rules` may be
 * NULL. */
static inline int srk__written_rank(const srk_rules *rules, int sr) {
    return rules && rules->top_rank ? rules->top_rank - sr : sr;
}

/* As srk_rules_load, but a stack that begins with a tweak or a setting goes on top of the stack
 * `base`. NULL means the default ruleset. */
srk_status srk__rules_load_over(const srk_context *context, const char *stack, const char *base,
                                srk_rules **rules, srk_error *error);

/* As srk_rules_load, but it carries on past each fault that it can, such as an unknown key. If it
 * kept any in `faults`, the rules are good for nothing else. */
srk_status srk__rules_inspect(const srk_context *context, const char *stack, srk_rules **rules,
                              srk_error *error);

/* The name that scripts have for a type. */
const char *srk__type_name(srk_type type);

/* By name, as srk__name_equal compares them. NULL if there is none. */
const srk_option *srk__rules_find_option(const srk_rules *rules, const char *name);
/* By its key, spelt exactly so. */
const srk_stat_info *srk__find_stat(const srk_rules *rules, srk_type owner, const char *key);
const srk_verb *srk__verbs_find(srk_verbs verbs, const char *name);

/* ---- repeated_keys.c ---- */

/* Adds a warning for each to `rules`. False if memory ran out. */
bool srk__warn_of_repeated_keys(srk_rules *rules, const srk_script *script);

#endif
