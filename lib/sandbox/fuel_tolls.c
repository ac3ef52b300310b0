/* Where a script pays for fuel.
 *
 * Code can run again only by a call, a loop or a goto. So the compiler is given a line or two more
 * at the start of every function's and loop's body, and before every goto, which take that body's
 * length off a counter. Lua's own hook for counting instructions would make rules run 1.7 times as
 * long, so it is kept for bodies that are too long to go unwatched. */
#include "sandbox/lua_source.h"

#include <stdio.h>

/* In fuel, which is meant to be about one for each of Lua's instructions. */
enum { TOKENS_PER_FUEL = 3, LEAST_TOLL = 4, GOTO_TOLL = 16, MOST_WAIVED = 40 };

static srk_toll *add(srk_tolls *tolls, const char *before, uint32_t fuel) {
    tolls->items[tolls->count] = (srk_toll){before, fuel, SRK_TOLL_FUEL};
    return &tolls->items[tolls->count++];
}

/* Lua before 5.4.8 loads the table of UPVALUE[a > b] in the middle of the comparison's jump. */
static srk_toll *add_key(srk_tolls *tolls, const char *before) {
    srk_toll *toll = add(tolls, before, 0);
    toll->kind = SRK_TOLL_KEY;
    return toll;
}

static void settle(const srk_tolls *tolls, srk_toll *toll) {
    uint32_t first_token = tolls->open[tolls->depth].first_token;
    uint32_t length = tolls->tokens - first_token;
    if (toll->kind == SRK_TOLL_KEY) {
        if (tolls->last_comparison < first_token)
            toll->kind = SRK_TOLL_NONE;
        return;
    }
    toll->fuel += length / TOKENS_PER_FUEL;
    if (length > SRK_LONGEST_UNWATCHED)
        toll->kind = SRK_TOLL_LONG_BODY;
    /* A short function that calls nothing cannot recurse, and its caller's toll will do for it. But
     * putting two long strings in order may take half a millisecond. */
    if (tolls->open[tolls->depth].is_function && toll->fuel <= MOST_WAIVED &&
        tolls->last_call < first_token && tolls->last_ordering < first_token)
        toll->kind = SRK_TOLL_NONE;
}

static void close_level(srk_tolls *tolls, const srk_lua_token *token) {
    if (tolls->open[tolls->depth].toll)
        settle(tolls, tolls->open[tolls->depth].toll);
    tolls->function_depth -= tolls->open[tolls->depth].is_function;
    tolls->depth--;
    if (tolls->in_heading) {
        tolls->in_heading = false;
        tolls->function_depth++;
        tolls->open[tolls->depth].is_function = true;
        tolls->open[tolls->depth].first_token = tolls->tokens;
        tolls->open[tolls->depth].toll = add(tolls, token->text + token->size, LEAST_TOLL);
    }
}

/* A generic `for` calls its iterator too, but pays its own toll for that only after the call. */
static void follow_calls(srk_tolls *tolls, const srk_lua_token *token) {
    char symbol = (char)(token->kind == SRK_LUA_SYMBOL ? token->text[0] : '\0');
    bool argument = token->kind == SRK_LUA_STRING || symbol == '(' || symbol == '{';
    if ((argument && tolls->after_value) || srk__lua_token_is(token, "in"))
        tolls->last_call = tolls->tokens;
    tolls->after_value = token->kind == SRK_LUA_NAME || token->kind == SRK_LUA_STRING ||
                         symbol == ')' || symbol == ']' || symbol == '}';
}

static void follow_comparisons(srk_tolls *tolls, const srk_lua_token *token) {
    if (token->kind != SRK_LUA_SYMBOL)
        return;
    bool is_pair = token->size == 2;
    bool is_shift = is_pair && token->text[0] == token->text[1];
    if ((token->text[0] == '<' || token->text[0] == '>') && !is_shift)
        tolls->last_comparison = tolls->last_ordering = tolls->tokens;
    else if (is_pair && token->text[1] == '=')
        tolls->last_comparison = tolls->tokens;
}

static void open_level(srk_tolls *tolls, const srk_lua_token *token, bool after_name) {
    const char *after = token->text + token->size;
    srk_toll *toll = NULL;
    if (srk__lua_token_spells(token, "do") || srk__lua_token_spells(token, "repeat"))
        toll = add(tolls, after, LEAST_TOLL);
    else if (after_name && srk__lua_token_spells(token, "["))
        toll = add_key(tolls, after);
    tolls->depth++;
    tolls->open[tolls->depth].is_function = false;
    tolls->open[tolls->depth].first_token = tolls->tokens;
    tolls->open[tolls->depth].toll = toll;
    tolls->in_heading |= srk__lua_token_spells(token, "function");
}

void srk__tolls_follow(srk_tolls *tolls, const srk_lua_token *token) {
    int nesting = srk__lua_token_nesting(token);
    bool keyword = token->kind == SRK_LUA_KEYWORD;
    bool after_name = tolls->after_name;
    tolls->after_name = token->kind == SRK_LUA_NAME;
    tolls->tokens++;
    tolls->top_level_tokens += tolls->function_depth == 0;
    follow_calls(tolls, token);
    follow_comparisons(tolls, token);
    if (nesting > 0) {
        open_level(tolls, token, after_name);
    } else if (nesting < 0 && tolls->depth > 0) {
        close_level(tolls, token);
    } else if (keyword && srk__lua_token_spells(token, "goto")) {
        add(tolls, token->text, GOTO_TOLL);
    }
}

size_t srk__toll_write(const srk_toll *toll, char code[SRK_TOLL_SIZE]) {
    if (toll->kind == SRK_TOLL_NONE)
        return 0;
    /* The counter is never false, so the key's value stays as it is, but is worked out first. */
    if (toll->kind == SRK_TOLL_KEY)
        return (size_t)snprintf(code, SRK_TOLL_SIZE, "__fuel and ");
    if (toll->kind == SRK_TOLL_LONG_BODY)
        return (size_t)snprintf(code, SRK_TOLL_SIZE, " do __fuel=__charge(__fuel-%u,true)end ",
                                (unsigned)toll->fuel);
    return (size_t)snprintf(code, SRK_TOLL_SIZE,
                            " do local n=__fuel-%u __fuel=n if n<0 then __fuel=__charge(n)end end ",
                            (unsigned)toll->fuel);
}
