/* Lua's allocator, which enforces the limits on memory and on strings. */
#include <inttypes.h>
#include <string.h>

#include "script/sandbox/inside.h"

enum {
    /* Lua shares strings up to 40 bytes, so whether one is allocated depends on the collector. A
     * block of this size is always a new string, and can be charged for reproducibly. */
    LONG_STRING = 128,
    STRING_BYTES_PER_FUEL = 64,
    /* A collection must leave this fraction of the limit free. Otherwise a script that sat just
     * below the limit would have the whole heap collected for every table that it made. */
    HEADROOM = 16,
};

#define STRING_TOO_LONG "a string grew past the string limit of %" PRId64 " bytes"

typedef enum cause { STRING_LIMIT, MEMORY_LIMIT, HOST } cause;

static void explain(const srk_sandbox *sandbox, cause why, srk_error *error) {
    const int64_t *limits = sandbox->context->limits;
    if (why == STRING_LIMIT)
        srk_fail(error, SRK_ERROR_LIMIT, STRING_TOO_LONG, limits[SRK_LIMIT_STRING]);
    else if (why == MEMORY_LIMIT)
        srk_fail(error, SRK_ERROR_LIMIT, "the rules reached the memory limit of %" PRId64 " bytes",
                 limits[SRK_LIMIT_MEMORY]);
    else
        srk_fail_memory(error);
}

/* Lua answers a first refusal by collecting garbage and asking again, so only a second is final. */
static void *refuse(srk_sandbox *sandbox, cause why, const void *block, size_t size) {
    srk_memory_meter *memory = &sandbox->memory;
    bool again = memory->refused_size == size;
    memory->refused_size = size;
    explain(sandbox, why, &memory->refusal);

    /* Lua calls no message handler when memory runs out, so the place must be taken now. But a
     * block that is being resized may be Lua's stack, which cannot be read meanwhile. */
    if (!block && sandbox->lua) {
        srk_sandbox_trace(sandbox, &memory->refusal);
    } else if (sandbox->loading.file) {
        srk_error_locate(&memory->refusal, sandbox->loading);
    } else if (memory->suspect.line) {
        srk_error_locate(&memory->refusal,
                         (srk_place){memory->suspect.file, memory->suspect.line, 0});
        memcpy(memory->refusal.traceback, memory->suspect.traceback,
               sizeof memory->refusal.traceback);
    }
    if (again)
        srk_sandbox_record_status(sandbox, LUA_ERRMEM);
    return NULL;
}

void *srk_sandbox_allocate(void *user, void *block, size_t old_size, size_t size) {
    srk_sandbox *sandbox = user;
    srk_memory_meter *memory = &sandbox->memory;
    const srk_allocator *host = &sandbox->context->allocator;
    if (size == 0) {
        if (block) {
            memory->used -= old_size;
            host->resize(host->user, block, 0);
        }
        return NULL;
    }

    /* For a new block, `old_size` is the type of object that it will hold. */
    if (!block && old_size == LUA_TSTRING) {
        if (size > memory->string_limit)
            return refuse(sandbox, STRING_LIMIT, block, size);
        if (size >= LONG_STRING && size != memory->refused_size)
            sandbox->fuel -= (int64_t)(size / STRING_BYTES_PER_FUEL);
        memory->last_string = size;
    }

    size_t held = block ? old_size : 0;
    bool retry = size == memory->refused_size;
    size_t limit = memory->limit;
    if (retry && memory->refusal.status == SRK_ERROR_LIMIT)
        limit -= limit / HEADROOM;
    if (size > held && (size > limit || memory->used - held > limit - size))
        return refuse(sandbox, MEMORY_LIMIT, block, size);

    void *resized = host->resize(host->user, block, size);
    if (!resized)
        return refuse(sandbox, HOST, block, size);
    memory->used = memory->used - held + size;
    if (retry)
        memory->refused_size = 0;
    return resized;
}

void srk_sandbox_limit_strings(lua_State *lua) {
    /* Lua's overhead for a string is private to it, so it is measured. */
    static const char sample[LONG_STRING] = "";
    srk_sandbox *sandbox = srk_sandbox_of(lua);
    lua_pushlstring(lua, sample, sizeof sample);
    size_t overhead = sandbox->memory.last_string - sizeof sample;
    lua_pop(lua, 1);

    uint64_t limit = (uint64_t)sandbox->context->limits[SRK_LIMIT_STRING];
    if (limit < SIZE_MAX - overhead)
        sandbox->memory.string_limit = (size_t)limit + overhead;
}

void srk_sandbox_check_string(lua_State *lua, uint64_t size) {
    int64_t limit = srk_sandbox_of(lua)->context->limits[SRK_LIMIT_STRING];
    if (size > (uint64_t)limit)
        srk_sandbox_fail(lua, SRK_ERROR_LIMIT, NULL, STRING_TOO_LONG, limit);
}

void srk_sandbox_watch_memory(srk_sandbox *sandbox) {
    srk_memory_meter *memory = &sandbox->memory;
    if (memory->used <= memory->peak + memory->limit / 256)
        return;
    memory->peak = memory->used;
    memory->suspect.file[0] = '\0';
    memory->suspect.line = 0;
    srk_sandbox_trace(sandbox, &memory->suspect);
}
