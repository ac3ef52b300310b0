/* Playing a line, and then the rest of the round, in a twin. */
#include "format/command/command.h"
#include "questions/line_kind.h"
#include "questions/twin.h"

struct srk_forecast {
    srk_remains remains;
};

static srk_status play(srk_twin *twin, const char *line, srk_error *error) {
    srk_line_kind kind = SRK_LINE_OTHER;
    if (line)
        SRK_TRY(srk_classify_line(&twin->fight, line, &kind, error));
    if (kind != SRK_LINE_OTHER)
        SRK_TRY(srk_twin_need_round(twin, error));
    if (line && kind != SRK_LINE_STATEMENT)
        SRK_TRY(srk_fight_say(&twin->fight, line, error));
    SRK_TRY(srk_twin_declare(twin, kind == SRK_LINE_STATEMENT ? line : NULL, NULL, error));
    return srk_fight_finish_round(&twin->fight, error);
}

static srk_status foresee(srk_fight *fight, const char *line, srk_forecast **forecast,
                          srk_error *error) {
    srk_twin twin;
    SRK_TRY(srk_twin_open(&twin, fight, error));
    srk_status status = play(&twin, line, error);
    if (status == SRK_OK && !(*forecast = srk_allocate(fight->allocator, sizeof **forecast)))
        status = srk_fail_memory(error);
    srk_twin_close(&twin, *forecast ? &(*forecast)->remains : NULL);
    return status;
}

srk_status srk_forecast_new(srk_fight *fight, srk_forecast **forecast, srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !forecast)
        return srk_fail_null(error, __func__);
    return foresee(fight, NULL, forecast, error);
}

srk_status srk_forecast_say(srk_fight *fight, const char *line, srk_forecast **forecast,
                            srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !line || !forecast)
        return srk_fail_null(error, __func__);
    return foresee(fight, line, forecast, error);
}

srk_status srk_forecast_do(srk_fight *fight, const srk_command *command, srk_forecast **forecast,
                           srk_error *error) {
    if (forecast)
        *forecast = NULL;
    if (!fight || !command || !forecast)
        return srk_fail_null(error, __func__);
    srk_buffer line = {.allocator = fight->allocator};
    srk_status status = srk_command_line(fight->rules, command, &line, error);
    if (status == SRK_OK)
        status =
            srk_command_outcome(foresee(fight, srk_buffer_text(&line), forecast, error), error);
    srk_buffer_free(&line);
    return status;
}

void srk_forecast_free(srk_forecast *forecast) {
    if (!forecast)
        return;
    srk_remains_free(&forecast->remains);
    srk_release(forecast->remains.texts.allocator, forecast);
}

const srk_event *srk_forecast_event(const srk_forecast *forecast, size_t index) {
    const srk_log *log = &forecast->remains.log;
    return index < log->events.count ? log->events.items[index] : NULL;
}
