/* Saying what became of each deed, and putting the rows in order. */
#include <limits.h>
#include <stdlib.h>

#include "study/compare/comparison.h"

static srk_fate fate_of(const srk_told_deed *deed) {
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

static const char *summarise(srk_prose *prose, const srk_told_deed *deed, int round_length) {
    static const char *const summaries[] = {
        [SRK_FATE_STANDS] = "accepted",     [SRK_FATE_CANCELLED] = "cancelled",
        [SRK_FATE_NO_FIT] = "does not fit", [SRK_FATE_REFUSED] = "refused",
        [SRK_FATE_UNDEFINED] = "undefined",
    };
    const srk_course *course = &deed->course;
    if (course->fate != SRK_FATE_LANDS && course->fate != SRK_FATE_UNFINISHED)
        return summaries[course->fate];
    int round = deed->last->round;
    const char *time = srk_say_time(prose, deed->last);
    if (course->fate == SRK_FATE_UNFINISHED) {
        int rounds = round_length > 0 ? (course->end - 1) / round_length : 0;
        round = deed->first->round + rounds;
        time = srk_say(prose, "SR %d", course->end - rounds * round_length);
    }
    return round == deed->first->round ? time : srk_say(prose, "%s of round %d", time, round);
}

static void settle(srk_prose *prose, srk_told_deed *deed, int round_length) {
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
        course->detail = srk_say_arithmetic(prose, timing);
    }
    course->summary = summarise(prose, deed, round_length);
    if (course->fate >= SRK_FATE_CANCELLED)
        course->detail =
            srk_say_more(prose, course->detail, "; ", srk_or_empty(deed->last->reason));
}

static bool differs(const srk_comparison *self, const srk_course *courses, size_t column) {
    const srk_course *was = &courses[0], *is = &courses[column];
    if (was->fate != is->fate || was->fate != SRK_FATE_LANDS)
        return was->fate != is->fate || !srk_same_text(was->summary, is->summary);
    if (was->event->round != is->event->round)
        return true;
    if (self->plays[column].column.by_order)
        return was->place != is->place;
    /* Where only one of them has names or stages for its times, the numbers still compare. */
    if (!was->event->when != !is->event->when)
        return was->event->sr != is->event->sr;
    return !srk_same_text(was->summary, is->summary);
}

static void fill_row(srk_comparison *self, srk_match *match) {
    srk_course *courses = srk_prose_allocate(&self->prose, self->count, sizeof *courses);
    match->row.courses = courses;
    for (size_t column = 0; courses && column < self->count; column++) {
        srk_told_deed *deed = match->deeds[column];
        courses[column] =
            (srk_course){SRK_FATE_ABSENT, NULL, SRK_NONE, SRK_NONE, .summary = "none", ""};
        if (deed) {
            settle(&self->prose, deed, self->plays[column].column.round_length);
            courses[column] = deed->course;
        }
        courses[column].differs = differs(self, courses, column);
        /* An action that was timed has been given its weapon and target, and so is best told. */
        const srk_told_deed *leading = match->leading;
        if (deed && (!leading || (!leading->timing && deed->timing) ||
                     (leading->course.fate == SRK_FATE_UNDEFINED && !match->row.is_action)))
            match->leading = deed;
    }
    if (match->leading)
        match->row.text = match->leading->first->text;
}

/* Where a row stands in its round: what has no time comes last, and words come first. */
static void rank_row(const srk_match *match, int rank[4]) {
    const srk_told_deed *deed = match->leading;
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
    const srk_match *a = *(srk_match *const *)first, *b = *(srk_match *const *)second;
    int a_rank[4], b_rank[4];
    rank_row(a, a_rank);
    rank_row(b, b_rank);
    for (size_t i = 0; i < SRK_COUNT(a_rank); i++)
        if (a_rank[i] != b_rank[i])
            return srk_sign(a_rank[i], b_rank[i]);
    return a->index < b->index ? -1 : 1;
}

/* Chains each fighter's rows, and numbers those that would otherwise read the same. */
static void link_rows(srk_comparison *self) {
    srk_prose *prose = &self->prose;
    srk_match **latest = srk_prose_allocate(prose, self->fighters.count, sizeof *latest);
    srk_map by_text = {.arena = &prose->arena};
    for (size_t i = 0; i < self->matches.count && !prose->failed; i++) {
        srk_match *match = self->matches.items[i];
        match->index = i;
        if (match->fighter < 0)
            continue;
        srk_match *previous = latest[match->fighter];
        match->previous = previous && previous->row.round == match->row.round ? previous : NULL;
        latest[match->fighter] = match;

        const char *key =
            srk_say(prose, "%d %d %s", match->row.round, match->fighter, match->row.text);
        int *twin = srk_prose_entry(prose, &by_text, key, (int)i);
        if (!twin || (size_t)*twin == i)
            continue;
        srk_match *earlier = self->matches.items[*twin];
        earlier->nth += earlier->nth == 0;
        match->nth = earlier->nth + 1;
        *twin = (int)i;
    }
}

static const char *likeness(srk_comparison *self, const srk_match *match) {
    const srk_row *row = &match->row;
    const char *key =
        srk_say(&self->prose, "%d %d %d %s", row->round, row->line, match->nth, row->text);
    for (size_t column = 0; column < self->count; column++) {
        const srk_course *course = &row->courses[column];
        /* Where times have names, tables give places too. */
        int place = self->plays[column].named ? course->place : 0;
        key = srk_say(&self->prose, "%s\n%d %d %d %d %s", key, course->start, course->end, place,
                      course->differs, course->summary);
    }
    return key;
}

/* Gives the first of each set of rows that are alike the names of them all. */
static void name_groups(srk_comparison *self) {
    srk_prose *prose = &self->prose;
    size_t count = self->matches.count;
    size_t *next = srk_prose_allocate(prose, count, sizeof *next);
    const char **names = srk_prose_allocate(prose, count, sizeof *names);
    srk_map lasts = {.arena = &prose->arena};
    for (size_t i = 0; i < count && !prose->failed; i++) {
        srk_match *match = self->matches.items[i];
        size_t before = srk_prose_chain(prose, &lasts, likeness(self, match), i);
        if (before == i)
            match->row.who = "";
        else
            next[before] = i;
    }
    for (size_t i = 0; i < count && !prose->failed; i++) {
        srk_row *row = &self->matches.items[i]->row;
        if (!row->actor ||
            (!row->is_action && self->matches.items[i]->leading->course.fate == SRK_FATE_UNDEFINED))
            row->who = NULL;
        if (!row->who)
            continue;
        size_t members = 0;
        for (size_t member = i; members == 0 || member > 0; member = next[member])
            names[members++] = srk_or_empty(self->matches.items[member]->row.actor);
        row->who = srk_say_names(prose, names, members);
    }
}

void srk_finish_rows(srk_comparison *self) {
    for (size_t i = 0; i < self->matches.count && !self->prose.failed; i++)
        fill_row(self, self->matches.items[i]);
    if (self->prose.failed || self->matches.count == 0)
        return;
    qsort(self->matches.items, self->matches.count, sizeof *self->matches.items, compare_rows);
    link_rows(self);
    name_groups(self);
}
