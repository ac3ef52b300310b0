/* A look through a script's source before Lua compiles it. */
#include "sandbox/internal.h"
#include "sandbox/lua_source.h"

enum {
    /* To word an error at the end of a.b.c..., Lua before 5.4.7 recurses once for each step and
     * reads the whole function each time, where no toll or allocator can see it. */
    LONGEST_CHAIN = 100,
};

/* A bracket or a block that is open. */
typedef struct level {
    bool holds_statements;
    bool in_function;
    bool feeds_chain; /* Its value may be indexed, or be an index. */
    int chain, longest_chain;
} level;

typedef struct source_check {
    lua_State *lua;
    const char *path;
    srk_lua_token previous, token, next;
    bool declaring; /* Among the names after `local` or `for`. */
    int depth;
    level levels[SRK_DEEPEST_NESTING + 1];
    int certain, possible; /* Stack indices of tables of assignments. */
} source_check;

static srk_place here(const source_check *vet) {
    return (srk_place){vet->path, vet->token.line, 0, NULL};
}

static bool is_field(const source_check *vet) {
    return srk__lua_token_is(&vet->previous, ".") || srk__lua_token_is(&vet->previous, ":");
}

static void lengthen_chain(source_check *vet, int steps) {
    level *inner = &vet->levels[vet->depth];
    inner->chain += steps;
    if (inner->chain > inner->longest_chain)
        inner->longest_chain = inner->chain;
    srk_place place = here(vet);
    if (inner->chain > LONGEST_CHAIN)
        srk__sandbox_fail(vet->lua, SRK_ERROR_LIMIT, &place,
                          "this chain of fields, as in a.b.c, is too long: the limit is %d steps",
                          LONGEST_CHAIN);
}

static void open_level(source_check *vet) {
    srk_place place = here(vet);
    if (vet->depth == SRK_DEEPEST_NESTING)
        srk__sandbox_fail(vet->lua, SRK_ERROR_LIMIT, &place,
                          "brackets and blocks nest too deeply here: the limit is %d levels",
                          SRK_DEEPEST_NESTING);
    bool in_function = vet->levels[vet->depth].in_function;
    vet->levels[++vet->depth] = (level){
        .holds_statements = vet->token.kind == SRK_LUA_KEYWORD,
        .in_function = in_function || srk__lua_token_is(&vet->token, "function"),
        .feeds_chain = srk__lua_token_is(&vet->token, "(") || srk__lua_token_is(&vet->token, "["),
    };
}

static void follow_structure(source_check *vet) {
    const srk_lua_token *token = &vet->token;
    int nesting = srk__lua_token_nesting(token);
    if (srk__lua_token_is(token, ".") || srk__lua_token_is(token, "["))
        lengthen_chain(vet, 1);
    else if (nesting == 0 && !(token->kind == SRK_LUA_NAME && is_field(vet)))
        vet->levels[vet->depth].chain = 0;

    if (nesting > 0) {
        open_level(vet);
    } else if (nesting < 0 && vet->depth > 0) {
        const level *closed = &vet->levels[vet->depth--];
        if (closed->feeds_chain)
            lengthen_chain(vet, closed->longest_chain);
    }
}

/* A declaration lasts as long as names and commas take turns. */
static void follow_declaration(source_check *vet) {
    const srk_lua_token *token = &vet->token;
    if (srk__lua_token_is(token, "local") || srk__lua_token_is(token, "for"))
        vet->declaring = true;
    else if (token->kind == SRK_LUA_NAME)
        vet->declaring = vet->declaring && vet->previous.kind != SRK_LUA_NAME;
    else if (srk__lua_token_is(token, "function"))
        vet->declaring = srk__lua_token_is(&vet->previous, "local");
    else if (!srk__lua_token_is(token, ","))
        vet->declaring = false;
}

static void note_first_line(const source_check *vet, int table) {
    lua_State *lua = vet->lua;
    lua_pushlstring(lua, vet->token.text, vet->token.size);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) == LUA_TNIL) {
        lua_pushvalue(lua, -2);
        lua_pushinteger(lua, vet->token.line);
        lua_rawset(lua, table);
    }
    lua_pop(lua, 2);
}

/* It may take a name for assigned that is not, as in `return a, b`, but never the reverse. */
static void check_variable(const source_check *vet) {
    srk_place place = here(vet);
    if (srk__lua_token_is(&vet->token, "_ENV"))
        srk__sandbox_fail(vet->lua, SRK_ERROR_SCRIPT, &place,
                          "'_ENV' is not available: scripts share no globals; use `local`");
    if (srk__lua_token_is(&vet->token, SRK_COUNTER_NAME) ||
        srk__lua_token_is(&vet->token, SRK_CHARGER_NAME))
        srk__sandbox_fail(vet->lua, SRK_ERROR_SCRIPT, &place,
                          "the name '%.*s' is the engine's own; choose another",
                          (int)vet->token.size, vet->token.text);
    const level *inner = &vet->levels[vet->depth];
    if (vet->declaring || !inner->holds_statements)
        return;
    bool assigned = srk__lua_token_is(&vet->next, "=");
    bool defined =
        srk__lua_token_is(&vet->previous, "function") && srk__lua_token_is(&vet->next, "(");
    if (assigned && inner->in_function)
        note_first_line(vet, vet->certain);
    else if (assigned || defined || srk__lua_token_is(&vet->next, ","))
        note_first_line(vet, vet->possible);
}

void srk__sandbox_check_source(lua_State *lua, const char *path, const char *text, size_t size,
                               srk_tolls *tolls) {
    source_check vet = {.lua = lua, .path = path, .levels[0].holds_statements = true};
    lua_newtable(lua);
    vet.possible = lua_gettop(lua);
    lua_newtable(lua);
    vet.certain = lua_gettop(lua);

    srk_lua_lexer lexer = srk__lua_lexer_start(text, size);
    for (vet.next = srk__lua_lexer_next(&lexer); vet.next.kind != SRK_LUA_END;) {
        vet.previous = vet.token;
        vet.token = vet.next;
        vet.next = srk__lua_lexer_next(&lexer);
        follow_structure(&vet);
        follow_declaration(&vet);
        srk__tolls_follow(tolls, &vet.token);
        if (vet.token.kind == SRK_LUA_NAME && !is_field(&vet))
            check_variable(&vet);
    }

    for (lua_pushnil(lua); lua_next(lua, vet.certain);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, vet.possible);
    }
    lua_pop(lua, 1);
}
