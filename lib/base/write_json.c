/* The one JSON writer. A document is written as it goes, and is never held as a tree. */
#include <inttypes.h>
#include <string.h>

#include "base/json.h"

/* More than any interval needs, and few enough that every platform prints the same. */
enum { SIGNIFICANT_DIGITS = 6 };

static void add_escape(srk_buffer *json, uint32_t character) {
    static const char specials[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *special = character ? strchr(specials, (int)character) : NULL;
    if (special)
        srk__buffer_format(json, "\\%c", letters[special - specials]);
    else
        srk__buffer_format(json, "\\u%04X", (unsigned)character);
}

static void add_string(srk_buffer *json, const char *text, size_t size) {
    srk__buffer_add(json, "\"");
    size_t written = 0;
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        size_t length = srk__utf8_read(text + at, size - at, &character);
        if (length > 0 && character >= ' ' && character != '"' && character != '\\') {
            at += length;
            continue;
        }
        srk__buffer_write(json, text + written, at - written);
        if (length > 0)
            add_escape(json, character);
        else
            srk__buffer_add(json, "\xEF\xBF\xBD");
        written = ++at;
    }
    srk__buffer_write(json, text + written, size - written);
    srk__buffer_add(json, "\"");
}

void srk__json_raw(srk_buffer *json, const char *key, const char *value) {
    if (json->bytes.count > 0 && !strchr("{[", json->bytes.items[json->bytes.count - 1]))
        srk__buffer_add(json, ",");
    if (key) {
        add_string(json, key, strlen(key));
        srk__buffer_add(json, ":");
    }
    srk__buffer_add(json, value);
}

void srk__json_object(srk_buffer *json, const char *key) {
    srk__json_raw(json, key, "{");
}

void srk__json_end_object(srk_buffer *json) {
    srk__buffer_add(json, "}");
}

void srk__json_list(srk_buffer *json, const char *key) {
    srk__json_raw(json, key, "[");
}

void srk__json_end_list(srk_buffer *json) {
    srk__buffer_add(json, "]");
}

void srk__json_text(srk_buffer *json, const char *key, const char *text) {
    if (!text)
        return;
    srk__json_raw(json, key, "");
    add_string(json, text, strlen(text));
}

void srk__json_text_or_null(srk_buffer *json, const char *key, const char *text) {
    if (text)
        srk__json_text(json, key, text);
    else
        srk__json_raw(json, key, "null");
}

void srk__json_document(srk_buffer *json, const char *key, srk_buffer *document) {
    json->failed |= document->failed;
    srk__json_raw(json, key, "");
    add_string(json, srk__buffer_text(document), document->bytes.count);
    srk__buffer_free(document);
}

void srk__json_words(srk_buffer *json, const char *key, srk_words words) {
    srk__json_list(json, key);
    for (size_t i = 0; i < words.count; i++)
        srk__json_text(json, NULL, words.items[i]);
    srk__json_end_list(json);
}

void srk__json_number(srk_buffer *json, const char *key, int64_t number) {
    srk__json_raw(json, key, "");
    srk__buffer_format(json, "%" PRId64, number);
}

void srk__json_number_if_any(srk_buffer *json, const char *key, int number) {
    if (number != SRK_NONE)
        srk__json_number(json, key, number);
}

/* Jansson writes it, since printf would follow the host's locale. */
void srk__json_real(srk_buffer *json, const char *key, double number) {
    char text[32] = "";
    json_t *real = json_real(number);
    json->failed |= json_dumpb(real, text, sizeof text - 1,
                               JSON_ENCODE_ANY | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS)) == 0;
    json_decref(real);
    srk__json_raw(json, key, text);
}

void srk__json_flag(srk_buffer *json, const char *key, bool flag) {
    srk__json_raw(json, key, flag ? "true" : "false");
}

void srk__json_flag_if_set(srk_buffer *json, const char *key, bool flag) {
    if (flag)
        srk__json_flag(json, key, true);
}

srk_status srk__json_send(srk_buffer *json, srk_writer writer, void *user) {
    bool whole = !json->failed;
    if (whole)
        writer(user, json->bytes.items, json->bytes.count);
    srk__buffer_free(json);
    return whole ? SRK_OK : SRK_ERROR_MEMORY;
}
