/* Finding a key that one table constructor gives twice, of which Lua would keep only the last. */
#include "rules/rules.h"

#include <stdio.h>

#include "base/base.h"
#include "sandbox/lua_source.h"

/* Lua itself nests no deeper than 200. */
enum { DEEPEST = 256 };

typedef struct scan {
    srk_rules *rules;
    const char *path;
    srk_map lines; /* Of each key, which is prefixed with its table's number. */
    int nesting;
    int tables;
    int table_at[DEEPEST]; /* For each level of nesting: its table's number, or 0 for a block. */
} scan;

/* Reads `key =` or `["key"] =`, if that is what comes next. */
static bool peek_key(srk_lua_lexer rest, srk_lua_token *key) {
    *key = srk__lua_lexer_next(&rest);
    if (srk__lua_token_is(key, "[")) {
        *key = srk__lua_lexer_next(&rest);
        srk_lua_token bracket = srk__lua_lexer_next(&rest);
        if (key->kind != SRK_LUA_STRING || !srk__lua_token_is(&bracket, "]"))
            return false;
    } else if (key->kind != SRK_LUA_NAME) {
        return false;
    }
    srk_lua_token next = srk__lua_lexer_next(&rest);
    return srk__lua_token_is(&next, "=") && key->size < SRK_NAME_SIZE;
}

static bool meet_key(scan *self, int table, const srk_lua_token *key) {
    char name[SRK_NAME_SIZE + 16];
    int size = snprintf(name, sizeof name, "%d %.*s", table, (int)key->size, key->text);
    size_t before = self->lines.count;
    const srk_map_entry *first = srk__map_add(&self->lines, name, (size_t)size, key->line);
    if (!first || self->lines.count > before)
        return first != NULL;

    char *message = srk__arena_format(
        &self->rules->arena,
        "'%.*s' is given twice in one table, so that on line %d is lost; make the two into one",
        (int)key->size, key->text, first->value);
    if (!message)
        return false;
    srk__text_repair(message);
    srk_warning warning = {{.file = self->path, .line = key->line}, message};
    return SRK_PUSH(&self->rules->context->allocator, &self->rules->warnings, warning);
}

bool srk__warn_of_repeated_keys(srk_rules *rules, const srk_script *script) {
    srk_arena scratch = {.allocator = &rules->context->allocator};
    scan self = {.rules = rules, .path = script->info.path, .lines.arena = &scratch};
    srk_lua_lexer lexer = srk__lua_lexer_start(script->info.text, script->size);
    bool fine = true;
    while (fine && rules->warnings.count < SRK_MAX_WARNINGS) {
        srk_lua_token token = srk__lua_lexer_next(&lexer);
        int change = srk__lua_token_nesting(&token);
        self.nesting += change;
        if (token.kind == SRK_LUA_END || self.nesting < 0 || self.nesting == DEEPEST)
            break;
        bool opens_table = srk__lua_token_is(&token, "{");
        if (change > 0)
            self.table_at[self.nesting] = opens_table ? ++self.tables : 0;

        int table = self.table_at[self.nesting];
        srk_lua_token key;
        if (table &&
            (opens_table || srk__lua_token_is(&token, ",") || srk__lua_token_is(&token, ";")) &&
            peek_key(lexer, &key))
            fine = meet_key(&self, table, &key);
    }
    srk__arena_clear(&scratch);
    return fine;
}
