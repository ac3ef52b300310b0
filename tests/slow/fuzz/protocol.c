/* Fuzzes the JSON protocol. Each line of the input is a request to one server. */
#include <string.h>

#include "fuzz.h"

static void count_replies(void *count, const char *text, size_t size) {
    require_json(NULL, text, size);
    /* Whatever the id is, a key inside it would have its quotes escaped. */
    for (size_t i = 0; i + strlen("\"ok\":") <= size; i++) {
        if (memcmp(text + i, "\"ok\":", strlen("\"ok\":")) == 0) {
            ++*(int *)count;
            return;
        }
    }
}

static srk_status ask(srk_server *server, const char *request, size_t size) {
    int replies = 0;
    srk_status status = srk_server_request(server, request, size, count_replies, &replies);
    require(replies == 1, "a request has one reply");
    require(status != SRK_ERROR_MEMORY, "memory has not run out");
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    srk_server *server;
    require(srk_server_new(fuzz_context(), &server) == SRK_OK, "there is a server");
    const char *end = (const char *)data + size;
    for (const char *line = (const char *)data, *stop; line < end; line = stop + 1) {
        stop = memchr(line, '\n', (size_t)(end - line));
        stop = stop ? stop : end;
        ask(server, line, (size_t)(stop - line));
    }
    const char *last = "{\"op\":\"fights\"}";
    require(ask(server, last, strlen(last)) == SRK_OK, "the server carries on");
    srk_server_free(server);
    return 0;
}
