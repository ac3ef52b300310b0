/* Operations that ask about an open fight, and leave it as it was. */
#include <inttypes.h>
#include <stdio.h>

#include "protocol/protocol.h"

static srk_status look_at(srk_call *call, const srk_session_info **about) {
    srk_open_fight *fight;
    SRK_TRY(srk__fights_find(call, &fight));
    *about = srk_session_about(fight->session);
    return SRK_OK;
}

/* Takes over the forecast. */
static srk_status add_forecast(srk_call *call, srk_forecast *forecast) {
    srk__reply_list(call->reply, "events");
    for (size_t i = 0; srk_forecast_event(forecast, i); i++)
        srk__reply_event(call->reply, srk_forecast_event(forecast, i));
    srk__reply_end_list(call->reply);
    srk_forecast_free(forecast);
    return SRK_OK;
}

static srk_status look_ahead(srk_call *call) {
    const srk_session_info *about;
    srk_forecast *forecast;
    SRK_TRY(look_at(call, &about));
    SRK_TRY(srk_forecast_new(about->fight, &forecast, call->error));
    return add_forecast(call, forecast);
}

static srk_status try_line(srk_call *call) {
    const srk_session_info *about;
    const char *line;
    srk_command command;
    srk_forecast *forecast;
    SRK_TRY(srk__call_line(call, &line, &command));
    SRK_TRY(look_at(call, &about));
    SRK_TRY(line ? srk_forecast_say(about->fight, line, &forecast, call->error)
                 : srk_forecast_do(about->fight, &command, &forecast, call->error));
    return add_forecast(call, forecast);
}

static srk_status list_events(srk_call *call) {
    const srk_session_info *about;
    SRK_TRY(look_at(call, &about));
    size_t from = (size_t)srk__get_int(call->request, "from", 0);
    size_t count = srk_fight_event_count(about->fight);
    if (from > count) {
        srk__fail(call->error, SRK_ERROR_USAGE, "'from' is %zu, but the fight has only %zu events",
                  from, count);
        return srk__in_field(call->fault, SRK_ERROR_USAGE, "from");
    }
    srk__reply_events(call->reply, "events", about->fight, from);
    return SRK_OK;
}

static void add_terms(srk_buffer *reply, const srk_term *terms, size_t count) {
    srk__reply_list(reply, "terms");
    for (size_t i = 0; i < count; i++) {
        srk__reply_object(reply, NULL);
        srk__reply_text(reply, "label", terms[i].label);
        srk__reply_number(reply, "sr", terms[i].sr);
        srk__reply_text(reply, "name", terms[i].name);
        srk__reply_text(reply, "script", terms[i].script);
        srk__reply_end_object(reply);
    }
    srk__reply_end_list(reply);
}

static void add_choice(srk_buffer *reply, const srk_choice *choice) {
    static const char *const codes[] = {
        [SRK_REFUSAL_DOES_NOT_FIT] = "does_not_fit",
        [SRK_REFUSAL_NO_SLOT] = "no_slot",
        [SRK_REFUSAL_FORBIDDEN] = "forbidden",
        [SRK_REFUSAL_UNDEFINED] = "undefined",
    };
    static const char *const availabilities[] = {
        [SRK_AVAILABLE] = "now",
        [SRK_AVAILABLE_NOT_NOW] = "not_now",
        [SRK_AVAILABLE_NEVER] = "never",
    };
    srk__reply_object(reply, NULL);
    srk__reply_text(reply, "text", choice->text);
    srk__reply_text(reply, "line", choice->line);
    srk__reply_deed(reply, "deed", &choice->deed);
    srk__reply_flag(reply, "allowed", choice->code == SRK_REFUSAL_NONE);
    srk__reply_text(reply, "availability", availabilities[choice->availability]);
    srk__reply_text(reply, "code", codes[choice->code]);
    srk__reply_text(reply, "reason", choice->reason);
    if (choice->sr != SRK_NONE) {
        srk__reply_number(reply, "sr", choice->sr);
        srk__reply_rank(reply, "start", choice->start);
        add_terms(reply, choice->terms, choice->term_count);
        if (choice->origin)
            srk__reply_number(reply, "origin", choice->origin);
        if (choice->counts_down)
            srk__reply_flag(reply, "counts_down", true);
    }
    srk__reply_end_object(reply);
}

static srk_status list_choices(srk_call *call) {
    const srk_session_info *about;
    srk_choices *choices;
    SRK_TRY(look_at(call, &about));
    bool menu = srk__get_flag(call->request, "menu");
    SRK_TRY((menu ? srk_choices_menu : srk_choices_new)(
        about->fight, srk__get_text(call->request, "fighter"),
        srk__get_flag(call->request, "adding"), &choices, call->error));
    srk__reply_list(call->reply, "choices");
    for (size_t i = 0; srk_choices_get(choices, i); i++)
        add_choice(call->reply, srk_choices_get(choices, i));
    srk__reply_end_list(call->reply);
    srk_choices_free(choices);
    return SRK_OK;
}

static void add_condition(srk_buffer *reply, const srk_condition *condition) {
    srk__reply_object(reply, NULL);
    srk__reply_text(reply, "name", condition->name);
    srk__reply_text(reply, "text", condition->text);
    srk__reply_rank(reply, "round", condition->round);
    srk__reply_rank(reply, "sr", condition->sr);
    srk__reply_text(reply, "when", condition->when);
    if (condition->under_way)
        srk__reply_flag(reply, "under_way", true);
    srk__reply_end_object(reply);
}

static void add_fighter(srk_buffer *reply, const srk_situation *situation, size_t index) {
    const srk_fighter_info *fighter = srk_situation_fighter(situation, index);
    srk__reply_object(reply, NULL);
    srk__reply_text(reply, "name", fighter->name);
    srk__reply_text(reply, "group", fighter->group);
    srk__reply_text(reply, "side", fighter->side);
    srk__reply_flag(reply, "out", fighter->out);
    srk__reply_words(reply, "weapons", fighter->weapons);
    srk__reply_words(reply, "spells", fighter->spells);
    srk__reply_list(reply, "conditions");
    for (size_t i = 0; srk_situation_condition(situation, index, i); i++)
        add_condition(reply, srk_situation_condition(situation, index, i));
    srk__reply_end_list(reply);
    srk__reply_end_object(reply);
}

static void add_seed(srk_call *call, uint64_t seed) {
    if (seed <= (uint64_t)SRK_JSON_SAFE) {
        srk__reply_number(call->reply, "seed", (int64_t)seed);
        return;
    }
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, seed);
    srk__reply_text(call->reply, "seed", digits);
}

static srk_status tell_status(srk_call *call) {
    const srk_session_info *about;
    srk_situation *situation;
    SRK_TRY(look_at(call, &about));
    srk__reply_text(call->reply, "rules", srk_rules_about(about->rules)->name);
    add_seed(call, about->seed);
    srk__reply_text(call->reply, "undo", about->undo);
    srk__reply_text(call->reply, "redo", about->redo);
    SRK_TRY(srk__call_add_clock(call, about->fight));
    SRK_TRY(srk_situation_new(about->fight, &situation, call->error));
    srk__reply_list(call->reply, "fighters");
    for (size_t i = 0; srk_situation_fighter(situation, i); i++)
        add_fighter(call->reply, situation, i);
    srk__reply_end_list(call->reply);
    srk_situation_free(situation);
    return SRK_OK;
}

static void add_completion(void *user, size_t start, const char *word) {
    srk_call *call = user;
    const char *line = srk__get_text(call->request, "line");
    int64_t characters = 0;
    for (size_t i = 0; i < start; i++)
        characters += ((unsigned char)line[i] & 0xC0) != 0x80;
    srk__reply_object(call->reply, NULL);
    srk__reply_number(call->reply, "start", characters);
    srk__reply_text(call->reply, "word", word);
    srk__reply_end_object(call->reply);
}

static srk_status complete(srk_call *call) {
    const srk_session_info *about;
    SRK_TRY(look_at(call, &about));
    srk__reply_list(call->reply, "completions");
    SRK_TRY(srk_fight_complete(about->fight, srk__get_text(call->request, "line"), add_completion,
                               call, call->error));
    srk__reply_end_list(call->reply);
    return SRK_OK;
}

static const srk_member try_fields[] = {SRK_LINE_FIELDS, {0}};
static const srk_member events_fields[] = {
    SRK_FIGHT_FIELD, {"from", SRK_WHOLE(0, INT32_MAX), false}, {0}};
static const srk_member complete_fields[] = {
    SRK_FIGHT_FIELD, {"line", &srk__text_shape, true}, {0}};
static const srk_member choices_fields[] = {
    SRK_FIGHT_FIELD,
    {"fighter", &srk__text_shape, true},
    {"adding", &srk__flag_shape, false},
    {"menu", &srk__flag_shape, false},
    {0},
};

const srk_op srk__question_ops[] = {
    {"try", try_line, try_fields},
    {"forecast", look_ahead, srk__fight_fields},
    {"events", list_events, events_fields},
    {"choices", list_choices, choices_fields},
    {"status", tell_status, srk__fight_fields},
    {"complete", complete, complete_fields},
    {0},
};
