/* From counts to estimates with 95% intervals. */
#include "study/study.h"

#include <math.h>

/* The normal deviate that leaves 2.5% in each tail. */
static const double Z = 1.959964;

/* Wilson's interval, which stays honest when a share is near 0 or 1. */
static srk_estimate estimate_share(double total, double fights) {
    double share = total / fights;
    double middle = (total + Z * Z / 2) / (fights + Z * Z);
    double half = Z * sqrt(total * (1 - share) + Z * Z / 4) / (fights + Z * Z);
    return (srk_estimate){share, fmax(fmin(middle - half, share), 0),
                          fmin(fmax(middle + half, share), 1)};
}

static srk_estimate estimate_mean(double total, double squares, double fights) {
    double mean = total / fights;
    double variance = fmax(squares - total * mean, 0) / fmax(fights - 1, 1);
    double half = Z * sqrt(variance / fights);
    return (srk_estimate){mean, mean - half, mean + half};
}

/* Agresti and Min's interval for paired shares. It adds half a fight of each kind, so that a few
 * fights with no disagreement do not pass for certainty. */
static srk_estimate estimate_share_difference(double total, double disagreements, double fights) {
    double padded = fights + 2;
    double half = Z * sqrt(disagreements + 1 - total * total / padded) / padded;
    return (srk_estimate){total / fights, fmax(total / padded - half, -1),
                          fmin(total / padded + half, 1)};
}

srk_measure srk__measure_of(const srk_sums *sums, const srk_sums *first, int64_t fights,
                            bool is_share) {
    double count = (double)fights;
    double total = (double)sums->total;
    srk_measure measure = {.total = sums->total, .noise = true};
    measure.estimate = is_share ? estimate_share(total, count)
                                : estimate_mean(total, (double)sums->squares, count);
    if (!is_share)
        measure.estimate.low = fmax(measure.estimate.low, 0);
    if (!first)
        return measure;

    double difference = (double)(sums->total - first->total);
    double squares = (double)sums->difference_squares;
    measure.difference = is_share ? estimate_share_difference(difference, squares, count)
                                  : estimate_mean(difference, squares, count);
    measure.noise = fights < 2 || (measure.difference.low <= 0 && measure.difference.high >= 0);
    return measure;
}
