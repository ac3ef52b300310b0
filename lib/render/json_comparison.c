/* Jansson's packing takes over each "o" value even when it fails, and fails on a NULL one. So a
 * failure anywhere surfaces at the top, and leaks nothing. */
#include "base/json.h"
#include "fight/event_json.h"
#include "render/json_odds.h"
#include "study/compare/comparison.h"

static const char *const FATE_NAMES[] = {
    "absent", "lands", "stands", "unfinished", "cancelled", "no_fit", "refused", "undefined",
};

/* Takes over both, and gives NULL if either is. */
static json_t *append(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *number_or_null(int number, int none) {
    return number == none ? json_null() : json_integer(number);
}

static json_t *column_to_json(const srk_column *column, json_t *odds) {
    return json_pack("{ss ss ss? si sb so}", "label", column->label, "name", column->name, "title",
                     column->title, "round_length", column->round_length, "by_order",
                     column->by_order, "odds", odds);
}

static json_t *course_to_json(const srk_course *course) {
    return json_pack("{ss sb ss ss so so so so}", "fate", FATE_NAMES[course->fate], "differs",
                     course->differs, "summary", course->summary, "detail", course->detail, "start",
                     number_or_null(course->start, SRK_NONE), "end",
                     number_or_null(course->end, SRK_NONE), "place",
                     number_or_null(course->place, 0), "event",
                     course->event ? srk__event_to_json(course->event) : json_null());
}

static json_t *row_to_json(const srk_row *row, size_t columns) {
    json_t *courses = json_array();
    for (size_t i = 0; i < columns; i++)
        courses = append(courses, course_to_json(&row->courses[i]));
    return json_pack("{si si ss? ss? ss sb so}", "round", row->round, "line", row->line, "actor",
                     row->actor, "who", row->who, "text", row->text, "is_action", row->is_action,
                     "courses", courses);
}

static json_t *difference_to_json(const srk_difference *difference) {
    json_t *terms = json_array();
    json_t *rows = json_array();
    for (size_t i = 0; i < difference->terms.count; i++)
        terms = append(terms, json_string(difference->terms.items[i]));
    for (size_t i = 0; i < difference->row_count; i++)
        rows = append(rows, json_integer((json_int_t)difference->rows[i]));
    return json_pack("{sI ss ss ss? so so}", "ruleset", (json_int_t)difference->column, "kind",
                     difference->name, "text", difference->text, "cause", difference->cause,
                     "terms", terms, "rows", rows);
}

static json_t *comparison_to_json(const srk_comparison *comparison, const srk_simulation *odds) {
    json_t *columns = json_array();
    json_t *differences = json_array();
    json_t *rows = json_array();
    for (size_t i = 0; i < comparison->count; i++)
        columns = append(columns, column_to_json(srk_comparison_column(comparison, i),
                                                 odds ? srk__odds_to_json(odds, i) : json_null()));
    for (size_t i = 0; i < comparison->differences.count; i++)
        differences = append(differences, difference_to_json(&comparison->differences.items[i]));
    for (size_t i = 0; i < comparison->matches.count; i++)
        rows = append(rows, row_to_json(srk_comparison_row(comparison, i), comparison->count));
    return json_pack("{so so so}", "rulesets", columns, "differences", differences, "rows", rows);
}

srk_status srk_comparison_write_json(const srk_comparison *comparison, const srk_simulation *odds,
                                     srk_writer writer, void *user) {
    if (!comparison || !writer || !srk__odds_fit(comparison, odds))
        return SRK_ERROR_USAGE;
    return srk__json_write(comparison_to_json(comparison, odds), writer, user);
}
