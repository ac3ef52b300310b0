/* The GM's own scripts, and the included files, that a fight carries with it. A script store is a
 * reader that offers those ahead of the host's, and keeps a copy of each script that it hands out,
 * for the next save. */
#include "scenario/save.h"

#include <string.h>

#include "base/base.h"
#include "language/write.h"

/* A `rules` line has its dashes, apostrophes and spaces made plain, so a name that was first given
 * elsewhere may come back from a save spelt otherwise. */
static bool comes_back_as(const char *given, const char *read) {
    char tidied[SRK_NAME_SIZE];
    return srk__tidy_name(given, sizeof tidied - 1, "name", tidied, NULL) == SRK_OK &&
           strcmp(tidied, read) == 0;
}

/* An included file is asked for by the fight itself, whose name changes with each save. */
static const char *asker(const char *name, const char *from) {
    return srk__is_fight_path(name) ? NULL : from;
}

static const srk_saved_script *find(srk_saved_scripts scripts, const char *name, const char *from) {
    from = asker(name, from);
    for (size_t i = 0; i < scripts.count; i++) {
        const srk_saved_script *script = &scripts.items[i];
        if (strcmp(script->name, name) == 0 && srk__same_text(script->from, from))
            return script;
    }
    return NULL;
}

static const srk_saved_script *find_offered(const srk_script_store *script_store, const char *name,
                                            const char *from) {
    const srk_saved_script *found = find(script_store->offered, name, from);
    for (size_t i = 0; !found && !from && i < script_store->offered.count; i++) {
        const srk_saved_script *script = &script_store->offered.items[i];
        if (!script->from && comes_back_as(script->name, name))
            found = script;
    }
    return found;
}

static srk_status hand_out(const srk_saved_script *script, srk_source *source) {
    *source = (srk_source){script->path, script->text.text, script->text.size, NULL};
    return SRK_OK;
}

static srk_status keep(srk_script_store *script_store, srk_saved_script script, srk_source *source,
                       srk_error *error) {
    srk_arena *arena = &script_store->arena;
    srk_saved_script copy = {
        .name = srk__arena_string(arena, script.name),
        .from = script.from ? srk__arena_string(arena, script.from) : NULL,
        .path = srk__arena_string(arena, script.path),
        .text = {srk__arena_text(arena, script.text.text, script.text.size), script.text.size},
        .missed = script.missed,
    };
    if (!copy.name || (script.from && !copy.from) || !copy.path || !copy.text.text ||
        !SRK_PUSH(arena->allocator, &script_store->used, copy))
        return srk__fail_memory(error);
    return hand_out(&copy, source);
}

static srk_status keep_hosts(srk_script_store *script_store, const char *name, const char *from,
                             srk_source *source, srk_error *error) {
    if (!script_store->host.open)
        return SRK_ERROR_NOT_FOUND;
    srk_source found = {.path = name};
    SRK_TRY(script_store->host.open(script_store->host.user, name, from, &found, error));
    srk_saved_script script = {
        name, asker(name, from), found.path, {found.text, found.size}, false};
    bool decoded =
        !srk__is_fight_path(name) || srk__source_decode(&script_store->arena, &script.text);
    srk_status status =
        decoded ? keep(script_store, script, source, error) : srk__fail_memory(error);
    if (script_store->host.close)
        script_store->host.close(script_store->host.user, &found);
    return status;
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    srk_script_store *script_store = user;
    const srk_saved_script *script = find(srk__script_store_used(script_store), name, from);
    if (script)
        return hand_out(script, source);
    if (script_store->sealed)
        return SRK_ERROR_NOT_FOUND;
    script = find_offered(script_store, name, from);
    if (!script || script_store->reloading) {
        srk_status status =
            keep_hosts(script_store, script ? script->name : name, from, source, error);
        if (!script || status != SRK_ERROR_NOT_FOUND)
            return status;
    }
    srk_saved_script again = *script;
    again.missed = script_store->reloading;
    return keep(script_store, again, source, error);
}

void srk__script_store_open(srk_script_store *script_store, const srk_context *context,
                            srk_saved_scripts offered, bool reloading) {
    *script_store = (srk_script_store){
        .context = {.allocator = context->allocator, .reader = {open_script, NULL, script_store}},
        .host = context->reader,
        .arena.allocator = &context->allocator,
        .offered = offered,
        .reloading = reloading,
    };
    memcpy(script_store->context.limits, context->limits, sizeof context->limits);
}

void srk__script_store_seal(srk_script_store *script_store) {
    script_store->sealed = true;
    script_store->offered = (srk_saved_scripts){0};
}

void srk__script_store_free(srk_script_store *script_store) {
    if (!script_store->arena.allocator)
        return;
    srk__release(script_store->arena.allocator, script_store->used.items);
    srk__arena_clear(&script_store->arena);
}
