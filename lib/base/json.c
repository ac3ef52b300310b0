/* Handing a JSON document to the host. */
#include "base/json.h"

#include "base/base.h"

/* More than any interval needs, and few enough that every platform prints the same. */
enum { SIGNIFICANT_DIGITS = 6 };

/* The line is made whole before any of it is written, so a failure leaves no half behind. Not with
 * json_dumps, which in Jansson 2.14 loses part of a key in silence when its buffer cannot grow. */
static bool write_whole(const json_t *document, srk_writer writer, void *user) {
    const size_t flags = JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS);
    char usual[2048];
    size_t size = json_dumpb(document, usual, sizeof usual, flags);
    if (size == 0)
        return false;
    if (size <= sizeof usual) {
        writer(user, usual, size);
        return true;
    }
    srk_allocator allocator = srk__allocator_or_default(NULL);
    char *text = srk__allocate(&allocator, size);
    bool made = text && json_dumpb(document, text, size, flags) == size;
    if (made)
        writer(user, text, size);
    srk__release(&allocator, text);
    return made;
}

srk_status srk__json_write(json_t *document, srk_writer writer, void *user) {
    bool written = document && write_whole(document, writer, user);
    json_decref(document);
    return written ? SRK_OK : SRK_ERROR_MEMORY;
}
