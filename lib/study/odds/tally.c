/* A simulation's counts as text, so that several processes can share its fights.
 *
 * A tally is a JSON list: the key, the first fight, the number of fights, a list with
 * NUMBERS_IN_SUM numbers for each sum, and then a list for each thing that was not modelled. */
#include <string.h>

#include "base/json.h"
#include "scenario/scenario.h"
#include "study/odds/odds.h"

enum { KEY, FIRST, FIGHTS, SUMS, NOT_MODELLED };
enum { NUMBERS_IN_SUM = 8 };

/* JSON is read exactly only up to 2^63, so a low word goes in halves. */
static void add_wide(srk_buffer *json, srk_wide_sum sum) {
    srk__json_number(json, NULL, (int64_t)(sum.low & UINT32_MAX));
    srk__json_number(json, NULL, (int64_t)(sum.low >> 32));
    srk__json_number(json, NULL, (int64_t)sum.high);
}

srk_status srk_simulation_tally(const srk_simulation *simulation, srk_writer writer, void *user) {
    if (!simulation || !writer)
        return SRK_ERROR_USAGE;
    srk_buffer json = {.allocator = &simulation->allocator};
    srk__json_list(&json, NULL);
    srk__json_number(&json, NULL, (int64_t)simulation->key);
    srk__json_number(&json, NULL, simulation->first);
    srk__json_number(&json, NULL, simulation->fights);
    srk__json_list(&json, NULL);
    for (size_t i = 0; i < srk__count_sums(simulation); i++) {
        srk__json_number(&json, NULL, simulation->sums[i].total);
        srk__json_number(&json, NULL, simulation->sums[i].has_negative);
        add_wide(&json, simulation->sums[i].squares);
        add_wide(&json, simulation->sums[i].difference_squares);
    }
    srk__json_end_list(&json);
    for (size_t i = 0; i < simulation->not_modelled.count; i++) {
        const srk_not_modelled_count *count = &simulation->not_modelled.items[i];
        srk__json_list(&json, NULL);
        srk__json_number(&json, NULL, (int64_t)count->scenario);
        srk__json_text(&json, NULL, count->counted.what);
        srk__json_text(&json, NULL, count->counted.how);
        srk__json_number(&json, NULL, count->counted.fights);
        srk__json_end_list(&json);
    }
    srk__json_end_list(&json);
    return srk__json_send(&json, writer, user);
}

static int64_t number_at(const json_t *list, size_t index) {
    return json_integer_value(json_array_get(list, index));
}

static const char *text_at(const json_t *list, size_t index) {
    return srk__or_empty(json_string_value(json_array_get(list, index)));
}

static srk_wide_sum wide_at(const json_t *list, size_t index) {
    uint64_t low = (uint64_t)number_at(list, index) | (uint64_t)number_at(list, index + 1) << 32;
    return (srk_wide_sum){low, (uint64_t)number_at(list, index + 2)};
}

static srk_status count_in(const srk_batch *batch, const json_t *tally, srk_error *error) {
    srk_simulation *self = batch->simulation;
    const json_t *sums = json_array_get(tally, SUMS);
    int64_t fights = number_at(tally, FIGHTS), due = self->first + self->fights;
    if ((uint64_t)number_at(tally, KEY) != self->key ||
        json_array_size(sums) != NUMBERS_IN_SUM * srk__count_sums(self))
        return srk__fail(error, SRK_ERROR_USAGE,
                         "a tally is not of this fight, with these rules and this seed");
    if (number_at(tally, FIRST) != due)
        return srk__fail(error, SRK_ERROR_USAGE,
                         "tallies must be in order with no gap, and the one that skips %lld "
                         "fights is missing",
                         (long long)due);
    if (fights < 0 || fights > batch->settings->fights - self->fights)
        return srk__fail(error, SRK_ERROR_USAGE, "the tallies are of more fights than `fights`");

    self->fights += fights;
    for (size_t i = 0, at = 0; i < srk__count_sums(self); i++, at += NUMBERS_IN_SUM) {
        srk_sums more = {number_at(sums, at), wide_at(sums, at + 2), wide_at(sums, at + 5),
                         number_at(sums, at + 1) != 0};
        srk__sums_merge(&self->sums[i], &more);
    }
    for (size_t i = NOT_MODELLED; i < json_array_size(tally); i++) {
        const json_t *item = json_array_get(tally, i);
        srk_not_modelled_count count = {
            (size_t)number_at(item, 0),
            {text_at(item, 1), text_at(item, 2), number_at(item, 3), NULL}};
        if (!srk__merge_not_modelled(self, &(srk_not_modelled_counts){&count, 1, 1}))
            return srk__fail_memory(error);
    }
    return SRK_OK;
}

static uint64_t make_key(const srk_batch *batch) {
    uint64_t key = batch->settings->seed;
    for (size_t i = 0; i < batch->simulation->scenario_count; i++) {
        const srk_scenario *scenario = batch->scenarios[i];
        const char *rules = srk_rules_about(scenario->rules)->name;
        uint64_t parts[] = {key, scenario->text_hash, srk__hash(rules, strlen(rules))};
        key = srk__hash((const char *)parts, sizeof parts);
    }
    return key >> 2;
}

srk_status srk__count_in_tallies(const srk_batch *batch, srk_error *error) {
    srk_simulation *self = batch->simulation;
    self->key = make_key(batch);
    self->first = batch->options->skip;
    for (size_t i = 0; i < batch->options->tallies.count; i++) {
        const char *text = batch->options->tallies.items[i];
        json_t *tally;
        SRK_TRY(srk__parse_json(&self->allocator, "tally", text, strlen(text), &tally, error));
        srk_status status = count_in(batch, tally, error);
        json_decref(tally);
        SRK_TRY(status);
    }
    return SRK_OK;
}
