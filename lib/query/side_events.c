/* What one side may know of an event. Whatever is not listed here as safe is kept back, so a kind
 * or a field that is added later starts out hidden. */
#include "query/query.h"

typedef struct audience {
    srk_string_pool *pool;
    const srk_fight *fight;
    int side;
} audience;

static bool is_own(const audience *self, const char *name) {
    return name && srk__fight_side_of(self->fight, name) == self->side;
}

static bool has_number(const srk_event *event) {
    for (size_t i = 0; i < event->detail_count; i++) {
        if (event->details[i].type == SRK_TYPE_NUMBER)
            return true;
    }
    return false;
}

/* What anyone who was there would have seen. A spell is not told apart from any other. */
static srk_event outward_part(const srk_event *event) {
    return (srk_event){
        .kind = event->kind,
        .name = event->name,
        .round = event->round,
        .stage = event->stage,
        .sr = event->sr,
        .when = event->when,
        .actor = event->actor,
        .action = event->action,
        .target = event->target,
        .weapon = event->weapon,
        .text = event->spell || has_number(event) ? event->action : event->text,
        .start = SRK_NONE,
        .from = SRK_NONE,
        .to = SRK_NONE,
        .simultaneous = event->simultaneous,
        .failed = event->failed,
        .defences = event->defences,
        .origin = event->origin,
        .counts_down = event->counts_down,
        .moment = event->moment,
        .actor_id = event->actor_id,
        .target_id = event->target_id,
        .between_rounds = event->between_rounds,
        .due_round = SRK_NONE,
        .due_sr = SRK_NONE,
    };
}

/* Gives `seen` those of the event's defences and chances that are the side's own. */
static const srk_event *with_own_rolls(const audience *self, const srk_event *event,
                                       srk_event seen) {
    size_t room = event->chance_count + 1;
    srk_event *copy = srk__pool_allocate(self->pool, 1, sizeof *copy);
    srk_chance *chances = srk__pool_allocate(self->pool, room, sizeof *chances);
    srk_thresholds *thresholds = srk__pool_allocate(self->pool, room, sizeof *thresholds);
    if (!copy || !chances || !thresholds)
        return NULL;
    seen.defence_count = is_own(self, event->target) ? event->defence_count : 0;
    seen.chances = chances;
    seen.thresholds = thresholds;
    seen.chance_count = 0;
    for (size_t i = 0; i < event->chance_count; i++) {
        if (!is_own(self, event->chances[i].fighter))
            continue;
        thresholds[seen.chance_count] = event->thresholds[i];
        chances[seen.chance_count++] = event->chances[i];
    }
    *copy = seen;
    return copy;
}

const srk_event *srk__event_for_side(srk_string_pool *pool, const srk_fight *fight, int side,
                                     const srk_event *event) {
    audience self = {pool, fight, side};
    bool own = is_own(&self, event->actor);
    switch (event->kind) {
    case SRK_EVENT_ROUND:
    case SRK_EVENT_FIGHTER:
    case SRK_EVENT_END:
        return event;
    case SRK_EVENT_ACT:
        return with_own_rolls(&self, event, own ? *event : outward_part(event));
    case SRK_EVENT_HAPPENING:
        if (own)
            return event;
        return event->spell || event->detail_count > 0
                   ? NULL
                   : with_own_rolls(&self, event, outward_part(event));
    case SRK_EVENT_REPORT:
        return own && (!event->target || is_own(&self, event->target)) ? event : NULL;
    case SRK_EVENT_DECLARED:
    case SRK_EVENT_REFUSED:
    case SRK_EVENT_MOVED:
    case SRK_EVENT_CANCELLED:
    case SRK_EVENT_CARRIED:
    case SRK_EVENT_ASKED:
    case SRK_EVENT_WINDOW:
        return own ? event : NULL;
    default:
        return NULL;
    }
}
