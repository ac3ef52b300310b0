/* Feeding texts to rulesets/import/, and keeping what it writes.
 *
 * Those scripts are laid over the ruleset as a tweak, so that no fight pays for loading them. Each
 * line going in, and each fighter coming out, is a piece of work with its own fuel. */
#include <inttypes.h>
#include <string.h>

#include "base/json.h"
#include "import/text_to_lua.h"
#include "language/write.h"
#include "rules/lua_rules.h"

enum { COLLECTOR_PAUSE = 400 }; /* Percent. */

struct srk_import {
    srk_arena arena;
    srk_import_info info;
    srk_buffer lines;
    SRK_VECTOR(const char *) fighters;
    SRK_VECTOR(srk_import_note) notes;
};

typedef struct job {
    srk_import *result;
    const char *stack;
    srk_compiled_rules compiled;
    srk_ref importer; /* The Importer that rulesets/import/layer.lua describes. */
    /* The text in hand, which is JSON if `json` is there. */
    const char *file;
    srk_span text;
    json_t *json;
} job;

static srk_span check_span(lua_State *lua, int index) {
    srk_span span;
    span.text = luaL_checklstring(lua, index, &span.size);
    return span;
}

static int name_key(lua_State *lua) {
    char key[SRK_NAME_SIZE];
    lua_pushlstring(lua, key, srk__word_key(check_span(lua, 1), key));
    return 1;
}

static int name_is_plain(lua_State *lua) {
    lua_pushboolean(lua, srk__name_is_plain(luaL_checkstring(lua, 1)));
    return 1;
}

static int split_text(lua_State *lua) {
    srk_span text = check_span(lua, 1);
    srk__import_push_line(lua, &text, (srk_place){0});
    return 1;
}

static void add_note(lua_State *lua, srk_import_note note) {
    srk_import *result = ((job *)srk__sandbox_owner(lua))->result;
    if (!SRK_PUSH(result->arena.allocator, &result->notes, note))
        srk__check_alloc(lua, NULL);
}

static void keep_print(lua_State *lua, srk_place place, const char *text) {
    srk_arena *arena = &((job *)srk__sandbox_owner(lua))->result->arena;
    srk__sandbox_charge(lua, (int64_t)strlen(text) + 1000);
    const char *file =
        place.file ? srk__check_alloc(lua, srk__arena_string(arena, place.file)) : NULL;
    text = srk__check_alloc(lua, srk__arena_string(arena, text));
    add_note(lua, (srk_import_note){SRK_IMPORT_PRINTED, file, place.line, NULL, text});
}

static void begin(lua_State *lua, void *user) {
    static const luaL_Reg language[] = {
        {"key", name_key}, {"is_plain", name_is_plain}, {"split", split_text}, {NULL, NULL}};
    job *self = user;
    srk__compile_rules(lua, &self->compiled, true);
    /* What is found is kept to the end of the text, so each collection has more to go through. */
    lua_gc(lua, LUA_GCINC, COLLECTOR_PAUSE, 0, 0);
    lua_getfield(lua, -1, "rules");
    lua_getfield(lua, -1, "procedures");
    lua_getfield(lua, -1, "new_importer");
    lua_newtable(lua);
    luaL_setfuncs(lua, language, 0);
    srk__import_push_text(lua, srk__span_of(self->stack));
    lua_call(lua, 2, 1);
    srk__buffer_add(&self->result->lines,
                    srk__or_empty(srk__digest_text(lua, &self->result->arena, "heading")));
    self->importer = srk__pop_ref(lua);
}

/* Calls one of the Importer's functions with the value at the top, which its result replaces. */
static void call(lua_State *lua, const job *self, const char *name) {
    srk__sandbox_refuel(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self->importer);
    lua_getfield(lua, -1, name);
    lua_replace(lua, -2);
    lua_insert(lua, -2);
    lua_call(lua, 1, 2);
    if (lua_isstring(lua, -1)) {
        srk_place place = {.file = self->file, .line = (int)lua_tointeger(lua, -2)};
        srk__sandbox_fail(lua, SRK_ERROR_INPUT, &place, "%s", lua_tostring(lua, -1));
    }
    lua_pop(lua, 1);
}

static void feed_lines(lua_State *lua, job *self) {
    for (int number = 1; self->text.size > 0; number++) {
        for (srk_span line = srk__source_take_line(&self->text); line.size > 0; lua_pop(lua, 1)) {
            srk__import_push_line(lua, &line, (srk_place){.file = self->file, .line = number});
            call(lua, self, "read_line");
        }
    }
}

static void feed_json(lua_State *lua, job *self) {
    bool is_list = json_is_array(self->json);
    for (size_t i = 0; i < (is_list ? json_array_size(self->json) : 1); i++, lua_pop(lua, 1)) {
        srk__import_push_json(lua, is_list ? json_array_get(self->json, i) : self->json);
        call(lua, self, "read_json");
    }
}

/* Keeps the Written at the top of the stack. */
static void keep_written(lua_State *lua, const job *self) {
    srk_import *result = self->result;
    const char *name = srk__digest_text(lua, &result->arena, "name");
    if (name && !SRK_PUSH(result->arena.allocator, &result->fighters, name))
        srk__check_alloc(lua, NULL);
    int64_t most = self->compiled.rules->context->limits[SRK_LIMIT_FIGHTERS];
    if ((int64_t)result->fighters.count > most)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, &(srk_place){.file = self->file},
                          "this makes more than the limit of %" PRId64 " fighters", most);
    lua_getfield(lua, -1, "lines");
    for (lua_Integer i = 1; lua_geti(lua, -1, i) == LUA_TSTRING; i++, lua_pop(lua, 1)) {
        srk__buffer_add(&result->lines, lua_tostring(lua, -1));
        srk__buffer_add(&result->lines, "\n");
    }
    lua_getfield(lua, -3, "notes");
    for (lua_Integer i = 1; lua_geti(lua, -1, i) == LUA_TTABLE; i++, lua_pop(lua, 1)) {
        const char *message = srk__or_empty(srk__digest_text(lua, &result->arena, "message"));
        srk_import_note_kind kind = (srk_import_note_kind)srk__digest_number(lua, "kind");
        add_note(lua, (srk_import_note){kind, self->file, srk__digest_number(lua, "line"), name,
                                        message});
    }
}

static void read_text(lua_State *lua, void *user) {
    job *self = user;
    (self->json ? feed_json : feed_lines)(lua, self);
    for (;; lua_settop(lua, 0)) {
        lua_pushnil(lua);
        call(lua, self, "write_next");
        if (!lua_istable(lua, -1))
            break;
        keep_written(lua, self);
    }
}

/* A wiki's tables and templates begin with braces too, and BBCode with a bracket. */
static bool begins_as_json(srk_span text) {
    bool in_object = false;
    for (size_t i = 0; i < text.size; i++) {
        char next = text.text[i];
        if (next && strchr(" \t\r\n", next))
            continue;
        if (in_object || (next != '{' && next != '['))
            return in_object && (next == '"' || next == '}');
        in_object = next == '{';
    }
    return false;
}

/* A chat program puts JSON between lines of backticks. The first becomes spaces, so that an error
 * still names the right byte. False if memory ran out. */
static bool drop_fence(srk_arena *arena, srk_span *text) {
    srk_span inside = *text, fence = srk__source_take_line(&inside);
    if (fence.size < 3 || memcmp(fence.text, "```", 3) != 0 || !begins_as_json(inside))
        return true;
    char *copy = srk__arena_copy(arena, text->text, text->size);
    if (!copy)
        return false;
    text->text = memset(copy, ' ', fence.size);
    while (strchr("` \t\r\n", copy[text->size - 1]))
        text->size--;
    return true;
}

static srk_status import_text(job *self, srk_sandbox *sandbox, const srk_import_text *given,
                              srk_error *error) {
    srk_arena *arena = &self->compiled.arena;
    self->file = given->name ? srk__arena_string(&self->result->arena, given->name) : NULL;
    self->text = (srk_span){srk__or_empty(given->text), given->size};
    if ((given->name && !self->file) || !srk__source_decode(arena, &self->text))
        return srk__fail_memory(error);
    if (self->text.size >= 3 && memcmp(self->text.text, "\xEF\xBB\xBF", 3) == 0)
        self->text = (srk_span){self->text.text + 3, self->text.size - 3};
    if (!drop_fence(arena, &self->text))
        return srk__fail_memory(error);

    srk_status status = SRK_OK;
    if (begins_as_json(self->text))
        status = srk__parse_json(arena->allocator, "file", self->text.text, self->text.size,
                                 &self->json, error);
    if (status != SRK_OK) {
        /* It is the user's mistake, and not the host's. */
        error->status = status == SRK_ERROR_USAGE ? SRK_ERROR_INPUT : status;
        srk__error_locate(error, (srk_place){.file = self->file});
        return error->status;
    }
    status = srk__sandbox_run(sandbox, read_text, self, error);
    json_decref(self->json);
    self->json = NULL;
    return status;
}

static srk_status fill(srk_import *result, const srk_context *context, const char *stack,
                       const srk_import_text *texts, size_t count, srk_error *error) {
    srk_rules *rules;
    SRK_TRY(srk__rules_load_over(context, "import/layer", stack, &rules, error));
    job self = {.result = result, .stack = stack};
    self.compiled = (srk_compiled_rules){.rules = rules, .arena.allocator = &context->allocator};
    srk_sandbox *sandbox = srk__take_first_load(rules);
    srk__sandbox_set_owner(sandbox, &self);
    srk__sandbox_on_print(sandbox, keep_print);
    srk_status status = srk__sandbox_run(sandbox, begin, &self, error);
    for (size_t i = 0; status == SRK_OK && i < count; i++)
        status = import_text(&self, sandbox, &texts[i], error);
    srk__sandbox_free(sandbox);
    srk__arena_clear(&self.compiled.arena);
    srk_rules_free(rules);

    result->info.lines = srk__buffer_text(&result->lines);
    result->info.fighters = (srk_words){result->fighters.items, result->fighters.count};
    return status == SRK_OK && result->lines.failed ? srk__fail_memory(error) : status;
}

static srk_status check_texts(const srk_import_text *texts, size_t count, srk_error *error) {
    size_t room = SRK_MAX_IMPORT_SIZE;
    for (size_t i = 0; i < count; room -= texts[i++].size) {
        if (!texts[i].text && texts[i].size > 0)
            return srk__fail_null(error, "srk_import_new");
        if (texts[i].size > room)
            return srk__fail_at(error, SRK_ERROR_LIMIT, (srk_place){.file = texts[i].name},
                                "this is over the limit of %d bytes for one import",
                                SRK_MAX_IMPORT_SIZE);
    }
    return SRK_OK;
}

srk_status srk_import_new(const srk_context *context, const srk_import_text *texts, size_t count,
                          const srk_import_settings *settings, srk_import **imported,
                          srk_error *error) {
    srk_error unwanted;
    error = error ? error : &unwanted;
    if (imported)
        *imported = NULL;
    if (!context || !texts || !imported)
        return srk__fail_null(error, __func__);
    if (settings)
        SRK_TRY(srk__check_reserved(&settings->reserved, "srk_import_settings", error));
    SRK_TRY(check_texts(texts, count, error));

    srk_import *result = srk__allocate(&context->allocator, sizeof *result);
    if (!result)
        return srk__fail_memory(error);
    result->arena.allocator = result->lines.allocator = &context->allocator;
    const char *stack = settings && settings->rules ? settings->rules : SRK_DEFAULT_RULES;
    srk_status status = fill(result, context, stack, texts, count, error);
    if (status == SRK_OK)
        *imported = result;
    else
        srk_import_free(result);
    return status;
}

void srk_import_free(srk_import *imported) {
    if (!imported)
        return;
    const srk_allocator *allocator = imported->arena.allocator;
    srk__buffer_free(&imported->lines);
    srk__release(allocator, imported->fighters.items);
    srk__release(allocator, imported->notes.items);
    srk__arena_clear(&imported->arena);
    srk__release(allocator, imported);
}

const srk_import_info *srk_import_about(const srk_import *imported) {
    return &imported->info;
}

const srk_import_note *srk_import_note_at(const srk_import *imported, size_t index) {
    return index < imported->notes.count ? &imported->notes.items[index] : NULL;
}
