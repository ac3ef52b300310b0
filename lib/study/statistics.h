/* From counts to estimates with 95% intervals. */
#ifndef SRK_STUDY_STATISTICS_H
#define SRK_STUDY_STATISTICS_H

#include "strikerank.h"

/* Whole numbers, so that they come to the same in whatever order they are added. */
typedef struct srk_sums {
    int64_t total;
    uint64_t squares;
    uint64_t difference_squares; /* Of each fight's difference from the first ruleset's. */
} srk_sums;

static inline void srk_sums_count(srk_sums *sums, int64_t value, int64_t first_value) {
    sums->total += value;
    sums->squares += (uint64_t)(value * value);
    sums->difference_squares += (uint64_t)((value - first_value) * (value - first_value));
}

static inline void srk_sums_merge(srk_sums *sums, const srk_sums *more) {
    sums->total += more->total;
    sums->squares += more->squares;
    sums->difference_squares += more->difference_squares;
}

/* `first` is the same count under the first ruleset, or NULL for that ruleset itself. `is_share`
 * says that each fight counts 0 or 1. */
srk_measure srk_measure_of(const srk_sums *sums, const srk_sums *first, int64_t fights,
                           bool is_share);

#endif
