/* The inside of a context. */
#include "base/base.h"

enum { KIB = 1024, MIB = 1024 * KIB };

static const int64_t default_limits[SRK_LIMIT_COUNT] = {
    [SRK_LIMIT_MEMORY] = 256 * MIB,  [SRK_LIMIT_FUEL] = 10000000,
    [SRK_LIMIT_STRING] = 64 * KIB,   [SRK_LIMIT_SCRIPT_SIZE] = MIB,
    [SRK_LIMIT_DEPTH] = 16,          [SRK_LIMIT_INSTANT] = 100,
    [SRK_LIMIT_FIGHTERS] = 10000,    [SRK_LIMIT_FIGHT_SIZE] = 16 * MIB,
    [SRK_LIMIT_EVENTS] = 1024 * MIB,
};

srk_status srk_context_new(const srk_allocator *allocator, srk_context **context) {
    if (!context || (allocator && !allocator->resize))
        return SRK_ERROR_USAGE;
    srk_allocator chosen = srk__allocator_or_default(allocator);
    srk_context *made = srk__allocate(&chosen, sizeof *made);
    if (!made)
        return SRK_ERROR_MEMORY;
    made->allocator = chosen;
    made->arena.allocator = &made->allocator;
    srk__copy_bytes(made->limits, default_limits, sizeof default_limits);
    *context = made;
    return SRK_OK;
}

void srk_context_free(srk_context *context) {
    if (!context)
        return;
    srk_allocator allocator = context->allocator;
    srk__release(&allocator, context->folders.items);
    srk__arena_clear(&context->arena);
    srk__release(&allocator, context);
}

void srk_context_set_reader(srk_context *context, const srk_reader *reader) {
    context->reader = reader ? *reader : (srk_reader){0};
    context->folders.count = 0;
}

static bool is_limit(srk_limit limit) {
    return (unsigned)limit < SRK_LIMIT_COUNT;
}

srk_status srk_context_set_limit(srk_context *context, srk_limit limit, int64_t value) {
    if (!context || !is_limit(limit) || value < 1)
        return SRK_ERROR_USAGE;
    context->limits[limit] = value;
    return SRK_OK;
}

int64_t srk_context_limit(const srk_context *context, srk_limit limit) {
    return is_limit(limit) ? context->limits[limit] : 0;
}
