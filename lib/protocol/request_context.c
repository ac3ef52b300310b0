/* A context for one request, or for one open fight: the server's, with the request's own scripts
 * and limits on top. */
#include "protocol/protocol.h"

#include <stdio.h>
#include <string.h>

#include "base/base.h"

static const srk_json_shape limit_shape = {.types = SRK_JSON_WHOLE, .min = 1, .max = SRK_JSON_SAFE};

static const srk_member limits[SRK_LIMIT_COUNT + 1] = {
    [SRK_LIMIT_MEMORY] = {"memory", &limit_shape, false},
    [SRK_LIMIT_FUEL] = {"fuel", &limit_shape, false},
    [SRK_LIMIT_STRING] = {"string", &limit_shape, false},
    [SRK_LIMIT_SCRIPT_SIZE] = {"script_size", &limit_shape, false},
    [SRK_LIMIT_DEPTH] = {"depth", &limit_shape, false},
    [SRK_LIMIT_INSTANT] = {"instant", &limit_shape, false},
    [SRK_LIMIT_FIGHTERS] = {"fighters", &limit_shape, false},
    [SRK_LIMIT_FIGHT_SIZE] = {"fight_size", &limit_shape, false},
    [SRK_LIMIT_EVENTS] = {"events", &limit_shape, false},
};

const srk_json_shape srk__limits_shape = {.types = SRK_JSON_OBJECT, .members = limits};
const srk_json_shape srk__scripts_shape = {.types = SRK_JSON_OBJECT, .each = &srk__text_shape};

struct srk_given_scripts {
    srk_arena arena;
    srk_map by_path; /* To places in `sources`. */
    SRK_VECTOR(srk_source) sources;
};

static const srk_source *find_path(const srk_given_scripts *given, const char *path) {
    const srk_map_entry *entry = srk__map_find(&given->by_path, path, strlen(path));
    return entry ? &given->sources.items[entry->value] : NULL;
}

/* As the folder reader does, it tries NAME.lua and NAME/init.lua. */
static const srk_source *find_in(const srk_given_scripts *given, const char *folder,
                                 int folder_size, const char *name) {
    char path[2 * SRK_NAME_SIZE];
    (void)snprintf(path, sizeof path, "%.*s%s%s", folder_size, folder, name,
                   srk__is_path(name) ? "" : ".lua");
    const srk_source *found = find_path(given, path);
    if (found || srk__is_path(name))
        return found;
    (void)snprintf(path, sizeof path, "%.*s%s/init.lua", folder_size, folder, name);
    return find_path(given, path);
}

static const srk_source *find_given(const srk_given_scripts *given, const char *name,
                                    const char *from) {
    const char *slash = from ? strrchr(from, '/') : NULL;
    const srk_source *beside = slash ? find_in(given, from, (int)(slash - from) + 1, name) : NULL;
    return beside ? beside : find_in(given, "", 0, name);
}

static bool leads_outside(const char *name) {
    return name[0] == '/' || strstr(name, "..") || strpbrk(name, "\\:");
}

static void close_script(void *user, srk_source *source) {
    const srk_request_context *request_context = user;
    const srk_reader *reader = &request_context->host->reader;
    const srk_source *given =
        source->path ? find_path(request_context->scripts, source->path) : NULL;
    if (reader->close && !(given && given->text == source->text))
        reader->close(reader->user, source);
}

static srk_status ask_host(srk_request_context *request_context, const char *name, const char *from,
                           srk_source *source, srk_error *error) {
    const srk_reader *reader = &request_context->host->reader;
    /* A reader looks beside the script that asks, and a request or a save may call one anything. */
    if (from && !srk__map_find(&request_context->host_paths, from, strlen(from)))
        from = NULL;
    SRK_TRY(reader->open(reader->user, name, from, source, error));
    if (srk__map_add(&request_context->host_paths, source->path, strlen(source->path), 0))
        return SRK_OK;
    close_script(request_context, source);
    return srk__fail_memory(error);
}

/* `from` is only what the request calls the fight, so it is taken as a path within the host's
 * folders, and never as one that the reader may look beside. */
static srk_status ask_host_for_include(srk_request_context *request_context, const char *name,
                                       const char *from, srk_source *source, srk_error *error) {
    if (!request_context->host->reader.open)
        return srk__fail(error, SRK_ERROR_INPUT,
                         "it is not among the 'scripts', and there is no folder to look in");
    if (leads_outside(name))
        return srk__fail(error, SRK_ERROR_INPUT,
                         "no path is followed that is absolute, or has '..' or ':' in it");
    const char *slash = from && !leads_outside(from) ? strrchr(from, '/') : NULL;
    srk_status status = SRK_ERROR_NOT_FOUND;
    if (slash) {
        /* In the arena, since a reader may give it back as the source's path. */
        const char *beside =
            srk__arena_format(&request_context->arena, "%.*s/%s", (int)(slash - from), from, name);
        status = beside ? ask_host(request_context, beside, NULL, source, error)
                        : srk__fail_memory(error);
    }
    return status == SRK_ERROR_NOT_FOUND ? ask_host(request_context, name, NULL, source, error)
                                         : status;
}

static srk_status open_script(void *user, const char *name, const char *from, srk_source *source,
                              srk_error *error) {
    srk_request_context *request_context = user;
    const srk_source *given = find_given(request_context->scripts, name, from);
    if (given) {
        *source = *given;
        return SRK_OK;
    }
    if (srk__is_fight_path(name))
        return ask_host_for_include(request_context, name, from, source, error);
    if (!request_context->host->reader.open)
        return SRK_ERROR_NOT_FOUND;
    if (!leads_outside(name))
        return ask_host(request_context, name, from, source, error);
    request_context->barred = true;
    return SRK_ERROR_NOT_FOUND;
}

static void free_scripts(srk_given_scripts *given) {
    if (!given)
        return;
    const srk_allocator *allocator = given->arena.allocator;
    srk__release(allocator, given->sources.items);
    srk__arena_clear(&given->arena);
    srk__release(allocator, given);
}

static srk_status keep_script(srk_given_scripts *given, srk_source source, srk_error *error) {
    source.path = srk__arena_string(&given->arena, source.path);
    source.text = srk__arena_text(&given->arena, source.text, source.size);
    bool kept = source.path && source.text &&
                srk__map_add(&given->by_path, source.path, strlen(source.path),
                             (int)given->sources.count) &&
                SRK_PUSH(given->arena.allocator, &given->sources, source);
    return kept ? SRK_OK : srk__fail_memory(error);
}

static srk_status add_script(srk_given_scripts *given, const char *name, const json_t *text,
                             srk_error *error) {
    char path[SRK_NAME_SIZE];
    int size = snprintf(path, sizeof path, "%s%s", name, srk__is_path(name) ? "" : ".lua");
    /* With '=' first, it would pass for one of the engine's own scripts. */
    if (!*name || *name == '=' || size >= SRK_NAME_SIZE)
        return srk__fail(error, SRK_ERROR_USAGE,
                         "'%.60s' is no name for a script; give one such as 'my-rule'", name);
    if (find_path(given, path))
        return srk__fail(error, SRK_ERROR_USAGE, "'%s' is given twice, with and without '.lua'",
                         path);
    return keep_script(
        given, (srk_source){path, json_string_value(text), json_string_length(text), NULL}, error);
}

/* The caller frees `*made` even after an error. */
static srk_status copy_scripts(const srk_allocator *allocator, json_t *scripts,
                               const srk_given_scripts *older, srk_given_scripts **made,
                               srk_fault *fault) {
    srk_given_scripts *given = *made = srk__allocate(allocator, sizeof *given);
    if (!given)
        return srk__fail_memory(&fault->error);
    given->arena.allocator = allocator;
    given->by_path.arena = &given->arena;
    const char *name;
    json_t *text;
    json_object_foreach(scripts, name, text) {
        SRK_TRY(
            srk__in_field(fault, add_script(given, name, text, &fault->error), "scripts.%s", name));
    }
    for (size_t i = 0; older && i < older->sources.count; i++)
        if (!find_path(given, older->sources.items[i].path))
            SRK_TRY(keep_script(given, older->sources.items[i], &fault->error));
    return SRK_OK;
}

static srk_status fill(srk_request_context *request_context, const json_t *request,
                       srk_fault *fault) {
    const srk_context *host = request_context->host;
    if (srk_context_new(&host->allocator, &request_context->context) != SRK_OK)
        return srk__fail_memory(&fault->error);
    srk_context_set_reader(request_context->context,
                           &(srk_reader){open_script, close_script, request_context});
    for (int i = 0; i < SRK_LIMIT_COUNT; i++)
        request_context->context->limits[i] = (int64_t)srk__get_unsigned(
            srk__get(request, "limits"), limits[i].key, (uint64_t)host->limits[i]);
    return copy_scripts(&host->allocator, srk__get(request, "scripts"), NULL,
                        &request_context->scripts, fault);
}

srk_status srk__request_context_new(const srk_context *host, const json_t *request,
                                    srk_request_context **request_context, srk_fault *fault) {
    srk_request_context *made = srk__allocate(&host->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(&fault->error);
    *made = (srk_request_context){
        .host = host, .arena.allocator = &host->allocator, .host_paths.arena = &made->arena};
    srk_status status = fill(made, request, fault);
    if (status == SRK_OK)
        *request_context = made;
    else
        srk__request_context_free(made);
    return status;
}

void srk__request_context_free(srk_request_context *request_context) {
    if (!request_context)
        return;
    srk_context_free(request_context->context);
    free_scripts(request_context->scripts);
    srk__arena_clear(&request_context->arena);
    srk__release(&request_context->host->allocator, request_context);
}

srk_status srk__request_context_reload(srk_request_context *request_context, json_t *scripts,
                                       srk_session *session, srk_fault *fault) {
    srk_given_scripts *older = request_context->scripts;
    srk_given_scripts *newer;
    srk_status status =
        copy_scripts(&request_context->host->allocator, scripts, older, &newer, fault);
    if (status == SRK_OK) {
        request_context->scripts = newer;
        status = srk_session_reload(session, &fault->error);
    }
    request_context->scripts = status == SRK_OK ? newer : older;
    free_scripts(status == SRK_OK ? older : newer);
    return status;
}
