/* A comparison as JSON. */
#include "render/json.h"
#include "study/compare/comparison.h"

static const char *const FATE_NAMES[] = {
    "absent", "lands", "stands", "unfinished", "cancelled", "no_fit", "refused", "undefined",
};

static void add_number_or_null(srk_buffer *json, const char *key, int number, int none) {
    if (number == none)
        srk__json_raw(json, key, "null");
    else
        srk__json_number(json, key, number);
}

void srk__json_axis(srk_buffer *json, const char *key, int round, const srk_axis *axis) {
    srk__json_object(json, key);
    srk__json_number(json, "round", round);
    srk__json_flag(json, "even", axis->even);
    srk__json_number(json, "origin", axis->origin);
    srk__json_number(json, "last", axis->last);
    srk__json_list(json, "ticks");
    for (size_t i = 0; i < axis->tick_count; i++) {
        const srk_tick *tick = &axis->ticks[i];
        srk__json_object(json, NULL);
        srk__json_number(json, "stage", tick->stage);
        srk__json_number(json, "sr", tick->sr);
        srk__json_number(json, "number", tick->number);
        srk__json_text(json, "when", tick->when);
        srk__json_end_object(json);
    }
    srk__json_end_list(json);
    srk__json_end_object(json);
}

static void add_axes(srk_buffer *json, const srk_comparison *comparison, size_t column) {
    srk__json_list(json, "axes");
    for (int round = 1; round <= comparison->rounds && !json->failed; round++) {
        srk_axis *axis = srk__column_axis(comparison, column, round, 0);
        json->failed |= !axis;
        if (axis)
            srk__json_axis(json, NULL, round, axis);
        srk_axis_free(axis);
    }
    srk__json_end_list(json);
}

static void add_column(srk_buffer *json, const srk_comparison *comparison, size_t index,
                       const srk_simulation *odds) {
    const srk_column *column = srk_comparison_column(comparison, index);
    srk__json_object(json, NULL);
    srk__json_text(json, "label", column->label);
    srk__json_text(json, "name", column->name);
    srk__json_text_or_null(json, "title", column->title);
    srk__json_number(json, "round_length", column->round_length);
    srk__json_flag(json, "by_order", column->by_order);
    if (odds)
        srk__json_odds(json, "odds", odds, index);
    else
        srk__json_raw(json, "odds", "null");
    add_axes(json, comparison, index);
    srk__json_end_object(json);
}

static void add_course(srk_buffer *json, const srk_course *course) {
    srk__json_object(json, NULL);
    srk__json_text(json, "fate", FATE_NAMES[course->fate]);
    srk__json_flag(json, "differs", course->differs);
    srk__json_text(json, "summary", course->summary);
    srk__json_text(json, "detail", course->detail);
    add_number_or_null(json, "start", course->start, SRK_NONE);
    add_number_or_null(json, "end", course->end, SRK_NONE);
    add_number_or_null(json, "place", course->place, 0);
    if (course->event)
        srk__json_event(json, "event", course->event);
    else
        srk__json_raw(json, "event", "null");
    srk__json_end_object(json);
}

static void add_row(srk_buffer *json, const srk_row *row, size_t columns) {
    srk__json_object(json, NULL);
    srk__json_number(json, "round", row->round);
    srk__json_number(json, "line", row->line);
    srk__json_text_or_null(json, "actor", row->actor);
    srk__json_text_or_null(json, "who", row->who);
    srk__json_text(json, "text", row->text);
    srk__json_flag(json, "is_action", row->is_action);
    srk__json_list(json, "courses");
    for (size_t i = 0; i < columns; i++)
        add_course(json, &row->courses[i]);
    srk__json_end_list(json);
    srk__json_end_object(json);
}

static void add_difference(srk_buffer *json, const srk_difference *difference) {
    srk__json_object(json, NULL);
    srk__json_number(json, "ruleset", (int64_t)difference->column);
    srk__json_text(json, "kind", difference->name);
    srk__json_text(json, "text", difference->text);
    srk__json_text_or_null(json, "cause", difference->cause);
    srk__json_words(json, "terms", difference->terms);
    srk__json_list(json, "rows");
    for (size_t i = 0; i < difference->row_count; i++)
        srk__json_number(json, NULL, (int64_t)difference->rows[i]);
    srk__json_end_list(json);
    srk__json_end_object(json);
}

void srk__json_comparison(srk_buffer *json, const char *key, const srk_comparison *comparison,
                          const srk_simulation *odds) {
    srk__json_object(json, key);
    srk__json_list(json, "rulesets");
    for (size_t i = 0; i < comparison->count; i++)
        add_column(json, comparison, i, odds);
    srk__json_end_list(json);
    srk__json_list(json, "differences");
    for (size_t i = 0; i < comparison->differences.count; i++)
        add_difference(json, &comparison->differences.items[i]);
    srk__json_end_list(json);
    srk__json_list(json, "rows");
    for (size_t i = 0; i < comparison->matches.count; i++)
        add_row(json, srk_comparison_row(comparison, i), comparison->count);
    srk__json_end_list(json);
    srk__json_end_object(json);
}

srk_status srk_comparison_write_json(const srk_comparison *comparison, const srk_simulation *odds,
                                     srk_writer writer, void *user) {
    if (!comparison || !writer || !srk__odds_fit(comparison, odds))
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = comparison->pool.arena.allocator};
    srk__json_comparison(&json, NULL, comparison, odds);
    return srk__json_send(&json, writer, user);
}
