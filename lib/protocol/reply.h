/* Putting a reply together. The library's own JSON goes in just as its writers give it, so a reply
 * cannot differ from what the program prints, and a long one is never held as a tree. */
#ifndef SRK_PROTOCOL_REPLY_H
#define SRK_PROTOCOL_REPLY_H

#include <jansson.h>

#include "base/buffer.h"

/* Nothing here reports failure: look at the buffer's `failed` last. `key` is the protocol's own
 * word, and so needs no escapes. It is NULL within a list. */

/* Begins a member whose value srk_buffer_write is to receive. Give the writer's status to the
 * other.
 */
void srk_reply_key(srk_buffer *reply, const char *key);
void srk_reply_check(srk_buffer *reply, srk_status status);

void srk_reply_object(srk_buffer *reply, const char *key);
void srk_reply_end_object(srk_buffer *reply);
void srk_reply_list(srk_buffer *reply, const char *key);
void srk_reply_end_list(srk_buffer *reply);

/* Takes over `value`. NULL stands for one that memory ran out in. */
void srk_reply_value(srk_buffer *reply, const char *key, json_t *value);
/* NULL adds nothing. Each byte that is not UTF-8 becomes U+FFFD. */
void srk_reply_text(srk_buffer *reply, const char *key, const char *text);
/* As srk_reply_text, for all that was written to `document`, which it clears. */
void srk_reply_document(srk_buffer *reply, const char *key, srk_buffer *document);
void srk_reply_number(srk_buffer *reply, const char *key, int64_t number);
/* SRK_NONE adds nothing. */
void srk_reply_rank(srk_buffer *reply, const char *key, int sr);
void srk_reply_flag(srk_buffer *reply, const char *key, bool flag);
void srk_reply_words(srk_buffer *reply, const char *key, srk_words words);
void srk_reply_event(srk_buffer *reply, const srk_event *event);
/* A list of the fight's events, without the first `from`. */
void srk_reply_events(srk_buffer *reply, const char *key, const srk_fight *fight, size_t from);
/* An error's members, for an object that has been begun. */
void srk_reply_error(srk_buffer *reply, const srk_error *error);

#endif
