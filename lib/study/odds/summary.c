/* The odds in words: how deadly a fight is and for whom, and whom a ruleset helps and hurts. What
 * counts as a misfortune is whatever the ruleset's measures have a headline for. */
#include <math.h>
#include <stdlib.h>

#include "study/odds/odds.h"

enum { MOST_NAMED = 4 };
static const double NOTABLE_DRAWS = 0.05;

const char *srk__format_decimal(srk_string_pool *pool, double number, int places) {
    long long unit = llround(pow(10, places)), parts = llround(number * (double)unit);
    return srk__pool_format(pool, "%s%lld%s%.*lld", parts < 0 ? "-" : "", llabs(parts) / unit,
                            places ? "." : "", places, llabs(parts) % unit);
}

const char *srk__format_share(srk_string_pool *pool, double share) {
    long percent = lround(100 * share);
    if (percent == 0 && share > 0)
        return "under 1%";
    return percent == 100 && share < 1 ? "over 99%" : srk__pool_format(pool, "%ld%%", percent);
}

/* Adds to a list such as "a, b, and c", given whether the item is its last. */
static const char *extend(srk_string_pool *pool, const char *list, const char *item, bool is_last) {
    return srk__pool_join(pool, list, is_last ? ", and " : ", ", item);
}

/* "dies in 18%, and ends up out in 55%", or "". */
static const char *list_headlines(srk_simulation *self, const srk_measure *const *measures) {
    const char *list = "", *last = "";
    for (size_t i = 0; i < self->layout.measure_count; i++) {
        if (!measures[i] || !self->layout.measures[i].headline)
            continue;
        list = extend(&self->pool, list, last, false);
        last = srk__pool_format(&self->pool, "%s in %s", self->layout.measures[i].headline,
                                srk__format_share(&self->pool, measures[i]->estimate.mean));
    }
    return extend(&self->pool, list, last, true);
}

/* A group speaks for its members. */
static bool is_told_of(const srk_fighter_odds *subject, size_t side) {
    return subject->side == side && !subject->group;
}

static const char *name_of(srk_string_pool *pool, const srk_fighter_odds *subject) {
    return subject->members > 1 ? srk__pool_format(pool, "each %s", subject->name) : subject->name;
}

static bool is_at_risk(const srk_row_layout *layout, const srk_fighter_odds *subject) {
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (subject->measures[i] && layout->measures[i].headline && subject->measures[i]->total > 0)
            return true;
    }
    return false;
}

/* By the first headline on which they differ. */
static bool is_more_at_risk(const srk_row_layout *layout, const srk_fighter_odds *a,
                            const srk_fighter_odds *b) {
    for (size_t i = 0; i < layout->measure_count; i++) {
        if (a->measures[i] && layout->measures[i].headline &&
            a->measures[i]->estimate.mean != b->measures[i]->estimate.mean)
            return a->measures[i]->estimate.mean > b->measures[i]->estimate.mean;
    }
    return false;
}

static const char *summarise_side(srk_simulation *self, const srk_scenario_odds *result,
                                  size_t side) {
    srk_string_pool *pool = &self->pool;
    const srk_fighter_odds *worst = NULL;
    size_t count = 0;
    for (const srk_fighter_odds *subject = result->subjects;
         subject < result->subjects + self->layout.subject_count; subject++) {
        if (is_told_of(subject, side) &&
            (count++ == 0 || is_more_at_risk(&self->layout, subject, worst)))
            worst = subject;
    }
    const srk_side_odds *own = &result->sides[side];
    const char *text = srk__pool_format(pool, "Victory for %s in %s of fights", own->name,
                                        srk__format_share(pool, own->wins.estimate.mean));
    if (result->odds.draws.estimate.mean >= NOTABLE_DRAWS)
        text = srk__pool_format(pool, "%s, and a draw in %s", text,
                                srk__format_share(pool, result->odds.draws.estimate.mean));
    const char *risks =
        worst && is_at_risk(&self->layout, worst) ? list_headlines(self, worst->measures) : "";
    if (count != 1 || worst->members > 1)
        text = srk__pool_join(pool, text, "; ", list_headlines(self, own->measures));
    if (!*risks)
        return srk__pool_format(pool, "%s.", text);
    if (count > 1)
        return srk__pool_format(pool, "%s. Most at risk is %s, who %s.", text, name_of(pool, worst),
                                risks);
    return srk__pool_format(pool, "%s. %s%s %s.", text, worst->members > 1 ? "Each " : "",
                            worst->name, risks);
}

/* The next headline that a ruleset clearly changes for him, or else `measure_count`. */
static size_t find_change(const srk_row_layout *layout, const srk_fighter_odds *subject,
                          size_t among, size_t from) {
    size_t i = from;
    while (i < layout->measure_count && !(subject->measures[i] && layout->measures[i].headline &&
                                          srk__is_clear_among(subject->measures[i], among)))
        i++;
    return i;
}

/* Of many fighters, some would seem helped or hurt by luck alone. So this is how many are judged.
 */
static size_t count_judgements(const srk_row_layout *layout) {
    size_t subjects = 0, headlines = 0;
    for (size_t i = 0; i < layout->subject_count; i++)
        subjects += !layout->subjects[i].group;
    for (size_t i = 0; i < layout->measure_count; i++)
        headlines += layout->measures[i].headline && !layout->measures[i].of_side;
    return subjects * headlines;
}

/* The first clear change, and any others that go the opposite way. */
static const char *describe_changes(srk_simulation *self, const srk_fighter_odds *subject,
                                    size_t among) {
    srk_string_pool *pool = &self->pool;
    const char *text = "";
    for (size_t i = 0;
         (i = find_change(&self->layout, subject, among, i)) < self->layout.measure_count; i++) {
        const srk_measure *measure = subject->measures[i];
        if (*text && (measure->difference.mean < 0) == (subject->effect == SRK_EFFECT_HELPED))
            continue;
        text = srk__pool_join(
            pool, text, ", though ",
            srk__pool_format(
                pool, "%s in %s%%, not %s%%", self->layout.measures[i].headline,
                srk__format_decimal(pool, 100 * measure->estimate.mean, 1),
                srk__format_decimal(pool, 100 * (measure->estimate.mean - measure->difference.mean),
                                    1)));
    }
    return text;
}

/* "Asta (dies in 15.2%, not 18.0%), and each Guard (…)", or "". */
static const char *list_affected(srk_simulation *self, const srk_scenario_odds *result, size_t side,
                                 srk_effect effect, size_t among) {
    srk_string_pool *pool = &self->pool;
    const char *list = "", *last = "";
    size_t count = 0;
    for (size_t i = 0; i < self->layout.subject_count; i++) {
        const srk_fighter_odds *subject = &result->subjects[i];
        if (!is_told_of(subject, side) || subject->effect != effect || ++count > MOST_NAMED)
            continue;
        list = srk__pool_join(pool, list, ", ", last);
        last = srk__pool_format(pool, "%s (%s)", name_of(pool, subject),
                                describe_changes(self, subject, among));
    }
    if (count > MOST_NAMED)
        return srk__pool_format(pool, "%s, %s, and %zu more", list, last, count - MOST_NAMED);
    return srk__pool_join(pool, list, " and ", last);
}

static const char *describe_effect(srk_simulation *self, const srk_scenario_odds *result,
                                   size_t side, size_t among) {
    const char *helped = list_affected(self, result, side, SRK_EFFECT_HELPED, among);
    const char *hurt = list_affected(self, result, side, SRK_EFFECT_HURT, among);
    if (*helped && *hurt)
        return srk__pool_format(&self->pool, "It helps %s, but hurts %s.", helped, hurt);
    if (*helped || *hurt)
        return srk__pool_format(&self->pool, "It %s %s%s.", *helped ? "helps" : "hurts", helped,
                                hurt);
    return NULL;
}

void srk__summarise_odds(srk_simulation *self, size_t scenario) {
    const srk_row_layout *layout = &self->layout;
    const srk_scenario_odds *result = &self->results[scenario];
    size_t among = count_judgements(layout);
    for (size_t i = 0; i < layout->subject_count; i++) {
        srk_fighter_odds *subject = &result->subjects[i];
        size_t changed =
            find_change(layout, subject, subject->group ? among + layout->fighter_count : among, 0);
        if (changed < layout->measure_count)
            subject->effect = subject->measures[changed]->difference.mean < 0 ? SRK_EFFECT_HELPED
                                                                              : SRK_EFFECT_HURT;
    }
    for (size_t side = 0; side < layout->side_count; side++) {
        result->sides[side].summary = summarise_side(self, result, side);
        result->sides[side].effect = describe_effect(self, result, side, among);
    }
}
