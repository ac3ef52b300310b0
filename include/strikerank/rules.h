/* Loading a ruleset, and asking what it declares. */
#ifndef STRIKERANK_RULES_H
#define STRIKERANK_RULES_H

#include "context.h"

SRK_BEGIN

/* A stack of scripts, read and checked, with values for its options. Only srk_rules_set_option
 * changes it, so otherwise any number of threads may use it at once, and make fights from it. */
typedef struct srk_rules srk_rules;

/* The names of the rulesets and tweaks that are built in, then NULL. The text is static. */
SRK_API const char *srk_shipped_rules(size_t index);

/* `stack` is names, paths and OPTION=VALUE settings joined by "+", as in "rqg+my.lua+ties=dex". If
 * it does not begin with a whole ruleset, it goes on top of the default one. NULL is that alone.
 *
 * `stack` is borrowed for the call, and the context's reader is called on this thread. The caller
 * frees `*rules`, which is NULL after an error. The context must outlive them. */
SRK_API srk_status srk_rules_load(const srk_context *context, const char *stack, srk_rules **rules,
                                  srk_error *error);
/* Takes NULL. Free their fights first. */
SRK_API void srk_rules_free(srk_rules *rules);

/* Sets an option from its text, such as "12", "additive" or "true"; both strings are borrowed for
 * the call. After an error the option is as it was. Not while a fight or another thread uses the
 * rules. */
SRK_API srk_status srk_rules_set_option(srk_rules *rules, const char *name, const char *value,
                                        srk_error *error);

typedef struct srk_rules_info {
    const char *name; /* The whole stack. */
    const char *title;
    bool tweak; /* What was asked for is no whole ruleset, and was stacked on one. */
} srk_rules_info;

typedef enum srk_type {
    SRK_TYPE_FLAG = 0,
    SRK_TYPE_NUMBER = 1, /* Always whole. */
    SRK_TYPE_CHOICE = 2,
    SRK_TYPE_TEXT = 3,
    SRK_TYPE_DICE = 4, /* Such as 1D8+1. */
    SRK_TYPE_FIGHTER = 5,
    SRK_TYPE_WEAPON = 6,
    SRK_TYPE_SPELL = 7,
    SRK_TYPE_LOCATION = 8, /* Only as the owner of a stat. */
} srk_type;

/* The values that an option, a stat or an action's parameter may take. */
typedef struct srk_domain {
    srk_type type;
    int min, max;      /* For a number. */
    srk_words choices; /* For a choice. */
} srk_domain;

typedef struct srk_option_info {
    const char *name;
    const char *help;
    srk_domain domain;
    const char *value;         /* As it is now set. */
    const char *default_value; /* As the scripts leave it. */
} srk_option_info;

/* What a form has in angle brackets, or a flag such as [aimed]. */
typedef struct srk_parameter_info {
    const char *key;
    srk_domain domain; /* All that any of the verb's forms allows. */
    bool required;     /* Every form needs it. */
} srk_parameter_info;

/* An action, a happening, or a condition that a standing order may have. */
typedef struct srk_verb_info {
    const char *name;
    const char *help;
    /* The ways to write it, such as "attack [<target>] [with <weapon>]". None, if only the rules
     * can bring it about. */
    srk_words forms;
    const char *script;                   /* The last script that had a say in it. */
    const srk_parameter_info *parameters; /* Each key once, in the order of the forms. */
    size_t parameter_count;
    /* A happening that edits a sheet names the field, and otherwise these are NULL. It `lowers` or
     * `raises` points, such as "hp", by its parameter `amount`. It `removes` a condition that has
     * that field, such as "spell", and takes its value as the parameter of the same name. */
    const char *lowers, *raises, *removes;
} srk_verb_info;

typedef struct srk_stat_info {
    srk_type owner;  /* SRK_TYPE_FIGHTER, _WEAPON, _SPELL or _LOCATION. */
    const char *key; /* What scripts call it. */
    srk_words names; /* What fights call it, the usual spelling first. */
    const char *help;
    srk_domain domain;
    /* If not 0, a typical value. A number written for a ruleset with another scale is converted by
     * the ratio of the two. */
    int scale;
    bool rare;      /* Few have it, so a form may keep it out of the way. */
    bool describes; /* Gear that is given it needs no entry in the ruleset's tables. */
} srk_stat_info;

/* Something that the ruleset counts at the end of each fight of a simulation. */
typedef struct srk_measure_info {
    const char *name;  /* What JSON calls it: "damage_dealt". */
    const char *label; /* What a table does: "dealt". */
    const char *help;
    const char *headline; /* What a summary says of it, such as "dies"; or NULL. */
    bool of_side;         /* Otherwise it is of a fighter. */
    bool is_share;        /* It is so or not in each fight. Otherwise it is a whole number. */
} srk_measure_info;

typedef struct srk_script_info {
    const char *name;
    const char *path;
    const char *text;
    bool shipped;
} srk_script_info;

/* All that these give belongs to the rules, and lasts as long as they do. Those that take an index
 * give NULL past the last. */
SRK_API const srk_rules_info *srk_rules_about(const srk_rules *rules);
SRK_API const srk_option_info *srk_rules_option(const srk_rules *rules, size_t index);
SRK_API const srk_verb_info *srk_rules_action(const srk_rules *rules, size_t index);
SRK_API const srk_verb_info *srk_rules_happening(const srk_rules *rules, size_t index);
SRK_API const srk_verb_info *srk_rules_order_condition(const srk_rules *rules, size_t index);
SRK_API const srk_measure_info *srk_rules_measure(const srk_rules *rules, size_t index);
SRK_API const srk_stat_info *srk_rules_stat(const srk_rules *rules, size_t index);
/* Every script that was read, in the order of reading. */
SRK_API const srk_script_info *srk_rules_script(const srk_rules *rules, size_t index);
/* The weapons, spells or locations that a fight may name without describing them. */
SRK_API srk_words srk_rules_known(const srk_rules *rules, srk_type type);
SRK_API srk_words srk_rules_defences(const srk_rules *rules);

SRK_END

#endif
