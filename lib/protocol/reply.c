/* Putting a reply together. The library's own JSON goes in just as its writers give it, so a reply
 * cannot differ from what the program prints, and a long one is never held as a tree. */
#include "protocol/json.h"

#include <inttypes.h>
#include <string.h>

#include "base/base.h"

void srk__reply_key(srk_buffer *reply, const char *key) {
    if (reply->bytes.count > 0 && !strchr("{[:", reply->bytes.items[reply->bytes.count - 1]))
        srk__buffer_add(reply, ",");
    if (!key)
        return;
    srk__buffer_add(reply, "\"");
    srk__buffer_add(reply, key);
    srk__buffer_add(reply, "\":");
}

void srk__reply_check(srk_buffer *reply, srk_status status) {
    if (status != SRK_OK)
        reply->failed = true;
}

void srk__reply_object(srk_buffer *reply, const char *key) {
    srk__reply_key(reply, key);
    srk__buffer_add(reply, "{");
}

void srk__reply_end_object(srk_buffer *reply) {
    srk__buffer_add(reply, "}");
}

void srk__reply_list(srk_buffer *reply, const char *key) {
    srk__reply_key(reply, key);
    srk__buffer_add(reply, "[");
}

void srk__reply_end_list(srk_buffer *reply) {
    srk__buffer_add(reply, "]");
}

static int receive_piece(const char *text, size_t size, void *reply) {
    srk__buffer_write(reply, text, size);
    return 0;
}

void srk__reply_value(srk_buffer *reply, const char *key, json_t *value) {
    srk__reply_key(reply, key);
    if (!value ||
        json_dump_callback(value, receive_piece, reply, JSON_COMPACT | JSON_ENCODE_ANY) != 0)
        reply->failed = true;
    json_decref(value);
}

static json_t *repaired_string(const srk_allocator *allocator, const char *text, size_t size) {
    srk_buffer copy = {.allocator = allocator};
    for (size_t at = 0; at < size;) {
        uint32_t character;
        size_t length = srk__utf8_read(text + at, size - at, &character);
        if (length)
            srk__buffer_write(&copy, text + at, length);
        else
            srk__buffer_add(&copy, "\xEF\xBF\xBD");
        at += length ? length : 1;
    }
    json_t *string = copy.failed ? NULL : json_stringn(copy.bytes.items, copy.bytes.count);
    srk__buffer_free(&copy);
    return string;
}

static void add_string(srk_buffer *reply, const char *key, const char *text, size_t size) {
    json_t *string = json_stringn(size ? text : "", size);
    srk__reply_value(reply, key, string ? string : repaired_string(reply->allocator, text, size));
}

void srk__reply_text(srk_buffer *reply, const char *key, const char *text) {
    if (text)
        add_string(reply, key, text, strlen(text));
}

void srk__reply_document(srk_buffer *reply, const char *key, srk_buffer *document) {
    if (document->failed)
        reply->failed = true;
    else
        add_string(reply, key, document->bytes.items, document->bytes.count);
    srk__buffer_free(document);
}

void srk__reply_members(srk_buffer *reply, srk_buffer *object) {
    if (object->failed)
        reply->failed = true;
    else
        srk__buffer_write(reply, object->bytes.items + 1, object->bytes.count - 2);
    srk__buffer_free(object);
}

void srk__reply_number(srk_buffer *reply, const char *key, int64_t number) {
    srk__reply_key(reply, key);
    srk__buffer_format(reply, "%" PRId64, number);
}

void srk__reply_rank(srk_buffer *reply, const char *key, int sr) {
    if (sr != SRK_NONE)
        srk__reply_number(reply, key, sr);
}

void srk__reply_flag(srk_buffer *reply, const char *key, bool flag) {
    srk__reply_key(reply, key);
    srk__buffer_add(reply, flag ? "true" : "false");
}

void srk__reply_words(srk_buffer *reply, const char *key, srk_words words) {
    srk__reply_list(reply, key);
    for (size_t i = 0; i < words.count; i++)
        srk__reply_text(reply, NULL, words.items[i]);
    srk__reply_end_list(reply);
}

void srk__reply_event(srk_buffer *reply, const srk_event *event) {
    srk__reply_key(reply, NULL);
    if (!reply->failed)
        srk__reply_check(reply, srk_event_write_json(event, srk__buffer_write, reply));
}

void srk__reply_events(srk_buffer *reply, const char *key, const srk_fight *fight, size_t from) {
    srk__reply_list(reply, key);
    for (size_t i = from; i < srk_fight_event_count(fight); i++)
        srk__reply_event(reply, srk_fight_event(fight, i));
    srk__reply_end_list(reply);
}

static const char *unless_empty(const char *text) {
    return *text ? text : NULL;
}

void srk__reply_error(srk_buffer *reply, const srk_error *error) {
    srk__reply_text(reply, "code", srk_status_name(error->status));
    srk__reply_text(reply, "message", error->message);
    if (error->status == SRK_ERROR_INPUT)
        srk__reply_text(reply, "mistake", srk_mistake_name(srk_error_mistake(error)));
    srk__reply_text(reply, "file", unless_empty(error->file));
    if (error->line > 0)
        srk__reply_number(reply, "line", error->line);
    if (error->column > 0)
        srk__reply_number(reply, "column", error->column);
    srk__reply_text(reply, "traceback", unless_empty(error->traceback));
    srk__reply_text(reply, "printed", unless_empty(error->printed));
}
