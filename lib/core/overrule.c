/* Setting aside the usual working of an activity. */
#include "core/timeline.h"

void srk_timeline_release(srk_timeline *timeline, int id) {
    srk_entry *entry = &timeline->entries.items[id];
    entry->committed = entry->activity.simultaneous = false;
    srk_timeline_lay_out(timeline, entry->activity.plan.actor);
}

void srk_timeline_pin(srk_timeline *timeline, int id, int sr) {
    srk_entry *entry = &timeline->entries.items[id];
    if (entry->committed && entry->activity.end != sr)
        srk_timeline_release(timeline, id);
    entry->pin = sr;
    entry->activity.plan.overflow = SRK_OVERFLOW_ALLOW;
    srk_timeline_lay_out(timeline, entry->activity.plan.actor);
}

void srk_timeline_backdate(srk_timeline *timeline, int id, int declared) {
    srk_entry *entry = &timeline->entries.items[id];
    if (declared < entry->declared)
        entry->declared = declared;
    srk_timeline_lay_out(timeline, entry->activity.plan.actor);
}
