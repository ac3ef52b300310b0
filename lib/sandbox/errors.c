/* Turning what Lua raises into an srk_error, with a place and a traceback. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "sandbox/internal.h"

enum { DEEPEST_CALL = 5000 };

/* Reaching a frame takes time in proportion to its depth, so a traceback stops short. */
enum { DEEPEST_FRAME = 250 };

/* To name a function, Lua may read its caller a hundred times over, where nothing can stop it. */
enum { MOST_NAMES = 12, LARGEST_SCRIPT_WITH_NAMES = 64 * 1024 };

static bool get_frame(lua_State *lua, int level, const char *what, lua_Debug *frame) {
    return level <= DEEPEST_FRAME && lua_getstack(lua, level, frame) &&
           lua_getinfo(lua, what, frame);
}

static bool is_script(const lua_Debug *frame) {
    return frame->source[0] == '@';
}

srk_place srk__sandbox_place(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; get_frame(lua, level, "Sl", &frame); level++)
        if (is_script(&frame))
            return (srk_place){frame.source + 1, frame.currentline, 0, NULL};
    return (srk_place){0};
}

static int describe_frame(const lua_Debug *frame, char *text, size_t size) {
    const char *path = frame->source + 1;
    if (frame->name && strcmp(frame->name, "?") != 0)
        return snprintf(text, size, "%s:%d: in '%s'\n", path, frame->currentline, frame->name);
    if (frame->linedefined == 0)
        return snprintf(text, size, "%s:%d: while loading\n", path, frame->currentline);
    return snprintf(text, size, "%s:%d: in the function on line %d\n", path, frame->currentline,
                    frame->linedefined);
}

static void write_traceback(lua_State *lua, int names_left, char *text, size_t size) {
    static const char more[] = "...\n";
    size_t room = size - sizeof more;
    size_t used = 0;
    lua_Debug frame;
    lua_Debug last = {0};
    bool repeating = false;
    for (int level = 0; get_frame(lua, level, "Sl", &frame); level++) {
        if (!is_script(&frame))
            continue;
        bool same = frame.source == last.source && frame.currentline == last.currentline &&
                    frame.linedefined == last.linedefined;
        if (same && repeating)
            continue;
        repeating = same;
        last = frame;
        frame.name = NULL;
        if (!same && names_left-- > 0)
            lua_getinfo(lua, "n", &frame);
        int length = same ? snprintf(text + used, room - used, "%s", more)
                          : describe_frame(&frame, text + used, room - used);
        if (length < 0 || (size_t)length >= room - used) {
            memcpy(text + used, more, sizeof more);
            used += sizeof more - 1;
            break;
        }
        used += (size_t)length;
    }
    text[used ? used - 1 : 0] = '\0';
    srk__text_repair(text);
}

void srk__sandbox_trace(const srk_sandbox *sandbox, srk_error *error) {
    srk__error_locate(error, sandbox->loading);
    srk__error_locate(error, srk__sandbox_place(sandbox->lua));
    int names = sandbox->largest_script <= LARGEST_SCRIPT_WITH_NAMES ? MOST_NAMES : 0;
    write_traceback(sandbox->lua, names, error->traceback, SRK_TRACEBACK_SIZE);
}

/* The first error of a run stands: any other is only its echo. */
static void vrecord(srk_sandbox *sandbox, srk_status status, srk_place place, const char *format,
                    va_list arguments) {
    if (sandbox->failed)
        return;
    sandbox->failed = true;
    srk__vfail_at(&sandbox->error, status, place, format, arguments);
    srk__sandbox_trace(sandbox, &sandbox->error);
}

SRK_PRINTF(4)
static void record(srk_sandbox *sandbox, srk_status status, srk_place place, const char *format,
                   ...) {
    va_list arguments;
    va_start(arguments, format);
    vrecord(sandbox, status, place, format, arguments);
    va_end(arguments);
}

_Noreturn void srk__sandbox_raise(lua_State *lua) {
    (void)lua_checkstack(lua, 1);
    lua_pushnil(lua);
    for (;;) /* lua_error never returns, but is not declared so. */
        lua_error(lua);
}

_Noreturn void srk__sandbox_fail(lua_State *lua, srk_status status, const srk_place *place,
                                 const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vrecord(srk__sandbox_of(lua), status, place ? *place : (srk_place){0}, format, arguments);
    va_end(arguments);
    srk__sandbox_raise(lua);
}

const char *srk__skip_lua_place(const char *message, const char *source, int *line) {
    size_t size = strlen(source);
    if (strncmp(message, source, size) != 0 || message[size] != ':')
        return NULL;
    const char *at = message + size + 1;
    int number = 0;
    for (; *at >= '0' && *at <= '9' && number < INT_MAX / 10; at++)
        number = number * 10 + (*at - '0');
    if (number == 0 || at[0] != ':' || at[1] != ' ')
        return NULL;
    *line = number;
    return at + 2;
}

/* Lua cuts the path in a message short, so the whole of it is taken from the frame that it names.
 * Gives the rest of the message, or NULL if it names none. */
static const char *take_place(lua_State *lua, const char *message, srk_place *place) {
    const char *found = NULL;
    lua_Debug frame;
    for (int level = 0; get_frame(lua, level, "Sl", &frame); level++) {
        int line = 0;
        const char *rest = srk__skip_lua_place(message, frame.short_src, &line);
        if (!rest || (found && line != frame.currentline))
            continue;
        found = rest;
        if (is_script(&frame))
            *place = (srk_place){frame.source + 1, line, 0, NULL};
        if (line == frame.currentline)
            break;
    }
    return found;
}

/* An error that was caught and raised again has several places, of which the last is its origin. */
static const char *take_places(lua_State *lua, const char *message, srk_place *place) {
    for (int i = 0; i < 8; i++) {
        const char *rest = take_place(lua, message, place);
        if (!rest)
            break;
        message = rest;
    }
    return message;
}

static void record_too_deep(srk_sandbox *sandbox) {
    record(sandbox, SRK_ERROR_LIMIT, (srk_place){0},
           "the script nests too deeply: the stack limit is %d calls, or 200 levels of pcall, "
           "table.sort or one expression; look for a function that calls itself without end",
           DEEPEST_CALL);
}

/* Lua's own limit is so far down that merely getting there can use up the time limit. */
void srk__sandbox_watch_depth(lua_State *lua) {
    lua_Debug frame;
    if (lua_getstack(lua, DEEPEST_CALL, &frame)) {
        record_too_deep(srk__sandbox_of(lua));
        srk__sandbox_raise(lua);
    }
}

int srk__sandbox_record_overflow(lua_State *lua) {
    /* A stack that was refused more memory could not be read just then. */
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    if (sandbox->failed && sandbox->memory.refused_size && !*sandbox->error.file)
        srk__sandbox_trace(sandbox, &sandbox->error);
    if (lua_type(lua, 1) != LUA_TSTRING || !strstr(lua_tostring(lua, 1), "stack overflow"))
        return 1;
    srk_place place = {0};
    const char *message = take_places(lua, lua_tostring(lua, 1), &place);
    if (strstr(message, "stack overflow") == message || strcmp(message, "C stack overflow") == 0)
        record_too_deep(sandbox);
    return 1;
}

/* A slip in the engine's own Lua has no other place to go by, so it keeps Lua's. */
static bool is_engines_slip(lua_State *lua) {
    lua_Debug raiser;
    return get_frame(lua, 1, "S", &raiser) && raiser.what[0] != 'C' &&
           !srk__sandbox_place(lua).file;
}

int srk__sandbox_record_error(lua_State *lua) {
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    srk__sandbox_record_overflow(lua);
    srk_place place = {0};
    if (sandbox->failed)
        return 1;
    if (lua_isstring(lua, 1)) {
        const char *message = lua_tostring(lua, 1);
        if (!is_engines_slip(lua))
            message = take_places(lua, message, &place);
        record(sandbox, SRK_ERROR_SCRIPT, place, "%s", message);
    } else {
        record(sandbox, SRK_ERROR_SCRIPT, place,
               "the script raised an error with a %s value in place of a message",
               luaL_typename(lua, 1));
    }
    return 1;
}

void srk__sandbox_record_status(srk_sandbox *sandbox, int status) {
    if (sandbox->failed || (status != LUA_ERRMEM && status != LUA_ERRERR))
        return;
    if (status == LUA_ERRERR)
        record_too_deep(sandbox);
    else if (sandbox->memory.refused_size)
        sandbox->error = sandbox->memory.refusal;
    else
        srk__fail_memory(&sandbox->error);
    sandbox->failed = true;
}
