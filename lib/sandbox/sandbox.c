/* Making, running and freeing a sandbox. */
#include <string.h>

#include "base/system.h"
#include "sandbox/internal.h"

typedef struct job {
    void (*work)(lua_State *lua, void *user);
    void *user;
} job;

/* Lua makes a metatable the first time that a buffer grows, and leaves it broken for good if memory
 * runs out half-way. Now, that loses only a sandbox that nobody has yet. */
static void grow_a_buffer(lua_State *lua) {
    luaL_Buffer buffer;
    luaL_buffinitsize(lua, &buffer, 2 * sizeof buffer);
    luaL_pushresult(&buffer);
    lua_pop(lua, 1);
}

static void set_up(lua_State *lua, void *user) {
    (void)user;
    for (int slot = SRK_SLOT_GLOBALS; slot < SRK_SLOT_END; slot++) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
    }
    grow_a_buffer(lua);
    srk__sandbox_make_counter(lua);
    srk__sandbox_open_libraries(lua);
    srk__sandbox_limit_objects(lua);
}

/* A host's own Lua may have taken the place of ours, and any call to it would then crash. */
static srk_status check_version(srk_error *error) {
    if (strstr(lua_ident, LUA_VERSION))
        return SRK_OK;
    const char *found = strstr(lua_ident, "Lua 5");
    return srk__fail(error, SRK_ERROR_USAGE,
                     "strikerank needs " LUA_VERSION
                     ", but this program has linked it to %.7s; use "
                     "the shared library built with -Dbundle=true, which has its own",
                     found ? found : "another");
}

static srk_status start(srk_sandbox *sandbox, srk_error *error) {
    SRK_TRY(check_version(error));
    SRK_TRY(srk__locale_new(&sandbox->locale, error));
    sandbox->lua = lua_newstate(srk__sandbox_allocate, sandbox);
    if (!sandbox->lua) {
        srk__sandbox_record_status(sandbox, LUA_ERRMEM);
        return srk__fail(error, sandbox->error.status, "%s", sandbox->error.message);
    }
    *(srk_sandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    return srk__sandbox_run(sandbox, set_up, NULL, error);
}

srk_status srk__sandbox_new(const srk_context *context, void *owner, srk_sandbox **sandbox,
                            srk_error *error) {
    srk_sandbox *made = srk__allocate(&context->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->context = context;
    made->owner = owner;
    uint64_t limit = (uint64_t)context->limits[SRK_LIMIT_MEMORY];
    made->memory.limit = limit < SIZE_MAX / 2 ? (size_t)limit : SIZE_MAX / 2;
    made->memory.string_limit = SIZE_MAX;
    made->memory.cache.host = &context->allocator;

    srk_status status = start(made, error);
    if (status == SRK_OK)
        *sandbox = made;
    else
        srk__sandbox_free(made);
    return status;
}

void srk__sandbox_free(srk_sandbox *sandbox) {
    if (!sandbox)
        return;
    lua_State *lua = sandbox->lua;
    sandbox->lua = NULL;
    if (lua)
        lua_close(lua);
    srk__block_cache_clear(&sandbox->memory.cache);
    srk__locale_free(sandbox->locale);
    srk__release(&sandbox->context->allocator, sandbox);
}

static int do_job(lua_State *lua) {
    const job *todo = lua_touserdata(lua, 1);
    lua_pop(lua, 1);
    todo->work(lua, todo->user);
    return 0;
}

srk_status srk__sandbox_run(srk_sandbox *sandbox, void (*work)(lua_State *lua, void *user),
                            void *user, srk_error *error) {
    if (sandbox->running)
        return srk__fail(error, SRK_ERROR_USAGE, "the rules were called while they were running");
    sandbox->running = true;
    sandbox->failed = false;
    sandbox->loading = (srk_place){0};
    sandbox->memory.refused_size = 0;
    sandbox->memory.editing_list = false;
    sandbox->memory.floor = sandbox->memory.used;
    sandbox->memory.suspect.line = 0;
    srk__sandbox_start_meter(sandbox);

    /* Lua compares strings, and reads and writes floats, by the thread's locale. */
    void *hosts_locale = srk__locale_use(sandbox->locale);
    lua_State *lua = sandbox->lua;
    job todo = {work, user};
    lua_pushcfunction(lua, srk__sandbox_record_error);
    lua_pushcfunction(lua, do_job);
    lua_pushlightuserdata(lua, &todo);
    srk__sandbox_record_status(sandbox, lua_pcall(lua, 1, 0, 1));
    lua_settop(lua, 0);
    srk__locale_use(hosts_locale);

    sandbox->running = false;
    if (!sandbox->failed)
        return SRK_OK;
    if (error)
        *error = sandbox->error;
    return sandbox->error.status;
}

void srk__sandbox_on_print(srk_sandbox *sandbox, srk_print_handler handler) {
    sandbox->print = handler;
}

void srk__sandbox_set_depth_counter(srk_sandbox *sandbox, srk_depth_counter count_depth) {
    sandbox->count_depth = count_depth;
}

void srk__sandbox_set_owner(srk_sandbox *sandbox, void *owner) {
    sandbox->owner = owner;
}

void *srk__sandbox_owner(lua_State *lua) {
    return srk__sandbox_of(lua)->owner;
}
