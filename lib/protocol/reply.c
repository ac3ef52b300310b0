#include "protocol/reply.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

void srk_reply_clear(srk_reply *reply) {
    srk_release(reply->allocator, reply->text.items);
    *reply = (srk_reply){.allocator = reply->allocator};
}

void srk_reply_write(void *reply, const char *text, size_t size) {
    srk_reply *self = reply;
    if (self->broken || size == 0)
        return;
    if (!SRK_RESERVE(self->allocator, &self->text, self->text.count + size)) {
        self->broken = true;
        return;
    }
    memcpy(self->text.items + self->text.count, text, size);
    self->text.count += size;
}

static void add(srk_reply *reply, const char *text) {
    srk_reply_write(reply, text, strlen(text));
}

void srk_reply_key(srk_reply *reply, const char *key) {
    if (reply->text.count > 0 && !strchr("{[:", reply->text.items[reply->text.count - 1]))
        add(reply, ",");
    if (!key)
        return;
    add(reply, "\"");
    add(reply, key);
    add(reply, "\":");
}

void srk_reply_check(srk_reply *reply, srk_status status) {
    if (status != SRK_OK)
        reply->broken = true;
}

void srk_reply_object(srk_reply *reply, const char *key) {
    srk_reply_key(reply, key);
    add(reply, "{");
}

void srk_reply_end_object(srk_reply *reply) {
    add(reply, "}");
}

void srk_reply_list(srk_reply *reply, const char *key) {
    srk_reply_key(reply, key);
    add(reply, "[");
}

void srk_reply_end_list(srk_reply *reply) {
    add(reply, "]");
}

static int receive_piece(const char *text, size_t size, void *reply) {
    srk_reply_write(reply, text, size);
    return 0;
}

void srk_reply_value(srk_reply *reply, const char *key, json_t *value) {
    srk_reply_key(reply, key);
    if (!value ||
        json_dump_callback(value, receive_piece, reply, JSON_COMPACT | JSON_ENCODE_ANY) != 0)
        reply->broken = true;
    json_decref(value);
}

static json_t *repaired_string(const srk_allocator *allocator, const char *text, size_t size) {
    srk_reply copy = {.allocator = allocator};
    for (size_t at = 0; at < size;) {
        uint32_t character;
        size_t length = srk_utf8_read(text + at, size - at, &character);
        if (length)
            srk_reply_write(&copy, text + at, length);
        else
            add(&copy, "\xEF\xBF\xBD");
        at += length ? length : 1;
    }
    json_t *string = copy.broken ? NULL : json_stringn(copy.text.items, copy.text.count);
    srk_reply_clear(&copy);
    return string;
}

static void add_string(srk_reply *reply, const char *key, const char *text, size_t size) {
    json_t *string = json_stringn(size ? text : "", size);
    srk_reply_value(reply, key, string ? string : repaired_string(reply->allocator, text, size));
}

void srk_reply_text(srk_reply *reply, const char *key, const char *text) {
    if (text)
        add_string(reply, key, text, strlen(text));
}

void srk_reply_document(srk_reply *reply, const char *key, srk_reply *document) {
    if (document->broken)
        reply->broken = true;
    else
        add_string(reply, key, document->text.items, document->text.count);
    srk_reply_clear(document);
}

void srk_reply_number(srk_reply *reply, const char *key, int64_t number) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRId64, number);
    srk_reply_key(reply, key);
    add(reply, digits);
}

void srk_reply_rank(srk_reply *reply, const char *key, int sr) {
    if (sr != SRK_NONE)
        srk_reply_number(reply, key, sr);
}

void srk_reply_flag(srk_reply *reply, const char *key, bool flag) {
    srk_reply_key(reply, key);
    add(reply, flag ? "true" : "false");
}

void srk_reply_words(srk_reply *reply, const char *key, srk_words words) {
    srk_reply_list(reply, key);
    for (size_t i = 0; i < words.count; i++)
        srk_reply_text(reply, NULL, words.items[i]);
    srk_reply_end_list(reply);
}

void srk_reply_event(srk_reply *reply, const srk_event *event) {
    srk_reply_key(reply, NULL);
    if (!reply->broken)
        srk_reply_check(reply, srk_event_write_json(event, srk_reply_write, reply));
}

void srk_reply_events(srk_reply *reply, const char *key, const srk_fight *fight, size_t from) {
    srk_reply_list(reply, key);
    for (size_t i = from; i < srk_fight_event_count(fight); i++)
        srk_reply_event(reply, srk_fight_event(fight, i));
    srk_reply_end_list(reply);
}

static const char *unless_empty(const char *text) {
    return *text ? text : NULL;
}

void srk_reply_error(srk_reply *reply, const srk_error *error) {
    static const char *const codes[] = {
        [SRK_ERROR_MEMORY] = "memory", [SRK_ERROR_USAGE] = "usage",
        [SRK_ERROR_INPUT] = "input",   [SRK_ERROR_NOT_FOUND] = "not_found",
        [SRK_ERROR_SCRIPT] = "script", [SRK_ERROR_LIMIT] = "limit",
        [SRK_ERROR_NO_FIT] = "no_fit",
    };
    /* A host's reader may have failed with any number at all. */
    bool known = error->status > SRK_OK && (size_t)error->status < SRK_COUNT(codes);
    srk_reply_text(reply, "code", codes[known ? error->status : SRK_ERROR_USAGE]);
    srk_reply_text(reply, "message", error->message);
    srk_reply_text(reply, "file", unless_empty(error->file));
    if (error->line > 0)
        srk_reply_number(reply, "line", error->line);
    if (error->column > 0)
        srk_reply_number(reply, "column", error->column);
    srk_reply_text(reply, "traceback", unless_empty(error->traceback));
    srk_reply_text(reply, "printed", unless_empty(error->printed));
}
