/* One request as it is being answered, and the operations that answer. To add an operation,
 * describe it in the file for its kind, and give it a place in schemas/ and
 * docs/reference/protocol.md. */
#include "protocol/protocol.h"

#include <string.h>

#include "language/write.h"

const srk_member srk__no_fields[] = {{0}};

srk_status srk__call_make_context(srk_call *call) {
    return srk__request_context_new(call->server->context, call->request, &call->request_context,
                                    call->fault);
}

void *srk__call_allocate(srk_call *call, size_t count, size_t size) {
    void *room = srk__arena_allocate(&call->arena, count * size);
    if (!room)
        srk__fail_memory(call->error);
    return room;
}

const char *srk__call_option_text(srk_call *call, const json_t *value) {
    if (json_is_string(value))
        return json_string_value(value);
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    return srk__arena_format(&call->arena, "%d", srk__int_value(value));
}

/* Whether it has only letters, digits, spaces, '_' and '-', and so nothing that is syntax. */
static bool is_plain(const char *text) {
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < 0x80 &&
            !strchr("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 _-", *at))
            return false;
    return *text;
}

/* It will be read as an `option` line is. NULL if memory ran out. */
static const char *write_option(srk_call *call, const char *name, const json_t *value) {
    const char *text = srk__call_option_text(call, value);
    if (!text)
        return NULL;
    srk_buffer line = {.allocator = call->server->allocator};
    srk__buffer_format(&line, "%s=", name);
    if (is_plain(text))
        srk__buffer_add(&line, text);
    else
        srk__write_name(text, srk__buffer_write, &line);
    const char *kept =
        line.failed ? NULL : srk__arena_string(&call->arena, srk__buffer_text(&line));
    srk__buffer_free(&line);
    return kept;
}

srk_status srk__call_options(srk_call *call, srk_words *options) {
    json_t *given = srk__get(call->request, "options");
    const char **items = srk__call_allocate(call, json_object_size(given), sizeof *items);
    if (!items)
        return SRK_ERROR_MEMORY;
    *options = (srk_words){items, 0};
    const char *name;
    json_t *value;
    json_object_foreach(given, name, value) {
        if (!is_plain(name)) {
            srk__fail(call->error, SRK_ERROR_INPUT, "there is no option '%.60s'", name);
            return srk__in_field(call->fault, SRK_ERROR_INPUT, "options.%s", name);
        }
        items[options->count] = write_option(call, name, value);
        if (!items[options->count++])
            return srk__fail_memory(call->error);
    }
    return SRK_OK;
}

srk_status srk__call_stack(srk_call *call, const char **stack) {
    const char *tactics = srk__get_text(call->request, "tactics");
    if (!tactics)
        return SRK_OK;
    *stack = *stack ? srk__arena_format(&call->arena, "%s+%s", *stack, tactics) : tactics;
    return *stack ? SRK_OK : srk__fail_memory(call->error);
}

srk_status srk__call_reserve_reply(srk_call *call) {
    srk_buffer *reply = call->reply;
    if (reply->failed ||
        !SRK_RESERVE(reply->allocator, &reply->bytes, reply->bytes.count + sizeof "}}"))
        return srk__fail_memory(call->error);
    return SRK_OK;
}

const char *srk__call_text_name(const srk_call *call) {
    const char *name = srk__get_text(call->request, "name");
    return name ? name : "fight";
}

static const char *unless_empty(const char *text) {
    return *text ? text : NULL;
}

void srk__reply_error(srk_buffer *reply, const srk_error *error) {
    srk__json_text(reply, "code", srk_status_name(error->status));
    srk__json_text(reply, "message", error->message);
    if (error->status == SRK_ERROR_INPUT)
        srk__json_text(reply, "mistake", srk_mistake_name(srk_error_mistake(error)));
    srk__json_text(reply, "file", unless_empty(error->file));
    if (error->line > 0)
        srk__json_number(reply, "line", error->line);
    if (error->column > 0)
        srk__json_number(reply, "column", error->column);
    srk__json_text(reply, "traceback", unless_empty(error->traceback));
    srk__json_text(reply, "printed", unless_empty(error->printed));
}

srk_status srk__call_words(srk_call *call, const char *key, srk_words *words) {
    const json_t *list = srk__get(call->request, key);
    size_t count = json_array_size(list);
    const char **items = srk__call_allocate(call, count + 1, sizeof *items);
    if (!items)
        return SRK_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        items[i] = json_string_value(json_array_get(list, i));
    *words = (srk_words){items, count};
    return SRK_OK;
}
