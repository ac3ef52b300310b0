/* Lua files whose text is built into the library. Each table ends with a NULL name. */
#ifndef SRK_SCRIPT_EMBEDDED_H
#define SRK_SCRIPT_EMBEDDED_H

#include <stddef.h>

typedef struct srk_embedded {
    const char *name;
    const char *path;
    const char *text;
    size_t size;
    const char *code; /* Read it with srk_embedded_code. */
    size_t code_size;
} srk_embedded;

extern const srk_embedded srk_shipped_scripts[];

/* In the order that they must run. */
extern const srk_embedded srk_loader_scripts[];

/* A script as compiled, for srk_sandbox_load_built_in. A build with SRK_TEXT_ONLY holds no such
 * code, and must supply this function. It may give no bytes, and then the text is used. */
#ifdef SRK_TEXT_ONLY
const char *srk_embedded_code(const srk_embedded *script, size_t *size);
#else
static inline const char *srk_embedded_code(const srk_embedded *script, size_t *size) {
    *size = script->code_size;
    return script->code;
}
#endif

#endif
