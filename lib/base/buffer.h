/* Text that grows. When memory runs out `failed` is set, so a job can check once, at its end. */
#ifndef SRK_BASE_BUFFER_H
#define SRK_BASE_BUFFER_H

#include "base/error.h"
#include "base/memory.h"

/* Start from {.allocator = …}. */
typedef struct srk_buffer {
    const srk_allocator *allocator;
    SRK_VECTOR(char) bytes;
    bool failed;
} srk_buffer;

void srk_buffer_free(srk_buffer *buffer);

/* It is an srk_writer, whose `user` is the buffer. */
void srk_buffer_write(void *buffer, const char *text, size_t size);
void srk_buffer_add(srk_buffer *buffer, const char *string);
void srk_buffer_format(srk_buffer *buffer, const char *format, ...) SRK_PRINTF(2);

/* What it holds, ending in NUL. It lasts until the buffer next changes. */
const char *srk_buffer_text(const srk_buffer *buffer);

#endif
