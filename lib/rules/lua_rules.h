/* A ruleset in a Lua state: running its scripts, and finding their functions. */
#ifndef SRK_RULES_LUA_RULES_H
#define SRK_RULES_LUA_RULES_H

#include <lauxlib.h>
#include <lua.h>

#include "rules/rules.h"
#include "sandbox/sandbox.h"

/* ---- run_scripts.c ---- */

enum { SRK_SCRIPT_API = 1 };

/* What the engine tells scripts of, through their `on` tables. */
typedef enum srk_hook {
    SRK_ON_JOIN,
    SRK_ON_WEAPON,
    SRK_ON_SPELL,
    SRK_ON_READY,
    SRK_ON_ROUND_START,
    SRK_ON_FIGHTER_ROUND,
    SRK_ON_PROPOSED,
    SRK_ON_ACCEPTED,
    SRK_ON_STATEMENTS_MADE,
    SRK_ON_CHANGE_OF_INTENT,
    SRK_ON_MOVED,
    SRK_ON_LANDED,
    SRK_ON_CANCELLED,
    SRK_ON_MOMENT_END,
    SRK_ON_OUT,
    SRK_ON_ROUND_END,
    SRK_ON_STATS_SET,
    SRK_ON_LOCATION_GIVEN,
    SRK_ON_BACK_IN,
    SRK_HOOK_COUNT,
} srk_hook;

typedef struct srk_load {
    const srk_rules *rules;
    /* The same object on the first load, which asks the reader and keeps what it finds. NULL on
     * later loads, which use what was kept. */
    srk_rules *filling;
    const srk_words *stacks; /* The one that is wanted, then those to fall back on. */
    int stack_count;
    bool lenient; /* A fault that the loader can step over is kept, and does not stop it. */
    const char *names_wanted; /* Unless NULL, the digest lists the names that have this word. */
} srk_load;

/* Pushes a table of the API globals `fight`, `dice`, `chance` and `options`, which the caller may
 * fill in, and then the digest that loader/digest.lua makes. Raises on any fault. */
void srk__load_scripts(lua_State *lua, const srk_load *load);

/* Whether any script that is not shipped reads a field of that name. It uses fuel. */
bool srk__house_rule_reads(lua_State *lua, const srk_rules *rules, const char *field);

/* The sandbox in which a ruleset was first loaded. Its first fight takes it over, on whichever
 * thread, and so need not run the scripts again. */
typedef struct srk_first_load {
    _Atomic(srk_sandbox *) sandbox;
    int views, digest;               /* Their places in its registry. */
    int64_t limits[SRK_LIMIT_COUNT]; /* That it was made under. */
} srk_first_load;

/* NULL if another fight has taken it, or the context's limits have changed. */
srk_sandbox *srk__take_first_load(const srk_rules *rules);

/* The index among the rules' scripts of `name`, as the script `from`, or the user if that is -1,
 * means it. */
srk_status srk__find_script(const srk_load *load, const char *name, int from, int *found,
                            srk_error *error);
/* The shipped script of that name, even if a GM's takes its place. Else SRK_ERROR_NOT_FOUND. */
srk_status srk__find_replaced(const srk_load *load, const char *name, int *found, srk_error *error);

/* For a stack that would not load: fails if some of its parts are really one script's path. */
srk_status srk__refuse_plus_in_path(srk_rules *rules, const char *stack, srk_error *error);

/* For reading the digest. Each takes the table at the top of the stack, and leaves it there. */

/* Raises for lack of memory if `block` is NULL. */
void *srk__check_alloc(lua_State *lua, void *block);
const char *srk__digest_text(lua_State *lua, srk_arena *arena, const char *key); /* Or NULL. */
int srk__digest_number(lua_State *lua, const char *key);
bool srk__digest_flag(lua_State *lua, const char *key);
srk_words srk__digest_words(lua_State *lua, srk_arena *arena, const char *key);
/* The `name` of each table in a list. */
srk_words srk__digest_names(lua_State *lua, srk_arena *arena, const char *key);

/* An array with an item of `size` bytes for each table in the list at `key`. `read` fills one in
 * from the table at the top of the stack. */
void *srk__digest_list(lua_State *lua, srk_arena *arena, const char *key, size_t size,
                       size_t *count, void (*read)(lua_State *lua, srk_arena *arena, void *item));

/* ---- loader_helpers.c ---- */

extern const luaL_Reg srk__loader_helpers[];

/* Pushes a table of the words that a form requires, and the types of its parameters. */
void srk__push_form(lua_State *lua, const srk_form *form);

/* ---- api_globals.c ---- */

/* Pushes an empty table that raises if it is read. `name` is what scripts call it. */
void srk__api_global_push(lua_State *lua, const char *name);

/* Pops a table, which the API global at `index` shows from now on. Scripts cannot change it, and a
 * name that it lacks is an error. */
void srk__api_global_fill(lua_State *lua, int index, const char *name);

/* ---- compile_rules.c ---- */

/* A value in the Lua registry, or 0 for none. */
typedef int srk_ref;

/* Keeps the value at the top of the stack for as long as the state lasts. */
srk_ref srk__pop_ref(lua_State *lua);
/* The same, but uses the place that `ref` has, unless it is 0. */
void srk__pop_into_ref(lua_State *lua, srk_ref *ref);

/* One named function of a ruleset: a cost term, a ban, a modifier or a hook. */
typedef struct srk_rule {
    srk_ref run;
    const char *name;
    const char *label; /* Its name in words, for when it gives no label itself. */
    const char *path;  /* The keys that lead to it: "actions.attack.forbids.split". */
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
    bool any_time, ruling; /* Only for a happening. */
    int question;          /* Likewise: the one that it answers, from 1. Otherwise 0. */

    uint64_t dice_key; /* The hash of its name. */
    srk_ref never, while_out, can_follow, prepare, accepted, attempt, fails, cancelled;
    srk_rule_list terms, waits;
    srk_rule_list times; /* Its own `at`, and then that of every action. */
    size_t cost_count;   /* How many of the terms are its `cost`, which a stated time replaces. */
    srk_ref ask_uses;
    srk_slots uses;
    srk_setting lanes, phase, overflow;
    int chance; /* Or -1. */
    bool timed, hostile, blow, interrupts, involuntary, quiet, replaces_orders;
} srk_action;

typedef struct srk_defence_rules {
    srk_ref by;
    srk_rule_list closed;
    int chance; /* Or -1. */
} srk_defence_rules;

typedef struct srk_chance_rules {
    srk_ref skill, opposed, thresholds;
    srk_rule_list modifiers;
} srk_chance_rules;

typedef struct srk_compiled_rules {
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
    srk_ref tie, stage, declares, declares_tie, show, origin, tactics, choose_target;
    srk_ref *order_conditions; /* The `holds` of each. */
    srk_ref *measures;         /* The `count` of each. */
    srk_ref *questions;        /* The `tactics` of each. */
    srk_ref is_player;
    srk_ref card_lines, card_improve;
    srk_rule_list card_facts;
    srk_ref identify;
    srk_rule_list status, sheet, states;
    srk_words without_set; /* A GM's scripts that hear of joining or of gear, but not of `set`. */
    bool counts_down;
    bool endless; /* Whatever is declared lands in its round, however long that takes. */
    bool refund;  /* Whether a cancelled action's slots are given back. */
} srk_compiled_rules;

/* Loads `compiled->rules` into the state, unless it is that of their first load, and fills in the
 * rest of `compiled`, whose arena must be ready. Pushes the table of API globals that
 * srk__load_scripts made, with `options` shown. Raises. */
void srk__compile_rules(lua_State *lua, srk_compiled_rules *compiled, bool is_first_load);

/* As srk__words_index, for the value at `index`, which a script gave. Raises if it is not there. */
int srk__check_word(lua_State *lua, int index, srk_words words, const char *noun);

/* These read a value that a script gave for an action, at the top of the stack. They may raise. */
typedef int (*srk_setting_reader)(lua_State *lua, const srk_compiled_rules *compiled);
int srk__read_lanes(lua_State *lua, const srk_compiled_rules *compiled);
int srk__read_phase(lua_State *lua, const srk_compiled_rules *compiled);
int srk__read_overflow(lua_State *lua, const srk_compiled_rules *compiled);
srk_slots srk__read_uses(lua_State *lua, const srk_compiled_rules *compiled);

#endif
