/* Commands, put from the order in which they are written into that in which they apply. */
#ifndef SRK_FORMAT_TEXT_SCHEDULE_H
#define SRK_FORMAT_TEXT_SCHEDULE_H

#include "format/text/roster.h"

/* The order of commands that share a moment. Within a rank, it is as written. */
typedef enum srk_rank {
    SRK_RANK_ROUND,
    SRK_RANK_DECLARATION,
    SRK_RANK_OUTCOME,
    SRK_RANK_DEED,
    SRK_RANK_RULING,
} srk_rank;

typedef struct srk_turn {
    srk_moment moment;
    srk_rank rank;
    size_t command;
} srk_turn;

/* Start from {.allocator = …}. */
typedef struct srk_schedule {
    const srk_allocator *allocator;
    bool as_written; /* The lines to come apply in the order written, as if each followed a `next`.
                      */
    SRK_VECTOR(srk_instruction) commands;
    SRK_VECTOR(srk_turn) turns; /* One for each command. */
} srk_schedule;

/* These give false if memory ran out. */
bool srk_schedule_add(srk_schedule *schedule, srk_moment moment, srk_rank rank,
                      srk_instruction command);
/* Sorts `commands`. No more may be added afterwards. */
bool srk_schedule_sort(srk_schedule *schedule);

void srk_schedule_free(srk_schedule *schedule);

#endif
