/* Reading and writing JSON. */
#ifndef SRK_BASE_JSON_H
#define SRK_BASE_JSON_H

#include <jansson.h>

#include "base/base.h"

/* ---- write_json.c ---- */

/* These add to a buffer, and put in the commas. None reports failure: look at the buffer's `failed`
 * last. `key` is NULL for the document itself, and within a list. */

void srk__json_object(srk_buffer *json, const char *key);
void srk__json_end_object(srk_buffer *json);
void srk__json_list(srk_buffer *json, const char *key);
void srk__json_end_list(srk_buffer *json);

/* NULL adds nothing. Each byte that is not UTF-8 becomes U+FFFD. */
void srk__json_text(srk_buffer *json, const char *key, const char *text);
void srk__json_text_or_null(srk_buffer *json, const char *key, const char *text);
/* As srk__json_text, for all that was written to `document`, which it frees. */
void srk__json_document(srk_buffer *json, const char *key, srk_buffer *document);
void srk__json_words(srk_buffer *json, const char *key, srk_words words);
void srk__json_number(srk_buffer *json, const char *key, int64_t number);
/* SRK_NONE adds nothing. */
void srk__json_number_if_any(srk_buffer *json, const char *key, int number);
/* To six significant digits. */
void srk__json_real(srk_buffer *json, const char *key, double number);
void srk__json_flag(srk_buffer *json, const char *key, bool flag);
/* False adds nothing. */
void srk__json_flag_if_set(srk_buffer *json, const char *key, bool flag);
/* `value` is JSON already. */
void srk__json_raw(srk_buffer *json, const char *key, const char *value);

/* Gives the host the whole document or, if memory ran out, nothing. It frees the buffer. */
srk_status srk__json_send(srk_buffer *json, srk_writer writer, void *user);

/* ---- parse_json.c ---- */

/* Reads the one value that `text` must hold, as RFC 8259 has it, with no key given twice. The
 * caller releases `*value`, which is NULL after an error. What is not Unicode is SRK_ERROR_INPUT,
 * since a user likely sent it; any other malformation is SRK_ERROR_USAGE. Errors call
 * the text "the NOUN". */
srk_status srk__parse_json(const srk_allocator *allocator, const char *noun, const char *text,
                           size_t size, json_t **value, srk_error *error);

#endif
