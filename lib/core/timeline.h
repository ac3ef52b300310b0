/* The inside of a timeline, shared by the files that make it up. It is all indices and no pointers
 * into itself, so that copying it is copying three arrays. */
#ifndef SRK_CORE_TIMELINE_H
#define SRK_CORE_TIMELINE_H

#include "base/base.h"

enum { SRK_NO_ID = -1 };

typedef struct srk_timeline_entry {
    srk_activity activity;
    int declared;   /* When it was added, before which it cannot start. */
    int head_start; /* How much of it was done before it was interrupted. */
    int own_stage;  /* As planned. The activity has the stage in which it will land. */
    int pin;        /* The strike rank on which it lands whatever it costs, or 0. */
    int next;       /* The actor's next activity; or, if this entry is free, the next free one. */
    uint64_t order; /* Of being added. */
    bool waiting;
    bool committed; /* Its moment has come, and nothing can now move or cancel it. */
} srk_timeline_entry;

typedef struct srk_actor {
    int first;
    int pending;
    int due;      /* Which of his activities lands soonest this round. */
    int position; /* In the queue, where he is only while something is due. */
    int stage;    /* That `free_at` belongs to. */
    int free_at[SRK_MAX_LANES];
    srk_slots slots;
} srk_actor;

typedef struct srk_timeline_clock {
    int round_length;
    int round, stage, now;
    int reached;         /* The latest strike rank of any stage of this round. */
    int64_t round_began; /* In strike ranks since the fight did. */
} srk_timeline_clock;

struct srk_timeline {
    srk_allocator allocator;
    srk_timeline_clock clock;
    srk_slots allowance;
    uint64_t added;
    int first_free;
    SRK_VECTOR(srk_timeline_entry) entries;
    SRK_VECTOR(srk_actor) actors;
    SRK_VECTOR(int) queue; /* A binary heap of actors, with room for all of them. */
};

static inline bool srk__timeline_has_actor(const srk_timeline *timeline, int actor) {
    return actor >= 0 && (size_t)actor < timeline->actors.count;
}

/* Whether it ends in time to land this round. */
static inline bool srk__activity_fits(const srk_timeline_clock *clock,
                                      const srk_activity *activity) {
    return clock->round_length == 0 || activity->end <= clock->round_length ||
           activity->plan.overflow == SRK_OVERFLOW_ALLOW;
}

/* Works out when each of an actor's activities starts and ends, and requeues him. */
void srk__timeline_lay_out(srk_timeline *timeline, int actor);

/* Takes an activity off its actor's list, noting that its lanes were busy until now. The caller
 * lays the actor out afterwards. */
void srk__timeline_remove(srk_timeline *timeline, int id);

/* These overrule the usual working of a waiting activity, and its successors follow. */

/* It lands on `sr` of its stage in this round, which must not have passed, and waits for no other.
 */
void srk__timeline_pin(srk_timeline *timeline, int id, int sr);
/* The stage in which it would land if it were pinned. */
int srk__timeline_pinned_stage(const srk_timeline *timeline, int id);
/* It starts as if it had been added at `declared`. */
void srk__timeline_backdate(srk_timeline *timeline, int id, int declared);
/* It is no longer bound to the moment that is landing, and so can be moved or cancelled. */
void srk__timeline_release(srk_timeline *timeline, int id);

/* The activity that lands next in this round, or NULL. */
const srk_activity *srk__queue_head(const srk_timeline *timeline);

/* Finds which of an actor's activities is due, and puts him in his place in the queue. */
void srk__queue_update(srk_timeline *timeline, int actor);

/* If the activity at the head of the queue shares its moment with other actors', commits them all.
 */
void srk__queue_commit(srk_timeline *timeline);

#endif
