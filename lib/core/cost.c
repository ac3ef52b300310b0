/* A cost, as a list of labelled terms. */
#include "strikerank.h"

static bool in_range(int sr) {
    return sr >= -SRK_MAX_SR && sr <= SRK_MAX_SR;
}

srk_status srk_cost_add(srk_cost *cost, srk_term term) {
    if (!cost)
        return SRK_ERROR_USAGE;
    if (cost->count >= SRK_MAX_TERMS || !in_range(term.sr) || !in_range(cost->total + term.sr))
        return SRK_ERROR_LIMIT;
    cost->terms[cost->count++] = term;
    cost->total += term.sr;
    return SRK_OK;
}
