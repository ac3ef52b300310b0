/* Lua's allocator, which enforces the limits on memory, strings and tables. */
#include <inttypes.h>
#include <string.h>

#include "sandbox/internal.h"

enum {
    /* Lua shares strings up to 40 bytes, so whether one is allocated depends on the collector. A
     * block of this size is always a new string, and can be charged for reproducibly. */
    LONG_STRING = 128,
    STRING_BYTES_PER_FUEL = 64,
    /* A collection must leave this fraction of the limit free. Otherwise a script that sat just
     * below the limit would have the whole heap collected for every table that it made. */
    HEADROOM = 16,
    OBJECT_COST = 10, /* In fuel, for a table or a function. */
    /* Numbers can be chosen so that they all collide when their table next grows. That takes
     * quadratic time within one instruction: minutes, for a million keys. */
    KEYS_WORTH_TIMING = 1024,
    LEAST_KEY_LIMIT = 32768,
};

#define MEMORY_FULL "the rules reached the memory limit of %" PRId64 " bytes"
#define STRING_TOO_LONG "a string grew past the string limit of %" PRId64 " bytes"

typedef enum cause { NO_CAUSE, STRING_LIMIT, KEY_LIMIT, TIME_LIMIT, MEMORY_LIMIT, HOST } cause;

/* Lua's tables grow by doubling, so this is a power of two. */
static int64_t key_limit(const srk_sandbox *sandbox) {
    int64_t limit = LEAST_KEY_LIMIT;
    while (limit / 2 < sandbox->context->limits[SRK_LIMIT_FIGHTERS] && limit < INT32_MAX)
        limit *= 2;
    return limit;
}

static void explain(const srk_sandbox *sandbox, cause why, srk_error *error) {
    const int64_t *limits = sandbox->context->limits;
    if (why == STRING_LIMIT)
        srk__fail(error, SRK_ERROR_LIMIT, STRING_TOO_LONG, limits[SRK_LIMIT_STRING]);
    else if (why == KEY_LIMIT)
        srk__fail(error, SRK_ERROR_LIMIT,
                  "a table grew past the limit of %" PRId64 " keys; only a list, numbered from 1, "
                  "may be longer",
                  key_limit(sandbox));
    else if (why == TIME_LIMIT)
        srk__sandbox_explain_overdue(sandbox, error);
    else if (why == MEMORY_LIMIT)
        srk__fail(error, SRK_ERROR_LIMIT, MEMORY_FULL, limits[SRK_LIMIT_MEMORY]);
    else
        srk__fail_memory(error);
}

/* Lua answers a first refusal by collecting garbage and asking again, so only a second is final.
 * But from 5.4.5 it does neither for its stack, and may report that as an overflow. */
static void *refuse(srk_sandbox *sandbox, cause why, const void *block, size_t size,
                    bool grows_stack) {
    srk_memory_meter *memory = &sandbox->memory;
    bool is_final = grows_stack || memory->refused_size == size;
    memory->refused_size = size;
    explain(sandbox, why, &memory->refusal);

    /* Lua calls no message handler when memory runs out, so the place must be taken now. But a
     * block that is being resized may be Lua's stack, which cannot be read meanwhile. */
    if (!block && sandbox->lua) {
        srk__sandbox_trace(sandbox, &memory->refusal);
    } else if (sandbox->loading.file) {
        srk__error_locate(&memory->refusal, sandbox->loading);
    } else if (memory->suspect.line) {
        srk__error_locate(&memory->refusal,
                          (srk_place){memory->suspect.file, memory->suspect.line, 0, NULL});
        memcpy(memory->refusal.traceback, memory->suspect.traceback,
               sizeof memory->refusal.traceback);
    }
    if (is_final)
        srk__sandbox_record_status(sandbox, LUA_ERRMEM);
    return NULL;
}

/* The engine's own tables, such as the one of pairs of fighters, have keys of its own choosing. */
static bool is_for_script(const srk_sandbox *sandbox) {
    lua_Debug frame;
    return sandbox->memory.editing_list ||
           (lua_getstack(sandbox->lua, 0, &frame) && lua_getinfo(sandbox->lua, "S", &frame) &&
            frame.source[0] == '@');
}

/* Lua does not say that a block is for a table's keys, but its size does. */
static cause check_keys(srk_sandbox *sandbox, size_t size) {
    size_t key_size = sandbox->memory.key_size;
    if (key_size == 0 || size < KEYS_WORTH_TIMING * key_size || size % key_size != 0)
        return NO_CAUSE;
    size_t keys = size / key_size;
    if ((keys & (keys - 1)) != 0)
        return NO_CAUSE;
    if ((int64_t)keys > key_limit(sandbox) && is_for_script(sandbox))
        return KEY_LIMIT;
    return srk__sandbox_is_overdue(sandbox) ? TIME_LIMIT : NO_CAUSE;
}

/* `type` is that of the object that the block will hold, or LUA_TNIL if it is part of another. */
static cause check_new_block(srk_sandbox *sandbox, size_t type, size_t size) {
    srk_memory_meter *memory = &sandbox->memory;
    memory->last_size = size;
    if (type == LUA_TNIL)
        return check_keys(sandbox, size);
    if (type == LUA_TSTRING && size > memory->string_limit)
        return STRING_LIMIT;
    if (size == memory->refused_size)
        return NO_CAUSE;
    if (type == LUA_TSTRING && size >= LONG_STRING)
        sandbox->fuel -= (int64_t)(size / STRING_BYTES_PER_FUEL);
    else if (type == LUA_TTABLE || type == LUA_TFUNCTION)
        sandbox->fuel -= OBJECT_COST;
    return NO_CAUSE;
}

void *srk__sandbox_allocate(void *user, void *block, size_t old_size, size_t size) {
    srk_sandbox *sandbox = user;
    srk_memory_meter *memory = &sandbox->memory;
    size_t held = block ? old_size : 0;
    bool is_stack = block && block == memory->stack;
    bool grows_stack = is_stack && size > held;
    if (size == 0) {
        memory->used -= held;
        memory->stack = is_stack ? NULL : memory->stack;
        return block ? srk__block_cache_resize(&memory->cache, block, held, 0) : NULL;
    }
    cause why = block ? NO_CAUSE : check_new_block(sandbox, old_size, size);
    if (why != NO_CAUSE)
        return refuse(sandbox, why, block, size, false);

    bool retry = size == memory->refused_size;
    size_t limit = memory->limit;
    if (retry && memory->refusal.status == SRK_ERROR_LIMIT)
        limit -= limit / HEADROOM;
    /* What is in the stack's way may be garbage, which the next request will have collected. */
    if (size > held && (size > limit || (!grows_stack && memory->used - held > limit - size)))
        return refuse(sandbox, MEMORY_LIMIT, block, size, grows_stack);

    void *resized = srk__block_cache_resize(&memory->cache, block, held, size);
    if (!resized)
        return refuse(sandbox, HOST, block, size, grows_stack);
    /* A new state asks first for itself, and then for its stack. */
    if (is_stack || (!sandbox->lua && ++memory->first_blocks == 2))
        memory->stack = resized;
    memory->used = memory->used - held + size;
    if (retry)
        memory->refused_size = 0;
    return resized;
}

/* The sizes of Lua's objects are private to it, so they are measured. */
void srk__sandbox_limit_objects(lua_State *lua) {
    enum { SAMPLE_KEYS = 4 };
    static const char sample[LONG_STRING] = "";
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    srk_memory_meter *memory = &sandbox->memory;
    lua_gc(lua, LUA_GCSTOP);
    lua_pushlstring(lua, sample, sizeof sample);
    size_t overhead = memory->last_size - sizeof sample;
    lua_createtable(lua, 0, SAMPLE_KEYS);
    memory->key_size = memory->last_size / SAMPLE_KEYS;
    lua_pop(lua, 2);
    lua_gc(lua, LUA_GCRESTART);

    uint64_t limit = (uint64_t)sandbox->context->limits[SRK_LIMIT_STRING];
    if (limit < SIZE_MAX - overhead)
        memory->string_limit = (size_t)limit + overhead;
}

static size_t room_below(const srk_memory_meter *memory, size_t limit) {
    return limit > memory->used ? limit - memory->used : 0;
}

void srk__sandbox_make_room(lua_State *lua, uint64_t size) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    const srk_memory_meter *memory = &sandbox->memory;
    uint64_t wanted = size < memory->limit ? 2 * size : memory->limit; /* A buffer doubles. */
    if (wanted <= room_below(memory, memory->limit))
        return;
    lua_gc(lua, LUA_GCCOLLECT);
    if (wanted + memory->limit / HEADROOM > room_below(memory, memory->limit))
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, NULL, MEMORY_FULL,
                          sandbox->context->limits[SRK_LIMIT_MEMORY]);
}

bool srk__sandbox_share_memory(lua_State *lua, size_t size) {
    srk_memory_meter *memory = &srk__sandbox_of(lua)->memory;
    size_t whole = memory->limit + memory->shared;
    if (size > room_below(memory, whole)) {
        lua_gc(lua, LUA_GCCOLLECT);
        if (size > room_below(memory, whole - whole / HEADROOM))
            return false;
    }
    memory->shared = size;
    memory->limit = whole - size;
    return true;
}

void srk__sandbox_check_string(lua_State *lua, uint64_t size) {
    int64_t limit = srk__sandbox_of(lua)->context->limits[SRK_LIMIT_STRING];
    if (size > (uint64_t)limit)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, NULL, STRING_TOO_LONG, limit);
    srk__sandbox_make_room(lua, size);
}

void srk__sandbox_watch_memory(srk_sandbox *sandbox) {
    srk_memory_meter *memory = &sandbox->memory;
    if (memory->used < memory->floor)
        memory->floor = memory->used;
    bool grown = memory->used - memory->floor > memory->limit / 256;
    bool near_limit = memory->used > memory->limit / 4;
    if (!grown && (memory->suspect.line || !near_limit))
        return;
    memory->floor = memory->used;
    memory->suspect.file[0] = '\0';
    memory->suspect.line = 0;
    srk__sandbox_trace(sandbox, &memory->suspect);
}
