/* Text that grows. When memory runs out `failed` is set, so a job can check once, at its end. */
#include "base/base.h"

#include <stdio.h>
#include <string.h>

void srk__buffer_free(srk_buffer *buffer) {
    srk__release(buffer->allocator, buffer->bytes.items);
    *buffer = (srk_buffer){.allocator = buffer->allocator};
}

/* Adds `size` bytes and a NUL after them, and returns where they are to be written, or NULL. */
static char *extend(srk_buffer *buffer, size_t size) {
    buffer->failed =
        buffer->failed || size > SIZE_MAX / 2 ||
        !SRK_RESERVE(buffer->allocator, &buffer->bytes, buffer->bytes.count + size + 1);
    if (buffer->failed)
        return NULL;
    char *room = buffer->bytes.items + buffer->bytes.count;
    buffer->bytes.count += size;
    room[size] = '\0';
    return room;
}

void srk__buffer_write(void *buffer, const char *text, size_t size) {
    char *room = extend(buffer, size);
    if (room)
        srk__copy_bytes(room, text, size);
}

void srk__buffer_add(srk_buffer *buffer, const char *string) {
    srk__buffer_write(buffer, string, strlen(string));
}

void srk__buffer_format(srk_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = extend(buffer, size);
    if (!room)
        return;
    va_start(arguments, format);
    (void)vsnprintf(room, size + 1, format, arguments);
    va_end(arguments);
}

const char *srk__buffer_text(const srk_buffer *buffer) {
    return buffer->bytes.count ? buffer->bytes.items : "";
}
