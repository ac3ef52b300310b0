/* From a request's bytes to its JSON and its id. */
#ifndef SRK_PROTOCOL_ENVELOPE_H
#define SRK_PROTOCOL_ENVELOPE_H

#include "protocol/shape.h"

enum { SRK_MAX_ID = 256 }; /* Bytes, as it is written. */

typedef struct srk_envelope {
    char id[SRK_MAX_ID + 1]; /* As JSON, and just as it was written. "null" if there is none. */
    json_t *body;            /* An object, without its id. The caller releases it. */
} srk_envelope;

/* Even if it fails, it finds the id if that can be made out. */
srk_status srk_envelope_open(const srk_allocator *allocator, const char *request, size_t size,
                             srk_envelope *envelope, srk_fault *fault);

#endif
