/* The operation that settles a blow a die at a time. */
#include "language/write.h"
#include "protocol/protocol.h"

enum { MOST_ANSWERS = 256 };

static void add_needs(srk_buffer *reply, const srk_needed_roll *roll) {
    srk__json_object(reply, "needs");
    srk__json_text(reply, "fighter", roll->fighter);
    srk__json_text(reply, "purpose", roll->purpose);
    srk__json_text(reply, "dice", roll->dice);
    srk__json_number(reply, "least", roll->least);
    srk__json_number(reply, "most", roll->most);
    srk__json_number_if_any(reply, "chance", roll->chance);
    srk__json_list(reply, "results");
    for (size_t i = 0; i < roll->result_count; i++) {
        srk__json_object(reply, NULL);
        srk__json_text(reply, "word", roll->results[i].word);
        srk__json_number(reply, "low", roll->results[i].low);
        srk__json_number(reply, "high", roll->results[i].high);
        srk__json_flag_if_set(reply, "alias", roll->results[i].alias);
        srk__json_end_object(reply);
    }
    srk__json_end_list(reply);
    srk__json_end_object(reply);
}

static srk_status ask_or_say(srk_call *call, srk_session *session, const char *line) {
    srk_fight *fight = srk_session_about(session)->fight;
    srk_forecast *forecast;
    SRK_TRY(srk_forecast_roll(fight, line, &forecast, call->error));
    const srk_needed_roll *needed = srk_forecast_needs(forecast);
    bool waits = needed != NULL;
    if (waits) {
        add_needs(call->reply, needed);
        srk__reply_forecast(call->reply, "so_far", forecast);
    }
    srk_forecast_free(forecast);
    if (waits)
        return srk__reply_change(call, session, srk_fight_event_count(fight));
    SRK_TRY(srk_session_say(session, line, call->error));
    call->changed = true;
    return srk__reply_change(call, session, srk_session_about(session)->kept);
}

static srk_status roll(srk_call *call) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    const json_t *given = srk__get(call->request, "answers");
    srk_field answers[MOST_ANSWERS];
    for (size_t i = 0; i < json_array_size(given); i++) {
        const json_t *answer = json_array_get(given, i);
        answers[i] = (srk_field){"answer", json_is_string(answer) ? SRK_TYPE_TEXT : SRK_TYPE_NUMBER,
                                 (int)json_number_value(answer), json_string_value(answer)};
    }
    srk_command command = {.kind = SRK_COMMAND_ROLL,
                           .who = srk__get_text(call->request, "who"),
                           .name = srk__get_text(call->request, "name"),
                           .stats = answers,
                           .stat_count = json_array_size(given)};
    srk_buffer line = {.allocator = call->server->allocator};
    srk_status status =
        srk__command_line(srk_session_about(fight->session)->rules, &command, &line, call->error);
    if (status == SRK_OK)
        status = srk__command_outcome(ask_or_say(call, fight->session, srk__buffer_text(&line)),
                                      call->error);
    srk__buffer_free(&line);
    return status;
}

static const srk_json_shape answer_shape = {
    .types = SRK_JSON_TEXT | SRK_JSON_WHOLE, .min = -SRK_MAX_SR, .max = SRK_MAX_SR};

static const srk_member roll_fields[] = {
    SRK_FIGHT_FIELD,
    {"who", &srk__text_shape, false},
    {"name", &srk__text_shape, false},
    {"answers", SRK_LIST_OF(&answer_shape, MOST_ANSWERS), false},
    {0},
};

const srk_op srk__roll_ops[] = {{"roll", roll, roll_fields}, {0}};
