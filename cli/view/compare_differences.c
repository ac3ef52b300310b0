/* The first part of a comparison: the differences in words. */
#include "view/view.h"

#include <string.h>

enum { MOST_SHOWN = 6 };

static bool print_labels(printer *out, const srk_comparison *comparison) {
    const srk_column *column;
    bool any = false;
    for (size_t i = 0; (column = srk_comparison_column(comparison, i)); i++) {
        if (!column->needs_key)
            continue;
        put(out, STYLE_STRONG, "%s", column->label);
        put(out, STYLE_FAINT, " is ");
        hang_at(out, out->column, 0);
        put(out, STYLE_PLAIN, "%s", column->name);
        end_line(out);
        any = true;
    }
    return any;
}

static style style_of(srk_difference_kind kind) {
    if (kind == SRK_DIFFERENCE_FITS || kind == SRK_DIFFERENCE_ALLOWED)
        return STYLE_GOOD;
    if (kind == SRK_DIFFERENCE_ORDER || kind == SRK_DIFFERENCE_ROUND)
        return STYLE_WARNING;
    return kind >= SRK_DIFFERENCE_NO_FIT && kind <= SRK_DIFFERENCE_REFUSED ? STYLE_BAD
                                                                           : STYLE_PLAIN;
}

/* A row may not break within "SR 7". */
static void put_sentence(printer *out, style look, const char *text) {
    for (const char *rank = text; (rank = strstr(rank, " SR ")); rank++) {
        size_t digits = strspn(rank + strlen(" SR "), "0123456789");
        if (digits == 0)
            continue;
        put(out, look, "%.*s ", (int)(rank - text), text);
        text = rank + strlen(" SR ") + digits;
        put_together(out, look, "%.*s", (int)(text - rank - 1), rank + 1);
    }
    put(out, look, "%s", text);
}

static void print_difference(printer *out, const srk_difference *difference) {
    pad_to(out, 2);
    put(out, STYLE_ACCENT, "*");
    hang_at(out, 4, 0);
    put_sentence(out, style_of(difference->kind), difference->text);
    end_line(out);
    if (!difference->cause)
        return;
    hang_at(out, 6, 0);
    put_sentence(out, STYLE_FAINT, difference->cause);
    end_line(out);
}

static void print_verdict(printer *out, const srk_column *base, const srk_column *column) {
    put(out, STYLE_STRONG, "%s", column->label);
    if (column->difference_count == 0)
        put(out, STYLE_PLAIN, " plays this fight just as %s does: nothing differs.", base->label);
    else
        put(out, STYLE_PLAIN, " differs from %s in %zu way%s:", base->label,
            column->difference_count, column->difference_count == 1 ? "" : "s");
    end_line(out);
}

enum { KINDS = SRK_DIFFERENCE_STATEMENTS + 1 };

/* A kind that a later library adds shares the quota of another. */
static size_t kind_of(const srk_difference *difference) {
    return (size_t)difference->kind % KINDS;
}

/* One of each kind comes before a second of any, so that a short list still shows the range. */
static size_t count_quota(const srk_comparison *comparison, size_t first, size_t count,
                          size_t quota[KINDS]) {
    size_t left[KINDS] = {0};
    for (size_t i = first; i < first + count; i++)
        left[kind_of(srk_comparison_difference(comparison, i))]++;
    size_t shown = 0;
    /* What a ruleset lacks is often the cause of the rest. */
    shown += quota[SRK_DIFFERENCE_UNDEFINED] = left[SRK_DIFFERENCE_UNDEFINED] > 0;
    for (size_t kind = 0; shown < MOST_SHOWN; kind = (kind + 1) % COUNT(left)) {
        if (quota[kind] < left[kind]) {
            quota[kind]++;
            shown++;
        }
    }
    return shown;
}

static void print_column(printer *out, const srk_comparison *comparison, size_t first, size_t count,
                         bool all) {
    size_t quota[KINDS] = {0};
    all = all || count <= MOST_SHOWN + 1;
    size_t shown = all ? count : count_quota(comparison, first, count, quota);
    for (size_t i = first; i < first + count; i++) {
        const srk_difference *difference = srk_comparison_difference(comparison, i);
        if (!all && quota[kind_of(difference)] == 0)
            continue;
        quota[kind_of(difference)] -= !all;
        print_difference(out, difference);
    }
    if (shown == count)
        return;
    hang_at(out, 4, 0);
    put(out, STYLE_FAINT, "and %zu more, which --all lists.", count - shown);
    end_line(out);
}

void print_differences(printer *out, const srk_comparison *comparison, bool all) {
    bool gap = print_labels(out, comparison);
    const srk_column *column;
    for (size_t i = 1, first = 0; (column = srk_comparison_column(comparison, i)); i++) {
        if (gap || i > 1)
            end_line(out);
        print_verdict(out, srk_comparison_column(comparison, 0), column);
        print_column(out, comparison, first, column->difference_count, all);
        first += column->difference_count;
    }
}
