/* Where a script pays for fuel.
 *
 * Code can run again only by a call, a loop or a goto. So the compiler is given a line or two more
 * at the start of every function's and loop's body, and before every goto, which take that body's
 * length off a counter. Lua's own hook for counting instructions would make rules run 1.7 times as
 * long. */
#include "sandbox/lua_source.h"

#include <stdio.h>

/* In fuel, which is meant to be about one for each of Lua's instructions. */
enum { TOKENS_PER_FUEL = 3, LEAST_TOLL = 4, GOTO_TOLL = 16, MOST_WAIVED = 40 };

static srk_toll *add(srk_tolls *tolls, const char *before, uint32_t fuel) {
    tolls->items[tolls->count] = (srk_toll){before, fuel};
    return &tolls->items[tolls->count++];
}

static void close_level(srk_tolls *tolls, const srk_lua_token *token) {
    srk_toll *toll = tolls->open[tolls->depth].toll;
    if (toll)
        toll->fuel += (tolls->tokens - tolls->open[tolls->depth].first_token) / TOKENS_PER_FUEL;
    /* A short function that calls nothing cannot recurse, and its caller's toll will do for it. */
    if (toll && tolls->open[tolls->depth].is_function && toll->fuel <= MOST_WAIVED &&
        tolls->last_call < tolls->open[tolls->depth].first_token)
        toll->fuel = 0;
    tolls->depth--;
    if (tolls->in_heading) {
        tolls->in_heading = false;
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

void srk__tolls_follow(srk_tolls *tolls, const srk_lua_token *token) {
    int nesting = srk__lua_token_nesting(token);
    bool keyword = token->kind == SRK_LUA_KEYWORD;
    tolls->tokens++;
    follow_calls(tolls, token);
    if (nesting > 0) {
        bool loops = keyword &&
                     (srk__lua_token_spells(token, "do") || srk__lua_token_spells(token, "repeat"));
        tolls->depth++;
        tolls->open[tolls->depth].is_function = false;
        tolls->open[tolls->depth].first_token = tolls->tokens;
        tolls->open[tolls->depth].toll =
            loops ? add(tolls, token->text + token->size, LEAST_TOLL) : NULL;
        tolls->in_heading |= keyword && srk__lua_token_spells(token, "function");
    } else if (nesting < 0 && tolls->depth > 0) {
        close_level(tolls, token);
    } else if (keyword && srk__lua_token_spells(token, "goto")) {
        add(tolls, token->text, GOTO_TOLL);
    }
}

size_t srk__toll_write(const srk_toll *toll, char code[SRK_TOLL_SIZE]) {
    if (toll->fuel == 0)
        return 0;
    return (size_t)snprintf(code, SRK_TOLL_SIZE,
                            " do local n=__fuel-%u __fuel=n if n<0 then __fuel=__charge(n)end end ",
                            (unsigned)toll->fuel);
}
