/* For a build with SRK_TEXT_ONLY, which has one thread: each shipped script is compiled when it is
 * first needed, and kept for good. Only the WebAssembly binary has this, and not the library. */
#ifndef SRK_TEXT_ONLY
#define SRK_TEXT_ONLY /* For tools that read this as native C. */
#endif

#include <stdlib.h>
#include <string.h>

#include "sandbox/embed/embed.h"

typedef struct compiled {
    struct compiled *next;
    const srk_embedded *script;
    char *code;
    size_t size;
} compiled;

static compiled *kept;

static void *resize(void *user, void *block, size_t old_size, size_t size) {
    (void)user, (void)old_size;
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

static int measure(lua_State *lua, const void *bytes, size_t size, void *total) {
    (void)lua, (void)bytes;
    *(size_t *)total += size;
    return 0;
}

static int append(lua_State *lua, const void *bytes, size_t size, void *user) {
    (void)lua;
    compiled *entry = user;
    memcpy(entry->code + entry->size, bytes, size);
    entry->size += size;
    return 0;
}

static bool is_loader(const srk_embedded *script) {
    for (const srk_embedded *part = srk__loader_scripts; part->name; part++)
        if (part == script)
            return true;
    return false;
}

static int fill(lua_State *lua) {
    compiled *entry = lua_touserdata(lua, 1);
    const srk_embedded *script = entry->script;
    const char *name = lua_pushfstring(lua, is_loader(script) ? "=%s" : "@%s", script->path);
    size_t size = 0;
    if (srk__compile_trusted(lua, name, script->text, script->size))
        (void)lua_dump(lua, measure, &size, false);
    entry->code = size > 0 ? malloc(size) : NULL;
    if (entry->code)
        (void)lua_dump(lua, append, entry, false);
    return 0;
}

/* In a state of its own, so that no fight pays for it. NULL if memory runs out. */
static compiled *compile(const srk_embedded *script) {
    compiled *entry = malloc(sizeof *entry);
    if (!entry)
        return NULL;
    *entry = (compiled){.next = kept, .script = script};
    lua_State *lua = lua_newstate(resize, NULL);
    if (lua) {
        lua_pushcfunction(lua, fill);
        lua_pushlightuserdata(lua, entry);
        (void)lua_pcall(lua, 1, 0, 0);
        lua_close(lua);
    }
    if (entry->code)
        return kept = entry;
    free(entry);
    return NULL;
}

const char *srk__embedded_code(const srk_embedded *script, size_t *size) {
    const compiled *entry = kept;
    while (entry && entry->script != script)
        entry = entry->next;
    if (!entry)
        entry = compile(script);
    *size = entry ? entry->size : 0;
    return entry ? entry->code : NULL;
}
