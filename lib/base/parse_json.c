/* Reading JSON into Jansson's values.
 *
 * Jansson's own reader is not used, since in 2.14 it does not notice when its buffer for a long
 * string cannot grow: it then loses bytes in silence, or runs off the buffer's end. */
#include "base/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/base.h"

/* Each level is a recursion, and each value takes up to some hundreds of bytes. */
enum { MAX_DEPTH = 32, MAX_VALUES = 1000000 };

typedef struct reader {
    const char *noun;
    const char *start, *at, *end;
    srk_buffer token; /* The string or number in hand. */
    size_t values;
    srk_error *error;
} reader;

static srk_status malformed(const reader *self, srk_status status, const char *cause) {
    return srk__fail(self->error, status, "the %s's JSON is malformed at byte %td: %s", self->noun,
                     self->at - self->start + 1, cause);
}

static srk_status expected(const reader *self, const char *cause) {
    if (self->at == self->end)
        cause = "it ends too soon";
    else if (*self->at == '\0')
        cause = "that is a NUL";
    return malformed(self, SRK_ERROR_USAGE, cause);
}

static bool sees(const reader *self, const char *any_of) {
    return self->at < self->end && *self->at && strchr(any_of, *self->at);
}

static bool take(reader *self, const char *word) {
    size_t size = strlen(word);
    bool found = (size_t)(self->end - self->at) >= size && memcmp(self->at, word, size) == 0;
    self->at += found ? size : 0;
    return found;
}

static void skip_space(reader *self) {
    while (sees(self, " \t\r\n"))
        self->at++;
}

static bool take_mark(reader *self, const char *mark) {
    skip_space(self);
    return take(self, mark);
}

static srk_status made(const reader *self, json_t *fresh, json_t **value) {
    *value = fresh;
    return fresh ? SRK_OK : srk__fail_memory(self->error);
}

static bool take_hex(reader *self, uint32_t *unit) {
    char digits[5] = "";
    for (size_t i = 0; i < 4; i++) {
        if (!sees(self, "0123456789abcdefABCDEF"))
            return false;
        digits[i] = *self->at++;
    }
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

static srk_status read_escape(reader *self, uint32_t *character) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    if (sees(self, letters)) {
        *character = (uint32_t)meanings[strchr(letters, *self->at++) - letters];
        return SRK_OK;
    }
    if (!take(self, "u") || !take_hex(self, character))
        return expected(self, "that is no escape");
    if (*character < 0xD800 || *character > 0xDFFF)
        return SRK_OK;
    uint32_t low;
    if (*character > 0xDBFF || !take(self, "\\u") || !take_hex(self, &low) || low < 0xDC00 ||
        low > 0xDFFF)
        return malformed(self, SRK_ERROR_INPUT, "half of a surrogate pair is missing");
    *character = 0x10000 + ((*character - 0xD800) << 10) + (low - 0xDC00);
    return SRK_OK;
}

static srk_status read_character(reader *self, uint32_t *character) {
    if (self->at == self->end || (unsigned char)*self->at < ' ')
        return expected(self, "a control character in a string must be escaped");
    if (take(self, "\\"))
        return read_escape(self, character);
    size_t size = srk__utf8_read(self->at, (size_t)(self->end - self->at), character);
    self->at += size;
    return size ? SRK_OK : malformed(self, SRK_ERROR_INPUT, "that is not UTF-8");
}

/* The opening quote has been taken. */
static srk_status read_string(reader *self, json_t **value) {
    srk_buffer *token = &self->token;
    token->bytes.count = 0;
    while (!take(self, "\"")) {
        uint32_t character = 0;
        char bytes[4];
        SRK_TRY(read_character(self, &character));
        srk__buffer_write(token, bytes, srk__utf8_write(character, bytes));
    }
    return made(self,
                token->failed ? NULL
                              : json_stringn_nocheck(srk__buffer_text(token), token->bytes.count),
                value);
}

static size_t skip_digits(reader *self) {
    const char *first = self->at;
    while (sees(self, "0123456789"))
        self->at++;
    return (size_t)(self->at - first);
}

/* Any past a thousand million are alike, since no text has so many digits to make up for it. */
static bool take_exponent(reader *self, long long *exponent) {
    bool negative = take(self, "-");
    if (!negative)
        take(self, "+");
    const char *first = self->at;
    for (; sees(self, "0123456789"); self->at++)
        if (*exponent < 1000000000)
            *exponent = *exponent * 10 + (*self->at - '0');
    *exponent *= negative ? -1 : 1;
    return self->at > first;
}

static srk_status read_number(reader *self, json_t **value) {
    srk_buffer *token = &self->token;
    const char *first = self->at;
    take(self, "-");
    if (!take(self, "0") && skip_digits(self) == 0)
        return expected(self, "a value is missing");
    token->bytes.count = 0;
    srk__buffer_write(token, first, (size_t)(self->at - first));
    bool whole = !sees(self, ".eE");
    size_t decimals = 0;
    long long exponent = 0;
    if (take(self, ".") && (decimals = skip_digits(self)) == 0)
        return expected(self, "a digit is missing");
    srk__buffer_write(token, self->at - decimals, decimals);
    if ((take(self, "e") || take(self, "E")) && !take_exponent(self, &exponent))
        return expected(self, "a digit is missing");
    /* It is given to strtod without its point, which would depend on the locale. */
    srk__buffer_format(token, "e%lld", exponent - (long long)decimals);
    if (token->failed)
        return srk__fail_memory(self->error);
    double real = strtod(srk__buffer_text(token), NULL);
    if (isinf(real))
        return malformed(self, SRK_ERROR_USAGE, "the number before it is too big");
    bool exact = whole && fabs(real) < 0x1p63;
    return made(self,
                exact ? json_integer(strtoll(srk__buffer_text(token), NULL, 10)) : json_real(real),
                value);
}

/* Here and below, the caller releases `*value` even after an error. */
static srk_status read_value(reader *self, int depth, json_t **value);

static srk_status read_member(reader *self, int depth, json_t *object, const json_t *name) {
    const char *key = json_string_value(name);
    if (strlen(key) != json_string_length(name))
        return malformed(self, SRK_ERROR_INPUT, "the key before it has a NUL character");
    if (json_object_get(object, key))
        return srk__fail(self->error, SRK_ERROR_USAGE, "the key '%.60s' is given twice", key);
    if (!take_mark(self, ":"))
        return expected(self, "':' is missing");
    json_t *value = NULL;
    srk_status status = read_value(self, depth, &value);
    if (status == SRK_OK && json_object_set_nocheck(object, key, value) != 0)
        status = srk__fail_memory(self->error);
    json_decref(value);
    return status;
}

static srk_status read_item(reader *self, int depth, json_t *container) {
    json_t *first = NULL; /* A list's item, or a member's key. */
    srk_status status;
    if (json_is_array(container)) {
        status = read_value(self, depth, &first);
        if (status == SRK_OK && json_array_append(container, first) != 0)
            status = srk__fail_memory(self->error);
    } else {
        status = take_mark(self, "\"") ? read_string(self, &first)
                                       : expected(self, "a key in double quotes is missing");
        if (status == SRK_OK)
            status = read_member(self, depth, container, first);
    }
    json_decref(first);
    return status;
}

static srk_status read_container(reader *self, int depth, bool is_list, json_t **value) {
    const char *closer = is_list ? "]" : "}";
    if (depth > MAX_DEPTH)
        return srk__fail(self->error, SRK_ERROR_LIMIT,
                         "the %s nests more than the limit of %d deep", self->noun, MAX_DEPTH);
    SRK_TRY(made(self, is_list ? json_array() : json_object(), value));
    if (take_mark(self, closer))
        return SRK_OK;
    do
        SRK_TRY(read_item(self, depth, *value));
    while (take_mark(self, ","));
    if (take(self, closer))
        return SRK_OK;
    return expected(self, is_list ? "',' or ']' is missing" : "',' or '}' is missing");
}

static srk_status read_value(reader *self, int depth, json_t **value) {
    if (++self->values > MAX_VALUES)
        return srk__fail(self->error, SRK_ERROR_LIMIT, "the %s is over the limit of %d values",
                         self->noun, MAX_VALUES);
    skip_space(self);
    if (sees(self, "[{"))
        return read_container(self, depth + 1, *self->at++ == '[', value);
    if (take(self, "\""))
        return read_string(self, value);
    if (take(self, "true"))
        return made(self, json_true(), value);
    if (take(self, "false"))
        return made(self, json_false(), value);
    if (take(self, "null"))
        return made(self, json_null(), value);
    return read_number(self, value);
}

srk_status srk__parse_json(const srk_allocator *allocator, const char *noun, const char *text,
                           size_t size, json_t **value, srk_error *error) {
    reader self = {noun, text, text, text + size, {.allocator = allocator}, 0, error};
    *value = NULL;
    srk_status status = read_value(&self, 0, value);
    skip_space(&self);
    if (status == SRK_OK && self.at < self.end)
        status = expected(&self, "more follows its end");
    srk__buffer_free(&self.token);
    if (status != SRK_OK) {
        json_decref(*value);
        *value = NULL;
    }
    return status;
}
