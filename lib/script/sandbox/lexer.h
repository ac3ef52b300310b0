/* Splits Lua source into tokens as Lua does. It reports no errors: that is left to the compiler. */
#ifndef SRK_SCRIPT_SANDBOX_LEXER_H
#define SRK_SCRIPT_SANDBOX_LEXER_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef enum srk_lua_token_kind {
    SRK_LUA_END,
    SRK_LUA_NAME,
    SRK_LUA_KEYWORD,
    SRK_LUA_NUMBER,
    SRK_LUA_STRING, /* Its text is what stands between the quotes, with escapes as written. */
    SRK_LUA_SYMBOL,
} srk_lua_token_kind;

typedef struct srk_lua_token {
    srk_lua_token_kind kind;
    const char *text;
    size_t size;
    int line;
} srk_lua_token;

/* Copying one copies its place, which is the way to look ahead. */
typedef struct srk_lua_lexer {
    const char *at, *end;
    int line;
} srk_lua_lexer;

/* Begins after the byte order mark, if there is one. */
srk_lua_lexer srk_lua_lexer_start(const char *text, size_t size);
srk_lua_token srk_lua_lexer_next(srk_lua_lexer *lexer);
/* Moves on by `size` bytes, or to the end, and counts the lines. */
void srk_lua_lexer_skip(srk_lua_lexer *lexer, size_t size);

static inline bool srk_lua_token_spells(const srk_lua_token *token, const char *text) {
    return token->size == strlen(text) && memcmp(token->text, text, token->size) == 0;
}

/* Whether it is this keyword, symbol or name, and not a string that holds the same. */
static inline bool srk_lua_token_is(const srk_lua_token *token, const char *text) {
    return token->kind != SRK_LUA_STRING && srk_lua_token_spells(token, text);
}

/* 1 if it opens a bracket or a block, -1 if it closes one, and otherwise 0. */
int srk_lua_token_nesting(const srk_lua_token *token);

#endif
