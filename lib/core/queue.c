/* Who goes next: a heap of actors, each placed by the activity of his that is due. */
#include "core/timeline.h"

/* Below 0 if `a` lands first, and 0 if the two are simultaneous. */
static int compare_moments(const srk_activity *a, const srk_activity *b) {
    if (a->plan.stage != b->plan.stage)
        return a->plan.stage < b->plan.stage ? -1 : 1;
    if (a->end != b->end)
        return a->end < b->end ? -1 : 1;
    if (a->plan.phase != b->plan.phase)
        return a->plan.phase < b->plan.phase ? -1 : 1;
    for (int key = 0; key < SRK_TIE_KEYS; key++) {
        if (a->plan.tie[key] != b->plan.tie[key])
            return a->plan.tie[key] > b->plan.tie[key] ? -1 : 1;
    }
    return 0;
}

static bool precedes(const srk_timeline_entry *a, const srk_timeline_entry *b) {
    if (a->committed != b->committed)
        return a->committed;
    int moments = compare_moments(&a->activity, &b->activity);
    return moments != 0 ? moments < 0 : a->order < b->order;
}

static const srk_timeline_entry *due_at(const srk_timeline *timeline, size_t position) {
    return &timeline->entries.items[timeline->actors.items[timeline->queue.items[position]].due];
}

static void put(srk_timeline *timeline, size_t position, int actor) {
    timeline->queue.items[position] = actor;
    timeline->actors.items[actor].position = (int)position;
}

static void swap(srk_timeline *timeline, size_t a, size_t b) {
    int actor = timeline->queue.items[a];
    put(timeline, a, timeline->queue.items[b]);
    put(timeline, b, actor);
}

static void sift(srk_timeline *timeline, size_t at) {
    for (; at > 0 && precedes(due_at(timeline, at), due_at(timeline, (at - 1) / 2));
         at = (at - 1) / 2)
        swap(timeline, at, (at - 1) / 2);

    for (size_t child; (child = 2 * at + 1) < timeline->queue.count; at = child) {
        if (child + 1 < timeline->queue.count &&
            precedes(due_at(timeline, child + 1), due_at(timeline, child)))
            child++;
        if (!precedes(due_at(timeline, child), due_at(timeline, at)))
            break;
        swap(timeline, at, child);
    }
}

/* The first activity from `id` on that lands this round and is waiting for no other. `busy` gathers
 * the lanes of those passed. */
static int next_ready(const srk_timeline *timeline, int id, unsigned *busy) {
    for (; id != SRK_NO_ID; id = timeline->entries.items[id].next) {
        const srk_activity *activity = &timeline->entries.items[id].activity;
        bool blocked = activity->plan.lanes & *busy && !timeline->entries.items[id].pin;
        *busy |= activity->plan.lanes;
        if (!blocked && srk__activity_fits(&timeline->clock, activity))
            break;
    }
    return id;
}

void srk__queue_update(srk_timeline *timeline, int actor) {
    srk_actor *owner = &timeline->actors.items[actor];
    const srk_timeline_entry *entries = timeline->entries.items;
    unsigned busy = 0;
    owner->due = SRK_NO_ID;
    for (int id = next_ready(timeline, owner->first, &busy); id != SRK_NO_ID;
         id = next_ready(timeline, entries[id].next, &busy)) {
        if (owner->due == SRK_NO_ID || precedes(&entries[id], &entries[owner->due]))
            owner->due = id;
    }

    if (owner->position == SRK_NO_ID) {
        if (owner->due == SRK_NO_ID)
            return;
        put(timeline, timeline->queue.count++, actor);
    }
    size_t position = (size_t)owner->position;
    if (owner->due == SRK_NO_ID) {
        swap(timeline, position, --timeline->queue.count);
        owner->position = SRK_NO_ID;
    }
    if (position < timeline->queue.count)
        sift(timeline, position);
}

static bool shares_moment(const srk_timeline *timeline, size_t position,
                          const srk_activity *moment) {
    return position < timeline->queue.count &&
           compare_moments(&due_at(timeline, position)->activity, moment) == 0;
}

/* Those who share the head's moment form the top of the heap, so its order survives this. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the heap.
static void commit_from(srk_timeline *timeline, size_t position, const srk_activity *moment) {
    if (!shares_moment(timeline, position, moment))
        return;
    srk_timeline_entry *entries = timeline->entries.items;
    int first = timeline->actors.items[timeline->queue.items[position]].first;
    unsigned busy = 0;
    for (int id = next_ready(timeline, first, &busy); id != SRK_NO_ID;
         id = next_ready(timeline, entries[id].next, &busy)) {
        if (compare_moments(&entries[id].activity, moment) == 0)
            entries[id].committed = entries[id].activity.simultaneous = true;
    }
    commit_from(timeline, 2 * position + 1, moment);
    commit_from(timeline, 2 * position + 2, moment);
}

void srk__queue_commit(srk_timeline *timeline) {
    const srk_activity *moment = &due_at(timeline, 0)->activity;
    if (shares_moment(timeline, 1, moment) || shares_moment(timeline, 2, moment))
        commit_from(timeline, 0, moment);
}

const srk_activity *srk__queue_head(const srk_timeline *timeline) {
    return timeline->queue.count > 0 ? &due_at(timeline, 0)->activity : NULL;
}

bool srk_timeline_in_moment(const srk_timeline *timeline) {
    return timeline->queue.count > 0 && due_at(timeline, 0)->committed;
}
