/* What a sweep is to vary, and over which values: "Asta DEX=9..19/2,21". */
#include <stdlib.h>
#include <string.h>

#include "language/tokens.h"
#include "study/odds/sweep.h"

static char *keep_trimmed(srk_sweep *self, const char *text, size_t size) {
    srk_span span = srk__span_trim((srk_span){text, size});
    return srk__arena_text(&self->pool.arena, span.text, span.size);
}

/* Takes a whole number, with any "%" after it. */
static bool take_number(const char **text, int *number) {
    char *end;
    long long read = strtoll(*text, &end, 10);
    if (end == *text || read < -SRK_MAX_SR || read > SRK_MAX_SR)
        return false;
    *number = (int)read;
    *text = end + strspn(end, "% ");
    return true;
}

static srk_status add_point(srk_sweep *self, const char *value, srk_error *error) {
    if (self->count == SRK_MAX_SWEEP_POINTS)
        return srk__fail(error, SRK_ERROR_LIMIT,
                         "a sweep may have %d values at most; give a step, as in 0..200/10",
                         SRK_MAX_SWEEP_POINTS);
    srk_sweep_point *point = &self->points[self->count++];
    point->value = value;
    self->info.is_numeric &= take_number(&value, &point->number) && !*value;
    return SRK_OK;
}

static srk_status add_range(srk_sweep *self, const char *range, srk_error *error) {
    const char *at = range;
    int from = 0, to = 0, step = 1;
    bool is_range = take_number(&at, &from) && strncmp(at, "..", 2) == 0;
    at += is_range ? 2 : 0;
    is_range = is_range && take_number(&at, &to);
    if (is_range && *at == '/') {
        at++;
        is_range = take_number(&at, &step) && step > 0;
    }
    if (!is_range || *at)
        return srk__fail_input(
            error, SRK_MISTAKE_SYNTAX,
            "'%.200s' is no range of whole numbers; write it as in 2..8, or with "
            "a step as in 50..100/10",
            range);
    for (int gone = 0; gone <= abs(to - from); gone += step)
        SRK_TRY(add_point(
            self, srk__pool_format(&self->pool, "%d", to < from ? from - gone : from + gone),
            error));
    return SRK_OK;
}

srk_status srk__read_sweep_values(srk_sweep *self, const char *vary, srk_error *error) {
    const char *at = strrchr(vary, '=');
    self->info.what = at ? keep_trimmed(self, vary, (size_t)(at - vary)) : "";
    self->info.is_numeric = true;
    while (self->info.what && *self->info.what && *at) {
        size_t size = strcspn(++at, ",");
        const char *item = keep_trimmed(self, at, size);
        if (!item)
            return srk__fail_memory(error);
        if (*item)
            SRK_TRY(strstr(item, "..") ? add_range(self, item, error)
                                       : add_point(self, item, error));
        at += size;
    }
    if (!self->info.what || self->pool.failed)
        return srk__fail_memory(error);
    if (self->count == 0)
        return srk__fail_input(error, SRK_MISTAKE_SYNTAX,
                               "'%.200s' does not say what to vary and over which values, as in "
                               "'Broo x=2..8', 'Asta DEX=9..19/2' or 'round_length=10,12'",
                               vary);
    return SRK_OK;
}
