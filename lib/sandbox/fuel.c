/* Fuel, which bounds a piece of work reproducibly, and the clock that backs it up. */
#define _POSIX_C_SOURCE 200809L

#include <inttypes.h>
#include <time.h>

#include "sandbox/internal.h"

/* WebAssembly is slower, and has only the wall clock, which runs on while the machine is busy. */
#ifdef __wasm__
enum { PATIENCE = 10 };
#else
enum { PATIENCE = 1 };
#endif

enum {
    LONGEST_TICK = 1024,
    INSTRUCTIONS_PER_LOOK = 64,
    MILLISECOND = 1000000,
    /* Work that is over within this time never pays for reading the processor's clock. */
    GRACE = 20 * MILLISECOND,
    LEAST_ALLOWANCE = PATIENCE * 500 * MILLISECOND,
    NANOSECONDS_PER_FUEL = PATIENCE * 50,
};

/* The steps that the time limit goes through in one piece of work. */
enum { UNSEEN, SEEN, IN_GRACE, TIMED };

/* Keeps sums of fuel, and its worth in nanoseconds, far from overflow. */
static const int64_t most_fuel = INT64_MAX / 256 / PATIENCE;

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    if (clock_gettime(clock, &now) != 0 && clock_gettime(CLOCK_MONOTONIC, &now) != 0)
        return 0;
    return (int64_t)now.tv_sec * 1000 * MILLISECOND + now.tv_nsec;
}

static int64_t fuel_limit(const srk_sandbox *sandbox) {
    int64_t limit = sandbox->context->limits[SRK_LIMIT_FUEL];
    return limit < most_fuel ? limit : most_fuel;
}

static int64_t allowance(const srk_sandbox *sandbox) {
    int64_t worth = fuel_limit(sandbox) * NANOSECONDS_PER_FUEL;
    return worth > LEAST_ALLOWANCE ? worth : LEAST_ALLOWANCE;
}

/* Only the thread's own time counts, so that a busy or sleeping machine fails nobody. */
bool srk__sandbox_is_overdue(srk_sandbox *sandbox) {
    srk_time_limit *time_limit = &sandbox->time_limit;
    int64_t processor = read_clock(CLOCK_THREAD_CPUTIME_ID);
    if (time_limit->stage != TIMED) {
        time_limit->stage = TIMED;
        time_limit->processor_start = processor;
    }
    int64_t left = allowance(sandbox) - (processor - time_limit->processor_start);
    time_limit->next_look = read_clock(CLOCK_MONOTONIC) + left;
    return left <= 0;
}

void srk__sandbox_explain_overdue(const srk_sandbox *sandbox, srk_error *error) {
    srk__fail(error, SRK_ERROR_LIMIT,
              "the script ran for too long: the time limit for one piece of work is %" PRId64 " ms",
              allowance(sandbox) / MILLISECOND);
}

/* The thread's clock is slow to read, so the wall clock says when it is worth reading. */
void srk__sandbox_watch_clock(lua_State *lua) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    srk_time_limit *time_limit = &sandbox->time_limit;
    if (time_limit->stage == UNSEEN) {
        time_limit->stage = SEEN;
    } else if (time_limit->stage == SEEN) {
        time_limit->stage = IN_GRACE;
        time_limit->next_look = read_clock(CLOCK_MONOTONIC) + GRACE;
    } else if (read_clock(CLOCK_MONOTONIC) >= time_limit->next_look &&
               srk__sandbox_is_overdue(sandbox)) {
        if (!sandbox->failed) {
            srk__sandbox_explain_overdue(sandbox, &sandbox->error);
            srk__sandbox_trace(sandbox, &sandbox->error);
            sandbox->failed = true;
        }
        srk__sandbox_raise(lua);
    }
}

static void on_hook(lua_State *lua, lua_Debug *frame) {
    const srk_context *context = srk__sandbox_of(lua)->context;
    if (frame->event == LUA_HOOKCOUNT)
        srk__sandbox_watch_clock(lua);
    else
        context->trace(context->trace_user, lua, frame);
}

static void set_hook(lua_State *lua, int mask) {
    if (srk__sandbox_of(lua)->context->trace)
        mask |= LUA_MASKCALL | LUA_MASKRET;
    lua_sethook(lua, on_hook, mask, INSTRUCTIONS_PER_LOOK);
}

void srk__sandbox_watch_closely(lua_State *lua) {
    set_hook(lua, LUA_MASKCOUNT);
}

void srk__sandbox_charge(lua_State *lua, int64_t fuel) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    if (fuel > sandbox->fuel)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, NULL,
                          "the script ran for too long: the fuel limit for one piece of work is "
                          "%" PRId64 " steps; look for a loop that never ends",
                          sandbox->context->limits[SRK_LIMIT_FUEL]);
    if (fuel > 0)
        sandbox->fuel -= fuel;
}

int srk__sandbox_charge_script(lua_State *lua) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    if (sandbox->failed)
        srk__sandbox_raise(lua);
    srk__sandbox_charge(lua, sandbox->tick - lua_tointeger(lua, 1));
    srk__sandbox_watch_depth(lua);
    srk__sandbox_watch_memory(sandbox);
    srk__sandbox_watch_clock(lua);
    if (lua_toboolean(lua, 2))
        srk__sandbox_watch_closely(lua);
    lua_pushinteger(lua, sandbox->tick);
    return 1;
}

void srk__sandbox_make_counter(lua_State *lua) {
    static const char source[] = "local counter = 0 return function() return counter end";
    if (luaL_loadbufferx(lua, source, sizeof source - 1, "=counter", "t") != LUA_OK)
        srk__sandbox_fail(lua, SRK_ERROR_MEMORY, &(srk_place){0}, "out of memory");
    lua_call(lua, 0, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, SRK_SLOT_COUNTER);
}

void srk__sandbox_share_counter(lua_State *lua, int index, int number) {
    index = lua_absindex(lua, index);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_COUNTER);
    lua_upvaluejoin(lua, index, number, -1, 1);
    lua_pop(lua, 1);
}

void srk__sandbox_refuel(lua_State *lua) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    sandbox->fuel = sandbox->full_fuel;
    sandbox->time_limit.stage = UNSEEN;
}

/* The counter is set afresh, so the ticks of a run fall in the same places whatever ran before it.
 * A piece of work may begin in mid-tick, so it is given one tick more than the limit. */
void srk__sandbox_start_meter(srk_sandbox *sandbox) {
    int64_t limit = fuel_limit(sandbox);
    sandbox->tick = limit / 16 < LONGEST_TICK ? (int)(limit / 16) + 1 : LONGEST_TICK;
    sandbox->full_fuel = limit + sandbox->tick;
    srk__sandbox_refuel(sandbox->lua);
    set_hook(sandbox->lua, 0);
    if (lua_rawgeti(sandbox->lua, LUA_REGISTRYINDEX, SRK_SLOT_COUNTER) == LUA_TFUNCTION) {
        lua_pushinteger(sandbox->lua, sandbox->tick);
        lua_setupvalue(sandbox->lua, -2, 1);
    }
    lua_pop(sandbox->lua, 1);
}
