/* A merge sort. The C library's qsort is not stable, may call malloc, and cannot be raised from. */
#include "sandbox/internal.h"

typedef struct sorting {
    int *order, *spare;
    bool (*before)(void *user, int a, int b);
    void *user;
} sorting;

static void merge(const sorting *sort, int first, int middle, int end) {
    int *order = sort->order;
    int left_count = middle - first;
    for (int i = 0; i < left_count; i++)
        sort->spare[i] = order[first + i];
    for (int left = 0, right = middle, to = first; left < left_count; to++) {
        bool right_first = right < end && sort->before(sort->user, order[right], sort->spare[left]);
        order[to] = right_first ? order[right++] : sort->spare[left++];
    }
}

void srk__sort_order(int *order, int count, bool (*before)(void *user, int a, int b), void *user) {
    sorting sort = {order, order + count, before, user};
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int width = 1; width < count; width *= 2)
        for (int first = 0; first + width < count; first += 2 * width)
            merge(&sort, first, first + width,
                  first + 2 * width < count ? first + 2 * width : count);
}

int64_t srk__sort_steps(int64_t count) {
    int64_t steps = 0;
    for (int64_t width = 1; width < count; width *= 2)
        steps += count;
    return steps;
}
