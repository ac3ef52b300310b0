/* The inside of a context. */
#ifndef SRK_SCRIPT_CONTEXT_H
#define SRK_SCRIPT_CONTEXT_H

#include "base/arena.h"

enum { SRK_LIMIT_COUNT = SRK_LIMIT_EVENTS + 1 };

struct srk_context {
    srk_allocator allocator;
    srk_reader reader; /* `open` is NULL if there is none. */
    int64_t limits[SRK_LIMIT_COUNT];
    srk_arena arena; /* Holds the folders' names. */
    SRK_VECTOR(const char *) folders;
};

#endif
