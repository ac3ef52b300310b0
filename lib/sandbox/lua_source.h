/* Reading Lua source, as the sandbox and the build tool both must. */
#ifndef SRK_SANDBOX_LUA_SOURCE_H
#define SRK_SANDBOX_LUA_SOURCE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* ---- lua_lexer.c ---- */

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
srk_lua_lexer srk__lua_lexer_start(const char *text, size_t size);
srk_lua_token srk__lua_lexer_next(srk_lua_lexer *lexer);
/* Moves on by `size` bytes, or to the end, and counts the lines. */
void srk__lua_lexer_skip(srk_lua_lexer *lexer, size_t size);

static inline bool srk__lua_token_spells(const srk_lua_token *token, const char *text) {
    return token->size == strlen(text) && memcmp(token->text, text, token->size) == 0;
}

/* Whether it is this keyword, symbol or name, and not a string that holds the same. */
static inline bool srk__lua_token_is(const srk_lua_token *token, const char *text) {
    return token->kind != SRK_LUA_STRING && srk__lua_token_spells(token, text);
}

/* 1 if it opens a bracket or a block, -1 if it closes one, and otherwise 0. */
int srk__lua_token_nesting(const srk_lua_token *token);

/* ---- find_read_only.c ---- */

struct lua_State;

/* Pushes them as one string, each between spaces. The source must nest no deeper than
 * SRK_DEEPEST_NESTING. */
void srk__push_read_only_names(struct lua_State *lua, const char *text, size_t size);

/* ---- fuel_tolls.c ---- */

/* The counter, and the function that charges for it when it runs out. Scripts may use neither name.
 * The function is found in their environment, under a key that no name can reach. */
#define SRK_COUNTER_NAME "__fuel"
#define SRK_CHARGER_NAME "__charge"
/* What goes ahead of a script, given its read-only names, which it leaves under another such key.
 */
#define SRK_PROLOGUE "local " SRK_COUNTER_NAME "," SRK_CHARGER_NAME "=0,_ENV[1];_ENV[2]='%s';"
enum { SRK_CHARGER_KEY = 1, SRK_READ_ONLY_KEY = 2, SRK_DEEPEST_NESTING = 100, SRK_TOLL_SIZE = 96 };

/* Code that is longer than this, in tokens, could run for too long between one toll and the next.
 */
enum { SRK_LONGEST_UNWATCHED = 768 };

typedef enum srk_toll_kind {
    SRK_TOLL_NONE,      /* None is due after all. */
    SRK_TOLL_FUEL,      /* At the start of a body, or before a goto. */
    SRK_TOLL_LONG_BODY, /* The same, and has the clock watched from there on. */
    SRK_TOLL_KEY,       /* At the start of a key that old versions of Lua would miscompile. */
} srk_toll_kind;

typedef struct srk_toll {
    const char *before; /* The place in the source. */
    uint32_t fuel;
    srk_toll_kind kind;
} srk_toll;

/* Start from {.items = …}, with room for srk__most_tolls of them. */
typedef struct srk_tolls {
    srk_toll *items;
    size_t count;

    uint32_t tokens;
    uint32_t top_level_tokens; /* Those that are in no function. */
    uint32_t last_call;        /* The latest token that may begin a call's arguments. */
    uint32_t last_comparison, last_ordering; /* The latter leaves out == and ~=. */
    bool after_value, after_name;
    int depth, function_depth;
    bool in_heading; /* Between `function` and the end of its parameters. */
    struct {
        srk_toll *toll; /* NULL for a bracket or a block that needs none. */
        uint32_t first_token;
        bool is_function;
    } open[SRK_DEEPEST_NESTING + 1];
} srk_tolls;

/* No toll is due to fewer than three bytes, as in "do " or "a[]", unless it is left open. */
static inline size_t srk__most_tolls(size_t source_size) {
    return source_size / 3 + SRK_DEEPEST_NESTING + 1;
}

/* Takes each token in turn. They must nest no deeper than SRK_DEEPEST_NESTING. */
void srk__tolls_follow(srk_tolls *tolls, const srk_lua_token *token);

/* Writes the code that takes a toll, if any is due, and returns its size. */
size_t srk__toll_write(const srk_toll *toll, char code[SRK_TOLL_SIZE]);

#endif
