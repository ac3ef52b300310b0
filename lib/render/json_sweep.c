/* A sweep, or a ranking of openings, as JSON. */
#include "render/json.h"

#include "study/odds/sweep.h"

static void add_point(srk_buffer *json, const srk_sweep *sweep, const srk_sweep_point *point) {
    srk__json_object(json, NULL);
    if (sweep->info.is_numeric)
        srk__json_number(json, "value", point->number);
    else
        srk__json_text(json, "value", point->value);
    srk__json_odds(json, "odds", point->simulation, 0);
    srk__json_list(json, "compared");
    for (size_t i = 1; i < sweep->scenario_count; i++)
        srk__json_odds(json, NULL, point->simulation, i);
    srk__json_end_list(json);
    srk__json_end_object(json);
}

static void add_even_point(srk_buffer *json, const srk_sweep *sweep, size_t scenario) {
    const srk_even_point *even = &sweep->even[scenario];
    srk__json_object(json, NULL);
    srk__json_text(json, "rules", srk_simulation_odds(sweep->points->simulation, scenario)->rules);
    srk__json_text(json, "text", even->text);
    if (even->found) {
        srk__json_real(json, "value", even->value.mean);
        srk__json_real(json, "low", even->value.low);
        srk__json_real(json, "high", even->value.high);
    }
    srk__json_end_object(json);
}

void srk__json_sweep(srk_buffer *json, const srk_sweep *sweep) {
    srk__json_text(json, "vary", sweep->info.what);
    srk__json_text(json, "side", sweep->info.side);
    srk__json_flag_if_set(json, "stopped", sweep->info.stopped);
    srk__json_words(json, "caveats", sweep->info.caveats);
    srk__json_list(json, "even");
    for (size_t i = 0; i < sweep->scenario_count; i++)
        add_even_point(json, sweep, i);
    srk__json_end_list(json);
    srk__json_list(json, "points");
    for (size_t i = 0; i < sweep->count; i++)
        add_point(json, sweep, &sweep->points[i]);
    srk__json_end_list(json);
}

void srk__json_openings(srk_buffer *json, const srk_openings *openings) {
    const srk_openings_info *about = &openings->info;
    srk__json_text(json, "rules", about->rules);
    srk__json_text(json, "fighter", about->fighter);
    srk__json_text(json, "side", about->side);
    srk__json_text(json, "summary", about->summary);
    srk__json_words(json, "caveats", about->caveats);
    srk__json_list(json, "openings");
    for (size_t i = 0; i < openings->count; i++) {
        srk__json_object(json, NULL);
        srk__json_text(json, "text", openings->ranked[i].text);
        srk__json_number(json, "fights", openings->ranked[i].fights);
        srk__json_measure(json, "wins", &openings->ranked[i].wins, false);
        srk__json_flag(json, "dropped", openings->ranked[i].dropped);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
    if (about->confirmation) {
        srk__json_odds(json, "rival", about->confirmation, 0);
        srk__json_odds(json, "best", about->confirmation, 1);
    }
}

srk_status srk_sweep_write_json(const srk_sweep *sweep, srk_writer writer, void *user) {
    if (!sweep || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = &sweep->allocator};
    srk__json_object(&json, NULL);
    srk__json_sweep(&json, sweep);
    srk__json_end_object(&json);
    return srk__json_send(&json, writer, user);
}

srk_status srk_openings_write_json(const srk_openings *openings, srk_writer writer, void *user) {
    if (!openings || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = &openings->allocator};
    srk__json_object(&json, NULL);
    srk__json_openings(&json, openings);
    srk__json_end_object(&json);
    return srk__json_send(&json, writer, user);
}
