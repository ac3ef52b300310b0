/* A comparison's lifetime, and what a host may ask of it. */
#include "study/compare/comparison.h"

#include <string.h>

#include "base/base.h"
#include "fight/fight.h"
#include "query/query.h"
#include "rules/rules.h"

static void note_fighter(srk_comparison *self, const char *name) {
    const int *number = srk__pool_entry(&self->pool, &self->fighters, name, (int)self->names.count);
    if (number && (size_t)*number == self->names.count)
        SRK_POOL_PUSH(&self->pool, &self->names, name);
}

static void note_new_name(srk_comparison *self, const srk_event *event) {
    const srk_field *name = srk_event_detail(event, "name");
    const srk_map_entry *was = srk__map_find(&self->fighters, event->actor, strlen(event->actor));
    if (was && name && name->text)
        srk__pool_entry(&self->pool, &self->fighters, name->text, was->value);
}

static void note_event(srk_comparison *self, srk_column_events *play, const srk_event *event) {
    SRK_POOL_PUSH(&self->pool, &play->events, event);
    if (event->kind == SRK_EVENT_FIGHTER)
        note_fighter(self, event->actor);
    if (event->kind == SRK_EVENT_HAPPENING && event->ruling &&
        srk__same_text(event->action, "rename") && !event->weapon && !event->spell)
        note_new_name(self, event);
    if (event->kind == SRK_EVENT_ROUND)
        play->column.round_length = srk_event_detail(event, "length")->number;
    if (event->kind == SRK_EVENT_ACT && event->when && !play->named)
        play->named = event;
}

/* A side's comparison has nothing at all of what the others do. */
static const srk_event *as_seen_by(srk_comparison *self, const srk_fight *fight, int side,
                                   const srk_event *event) {
    if (event->actor && srk__fight_side_of(fight, event->actor) != side)
        return NULL;
    return event->kind == SRK_EVENT_UNDEFINED
               ? event
               : srk__event_for_side(&self->pool, fight, side, event);
}

static void read_play(srk_comparison *self, srk_column_events *play, const srk_fight *fight) {
    const srk_rules_info *about = srk_rules_about(srk__fight_rules(fight));
    play->column = (srk_column){.name = about->name, .title = about->title};
    size_t side = SIZE_MAX;
    if (self->side)
        (void)srk__fight_find_side(fight, self->side, &side, NULL);
    play->rounds = srk_fight_last_round(fight);
    play->round_ends = srk__pool_allocate(&self->pool, (size_t)play->rounds + 1, sizeof(size_t));
    for (int round = 0; play->round_ends && round <= play->rounds; round++) {
        srk_event_list events = srk_fight_round_events(fight, round);
        for (size_t i = 0; i < events.count; i++) {
            const srk_event *event = events.items[i];
            if (!self->side || (event = as_seen_by(self, fight, (int)side, event)))
                note_event(self, play, event);
        }
        play->round_ends[round] = play->events.count;
    }
    self->rounds = play->rounds > self->rounds ? play->rounds : self->rounds;
}

srk_event_list srk__column_round(const srk_comparison *self, size_t column, int round) {
    const srk_column_events *play = &self->plays[column];
    if (round > play->rounds || !play->round_ends || !play->events.items)
        return (srk_event_list){0};
    size_t first = round > 0 ? play->round_ends[round - 1] : 0;
    return (srk_event_list){play->events.items + first, play->round_ends[round] - first};
}

srk_axis *srk__column_axis(const srk_comparison *self, size_t column, int round, int most_ticks) {
    srk_axis *axis;
    (void)srk_axis_new(self->pool.arena.allocator, srk__column_round(self, column, round),
                       self->plays[column].column.round_length, most_ticks, &axis);
    return axis;
}

/* 0 for a clock that measures time. One that counts down, or has no length of round to speak of,
 * only gives an order, and is 1 or 2. */
static int kind_of_clock(const srk_column_events *play) {
    if (play->named && play->named->counts_down)
        return 1;
    return play->named && play->column.round_length <= 1 ? 2 : 0;
}

static void compare(srk_comparison *self, const srk_fight *const *fights) {
    srk_map keys = {.arena = &self->pool.arena};
    for (size_t column = 0; column < self->count; column++) {
        srk_column_events *play = &self->plays[column];
        read_play(self, play, fights[column]);
        play->column.by_order = kind_of_clock(play) != kind_of_clock(self->plays);
    }
    srk__label_columns(self);
    for (size_t column = 0; column < self->count; column++)
        srk__match_actions(self, column, &keys);
    srk__finish_rows(self);
    for (size_t column = 1; column < self->count && !self->pool.failed; column++) {
        srk__find_timing(self, column);
        srk__find_order(self, column);
        srk__find_rolls(self, column);
        srk__find_in_rounds(self, column);
        srk__merge_findings(self, column);
    }
}

srk_status srk_comparison_new(const srk_fight *const *fights, size_t count,
                              srk_comparison **comparison, srk_error *error) {
    return srk_comparison_new_for(fights, count, NULL, comparison, error);
}

srk_status srk_comparison_new_for(const srk_fight *const *fights, size_t count, const char *side,
                                  srk_comparison **comparison, srk_error *error) {
    if (comparison)
        *comparison = NULL;
    bool given = fights && comparison;
    for (size_t i = 0; given && i < count; i++)
        given = fights[i] != NULL;
    if (!given)
        return srk__fail_null(error, "srk_comparison_new");
    if (count == 0)
        return srk__fail(error, SRK_ERROR_USAGE, "a comparison needs at least one fight");
    if (side)
        SRK_TRY(srk__fight_find_side(fights[0], side, &(size_t){0}, error));
    const srk_allocator *allocator = &srk__fight_rules(fights[0])->context->allocator;
    srk_comparison *made = srk__allocate(allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->pool.arena.allocator = allocator;
    made->fighters.arena = &made->pool.arena;
    made->side = side ? srk__pool_format(&made->pool, "%s", side) : NULL;
    made->plays = srk__pool_allocate(&made->pool, count, sizeof *made->plays);
    if (made->plays) {
        made->count = count;
        compare(made, fights);
    }
    if (!made->plays || made->pool.failed) {
        srk_comparison_free(made);
        return srk__fail_memory(error);
    }
    *comparison = made;
    return SRK_OK;
}

void srk_comparison_free(srk_comparison *comparison) {
    if (!comparison)
        return;
    const srk_allocator *allocator = comparison->pool.arena.allocator;
    for (size_t column = 0; comparison->plays && column < comparison->count; column++)
        srk__release(allocator, comparison->plays[column].events.items);
    srk__release(allocator, comparison->names.items);
    srk__release(allocator, comparison->matches.items);
    srk__release(allocator, comparison->findings.items);
    srk__release(allocator, comparison->differences.items);
    srk__arena_clear(&comparison->pool.arena);
    srk__release(allocator, comparison);
}

const srk_column *srk_comparison_column(const srk_comparison *comparison, size_t index) {
    return index < comparison->count ? &comparison->plays[index].column : NULL;
}

const srk_row *srk_comparison_row(const srk_comparison *comparison, size_t index) {
    return index < comparison->matches.count ? &comparison->matches.items[index]->row : NULL;
}

const srk_difference *srk_comparison_difference(const srk_comparison *comparison, size_t index) {
    return index < comparison->differences.count ? &comparison->differences.items[index] : NULL;
}
