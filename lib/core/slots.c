/* Counters of what each actor may still do this round. */
#include <limits.h>

#include "core/timeline.h"

bool srk_timeline_allow(srk_timeline *timeline, const srk_slots *allowance) {
    for (int slot = 0; slot < SRK_MAX_SLOTS; slot++) {
        if (allowance->count[slot] < 0)
            return false;
    }
    timeline->allowance = *allowance;
    return true;
}

const srk_slots *srk_timeline_slots(const srk_timeline *timeline, int actor) {
    return srk__timeline_has_actor(timeline, actor) ? &timeline->actors.items[actor].slots : NULL;
}

bool srk_timeline_spend(srk_timeline *timeline, int actor, const srk_slots *slots) {
    if (!srk__timeline_has_actor(timeline, actor))
        return false;
    srk_slots *held = &timeline->actors.items[actor].slots;
    srk_slots left;
    for (int slot = 0; slot < SRK_MAX_SLOTS; slot++) {
        int64_t count = (int64_t)held->count[slot] - slots->count[slot];
        if (count < 0 || count > INT_MAX)
            return false;
        left.count[slot] = (int)count;
    }
    *held = left;
    return true;
}
