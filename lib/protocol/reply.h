/* Putting a reply together. The library's own JSON goes in just as its writers give it, so a reply
 * cannot differ from what the program prints, and a long one is never held as a tree. */
#ifndef SRK_PROTOCOL_REPLY_H
#define SRK_PROTOCOL_REPLY_H

#include <jansson.h>

#include "base/memory.h"

/* Start from {.allocator = …}. Nothing that adds to it reports failure: look at `broken` last. */
typedef struct srk_reply {
    const srk_allocator *allocator;
    SRK_VECTOR(char) text;
    bool broken; /* Memory ran out, and some of it is missing. */
} srk_reply;

/* Frees it. It can then be used again. */
void srk_reply_clear(srk_reply *reply);

/* An srk_writer whose `user` is a reply. It adds the text as it stands. */
void srk_reply_write(void *reply, const char *text, size_t size);

/* Below, `key` is the protocol's own word, and so needs no escapes. It is NULL within a list. */

/* Begins a member whose value srk_reply_write is to receive. Give its writer's status to `check`.
 */
void srk_reply_key(srk_reply *reply, const char *key);
void srk_reply_check(srk_reply *reply, srk_status status);

void srk_reply_object(srk_reply *reply, const char *key);
void srk_reply_end_object(srk_reply *reply);
void srk_reply_list(srk_reply *reply, const char *key);
void srk_reply_end_list(srk_reply *reply);

/* Takes over `value`. NULL stands for one that memory ran out in. */
void srk_reply_value(srk_reply *reply, const char *key, json_t *value);
/* NULL adds nothing. Each byte that is not UTF-8 becomes U+FFFD. */
void srk_reply_text(srk_reply *reply, const char *key, const char *text);
/* As srk_reply_text, for all that was written to `document`, which it clears. */
void srk_reply_document(srk_reply *reply, const char *key, srk_reply *document);
void srk_reply_number(srk_reply *reply, const char *key, int64_t number);
/* SRK_NONE adds nothing. */
void srk_reply_rank(srk_reply *reply, const char *key, int sr);
void srk_reply_flag(srk_reply *reply, const char *key, bool flag);
void srk_reply_words(srk_reply *reply, const char *key, srk_words words);
void srk_reply_event(srk_reply *reply, const srk_event *event);
/* A list of the fight's events, without the first `from`. */
void srk_reply_events(srk_reply *reply, const char *key, const srk_fight *fight, size_t from);
/* An error's members, for an object that has been begun. */
void srk_reply_error(srk_reply *reply, const srk_error *error);

#endif
