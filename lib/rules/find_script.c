/* Finding a script by name: through the host's reader, then among those that are shipped. */
#include <inttypes.h>
#include <string.h>

#include "base/base.h"
#include "rules/lua_rules.h"
#include "sandbox/embed/embed.h"

enum { MAX_LOOKUPS = 1000, MAX_PARTS_TRIED = 8 };

const char *srk_shipped_rules(size_t index) {
    for (const srk_embedded *script = srk__shipped_scripts; script->name; script++) {
        /* What is in a folder is only a part of some ruleset. */
        if (!strchr(script->name, '/') && index-- == 0)
            return script->name;
    }
    return NULL;
}

static bool is_name_character(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= '0' && character <= '9') || character == '_' || character == '-' ||
           (unsigned char)character >= 0x80;
}

/* Words joined by single slashes, so that it cannot lead out of the folders that the host chose. */
static bool is_plain(const char *name) {
    for (const char *at = name; *at; at++) {
        if (!is_name_character(*at) && (*at != '/' || at == name || !is_name_character(at[1])))
            return false;
    }
    return *name && strlen(name) < SRK_NAME_SIZE;
}

static bool is_path(const char *name) {
    return strlen(name) > 4 && srk__is_script_path(name);
}

/* Windows hides a file's ending, so its owner may not have seen what it really is. */
static srk_status refuse_name(const char *name, srk_error *error) {
    const char *ending = strrchr(name, '.');
    if (ending && ending > name && srk__name_equal(ending, ".lua"))
        return srk__fail(error, SRK_ERROR_INPUT,
                         "'%s' must end in '.lua', in small letters; rename the file", name);
    if (ending && ending - name > 4 && strncmp(ending - 4, ".lua", 4) == 0)
        return srk__fail(error, SRK_ERROR_INPUT,
                         "'%s' must end in '.lua'; rename the file without its '%s'", name, ending);
    return srk__fail(error, SRK_ERROR_INPUT,
                     "'%s' is neither a ruleset's name nor a path that ends in '.lua'", name);
}

/* A script's text is kept once, however many names lead to it. */
static srk_status keep(srk_rules *rules, const char *name, const srk_source *source,
                       const srk_embedded *built_in, int *found, srk_error *error) {
    bool shipped = built_in != NULL;
    for (*found = 0; (size_t)*found < rules->scripts.count; ++*found) {
        const srk_script_info *kept = &rules->scripts.items[*found].info;
        if (kept->shipped == shipped && strcmp(kept->path, source->path) == 0)
            return SRK_OK;
    }
    int64_t limit = rules->context->limits[SRK_LIMIT_SCRIPT_SIZE];
    if ((uint64_t)source->size > (uint64_t)limit)
        return srk__fail_at(error, SRK_ERROR_LIMIT, (srk_place){.file = source->path},
                            "the script is over the size limit of %" PRId64 " bytes", limit);
    srk_script script = {
        .info.name = srk__arena_string(&rules->arena, name),
        .info.path = srk__arena_string(&rules->arena, source->path),
        .info.text =
            shipped ? source->text : srk__arena_text(&rules->arena, source->text, source->size),
        .info.shipped = shipped,
        .size = source->size,
        .built_in = built_in,
    };
    if (!script.info.name || !script.info.path || !script.info.text ||
        !SRK_PUSH(&rules->context->allocator, &rules->scripts, script))
        return srk__fail_memory(error);
    return SRK_OK;
}

static srk_status ask_reader(srk_rules *rules, const char *name, int from, int *found,
                             srk_error *error) {
    const srk_reader *reader = &rules->context->reader;
    if (!reader->open)
        return SRK_ERROR_NOT_FOUND;
    const srk_script_info *asker = from < 0 ? NULL : &rules->scripts.items[from].info;
    srk_source source = {.path = name};
    srk__fail(error, SRK_ERROR_INPUT, "the script '%s' could not be read", name);
    srk_status status = reader->open(reader->user, name,
                                     asker && !asker->shipped ? asker->path : NULL, &source, error);
    if (status != SRK_OK) {
        error->status = status;
        return status;
    }
    /* A path may be a user's own words, and with '=' first would pass for one of the engine's. */
    srk_source named = source;
    if (*source.path == '=')
        named.path = srk__arena_format(&rules->arena, "./%s", source.path);
    status = named.path ? keep(rules, name, &named, NULL, found, error) : srk__fail_memory(error);
    if (reader->close)
        reader->close(reader->user, &source);
    return status;
}

static srk_status find_shipped(srk_rules *rules, const char *name, bool typed, int *found,
                               srk_error *error) {
    srk_nearest nearest = srk__nearest_to(name);
    for (const srk_embedded *script = srk__shipped_scripts; script->name; script++) {
        /* Comparing as people type is slow, and scripts spell one another's names exactly. */
        if (typed ? srk__name_equal(script->name, name) : strcmp(script->name, name) == 0) {
            srk_source source = {script->path, script->text, script->size, NULL};
            return keep(rules, script->name, &source, script, found, error);
        }
    }
    if (is_path(name))
        return srk__fail(error, SRK_ERROR_NOT_FOUND, "cannot find the script '%s'", name);
    for (const srk_embedded *script = srk__shipped_scripts; script->name; script++)
        srk__nearest_offer(&nearest, script->name);
    srk__fail(error, SRK_ERROR_NOT_FOUND, "there is no ruleset or script called '%s'", name);
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_NOT_FOUND;
}

static srk_status look_up(srk_rules *rules, const char *name, int from, int *found,
                          srk_error *error) {
    if (from >= 0 && !is_plain(name))
        return srk__fail(error, SRK_ERROR_SCRIPT,
                         "'%s' is no plain name; a script names another without a path or '.lua', "
                         "as in \"my-rules\" or \"my-rules/spells\"",
                         name);
    if (!is_plain(name) && !is_path(name))
        return refuse_name(name, error);
    if (rules->lookups.count == MAX_LOOKUPS)
        return srk__fail(error, SRK_ERROR_LIMIT,
                         "over the limit of %d scripts named in one ruleset", MAX_LOOKUPS);

    srk_status status = ask_reader(rules, name, from, found, error);
    SRK_TRY(status == SRK_ERROR_NOT_FOUND ? find_shipped(rules, name, from < 0, found, error)
                                          : status);
    srk_lookup lookup = {srk__arena_string(&rules->arena, name), from, *found};
    if (!lookup.name || !SRK_PUSH(&rules->context->allocator, &rules->lookups, lookup))
        return srk__fail_memory(error);
    return SRK_OK;
}

/* The reader is not told which shipped script asks, so it would give them all the same answer. */
static bool ask_alike(const srk_rules *rules, int a, int b) {
    return a == b || (a >= 0 && b >= 0 && rules->scripts.items[a].info.shipped &&
                      rules->scripts.items[b].info.shipped);
}

/* Fails if the reader has a script at the path that runs from `start` to `end`. */
static srk_status try_joined(srk_rules *rules, const char *start, const char *end,
                             srk_error *error) {
    const srk_reader *reader = &rules->context->reader;
    const char *path = srk__arena_text(&rules->arena, start, (size_t)(end - start));
    if (!path)
        return srk__fail_memory(error);
    srk_source source = {.path = path};
    srk_status status = reader->open(reader->user, path, NULL, &source, &(srk_error){0});
    if (status != SRK_OK)
        return status == SRK_ERROR_MEMORY ? srk__fail_memory(error) : SRK_OK;
    if (reader->close)
        reader->close(reader->user, &source);
    return srk__fail(error, SRK_ERROR_INPUT,
                     "the path '%s' cannot be used, since '+' joins rulesets; rename what has "
                     "the '+', or give a path that does not pass through it",
                     path);
}

srk_status srk__refuse_plus_in_path(srk_rules *rules, const char *stack, srk_error *error) {
    const char *start = rules->context->reader.open ? stack : NULL;
    for (int parts = 0; start && parts < MAX_PARTS_TRIED; parts++) {
        start += strspn(start, " ");
        const char *plus = strchr(start, '+');
        const char *ending = plus ? strstr(plus, ".lua") : NULL;
        if (ending)
            SRK_TRY(try_joined(rules, start, ending + strlen(".lua"), error));
        start = ending ? plus + 1 : NULL;
    }
    return SRK_OK;
}

srk_status srk__find_script(const srk_load *load, const char *name, int from, int *found,
                            srk_error *error) {
    for (size_t i = 0; i < load->rules->lookups.count; i++) {
        const srk_lookup *lookup = &load->rules->lookups.items[i];
        if (strcmp(lookup->name, name) == 0 && ask_alike(load->rules, lookup->from, from)) {
            *found = lookup->found;
            return SRK_OK;
        }
    }
    if (!load->filling)
        return srk__fail(error, SRK_ERROR_SCRIPT, "'%s' was not asked for on the first load", name);
    return look_up(load->filling, name, from, found, error);
}

srk_status srk__find_replaced(const srk_load *load, const char *name, int *found,
                              srk_error *error) {
    for (*found = 0; (size_t)*found < load->rules->scripts.count; ++*found) {
        const srk_script_info *kept = &load->rules->scripts.items[*found].info;
        if (kept->shipped && strcmp(kept->name, name) == 0)
            return SRK_OK;
    }
    return load->filling ? find_shipped(load->filling, name, false, found, error)
                         : SRK_ERROR_NOT_FOUND;
}
