/* Memory for many small things that all die together. What it hands out never moves. */
#ifndef SRK_BASE_ARENA_H
#define SRK_BASE_ARENA_H

#include <stdarg.h>

#include "base/error.h"
#include "base/memory.h"

/* Start from {.allocator = …}. */
typedef struct srk_arena {
    const srk_allocator *allocator;
    struct srk_arena_block *newest;
    size_t size; /* Bytes handed out. */
} srk_arena;

/* Frees everything. The arena can then be used again. */
void srk_arena_clear(srk_arena *arena);

/* How far an arena had got. Going back to it frees all that has been handed out since. */
typedef struct srk_arena_mark {
    struct srk_arena_block *newest;
    size_t used, size;
} srk_arena_mark;

srk_arena_mark srk_arena_here(const srk_arena *arena);
void srk_arena_go_back(srk_arena *arena, srk_arena_mark mark);

/* Each of these gives NULL if memory ran out. */
void *srk_arena_allocate(srk_arena *arena, size_t size); /* Zeroed. */
void *srk_arena_copy(srk_arena *arena, const void *bytes, size_t size);
char *srk_arena_text(srk_arena *arena, const char *text, size_t size); /* Adds a NUL. */
char *srk_arena_string(srk_arena *arena, const char *string);
char *srk_arena_format(srk_arena *arena, const char *format, ...) SRK_PRINTF(2);
char *srk_arena_vformat(srk_arena *arena, const char *format, va_list arguments);

#endif
