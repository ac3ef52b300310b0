/* The words of an action or a happening, compiled from a ruleset's `says`:
 *
 *     cast <spell> [<points:number>] [on <target>] [aimed] [by <means:roll|time>]
 *
 * A form begins with a word. <key:type> is a parameter, whose type is fighter, weapon, spell,
 * number, dice, or choices between bars. Without a type, <target> is a fighter, <weapon> a weapon,
 * <spell> a spell, and anything else a number. A number is from 0 to SRK_MAX_PARAMETER unless it is
 * given a range, as in <points:1-100>. Groups in brackets may be left out, and come in any order
 * after the rest. One with no parameter is a flag, whose key is its words joined by '_'. */
#ifndef SRK_SCRIPT_FORM_H
#define SRK_SCRIPT_FORM_H

#include "base/arena.h"

enum { SRK_MAX_PARAMETER = 10000, SRK_MAX_FORM_GROUPS = 32, SRK_MAX_FORM_PARAMETERS = 32 };

typedef struct srk_form_part {
    const char *word; /* A word to be typed as it stands, or NULL for a parameter. */
    const char *key;
    srk_domain domain;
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
srk_status srk_form_compile(srk_arena *arena, const char *text, srk_form *form, srk_error *error);

/* Fills in a verb's parameters from its compiled forms. False if memory ran out. */
bool srk_list_parameters(srk_arena *arena, const srk_form *forms, srk_verb_info *verb);

#endif
