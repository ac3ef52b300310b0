/* Splits Lua source into tokens as Lua does. It reports no errors: that is left to the compiler. */
#include "sandbox/lua_source.h"

#include <limits.h>

#include "base/base.h"

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || is_digit(c);
}

static bool is_newline(char c) {
    return c == '\n' || c == '\r';
}

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static char peek(const srk_lua_lexer *lexer, size_t ahead) {
    if (ahead >= (size_t)(lexer->end - lexer->at))
        return '\0';
    return lexer->at[ahead];
}

/* Moves past one character, or one line break of any system's kind. */
static void advance(srk_lua_lexer *lexer) {
    if (lexer->at == lexer->end)
        return;
    char c = *lexer->at++;
    if (!is_newline(c))
        return;
    if (is_newline(peek(lexer, 0)) && peek(lexer, 0) != c)
        lexer->at++;
    lexer->line += lexer->line < INT_MAX;
}

void srk__lua_lexer_skip(srk_lua_lexer *lexer, size_t size) {
    const char *stop = size < (size_t)(lexer->end - lexer->at) ? lexer->at + size : lexer->end;
    while (lexer->at < stop) {
        if (is_newline(*lexer->at))
            advance(lexer);
        else
            lexer->at++;
    }
}

srk_lua_lexer srk__lua_lexer_start(const char *text, size_t size) {
    if (size == 0)
        text = "";
    bool marked = size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0;
    return (srk_lua_lexer){text + (marked ? 3 : 0), text + size, 1};
}

/* The size of the long bracket, such as [==[, that stands here, or 0. */
static size_t long_bracket(const srk_lua_lexer *lexer, char bracket) {
    if (peek(lexer, 0) != bracket)
        return 0;
    size_t size = 1;
    while (peek(lexer, size) == '=')
        size++;
    return peek(lexer, size) == bracket ? size + 1 : 0;
}

static void read_long_string(srk_lua_lexer *lexer, srk_lua_token *token) {
    size_t bracket = long_bracket(lexer, '[');
    lexer->at += bracket;
    token->text = lexer->at;
    while (lexer->at < lexer->end && long_bracket(lexer, ']') != bracket)
        advance(lexer);
    token->size = (size_t)(lexer->at - token->text);
    srk__lua_lexer_skip(lexer, bracket);
}

static void read_quoted_string(srk_lua_lexer *lexer, srk_lua_token *token) {
    char quote = *lexer->at++;
    token->text = lexer->at;
    while (lexer->at < lexer->end && *lexer->at != quote && !is_newline(*lexer->at)) {
        bool escape = *lexer->at++ == '\\';
        bool skips_space = escape && peek(lexer, 0) == 'z';
        if (escape)
            advance(lexer);
        while (skips_space && is_space(peek(lexer, 0)))
            advance(lexer);
    }
    token->size = (size_t)(lexer->at - token->text);
    advance(lexer);
}

static void skip_comment(srk_lua_lexer *lexer) {
    lexer->at += 2;
    srk_lua_token ignored;
    if (long_bracket(lexer, '['))
        read_long_string(lexer, &ignored);
    else
        while (lexer->at < lexer->end && !is_newline(*lexer->at))
            lexer->at++;
}

static void skip_blanks(srk_lua_lexer *lexer) {
    for (;;) {
        if (is_space(peek(lexer, 0)))
            advance(lexer);
        else if (peek(lexer, 0) == '-' && peek(lexer, 1) == '-')
            skip_comment(lexer);
        else
            return;
    }
}

static size_t number_size(const srk_lua_lexer *lexer) {
    bool hexadecimal = peek(lexer, 0) == '0' && (peek(lexer, 1) | 0x20) == 'x';
    char exponent = hexadecimal ? 'p' : 'e';
    for (size_t size = 1;; size++) {
        char c = peek(lexer, size);
        bool sign = (c == '+' || c == '-') && (peek(lexer, size - 1) | 0x20) == exponent;
        if (!is_word(c) && c != '.' && !sign)
            return size;
    }
}

static size_t symbol_size(const srk_lua_lexer *lexer) {
    char first = peek(lexer, 0);
    char second = peek(lexer, 1);
    if (first == '.' && second == '.')
        return peek(lexer, 2) == '.' ? 3 : 2;
    bool doubled = first == second && first && strchr(":<>/", first);
    bool comparison = second == '=' && first && strchr("=~<>", first);
    return doubled || comparison ? 2 : 1;
}

static bool is_keyword(const srk_lua_token *token) {
    static const char *const by_size[] = {
        [2] = "do if in or ",          [3] = "and end for nil not ",
        [4] = "else goto then true ",  [5] = "break false local until while ",
        [6] = "elseif repeat return ", [8] = "function ",
    };
    const char *word = token->size < SRK_COUNT(by_size) ? by_size[token->size] : NULL;
    for (; word && *word; word += token->size + 1)
        if (*word == *token->text && memcmp(word, token->text, token->size) == 0)
            return true;
    return false;
}

srk_lua_token srk__lua_lexer_next(srk_lua_lexer *lexer) {
    skip_blanks(lexer);
    srk_lua_token token = {SRK_LUA_END, lexer->at, 0, lexer->line};
    if (lexer->at == lexer->end)
        return token;
    char first = *lexer->at;
    if (first == '"' || first == '\'' || long_bracket(lexer, '[')) {
        token.kind = SRK_LUA_STRING;
        (first == '[' ? read_long_string : read_quoted_string)(lexer, &token);
        return token;
    }
    if (is_digit(first) || (first == '.' && is_digit(peek(lexer, 1)))) {
        token.kind = SRK_LUA_NUMBER;
        token.size = number_size(lexer);
    } else if (is_word(first)) {
        while (is_word(peek(lexer, token.size)))
            token.size++;
        token.kind = is_keyword(&token) ? SRK_LUA_KEYWORD : SRK_LUA_NAME;
    } else {
        token.kind = SRK_LUA_SYMBOL;
        token.size = symbol_size(lexer);
    }
    lexer->at += token.size;
    return token;
}

int srk__lua_token_nesting(const srk_lua_token *token) {
    if (token->kind == SRK_LUA_SYMBOL) {
        char c = token->text[0];
        return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
    }
    if (token->kind != SRK_LUA_KEYWORD)
        return 0;
    if (srk__lua_token_spells(token, "end") || srk__lua_token_spells(token, "until"))
        return -1;
    return srk__lua_token_spells(token, "do") || srk__lua_token_spells(token, "function") ||
           srk__lua_token_spells(token, "if") || srk__lua_token_spells(token, "repeat");
}
