/* Operations that open, change and close a fight. */
#include "protocol/protocol.h"

srk_status srk__reply_change(srk_call *call, const srk_session *session, size_t from) {
    srk_fight *fight = srk_session_about(session)->fight;
    srk__json_number(call->reply, "from", (int64_t)from);
    srk__json_events(call->reply, "events", fight, from);
    return srk__call_add_clock(call, fight);
}

static srk_status tell_change(srk_call *call, const srk_session *session) {
    call->changed = true;
    return srk__reply_change(call, session, srk_session_about(session)->kept);
}

static srk_status tell_opening(srk_call *call, const srk_open_fight *fight) {
    srk_buffer *reply = call->reply;
    srk__json_text(reply, "fight", fight->name);
    srk__json_text(reply, "rules", srk_rules_about(srk_session_about(fight->session)->rules)->name);
    srk__json_words(reply, "differences", srk_session_differences(fight->session));
    SRK_TRY(srk__reply_change(call, fight->session, 0));
    return srk__call_reserve_reply(call);
}

static srk_status open_fight(srk_call *call) {
    const json_t *request = call->request;
    const json_t *text = srk__get(request, "text");
    srk_session_settings settings = {
        .name = srk__call_text_name(call),
        .rules = srk__get_text(request, "rules"),
        .has_seed = srk__get(request, "seed") != NULL,
        .seed = srk__get_unsigned(request, "seed", 0),
        .roll = srk__get_flag(request, "roll"),
        .windows = srk__get_flag(request, "windows"),
        .roller = call->server->roller,
    };
    srk_open_fight fight = {0};
    SRK_TRY(srk__fights_prepare(call, &fight));
    SRK_TRY(srk__call_make_context(call));
    SRK_TRY(srk__call_options(call, &settings.options));
    SRK_TRY(srk__call_stack(call, &settings.rules));
    SRK_TRY(srk_session_open(call->request_context->context, text ? json_string_value(text) : "",
                             json_string_length(text), &settings, &fight.session, call->error));
    srk_status status = tell_opening(call, &fight);
    if (status != SRK_OK) {
        srk_session_free(fight.session);
        return status;
    }
    fight.request_context = call->request_context;
    call->request_context = NULL;
    call->server->fights.items[call->server->fights.count++] = fight;
    return SRK_OK;
}

static srk_status say_lines(srk_call *call, srk_session *session) {
    srk_words lines;
    SRK_TRY(srk__call_words(call, "lines", &lines));
    size_t failed;
    srk_status status = srk_session_say_all(session, lines, &failed, call->error);
    return srk__in_field(call->fault, status, "lines[%zu]", failed);
}

static srk_status do_commands(srk_call *call, srk_session *session, const json_t *list) {
    size_t count = json_array_size(list);
    srk_command *commands = srk__call_allocate(call, count, sizeof *commands);
    if (!commands)
        return SRK_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        SRK_TRY(srk__in_field(call->fault,
                              srk__command_from_json(call, json_array_get(list, i), &commands[i]),
                              "commands[%zu]", i));
    size_t failed;
    srk_status status = srk_session_do_all(session, commands, count, &failed, call->error);
    return srk__in_field(call->fault, status, "commands[%zu]", failed);
}

static srk_status say_batch(srk_call *call) {
    const json_t *lines = srk__get(call->request, "lines");
    const json_t *commands = srk__get(call->request, "commands");
    if ((lines && commands) || srk__get(call->request, "line") ||
        srk__get(call->request, "command")) {
        srk__fail(call->error, SRK_ERROR_USAGE,
                  "give only one of 'line', 'command', 'lines' and 'commands'");
        return srk__in_field(call->fault, SRK_ERROR_USAGE, "%s", lines ? "lines" : "commands");
    }
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    SRK_TRY(lines ? say_lines(call, fight->session) : do_commands(call, fight->session, commands));
    return tell_change(call, fight->session);
}

static srk_status say(srk_call *call) {
    if (srk__get(call->request, "lines") || srk__get(call->request, "commands"))
        return say_batch(call);
    srk_open_fight *fight;
    const char *line;
    srk_command command;
    SRK_TRY(srk__call_line(call, &line, &command));
    SRK_TRY(srk__fights_find(call, &fight));
    SRK_TRY(line ? srk_session_say(fight->session, line, call->error)
                 : srk_session_do(fight->session, &command, call->error));
    return tell_change(call, fight->session);
}

static srk_status advance(srk_call *call, srk_command_kind kind) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    SRK_TRY(srk_session_do(fight->session, &(srk_command){.kind = kind}, call->error));
    return tell_change(call, fight->session);
}

static srk_status next(srk_call *call) {
    return advance(call,
                   srk__get_flag(call->request, "roll") ? SRK_COMMAND_ROLL : SRK_COMMAND_NEXT);
}

static srk_status finish(srk_call *call) {
    return advance(call, SRK_COMMAND_FINISH);
}

static srk_status undo(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    srk__json_text(call->reply, "line", srk_session_about(fight->session)->undo);
    SRK_TRY(srk_session_undo(fight->session, call->error));
    return tell_change(call, fight->session);
}

static srk_status redo(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    srk__json_text(call->reply, "line", srk_session_about(fight->session)->redo);
    SRK_TRY(srk_session_redo(fight->session, call->error));
    return tell_change(call, fight->session);
}

static srk_status reload(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    SRK_TRY(srk__request_context_reload(fight->request_context, srk__get(call->request, "scripts"),
                                        fight->session, call->fault));
    srk__json_words(call->reply, "differences", srk_session_differences(fight->session));
    return tell_change(call, fight->session);
}

static srk_status save(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    srk_buffer text = {.allocator = call->server->allocator};
    srk_status status = srk_session_save(fight->session, srk__buffer_write, &text, call->error);
    srk__json_document(call->reply, "text", &text);
    return status;
}

static srk_status close_fight(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    SRK_TRY(srk__call_reserve_reply(call));
    srk__fights_close(call->server, fight);
    return SRK_OK;
}

static srk_status list_fights(srk_call *call) {
    srk__json_list(call->reply, "fights");
    for (size_t i = 0; i < call->server->fights.count; i++)
        srk__json_text(call->reply, NULL, call->server->fights.items[i].name);
    srk__json_end_list(call->reply);
    return SRK_OK;
}

static const srk_member open_fields[] = {
    {"fight", &srk__text_shape, false},
    {"text", &srk__text_shape, false},
    {"name", &srk__text_shape, false},
    {"rules", &srk__text_shape, false},
    SRK_RULES_FIELDS,
    {"tactics", &srk__text_shape, false},
    {"seed", &srk__seed_shape, false},
    {"roll", &srk__flag_shape, false},
    {"windows", &srk__flag_shape, false},
    {0},
};

static const srk_member say_fields[] = {
    SRK_LINE_FIELDS,
    {"lines", SRK_LIST_OF(&srk__text_shape, 0), false},
    {"commands", SRK_LIST_OF(&srk__command_shape, 0), false},
    {0},
};

static const srk_member next_fields[] = {SRK_FIGHT_FIELD, {"roll", &srk__flag_shape, false}, {0}};
static const srk_member reload_fields[] = {
    SRK_FIGHT_FIELD, {"scripts", &srk__scripts_shape, false}, {0}};

const srk_op srk__fight_ops[] = {
    {"open", open_fight, open_fields},
    {"say", say, say_fields},
    {"next", next, next_fields},
    {"finish", finish, srk__fight_fields},
    {"undo", undo, srk__fight_fields},
    {"redo", redo, srk__fight_fields},
    {"reload", reload, reload_fields},
    {"save", save, srk__fight_fields},
    {"close", close_fight, srk__fight_fields},
    {"fights", list_fights, srk__no_fields},
    {0},
};
