/* What every front end needs to show a fight, so that they all say the same: sums, chances and
 * times in words, and the axis that a round is drawn on. Any thread may call these. The words come
 * in pieces, with no newline, and need no memory. */
#ifndef STRIKERANK_DISPLAY_H
#define STRIKERANK_DISPLAY_H

#include "questions.h"

SRK_BEGIN

/* ---- Words ----------------------------------------------------------------------------------- */

/* The arithmetic of an event or a choice, whose members it borrows. It has none if `start` is
 * SRK_NONE. */
typedef struct srk_sum {
    int start;
    const srk_term *terms;
    size_t term_count;
    int origin;
    bool counts_down;
} srk_sum;

SRK_API srk_sum srk_event_sum(const srk_event *event);
SRK_API srk_sum srk_choice_sum(const srk_choice *choice);

/* What the ruleset's players would call the strike rank `sr`. */
SRK_API int srk_sum_rank(const srk_sum *sum, int sr);
/* What it comes to, as they count. */
SRK_API int srk_sum_total(const srk_sum *sum);

/* "from 3 + DEX 2 + sword 4", or, when ranks count down, "from 20 - DEX 3 - spell 3". */
SRK_API void srk_write_sum(const srk_sum *sum, srk_writer writer, void *user);
/* One part of that, for breaking lines between them. Part 0 is "from 3", or nothing if the sum
 * needs no start. Part N is the Nth term, with its sign: "+ DEX 2". */
SRK_API void srk_write_sum_part(const srk_sum *sum, size_t part, srk_writer writer, void *user);

/* "-20 down", "x1/2 crippled" or "max 50 Ride". */
SRK_API void srk_write_modifier(const srk_modifier *modifier, srk_writer writer, void *user);
/* "60% = skill 80, -20 down". Without a skill it is just the modifiers, and so may be nothing. */
SRK_API void srk_write_chance(const srk_chance *chance, srk_writer writer, void *user);

/* "SR 7" or "stage 2, SR 7"; or else `when`, the ruleset's own name, unless that is NULL. */
SRK_API void srk_write_time(const char *when, int stage, int sr, srk_writer writer, void *user);

/* ---- A round's axis -------------------------------------------------------------------------- */

typedef struct srk_tick {
    int stage, sr;
    int number;       /* What the ruleset's players call `sr`. */
    const char *when; /* Its name, if that is more than "SR" and `number`. Otherwise NULL. */
} srk_tick;

typedef struct srk_axis {
    /* Its times are strike ranks that count up, so they can be drawn to scale, from 1 to `last`.
     * The players call rank N `origin` + N, which on a clock that never resets is not N. */
    bool even;
    int origin, last;
    const srk_tick *ticks; /* In order of time. */
    size_t tick_count;
} srk_axis;

/* Whether the event has a marker on the axis, at its own `stage` and `sr`. */
SRK_API bool srk_event_is_marked(const srk_event *event);

/* There is a tick for the time of each marker among one round's `events`, which must outlive the
 * axis. An even axis has one for every other strike rank too, if that makes no more than
 * `most_ticks`. `allocator` is copied, and may be NULL. */
SRK_API srk_status srk_axis_new(const srk_allocator *allocator, srk_event_list events,
                                int round_length, int most_ticks, srk_axis **axis);
SRK_API void srk_axis_free(srk_axis *axis);

/* How many ticks come before a time. So it is the index of that time's tick, if it has one. */
SRK_API size_t srk_axis_find(const srk_axis *axis, int stage, int sr);

SRK_END

#endif
