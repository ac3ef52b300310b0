#include "protocol/envelope.h"

#include <string.h>

/* Jansson recurses for each level, and takes some hundreds of bytes for each value. */
enum { MAX_DEPTH = 32, MAX_VALUES = 1000000 };

/* What can be told of a request without parsing it, however malformed it is. */
typedef struct outline {
    const char *id;
    size_t id_size;
    size_t deepest, values;
} outline;

static bool is_among(char character, const char *set) {
    return character && strchr(set, character);
}

static const char *skip_space(const char *at, const char *end) {
    while (at < end && is_among(*at, " \t\r\n"))
        at++;
    return at;
}

/* A token is a string, a mark of punctuation, or whatever else lies between those. */
static const char *token_end(const char *at, const char *end) {
    if (at == end || is_among(*at, "{}[]:,"))
        return at + (at < end);
    if (*at != '"') {
        while (at < end && !is_among(*at, "{}[]:,\" \t\r\n"))
            at++;
        return at;
    }
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\' && at + 1 < end;
    return at + (at < end);
}

static outline survey(const char *at, const char *end) {
    outline found = {0};
    size_t depth = 0;
    for (const char *next; (at = skip_space(at, end)) < end; at = next) {
        next = skip_space(token_end(at, end), end);
        if (is_among(*at, "{[") && ++depth > found.deepest)
            found.deepest = depth;
        depth -= depth > 0 && is_among(*at, "}]");
        found.values += is_among(*at, "{[,");
        if (depth == 1 && !found.id && next < end && *next == ':' && next - at >= 4 &&
            memcmp(at, "\"id\"", 4) == 0) {
            found.id = skip_space(next + 1, end);
            found.id_size = (size_t)(token_end(found.id, end) - found.id);
        }
    }
    return found;
}

/* The usual ids are recognised without Jansson, so that they are echoed when it has no memory. */
static bool is_plain_id(const char *id, size_t size) {
    bool quoted = size >= 2 && id[0] == '"' && id[size - 1] == '"';
    for (size_t i = quoted; i < size - quoted; i++)
        if (quoted ? id[i] < ' ' || id[i] > '~' || id[i] == '\\' : id[i] < '0' || id[i] > '9')
            return false;
    return quoted || size == 1 || id[0] != '0';
}

static bool is_id(const char *id, size_t size) {
    if (size == 0 || size > SRK_MAX_ID || memchr(id, '\0', size))
        return false;
    if (is_plain_id(id, size))
        return true;
    json_t *value =
        json_loadb(id, size, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
    bool valid = json_is_string(value) || json_is_number(value);
    json_decref(value);
    return valid;
}

static void keep_id(srk_envelope *envelope, const char *id, size_t size) {
    memcpy(envelope->id, id, size);
    envelope->id[size] = '\0';
}

static srk_status take_id(srk_envelope *envelope, srk_fault *fault) {
    const json_t *id = srk_get(envelope->body, "id");
    if (id && strcmp(envelope->id, "null") == 0) {
        /* The survey misses a key that is spelt with escapes. */
        char written[SRK_MAX_ID];
        bool typed = json_is_string(id) || json_is_number(id);
        size_t size = typed ? json_dumpb(id, written, sizeof written, JSON_ENCODE_ANY) : SIZE_MAX;
        if (size == 0)
            return srk_fail_memory(&fault->error);
        if (size > sizeof written) {
            srk_fail(&fault->error, SRK_ERROR_USAGE,
                     "'id' must be a number, or a string of at most %d bytes with its quotes",
                     SRK_MAX_ID);
            return srk_in_field(fault, SRK_ERROR_USAGE, "id");
        }
        keep_id(envelope, written, size);
    }
    (void)json_object_del(envelope->body, "id");
    return SRK_OK;
}

static srk_status explain(const json_error_t *cause, srk_error *error) {
    /* Where an allocation fails, Jansson mostly gives no reason at all. */
    if (!cause->text[0] || json_error_code(cause) == json_error_out_of_memory)
        return srk_fail_memory(error);
    /* Text that is not Unicode is likelier to be what a user sent than a slip in the client. */
    bool in_text = json_error_code(cause) == json_error_invalid_utf8 ||
                   json_error_code(cause) == json_error_null_byte_in_key ||
                   strncmp(cause->text, "invalid Unicode", strlen("invalid Unicode")) == 0;
    return srk_fail(error, in_text ? SRK_ERROR_INPUT : SRK_ERROR_USAGE,
                    "the request's JSON is malformed at byte %d: %s", cause->position, cause->text);
}

static srk_status check_limits(const outline *found, size_t size, srk_error *error) {
    if (size > SRK_MAX_REQUEST)
        return srk_fail(error, SRK_ERROR_LIMIT, "the request is over the limit of %d bytes",
                        SRK_MAX_REQUEST);
    if (found->deepest > MAX_DEPTH)
        return srk_fail(error, SRK_ERROR_LIMIT, "the request nests more than the limit of %d deep",
                        MAX_DEPTH);
    if (found->values > MAX_VALUES)
        return srk_fail(error, SRK_ERROR_LIMIT, "the request is over the limit of %d values",
                        MAX_VALUES);
    return SRK_OK;
}

srk_status srk_envelope_open(const char *request, size_t size, srk_envelope *envelope,
                             srk_fault *fault) {
    *envelope = (srk_envelope){.id = "null"};
    if (!request || size == 0)
        return srk_fail(&fault->error, SRK_ERROR_USAGE, "the request is empty");
    outline found = survey(request, request + size);
    if (found.id && is_id(found.id, found.id_size))
        keep_id(envelope, found.id, found.id_size);
    SRK_TRY(check_limits(&found, size, &fault->error));

    /* Jansson would skip a NUL after a number, and call any other the end of the text. */
    const char *nul = memchr(request, '\0', size);
    if (nul)
        return srk_fail(&fault->error, SRK_ERROR_USAGE, "byte %td of the request is NUL",
                        nul - request + 1);
    json_error_t cause;
    envelope->body = json_loadb(request, size,
                                JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_ALLOW_NUL, &cause);
    if (!envelope->body)
        return explain(&cause, &fault->error);
    if (!json_is_object(envelope->body))
        return srk_fail(&fault->error, SRK_ERROR_USAGE,
                        "a request must be an object, such as {\"op\":\"version\"}");
    return take_id(envelope, fault);
}
