/* Allocation through the host's allocator. */
#ifndef SRK_BASE_MEMORY_H
#define SRK_BASE_MEMORY_H

#include "strikerank.h"

#define SRK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* A copy of `allocator`, or the C library's for NULL. */
srk_allocator srk_allocator_or_default(const srk_allocator *allocator);

/* Zeroed memory, or NULL. */
void *srk_allocate(const srk_allocator *allocator, size_t size);
void srk_release(const srk_allocator *allocator, void *block);

/* A growable array. Start from {0}; release `items` when done. */
#define SRK_VECTOR(type)                                                                           \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `wanted` items in all. False, with the vector intact, if memory ran out. */
#define SRK_RESERVE(allocator, vector, wanted)                                                     \
    ((wanted) <= (vector)->capacity ||                                                             \
     srk_grow((allocator), &(vector)->items, &(vector)->capacity, (wanted),                        \
              sizeof *(vector)->items))

/* Appends an item. False, with the vector intact, if memory ran out. */
#define SRK_PUSH(allocator, vector, ...)                                                           \
    (SRK_RESERVE(allocator, vector, (vector)->count + 1) &&                                        \
     ((vector)->items[(vector)->count] = (__VA_ARGS__), ++(vector)->count))

/* Copies `original`'s items over those of `vector`, which must have room for them. */
#define SRK_COPY_ITEMS(vector, original)                                                           \
    srk_copy_bytes((vector)->items, (original)->items,                                             \
                   ((vector)->count = (original)->count) * sizeof *(vector)->items)

bool srk_grow(const srk_allocator *allocator, void *items_address, size_t *capacity, size_t wanted,
              size_t item_size);

/* memcpy, but null pointers are allowed when `size` is 0. */
void srk_copy_bytes(void *to, const void *from, size_t size);

#endif
