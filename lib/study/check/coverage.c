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

/* The bytes of a key in `places`. */
typedef struct place {
    uint64_t file_hash, line;
} place;

static place place_of(const char *file, int line) {
    return (place){srk__hash(file, strlen(file)), (uint64_t)line};
}

static srk_function_count *find_count(const srk_coverage *self, place at) {
    const srk_map_entry *entry = srk__map_find(&self->places, (const char *)&at, sizeof at);
    return entry ? &self->functions.items[entry->value] : NULL;
}

/* NULL unless the frame is that of a function which is being followed. */
static srk_function_count *count_for(srk_coverage *self, lua_State *lua, lua_Debug *frame) {
    lua_getinfo(lua, "S", frame);
    const char *file = frame->source + 1;
    if (*frame->source != '@' || frame->linedefined < 1 ||
        (self->rules && !find_own_script(self->rules, file)))
        return NULL;
    place at = place_of(file, frame->linedefined);
    srk_function_count *count = find_count(self, at);
    if (count)
        return count;
    int index = (int)self->functions.count;
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a vector with room has items. */
    if (SRK_PUSH(self->arena.allocator, &self->functions, (srk_function_count){0}) &&
        srk__map_add(&self->places, (const char *)&at, sizeof at, index))
        return &self->functions.items[index];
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
    if (count && current->event == LUA_HOOKRET) {
        count->returns++;
        count->empty_returns += returns_nothing(lua, current);
    } else if (count) {
        count->calls++;
    } else if (current->event != LUA_HOOKRET && is_change_of_chance(lua, current)) {
        for (int level = 1; lua_getstack(lua, level, &caller); level++)
            if ((count = count_for(self, lua, &caller)))
                count->changes_chance = true;
    }
}

/* ---- Telling ---- */

/* One function in a script's text. */
typedef struct source_function {
    const srk_script *script;
    int line;
    const char *name;
    srk_lua_lexer body; /* Just after its parameters. */
} source_function;

static bool is_read_by_shipped(const srk_rules *rules, const char *field) {
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script *script = &rules->scripts.items[i];
        if (script->info.shipped && srk__source_reads_field(script->info.text, script->size, field))
            return true;
    }
    return false;
}

/* The stat that a field is very like but is not. `strictly`, only its case or spelling may differ.
 */
static const char *stat_meant_by(const srk_rules *rules, const char *field, bool strictly) {
    srk_nearest nearest = srk__nearest_to(field);
    for (size_t i = 0; i < rules->stat_count; i++) {
        const char *key = rules->stats[i].key;
        if (strcmp(key, field) == 0)
            return NULL;
        if (srk__name_equal(key, field) || (!strictly && *key == *field))
            srk__nearest_offer(&nearest, key);
    }
    if (!nearest.best || srk__name_equal(nearest.best, field))
        return nearest.best;
    return is_read_by_shipped(rules, field) ? NULL : nearest.best;
}

/* Says which stat a field in its body seems to be meant for, or else gives "". */
static const char *find_misspelling(srk_coverage *self, source_function function, bool strictly) {
    srk_lua_token previous = {0}, token;
    for (int depth = 1; depth > 0 && (token = srk__lua_lexer_next(&function.body)).kind;
         previous = token) {
        depth += srk__lua_token_nesting(&token);
        if (token.kind != SRK_LUA_NAME || !srk__lua_token_is(&previous, "."))
            continue;
        const char *field = srk__arena_text(&self->arena, token.text, token.size);
        if (!field)
            return NULL;
        const char *meant = stat_meant_by(self->rules, field, strictly);
        /* One that the script gives somewhere is its own. */
        if (meant &&
            !srk__source_key_line(function.script->info.text, function.script->size, &field, 1))
            return srk__arena_format(&self->arena, "reads '%s', but the stat is '%s'", field,
                                     meant);
    }
    return "";
}

/* What it failed to do as one of the rules' named functions, or NULL if it is none or did it. */
static const char *find_lack(const srk_rule_names *names, source_function function,
                             const srk_function_count *count) {
    static const char *const lacks[][2] = {
        {"cost", "never added a term"},    {"wait", "never gave a time"},
        {"ban", "never refused anything"}, {"closure", "never closed the defence"},
        {"status", "never gave a line"},
    };
    /* One that ends by calling another does not return, as far as Lua tells. */
    bool gave_nothing = count->empty_returns == count->calls;
    if (gave_nothing && strcmp(function.name, "at") == 0)
        return "never gave a time";
    const srk_rule_name *name;
    for (size_t i = 0; (name = srk_rule_names_get(names, i)); i++) {
        if (name->line != function.line || !srk__same_text(name->file, function.script->info.path))
            continue;
        if (strcmp(name->kind, "modifier") == 0 && !count->changes_chance &&
            count->returns == count->calls)
            return gave_nothing ? "never changed the chance"
                                : "never changed the chance, which takes a call such as chance.add";
        for (size_t kind = 0; gave_nothing && kind < SRK_COUNT(lacks); kind++)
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
    const srk_function_count *count = find_count(self, place_of(gap.file, gap.line));
    const char *called = *gap.name ? gap.name : "this function";
    const char *lack = count && !is_empty(function.body) ? find_lack(names, function, count) : NULL;
    const char *slip = find_misspelling(self, function, !lack);
    self->total++;
    self->run += count != NULL;
    if (!slip)
        return false;
    if (!count) {
        gap.message = srk__arena_format(&self->arena, "%s never ran", called);
    } else if (lack) {
        gap.kind = SRK_GAP_NO_EFFECT;
        gap.message =
            srk__arena_format(&self->arena, "%s ran %zu time%s, and %s%s%s", called, count->calls,
                              count->calls == 1 ? "" : "s", lack, *slip ? "; it " : "", slip);
    } else if (*slip) {
        gap.kind = SRK_GAP_MISSPELT;
        gap.message = srk__arena_format(&self->arena, "%s %s", called, slip);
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
