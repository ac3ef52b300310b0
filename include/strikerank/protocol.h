/* All that the library does, as JSON requests and replies: see docs/reference/protocol.md.
 *
 * Jansson holds and writes the JSON. Its allocator is the whole process's, so the library leaves it
 * alone: a parsed request, and one value of a reply at a time, come from there and are released
 * before the call returns. All else, open fights included, comes from the context's allocator. */
#ifndef STRIKERANK_PROTOCOL_H
#define STRIKERANK_PROTOCOL_H

#include "fight.h"

SRK_BEGIN

/* It holds the fights that requests have opened. One thread at a time may make requests of it, and
 * separate servers may share a context. */
typedef struct srk_server srk_server;

enum {
    SRK_PROTOCOL = 1,                   /* The version of the protocol. */
    SRK_MAX_REQUEST = 32 * 1024 * 1024, /* Bytes in one request. */
    SRK_MAX_OPEN_FIGHTS = 1000,         /* In one server. */
};

/* The context must outlive the server. Its limits hold unless a request gives others. Its reader is
 * asked for the scripts that a request does not bring, but never for a path that is absolute or has
 * "..", ":" or a backslash in it. */
SRK_API srk_status srk_server_new(const srk_context *context, srk_server **server);
/* Closes any fights that are still open. */
SRK_API void srk_server_free(srk_server *server);

/* The dice for `run`, and for the fights that are opened from now on. NULL goes back to the seed's.
 * It is copied, and its `user` must outlive those fights. It must not use the server. */
SRK_API void srk_server_set_roller(srk_server *server, const srk_roller *roller);

/* Answers one request, which need not end in NUL. Each call of `writer` is one whole JSON object
 * without a newline: any reports of progress, and then always exactly one reply, even to a request
 * that is malformed or runs out of memory. It runs on the caller's thread. Returns the status that
 * the reply gives, or SRK_ERROR_USAGE with no reply if `server` or `writer` is NULL. */
SRK_API srk_status srk_server_request(srk_server *server, const char *request, size_t size,
                                      srk_writer writer, void *user);

/* Has a simulation that is under way reply with its results so far. It may be called from the
 * writer, another thread or a signal handler. Between requests it has no effect. */
SRK_API void srk_server_interrupt(srk_server *server);

SRK_END

#endif
