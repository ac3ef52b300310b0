/* What the studies offer the rest of the library. */
#ifndef SRK_STUDY_STUDY_H
#define SRK_STUDY_STUDY_H

#include "base/base.h"

/* ---- read_each.c ---- */

enum { SRK_MAX_RULESETS = 32 }; /* That one fight is read under. */

typedef struct srk_fight_source {
    const srk_context *context;
    const char *name, *text;
    size_t size;
} srk_fight_source;

/* Fails for what is wrong with the stack itself, and not for a mistake on a line of the text. */
srk_status srk__check_stack(const srk_fight_source *fight, const char *stack, srk_error *error);

/* The first of `options`, each "NAME=VALUE", that the stack sets too; or NULL. */
const char *srk__overriding_option(const char *stack, srk_words options);

/* ---- statistics.c ---- */

/* Whole numbers, so that they come to the same in whatever order they are added. */
typedef struct srk_sums {
    int64_t total;
    uint64_t squares;
    uint64_t difference_squares; /* Of each fight's difference from the first ruleset's. */
} srk_sums;

static inline void srk__sums_count(srk_sums *sums, int64_t value, int64_t first_value) {
    sums->total += value;
    sums->squares += (uint64_t)(value * value);
    sums->difference_squares += (uint64_t)((value - first_value) * (value - first_value));
}

static inline void srk__sums_merge(srk_sums *sums, const srk_sums *more) {
    sums->total += more->total;
    sums->squares += more->squares;
    sums->difference_squares += more->difference_squares;
}

/* `first` is the same count under the first ruleset, or NULL for that ruleset itself. `is_share`
 * says that each fight counts 0 or 1. */
srk_measure srk__measure_of(const srk_sums *sums, const srk_sums *first, int64_t fights,
                            bool is_share);

/* ---- simulate_threads.c ---- */

/* What is counted in each fight: the first two once, and then the rest for each side. */
enum { SRK_COUNT_DRAWS, SRK_COUNT_ROUNDS, SRK_FIGHT_COUNTS };
enum { SRK_COUNT_WINS, SRK_COUNT_FIRST_BLOWS, SRK_COUNT_LOST, SRK_COUNT_SPOILED, SRK_SIDE_COUNTS };

static inline size_t srk__counts_for(size_t sides) {
    return SRK_FIGHT_COUNTS + sides * SRK_SIDE_COUNTS;
}

/* In how many fights under one scenario something was not modelled. */
typedef struct srk_not_modelled_count {
    size_t scenario;
    srk_not_modelled counted;
} srk_not_modelled_count;

typedef SRK_VECTOR(srk_not_modelled_count) srk_not_modelled_counts;

typedef struct srk_batch {
    const srk_allocator *allocator;
    const srk_scenario *const *scenarios;
    size_t scenario_count;
    size_t side_count;
    const srk_simulation_settings *settings;
    /* One open fight for each scenario, which the calling thread takes over and leaves as NULL. */
    srk_fight **first_fights;

    /* The results. The caller supplies `sums`, zeroed: srk__counts_for(side_count) for each
     * scenario. */
    srk_sums *sums;
    int64_t fights;
    /* The caller supplies `arena`, for their text, and frees the list. */
    srk_not_modelled_counts not_modelled;
    srk_arena *arena;
} srk_batch;

/* Makes a fight that is ready for trials. The caller frees it, even on failure. */
srk_status srk__batch_open(const srk_scenario *scenario, uint64_t seed, srk_fight **fight,
                           srk_error *error);

/* As srk__fight_trial, but an error says which fight it was in. */
srk_status srk__batch_trial(srk_fight *fight, int64_t number, int *rounds, srk_error *error);

srk_status srk__batch_run(srk_batch *batch, srk_error *error);

/* ---- count_not_modelled.c ---- */

/* Counts those of a fight's last trial. The list borrows the fight's text. */
bool srk__count_not_modelled(const srk_allocator *allocator, srk_not_modelled_counts *counts,
                             size_t scenario, const srk_fight *fight);
/* Adds one thread's counts to the batch's. */
bool srk__merge_not_modelled(srk_batch *batch, const srk_not_modelled_counts *more);
/* Gives each its `text`, and sorts them by scenario, and then with the commonest first. */
bool srk__finish_not_modelled(srk_batch *batch);

/* ---- simulate.c ---- */

const srk_allocator *srk__simulation_allocator(const srk_simulation *simulation);

/* ---- cards.c ---- */

const srk_rules *srk__cards_rules(const srk_cards *cards);

#endif
