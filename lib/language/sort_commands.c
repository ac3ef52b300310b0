/* Commands, put from the order in which they are written into that in which they apply. */
#include "language/parser.h"

bool srk__schedule_add(srk_schedule *schedule, srk_line_time moment, srk_line_order order,
                       srk_instruction command) {
    srk_sort_key key = {moment, order, schedule->commands.count};
    return SRK_PUSH(schedule->allocator, &schedule->keys, key) &&
           SRK_PUSH(schedule->allocator, &schedule->commands, command);
}

static bool comes_before(const srk_sort_key *a, const srk_sort_key *b) {
    return srk__line_time_before(a->moment, b->moment) ||
           (!srk__line_time_before(b->moment, a->moment) && a->order < b->order);
}

/* A merge sort, since qsort is not stable and may allocate behind the host's back. */
static void sort_keys(srk_sort_key *keys, size_t count, srk_sort_key *spare) {
    for (size_t run = 1; run < count; run *= 2) {
        for (size_t start = 0; start + run < count; start += 2 * run) {
            size_t right = start + run;
            size_t end = right + run < count ? right + run : count;
            srk__copy_bytes(spare, keys + start, run * sizeof *keys);
            for (size_t left = 0, to = start; left < run; to++) {
                bool overtakes = right < end && comes_before(&keys[right], &spare[left]);
                keys[to] = overtakes ? keys[right++] : spare[left++];
            }
        }
    }
}

/* Moves each command to its turn, one cycle of the permutation at a time. */
static void apply_order(srk_instruction *commands, srk_sort_key *keys, size_t count) {
    for (size_t first = 0; first < count; first++) {
        srk_instruction displaced = commands[first];
        for (size_t to = first; keys[to].command != to;) {
            size_t from = keys[to].command;
            commands[to] = from == first ? displaced : commands[from];
            keys[to].command = to;
            to = from;
        }
    }
}

bool srk__schedule_sort(srk_schedule *schedule) {
    size_t count = schedule->commands.count;
    if (count < 2)
        return true;
    srk_sort_key *spare = srk__allocate(schedule->allocator, count * sizeof *spare);
    if (!spare)
        return false;
    sort_keys(schedule->keys.items, count, spare);
    srk__release(schedule->allocator, spare);
    apply_order(schedule->commands.items, schedule->keys.items, count);
    return true;
}

void srk__schedule_free(srk_schedule *schedule) {
    srk__release(schedule->allocator, schedule->commands.items);
    srk__release(schedule->allocator, schedule->keys.items);
}
