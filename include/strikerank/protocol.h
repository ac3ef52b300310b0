/* All that the library does, as JSON requests and replies: see docs/protocol.md. */
#ifndef STRIKERANK_PROTOCOL_H
#define STRIKERANK_PROTOCOL_H

#include "context.h"

SRK_BEGIN

/* It holds the fights that requests have opened. */
typedef struct srk_server srk_server;

/* The context must outlive the server. */
SRK_API srk_status srk_server_new(const srk_context *context, srk_server **server);
SRK_API void srk_server_free(srk_server *server);

/* Answers one request, which need not end in NUL. Each call of `writer` is one whole JSON object
 * without a newline: any reports of progress, and then always exactly one reply, even to a request
 * that is malformed or runs out of memory. Returns the status that the reply gives. */
SRK_API srk_status srk_server_request(srk_server *server, const char *request, size_t size,
                                      srk_writer writer, void *user);

/* Has a simulation that is under way reply with its results so far. It may be called from the
 * writer, another thread or a signal handler. */
SRK_API void srk_server_interrupt(srk_server *server);

SRK_END

#endif
