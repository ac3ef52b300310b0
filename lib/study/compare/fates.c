/* Findings about what becomes of an action, and when. */
#include <string.h>

#include "study/compare/comparison.h"

/* One row, in column 0 and in another. */
typedef struct contrast {
    srk_comparison *comparison;
    srk_prose *prose;
    const srk_match *match;
    size_t column;
    const srk_course *was, *is;
} contrast;

static bool goes_ahead(const srk_course *course) {
    return course->fate >= SRK_FATE_LANDS && course->fate <= SRK_FATE_UNFINISHED;
}

/* What follows the action's name in a sentence: "lands on SR 7". */
static const char *say_fate(const contrast *self, const srk_course *course) {
    srk_prose *prose = self->prose;
    const char *reason = course->event ? srk_or_empty(course->event->reason) : "";
    switch (course->fate) {
    case SRK_FATE_ABSENT:
        return "does not arise";
    case SRK_FATE_LANDS:
    case SRK_FATE_UNFINISHED:
        if (!self->match->row.is_action)
            return srk_say(prose, "happens %s %s", course->end ? "on" : "at", course->summary);
        return srk_say(prose, "lands on %s", course->summary);
    case SRK_FATE_STANDS:
        return "is accepted, and takes no time";
    case SRK_FATE_NO_FIT:
        return srk_say(prose, "does not fit (%s)", reason);
    case SRK_FATE_UNDEFINED:
        return "is undefined";
    default:
        return srk_say(prose, "is %s (%s)", course->summary, reason);
    }
}

static void find(const contrast *self, srk_difference_kind kind, const char *rest,
                 srk_cause cause) {
    srk_add_finding(self->comparison,
                    (srk_finding){kind, self->match, SRK_ABOUT_ACTION, "",
                                  srk_say(self->prose, " %s.", rest), .cause = cause});
}

static srk_cause as_it_was(const contrast *self) {
    return (srk_cause){.text =
                           srk_say(self->prose, "under %s it %s", srk_label_of(self->comparison, 0),
                                   say_fate(self, self->was))};
}

/* The terms to blame if there are any, and otherwise what column 0 does instead. */
static srk_cause explain(const contrast *self) {
    srk_cause cause = srk_blame_time(self->comparison, self->match, self->column);
    return cause.text ? cause : as_it_was(self);
}

static int round_of_landing(const contrast *self, const srk_course *course, size_t column) {
    int length = self->comparison->plays[column].column.round_length;
    if (course->fate == SRK_FATE_LANDS || length == 0)
        return course->event->round;
    return self->match->row.round + (course->end - 1) / length;
}

static void find_move(const contrast *self) {
    const char *was = self->was->summary, *is = self->is->summary;
    int was_round = round_of_landing(self, self->was, 0);
    int is_round = round_of_landing(self, self->is, self->column);
    srk_cause cause = srk_blame_time(self->comparison, self->match, self->column);
    if (was_round == is_round) {
        if (!self->comparison->plays[self->column].column.by_order)
            find(self, SRK_DIFFERENCE_MOVED, srk_say(self->prose, "moves from %s to %s", was, is),
                 cause);
        return;
    }
    const char *rest = srk_say(self->prose, "%s from %s to %s",
                               is_round > was_round ? "slips" : "comes forward", was, is);
    const char *round = strstr(is, " of round ");
    if (was_round == self->match->row.round && is_round == was_round + 1 && round)
        rest = srk_say(self->prose, "slips into the next round, on %.*s", (int)(round - is), is);
    else if (is_round == self->match->row.round)
        rest = srk_say(self->prose, "now lands within the round, on %s", is);
    find(self, SRK_DIFFERENCE_ROUND, rest, cause);
}

/* A word that is no action, such as a stat, leaves no trace where it is defined. */
static void find_undefined(const contrast *self) {
    bool here = self->is->fate == SRK_FATE_UNDEFINED;
    const srk_course *other = here ? self->was : self->is;
    const char *label = srk_label_of(self->comparison, here ? self->column : 0);
    if (!self->match->row.is_action && other->fate == SRK_FATE_ABSENT) {
        const srk_event *event = (here ? self->is : self->was)->event;
        const char *sentence = srk_say(self->prose, "%s.", srk_or_empty(event->reason));
        srk_add_finding(self->comparison, (srk_finding){SRK_DIFFERENCE_UNDEFINED, self->match,
                                                        SRK_ABOUT_NOBODY, "", .rest = sentence});
        return;
    }
    const char *cause =
        srk_say(self->prose, "under %s it %s",
                srk_label_of(self->comparison, here ? 0 : self->column), say_fate(self, other));
    find(self, SRK_DIFFERENCE_UNDEFINED, srk_say(self->prose, "is undefined under %s", label),
         (srk_cause){.text = cause});
}

static void find_stopped(const contrast *self) {
    const char *fate = say_fate(self, self->is);
    if (self->is->fate == SRK_FATE_NO_FIT && goes_ahead(self->was))
        fate = srk_say(self->prose, "no longer fits (%s)", srk_or_empty(self->is->event->reason));
    if (self->is->fate == SRK_FATE_NO_FIT)
        find(self, SRK_DIFFERENCE_NO_FIT, fate, explain(self));
    else if (self->is->fate == SRK_FATE_CANCELLED)
        find(self, SRK_DIFFERENCE_CANCELLED, fate, explain(self));
    else
        find(self, SRK_DIFFERENCE_REFUSED, fate, as_it_was(self));
}

static void find_allowed(const contrast *self) {
    const char *fate = say_fate(self, self->is);
    if (self->was->fate != SRK_FATE_NO_FIT)
        find(self, SRK_DIFFERENCE_ALLOWED, srk_say(self->prose, "now %s", fate), as_it_was(self));
    else if (self->is->fate != SRK_FATE_STANDS &&
             round_of_landing(self, self->is, self->column) > self->match->row.round)
        find(self, SRK_DIFFERENCE_FITS, srk_say(self->prose, "now carries over, and %s", fate),
             explain(self));
    else
        find(self, SRK_DIFFERENCE_FITS, srk_say(self->prose, "now fits, and %s", fate),
             explain(self));
}

static void find_other_course(const contrast *self) {
    srk_fate was = self->was->fate, is = self->is->fate;
    if (was == SRK_FATE_UNDEFINED || is == SRK_FATE_UNDEFINED)
        find_undefined(self);
    else if (was == SRK_FATE_ABSENT)
        find(self, SRK_DIFFERENCE_ADDED,
             srk_say(self->prose, "is new, and %s", say_fate(self, self->is)), (srk_cause){0});
    else if (is == SRK_FATE_ABSENT)
        find(self, SRK_DIFFERENCE_DROPPED,
             self->match->row.is_action ? "drops out" : "does not happen", as_it_was(self));
    else if (!goes_ahead(self->is))
        find_stopped(self);
    else if (!goes_ahead(self->was))
        find_allowed(self);
    else if (was == SRK_FATE_STANDS || is == SRK_FATE_STANDS)
        find(self, SRK_DIFFERENCE_MOVED, say_fate(self, self->is), as_it_was(self));
    else if (!srk_same_text(self->was->summary, self->is->summary))
        find_move(self);
}

/* An action that lands under both may still be aimed at someone else, or turn out otherwise. */
static void find_change(const contrast *self) {
    const srk_event *was = self->was->event, *is = self->is->event;
    if (!srk_same_text(was->target, is->target) || !srk_same_text(was->weapon, is->weapon))
        find(self, SRK_DIFFERENCE_CHANGED, srk_say(self->prose, "becomes \"%s\"", is->text),
             (srk_cause){0});
    if (was->failed != is->failed)
        find(self, SRK_DIFFERENCE_CHANGED, is->failed ? "now fails" : "no longer fails",
             (srk_cause){0});
}

static const char *say_length(srk_prose *prose, int length) {
    return length ? srk_say(prose, "%d SR", length) : "as long as it takes";
}

static const char *say_clock(const srk_play *play) {
    return play->named ? play->named->when : "SR 1";
}

static void find_clock(srk_comparison *self, size_t column) {
    srk_prose *prose = &self->prose;
    const srk_play *was = &self->plays[0], *is = &self->plays[column];
    srk_finding finding = {SRK_DIFFERENCE_CLOCK, .lead = ""};
    if (is->column.by_order)
        finding.rest =
            srk_say(prose, "Time is told as \"%s\", not \"%s\", so only order is compared.",
                    say_clock(is), say_clock(was));
    else if (was->column.round_length != is->column.round_length)
        finding.rest =
            srk_say(prose, "A round lasts %s, not %s.", say_length(prose, is->column.round_length),
                    say_length(prose, was->column.round_length));
    if (finding.rest)
        srk_add_finding(self, finding);
}

void srk_find_fates(srk_comparison *self, size_t column) {
    find_clock(self, column);
    for (size_t i = 0; i < self->matches.count && !self->prose.failed; i++) {
        const srk_match *match = self->matches.items[i];
        const srk_course *courses = match->row.courses;
        contrast pair = {self, &self->prose, match, column, &courses[0], &courses[column]};
        if (pair.is->differs)
            find_other_course(&pair);
        if (srk_lands_in_both(match, column))
            find_change(&pair);
    }
}
