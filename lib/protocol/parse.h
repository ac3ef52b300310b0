/* Reading JSON into Jansson's values.
 *
 * Jansson's own reader is not used, since in 2.14 it does not notice when its buffer for a long
 * string cannot grow: it then loses bytes in silence, or runs off the buffer's end. */
#ifndef SRK_PROTOCOL_PARSE_H
#define SRK_PROTOCOL_PARSE_H

#include <jansson.h>

#include "strikerank.h"

/* Reads the one value that `text` must hold, as RFC 8259 has it, with no key given twice. The
 * caller releases `*value`, which is NULL after an error. What is not Unicode is SRK_ERROR_INPUT,
 * since a user likely sent it; any other malformation is SRK_ERROR_USAGE. */
srk_status srk_parse_json(const srk_allocator *allocator, const char *text, size_t size,
                          json_t **value, srk_error *error);

#endif
