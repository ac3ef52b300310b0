/* Memory for many small things that all die together. What it hands out never moves. */
#include "base/base.h"

#include <stdalign.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_SIZE = 16 * 1024 };

struct srk_arena_block {
    struct srk_arena_block *older;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

srk_arena_mark srk__arena_here(const srk_arena *arena) {
    return (srk_arena_mark){arena->newest, arena->newest ? arena->newest->used : 0, arena->size};
}

void srk__arena_go_back(srk_arena *arena, srk_arena_mark mark) {
    while (arena->newest != mark.newest) {
        struct srk_arena_block *block = arena->newest;
        arena->newest = block->older;
        srk__release(arena->allocator, block);
    }
    if (mark.newest) {
        memset(mark.newest->bytes + mark.used, 0, mark.newest->used - mark.used);
        mark.newest->used = mark.used;
    }
    arena->size = mark.size;
}

void srk__arena_clear(srk_arena *arena) {
    srk__arena_go_back(arena, (srk_arena_mark){0});
}

void *srk__arena_allocate(srk_arena *arena, size_t size) {
    if (size > SIZE_MAX / 2)
        return NULL;
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);

    struct srk_arena_block *block = arena->newest;
    if (!block || block->capacity - block->used < size) {
        size_t capacity = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = srk__allocate(arena->allocator, sizeof *block + capacity);
        if (!block)
            return NULL;
        if (arena->newest)
            arena->size += arena->newest->capacity - arena->newest->used;
        block->older = arena->newest;
        block->capacity = capacity;
        arena->newest = block;
    }
    void *bytes = block->bytes + block->used;
    block->used += size;
    arena->size += size;
    return bytes;
}

void *srk__arena_copy(srk_arena *arena, const void *bytes, size_t size) {
    void *copy = srk__arena_allocate(arena, size);
    if (copy)
        srk__copy_bytes(copy, bytes, size);
    return copy;
}

char *srk__arena_text(srk_arena *arena, const char *text, size_t size) {
    char *copy = srk__arena_allocate(arena, size + 1);
    if (copy)
        srk__copy_bytes(copy, text, size);
    return copy;
}

char *srk__arena_string(srk_arena *arena, const char *string) {
    return srk__arena_text(arena, string, strlen(string));
}

char *srk__arena_vformat(srk_arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int size = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = size < 0 ? NULL : srk__arena_allocate(arena, (size_t)size + 1);
    if (text)
        (void)vsnprintf(text, (size_t)size + 1, format, arguments);
    return text;
}

char *srk__arena_format(srk_arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = srk__arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
