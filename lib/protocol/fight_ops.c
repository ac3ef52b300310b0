/* Operations that open, change and close a fight. */
#include "protocol/fights.h"

static srk_status add_change(srk_call *call, const srk_session *session, size_t from) {
    srk_fight *fight = srk_session_about(session)->fight;
    srk_reply_number(call->reply, "from", (int64_t)from);
    srk_reply_events(call->reply, "events", fight, from);
    return srk_call_add_clock(call, fight);
}

static srk_status tell_change(srk_call *call, const srk_session *session) {
    call->changed = true;
    return add_change(call, session, srk_session_about(session)->kept);
}

static srk_status tell_opening(srk_call *call, const srk_open_fight *fight) {
    srk_buffer *reply = call->reply;
    srk_reply_text(reply, "fight", fight->name);
    srk_reply_text(reply, "rules", srk_rules_about(srk_session_about(fight->session)->rules)->name);
    srk_reply_words(reply, "differences", srk_session_differences(fight->session));
    SRK_TRY(add_change(call, fight->session, 0));
    return srk_call_secure_reply(call);
}

static srk_status open_fight(srk_call *call) {
    const json_t *request = call->request;
    const json_t *text = srk_get(request, "text");
    srk_session_settings settings = {
        .name = srk_call_text_name(call),
        .rules = srk_get_text(request, "rules"),
        .has_seed = srk_get(request, "seed") != NULL,
        .seed = srk_get_unsigned(request, "seed", 0),
        .roll = srk_get_flag(request, "roll"),
        .windows = srk_get_flag(request, "windows"),
        .roller = call->server->roller,
    };
    srk_open_fight fight = {0};
    SRK_TRY(srk_fights_prepare(call, &fight));
    SRK_TRY(srk_call_shelve(call));
    SRK_TRY(srk_call_options(call, &settings.options));
    SRK_TRY(srk_call_stack(call, &settings.rules));
    SRK_TRY(srk_session_open(call->shelf->context, text ? json_string_value(text) : "",
                             json_string_length(text), &settings, &fight.session, call->error));
    srk_status status = tell_opening(call, &fight);
    if (status != SRK_OK) {
        srk_session_free(fight.session);
        return status;
    }
    fight.shelf = call->shelf;
    call->shelf = NULL;
    call->server->fights.items[call->server->fights.count++] = fight;
    return SRK_OK;
}

static srk_status say(srk_call *call) {
    srk_open_fight *fight;
    const char *line;
    srk_command command;
    SRK_TRY(srk_call_line(call, &line, &command));
    SRK_TRY(srk_fights_find(call, &fight));
    SRK_TRY(line ? srk_session_say(fight->session, line, call->error)
                 : srk_session_do(fight->session, &command, call->error));
    return tell_change(call, fight->session);
}

static srk_status advance(srk_call *call, srk_command_kind kind) {
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    SRK_TRY(srk_session_do(fight->session, &(srk_command){.kind = kind}, call->error));
    return tell_change(call, fight->session);
}

static srk_status next(srk_call *call) {
    return advance(call, srk_get_flag(call->request, "roll") ? SRK_COMMAND_ROLL : SRK_COMMAND_NEXT);
}

static srk_status finish(srk_call *call) {
    return advance(call, SRK_COMMAND_FINISH);
}

static srk_status undo(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    srk_reply_text(call->reply, "line", srk_session_about(fight->session)->undo);
    SRK_TRY(srk_session_undo(fight->session, call->error));
    return tell_change(call, fight->session);
}

static srk_status redo(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    srk_reply_text(call->reply, "line", srk_session_about(fight->session)->redo);
    SRK_TRY(srk_session_redo(fight->session, call->error));
    return tell_change(call, fight->session);
}

static srk_status reload(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    SRK_TRY(srk_shelf_reload(fight->shelf, srk_get(call->request, "scripts"), fight->session,
                             call->fault));
    srk_reply_words(call->reply, "differences", srk_session_differences(fight->session));
    return tell_change(call, fight->session);
}

static srk_status save(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    srk_buffer text = {.allocator = call->server->allocator};
    srk_status status = srk_session_save(fight->session, srk_buffer_write, &text, call->error);
    srk_reply_document(call->reply, "text", &text);
    return status;
}

static srk_status close_fight(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk_fights_find(call, &fight));
    SRK_TRY(srk_call_secure_reply(call));
    srk_fights_close(call->server, fight);
    return SRK_OK;
}

static srk_status list_fights(srk_call *call) {
    srk_reply_list(call->reply, "fights");
    for (size_t i = 0; i < call->server->fights.count; i++)
        srk_reply_text(call->reply, NULL, call->server->fights.items[i].name);
    srk_reply_end_list(call->reply);
    return SRK_OK;
}

static const srk_member open_fields[] = {
    {"fight", &srk_text_shape, false},
    {"text", &srk_text_shape, false},
    {"name", &srk_text_shape, false},
    {"rules", &srk_text_shape, false},
    SRK_RULES_FIELDS,
    {"tactics", &srk_text_shape, false},
    {"seed", &srk_seed_shape, false},
    {"roll", &srk_flag_shape, false},
    {"windows", &srk_flag_shape, false},
    {0},
};

static const srk_member next_fields[] = {SRK_FIGHT_FIELD, {"roll", &srk_flag_shape, false}, {0}};
static const srk_member reload_fields[] = {
    SRK_FIGHT_FIELD, {"scripts", &srk_scripts_shape, false}, {0}};

const srk_op srk_fight_ops[] = {
    {"open", open_fight, open_fields},
    {"say", say, srk_line_fields},
    {"next", next, next_fields},
    {"finish", finish, srk_fight_fields},
    {"undo", undo, srk_fight_fields},
    {"redo", redo, srk_fight_fields},
    {"reload", reload, reload_fields},
    {"save", save, srk_fight_fields},
    {"close", close_fight, srk_fight_fields},
    {"fights", list_fights, srk_no_fields},
    {0},
};
