/* Words for a comparison's sentences, kept in its pool. */
#include "study/compare/comparison.h"

#include <string.h>

#include "base/base.h"

/* Moves what was written into the pool. */
static const char *keep(srk_string_pool *pool, srk_buffer *words) {
    const char *kept = srk__pool_format(pool, "%s", srk__buffer_text(words));
    pool->failed |= words->failed;
    srk__buffer_free(words);
    return kept;
}

const char *srk__format_time(srk_string_pool *pool, const srk_event *event) {
    if (event->between_rounds)
        return "round's end";
    if (event->sr == 0)
        return "the start";
    srk_buffer words = {.allocator = pool->arena.allocator};
    srk_write_time(event->when, event->stage, event->sr, srk__buffer_write, &words);
    return keep(pool, &words);
}

const char *srk__format_ordinal(srk_string_pool *pool, int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool regular = number % 10 > 3 || number % 100 / 10 == 1;
    return srk__pool_format(pool, "%d%s", number, endings[regular ? 0 : number % 10]);
}

const char *srk__format_arithmetic(srk_string_pool *pool, srk_sum sum) {
    srk_buffer words = {.allocator = pool->arena.allocator};
    srk__buffer_format(&words, "%d = ", srk_sum_total(&sum));
    srk_write_sum(&sum, srk__buffer_write, &words);
    return keep(pool, &words);
}

const char *srk__format_modifier(srk_string_pool *pool, const srk_modifier *modifier) {
    srk_buffer words = {.allocator = pool->arena.allocator};
    srk_write_modifier(modifier, srk__buffer_write, &words);
    return keep(pool, &words);
}

const char *srk__format_chance(srk_string_pool *pool, const srk_chance *chance) {
    srk_buffer words = {.allocator = pool->arena.allocator};
    srk_write_chance(chance, srk__buffer_write, &words);
    return keep(pool, &words);
}

/* The number that ends a name such as "Broo 3", or 0. `stem` receives the length of "Broo". */
static int member_number(const char *name, size_t *stem) {
    const char *space = strrchr(name, ' ');
    int number = 0;
    if (!space || space[1] < '1' || space[1] > '9' || !srk__text_to_int(space + 1, &number))
        return 0;
    *stem = (size_t)(space - name);
    return number;
}

static bool shares_stem(const char *a, const char *b) {
    size_t a_stem = 0, b_stem = 0;
    return member_number(a, &a_stem) && member_number(b, &b_stem) && a_stem == b_stem &&
           memcmp(a, b, a_stem) == 0;
}

/* One name, or some of a group such as "Broo 1-2, 4-20". Moves `at` past them. */
static const char *format_part(srk_string_pool *pool, const char *const *names, size_t count,
                               size_t *at) {
    enum { MOST_RUNS = 4 };
    const char *first = names[*at];
    size_t stem = 0, members = 0;
    if (!member_number(first, &stem))
        return names[(*at)++];
    const char *runs = "";
    int run_count = 0;
    while (*at < count && shares_stem(first, names[*at])) {
        int low = member_number(names[(*at)++], &stem), high = low;
        while (*at < count && shares_stem(first, names[*at]) &&
               member_number(names[*at], &stem) == high + 1) {
            high++;
            ++*at;
        }
        members += (size_t)(high - low) + 1;
        if (++run_count <= MOST_RUNS)
            runs = srk__pool_join(pool, runs, ", ",
                                  low == high ? srk__pool_format(pool, "%d", low)
                                              : srk__pool_format(pool, "%d-%d", low, high));
    }
    if (run_count > MOST_RUNS)
        return srk__pool_format(pool, "%zu of the %.*s group", members, (int)stem, first);
    return srk__pool_format(pool, "%.*s %s", (int)stem, first, runs);
}

const char *srk__format_names(srk_string_pool *pool, const char *const *names, size_t count) {
    enum { MOST_PARTS = 3 };
    const char *list = "";
    for (size_t at = 0, parts = 1; at < count; parts++) {
        size_t left = count - at;
        const char *part = format_part(pool, names, count, &at);
        if (parts == MOST_PARTS && at < count)
            return srk__pool_format(pool, "%s and %zu others", list, left);
        list = srk__pool_join(pool, list, at == count ? " and " : ", ", part);
    }
    return list;
}
