/* Finding the names that a script's functions only ever read fields of, as in `plan.before(…)`.
 *
 * Through such a name a table can be neither changed nor passed on, so it may safely stand for a
 * frozen table's contents: see direct_reads.c. It goes by spelling alone, so it may miss a name
 * that is only read, but never lists one that is not. */
#include <lauxlib.h>

#include "sandbox/lua_source.h"

enum { MOST_BYTES = 1000 };

typedef struct scan {
    srk_lua_lexer lexer; /* Just after `token`. */
    srk_lua_token previous, token;
    int depth, functions; /* How many brackets and blocks are open, and how many are functions. */
    bool in_heading;      /* Between `function` and its parameters. */
    struct {
        bool holds_statements, is_function;
    } levels[SRK_DEEPEST_NESTING + 1];
} scan;

static void follow_nesting(scan *self) {
    int nesting = srk__lua_token_nesting(&self->token);
    if (nesting < 0 && self->depth > 0)
        self->functions -= self->levels[self->depth--].is_function;
    if (nesting <= 0)
        return;
    /* The name in `function plan.before(` belongs to what is outside. */
    if (self->in_heading) {
        self->levels[self->depth].is_function = true;
        self->functions++;
    }
    self->in_heading = srk__lua_token_is(&self->token, "function");
    self->depth++;
    self->levels[self->depth].holds_statements = self->token.kind == SRK_LUA_KEYWORD;
    self->levels[self->depth].is_function = false;
}

/* Among statements, `a.b, …` may be the first of several things that are assigned to. */
static bool is_read_of_field(const scan *self) {
    srk_lua_lexer ahead = self->lexer;
    srk_lua_token dot = srk__lua_lexer_next(&ahead);
    if (self->in_heading || !srk__lua_token_is(&dot, "."))
        return false;
    srk__lua_lexer_next(&ahead);
    srk_lua_token after = srk__lua_lexer_next(&ahead);
    return !srk__lua_token_is(&after, "=") &&
           !(srk__lua_token_is(&after, ",") && self->levels[self->depth].holds_statements);
}

void srk__push_read_only_names(lua_State *lua, const char *text, size_t size) {
    scan self = {.lexer = srk__lua_lexer_start(text, size), .levels[0].holds_statements = true};
    lua_newtable(lua); /* Whether each name is only read so far; and those that were, in order. */
    int names = lua_gettop(lua);
    lua_Integer count = 0;
    for (; (self.token = srk__lua_lexer_next(&self.lexer)).kind != SRK_LUA_END;
         self.previous = self.token) {
        follow_nesting(&self);
        if (self.token.kind != SRK_LUA_NAME || self.functions == 0 ||
            srk__lua_token_is(&self.previous, ".") || srk__lua_token_is(&self.previous, ":"))
            continue;
        bool is_read = is_read_of_field(&self);
        lua_pushlstring(lua, self.token.text, self.token.size);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, names) == LUA_TNIL || !is_read) {
            lua_pushvalue(lua, -2);
            lua_pushboolean(lua, is_read);
            lua_rawset(lua, names);
        }
        if (is_read && lua_isnil(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_rawseti(lua, names, ++count);
        }
        lua_pop(lua, 2);
    }

    char list[MOST_BYTES + 1] = " ";
    size_t used = 1;
    for (lua_Integer i = 1; i <= count; i++, lua_settop(lua, names)) {
        size_t length;
        lua_rawgeti(lua, names, i);
        const char *name = lua_tolstring(lua, -1, &length);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, names);
        if (lua_toboolean(lua, -1) && used + length < MOST_BYTES) {
            memcpy(list + used, name, length);
            used += length;
            list[used++] = ' ';
        }
    }
    lua_pop(lua, 1);
    lua_pushlstring(lua, list, used);
}
