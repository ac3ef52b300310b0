/* Compiling a script. */
#include <inttypes.h>

#include "sandbox/internal.h"
#include "sandbox/lua_source.h"

enum { LONGEST_PIECE = 1024, SOURCE_BYTES_PER_FUEL = 2 };

typedef struct script {
    const char *path;  /* NULL for one of the engine's own. */
    const char *chunk; /* What Lua calls it. */
    const char *text;
    size_t size;
} script;

typedef struct feed {
    const char *before, *after; /* Text to put round the script, or NULL. */
    srk_lua_lexer source;
    const srk_toll *toll, *last_toll; /* Those still to be put in. */
    char toll_text[SRK_TOLL_SIZE];
} feed;

/* Some source takes Lua quadratic time to compile, such as a long run of `or`. Handing it over a
 * line at a time lets the clock be watched, and tells where the compiler is. */
static const char *read_piece(lua_State *lua, void *user, size_t *size) {
    feed *input = user;
    srk_lua_lexer *source = &input->source;
    while (input->toll != input->last_toll && input->toll->kind == SRK_TOLL_NONE)
        input->toll++;
    bool toll_ahead = input->toll != input->last_toll;
    if (!input->before && toll_ahead && input->toll->before == source->at) {
        *size = srk__toll_write(input->toll++, input->toll_text);
        return input->toll_text;
    }
    if (input->before || source->at == source->end) {
        const char **extra = input->before ? &input->before : &input->after;
        const char *piece = *extra;
        *extra = NULL;
        *size = piece ? strlen(piece) : 0;
        return piece;
    }
    srk__sandbox_of(lua)->loading.line = source->line;
    srk__sandbox_watch_clock(lua);
    const char *piece = source->at;
    size_t left = (size_t)((toll_ahead ? input->toll->before : source->end) - piece);
    size_t most = left < LONGEST_PIECE ? left : LONGEST_PIECE;
    const char *newline = memchr(piece, '\n', most);
    srk__lua_lexer_skip(source, newline ? (size_t)(newline - piece) + 1 : most);
    *size = (size_t)(source->at - piece);
    return piece;
}

/* Pushes the function and returns NULL, or else pushes Lua's message and returns it without its
 * place, of which `line` is set. */
static const char *compile(lua_State *lua, const script *code, const char *before,
                           const char *after, const srk_tolls *tolls, int *line) {
    feed input = {
        .before = before, .after = after, .source = srk__lua_lexer_start(code->text, code->size)};
    if (tolls) {
        input.toll = tolls->items;
        input.last_toll = tolls->items + tolls->count;
    }
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    int status = lua_load(lua, read_piece, &input, code->chunk, "t");
    srk__sandbox_record_status(sandbox, status);
    if (sandbox->failed)
        srk__sandbox_raise(lua);
    if (status == LUA_OK)
        return NULL;

    /* Lua names a chunk by its last LUA_IDSIZE bytes or so, which may hold colons themselves. */
    const char *message = lua_tostring(lua, -1);
    size_t name_size = strlen(code->chunk + 1);
    size_t skipped = name_size < LUA_IDSIZE ? name_size : LUA_IDSIZE - 1;
    const char *rest =
        strlen(message) > skipped ? srk__skip_lua_place(message + skipped, "", line) : NULL;
    if (!rest)
        *line = sandbox->loading.line;
    return rest ? rest : message;
}

static _Noreturn void refuse(lua_State *lua, const script *code, int line, const char *message) {
    srk_place place = {code->path ? code->path : code->chunk + 1, line, 0, NULL};
    srk__sandbox_fail(lua, SRK_ERROR_SCRIPT, &place, "%s", message);
}

/* A mistake is told from the script as it was written, so that no toll is quoted in the message. */
static void compile_with_tolls(lua_State *lua, const script *code, const srk_tolls *tolls) {
    int line = 0;
    srk__push_read_only_names(lua, code->text, code->size);
    const char *prologue = lua_pushfstring(lua, SRK_PROLOGUE, lua_tostring(lua, -1));
    const char *message = compile(lua, code, prologue, NULL, tolls, &line);
    if (!message)
        return;
    const char *as_written = compile(lua, code, NULL, NULL, NULL, &line);
    refuse(lua, code, line, as_written ? as_written : message);
}

static void check_text(lua_State *lua, const script *code) {
    int64_t limit = srk__sandbox_of(lua)->context->limits[SRK_LIMIT_SCRIPT_SIZE];
    if (code->path && code->size > (uint64_t)limit)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, NULL,
                          "this script has %zu bytes; the script size limit is %" PRId64,
                          code->size, limit);
    if (code->size > 0 && code->text[0] == LUA_SIGNATURE[0])
        refuse(lua, code, 1, "this is compiled Lua, and a script must be text");
    if (code->size >= 2 &&
        (memcmp(code->text, "\xFF\xFE", 2) == 0 || memcmp(code->text, "\xFE\xFF", 2) == 0))
        refuse(lua, code, 1, "this script is saved as UTF-16 (\"Unicode\"); save it as UTF-8");
    srk__sandbox_charge(lua, (int64_t)(code->size / SOURCE_BYTES_PER_FUEL));
}

/* Lua complains of `function NAME` only after the function's end. */
static int line_of_target(const script *code, const char *name, int complaint) {
    srk_lua_lexer lexer = srk__lua_lexer_start(code->text, code->size);
    srk_lua_token previous = {0};
    for (srk_lua_token token = srk__lua_lexer_next(&lexer);
         token.kind != SRK_LUA_END && token.line <= complaint;
         previous = token, token = srk__lua_lexer_next(&lexer)) {
        if (srk__lua_token_is(&previous, "function") && srk__lua_token_is(&token, name))
            return token.line;
    }
    return complaint;
}

/* A metatable hears of no assignment to a global that exists. But Lua's compiler, which knows the
 * scope of every name, refuses one to a constant. So a script that may assign to such a global is
 * compiled once more, inside a constant of that name. */
static void check_globals(lua_State *lua, const script *code, int assigned, int environment) {
    int top = lua_gettop(lua);
    int count = srk__sandbox_push_keys(lua, environment);
    for (int i = 1; i <= count; i++, lua_settop(lua, top + 1)) {
        if (lua_rawgeti(lua, top + 1, i) != LUA_TSTRING)
            continue;
        const char *name = lua_tostring(lua, -1);
        if (lua_getfield(lua, assigned, name) == LUA_TNIL)
            continue;
        const char *before =
            lua_pushfstring(lua, "local %s <const> = 0; return function(...) ", name);
        int line = 0;
        const char *message = compile(lua, code, before, "\nend", NULL, &line);
        if (message && strstr(message, "const variable"))
            message = lua_pushfstring(lua,
                                      "cannot assign to '%s', which is built in; choose another "
                                      "name, and declare it with `local`",
                                      name);
        if (message)
            refuse(lua, code, line_of_target(code, name, line), message);
    }
    lua_settop(lua, top);
}

/* Adds to what is known of the chunk's name, since two scripts may have the same. */
static void remember_assignments(lua_State *lua, const script *code, int assigned) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, SRK_SLOT_ASSIGNED);
    luaL_getsubtable(lua, -1, code->chunk);
    for (lua_pushnil(lua); lua_next(lua, assigned);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_pop(lua, 2);
}

static void give_environment(lua_State *lua, int environment) {
    lua_pushcfunction(lua, srk__sandbox_charge_script);
    lua_rawseti(lua, environment, SRK_CHARGER_KEY);
    lua_pushboolean(lua, false);
    lua_rawseti(lua, environment, SRK_READ_ONLY_KEY);
    srk__sandbox_note_environment(lua, environment);
    lua_pushvalue(lua, environment);
    lua_setupvalue(lua, -2, 1);
}

bool srk__sandbox_load_built_in(lua_State *lua, const char *code, size_t size, int environment) {
    environment = lua_absindex(lua, environment);
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    int status = luaL_loadbufferx(lua, code, size, "=built in", "b");
    srk__sandbox_record_status(sandbox, status);
    if (sandbox->failed)
        srk__sandbox_raise(lua);
    if (status == LUA_OK)
        give_environment(lua, environment);
    else
        lua_pop(lua, 1);
    return status == LUA_OK;
}

void srk__sandbox_load(lua_State *lua, const char *path, const char *text, size_t size,
                       int environment) {
    environment = lua_absindex(lua, environment);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    srk_sandbox *sandbox = srk__sandbox_of(lua);
    bool engines = path[0] == '=';
    sandbox->loading = (srk_place){.file = engines ? NULL : path};
    const char *chunk = lua_pushfstring(lua, engines ? "%s" : "@%s", path);
    int result = lua_gettop(lua);
    script code = {sandbox->loading.file, chunk, text, size};

    check_text(lua, &code);
    if (size > sandbox->largest_script)
        sandbox->largest_script = size;
    srk_tolls tolls = {.items =
                           lua_newuserdatauv(lua, srk__most_tolls(size) * sizeof(srk_toll), 0)};
    srk__sandbox_check_source(lua, path, text, size, &tolls);
    int assigned = lua_gettop(lua);
    compile_with_tolls(lua, &code, &tolls);
    check_globals(lua, &code, assigned, environment);
    remember_assignments(lua, &code, assigned);
    sandbox->loading = (srk_place){0};
    if (tolls.top_level_tokens > SRK_LONGEST_UNWATCHED)
        srk__sandbox_watch_closely(lua);

    give_environment(lua, environment);
    lua_replace(lua, result);
    lua_settop(lua, result);
}
