#include "study/compare/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

const char *srk_say_time(srk_prose *prose, const srk_event *event) {
    if (event->when)
        return event->when;
    if (event->sr == 0)
        return "the start";
    if (event->stage > 0)
        return srk_say(prose, "SR %d of stage %d", event->sr, event->stage);
    return srk_say(prose, "SR %d", event->sr);
}

const char *srk_say_ordinal(srk_prose *prose, int number) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    bool regular = number % 10 > 3 || number % 100 / 10 == 1;
    return srk_say(prose, "%d%s", number, endings[regular ? 0 : number % 10]);
}

int srk_as_counted(const srk_event *event, int sr) {
    return event->origin + (event->counts_down ? -sr : sr);
}

/* Counting down, the first term is given as the rank that it comes down to: "DEX 14 - spell 3". */
const char *srk_say_arithmetic(srk_prose *prose, const srk_event *event) {
    int total = event->start;
    int start = srk_as_counted(event, total);
    bool shows_start = event->term_count == 0 || (start != 0 && !event->counts_down);
    const char *sum = shows_start ? srk_say(prose, "from %d", start) : "";
    for (size_t i = 0; i < event->term_count; i++) {
        int amount = event->terms[i].sr;
        total += amount;
        if (event->counts_down)
            amount = i == 0 ? srk_as_counted(event, total) : -amount;
        const char *sign = *sum ? " + " : "";
        if (amount < 0)
            sign = *sum ? " - " : "- ";
        sum = srk_say(prose, "%s%s%s %d", sum, sign, event->terms[i].label, abs(amount));
    }
    return srk_say(prose, "%d = %s", srk_as_counted(event, total), sum);
}

const char *srk_say_modifier(srk_prose *prose, const srk_modifier *modifier) {
    if (modifier->kind == SRK_MODIFIER_CAP)
        return srk_say(prose, "max %d %s", modifier->amount, modifier->label);
    if (modifier->kind == SRK_MODIFIER_DIVIDE)
        return srk_say(prose, "x1/%d %s", modifier->amount, modifier->label);
    return srk_say(prose, "%+d %s", modifier->amount, modifier->label);
}

/* The number that ends a name such as "Broo 3", or 0. `stem` receives the length of "Broo". */
static int member_number(const char *name, size_t *stem) {
    const char *space = strrchr(name, ' ');
    int number = 0;
    if (!space || space[1] < '1' || space[1] > '9' || !srk_text_to_int(space + 1, &number))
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
static const char *say_part(srk_prose *prose, const char *const *names, size_t count, size_t *at) {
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
            runs = srk_say_more(prose, runs, ", ",
                                low == high ? srk_say(prose, "%d", low)
                                            : srk_say(prose, "%d-%d", low, high));
    }
    if (run_count > MOST_RUNS)
        return srk_say(prose, "%zu of the %.*s group", members, (int)stem, first);
    return srk_say(prose, "%.*s %s", (int)stem, first, runs);
}

const char *srk_say_names(srk_prose *prose, const char *const *names, size_t count) {
    enum { MOST_PARTS = 3 };
    const char *list = "";
    for (size_t at = 0, parts = 1; at < count; parts++) {
        size_t left = count - at;
        const char *part = say_part(prose, names, count, &at);
        if (parts == MOST_PARTS && at < count)
            return srk_say(prose, "%s and %zu others", list, left);
        list = srk_say_more(prose, list, at == count ? " and " : ", ", part);
    }
    return list;
}
