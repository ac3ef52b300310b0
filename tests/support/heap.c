/* An allocator that counts, and fails when told to. */
#include <stdlib.h>

#include "support.h"

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static void *resize_plainly(void *block, size_t size) {
    if (size > 0)
        return realloc(block, size);
    free(block);
    return NULL;
}

static void *resize_and_measure(heap *self, void *block, size_t size) {
    header *head = block ? (header *)block - 1 : NULL;
    self->bytes += size - (head ? head->size : 0);
    head = resize_plainly(head, size ? sizeof *head + size : 0);
    if (!head)
        return NULL;
    head->size = size;
    return head + 1;
}

void *heap_resize(void *user, void *block, size_t size) {
    heap *self = user;
    if (size > 0 && ++self->asked >= self->first_refused && self->asked <= self->last_refused) {
        self->refused++;
        return NULL;
    }
    self->blocks += size == 0 ? -1 : block == NULL;
    return self->measures ? resize_and_measure(self, block, size) : resize_plainly(block, size);
}

void refuse_one(heap *self, long granted) {
    self->refused = 0;
    self->first_refused = self->last_refused = self->asked + granted + 1;
}

void refuse_all(heap *self, long granted) {
    refuse_one(self, granted);
    self->last_refused = LONG_MAX;
}

void refuse_none(heap *self) {
    self->last_refused = 0;
}
