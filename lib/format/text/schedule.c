#include "format/text/schedule.h"

bool srk_schedule_add(srk_schedule *schedule, srk_moment moment, srk_rank rank,
                      srk_instruction command) {
    srk_turn turn = {moment, rank, schedule->commands.count};
    return SRK_PUSH(schedule->allocator, &schedule->turns, turn) &&
           SRK_PUSH(schedule->allocator, &schedule->commands, command);
}

static bool comes_before(const srk_turn *a, const srk_turn *b) {
    return srk_moment_before(a->moment, b->moment) ||
           (!srk_moment_before(b->moment, a->moment) && a->rank < b->rank);
}

/* A merge sort, since qsort is not stable and may allocate behind the host's back. */
static void sort_turns(srk_turn *turns, size_t count, srk_turn *spare) {
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start + run < count; start += 2 * run) {
            size_t right = start + run;
            size_t end = right + run < count ? right + run : count;
            srk_copy_bytes(spare, turns + start, run * sizeof *turns);
            for (size_t left = 0, to = start; left < run; to++) {
                bool overtakes = right < end && comes_before(&turns[right], &spare[left]);
                turns[to] = overtakes ? turns[right++] : spare[left++];
            }
        }
    }
}

/* Moves each command to its turn, one cycle of the permutation at a time. */
static void take_turns(srk_instruction *commands, srk_turn *turns, size_t count) {
    for (size_t first = 0; first < count; first++) {
        srk_instruction displaced = commands[first];
        for (size_t to = first; turns[to].command != to;) {
            size_t from = turns[to].command;
            commands[to] = from == first ? displaced : commands[from];
            turns[to].command = to;
            to = from;
        }
    }
}

bool srk_schedule_sort(srk_schedule *schedule) {
    size_t count = schedule->commands.count;
    if (count < 2)
        return true;
    srk_turn *spare = srk_allocate(schedule->allocator, count * sizeof *spare);
    if (!spare)
        return false;
    sort_turns(schedule->turns.items, count, spare);
    srk_release(schedule->allocator, spare);
    take_turns(schedule->commands.items, schedule->turns.items, count);
    return true;
}

void srk_schedule_free(srk_schedule *schedule) {
    srk_release(schedule->allocator, schedule->commands.items);
    srk_release(schedule->allocator, schedule->turns.items);
}
