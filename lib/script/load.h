/* Running a ruleset's scripts in a sandbox. The merging and checking is done in loader/. */
#ifndef SRK_SCRIPT_LOAD_H
#define SRK_SCRIPT_LOAD_H

#include "script/context.h"
#include "script/rules.h"
#include "script/sandbox.h"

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
} srk_load;

/* Pushes a table of the views `fight`, `dice`, `chance` and `options`, which the caller may show
 * something in, and then the digest that loader/digest.lua makes. Raises on any fault. */
void srk_load_scripts(lua_State *lua, const srk_load *load);

/* The sandbox in which a ruleset was first loaded. Its first fight takes it over, on whichever
 * thread, and so need not run the scripts again. */
typedef struct srk_first_load {
    _Atomic(srk_sandbox *) sandbox;
    int views, digest;               /* Their places in its registry. */
    int64_t limits[SRK_LIMIT_COUNT]; /* That it was made under. */
} srk_first_load;

/* NULL if another fight has taken it, or the context's limits have changed. */
srk_sandbox *srk_take_first_load(const srk_rules *rules);

/* The index among the rules' scripts of `name`, as the script `from`, or the user if that is -1,
 * means it. */
srk_status srk_find_script(const srk_load *load, const char *name, int from, int *found,
                           srk_error *error);

/* The name that scripts have for a type. */
const char *srk_type_name(srk_type type);

/* For reading the digest. Each takes the table at the top of the stack, and leaves it there. */

/* Raises for lack of memory if `block` is NULL. */
void *srk_must(lua_State *lua, void *block);
const char *srk_digest_text(lua_State *lua, srk_arena *arena, const char *key); /* Or NULL. */
int srk_digest_number(lua_State *lua, const char *key);
bool srk_digest_flag(lua_State *lua, const char *key);
srk_words srk_digest_words(lua_State *lua, srk_arena *arena, const char *key);
/* The `name` of each table in a list. */
srk_words srk_digest_names(lua_State *lua, srk_arena *arena, const char *key);

/* An array with an item of `size` bytes for each table in the list at `key`. `read` fills one in
 * from the table at the top of the stack. */
void *srk_digest_list(lua_State *lua, srk_arena *arena, const char *key, size_t size, size_t *count,
                      void (*read)(lua_State *lua, srk_arena *arena, void *item));

#endif
