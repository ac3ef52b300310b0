/* The operation that gives all that a screen shows of an open fight. */
#include "protocol/protocol.h"
#include "query/query.h"

static void add_events(srk_buffer *reply, const char *key, srk_event_list events) {
    srk__json_list(reply, key);
    for (size_t i = 0; i < events.count; i++)
        srk__json_event(reply, NULL, events.items[i]);
    srk__json_end_list(reply);
}

/* It is made of what the view has, so that not even a tick tells of what is hidden. */
static srk_status add_axis(srk_call *call, const srk_view_info *view, const srk_clock *clock) {
    const srk_event_list lists[] = {view->events, view->forecast};
    const srk_event **round =
        srk__call_allocate(call, lists[0].count + lists[1].count + 1, sizeof(const srk_event *));
    if (!round)
        return SRK_ERROR_MEMORY;
    size_t count = 0;
    for (size_t list = 0; list < SRK_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            if (lists[list].items[i]->round == clock->round)
                round[count++] = lists[list].items[i];
        }
    }
    srk_axis *axis;
    if (srk_axis_new(call->server->allocator, (srk_event_list){round, count}, clock->round_length,
                     0, &axis) != SRK_OK)
        return srk__fail_memory(call->error);
    srk__json_axis(call->reply, "axis", clock->round, axis);
    srk_axis_free(axis);
    return SRK_OK;
}

static srk_status add_view(srk_call *call, const srk_session_info *about,
                           const srk_view_info *view) {
    srk_buffer *reply = call->reply;
    srk_clock clock = {0};
    SRK_TRY(srk_fight_clock(about->fight, &clock, call->error));
    SRK_TRY(srk__call_add_clock(call, about->fight));
    srk__json_text(reply, "side", view->side);
    srk__json_text(reply, "undo", view->side ? NULL : about->undo);
    srk__json_text(reply, "redo", view->side ? NULL : about->redo);
    srk__reply_fighters(reply, view->situation);
    srk__json_sheets(reply, "sheets", view->sheets);
    add_events(reply, "events", view->events);
    add_events(reply, "forecast", view->forecast);
    return add_axis(call, view, &clock);
}

static srk_status give_view(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    const srk_session_info *about = srk_session_about(fight->session);
    srk_view *view;
    SRK_TRY(srk_view_new(about->fight, srk__get_text(call->request, "side"),
                         srk__get_int(call->request, "from_round", 0), &view, call->error));
    srk_status status = add_view(call, about, srk_view_about(view));
    srk_view_free(view);
    return status;
}

static const srk_member view_fields[] = {
    SRK_FIGHT_FIELD,
    {"side", &srk__text_shape, false},
    {"from_round", SRK_WHOLE(0, INT32_MAX), false},
    {0},
};

const srk_op srk__view_ops[] = {{"view", give_view, view_fields}, {0}};
