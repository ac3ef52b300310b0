/* Lua files whose text is built into the library. Each table ends with a NULL name. */
#ifndef SRK_SCRIPT_EMBEDDED_H
#define SRK_SCRIPT_EMBEDDED_H

#include <stddef.h>

typedef struct srk_embedded {
    const char *name;
    const char *path;
    const char *text;
    size_t size;
    const char *code; /* For srk_sandbox_load_built_in. */
    size_t code_size;
} srk_embedded;

extern const srk_embedded srk_shipped_scripts[];

/* In the order that they must run. */
extern const srk_embedded srk_loader_scripts[];

#endif
