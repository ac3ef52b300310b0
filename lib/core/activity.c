/* Adding, repricing and cancelling activities, and the times that follow from that. */
#include <string.h>

#include "core/timeline.h"

static int max(int a, int b) {
    return a > b ? a : b;
}

static int min(int a, int b) {
    return a < b ? a : b;
}

/* The present, as far as a plan is concerned. A stage yet to come has not begun, and a plan that
 * carries over does not feel a round run past its length. */
static int present(const srk_timeline_clock *clock, const srk_plan *plan, int grace) {
    if (plan->stage > clock->stage)
        return 0;
    bool carries = plan->overflow == SRK_OVERFLOW_CARRY || plan->overflow == SRK_OVERFLOW_QUEUE;
    if (carries && clock->round_length > 0)
        return min(clock->now, clock->round_length + grace);
    return clock->now;
}

/* When each lane falls free, on a walk down an actor's list. */
typedef struct lanes {
    int stage[SRK_MAX_LANES];
    int free_at[SRK_MAX_LANES];
    unsigned carrying; /* Those that stay busy into the next round, and so through every stage. */
} lanes;

/* Each stage begins at 0, but what was carried into the round keeps the time spent on it. */
static int free_in_stage(const lanes *walk, int lane, int stage) {
    bool is_fresh = stage > walk->stage[lane] && !(walk->carrying >> lane & 1U);
    return is_fresh ? min(walk->free_at[lane], 0) : walk->free_at[lane];
}

/* What takes no time at the start of a round lands on 1, but holds nothing up. */
static int holds_lanes_until(const srk_activity *activity) {
    bool instant = activity->start + max(activity->plan.cost, 0) == 0 &&
                   activity->plan.not_before <= 0 && activity->end == 1;
    return instant ? 0 : activity->end;
}

static void walk_past(const srk_timeline_clock *clock, const srk_activity *activity, lanes *walk) {
    int stage = activity->plan.stage;
    unsigned occupied = activity->plan.lanes;
    for (int lane = 0; occupied; lane++, occupied >>= 1) {
        if (occupied & 1U && stage >= walk->stage[lane]) {
            walk->free_at[lane] =
                max(free_in_stage(walk, lane, stage), holds_lanes_until(activity));
            walk->stage[lane] = stage;
        }
    }
    if (!srk__activity_fits(clock, activity))
        walk->carrying |= activity->plan.lanes;
}

/* An activity is dragged out of its own stage if that has passed, or it follows a later one's. */
static int stage_of(const srk_timeline_clock *clock, const srk_timeline_entry *entry,
                    const lanes *walk) {
    int stage = max(entry->own_stage, clock->stage);
    unsigned occupied = entry->pin ? 0 : entry->activity.plan.lanes;
    for (int lane = 0; occupied; lane++, occupied >>= 1) {
        if (occupied & 1U)
            stage = max(stage, walk->stage[lane]);
    }
    return stage;
}

static void place(const srk_timeline_clock *clock, srk_timeline_entry *entry, lanes *walk) {
    srk_activity *activity = &entry->activity;
    srk_plan *plan = &activity->plan;
    if (!entry->committed) {
        plan->stage = stage_of(clock, entry, walk);
        activity->start = entry->declared;
        unsigned occupied = plan->lanes;
        for (int lane = 0; occupied; lane++, occupied >>= 1) {
            if (occupied & 1U)
                activity->start = max(activity->start, free_in_stage(walk, lane, plan->stage));
        }
        /* However much of it was done before an interruption, it cannot end until that has. */
        int earliest = max(max(1, present(clock, plan, 1)), max(plan->not_before, activity->start));
        activity->start -= entry->head_start;
        activity->end =
            entry->pin ? entry->pin : max(earliest, activity->start + max(plan->cost, 0));
    }
    walk_past(clock, activity, walk);
}

static lanes begin_walk(const srk_actor *actor) {
    lanes walk = {.carrying = 0};
    for (int lane = 0; lane < SRK_MAX_LANES; lane++) {
        walk.stage[lane] = actor->stage;
        walk.free_at[lane] = actor->free_at[lane];
    }
    return walk;
}

void srk__timeline_lay_out(srk_timeline *timeline, int actor) {
    const srk_actor *owner = &timeline->actors.items[actor];
    lanes walk = begin_walk(owner);
    for (int id = owner->first; id != SRK_NO_ID; id = timeline->entries.items[id].next)
        place(&timeline->clock, &timeline->entries.items[id], &walk);
    srk__queue_update(timeline, actor);
}

static bool times_in_range(const srk_plan *plan) {
    return plan->cost <= SRK_MAX_SR && plan->not_before <= SRK_MAX_SR && plan->stage >= 0;
}

static bool may_be_added(const srk_timeline_clock *clock, const srk_activity *activity) {
    srk_overflow overflow = activity->plan.overflow;
    return srk__activity_fits(clock, activity) || overflow == SRK_OVERFLOW_QUEUE ||
           (overflow == SRK_OVERFLOW_CARRY && activity->start <= clock->round_length);
}

/* Gives a new entry its times, and returns the activity that it would follow. */
static int find_place(const srk_timeline *timeline, srk_timeline_entry *entry) {
    const srk_actor *owner = &timeline->actors.items[entry->activity.plan.actor];
    lanes walk = begin_walk(owner);
    int previous = SRK_NO_ID;
    for (int id = owner->first; id != SRK_NO_ID; id = timeline->entries.items[id].next) {
        const srk_timeline_entry *other = &timeline->entries.items[id];
        if (entry->activity.plan.interrupts && !other->committed)
            continue;
        walk_past(&timeline->clock, &other->activity, &walk);
        previous = id;
    }
    place(&timeline->clock, entry, &walk);
    return previous;
}

static int claim_entry(srk_timeline *timeline) {
    int id = timeline->first_free;
    if (id != SRK_NO_ID) {
        timeline->first_free = timeline->entries.items[id].next;
        return id;
    }
    if (!SRK_RESERVE(&timeline->allocator, &timeline->entries, timeline->entries.count + 1))
        return SRK_NO_ID;
    return (int)timeline->entries.count++;
}

static srk_status try_out(const srk_timeline *timeline, const srk_plan *plan,
                          srk_timeline_entry *entry, int *previous) {
    *entry = (srk_timeline_entry){
        .activity = {.id = SRK_NO_ID, .plan = *plan},
        .declared = present(&timeline->clock, plan, 0),
        .own_stage = plan->stage,
        .order = timeline->added,
        .waiting = true,
    };
    if (!srk__timeline_has_actor(timeline, plan->actor) || plan->lanes >> SRK_MAX_LANES ||
        !times_in_range(plan))
        return SRK_ERROR_USAGE;
    *previous = find_place(timeline, entry);
    if (!may_be_added(&timeline->clock, &entry->activity))
        return SRK_ERROR_NO_FIT;
    bool full = timeline->actors.items[plan->actor].pending == SRK_MAX_PENDING;
    return full || entry->activity.end > SRK_MAX_SR ? SRK_ERROR_LIMIT : SRK_OK;
}

srk_status srk_timeline_preview(const srk_timeline *timeline, const srk_plan *plan,
                                srk_activity *activity) {
    if (!timeline || !plan)
        return SRK_ERROR_USAGE;
    srk_timeline_entry entry;
    int previous;
    srk_status status = try_out(timeline, plan, &entry, &previous);
    if (activity)
        *activity = entry.activity;
    return status;
}

static void pause_successors(srk_timeline *timeline, const srk_timeline_entry *interruption) {
    int now = interruption->declared;
    for (int id = interruption->next; id != SRK_NO_ID; id = timeline->entries.items[id].next) {
        srk_timeline_entry *entry = &timeline->entries.items[id];
        bool shares_lane = entry->activity.plan.lanes & interruption->activity.plan.lanes;
        if (shares_lane && entry->activity.start < now)
            entry->head_start = max(entry->head_start, now - entry->activity.start);
    }
}

srk_status srk_timeline_add(srk_timeline *timeline, const srk_plan *plan, srk_activity *activity) {
    if (!timeline || !plan)
        return SRK_ERROR_USAGE;
    srk_timeline_entry entry;
    int previous = SRK_NO_ID;
    srk_status status = try_out(timeline, plan, &entry, &previous);
    if (status != SRK_OK) {
        if (activity)
            *activity = entry.activity;
        return status;
    }
    int id = claim_entry(timeline);
    if (id == SRK_NO_ID)
        return SRK_ERROR_MEMORY;

    srk_actor *owner = &timeline->actors.items[plan->actor];
    int *link = previous == SRK_NO_ID ? &owner->first : &timeline->entries.items[previous].next;
    entry.activity.id = id;
    entry.next = *link;
    *link = id;
    timeline->entries.items[id] = entry;
    timeline->added++;
    owner->pending++;
    if (entry.next == SRK_NO_ID) {
        srk__queue_update(timeline, plan->actor);
    } else {
        pause_successors(timeline, &entry);
        srk__timeline_lay_out(timeline, plan->actor);
    }
    if (activity)
        *activity = timeline->entries.items[id].activity;
    return SRK_OK;
}

const srk_activity *srk_timeline_find(const srk_timeline *timeline, int id) {
    if (id < 0 || (size_t)id >= timeline->entries.count || !timeline->entries.items[id].waiting)
        return NULL;
    return &timeline->entries.items[id].activity;
}

const srk_activity *srk_timeline_first(const srk_timeline *timeline, int actor) {
    if (!srk__timeline_has_actor(timeline, actor))
        return NULL;
    return srk_timeline_find(timeline, timeline->actors.items[actor].first);
}

const srk_activity *srk_timeline_after(const srk_timeline *timeline, int id) {
    if (!srk_timeline_find(timeline, id))
        return NULL;
    return srk_timeline_find(timeline, timeline->entries.items[id].next);
}

const srk_activity *srk_timeline_overflowing(const srk_timeline *timeline, int actor) {
    const srk_activity *activity = srk_timeline_first(timeline, actor);
    while (activity && (activity->plan.overflow != SRK_OVERFLOW_REFUSE ||
                        srk__activity_fits(&timeline->clock, activity)))
        activity = srk_timeline_after(timeline, activity->id);
    return activity;
}

static bool may_change(const srk_timeline *timeline, int id) {
    return srk_timeline_find(timeline, id) && !timeline->entries.items[id].committed;
}

bool srk_timeline_reprice(srk_timeline *timeline, int id, const srk_plan *plan) {
    if (!may_change(timeline, id) || !times_in_range(plan))
        return false;
    srk_plan *current = &timeline->entries.items[id].activity.plan;
    current->cost = plan->cost;
    current->not_before = plan->not_before;
    if (!timeline->entries.items[id].pin)
        timeline->entries.items[id].own_stage = plan->stage;
    memcpy(current->tie, plan->tie, sizeof current->tie);
    srk__timeline_lay_out(timeline, current->actor);
    return true;
}

static void note_busy(srk_actor *actor, int stage, unsigned used, int until) {
    for (int lane = 0; lane < SRK_MAX_LANES; lane++) {
        if (stage > actor->stage)
            actor->free_at[lane] = min(actor->free_at[lane], 0);
        if (used >> lane & 1U)
            actor->free_at[lane] = max(actor->free_at[lane], until);
    }
    actor->stage = max(actor->stage, stage);
}

void srk__timeline_remove(srk_timeline *timeline, int id) {
    srk_timeline_entry *entry = &timeline->entries.items[id];
    const srk_plan *plan = &entry->activity.plan;
    srk_actor *owner = &timeline->actors.items[plan->actor];
    int now = present(&timeline->clock, plan, 0);

    /* Only a lane that it had begun to use is held up: an earlier activity keeps its own start. */
    unsigned used = plan->lanes;
    int *link = &owner->first;
    for (; *link != id; link = &timeline->entries.items[*link].next)
        used &= ~timeline->entries.items[*link].activity.plan.lanes;
    if (entry->activity.start <= now && plan->stage <= timeline->clock.stage)
        note_busy(owner, plan->stage, used, min(now, holds_lanes_until(&entry->activity)));

    *link = entry->next;
    owner->pending--;

    entry->waiting = false;
    entry->next = timeline->first_free;
    timeline->first_free = id;
}

/* What was waiting its turn behind a cancelled activity cannot have begun before now. */
static void start_successors_from_now(srk_timeline *timeline, const srk_timeline_entry *cancelled) {
    for (int id = cancelled->next; id != SRK_NO_ID; id = timeline->entries.items[id].next) {
        srk_timeline_entry *entry = &timeline->entries.items[id];
        if (entry->activity.plan.lanes & cancelled->activity.plan.lanes)
            entry->declared = present(&timeline->clock, &entry->activity.plan, 0);
    }
}

bool srk_timeline_cancel(srk_timeline *timeline, int id) {
    if (!may_change(timeline, id))
        return false;
    const srk_timeline_entry *entry = &timeline->entries.items[id];
    start_successors_from_now(timeline, entry);
    srk__timeline_remove(timeline, id);
    srk__timeline_lay_out(timeline, entry->activity.plan.actor);
    return true;
}
