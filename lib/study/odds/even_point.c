/* The value at which a fight is even, going in straight lines between those that were tried. */
#include <math.h>

#include "study/odds/sweep.h"

/* The side's share of wins, less half the share that is not drawn. So 0 is even. */
static srk_estimate lead_at(const srk_sweep_point *point, size_t scenario) {
    srk_estimate wins = srk__followed_side(point, scenario)->wins.estimate;
    double even = (1 - srk_simulation_odds(point->simulation, scenario)->draws.estimate.mean) / 2;
    return (srk_estimate){wins.mean - even, wins.low - even, wins.high - even};
}

/* Whether a line from `a` at one point to `b` at the next meets 0, and where. */
static bool find_crossing(const srk_sweep_point *const *points, double a, double b, double *value) {
    if (a * b > 0 || a == b)
        return false;
    *value = points[0]->number + (points[1]->number - points[0]->number) * a / (a - b);
    return true;
}

static void widen(srk_estimate *range, double value) {
    range->low = fmin(range->low, value);
    range->high = fmax(range->high, value);
}

/* Its interval takes in every value at which that of the wins includes even. */
static bool find_value(const srk_sweep *self, size_t scenario, srk_estimate *even) {
    bool found = false;
    *even = (srk_estimate){0, INFINITY, -INFINITY};
    for (size_t i = 0; i < self->count; i++) {
        const srk_sweep_point *const *points = &self->rising[i];
        srk_estimate a = lead_at(points[0], scenario);
        if (a.low <= 0 && a.high >= 0)
            widen(even, points[0]->number);
        if (i + 1 == self->count)
            break;
        srk_estimate b = lead_at(points[1], scenario);
        double value;
        found = found || find_crossing(points, a.mean, b.mean, &even->mean);
        if (find_crossing(points, a.low, b.low, &value))
            widen(even, value);
        if (find_crossing(points, a.high, b.high, &value))
            widen(even, value);
    }
    return found;
}

srk_even_point srk__find_even_point(srk_sweep *self, size_t scenario) {
    srk_string_pool *pool = &self->pool;
    const srk_sweep_point *nearest = self->rising[0];
    for (size_t i = 1; i < self->count; i++) {
        if (fabs(lead_at(self->rising[i], scenario).mean) < fabs(lead_at(nearest, scenario).mean))
            nearest = self->rising[i];
    }
    const char *at_nearest = srk__pool_format(
        pool, "%s, with victory for %s in %s of fights", nearest->value, self->info.side,
        srk__format_share(pool, srk__followed_side(nearest, scenario)->wins.estimate.mean));

    srk_estimate value;
    if (!self->info.is_numeric || !find_value(self, scenario, &value))
        return (srk_even_point){
            .text = srk__pool_format(pool, "%s nearest to even is %s.",
                                     self->info.is_numeric
                                         ? "The odds do not pass through even in this range. The"
                                         : "The value",
                                     at_nearest)};
    return (srk_even_point){
        true, value,
        srk__pool_format(pool, "The fight is even at about %s (%s to %s). The nearest tried is %s.",
                         srk__format_decimal(pool, value.mean, 1),
                         srk__format_decimal(pool, value.low, 1),
                         srk__format_decimal(pool, value.high, 1), at_nearest)};
}
