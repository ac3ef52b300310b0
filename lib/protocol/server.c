/* Finding a request's operation, and seeing that it gets exactly one reply. */
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "protocol/protocol.h"

static const srk_op *const op_lists[] = {srk__ruleset_ops, srk__study_ops,   srk__primitive_ops,
                                         srk__fight_ops,   srk__roll_ops,    srk__outline_ops,
                                         srk__view_ops,    srk__question_ops};

srk_status srk_server_new(const srk_context *context, srk_server **server) {
    if (!context || !server)
        return SRK_ERROR_USAGE;
    srk_server *made = srk__allocate(&context->allocator, sizeof *made);
    if (!made)
        return SRK_ERROR_MEMORY;
    made->context = context;
    made->allocator = &context->allocator;
    atomic_init(&made->interrupted, false);
    /* Jansson seeds its hashes once, at first use. Here that comes before any thread is answering.
     */
    json_object_seed(0);
    *server = made;
    return SRK_OK;
}

void srk_server_free(srk_server *server) {
    if (!server)
        return;
    while (server->fights.count > 0)
        srk__fights_close(server, &server->fights.items[server->fights.count - 1]);
    srk__release(server->allocator, server->fights.items);
    srk__release(server->allocator, server);
}

void srk_server_set_roller(srk_server *server, const srk_roller *roller) {
    if (server)
        server->roller = roller ? *roller : (srk_roller){0};
}

void srk_server_interrupt(srk_server *server) {
    if (server)
        atomic_store(&server->interrupted, true);
}

static const srk_op *find_op(const json_t *request, srk_error *error) {
    const char *name = srk__get_text(request, "op");
    if (!name || strlen(name) != json_string_length(srk__get(request, "op"))) {
        srk__fail(error, SRK_ERROR_USAGE,
                  "a request needs an 'op' that is a word, as in {\"op\":\"version\"}");
        return NULL;
    }
    for (size_t i = 0; i < SRK_COUNT(op_lists); i++)
        for (const srk_op *op = op_lists[i]; op->name; op++)
            if (strcmp(op->name, name) == 0)
                return op;
    srk_nearest nearest = srk__nearest_to(name);
    for (size_t i = 0; i < SRK_COUNT(op_lists); i++)
        for (const srk_op *op = op_lists[i]; op->name; op++)
            srk__nearest_offer(&nearest, op->name);
    srk__fail(error, SRK_ERROR_USAGE, "there is no op '%.60s'", name);
    srk__error_suggest(error, nearest.best);
    return NULL;
}

static void begin_reply(srk_call *call, bool ok) {
    srk__buffer_free(call->reply);
    srk__json_object(call->reply, NULL);
    srk__json_raw(call->reply, "id", call->id);
    srk__json_flag(call->reply, "ok", ok);
    srk__json_object(call->reply, ok ? "result" : "error");
}

static srk_status end_reply(srk_buffer *reply) {
    srk__json_end_object(reply);
    srk__json_end_object(reply);
    return reply->failed ? SRK_ERROR_MEMORY : SRK_OK;
}

static srk_status answer(srk_call *call) {
    const srk_op *op = find_op(call->request, call->error);
    if (!op)
        return srk__in_field(call->fault, SRK_ERROR_USAGE, "op");
    (void)json_object_del(call->request, "op");
    SRK_TRY(srk__check_request(call->request, op->name, op->fields, call->fault));
    begin_reply(call, true);
    if (call->reply->failed)
        return srk__fail_memory(call->error);
    SRK_TRY(op->perform(call));
    return end_reply(call->reply) == SRK_OK ? SRK_OK : srk__fail_memory(call->error);
}

static void add_question(srk_buffer *reply, const srk_question *question) {
    if (!question)
        return;
    srk__json_object(reply, "question");
    srk__json_text(reply, "fighter", question->fighter);
    srk__json_text(reply, "name", question->name);
    srk__json_text(reply, "text", question->text);
    srk__json_words(reply, "answers", question->answers);
    srk__json_end_object(reply);
}

static srk_status build_error(srk_call *call, srk_status status) {
    srk_error *error = call->error;
    error->status = status;
    if (status == SRK_ERROR_NOT_FOUND && call->request_context && call->request_context->barred) {
        size_t used = strlen(error->message);
        (void)snprintf(error->message + used, sizeof error->message - used,
                       "; a server follows no path that is absolute or has '..' in it");
    }
    begin_reply(call, false);
    srk__reply_error(call->reply, error);
    bool is_asked = call->session && srk_error_mistake(error) == SRK_MISTAKE_UNANSWERED;
    add_question(call->reply,
                 is_asked ? srk_fight_question(srk_session_about(call->session)->fight) : NULL);
    if (*call->fault->field)
        srk__json_text(call->reply, "field", call->fault->field);
    srk__json_number_if_any(call->reply, "ruleset", call->ruleset);
    srk__json_flag_if_set(call->reply, "changed", call->changed);
    return end_reply(call->reply);
}

/* The JSON writer would need memory. */
static void send_out_of_memory(const srk_call *call) {
    char text[SRK_MAX_ID + 128];
    int size = snprintf(text, sizeof text,
                        "{\"id\":%s,\"ok\":false,\"error\":{\"code\":\"memory\","
                        "\"message\":\"out of memory\"%s}}",
                        call->id, call->changed ? ",\"changed\":true" : "");
    call->writer(call->user, text, (size_t)size);
}

srk_status srk_server_request(srk_server *server, const char *request, size_t size,
                              srk_writer writer, void *user) {
    if (!server || !writer)
        return SRK_ERROR_USAGE;
    atomic_store(&server->interrupted, false);
    srk_fault fault = {0};
    srk_raw_request raw;
    srk_status status = srk__read_request(server->allocator, request, size, &raw, &fault);
    srk_buffer reply = {.allocator = server->allocator};
    srk_call call = {
        .server = server,
        .id = raw.id,
        .request = raw.body,
        .writer = writer,
        .user = user,
        .arena.allocator = server->allocator,
        .reply = &reply,
        .fault = &fault,
        .error = &fault.error,
        .ruleset = SRK_NONE,
    };
    if (status == SRK_OK)
        status = answer(&call);
    bool built = status == SRK_OK || build_error(&call, status) == SRK_OK;
    srk__request_context_free(call.request_context);
    srk__arena_clear(&call.arena);
    json_decref(raw.body);
    if (built)
        writer(user, reply.bytes.items, reply.bytes.count);
    else
        send_out_of_memory(&call);
    srk__buffer_free(&reply);
    return built ? status : SRK_ERROR_MEMORY;
}
