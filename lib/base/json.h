/* Handing a JSON document to the host. */
#ifndef SRK_BASE_JSON_H
#define SRK_BASE_JSON_H

#include <jansson.h>

#include "strikerank.h"

/* Writes `document` on one line, and releases it. NULL stands for one that memory ran out in. */
srk_status srk__json_write(json_t *document, srk_writer writer, void *user);

/* Reads the one value that `text` must hold, as RFC 8259 has it, with no key given twice. The
 * caller releases `*value`, which is NULL after an error. What is not Unicode is SRK_ERROR_INPUT,
 * since a user likely sent it; any other malformation is SRK_ERROR_USAGE. Errors call
 * the text "the NOUN". */
srk_status srk__parse_json(const srk_allocator *allocator, const char *noun, const char *text,
                           size_t size, json_t **value, srk_error *error);

#endif
