/* Findings about what becomes of an action, and when. */
#include <string.h>

#include "study/compare/comparison.h"

/* One row, in column 0 and in another. */
typedef struct contrast {
    srk_comparison *comparison;
    srk_string_pool *pool;
    const srk_matched_row *match;
    size_t column;
    const srk_course *was, *is;
} contrast;

static bool goes_ahead(const srk_course *course) {
    return course->fate >= SRK_FATE_LANDS && course->fate <= SRK_FATE_UNFINISHED;
}

/* What follows the action's name in a sentence: "lands on SR 7". */
static const char *format_fate(const contrast *self, const srk_course *course) {
    srk_string_pool *pool = self->pool;
    const char *reason = course->event ? srk__or_empty(course->event->reason) : "";
    bool afterwards = course->event && course->event->between_rounds;
    switch (course->fate) {
    case SRK_FATE_ABSENT:
        return "does not arise";
    case SRK_FATE_LANDS:
    case SRK_FATE_UNFINISHED:
        if (!self->match->row.is_action)
            return srk__pool_format(pool, "happens %s %s", course->end && !afterwards ? "on" : "at",
                                    course->summary);
        return srk__pool_format(pool, "lands on %s", course->summary);
    case SRK_FATE_STANDS:
        return "is accepted, and takes no time";
    case SRK_FATE_NO_FIT:
        return srk__pool_format(pool, "does not fit (%s)", reason);
    case SRK_FATE_UNDEFINED:
        return "is undefined";
    default:
        return srk__pool_format(pool, "is %s (%s)", course->summary, reason);
    }
}

static void find(const contrast *self, srk_difference_kind kind, const char *rest,
                 srk_cause cause) {
    srk__add_finding(self->comparison,
                     (srk_finding){kind, self->match, SRK_ABOUT_ACTION, "",
                                   srk__pool_format(self->pool, " %s.", rest), .cause = cause});
}

static srk_cause as_it_was(const contrast *self) {
    return (srk_cause){.text = srk__pool_format(self->pool, "under %s it %s",
                                                srk__label_of(self->comparison, 0),
                                                format_fate(self, self->was))};
}

/* The terms to blame if there are any, and otherwise what column 0 does instead. */
static srk_cause explain(const contrast *self) {
    srk_cause cause = srk__explain_time(self->comparison, self->match, self->column);
    return cause.text ? cause : as_it_was(self);
}

static int round_of_landing(const contrast *self, const srk_course *course, size_t column) {
    int length = self->comparison->plays[column].column.round_length;
    if (course->fate == SRK_FATE_LANDS || length == 0)
        return course->event->round;
    return self->match->row.round + (course->end - 1) / length;
}

/* Set beside a time that counts from the round's start, one on a running clock must do so too. */
static const char *format_beside(const contrast *self, const srk_course *course,
                                 const srk_course *other) {
    const srk_event *event = course->event;
    if (event->kind != SRK_EVENT_ACT || event->counts_down || event->origin == 0 ||
        other->event->origin != 0 || !event->when)
        return course->summary;
    return srk__pool_format(self->pool, "SR %d (%s by the running clock)%s", event->sr, event->when,
                            srk__or_empty(strstr(course->summary, " of round ")));
}

static void find_move(const contrast *self) {
    const char *was = format_beside(self, self->was, self->is);
    const char *is = format_beside(self, self->is, self->was);
    int was_round = round_of_landing(self, self->was, 0);
    int is_round = round_of_landing(self, self->is, self->column);
    srk_cause cause = srk__explain_time(self->comparison, self->match, self->column);
    if (was_round == is_round) {
        if (!self->comparison->plays[self->column].column.by_order)
            find(self, SRK_DIFFERENCE_MOVED,
                 srk__pool_format(self->pool, "moves from %s to %s", was, is), cause);
        return;
    }
    const char *rest = srk__pool_format(self->pool, "%s from %s to %s",
                                        is_round > was_round ? "slips" : "comes forward", was, is);
    const char *round = strstr(is, " of round ");
    if (was_round == self->match->row.round && is_round == was_round + 1 && round)
        rest = srk__pool_format(self->pool, "slips into the next round, on %.*s", (int)(round - is),
                                is);
    else if (is_round == self->match->row.round)
        rest = srk__pool_format(self->pool, "now lands within the round, on %s", is);
    find(self, SRK_DIFFERENCE_ROUND, rest, cause);
}

/* A word that is no action, such as a stat, leaves no trace where it is defined. */
static void find_undefined(const contrast *self) {
    bool here = self->is->fate == SRK_FATE_UNDEFINED;
    const srk_course *other = here ? self->was : self->is;
    const char *label = srk__label_of(self->comparison, here ? self->column : 0);
    if (!self->match->row.is_action && other->fate == SRK_FATE_ABSENT) {
        const srk_event *event = (here ? self->is : self->was)->event;
        const char *sentence = srk__pool_format(self->pool, "%s.", srk__or_empty(event->reason));
        srk__add_finding(self->comparison, (srk_finding){SRK_DIFFERENCE_UNDEFINED, self->match,
                                                         SRK_ABOUT_NOBODY, "", .rest = sentence});
        return;
    }
    const char *cause = srk__pool_format(self->pool, "under %s it %s",
                                         srk__label_of(self->comparison, here ? 0 : self->column),
                                         format_fate(self, other));
    find(self, SRK_DIFFERENCE_UNDEFINED,
         srk__pool_format(self->pool, "is undefined under %s", label), (srk_cause){.text = cause});
}

static void find_stopped(const contrast *self) {
    const char *fate = format_fate(self, self->is);
    if (self->is->fate == SRK_FATE_NO_FIT && goes_ahead(self->was))
        fate = srk__pool_format(self->pool, "no longer fits (%s)",
                                srk__or_empty(self->is->event->reason));
    if (self->is->fate == SRK_FATE_NO_FIT)
        find(self, SRK_DIFFERENCE_NO_FIT, fate, explain(self));
    else if (self->is->fate == SRK_FATE_CANCELLED) /* Being quicker is no cause of that. */
        find(self, SRK_DIFFERENCE_CANCELLED, fate,
             self->is->event->from < self->was->end ? as_it_was(self) : explain(self));
    else
        find(self, SRK_DIFFERENCE_REFUSED, fate, as_it_was(self));
}

static void find_allowed(const contrast *self) {
    const char *fate = format_fate(self, self->is);
    if (self->was->fate != SRK_FATE_NO_FIT)
        find(self, SRK_DIFFERENCE_ALLOWED, srk__pool_format(self->pool, "now %s", fate),
             as_it_was(self));
    else if (self->is->fate != SRK_FATE_STANDS &&
             round_of_landing(self, self->is, self->column) > self->match->row.round)
        find(self, SRK_DIFFERENCE_FITS,
             srk__pool_format(self->pool, "now carries over, and %s", fate), explain(self));
    else
        find(self, SRK_DIFFERENCE_FITS, srk__pool_format(self->pool, "now fits, and %s", fate),
             explain(self));
}

static void find_other_course(const contrast *self) {
    srk_fate was = self->was->fate, is = self->is->fate;
    if (was == SRK_FATE_UNDEFINED || is == SRK_FATE_UNDEFINED)
        find_undefined(self);
    else if (was == SRK_FATE_ABSENT)
        find(self, SRK_DIFFERENCE_ADDED,
             srk__pool_format(self->pool, "is new, and %s", format_fate(self, self->is)),
             (srk_cause){0});
    else if (is == SRK_FATE_ABSENT)
        find(self, SRK_DIFFERENCE_DROPPED,
             self->match->row.is_action ? "drops out" : "does not happen", as_it_was(self));
    else if (!goes_ahead(self->is))
        find_stopped(self);
    else if (!goes_ahead(self->was))
        find_allowed(self);
    else if (was == SRK_FATE_STANDS || is == SRK_FATE_STANDS)
        find(self, SRK_DIFFERENCE_MOVED, format_fate(self, self->is), as_it_was(self));
    else if (!srk__same_text(self->was->summary, self->is->summary))
        find_move(self);
}

/* An action that lands under both may still be aimed at someone else, or turn out otherwise. */
static void find_change(const contrast *self) {
    const srk_event *was = self->was->event, *is = self->is->event;
    if (!srk__same_text(was->target, is->target) || !srk__same_text(was->weapon, is->weapon))
        find(self, SRK_DIFFERENCE_CHANGED, srk__pool_format(self->pool, "becomes \"%s\"", is->text),
             (srk_cause){0});
    if (was->failed != is->failed)
        find(self, SRK_DIFFERENCE_CHANGED, is->failed ? "now fails" : "no longer fails",
             (srk_cause){0});
}

static const char *format_length(srk_string_pool *pool, int length) {
    return length ? srk__pool_format(pool, "%d SR", length) : "as long as it takes";
}

static const char *format_clock(const srk_column_events *play) {
    return play->named ? play->named->when : "SR 1";
}

static void find_clock(srk_comparison *self, size_t column) {
    srk_string_pool *pool = &self->pool;
    const srk_column_events *was = &self->plays[0], *is = &self->plays[column];
    srk_finding finding = {SRK_DIFFERENCE_CLOCK, .lead = ""};
    if (is->column.by_order)
        finding.rest =
            srk__pool_format(pool, "Time is told as \"%s\", not \"%s\", so only order is compared.",
                             format_clock(is), format_clock(was));
    else if (was->column.round_length != is->column.round_length)
        finding.rest = srk__pool_format(pool, "A round lasts %s, not %s.",
                                        format_length(pool, is->column.round_length),
                                        format_length(pool, was->column.round_length));
    if (finding.rest)
        srk__add_finding(self, finding);
}

void srk__find_timing(srk_comparison *self, size_t column) {
    find_clock(self, column);
    for (size_t i = 0; i < self->matches.count && !self->pool.failed; i++) {
        const srk_matched_row *match = self->matches.items[i];
        const srk_course *courses = match->row.courses;
        contrast pair = {self, &self->pool, match, column, &courses[0], &courses[column]};
        if (pair.is->differs)
            find_other_course(&pair);
        if (srk__lands_in_both(match, column))
            find_change(&pair);
    }
}
