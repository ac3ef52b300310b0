/* The inside of a simulation.
 *
 * What comes of one fight under one ruleset is a row of whole numbers. Threads add the rows up, and
 * the sums become estimates. */
#ifndef SRK_STUDY_ODDS_ODDS_H
#define SRK_STUDY_ODDS_ODDS_H

#include "base/base.h"

/* ---- statistics.c ---- */

/* Two words, since the squares of a billion fights may not fit in one. */
typedef struct srk_wide_sum {
    uint64_t low, high;
} srk_wide_sum;

/* Whole numbers, so that they come to the same in whatever order they are added. */
typedef struct srk_sums {
    int64_t total;
    srk_wide_sum squares;
    srk_wide_sum difference_squares; /* Of each fight's difference from the first ruleset's. */
    bool has_negative;
} srk_sums;

static inline void srk__add_wide(srk_wide_sum *sum, srk_wide_sum more) {
    sum->low += more.low;
    sum->high += more.high + (sum->low < more.low);
}

static inline void srk__sums_count(srk_sums *sums, int64_t value, int64_t first_value) {
    uint64_t difference = (uint64_t)(value - first_value);
    sums->total += value;
    sums->has_negative |= value < 0;
    srk__add_wide(&sums->squares, (srk_wide_sum){(uint64_t)(value * value), 0});
    srk__add_wide(&sums->difference_squares, (srk_wide_sum){difference * difference, 0});
}

void srk__sums_merge(srk_sums *sums, const srk_sums *more);

/* What some sums are of. */
typedef struct srk_sample {
    int64_t fights;
    bool is_share; /* Each member counts 0 or 1 in each fight. */
    int members;   /* That each fight's number is the sum of. */
} srk_sample;

/* `first` is the same count under the first ruleset, or NULL if there is none to compare with. */
srk_measure srk__measure_of(const srk_sums *sums, const srk_sums *first, srk_sample sample);
/* The longer side of an interval. */
double srk__margin(const srk_estimate *estimate);
/* Whether a difference would still not be noise if it were the clearest of `among`. */
bool srk__is_clear_among(const srk_measure *measure, size_t among);

/* ---- counts.c ---- */

/* A row has the first two of these once. Then each side has the rest, and a place for each measure.
 * Last, each fighter and group has a place for each measure. */
enum { SRK_COUNT_DRAWS, SRK_COUNT_ROUNDS, SRK_FIGHT_COUNTS };
enum { SRK_COUNT_WINS, SRK_COUNT_FIRST_BLOWS, SRK_COUNT_LOST, SRK_COUNT_SPOILED, SRK_SIDE_COUNTS };

/* Where one fighter of a fight is among the subjects, and where his group is or else -1. */
typedef struct srk_subject_places {
    int own, group;
} srk_subject_places;

typedef struct srk_row_layout {
    size_t side_count;
    const char **sides;
    size_t subject_count;
    srk_fighter_odds *subjects; /* Fighters and groups, with no measures. */
    size_t fighter_count;
    srk_subject_places *places;
    size_t measure_count;
    srk_measure_info *measures;
    int *own_measures; /* For each scenario and measure: its ruleset's number for that, or -1. */
} srk_row_layout;

static inline size_t srk__side_place(const srk_row_layout *layout, size_t side) {
    return SRK_FIGHT_COUNTS + side * (SRK_SIDE_COUNTS + layout->measure_count);
}

static inline size_t srk__subject_place(const srk_row_layout *layout, size_t subject) {
    return srk__side_place(layout, layout->side_count) + subject * layout->measure_count;
}

static inline size_t srk__row_width(const srk_row_layout *layout) {
    return srk__subject_place(layout, layout->subject_count);
}

static inline bool srk__counts_measure(const srk_row_layout *layout, size_t scenario,
                                       size_t measure) {
    return layout->own_measures[scenario * layout->measure_count + measure] >= 0;
}

/* From one trial under each ruleset. Its text is copied. False if memory ran out. */
bool srk__lay_out_row(srk_arena *arena, srk_fight *const *fights, size_t count,
                      srk_row_layout *layout);
/* For the fight's last trial. */
void srk__fill_row(const srk_row_layout *layout, size_t scenario, const srk_fight *fight,
                   int rounds, int *row);

/* ---- simulate_threads.c ---- */

/* In how many fights under one scenario something was not modelled. */
typedef struct srk_not_modelled_count {
    size_t scenario;
    srk_not_modelled counted;
} srk_not_modelled_count;

typedef SRK_VECTOR(srk_not_modelled_count) srk_not_modelled_counts;

typedef struct srk_batch {
    srk_simulation *simulation; /* Whose sums, fights and the like it fills in. */
    const srk_scenario *const *scenarios;
    const srk_simulation_settings *settings;
    const srk_simulation_options *options;
    /* One open fight for each scenario, which the calling thread takes over and leaves as NULL. */
    srk_fight **first_fights;
} srk_batch;

/* Makes a fight that is ready for trials. The caller frees it, even on failure. */
srk_status srk__batch_open(const srk_scenario *scenario, uint64_t seed, srk_fight **fight,
                           srk_error *error);

/* As srk__fight_trial, but an error says which fight it was in. */
srk_status srk__batch_trial(srk_fight *fight, int64_t number, int *rounds, srk_error *error);

srk_status srk__batch_run(const srk_batch *batch, srk_error *error);

/* ---- count_not_modelled.c ---- */

/* Counts those of a fight's last trial. The list borrows the fight's text. */
bool srk__count_not_modelled(const srk_allocator *allocator, srk_not_modelled_counts *counts,
                             size_t scenario, const srk_fight *fight);
/* Adds one thread's counts to the simulation's. */
bool srk__merge_not_modelled(srk_simulation *simulation, const srk_not_modelled_counts *more);
/* Gives each its `text`, and sorts them by scenario, and then with the commonest first. */
bool srk__finish_not_modelled(srk_simulation *simulation);

/* ---- simulate.c ---- */

typedef struct srk_named_column {
    const char *name;
    size_t place;
} srk_named_column;

/* All that is known under one ruleset. */
typedef struct srk_scenario_odds {
    srk_odds odds;
    srk_side_odds *sides;
    srk_fighter_odds *subjects;
    srk_named_column *columns;
    size_t column_count;
} srk_scenario_odds;

struct srk_simulation {
    srk_allocator allocator;
    srk_string_pool pool;
    size_t scenario_count;
    srk_row_layout layout;

    uint64_t key;  /* The same for simulations whose tallies may be added up. */
    int64_t first; /* The number of its first fight. */
    int64_t fights;
    srk_sums *sums;       /* A row of them for each scenario. */
    SRK_VECTOR(int) rows; /* For each fight, a row for each scenario; if they are to be kept. */
    srk_not_modelled_counts not_modelled;

    srk_scenario_odds *results;
};

/* SRK_ERROR_USAGE unless they are in range. `options` may be NULL. */
srk_status srk__check_simulation(const srk_simulation_settings *settings,
                                 const srk_simulation_options *options, srk_error *error);

static inline size_t srk__count_sums(const srk_simulation *simulation) {
    return simulation->scenario_count * srk__row_width(&simulation->layout);
}

/* ---- tally.c ---- */

/* Gives a simulation that has been laid out its key, and counts in the options' tallies. */
srk_status srk__count_in_tallies(const srk_batch *batch, srk_error *error);

/* ---- estimates.c ---- */

/* How many fights in all should have been played before looking again at whether wins are precise
 * to `within` points. It is no more than there have been if they are. */
int64_t srk__fights_needed(const srk_simulation *self, double within);
/* Fills in the rest of a scenario's results. Running out of memory is noted in the pool. */
void srk__work_out_odds(srk_simulation *self, size_t scenario, bool with_columns);

/* ---- summary.c ---- */

/* Gives a scenario's sides their sentences, and its fighters their `effect`. */
void srk__summarise_odds(srk_simulation *self, size_t scenario);
/* "62%", or "under 1%". */
const char *srk__format_share(srk_string_pool *pool, double share);
/* With so many decimal places, whatever the locale. */
const char *srk__format_decimal(srk_string_pool *pool, double number, int places);

#endif
