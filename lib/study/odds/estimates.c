/* Turning a simulation's sums into the odds of its sides and its fighters. */
#include <math.h>

#include "study/odds/odds.h"

/* Below this, an interval that looks narrow may only be lucky. */
enum { FEWEST_FIGHTS = 200 };

static srk_measure measure_at(const srk_simulation *self, size_t scenario, size_t place,
                              bool is_share, int members, bool compared) {
    const srk_sums *first = &self->sums[place];
    return srk__measure_of(first + scenario * srk__row_width(&self->layout),
                           compared ? first : NULL, (srk_sample){self->fights, is_share, members});
}

static srk_measure count_at(const srk_simulation *self, size_t scenario, size_t place,
                            bool is_share) {
    return measure_at(self, scenario, place, is_share, 1, scenario > 0);
}

int64_t srk__fights_needed(const srk_simulation *self, double within) {
    if (self->fights < FEWEST_FIGHTS)
        return FEWEST_FIGHTS;
    double widest = 0;
    for (size_t scenario = self->scenario_count > 1; scenario < self->scenario_count; scenario++) {
        for (size_t side = 0; side < self->layout.side_count; side++) {
            srk_measure wins = count_at(
                self, scenario, srk__side_place(&self->layout, side) + SRK_COUNT_WINS, true);
            widest = fmax(widest, srk__margin(scenario > 0 ? &wins.difference : &wins.estimate));
        }
    }
    double excess = 100 * widest / within;
    if (excess <= 1)
        return self->fights;
    /* A margin shrinks with the square root. Looking seldom keeps the stopping from being lucky. */
    return (int64_t)((double)self->fights * fmin(fmax(excess * excess, 1.05), 4));
}

/* `owner` is what the columns are named after, or NULL if there are to be none. */
static void add_column(srk_simulation *self, size_t scenario, const char *owner, const char *name,
                       size_t place) {
    srk_scenario_odds *result = &self->results[scenario];
    if (result->columns && owner)
        result->columns[result->column_count++] =
            (srk_named_column){srk__pool_join(&self->pool, owner, ".", name), place};
}

/* `subject` is NULL for a side. */
static const srk_measure *const *list_measures(srk_simulation *self, size_t scenario, size_t place,
                                               const char *owner, const srk_fighter_odds *subject) {
    const srk_row_layout *layout = &self->layout;
    const srk_measure **list = srk__pool_allocate(&self->pool, layout->measure_count, sizeof *list);
    srk_measure *items = srk__pool_allocate(&self->pool, layout->measure_count, sizeof *items);
    for (size_t i = 0; list && items && i < layout->measure_count; i++) {
        const srk_measure_info *info = &layout->measures[i];
        if (info->of_side != !subject || !srk__counts_measure(layout, scenario, i))
            continue;
        items[i] = measure_at(self, scenario, place + i, info->is_share,
                              subject && subject->members ? subject->members : 1,
                              scenario > 0 && srk__counts_measure(layout, 0, i));
        list[i] = &items[i];
        add_column(self, scenario, owner, info->name, place + i);
    }
    return list;
}

static srk_side_odds side_odds(srk_simulation *self, size_t scenario, size_t side) {
    static const char *const names[SRK_SIDE_COUNTS] = {"wins", "first_blows", "lost", "spoiled"};
    size_t place = srk__side_place(&self->layout, side);
    const char *name = self->layout.sides[side];
    for (size_t i = 0; i < SRK_SIDE_COUNTS; i++)
        add_column(self, scenario, name, names[i], place + i);
    return (srk_side_odds){
        .name = name,
        .wins = count_at(self, scenario, place + SRK_COUNT_WINS, true),
        .first_blows = count_at(self, scenario, place + SRK_COUNT_FIRST_BLOWS, true),
        .lost = count_at(self, scenario, place + SRK_COUNT_LOST, false),
        .spoiled = count_at(self, scenario, place + SRK_COUNT_SPOILED, false),
        .measures = list_measures(self, scenario, place + SRK_SIDE_COUNTS, name, NULL),
    };
}

void srk__work_out_odds(srk_simulation *self, size_t scenario, bool with_columns) {
    const srk_row_layout *layout = &self->layout;
    srk_scenario_odds *result = &self->results[scenario];
    result->sides = srk__pool_allocate(&self->pool, layout->side_count, sizeof *result->sides);
    result->subjects =
        srk__pool_allocate(&self->pool, layout->subject_count, sizeof *result->subjects);
    if (with_columns)
        result->columns =
            srk__pool_allocate(&self->pool, srk__row_width(layout), sizeof *result->columns);
    if (self->pool.failed)
        return;

    result->odds.fights = self->fights;
    result->odds.side_count = layout->side_count;
    result->odds.draws = count_at(self, scenario, SRK_COUNT_DRAWS, true);
    result->odds.rounds = count_at(self, scenario, SRK_COUNT_ROUNDS, false);
    add_column(self, scenario, "", "draws", SRK_COUNT_DRAWS);
    add_column(self, scenario, "", "rounds", SRK_COUNT_ROUNDS);
    for (size_t side = 0; side < layout->side_count; side++)
        result->sides[side] = side_odds(self, scenario, side);
    for (size_t i = 0; i < layout->subject_count; i++) {
        srk_fighter_odds *subject = &result->subjects[i];
        *subject = layout->subjects[i];
        subject->measures = list_measures(self, scenario, srk__subject_place(layout, i),
                                          subject->members ? NULL : subject->name, subject);
    }
    if (!self->pool.failed)
        srk__summarise_odds(self, scenario);
}
