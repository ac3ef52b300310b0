/* Counting what C holds for a fight, which shares one limit with what its scripts hold. */
#include <inttypes.h>

#include "fight/engine.h"

#define BYTES_OF(vector) ((vector).capacity * sizeof *(vector).items)

static size_t size_of_log(const srk_log *log) {
    return log->arena.size + log->events.capacity * sizeof(srk_event *);
}

/* The lists that are left out have an int or so for each of these. */
static size_t size_of_world(const srk_world *world) {
    return BYTES_OF(world->fighters) + BYTES_OF(world->acts) + BYTES_OF(world->costs) +
           BYTES_OF(world->failures) + BYTES_OF(world->refused_clauses) + BYTES_OF(world->given);
}

size_t srk__fight_size(const srk_fight *fight) {
    return fight->original_size + size_of_log(&fight->history) + size_of_log(&fight->discarded) +
           size_of_log(&fight->sheet_log) + fight->arena.size + fight->text_arena.size +
           BYTES_OF(fight->tape) + BYTES_OF(fight->journal) + size_of_world(&fight->world) +
           size_of_world(&fight->spare);
}

void srk__check_room(srk_fight *fight, size_t more) {
    if (!srk__sandbox_share_memory(fight->lua, srk__fight_size(fight) + more))
        srk__sandbox_fail(fight->lua, SRK_ERROR_LIMIT, srk__error_place(fight),
                          "the fight, with its events and rolls, has reached the memory limit of "
                          "%" PRId64 " bytes",
                          fight->rules->context->limits[SRK_LIMIT_MEMORY]);
}
