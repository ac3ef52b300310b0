/* Saying what became of each deed, and putting the rows in order. */
#include <limits.h>
#include <stdlib.h>

#include "study/compare/comparison.h"

static srk_fate fate_of(const srk_tracked_action *deed) {
    switch (deed->last->kind) {
    case SRK_EVENT_ACT:
    case SRK_EVENT_HAPPENING:
        return SRK_FATE_LANDS;
    case SRK_EVENT_CANCELLED:
        return SRK_FATE_CANCELLED;
    case SRK_EVENT_UNDEFINED:
        return SRK_FATE_UNDEFINED;
    case SRK_EVENT_REFUSED:
        if (deed->last->code == SRK_REFUSAL_UNDEFINED)
            return SRK_FATE_UNDEFINED;
        return deed->last->code == SRK_REFUSAL_DOES_NOT_FIT ? SRK_FATE_NO_FIT : SRK_FATE_REFUSED;
    default:
        return deed->timing ? SRK_FATE_UNFINISHED : SRK_FATE_STANDS;
    }
}

static const char *summarise(srk_string_pool *pool, const srk_tracked_action *deed,
                             int round_length) {
    static const char *const summaries[] = {
        [SRK_FATE_STANDS] = "accepted",     [SRK_FATE_CANCELLED] = "cancelled",
        [SRK_FATE_NO_FIT] = "does not fit", [SRK_FATE_REFUSED] = "refused",
        [SRK_FATE_UNDEFINED] = "undefined",
    };
    const srk_course *course = &deed->course;
    if (course->fate != SRK_FATE_LANDS && course->fate != SRK_FATE_UNFINISHED)
        return summaries[course->fate];
    int round = deed->last->round;
    const char *time = srk__format_time(pool, deed->last);
    if (course->fate == SRK_FATE_UNFINISHED) {
        int rounds = round_length > 0 ? (course->end - 1) / round_length : 0;
        round = deed->first->round + rounds;
        time = srk__pool_format(pool, "SR %d", course->end - rounds * round_length);
    }
    return round == deed->first->round ? time
                                       : srk__pool_format(pool, "%s of round %d", time, round);
}

static void settle(srk_string_pool *pool, srk_tracked_action *deed, int round_length) {
    srk_course *course = &deed->course;
    *course =
        (srk_course){fate_of(deed), deed->last, SRK_NONE, SRK_NONE, course->place, .detail = ""};
    if (deed->last->kind == SRK_EVENT_HAPPENING)
        course->end = deed->last->sr;
    if (deed->timing) {
        const srk_event *timing = deed->timing;
        int gone = (timing->round - deed->first->round) * round_length;
        course->start = gone + timing->start;
        course->end = gone + (timing->kind == SRK_EVENT_ACT ? timing->sr : timing->to);
        /* Like those, it counts from the row's round. A clock that never resets does so already. */
        srk_sum sum = srk_event_sum(timing);
        if (sum.origin == deed->first->origin)
            sum.start = course->start;
        course->detail = srk__format_arithmetic(pool, sum);
    }
    course->summary = summarise(pool, deed, round_length);
    if (course->fate >= SRK_FATE_CANCELLED)
        course->detail =
            srk__pool_join(pool, course->detail, "; ", srk__or_empty(deed->last->reason));
}

static bool differs(const srk_comparison *self, const srk_course *courses, size_t column) {
    const srk_course *was = &courses[0], *is = &courses[column];
    if (was->fate != is->fate || was->fate != SRK_FATE_LANDS)
        return was->fate != is->fate || !srk__same_text(was->summary, is->summary);
    if (was->event->round != is->event->round)
        return true;
    if (was->event->between_rounds && is->event->between_rounds)
        return false;
    if (self->plays[column].column.by_order)
        return was->place != is->place;
    /* Where only one of them has names or stages for its times, the numbers still compare. */
    if (!was->event->when != !is->event->when)
        return was->event->sr != is->event->sr;
    return !srk__same_text(was->summary, is->summary);
}

static void fill_row(srk_comparison *self, srk_matched_row *match) {
    srk_course *courses = srk__pool_allocate(&self->pool, self->count, sizeof *courses);
    match->row.courses = courses;
    for (size_t column = 0; courses && column < self->count; column++) {
        srk_tracked_action *deed = match->deeds[column];
        courses[column] =
            (srk_course){SRK_FATE_ABSENT, NULL, SRK_NONE, SRK_NONE, .summary = "none", ""};
        if (deed) {
            settle(&self->pool, deed, self->plays[column].column.round_length);
            courses[column] = deed->course;
        }
        courses[column].differs = differs(self, courses, column);
        /* An action that was timed has been given its weapon and target, and so is best told. */
        const srk_tracked_action *leading = match->leading;
        if (deed && (!leading || (!leading->timing && deed->timing) ||
                     (leading->course.fate == SRK_FATE_UNDEFINED && !match->row.is_action)))
            match->leading = deed;
    }
    if (match->leading)
        match->row.text = match->leading->first->text;
}

/* Where a row stands in its round: what has no time comes last, and words come first. */
static void rank_row(const srk_matched_row *match, int rank[4]) {
    const srk_tracked_action *deed = match->leading;
    bool lands = deed->last->kind == SRK_EVENT_ACT;
    bool timed = deed->course.end != SRK_NONE;
    rank[0] = match->row.round;
    rank[1] = deed->course.fate == SRK_FATE_LANDS ? deed->last->stage : 0;
    rank[2] = timed ? deed->course.end : deed->last->sr;
    rank[3] = lands ? deed->last->moment : INT_MAX;
    if (!timed && match->row.is_action)
        rank[1] = rank[2] = INT_MAX;
}

static int compare_rows(const void *first, const void *second) {
    const srk_matched_row *a = *(srk_matched_row *const *)first,
                          *b = *(srk_matched_row *const *)second;
    int a_rank[4], b_rank[4];
    rank_row(a, a_rank);
    rank_row(b, b_rank);
    for (size_t i = 0; i < SRK_COUNT(a_rank); i++)
        if (a_rank[i] != b_rank[i])
            return srk__sign(a_rank[i], b_rank[i]);
    return a->index < b->index ? -1 : 1;
}

/* Chains each fighter's rows, and numbers those that would otherwise read the same. */
static void link_rows(srk_comparison *self) {
    srk_string_pool *pool = &self->pool;
    srk_matched_row **latest = srk__pool_allocate(pool, self->fighters.count, sizeof *latest);
    srk_map by_text = {.arena = &pool->arena};
    for (size_t i = 0; i < self->matches.count && !pool->failed; i++) {
        srk_matched_row *match = self->matches.items[i];
        match->index = i;
        if (match->fighter < 0)
            continue;
        srk_matched_row *previous = latest[match->fighter];
        match->previous = previous && previous->row.round == match->row.round ? previous : NULL;
        latest[match->fighter] = match;

        const char *key =
            srk__pool_format(pool, "%d %d %s", match->row.round, match->fighter, match->row.text);
        int *copy = srk__pool_entry(pool, &by_text, key, (int)i);
        if (!copy || (size_t)*copy == i)
            continue;
        srk_matched_row *earlier = self->matches.items[*copy];
        earlier->nth += earlier->nth == 0;
        match->nth = earlier->nth + 1;
        *copy = (int)i;
    }
}

/* All that a row shows of a course besides its time, apart from how the target may defend. */
static const char *outcome_of(srk_string_pool *pool, const srk_course *course) {
    const srk_event *event = course->event;
    if (!event)
        return "";
    bool rolls = event->chance_count > 0 && srk__same_text(event->chances->fighter, event->actor);
    return srk__pool_format(pool, "%d %d %s\n%s\n%s", event->failed, event->ruling,
                            srk__or_empty(event->text), course->detail,
                            rolls ? srk__format_chance(pool, event->chances) : "");
}

static const char *likeness(srk_comparison *self, const srk_matched_row *match) {
    const srk_row *row = &match->row;
    const char *key =
        srk__pool_format(&self->pool, "%d %d %d %s", row->round, row->line, match->nth, row->text);
    for (size_t column = 0; column < self->count; column++) {
        const srk_course *course = &row->courses[column];
        /* Where times have names, tables give places too. */
        int place = self->plays[column].named ? course->place : 0;
        key = srk__pool_format(&self->pool, "%s\n%d %d %d %d %s\n%s", key, course->start,
                               course->end, place, course->differs, course->summary,
                               outcome_of(&self->pool, course));
    }
    return key;
}

/* Gives the first of each set of rows that are alike the names of them all. */
static void name_groups(srk_comparison *self) {
    srk_string_pool *pool = &self->pool;
    size_t count = self->matches.count;
    size_t *next = srk__pool_allocate(pool, count, sizeof *next);
    const char **names = srk__pool_allocate(pool, count, sizeof *names);
    srk_map lasts = {.arena = &pool->arena};
    for (size_t i = 0; i < count && !pool->failed; i++) {
        srk_matched_row *match = self->matches.items[i];
        size_t before = srk__pool_chain(pool, &lasts, likeness(self, match), i);
        if (before == i)
            match->row.who = "";
        else
            next[before] = i;
    }
    for (size_t i = 0; i < count && !pool->failed; i++) {
        srk_row *row = &self->matches.items[i]->row;
        if (!row->actor ||
            (!row->is_action && self->matches.items[i]->leading->course.fate == SRK_FATE_UNDEFINED))
            row->who = NULL;
        if (!row->who)
            continue;
        size_t members = 0;
        for (size_t member = i; members == 0 || member > 0; member = next[member])
            names[members++] = srk__or_empty(self->matches.items[member]->row.actor);
        row->who = srk__format_names(pool, names, members);
    }
}

void srk__finish_rows(srk_comparison *self) {
    for (size_t i = 0; i < self->matches.count && !self->pool.failed; i++)
        fill_row(self, self->matches.items[i]);
    if (self->pool.failed || self->matches.count == 0)
        return;
    qsort(self->matches.items, self->matches.count, sizeof *self->matches.items, compare_rows);
    link_rows(self);
    name_groups(self);
}
