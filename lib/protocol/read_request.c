/* From a request's bytes to its JSON and its id. */
#include "protocol/request.h"

#include <string.h>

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

/* Where the id's value begins, or `end`. It parses nothing, so no malformation hides the id. */
static const char *find_id(const char *at, const char *end) {
    size_t depth = 0;
    for (const char *next; (at = skip_space(at, end)) < end; at = next) {
        next = skip_space(token_end(at, end), end);
        depth += is_among(*at, "{[");
        depth -= depth > 0 && is_among(*at, "}]");
        if (depth == 1 && next < end && *next == ':' && next - at >= 4 &&
            memcmp(at, "\"id\"", 4) == 0)
            return skip_space(next + 1, end);
    }
    return end;
}

/* The usual ids are recognised without parsing, so that they are echoed when there is no memory. */
static bool is_plain_id(const char *id, size_t size) {
    bool quoted = size >= 2 && id[0] == '"' && id[size - 1] == '"';
    for (size_t i = quoted; i < size - quoted; i++)
        if (quoted ? id[i] < ' ' || id[i] > '~' || id[i] == '\\' : id[i] < '0' || id[i] > '9')
            return false;
    return quoted || size == 1 || id[0] != '0';
}

static bool is_id(const srk_allocator *allocator, const char *id, size_t size) {
    if (size == 0 || size > SRK_MAX_ID)
        return false;
    if (is_plain_id(id, size))
        return true;
    json_t *value;
    (void)srk__parse_json(allocator, "request", id, size, &value, NULL);
    bool valid = json_is_string(value) || json_is_number(value);
    json_decref(value);
    return valid;
}

static void keep_id(srk_raw_request *raw, const char *id, size_t size) {
    memcpy(raw->id, id, size);
    raw->id[size] = '\0';
}

static srk_status take_id(srk_raw_request *raw, srk_fault *fault) {
    const json_t *id = srk__get(raw->body, "id");
    if (id && strcmp(raw->id, "null") == 0) {
        /* find_id misses a key that is spelt with escapes. */
        char written[SRK_MAX_ID];
        bool typed = json_is_string(id) || json_is_number(id);
        size_t size = typed ? json_dumpb(id, written, sizeof written, JSON_ENCODE_ANY) : SIZE_MAX;
        if (size == 0)
            return srk__fail_memory(&fault->error);
        if (size > sizeof written) {
            srk__fail(&fault->error, SRK_ERROR_USAGE,
                      "'id' must be a number, or a string of at most %d bytes with its quotes",
                      SRK_MAX_ID);
            return srk__in_field(fault, SRK_ERROR_USAGE, "id");
        }
        keep_id(raw, written, size);
    }
    (void)json_object_del(raw->body, "id");
    return SRK_OK;
}

srk_status srk__read_request(const srk_allocator *allocator, const char *request, size_t size,
                             srk_raw_request *raw, srk_fault *fault) {
    *raw = (srk_raw_request){.id = "null"};
    if (!request || size == 0)
        return srk__fail(&fault->error, SRK_ERROR_USAGE, "the request is empty");
    const char *id = find_id(request, request + size);
    size_t id_size = (size_t)(token_end(id, request + size) - id);
    if (is_id(allocator, id, id_size))
        keep_id(raw, id, id_size);
    if (size > SRK_MAX_REQUEST)
        return srk__fail(&fault->error, SRK_ERROR_LIMIT,
                         "the request is over the limit of %d bytes", SRK_MAX_REQUEST);
    SRK_TRY(srk__parse_json(allocator, "request", request, size, &raw->body, &fault->error));
    if (!json_is_object(raw->body))
        return srk__fail(&fault->error, SRK_ERROR_USAGE,
                         "a request must be an object, such as {\"op\":\"version\"}");
    return take_id(raw, fault);
}
