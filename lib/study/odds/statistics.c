/* From counts to estimates with 95% intervals. */
#include "study/odds/odds.h"

#include <math.h>

/* The normal deviate that leaves 2.5% in each tail. */
static const double Z = 1.959964;

/* The same for Student's t. From 5 degrees of freedom, Fisher's series is good to 0.02%. */
static double student_t(double freedom) {
    static const double first[] = {12.706205, 4.302653, 3.182446, 2.776445};
    if (freedom < 5)
        return first[(int)freedom - 1];
    return Z +
           (2.372271 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
}

/* Wilson's interval, which stays honest when a share is near 0 or 1. For a group's mean it is as
 * wide as for one member's, which is enough however their fates are linked. */
static srk_estimate estimate_share(double total, double fights) {
    double share = total / fights;
    double middle = (total + Z * Z / 2) / (fights + Z * Z);
    double half = Z * sqrt(total * (1 - share) + Z * Z / 4) / (fights + Z * Z);
    return (srk_estimate){share, fmax(fmin(middle - half, share), 0),
                          fmin(fmax(middle + half, share), 1)};
}

static srk_estimate estimate_mean(double total, double squares, double fights) {
    double mean = total / fights;
    if (fights < 2)
        return (srk_estimate){mean, -SRK_UNBOUNDED, SRK_UNBOUNDED};
    double variance = fmax(squares - total * mean, 0) / (fights - 1);
    double half = student_t(fights - 1) * sqrt(variance / fights);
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

void srk__sums_merge(srk_sums *sums, const srk_sums *more) {
    sums->total += more->total;
    sums->has_negative |= more->has_negative;
    srk__add_wide(&sums->squares, more->squares);
    srk__add_wide(&sums->difference_squares, more->difference_squares);
}

static double per_member(srk_wide_sum squares, double members) {
    return (ldexp((double)squares.high, 64) + (double)squares.low) / (members * members);
}

srk_measure srk__measure_of(const srk_sums *sums, const srk_sums *first, srk_sample sample) {
    double fights = (double)sample.fights, members = sample.members;
    double total = (double)sums->total / members;
    srk_measure measure = {.total = sums->total, .noise = true};
    measure.estimate = sample.is_share
                           ? estimate_share(total, fights)
                           : estimate_mean(total, per_member(sums->squares, members), fights);
    if (!sums->has_negative)
        measure.estimate.low = fmax(measure.estimate.low, 0);
    if (!first)
        return measure;

    double difference = (double)(sums->total - first->total) / members;
    double squares = per_member(sums->difference_squares, members);
    measure.difference = sample.is_share ? estimate_share_difference(difference, squares, fights)
                                         : estimate_mean(difference, squares, fights);
    measure.noise = fights < 2 || (measure.difference.low <= 0 && measure.difference.high >= 0);
    return measure;
}

double srk__margin(const srk_estimate *estimate) {
    return fmax(estimate->mean - estimate->low, estimate->high - estimate->mean);
}

/* Bonferroni's rule. */
bool srk__is_clear_among(const srk_measure *measure, size_t among) {
    const srk_estimate *change = &measure->difference;
    return !measure->noise &&
           erfc(fabs(change->mean) / srk__margin(change) * Z / sqrt(2)) * (double)among < 0.05;
}
