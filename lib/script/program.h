/* A ruleset as it stands in one Lua state: references to its functions, laid out so that the engine
 * can call them without looking anything up. Lists are in the same order as in the srk_rules. */
#ifndef SRK_SCRIPT_PROGRAM_H
#define SRK_SCRIPT_PROGRAM_H

#include "base/map.h"
#include "base/names.h"
#include "script/load.h"

/* A value in the Lua registry, or 0 for none. */
typedef int srk_ref;

/* Keeps the value at the top of the stack for as long as the state lasts. */
srk_ref srk_pop_ref(lua_State *lua);

/* One named function of a ruleset: a cost term, a ban, a modifier or a hook. */
typedef struct srk_rule {
    srk_ref run;
    const char *name;
    const char *label; /* Its name in words, for when it gives no label itself. */
    int script;        /* Its index in the srk_rules. */
} srk_rule;

typedef struct srk_rule_list {
    const srk_rule *items;
    size_t count;
} srk_rule_list;

/* A property of an action that is either fixed, or asked of a function for each act. */
typedef struct srk_setting {
    srk_ref ask;
    int fixed;
} srk_setting;

/* An action, or a happening, which has only the first group of fields. */
typedef struct srk_action {
    const srk_verb *verb;
    srk_ref name, describe, lands;
    srk_rule_list forbids;

    srk_ref prepare, accepted, attempt, fails, cancelled;
    srk_rule_list terms, waits;
    srk_ref ask_uses;
    srk_slots uses;
    srk_setting lanes, phase, overflow;
    int chance; /* Or -1. */
    bool timed, hostile, blow, interrupts, involuntary, quiet, routine;
} srk_action;

typedef struct srk_defence_rules {
    srk_ref by;
    srk_rule_list closed;
    int chance; /* Or -1. */
} srk_defence_rules;

typedef struct srk_chance_rules {
    srk_ref skill;
    srk_rule_list modifiers;
} srk_chance_rules;

typedef struct srk_program {
    const srk_rules *rules;
    srk_arena arena;
    int round_length;
    int round_limit; /* After which a fight with dice is a draw. */
    srk_words slots, lanes, events;
    srk_slots allowance;
    srk_action *actions, *happenings;
    srk_map action_index, happening_index;
    srk_defence_rules *defences;
    srk_chance_rules *chances;
    srk_rule_list *hooks; /* For each of `events`, which begin with the engine's own. */
    srk_ref *stat_defaults;
    srk_ref known[2]; /* tables.weapons and tables.spells. */
    srk_ref tie, stage, declares, show, origin, tactics;
    srk_ref card_lines, card_improve;
    srk_rule_list status;
    bool counts_down;
    bool steady;   /* Whether every script is: see fight/routine.c. */
    bool promised; /* And every one that has any function says so itself. */
    bool refund;   /* Whether a cancelled action's slots are given back. */
} srk_program;

/* Loads `program->rules` into the state, unless it is that of their first load, and fills in the
 * rest of the program, whose arena must be ready. Pushes the table of views that srk_load_scripts
 * made, with `options` shown. Raises. */
void srk_program_load(lua_State *lua, srk_program *program, bool is_first_load);

/* As srk_words_index, for the value at `index`, which a script gave. Raises if it is not there. */
int srk_check_word(lua_State *lua, int index, srk_words words, const char *noun);

/* These read a value that a script gave for an action, at the top of the stack. They may raise. */
typedef int (*srk_setting_reader)(lua_State *lua, const srk_program *program);
int srk_read_lanes(lua_State *lua, const srk_program *program);
int srk_read_phase(lua_State *lua, const srk_program *program);
int srk_read_overflow(lua_State *lua, const srk_program *program);
srk_slots srk_read_uses(lua_State *lua, const srk_program *program);

#endif
