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
} search;

/* Whether `token` is a key, in any of the ways to write one. `rest` is the lexer after it. */
static bool is_key(const srk_lua_token *previous, const srk_lua_token *token, srk_lua_lexer rest) {
    if (token->kind != SRK_LUA_NAME && token->kind != SRK_LUA_STRING)
        return false;
    srk_lua_token next = srk__lua_lexer_next(&rest);
    if (token->kind == SRK_LUA_NAME)
        return srk__lua_token_is(&next, "=");
    if (srk__lua_token_is(previous, "[") && srk__lua_token_is(&next, "]")) {
        next = srk__lua_lexer_next(&rest);
        return srk__lua_token_is(&next, "=");
    }
    return srk__lua_token_is(previous, "{") || srk__lua_token_is(previous, ",") ||
           srk__lua_token_is(previous, ";");
}

static void meet_key(search *find, const srk_lua_token *key, int nesting) {
    if (!find->last_key_line && srk__lua_token_spells(key, find->path[find->depth - 1]))
        find->last_key_line = key->line;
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

int srk__source_key_line(const char *text, size_t size, const char *const *path, size_t depth) {
    if (depth == 0)
        return 0;
    search find = {.path = path, .depth = depth};
    srk_lua_lexer lexer = srk__lua_lexer_start(text, size);
    srk_lua_token previous = {0};
    for (srk_lua_token token = srk__lua_lexer_next(&lexer); token.kind != SRK_LUA_END;
         previous = token, token = srk__lua_lexer_next(&lexer)) {
        if (is_key(&previous, &token, lexer))
            meet_key(&find, &token, find.nesting - srk__lua_token_is(&previous, "["));
        int change = srk__lua_token_nesting(&token);
        find.nesting += change;
        /* A key's value has ended once the nesting is back to the key's own, unless that is only
         * the bracket round the key. */
        while (change < 0 && !srk__lua_token_is(&token, "]") && find.matched > 0 &&
               find.nesting < find.key_nesting[find.matched - 1])
            find.matched--;
    }
    return find.best_line ? find.best_line : find.last_key_line;
}
