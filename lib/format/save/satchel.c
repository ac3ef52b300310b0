#include "format/save/satchel.h"

#include <string.h>

#include "base/prose.h"
#include "format/command/name.h"

/* A `rules` line has its dashes, apostrophes and spaces made plain, so a name that was first given
 * elsewhere may come back from a save spelt otherwise. */
static bool comes_back_as(const char *given, const char *read) {
    char tidied[SRK_NAME_SIZE];
    return srk_tidy_name(given, sizeof tidied - 1, "name", tidied, NULL) == SRK_OK &&
           strcmp(tidied, read) == 0;
}

static const srk_kept_script *find(srk_kept_scripts scripts, const char *name, const char *from) {
    for (size_t i = 0; i < scripts.count; i++) {
        const srk_kept_script *script = &scripts.items[i];
        if (strcmp(script->name, name) == 0 && srk_same_text(script->from, from))
            return script;
    }
    return NULL;
}

static const srk_kept_script *find_offered(const srk_satchel *satchel, const char *name,
                                           const char *from) {
    const srk_kept_script *found = find(satchel->offered, name, from);
    for (size_t i = 0; !found && !from && i < satchel->offered.count; i++) {
        const srk_kept_script *script = &satchel->offered.items[i];
        if (!script->from && comes_back_as(script->name, name))
            found = script;
    }
    return found;
}

static srk_status hand_out(const srk_kept_script *script, srk_source *source) {
    *source = (srk_source){script->path, script->text.text, script->text.size, NULL};
    return SRK_OK;
}

static srk_status keep(srk_satchel *satchel, srk_kept_script script, srk_source *source,
                       srk_error *error) {
    srk_arena *arena = &satchel->arena;
    srk_kept_script copy = {
        .name = srk_arena_string(arena, script.name),
        .from = script.from ? srk_arena_string(arena, script.from) : NULL,
        .path = srk_arena_string(arena, script.path),
        .text = {srk_arena_text(arena, script.text.text, script.text.size), script.text.size},
        .missed = script.missed,
    };
    if (!copy.name || (script.from && !copy.from) || !copy.path || !copy.text.text ||
        !SRK_PUSH(arena->allocator, &satchel->used, copy))
        return srk_fail_memory(error);
    return hand_out(&copy, source);
}

static srk_status keep_hosts(srk_satchel *satchel, const char *name, const char *from,
                             srk_source *source, srk_error *error) {
    if (!satchel->host.open)
        return SRK_ERROR_NOT_FOUND;
    srk_source found = {.path = name};
    SRK_TRY(satchel->host.open(satchel->host.user, name, from, &found, error));
    srk_kept_script script = {name, from, found.path, {found.text, found.size}, false};
    srk_status status = keep(satchel, script, source, error);
    if (satchel->host.close)
        satchel->host.close(satchel->host.user, &found);
    return status;
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    srk_satchel *satchel = user;
    const srk_kept_script *script = find(srk_satchel_used(satchel), name, from);
    if (script)
        return hand_out(script, source);
    if (satchel->sealed)
        return SRK_ERROR_NOT_FOUND;
    script = find_offered(satchel, name, from);
    if (!script || satchel->reloading) {
        srk_status status = keep_hosts(satchel, script ? script->name : name, from, source, error);
        if (!script || status != SRK_ERROR_NOT_FOUND)
            return status;
    }
    srk_kept_script again = *script;
    again.missed = satchel->reloading;
    return keep(satchel, again, source, error);
}

void srk_satchel_open(srk_satchel *satchel, const srk_context *context, srk_kept_scripts offered,
                      bool reloading) {
    *satchel = (srk_satchel){
        .context = {.allocator = context->allocator, .reader = {open_script, NULL, satchel}},
        .host = context->reader,
        .arena.allocator = &context->allocator,
        .offered = offered,
        .reloading = reloading,
    };
    memcpy(satchel->context.limits, context->limits, sizeof context->limits);
}

void srk_satchel_seal(srk_satchel *satchel) {
    satchel->sealed = true;
    satchel->offered = (srk_kept_scripts){0};
}

void srk_satchel_free(srk_satchel *satchel) {
    if (!satchel->arena.allocator)
        return;
    srk_release(satchel->arena.allocator, satchel->used.items);
    srk_arena_clear(&satchel->arena);
}
