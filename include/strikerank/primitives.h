/* Costs, chances, dice and a timeline. They need no script, and know no edition. */
#ifndef STRIKERANK_PRIMITIVES_H
#define STRIKERANK_PRIMITIVES_H

#include "base.h"

SRK_BEGIN

/* ---- Costs ----------------------------------------------------------------------------------- */

/* One labelled part of a strike rank, such as "DEX 2". */
typedef struct srk_term {
    const char *label;
    const char *name;   /* The ruleset's name for the term, or NULL. */
    const char *script; /* The script that supplied it, or NULL. */
    int sr;
} srk_term;

enum { SRK_MAX_TERMS = 24 };

/* A sum that can explain itself. Start from {0}. It borrows its terms' strings. */
typedef struct srk_cost {
    int total;
    size_t count;
    srk_term terms[SRK_MAX_TERMS];
} srk_cost;

/* No time, term or total is further from zero than this. */
enum { SRK_MAX_SR = 1000000 };

/* Adds a term, which may be zero or negative. SRK_ERROR_LIMIT past SRK_MAX_TERMS or SRK_MAX_SR. */
SRK_API srk_status srk_cost_add(srk_cost *cost, srk_term term);

/* ---- Chances --------------------------------------------------------------------------------- */

/* Modifiers apply kind by kind in this order, whatever order they were added in. */
typedef enum srk_modifier_kind {
    SRK_MODIFIER_CAP = 0,      /* The skill counts as `amount` at most. */
    SRK_MODIFIER_ADD = 1,      /* `amount` percentage points. */
    SRK_MODIFIER_DIVIDE = 2,   /* By `amount`. The result of all divisions is rounded up. */
    SRK_MODIFIER_ADD_LAST = 3, /* `amount` percentage points that no division touches. */
} srk_modifier_kind;

typedef struct srk_modifier {
    const char *label;
    srk_modifier_kind kind;
    int amount;
} srk_modifier;

/* The percentage that `skill` comes to, never below 0. A division by less than 1 is skipped. */
SRK_API int srk_modify(int skill, const srk_modifier *modifiers, size_t count);

/* ---- Dice ------------------------------------------------------------------------------------ */

/* A generator that gives the same rolls on every platform. Copying it copies its future. */
typedef struct srk_dice {
    uint64_t state;
} srk_dice;

/* Each `stream` of a seed is independent: fight n of a batch uses stream n. */
SRK_API srk_dice srk_dice_seed(uint64_t seed, uint64_t stream);

/* A fair roll from 1 to `sides`, or 0 if `sides` is less than 1. */
SRK_API int srk_dice_roll(srk_dice *dice, int sides);

/* One part of dice as people write them: "2D6", "-1D4", "d%" or "+3". */
typedef struct srk_dice_term {
    int count; /* Below 0 if it is subtracted. */
    int sides; /* 0 if `count` is a plain number. */
} srk_dice_term;

enum { SRK_MAX_DICE = 100, SRK_MAX_SIDES = 1000 }; /* In one term. */

/* Reads the first term of `text`, whatever its spaces and case, and returns the rest. That is "",
 * or else begins with the next term's sign. NULL if it is no such term, or is past the limits. */
SRK_API const char *srk_dice_read_term(const char *text, srk_dice_term *term);

/* ---- The timeline ---------------------------------------------------------------------------- */

/* A clock, the actors' slots, and the queue of what they are doing.
 *
 * Times are strike ranks of the current round, which begins at 0; the first on which anything lands
 * is 1. Something carried over from an earlier round has a start below 0. */
typedef struct srk_timeline srk_timeline;

enum {
    SRK_MAX_LANES = 8,
    SRK_MAX_SLOTS = 8,
    SRK_TIE_KEYS = 4,
    SRK_MAX_PENDING = 256, /* Activities that one actor may have waiting. */
};

/* What becomes of an activity that would end after the round does. */
typedef enum srk_overflow {
    SRK_OVERFLOW_REFUSE = 0,
    SRK_OVERFLOW_CARRY = 1, /* It lands in a later round, provided that it starts in this one. */
    SRK_OVERFLOW_ALLOW = 2, /* It lands in this round all the same. */
    SRK_OVERFLOW_QUEUE = 3, /* It lands in a later round, even if it also starts in one. */
} srk_overflow;

/* The order of things within one strike rank. */
typedef enum srk_phase {
    SRK_PHASE_READY = -1,
    SRK_PHASE_BLOW = 0,
    SRK_PHASE_END = 1,
} srk_phase;

/* Something to be done. Start from {0}.
 *
 * Activities land in order of stage, strike rank, phase, tie keys, and lastly of being added. */
typedef struct srk_plan {
    int actor;
    int cost;       /* In strike ranks. Less than 0 counts as 0. */
    int not_before; /* The earliest strike rank on which it may land. */
    /* A bit for each lane that it occupies. An actor's activities take turns if they share a lane,
     * and otherwise run side by side. */
    unsigned lanes;
    bool interrupts; /* It goes first, and what the actor has under way pauses for it. */
    srk_overflow overflow;
    srk_phase phase;
    int stage;             /* From 0. Low first, ahead of time: an engagement, or a pass. */
    int tie[SRK_TIE_KEYS]; /* High first: DEX, say. */
} srk_plan;

/* A plan, and where it now stands on the timeline. */
typedef struct srk_activity {
    int id; /* From 0. It may be used again once the activity has landed or been cancelled. */
    int start;
    int end;
    /* It lands at the same moment as another actor's. Known once the first of them is taken. */
    bool simultaneous;
    srk_plan plan;
} srk_activity;

/* Starts in round 1. With a `round_length` of 0, a round lasts until nothing is left to land.
 * `allocator` is copied, and may be NULL. */
SRK_API srk_status srk_timeline_new(const srk_allocator *allocator, int round_length,
                                    srk_timeline **timeline);
SRK_API void srk_timeline_free(srk_timeline *timeline);

/* Makes `timeline` the same as `original`, after which the two are independent. */
SRK_API srk_status srk_timeline_assign(srk_timeline *timeline, const srk_timeline *original);

/* Actors are numbered from 0, and `actor`, if given, receives the number. A new one has the round's
 * full allowance of slots. */
SRK_API srk_status srk_timeline_add_actor(srk_timeline *timeline, int *actor);

SRK_API int srk_timeline_round(const srk_timeline *timeline);
SRK_API int srk_timeline_stage(const srk_timeline *timeline);
/* The strike rank that the round, or its present stage, has reached. */
SRK_API int srk_timeline_now(const srk_timeline *timeline);
/* Strike ranks since the fight began. It never goes down. */
SRK_API int64_t srk_timeline_elapsed(const srk_timeline *timeline);

/* Queues a plan. `activity`, if given, receives its times: on SRK_ERROR_NO_FIT, those that it would
 * have had. An interruption may push others out of the round: see srk_timeline_overflowing. */
SRK_API srk_status srk_timeline_add(srk_timeline *timeline, const srk_plan *plan,
                                    srk_activity *activity);

/* As srk_timeline_add, but only works out the times. */
SRK_API srk_status srk_timeline_preview(const srk_timeline *timeline, const srk_plan *plan,
                                        srk_activity *activity);

/* A waiting activity, or NULL. Pointers to activities last until the timeline next changes. */
SRK_API const srk_activity *srk_timeline_find(const srk_timeline *timeline, int id);

/* An actor's waiting activities in the order that he does them, then NULL. */
SRK_API const srk_activity *srk_timeline_first(const srk_timeline *timeline, int actor);
SRK_API const srk_activity *srk_timeline_after(const srk_timeline *timeline, int id);

/* Gives an activity the cost, earliest strike rank, stage and tie keys of `plan`. It keeps its
 * start, ends no earlier than now, and its successors follow. False, with no change, if it is not
 * waiting, a time is out of range, or it is simultaneous with what is landing. */
SRK_API bool srk_timeline_reprice(srk_timeline *timeline, int id, const srk_plan *plan);

/* Removes an activity; its successors start no earlier than now. False, with no change, if it is
 * not waiting, or is simultaneous with what is landing. */
SRK_API bool srk_timeline_cancel(srk_timeline *timeline, int id);

/* The first of an actor's activities that has been pushed past the round's end and may not be
 * carried, or NULL. It never lands: cancel it, or the end of the round will drop it. */
SRK_API const srk_activity *srk_timeline_overflowing(const srk_timeline *timeline, int actor);

/* Takes the next activity that lands this round on or before strike rank `until`, and moves the
 * clock to it. If there is none, returns false and moves the clock to `until`, or to the round's
 * end if that is sooner. Pass SRK_MAX_SR for the rest of the round. */
SRK_API bool srk_timeline_take(srk_timeline *timeline, int until, srk_activity *activity);

/* Whether something that is simultaneous with the last activity taken has yet to be. */
SRK_API bool srk_timeline_in_moment(const srk_timeline *timeline);

/* Begins the next round and refills every slot. SRK_ERROR_USAGE if something has yet to land. */
SRK_API srk_status srk_timeline_next_round(srk_timeline *timeline);

/* Slots are counters, numbered from 0, that each actor has afresh every round. */
typedef struct srk_slots {
    int count[SRK_MAX_SLOTS];
} srk_slots;

/* Sets what actors get from the next refill on. False if a count is negative. */
SRK_API bool srk_timeline_allow(srk_timeline *timeline, const srk_slots *allowance);
/* What an actor has left, or NULL if there is no such actor. */
SRK_API const srk_slots *srk_timeline_slots(const srk_timeline *timeline, int actor);
/* Takes all of `slots`, or else none and returns false. A negative count gives slots back. */
SRK_API bool srk_timeline_spend(srk_timeline *timeline, int actor, const srk_slots *slots);

SRK_END

#endif
