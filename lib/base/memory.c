/* Allocation through the host's allocator. */
#include "base/base.h"

#include <stdlib.h>
#include <string.h>

static void *resize_with_libc(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

srk_allocator srk__allocator_or_default(const srk_allocator *allocator) {
    return allocator ? *allocator : (srk_allocator){.resize = resize_with_libc};
}

void *srk__allocate(const srk_allocator *allocator, size_t size) {
    void *block = allocator->resize(allocator->user, NULL, size ? size : 1);
    return block ? memset(block, 0, size) : NULL;
}

void srk__release(const srk_allocator *allocator, void *block) {
    if (block)
        allocator->resize(allocator->user, block, 0);
}

bool srk__grow(const srk_allocator *allocator, void *items_address, size_t *capacity, size_t wanted,
               size_t item_size) {
    if (wanted > SIZE_MAX / 2 / item_size)
        return false;
    size_t larger = *capacity < 4 ? 4 : *capacity * 2;
    if (larger < wanted)
        larger = wanted;

    /* The pointer is copied as bytes because its real type is the caller's. */
    void *items;
    memcpy(&items, items_address, sizeof items);
    items = allocator->resize(allocator->user, items, larger * item_size);
    if (!items)
        return false;
    memcpy(items_address, &items, sizeof items);
    *capacity = larger;
    return true;
}

void srk__copy_bytes(void *to, const void *from, size_t size) {
    if (size)
        memcpy(to, from, size);
}
