/* A context for one request, or for one open fight: the server's, with the request's own scripts
 * and limits on top. */
#ifndef SRK_PROTOCOL_SHELF_H
#define SRK_PROTOCOL_SHELF_H

#include "base/map.h"
#include "protocol/shape.h"

typedef struct srk_given_scripts srk_given_scripts;

typedef struct srk_shelf {
    srk_context *context;
    const srk_context *host;
    srk_given_scripts *scripts;
    srk_arena arena;
    srk_map host_paths; /* Those of the scripts that the host's reader has found. */
    bool barred; /* A path was not passed on to that reader, for leading out of its folders. */
} srk_shelf;

extern const srk_shape srk_scripts_shape, srk_limits_shape;

/* Copies the request's `scripts` and `limits`. */
srk_status srk_shelf_new(const srk_context *host, const json_t *request, srk_shelf **shelf,
                         srk_fault *fault);
void srk_shelf_free(srk_shelf *shelf);

/* Reloads a session that was opened on the shelf, with `scripts` in place of those of the same
 * names. After an error the shelf is as it was. */
srk_status srk_shelf_reload(srk_shelf *shelf, json_t *scripts, srk_session *session,
                            srk_fault *fault);

#endif
