#include "format/json.h"

/* More than any interval needs, and few enough that every platform prints the same. */
enum { SIGNIFICANT_DIGITS = 6 };

typedef struct destination {
    srk_writer writer;
    void *user;
} destination;

static int pass_on(const char *text, size_t size, void *user) {
    const destination *to = user;
    to->writer(to->user, text, size);
    return 0;
}

srk_status srk_json_write(json_t *document, srk_writer writer, void *user) {
    if (!document)
        return SRK_ERROR_MEMORY;
    int result = json_dump_callback(document, pass_on, &(destination){writer, user},
                                    JSON_COMPACT | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    json_decref(document);
    return result == 0 ? SRK_OK : SRK_ERROR_MEMORY;
}
