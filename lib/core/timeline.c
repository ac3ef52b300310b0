/* A timeline's lifetime, its actors and its clock. */
#include "core/timeline.h"

srk_status srk_timeline_new(const srk_allocator *allocator, int round_length,
                            srk_timeline **timeline) {
    if (timeline)
        *timeline = NULL;
    if (!timeline || (allocator && !allocator->resize) || round_length < 0 ||
        round_length > SRK_MAX_SR)
        return SRK_ERROR_USAGE;
    srk_allocator chosen = srk__allocator_or_default(allocator);
    *timeline = srk__allocate(&chosen, sizeof **timeline);
    if (!*timeline)
        return SRK_ERROR_MEMORY;
    **timeline = (srk_timeline){
        .allocator = chosen,
        .clock = {.round_length = round_length, .round = 1},
        .first_free = SRK_NO_ID,
    };
    return SRK_OK;
}

void srk_timeline_free(srk_timeline *timeline) {
    if (!timeline)
        return;
    srk_allocator allocator = timeline->allocator;
    srk__release(&allocator, timeline->entries.items);
    srk__release(&allocator, timeline->actors.items);
    srk__release(&allocator, timeline->queue.items);
    srk__release(&allocator, timeline);
}

static bool reserve_actors(srk_timeline *timeline, size_t count) {
    return SRK_RESERVE(&timeline->allocator, &timeline->actors, count) &&
           SRK_RESERVE(&timeline->allocator, &timeline->queue, count);
}

srk_status srk_timeline_assign(srk_timeline *timeline, const srk_timeline *original) {
    if (!timeline || !original)
        return SRK_ERROR_USAGE;
    if (timeline == original)
        return SRK_OK;
    if (!reserve_actors(timeline, original->actors.count) ||
        !SRK_RESERVE(&timeline->allocator, &timeline->entries, original->entries.count))
        return SRK_ERROR_MEMORY;
    timeline->clock = original->clock;
    timeline->allowance = original->allowance;
    timeline->added = original->added;
    timeline->first_free = original->first_free;
    SRK_COPY_ITEMS(&timeline->entries, &original->entries);
    SRK_COPY_ITEMS(&timeline->actors, &original->actors);
    SRK_COPY_ITEMS(&timeline->queue, &original->queue);
    return SRK_OK;
}

srk_status srk_timeline_add_actor(srk_timeline *timeline, int *actor) {
    if (!timeline)
        return SRK_ERROR_USAGE;
    if (!reserve_actors(timeline, timeline->actors.count + 1))
        return SRK_ERROR_MEMORY;
    if (actor)
        *actor = (int)timeline->actors.count;
    timeline->actors.items[timeline->actors.count++] = (srk_actor){
        .first = SRK_NO_ID,
        .due = SRK_NO_ID,
        .position = SRK_NO_ID,
        .slots = timeline->allowance,
    };
    return SRK_OK;
}

int srk_timeline_round(const srk_timeline *timeline) {
    return timeline->clock.round;
}

int srk_timeline_stage(const srk_timeline *timeline) {
    return timeline->clock.stage;
}

int srk_timeline_now(const srk_timeline *timeline) {
    return timeline->clock.now;
}

int64_t srk_timeline_elapsed(const srk_timeline *timeline) {
    return timeline->clock.round_began + timeline->clock.reached;
}

static void move_clock(srk_timeline_clock *clock, int stage, int sr) {
    if (stage > clock->stage || sr > clock->now)
        clock->now = sr;
    if (stage > clock->stage)
        clock->stage = stage;
    if (sr > clock->reached)
        clock->reached = sr;
}

/* Nothing lands by `until`, so the clock may go there unless the round is over first. */
static void wait_until(srk_timeline *timeline, int until) {
    srk_timeline_clock *clock = &timeline->clock;
    int end = clock->round_length;
    if (timeline->queue.count == 0 && until > end && (end > 0 || until >= SRK_MAX_SR))
        until = end;
    move_clock(clock, clock->stage, until);
}

bool srk_timeline_take(srk_timeline *timeline, int until, srk_activity *activity) {
    const srk_timeline_entry *entry = NULL;
    if (timeline->queue.count > 0)
        entry = &timeline->entries.items[timeline->actors.items[timeline->queue.items[0]].due];
    if (!entry || (entry->activity.end > until && until < SRK_MAX_SR)) {
        wait_until(timeline, until);
        return false;
    }
    if (!entry->committed)
        srk__queue_commit(timeline);
    if (activity)
        *activity = entry->activity;
    move_clock(&timeline->clock, entry->activity.plan.stage, entry->activity.end);
    srk__timeline_remove(timeline, entry->activity.id);
    srk__timeline_lay_out(timeline, entry->activity.plan.actor);
    return true;
}

/* Times far enough back are all alike, and must not overflow however long a fight runs. */
static int a_round_earlier(int sr, int round_length) {
    return sr - round_length < -SRK_MAX_SR ? -SRK_MAX_SR : sr - round_length;
}

static void carry_over(srk_timeline *timeline, srk_actor *actor) {
    int length = timeline->clock.round_length;
    for (int lane = 0; lane < SRK_MAX_LANES; lane++) {
        int busy_until = actor->free_at[lane] < length ? actor->free_at[lane] : length;
        actor->free_at[lane] = a_round_earlier(busy_until, length);
    }
    actor->stage = 0;
    for (int id = actor->first; id != SRK_NO_ID; id = timeline->entries.items[id].next) {
        srk_timeline_entry *entry = &timeline->entries.items[id];
        srk_plan *plan = &entry->activity.plan;
        entry->declared = a_round_earlier(entry->declared, length);
        plan->not_before = a_round_earlier(plan->not_before, length);
    }
}

srk_status srk_timeline_next_round(srk_timeline *timeline) {
    if (!timeline || timeline->queue.count > 0)
        return SRK_ERROR_USAGE;
    srk_timeline_clock *clock = &timeline->clock;
    move_clock(clock, clock->stage, clock->round_length);

    int actors = (int)timeline->actors.count;
    for (int actor = 0; actor < actors; actor++) {
        const srk_activity *dropped;
        while ((dropped = srk_timeline_overflowing(timeline, actor)))
            srk__timeline_remove(timeline, dropped->id);
        carry_over(timeline, &timeline->actors.items[actor]);
        timeline->actors.items[actor].slots = timeline->allowance;
    }

    *clock = (srk_timeline_clock){
        .round_length = clock->round_length,
        .round = clock->round + 1,
        .round_began = clock->round_began + clock->reached,
    };
    for (int actor = 0; actor < actors; actor++) {
        if (timeline->actors.items[actor].first != SRK_NO_ID)
            srk__timeline_lay_out(timeline, actor);
    }
    return SRK_OK;
}
