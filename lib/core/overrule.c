/* Setting aside the usual working of an activity. */
#include "core/timeline.h"

void srk__timeline_release(srk_timeline *timeline, int id) {
    srk_timeline_entry *entry = &timeline->entries.items[id];
    entry->committed = entry->activity.simultaneous = false;
    srk__timeline_lay_out(timeline, entry->activity.plan.actor);
}

void srk__timeline_pin(srk_timeline *timeline, int id, int sr) {
    srk_timeline_entry *entry = &timeline->entries.items[id];
    if (entry->committed && entry->activity.end != sr)
        srk__timeline_release(timeline, id);
    entry->pin = sr;
    entry->activity.plan.overflow = SRK_OVERFLOW_ALLOW;
    srk__timeline_lay_out(timeline, entry->activity.plan.actor);
}

int srk__timeline_pinned_stage(const srk_timeline *timeline, int id) {
    int own = timeline->entries.items[id].own_stage;
    return own > timeline->clock.stage ? own : timeline->clock.stage;
}

void srk__timeline_backdate(srk_timeline *timeline, int id, int declared) {
    srk_timeline_entry *entry = &timeline->entries.items[id];
    if (declared < entry->declared)
        entry->declared = declared;
    srk__timeline_lay_out(timeline, entry->activity.plan.actor);
}
