/* Handing a JSON document to the host. */
#ifndef SRK_BASE_JSON_H
#define SRK_BASE_JSON_H

#include <jansson.h>

#include "strikerank.h"

/* Writes `document` on one line, and releases it. NULL stands for one that memory ran out in. */
srk_status srk__json_write(json_t *document, srk_writer writer, void *user);

#endif
