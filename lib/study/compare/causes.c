/* Finding the terms that are to blame when an action's time differs. */
#include <stdlib.h>
#include <string.h>

#include "study/compare/comparison.h"

/* A term as column 0 has it, and as the other column does. Either may be NULL. */
typedef struct term_pair {
    const srk_term *side[2];
} term_pair;

typedef struct term_pairs {
    term_pair items[2 * (SRK_MAX_TERMS + 1)];
    size_t count;
} term_pairs;

static int sr_of(const srk_term *term) {
    return term ? term->sr : 0;
}

/* Pairs a term with one of the same name, or failing that of the same label. */
static void add_counterpart(term_pairs *pairs, const srk_term *term) {
    term_pair *found = NULL;
    for (size_t i = 0; i < pairs->count; i++) {
        term_pair *pair = &pairs->items[i];
        if (pair->side[0] && !pair->side[1] &&
            (srk__same_text(pair->side[0]->name, term->name) ||
             (!found && srk__same_text(pair->side[0]->label, term->label))))
            found = pair;
    }
    if (found)
        found->side[1] = term;
    else
        pairs->items[pairs->count++] = (term_pair){{NULL, term}};
}

static term_pairs differing_terms(const srk_event *first, const srk_event *second) {
    term_pairs pairs = {0};
    for (size_t i = 0; i < first->term_count; i++)
        pairs.items[pairs.count++].side[0] = &first->terms[i];
    for (size_t i = 0; i < second->term_count; i++)
        add_counterpart(&pairs, &second->terms[i]);
    size_t kept = 0;
    for (size_t i = 0; i < pairs.count; i++)
        if (sr_of(pairs.items[i].side[0]) != sr_of(pairs.items[i].side[1]))
            pairs.items[kept++] = pairs.items[i];
    pairs.count = kept;
    return pairs;
}

static const char *format_amount(srk_string_pool *pool, const srk_term *term) {
    return term ? srk__pool_format(pool, "%d", term->sr) : "none";
}

static const char *format_side(srk_string_pool *pool, const term_pairs *pairs, int side) {
    const char *list = "";
    for (size_t i = 0; i < pairs->count; i++) {
        const srk_term *term = pairs->items[i].side[side];
        if (term)
            list = srk__pool_join(pool, list, " + ",
                                  srk__pool_format(pool, "%s %d", term->label, term->sr));
    }
    return *list ? list : "nothing";
}

static const srk_term *either(const term_pair *pair) {
    return pair->side[0] ? pair->side[0] : pair->side[1];
}

static srk_cause blame_terms(srk_comparison *self, const srk_matched_row *match, size_t column) {
    srk_string_pool *pool = &self->pool;
    term_pairs pairs = differing_terms(match->deeds[0]->timing, match->deeds[column]->timing);
    const char **names = srk__pool_allocate(pool, pairs.count, sizeof *names);
    if (pairs.count == 0 || !names)
        return (srk_cause){0};
    for (size_t i = 0; i < pairs.count; i++)
        names[i] = srk__or_empty(either(&pairs.items[i])->name);

    srk_cause cause = {.terms = {names, pairs.count}};
    const char *base = srk__label_of(self, 0), *other = srk__label_of(self, column);
    const srk_term *was = pairs.items[0].side[0], *is = pairs.items[0].side[1];
    if (pairs.count == 1 && (!was || !is || srk__same_text(was->label, is->label)))
        cause.text =
            srk__pool_format(pool, "%s: %s under %s, %s under %s", either(pairs.items)->label,
                             format_amount(pool, was), base, format_amount(pool, is), other);
    else
        cause.text =
            srk__pool_format(pool, "%s under %s; %s under %s", format_side(pool, &pairs, 0), base,
                             format_side(pool, &pairs, 1), other);
    return cause;
}

/* The fighter's action whose end this one had to wait for, or NULL. */
static const srk_tracked_action *held_up_by(const srk_comparison *self,
                                            const srk_tracked_action *deed, size_t column) {
    int length = self->plays[column].column.round_length;
    const srk_tracked_action *earlier = deed->course.start > 0 ? deed->previous : NULL;
    for (int left = SRK_MAX_PENDING; earlier && left > 0; earlier = earlier->previous, left--) {
        const srk_course *course = &earlier->course;
        int gone = (deed->first->round - earlier->first->round) * length;
        if ((course->fate == SRK_FATE_LANDS || course->fate == SRK_FATE_UNFINISHED) &&
            (length > 0 || deed->first->round == earlier->first->round) &&
            course->end - gone == deed->course.start)
            return earlier;
    }
    return NULL;
}

static bool is_timed_in_both(const srk_matched_row *match, size_t column) {
    return match->deeds[0] && match->deeds[0]->timing && match->deeds[column] &&
           match->deeds[column]->timing;
}

static const char *format_start(srk_string_pool *pool, const srk_tracked_action *deed,
                                const srk_tracked_action *before) {
    if (!before)
        return srk__pool_format(pool, "from %d", deed->course.start);
    return srk__pool_format(pool, "from %d, after \"%s\",", deed->course.start,
                            before->match->row.text);
}

static srk_cause blame_round_length(srk_comparison *self, size_t column) {
    int was = self->plays[0].column.round_length, is = self->plays[column].column.round_length;
    if (was == is || was == 0 || is == 0)
        return (srk_cause){0};
    return (srk_cause){
        .text = srk__pool_format(&self->pool, "round length: %d under %s, %d under %s", was,
                                 srk__label_of(self, 0), is, srk__label_of(self, column))};
}

/* The earlier action that makes this one start later in one of the columns, if it has moved. */
static const srk_matched_row *delayed_by(const srk_comparison *self, const srk_matched_row *match,
                                         size_t column) {
    int was = match->row.courses[0].start, is = match->row.courses[column].start;
    size_t later = is > was ? column : 0;
    const srk_tracked_action *earlier =
        was == is ? NULL : held_up_by(self, match->deeds[later], later);
    bool moved = earlier && is_timed_in_both(earlier->match, column) &&
                 earlier->match->row.courses[column].differs;
    return moved ? earlier->match : NULL;
}

/* Goes back along the fighter's actions to the nearest whose own terms differ. */
static srk_cause blame_start(srk_comparison *self, const srk_matched_row *match, size_t column) {
    srk_string_pool *pool = &self->pool;
    const srk_tracked_action *was = match->deeds[0], *is = match->deeds[column];
    if (was->course.start == is->course.start)
        return (srk_cause){0};
    const srk_matched_row *link = match;
    for (int left = SRK_MAX_PENDING; left > 0 && (link = delayed_by(self, link, column)); left--) {
        srk_cause cause = blame_terms(self, link, column);
        if (!cause.text && link->row.round != match->row.round)
            cause = blame_round_length(self, column);
        if (cause.text) {
            cause.text =
                srk__pool_format(pool, "it follows \"%s\" (%s)", link->row.text, cause.text);
            return cause;
        }
    }
    return (srk_cause){
        .text = srk__pool_format(
            pool, "it starts %s under %s; %s under %s",
            format_start(pool, was, held_up_by(self, was, 0)), srk__label_of(self, 0),
            format_start(pool, is, held_up_by(self, is, column)), srk__label_of(self, column))};
}

static srk_words join_terms(srk_string_pool *pool, srk_words own, srk_words inherited) {
    const char **names = srk__pool_allocate(pool, own.count + inherited.count, sizeof *names);
    if (!names)
        return own;
    srk__copy_bytes(names, own.items, own.count * sizeof *names);
    size_t count = own.count;
    for (size_t i = 0; i < inherited.count; i++) {
        size_t seen = 0;
        while (seen < count && strcmp(names[seen], inherited.items[i]) != 0)
            seen++;
        if (seen == count)
            names[count++] = inherited.items[i];
    }
    return (srk_words){names, count};
}

srk_cause srk__explain_time(srk_comparison *self, const srk_matched_row *match, size_t column) {
    if (!is_timed_in_both(match, column))
        return (srk_cause){0};
    srk_cause own = blame_terms(self, match, column);
    const srk_event *was = match->deeds[0]->timing, *is = match->deeds[column]->timing;
    /* Terms of a count that runs down only make sense as a whole sum. */
    if (was->counts_down || is->counts_down)
        return (srk_cause){srk__pool_format(&self->pool, "%s under %s; %s under %s",
                                            srk__format_arithmetic(&self->pool, srk_event_sum(was)),
                                            srk__label_of(self, 0),
                                            srk__format_arithmetic(&self->pool, srk_event_sum(is)),
                                            srk__label_of(self, column)),
                           own.terms};
    srk_cause start = blame_start(self, match, column);
    const srk_matched_row *earlier = delayed_by(self, match, column);
    /* The earlier action has a sentence of its own, so this one can be kept short. */
    int delay = match->row.courses[column].start - match->row.courses[0].start;
    if (own.text && earlier)
        start.text = srk__pool_format(&self->pool, "it starts %d SR %s, after \"%s\"", abs(delay),
                                      delay > 0 ? "later" : "sooner", earlier->row.text);
    if (own.text && start.text)
        return (srk_cause){srk__pool_format(&self->pool, "%s; and %s", own.text, start.text),
                           join_terms(&self->pool, own.terms, start.terms)};
    if (own.text || start.text)
        return own.text ? own : start;
    /* With the same sum, only the round's end can have made the difference. */
    int end = match->row.courses[0].end;
    bool overruns =
        end > self->plays[0].column.round_length || end > self->plays[column].column.round_length;
    return overruns ? blame_round_length(self, column) : own;
}
