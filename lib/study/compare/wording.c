/* Putting times, sums and names into words. */
#include "study/compare/comparison.h"

#include <stdlib.h>
#include <string.h>

#include "base/base.h"

const char *srk__format_time(srk_string_pool *pool, const srk_event *event) {
    if (event->when)
        return event->when;
    if (event->sr == 0)
        return "the start";
    if (event->stage > 0)
        return srk__pool_format(pool, "SR %d of stage %d", event->sr, event->stage);
    return srk__pool_format(pool, "SR %d", event->sr);
}

const char *srk__format_ordinal(srk_string_pool *pool, int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool regular = number % 10 > 3 || number % 100 / 10 == 1;
    return srk__pool_format(pool, "%d%s", number, endings[regular ? 0 : number % 10]);
}

int srk__as_counted(const srk_event *event, int sr) {
    return event->origin + (event->counts_down ? -sr : sr);
}

/* Counting down, the first term is given as the rank that it comes down to: "DEX 14 - spell 3". */
const char *srk__format_arithmetic(srk_string_pool *pool, const srk_event *event) {
    int total = event->start;
    int start = srk__as_counted(event, total);
    bool shows_start = event->term_count == 0 || (start != 0 && !event->counts_down);
    const char *sum = shows_start ? srk__pool_format(pool, "from %d", start) : "";
    for (size_t i = 0; i < event->term_count; i++) {
        int amount = event->terms[i].sr;
        total += amount;
        if (event->counts_down)
            amount = i == 0 ? srk__as_counted(event, total) : -amount;
        const char *sign = *sum ? " + " : "";
        if (amount < 0)
            sign = *sum ? " - " : "- ";
        sum = srk__pool_format(pool, "%s%s%s %d", sum, sign, event->terms[i].label, abs(amount));
    }
    return srk__pool_format(pool, "%d = %s", srk__as_counted(event, total), sum);
}

const char *srk__format_modifier(srk_string_pool *pool, const srk_modifier *modifier) {
    if (modifier->kind == SRK_MODIFIER_CAP)
        return srk__pool_format(pool, "max %d %s", modifier->amount, modifier->label);
    if (modifier->kind == SRK_MODIFIER_DIVIDE)
        return srk__pool_format(pool, "x1/%d %s", modifier->amount, modifier->label);
    return srk__pool_format(pool, "%+d %s", modifier->amount, modifier->label);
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
