/* Playing a line, and then the rest of the round, in a copy of the fight. */
#include "fight/engine.h"
#include "language/write.h"
#include "query/query.h"

struct srk_forecast {
    srk_copy_memory memory;
    const srk_needed_roll *needed;
};

static srk_status play(srk_fight_copy *copy, const char *line, srk_error *error) {
    srk_line_kind kind = SRK_LINE_OTHER;
    if (line)
        SRK_TRY(srk__classify_line(&copy->fight, line, &kind, error));
    if (kind != SRK_LINE_OTHER)
        SRK_TRY(srk__copy_need_round(copy, error));
    if (line && kind != SRK_LINE_STATEMENT)
        SRK_TRY(srk_fight_say(&copy->fight, line, error));
    SRK_TRY(srk__copy_declare(copy, kind == SRK_LINE_STATEMENT ? line : NULL, NULL, error));
    return srk_fight_finish_round(&copy->fight, error);
}

/* With a line of its own, a ruling that finds nothing to cancel is no mistake. */
static srk_status stop_other_sides(srk_fight *fight, int side, srk_error *error) {
    for (int i = 0; (size_t)i < fight->world.fighters.count; i++) {
        srk_fighter *other = srk__fighter_at(fight, i);
        if (other->side == side || other->out || fight->world.progress.state == SRK_ROUND_NONE)
            continue;
        other->said = other->usually = (srk_statement){0};
        srk_instruction cancel = {.kind = SRK_DO_CANCEL, .place.line = 1, .subject = other->name};
        SRK_TRY(srk__fight_apply(fight, &cancel, 1, error));
    }
    return SRK_OK;
}

static srk_status make_forecast(srk_fight *fight, const char *line, int side,
                                srk_forecast **forecast, srk_error *error) {
    srk_fight_copy copy;
    SRK_TRY(srk__copy_open(&copy, fight, error));
    srk_status status = side == SRK_NOBODY ? SRK_OK : stop_other_sides(&copy.fight, side, error);
    if (status == SRK_OK)
        status = play(&copy, line, error);
    if (status == SRK_OK && !(*forecast = srk__allocate(fight->allocator, sizeof **forecast)))
        status = srk__fail_memory(error);
    srk__copy_close(&copy, *forecast ? &(*forecast)->memory : NULL);
    return status;
}

srk_status srk__forecast_for_side(srk_fight *fight, int side, srk_forecast **forecast,
                                  srk_error *error) {
    return make_forecast(fight, NULL, side, forecast, error);
}

srk_status srk_forecast_new(srk_fight *fight, srk_forecast **forecast, srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !forecast)
        return srk__fail_null(error, __func__);
    return make_forecast(fight, NULL, SRK_NOBODY, forecast, error);
}

srk_status srk_forecast_say(srk_fight *fight, const char *line, srk_forecast **forecast,
                            srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !line || !forecast)
        return srk__fail_null(error, __func__);
    return make_forecast(fight, line, SRK_NOBODY, forecast, error);
}

srk_status srk_forecast_do(srk_fight *fight, const srk_command *command, srk_forecast **forecast,
                           srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !command || !forecast)
        return srk__fail_null(error, __func__);
    srk_buffer line = {.allocator = fight->allocator};
    srk_status status = srk__command_line(fight->rules, command, &line, error);
    if (status == SRK_OK)
        status = srk__command_outcome(
            make_forecast(fight, srk__buffer_text(&line), SRK_NOBODY, forecast, error), error);
    srk__buffer_free(&line);
    return status;
}

/* The copy borrows the real dice, so that "auto" comes to what it will when the line is said. */
static srk_status roll_until_unanswered(srk_fight_copy *copy, const char *line, srk_error *error) {
    srk_fight *fight = &copy->fight, *original = copy->original;
    size_t rolls = original->tape.count;
    fight->mode = SRK_MODE_LIVE;
    fight->tape = original->tape;
    fight->settings.roller = original->settings.roller;
    fight->answers.stops = true;
    srk_error stopped;
    srk_status status = srk_fight_say(fight, line, &stopped);
    srk__trim_tape(fight, rolls);
    original->tape = fight->tape;
    if (fight->question.name) {
        original->question = fight->question;
        original->question.text =
            memcpy(original->question_text, fight->question_text, sizeof fight->question_text);
    }
    if (fight->answers.needed && status != SRK_ERROR_MEMORY) {
        fight->history.events.count = fight->answers.events_before;
        return SRK_OK;
    }
    if (status != SRK_OK && error)
        *error = stopped;
    return status;
}

srk_status srk_forecast_roll(srk_fight *fight, const char *line, srk_forecast **forecast,
                             srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !line || !forecast)
        return srk__fail_null(error, __func__);
    const char *kind;
    SRK_TRY(srk_fight_line_kind(fight, line, &kind, error));
    if (strcmp(kind, "roll") != 0)
        return srk__fail(error, SRK_ERROR_USAGE, "srk_forecast_roll needs a 'roll' line");
    srk_fight_copy copy;
    SRK_TRY(srk__copy_open(&copy, fight, error));
    srk_status status = roll_until_unanswered(&copy, line, error);
    if (status == SRK_OK && !(*forecast = srk__allocate(fight->allocator, sizeof **forecast)))
        status = srk__fail_memory(error);
    if (*forecast)
        (*forecast)->needed = copy.fight.answers.needed;
    srk__copy_close(&copy, *forecast ? &(*forecast)->memory : NULL);
    return status;
}

const srk_needed_roll *srk_forecast_needs(const srk_forecast *forecast) {
    return forecast->needed;
}

void srk_forecast_free(srk_forecast *forecast) {
    if (forecast)
        srk__answer_free(forecast, &forecast->memory);
}

const srk_event *srk_forecast_event(const srk_forecast *forecast, size_t index) {
    const srk_log *log = &forecast->memory.log;
    return index < log->events.count ? log->events.items[index] : NULL;
}
