/* Which of a GM's functions ran in the random fights, and which of those never had an effect.
 *
 * Lua tells of each call and return. A function is known by the line on which it begins, so two on
 * one line count as one. */
#include <lua.h>

#include "fight/api/api.h"
#include "sandbox/lua_source.h"
#include "study/check/check.h"

/* ---- Counting ---- */

static const srk_script *find_own_script(const srk_rules *rules, const char *file) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script *script = &rules->scripts.items[i];
        if (!script->info.shipped && strcmp(script->info.path, file) == 0)
            return script;
    }
    return NULL;
}

static srk_function_count *find_count(const srk_coverage *self, const char *file, int line) {
    for (size_t i = 0; i < self->functions.count; i++) {
        srk_function_count *count = &self->functions.items[i];
        if (count->line == line && strcmp(count->file, file) == 0)
            return count;
    }
    return NULL;
}

/* NULL unless the frame is that of a function which is being followed. */
static srk_function_count *count_for(srk_coverage *self, lua_State *lua, lua_Debug *frame) {
    lua_getinfo(lua, "S", frame);
    const char *file = frame->source + 1;
    if (*frame->source != '@' || frame->linedefined < 1 ||
        (self->rules && !find_own_script(self->rules, file)))
        return NULL;
    srk_function_count *count = find_count(self, file, frame->linedefined);
    if (count)
        return count;
    srk_function_count first = {.file = srk__arena_string(&self->arena, file),
                                .line = frame->linedefined};
    if (first.file && SRK_PUSH(self->arena.allocator, &self->functions, first))
        return &self->functions.items[self->functions.count - 1];
    self->out_of_memory = true;
    return NULL;
}

static bool returns_nothing(lua_State *lua, lua_Debug *frame) {
    lua_getinfo(lua, "r", frame);
    if (frame->ntransfer == 0 || !lua_getlocal(lua, frame, frame->ftransfer))
        return true;
    bool is_nothing = !lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return is_nothing;
}

static bool is_change_of_chance(lua_State *lua, lua_Debug *frame) {
    if (*frame->what != 'C')
        return false;
    lua_getinfo(lua, "f", frame);
    bool changes = srk__changes_chance(lua_tocfunction(lua, -1));
    lua_pop(lua, 1);
    return changes;
}

void srk__coverage_trace(void *user, void *lua, void *frame) {
    srk_coverage *self = user;
    lua_Debug *current = frame, caller;
    srk_function_count *count = count_for(self, lua, current);
    if (count && current->event == LUA_HOOKRET)
        count->empty_returns += returns_nothing(lua, current);
    else if (count)
        count->calls++;
    else if (current->event != LUA_HOOKRET && is_change_of_chance(lua, current))
        for (int level = 1; lua_getstack(lua, level, &caller); level++)
            if ((count = count_for(self, lua, &caller)))
                count->changes_chance = true;
}

/* ---- Telling ---- */

/* One function in a script's text. */
typedef struct source_function {
    const srk_script *script;
    int line;
    const char *name;
    srk_lua_lexer body; /* Just after its parameters. */
} source_function;

/* A field in its body that is no stat, but is very like one. Gives words to end a message with. */
static const char *find_misspelling(srk_coverage *self, source_function function) {
    srk_lua_token previous = {0}, token;
    for (int depth = 1; depth > 0 && (token = srk__lua_lexer_next(&function.body)).kind;
         previous = token) {
        depth += srk__lua_token_nesting(&token);
        if (token.kind != SRK_LUA_NAME || !srk__lua_token_is(&previous, "."))
            continue;
        const char *field = srk__arena_text(&self->arena, token.text, token.size);
        if (!field)
            return NULL;
        srk_nearest nearest = srk__nearest_to(field);
        bool is_known = false;
        for (size_t i = 0; i < self->rules->stat_count; i++) {
            srk__nearest_offer(&nearest, self->rules->stats[i].key);
            is_known |= strcmp(self->rules->stats[i].key, field) == 0;
        }
        for (size_t i = 0; nearest.best && !is_known && i < self->rules->scripts.count; i++) {
            const srk_script *script = &self->rules->scripts.items[i];
            is_known = script->info.shipped &&
                       srk__source_reads_field(script->info.text, script->size, field);
        }
        if (nearest.best && !is_known)
            return srk__arena_format(&self->arena, "; it reads '%s', but the stat is '%s'", field,
                                     nearest.best);
    }
    return "";
}

/* What it failed to do as one of the rules' named functions, or NULL if it is none or did it. */
static const char *find_lack(const srk_rule_names *names, const srk_function_count *count) {
    static const char *const lacks[][2] = {
        {"cost", "never added a term"},    {"wait", "never gave a time"},
        {"ban", "never refused anything"}, {"closure", "never closed the defence"},
        {"status", "never gave a line"},   {"modifier", "never changed the chance"},
    };
    const srk_rule_name *name;
    for (size_t i = 0; (name = srk_rule_names_get(names, i)); i++) {
        if (name->line != count->line || !srk__same_text(name->file, count->file))
            continue;
        bool is_modifier = strcmp(name->kind, "modifier") == 0;
        /* One that ends by calling another does not return, as far as Lua tells. */
        if (count->empty_returns < count->calls || (is_modifier && count->changes_chance))
            return NULL;
        for (size_t kind = 0; kind < SRK_COUNT(lacks); kind++)
            if (strcmp(name->kind, lacks[kind][0]) == 0)
                return lacks[kind][1];
    }
    return NULL;
}

static bool is_empty(srk_lua_lexer body) {
    srk_lua_token first = srk__lua_lexer_next(&body);
    return srk__lua_token_is(&first, "end");
}

/* False if memory ran out. */
static bool judge(srk_coverage *self, const srk_rule_names *names, source_function function) {
    srk_gap gap = {SRK_GAP_NEVER_RAN, function.script->info.path, function.line, function.name, ""};
    const srk_function_count *count = find_count(self, gap.file, gap.line);
    const char *called = *gap.name ? gap.name : "this function";
    const char *lack = count && !is_empty(function.body) ? find_lack(names, count) : NULL;
    self->total++;
    self->run += count != NULL;
    if (!count) {
        gap.message = srk__arena_format(&self->arena, "%s never ran", called);
    } else if (lack) {
        const char *hint = find_misspelling(self, function);
        gap.kind = SRK_GAP_NO_EFFECT;
        gap.message =
            hint ? srk__arena_format(&self->arena, "%s ran %zu time%s, and %s%s", called,
                                     count->calls, count->calls == 1 ? "" : "s", lack, hint)
                 : NULL;
    } else {
        return true;
    }
    return gap.message && SRK_PUSH(self->arena.allocator, &self->gaps, gap);
}

/* A function's name is the word after `function`, or else the key or the variable before it. */
static bool judge_script(srk_coverage *self, const srk_rule_names *names,
                         const srk_script *script) {
    srk_lua_lexer lexer = srk__lua_lexer_start(script->info.text, script->size);
    srk_lua_token word = {.text = ""}, previous = {0}, token;
    for (int last_line = 0; (token = srk__lua_lexer_next(&lexer)).kind; previous = token) {
        if (token.kind == SRK_LUA_NAME || token.kind == SRK_LUA_STRING)
            word = token;
        if (!srk__lua_token_is(&token, "function") || token.line == last_line)
            continue;
        source_function function = {.script = script, .line = last_line = token.line};
        word.size = srk__lua_token_is(&previous, "=") ? word.size : 0;
        while ((token = srk__lua_lexer_next(&lexer)).kind && !srk__lua_token_is(&token, "("))
            word = token;
        while (token.kind && !srk__lua_token_is(&token, ")"))
            token = srk__lua_lexer_next(&lexer);
        function.body = lexer;
        function.name = srk__arena_text(&self->arena, word.text, word.size);
        if (!function.name || !judge(self, names, function))
            return false;
    }
    return true;
}

srk_status srk__coverage_finish(srk_coverage *coverage) {
    srk_rule_names *names = NULL;
    srk_status status = SRK_OK;
    for (size_t i = 0; status == SRK_OK && i < coverage->rules->scripts.count; i++) {
        const srk_script *script = &coverage->rules->scripts.items[i];
        if (!script->info.shipped && !names)
            status = srk_rule_names_new(coverage->rules, NULL, &names, NULL);
        if (!script->info.shipped && status == SRK_OK && !judge_script(coverage, names, script))
            status = SRK_ERROR_MEMORY;
    }
    srk_rule_names_free(names);
    return coverage->out_of_memory ? SRK_ERROR_MEMORY : status;
}

void srk__coverage_free(srk_coverage *coverage) {
    srk__release(coverage->arena.allocator, coverage->functions.items);
    srk__release(coverage->arena.allocator, coverage->gaps.items);
    srk__arena_clear(&coverage->arena);
}
