#include "protocol/call.h"

#include <string.h>

#include "format/command/name.h"

const srk_member srk_no_fields[] = {{0}};

srk_status srk_call_shelve(srk_call *call) {
    return srk_shelf_new(call->server->context, call->request, &call->shelf, call->fault);
}

void *srk_call_allocate(srk_call *call, size_t count, size_t size) {
    void *room = srk_arena_allocate(&call->arena, count * size);
    if (!room)
        srk_fail_memory(call->error);
    return room;
}

const char *srk_call_option_text(srk_call *call, const json_t *value) {
    if (json_is_string(value))
        return json_string_value(value);
    if (json_is_boolean(value))
        return json_is_true(value) ? "true" : "false";
    return srk_arena_format(&call->arena, "%d", srk_int_value(value));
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
    const char *text = srk_call_option_text(call, value);
    if (!text)
        return NULL;
    srk_buffer line = {.allocator = call->server->allocator};
    srk_buffer_format(&line, "%s=", name);
    if (is_plain(text))
        srk_buffer_add(&line, text);
    else
        srk_write_name(text, srk_buffer_write, &line);
    const char *kept = line.failed ? NULL : srk_arena_string(&call->arena, srk_buffer_text(&line));
    srk_buffer_free(&line);
    return kept;
}

srk_status srk_call_options(srk_call *call, srk_words *options) {
    json_t *given = srk_get(call->request, "options");
    const char **items = srk_call_allocate(call, json_object_size(given), sizeof *items);
    if (!items)
        return SRK_ERROR_MEMORY;
    *options = (srk_words){items, 0};
    const char *name;
    json_t *value;
    json_object_foreach(given, name, value) {
        if (!is_plain(name)) {
            srk_fail(call->error, SRK_ERROR_INPUT, "there is no option '%.60s'", name);
            return srk_in_field(call->fault, SRK_ERROR_INPUT, "options.%s", name);
        }
        items[options->count] = write_option(call, name, value);
        if (!items[options->count++])
            return srk_fail_memory(call->error);
    }
    return SRK_OK;
}

srk_status srk_call_stack(srk_call *call, const char **stack) {
    const char *tactics = srk_get_text(call->request, "tactics");
    if (!tactics)
        return SRK_OK;
    *stack = *stack ? srk_arena_format(&call->arena, "%s+%s", *stack, tactics) : tactics;
    return *stack ? SRK_OK : srk_fail_memory(call->error);
}

srk_status srk_call_secure_reply(srk_call *call) {
    srk_buffer *reply = call->reply;
    if (reply->failed ||
        !SRK_RESERVE(reply->allocator, &reply->bytes, reply->bytes.count + sizeof "}}"))
        return srk_fail_memory(call->error);
    return SRK_OK;
}

const char *srk_call_text_name(const srk_call *call) {
    const char *name = srk_get_text(call->request, "name");
    return name ? name : "fight";
}
