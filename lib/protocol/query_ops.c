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

void srk__reply_forecast(srk_buffer *reply, const char *key, const srk_forecast *forecast) {
    srk__json_list(reply, key);
    for (size_t i = 0; srk_forecast_event(forecast, i); i++)
        srk__json_event(reply, NULL, srk_forecast_event(forecast, i));
    srk__json_end_list(reply);
}

/* Takes over the forecast. */
static srk_status add_forecast(srk_call *call, srk_forecast *forecast) {
    srk__reply_forecast(call->reply, "events", forecast);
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
    srk__json_events(call->reply, "events", about->fight, from);
    return SRK_OK;
}

static void add_choice(srk_buffer *reply, const srk_choice *choice) {
    static const char *const availabilities[] = {
        [SRK_AVAILABLE] = "now",
        [SRK_AVAILABLE_NOT_NOW] = "not_now",
        [SRK_AVAILABLE_NEVER] = "never",
    };
    srk__json_object(reply, NULL);
    srk__json_text(reply, "text", choice->text);
    srk__json_text(reply, "line", choice->line);
    srk__reply_deed(reply, "deed", &choice->deed);
    srk__json_flag(reply, "allowed", choice->code == SRK_REFUSAL_NONE);
    srk__json_text(reply, "availability", availabilities[choice->availability]);
    srk__json_refusal(reply, choice->code, choice->reason);
    if (choice->sr != SRK_NONE) {
        srk_sum sum = srk_choice_sum(choice);
        srk__json_number(reply, "sr", choice->sr);
        srk__json_sum(reply, &sum);
    }
    srk__json_end_object(reply);
}

static srk_status make_choices(srk_call *call, srk_fight *fight, srk_choices **choices) {
    const char *fighter = srk__get_text(call->request, "fighter");
    const json_t *after = srk__get(call->request, "after");
    bool adding = srk__get_flag(call->request, "adding");
    if (!after)
        return (srk__get_flag(call->request, "menu") ? srk_choices_menu : srk_choices_new)(
            fight, fighter, adding, choices, call->error);
    if (adding) {
        srk__fail(call->error, SRK_ERROR_USAGE, "give either 'adding' or 'after', and not both");
        srk__in_field(call->fault, SRK_ERROR_USAGE, "after");
        return SRK_ERROR_USAGE;
    }
    srk_command said = {0};
    SRK_TRY(srk__deeds_from_json(call, after, &said));
    return srk_choices_after(fight, fighter, said.deeds, said.deed_count, choices, call->error);
}

static srk_status list_choices(srk_call *call) {
    const srk_session_info *about;
    srk_choices *choices;
    SRK_TRY(look_at(call, &about));
    SRK_TRY(make_choices(call, about->fight, &choices));
    srk__json_list(call->reply, "choices");
    for (size_t i = 0; srk_choices_get(choices, i); i++)
        add_choice(call->reply, srk_choices_get(choices, i));
    srk__json_end_list(call->reply);
    srk_choices_free(choices);
    return SRK_OK;
}

static void add_condition(srk_buffer *reply, const srk_condition *condition) {
    srk__json_object(reply, NULL);
    srk__json_text(reply, "name", condition->name);
    srk__json_text(reply, "text", condition->text);
    srk__json_number_if_any(reply, "round", condition->round);
    srk__json_number_if_any(reply, "sr", condition->sr);
    srk__json_text(reply, "when", condition->when);
    srk__json_flag_if_set(reply, "under_way", condition->under_way);
    srk__json_end_object(reply);
}

static void add_fighter(srk_buffer *reply, const srk_situation *situation, size_t index) {
    const srk_fighter_info *fighter = srk_situation_fighter(situation, index);
    srk__json_object(reply, NULL);
    srk__json_text(reply, "name", fighter->name);
    srk__json_text(reply, "group", fighter->group);
    srk__json_text(reply, "side", fighter->side);
    srk__json_flag(reply, "out", fighter->out);
    srk__json_flag(reply, "has_spoken", fighter->has_spoken);
    srk__json_flag_if_set(reply, "has_orders", fighter->has_orders);
    srk__json_text(reply, "statement", fighter->statement);
    srk__json_text(reply, "earlier_statement", fighter->earlier_statement);
    srk__json_words(reply, "weapons", fighter->weapons);
    srk__json_words(reply, "spells", fighter->spells);
    srk__json_list(reply, "conditions");
    for (size_t i = 0; srk_situation_condition(situation, index, i); i++)
        add_condition(reply, srk_situation_condition(situation, index, i));
    srk__json_end_list(reply);
    srk__json_end_object(reply);
}

void srk__reply_fighters(srk_buffer *reply, const srk_situation *situation) {
    srk__json_list(reply, "fighters");
    for (size_t i = 0; srk_situation_fighter(situation, i); i++)
        add_fighter(reply, situation, i);
    srk__json_end_list(reply);
}

static void add_seed(srk_call *call, uint64_t seed) {
    if (seed <= (uint64_t)SRK_JSON_SAFE) {
        srk__json_number(call->reply, "seed", (int64_t)seed);
        return;
    }
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRIu64, seed);
    srk__json_text(call->reply, "seed", digits);
}

static srk_status tell_status(srk_call *call) {
    const srk_session_info *about;
    srk_situation *situation;
    SRK_TRY(look_at(call, &about));
    srk__json_text(call->reply, "rules", srk_rules_about(about->rules)->name);
    add_seed(call, about->seed);
    srk__json_text(call->reply, "undo", about->undo);
    srk__json_text(call->reply, "redo", about->redo);
    SRK_TRY(srk__call_add_clock(call, about->fight));
    SRK_TRY(srk_situation_new(about->fight, &situation, call->error));
    srk__reply_fighters(call->reply, situation);
    srk__json_list(call->reply, "unused_dice");
    const srk_roll *die;
    for (size_t i = 0; (die = srk_situation_unused_die(situation, i)); i++) {
        srk__json_object(call->reply, NULL);
        srk__json_number(call->reply, "sides", die->sides);
        srk__json_number(call->reply, "value", die->value);
        srk__json_end_object(call->reply);
    }
    srk__json_end_list(call->reply);
    srk_situation_free(situation);
    return SRK_OK;
}

static void add_completion(void *user, size_t start, const char *word) {
    srk_call *call = user;
    const char *line = srk__get_text(call->request, "line");
    int64_t characters = 0;
    for (size_t i = 0; i < start; i++)
        characters += ((unsigned char)line[i] & 0xC0) != 0x80;
    srk__json_object(call->reply, NULL);
    srk__json_number(call->reply, "start", characters);
    srk__json_text(call->reply, "word", word);
    srk__json_end_object(call->reply);
}

static srk_status complete(srk_call *call) {
    const srk_session_info *about;
    SRK_TRY(look_at(call, &about));
    srk__json_list(call->reply, "completions");
    SRK_TRY(srk_fight_complete(about->fight, srk__get_text(call->request, "line"), add_completion,
                               call, call->error));
    srk__json_end_list(call->reply);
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
    {"after", &srk__deeds_shape, false},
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
