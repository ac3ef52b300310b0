/* Finding where a script spells a key, since Lua's tables do not remember their lines. */
#include "sandbox/lua_source.h"
#include "sandbox/sandbox.h"

enum { DEEPEST_PATH = 32 };

typedef struct search {
    const char *const *path;
    size_t depth;
    int nesting;
    size_t matched;                /* How many keys of the path the present place is under. */
    int key_nesting[DEEPEST_PATH]; /* The nesting at which each of those stands. */
    int best_rank, best_line;
    int last_key_line; /* Of the path's last key, wherever it stands. */
    int added_line;    /* Where it is first given after a dot, away from its table's braces. */
} search;

typedef struct place {
    srk_lua_lexer rest;
    srk_lua_token previous, token;
    bool in_function_name;
} place;

static bool advance(place *at) {
    at->previous = at->token;
    at->token = srk__lua_lexer_next(&at->rest);
    if (srk__lua_token_is(&at->token, "function") || srk__lua_token_is(&at->token, "("))
        at->in_function_name = at->token.kind == SRK_LUA_KEYWORD;
    return at->token.kind != SRK_LUA_END;
}

static bool follows(const place *at, const char *symbol) {
    return srk__lua_token_is(&at->previous, symbol);
}

/* Whether the token gives a key, in any of the ways to write one. */
static bool is_key(const place *at) {
    if (at->token.kind != SRK_LUA_NAME && at->token.kind != SRK_LUA_STRING)
        return false;
    srk_lua_lexer rest = at->rest;
    srk_lua_token next = srk__lua_lexer_next(&rest);
    if (at->token.kind == SRK_LUA_NAME)
        return srk__lua_token_is(&next, at->in_function_name && follows(at, ".") ? "(" : "=");
    if (follows(at, "[") && srk__lua_token_is(&next, "]")) {
        next = srk__lua_lexer_next(&rest);
        return srk__lua_token_is(&next, "=");
    }
    return follows(at, "{") || follows(at, ",") || follows(at, ";");
}

static void meet_key(search *find, const place *at) {
    const srk_lua_token *key = &at->token;
    int nesting = find->nesting - follows(at, "[");
    bool is_last = srk__lua_token_spells(key, find->path[find->depth - 1]);
    if (is_last && !find->last_key_line)
        find->last_key_line = key->line;
    if (is_last && !find->added_line && follows(at, ".") && nesting <= at->in_function_name)
        find->added_line = key->line;
    while (find->matched > 0 && nesting <= find->key_nesting[find->matched - 1])
        find->matched--;
    if (find->matched == find->depth || find->matched == DEEPEST_PATH ||
        !srk__lua_token_spells(key, find->path[find->matched]))
        return;

    /* More keys are better. Among as many, so is less nesting: the others are namesakes. */
    find->key_nesting[find->matched++] = nesting;
    int rank = (int)find->matched * 1000 - (nesting == 0 || nesting > 999 ? 999 : nesting);
    if (rank > find->best_rank) {
        find->best_rank = rank;
        find->best_line = key->line;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): each call has a shorter path.
int srk__source_key_line(const char *text, size_t size, const char *const *path, size_t depth) {
    if (depth == 0)
        return 0;
    search find = {.path = path, .depth = depth};
    for (place at = {.rest = srk__lua_lexer_start(text, size)}; advance(&at);) {
        if (is_key(&at))
            meet_key(&find, &at);
        int change = srk__lua_token_nesting(&at.token);
        find.nesting += change;
        /* A key's value has ended once the nesting is back to the key's own, unless that is only
         * the bracket round the key. */
        while (change < 0 && !srk__lua_token_is(&at.token, "]") && find.matched > 0 &&
               find.nesting < find.key_nesting[find.matched - 1])
            find.matched--;
    }
    if (find.added_line && find.best_rank <= ((int)depth - 1) * 1000)
        return find.added_line;
    /* Keys that a function puts in their place, as a catalogue of spells does, stand elsewhere. */
    if (find.best_rank < 1000 && depth > 2) {
        int line = srk__source_key_line(text, size, path + 2, depth - 2);
        find.best_line = line ? line : find.best_line;
    }
    return find.best_line ? find.best_line : find.last_key_line;
}

bool srk__source_reads_field(const char *text, size_t size, const char *name) {
    for (place at = {.rest = srk__lua_lexer_start(text, size)}; advance(&at);) {
        if (!srk__lua_token_spells(&at.token, name))
            continue;
        bool is_given = (follows(&at, "[") || follows(&at, ".")) && is_key(&at);
        if (!is_given && (at.token.kind == SRK_LUA_STRING || follows(&at, ".")))
            return true;
    }
    return false;
}
