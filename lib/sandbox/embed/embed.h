/* Scripts that are built into the library. */
#ifndef SRK_SANDBOX_EMBED_EMBED_H
#define SRK_SANDBOX_EMBED_EMBED_H

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>

/* Lua files whose text is built into the library. Each table ends with a NULL name. */

typedef struct srk_embedded {
    const char *name;
    const char *path;
    const char *text;
    size_t size;
    const char *code; /* Read it with srk__embedded_code. */
    size_t code_size;
} srk_embedded;

extern const srk_embedded srk__shipped_scripts[];

/* In the order that they must run. */
extern const srk_embedded srk__loader_scripts[];

/* A script as compiled, for srk__sandbox_load_built_in. A build with SRK_TEXT_ONLY holds no such
 * code, and must supply this function. It may give no bytes, and then the text is used. */
#ifdef SRK_TEXT_ONLY
const char *srk__embedded_code(const srk_embedded *script, size_t *size);
#else
static inline const char *srk__embedded_code(const srk_embedded *script, size_t *size) {
    *size = script->code_size;
    return script->code;
}
#endif

/* ---- compile.c ---- */

/* Compiles one of the project's own scripts as the sandbox would, tolls and all, but with no check
 * of its source. Pushes the function, or else the reason why not. Raises an error if memory runs
 * out. */
bool srk__compile_trusted(lua_State *lua, const char *chunk_name, const char *text, size_t size);

#endif
