/* What src/instance.ts calls: one server, whose requests and replies cross as UTF-8. */
#include <stdlib.h>
#include <strikerank.h>

#include "host.h"

IMPORT(write) void host_write(const char *text, size_t size);

/* Each instance of the binary has its own. */
static srk_server *server;

static void pass_on(void *user, const char *text, size_t size) {
    (void)user;
    host_write(text, size);
}

EXPORT(start) bool srk_js_start(void) {
    srk_context *context;
    return srk_context_new(NULL, &context) == SRK_OK && srk_server_new(context, &server) == SRK_OK;
}

/* Room for a request, or NULL. */
EXPORT(reserve) char *srk_js_reserve(size_t size) {
    return malloc(size);
}

/* Takes over `request`. */
EXPORT(request) void srk_js_request(char *request, size_t size) {
    (void)srk_server_request(server, request, size, pass_on, NULL);
    free(request);
}

EXPORT(interrupt) void srk_js_interrupt(void) {
    srk_server_interrupt(server);
}
