/* What the parts of the sandbox share. */
#ifndef SRK_SANDBOX_INTERNAL_H
#define SRK_SANDBOX_INTERNAL_H

#include <lauxlib.h>

#include "sandbox/lua_source.h"
#include "sandbox/sandbox.h"

/* Where a script should keep what changes, for the errors that it gets when it tries elsewhere. */
#define SRK_STATE_ADVICE                                                                           \
    "keep what changes on a fighter (fighter.count = 1), in fight.pair(a, b) or in fight.scene()"

/* The sandbox's entries in Lua's registry. srk__sandbox_new makes an empty table for each. */
enum {
    SRK_SLOT_GLOBALS = LUA_RIDX_LAST + 1, /* What srk__sandbox_push_globals copies. */
    SRK_SLOT_SEAL,                        /* The metatable of environments. */
    SRK_SLOT_ASSIGNED,                    /* By chunk name: the line that assigns to each name. */
    SRK_SLOT_WATCHED,                     /* Upvalues that must not change: see guard_upvalues.c. */
    SRK_SLOT_ENVIRONMENTS,                /* By chunk name: see direct_reads.c. */
    SRK_SLOT_COUNTER, /* A function whose upvalue is the fuel counter that frozen ones share. */
    SRK_SLOT_END,
};

enum { SRK_BLOCK_CLASSES = 16 };

/* Small blocks that Lua has freed, kept to be handed out again. Start from {.host = …}. */
typedef struct srk_block_cache {
    const srk_allocator *host;
    void *spare[SRK_BLOCK_CLASSES]; /* A chain of blocks for each size. */
    size_t size;
} srk_block_cache;

typedef struct srk_memory_meter {
    size_t used, limit;
    size_t shared;       /* Held outside Lua, and already taken off `limit`. */
    size_t string_limit; /* With Lua's own overhead. */
    size_t key_size;     /* What Lua takes for each key of a table, or 0 until it is known. */
    size_t last_size;    /* Of the newest block. */
    size_t refused_size; /* The request that Lua may yet retry, or 0. */
    const void *stack;   /* Lua's stack, for as long as Lua resizes it in place. */
    int first_blocks;    /* How many Lua took while it was being made. */
    size_t floor;        /* The least in use since `suspect` was set. */
    bool editing_list;   /* The table library is writing for a script. */
    srk_block_cache cache;
    srk_error refusal; /* Why `refused_size` was refused. */
    srk_error suspect; /* Only a place: where a script was last seen while memory grew. */
} srk_memory_meter;

/* Times are in nanoseconds. */
typedef struct srk_time_limit {
    int stage; /* How far this piece of work has got: see fuel.c. */
    int64_t next_look;
    int64_t processor_start;
} srk_time_limit;

struct srk_sandbox {
    lua_State *lua;
    void *owner;
    int64_t fuel, full_fuel;
    int tick;    /* What scripts' own counter is set to: see fuel_tolls.c. */
    bool failed; /* `error` is set, and stays so until the run ends. */
    bool running;
    srk_time_limit time_limit;

    const srk_context *context;
    void *locale; /* A locale_t, which not every file's headers declare. */
    srk_print_handler print;
    srk_depth_counter count_depth;
    int catch_depth;   /* The depth as the innermost `pcall` began. */
    srk_place loading; /* How far the compiler has got, while it runs. */
    size_t largest_script;
    int watched_count;
    int copied_count; /* Tables in the last copy, as a guess at the next. */
    srk_memory_meter memory;
    srk_error error;
};

static inline srk_sandbox *srk__sandbox_of(lua_State *lua) {
    return *(srk_sandbox **)lua_getextraspace(lua);
}

/* ---- block_cache.c ---- */

/* As realloc, given the size that `block` was asked for with. A `size` of 0 frees it. */
void *srk__block_cache_resize(srk_block_cache *cache, void *block, size_t old_size, size_t size);
void srk__block_cache_clear(srk_block_cache *cache);

/* ---- allocator.c ---- */

void *srk__sandbox_allocate(void *user, void *block, size_t old_size, size_t size);
/* Begins to enforce the limits on strings and tables. */
void srk__sandbox_limit_objects(lua_State *lua);
/* Call before a luaL_Buffer grows to `size`: alone in Lua, it gives up on a first refusal without
 * collecting garbage. */
void srk__sandbox_make_room(lua_State *lua, uint64_t size);
/* The same, but fails if a string may not have `size` bytes. */
void srk__sandbox_check_string(lua_State *lua, uint64_t size);
/* Notes the script's place if memory has grown, for when the allocator cannot ask. */
void srk__sandbox_watch_memory(srk_sandbox *sandbox);

/* ---- fuel.c ---- */

/* Makes the shared counter, once. */
void srk__sandbox_make_counter(lua_State *lua);
/* Has upvalue `number` of the function at `index` be the shared counter. */
void srk__sandbox_share_counter(lua_State *lua, int index, int number);
/* What scripts call when their counter has run out, or with `true` as a long body begins. */
int srk__sandbox_charge_script(lua_State *lua);
/* Restores the fuel, at the start of a run. */
void srk__sandbox_start_meter(srk_sandbox *sandbox);
/* Fails if this piece of work has taken far longer than its fuel could account for. */
void srk__sandbox_watch_clock(lua_State *lua);
/* Has that asked every few instructions until the run ends, which slows all scripts. */
void srk__sandbox_watch_closely(lua_State *lua);
/* The same question, for where nothing may be raised. It is slower, and starts timing at once. */
bool srk__sandbox_is_overdue(srk_sandbox *sandbox);
void srk__sandbox_explain_overdue(const srk_sandbox *sandbox, srk_error *error);

/* For step number `step` of a loop in C over a script's table. If its keys collide, each step may
 * take as long as going through them all. */
static inline void srk__sandbox_pace(lua_State *lua, lua_Integer step) {
    if ((step & 63) == 63)
        srk__sandbox_watch_clock(lua);
}

/* ---- errors.c ---- */

/* Gives `error` the innermost script's place, unless it has one, and a traceback. It allocates
 * nothing. */
void srk__sandbox_trace(const srk_sandbox *sandbox, srk_error *error);
/* Message handlers for lua_pcall. The first records any error as the run's, and the second only
 * those that a script may not catch. */
int srk__sandbox_record_error(lua_State *lua);
int srk__sandbox_record_overflow(lua_State *lua);
/* Records the errors for which Lua calls no handler, given what lua_pcall or lua_load returned. */
void srk__sandbox_record_status(srk_sandbox *sandbox, int status);
/* Fails if calls are nested too deeply. */
void srk__sandbox_watch_depth(lua_State *lua);
/* Raises the error that has been recorded. */
_Noreturn void srk__sandbox_raise(lua_State *lua);
/* If `message` begins with Lua's "SOURCE:LINE: ", gives what follows and the line. Else NULL. */
const char *srk__skip_lua_place(const char *message, const char *source, int *line);

/* ---- The libraries. Each fills the table on top of the stack, given Lua's own at `stock`. ---- */

void srk__sandbox_add_basics(lua_State *lua, int stock);
void srk__sandbox_add_strings(lua_State *lua, int stock);
void srk__sandbox_add_tables(lua_State *lua, int stock);
/* Makes them all, once. */
void srk__sandbox_open_libraries(lua_State *lua);
/* Takes functions from `stock` as they are. The list ends in NULL. */
void srk__sandbox_borrow(lua_State *lua, int stock, const char *const *names);
/* As luaL_tolstring, but the same in every run. */
const char *srk__sandbox_push_text(lua_State *lua, int index, size_t *size);
/* As luaL_addlstring and luaL_addvalue, within the limits on strings and memory. */
void srk__sandbox_add_text(luaL_Buffer *buffer, const char *text, size_t size);
void srk__sandbox_add_value(luaL_Buffer *buffer);
/* Why scripts lack a name and what to use, or NULL. `library` is "" for a global. */
const char *srk__sandbox_why_absent(const char *library, const char *name);

/* ---- sorted_pairs.c and merge_sort.c ---- */

int srk__sandbox_pairs(lua_State *lua);
int srk__sandbox_next(lua_State *lua);
bool srk__sandbox_is_iterator(lua_State *lua, int index);
/* Pushes a list of a plain table's keys in the order of `pairs`, and returns its length. */
int srk__sandbox_push_keys(lua_State *lua, int index);

/* Puts 0 to `count` - 1 into `order`, sorted stably. `order` has room for twice as many. `before`
 * may raise, and may contradict itself. */
void srk__sort_order(int *order, int count, bool (*before)(void *user, int a, int b), void *user);
/* About how many comparisons that takes at most. */
int64_t srk__sort_steps(int64_t count);

/* ---- freeze.c and guard_upvalues.c ---- */

/* Raises unless a script may change the table at `index`. */
void srk__sandbox_check_writable(lua_State *lua, int index);
/* Has srk__sandbox_check_upvalues guard the upvalues of the Lua function at `index`. */
void srk__sandbox_watch_upvalues(lua_State *lua, int index);

/* ---- direct_reads.c ---- */

/* For the chunk at the top of the stack. */
void srk__sandbox_note_environment(lua_State *lua, int environment);
/* These are for when all that scripts have made is frozen. */
void srk__sandbox_unwrap_upvalues(lua_State *lua, int function);
void srk__sandbox_unwrap_globals(lua_State *lua);

/* ---- deep_copy.c ---- */

/* Fails if a field of a fight's state has a function as its key or its value. */
void srk__sandbox_refuse_functions(lua_State *lua, int key, int value);
/* Pushes an empty table with room for the contents of the plain table at `index`. */
void srk__sandbox_push_room_for(lua_State *lua, int index);

/* ---- check_source.c ---- */

/* Fails on source that Lua's compiler should not be given. Pushes a table from each variable that
 * the source may assign to, to the likeliest line, and fills in `tolls`. */
void srk__sandbox_check_source(lua_State *lua, const char *path, const char *text, size_t size,
                               srk_tolls *tolls);

#endif
