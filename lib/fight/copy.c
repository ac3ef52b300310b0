/* A copy of a fight, on which anything may be tried.
 *
 * It is a fight in its own right, with its own world and the journal, and with events and
 * memory of its own. It borrows the original's Lua state, so the original must not be used until
 * the copy has been closed. It has no roller, and draws nothing from the seed. */
#include "fight/engine.h"

#define ASSIGN(member)                                                                             \
    (SRK_RESERVE(fight->allocator, &fight->member, original->member.count) &&                      \
     (SRK_COPY_ITEMS(&fight->member, &original->member), true))

/* The keys are shared, since they never change. */
static bool assign_index(srk_map *index, const srk_map *original) {
    if (index->capacity != original->capacity) {
        srk_map_entry *entries =
            srk__arena_allocate(index->arena, original->capacity * sizeof *entries);
        if (!entries)
            return false;
        *index = (srk_map){index->arena, entries, 0, original->capacity};
    }
    srk__copy_bytes(index->entries, original->entries, index->capacity * sizeof *index->entries);
    index->count = original->count;
    return true;
}

static bool has_been_read(const srk_fight *fight, size_t roll) {
    for (size_t i = 0; i < fight->world.places.count; i++) {
        if (fight->world.places.items[i].sides == fight->tape.items[roll].roll.sides)
            return roll < fight->world.places.items[i].taped;
    }
    return false;
}

/* After `rolled` lines or a late failure, the tape may run on into rolls that are yet to come.
 * Those are blanked.
 */
static bool copy_past_rolls(srk_fight *fight, const srk_fight *original) {
    size_t count = original->tape.count;
    srk_taped_roll *rolls = srk__arena_allocate(&fight->arena, count * sizeof *rolls);
    if (!rolls)
        return false;
    for (size_t i = 0; i < count; i++) {
        if (has_been_read(original, i))
            rolls[i] = original->tape.items[i];
    }
    fight->tape = (srk_tape){rolls, count, count};
    return true;
}

static void copy_original(lua_State *lua, void *user) {
    srk_fight_copy *copy = user;
    srk_fight *fight = &copy->fight;
    const srk_fight *original = copy->original;
    if (!ASSIGN(journal) || !ASSIGN(ranges) ||
        !assign_index(&fight->name_index, &original->name_index) ||
        !assign_index(&fight->side_index, &original->side_index))
        srk__check_alloc(lua, NULL);
    srk__world_assign(lua, &fight->compiled, &fight->world, &original->world);
    fight->worlds = original->worlds;
    fight->place = original->place;
    fight->damaged = false;
}

srk_status srk__copy_reset(srk_fight_copy *copy, srk_error *error) {
    srk__log_clear(&copy->fight.history);
    return srk__fight_run(&copy->fight, copy_original, copy, error);
}

srk_status srk__copy_open(srk_fight_copy *copy, srk_fight *original, srk_error *error) {
    SRK_TRY(srk__fight_mend(original, error));
    srk_fight *fight = &copy->fight;
    srk_arena empty = {.allocator = original->allocator};
    copy->original = original;
    *fight = (srk_fight){
        .rules = original->rules,
        .allocator = original->allocator,
        .settings = original->settings,
        .sandbox = original->sandbox,
        .lua = original->lua,
        .compiled = original->compiled,
        /* Each world has places in the Lua registry for good, so all copies use the same one. */
        .world = original->spare,
        .scratch = original->scratch,
        .history.arena = empty,
        .discarded.arena = empty,
        .log = &fight->history,
        .mode = SRK_MODE_FORECAST,
        .original_size = srk__fight_size(original),
        .arena = empty,
        .text_arena = empty,
        .texts.arena = &fight->text_arena,
        .name_index.arena = &fight->arena,
        .side_index.arena = &fight->arena,
    };
    fight->settings.roller = (srk_roller){0};
    srk__sandbox_set_owner(fight->sandbox, fight);
    /* The engine tells names apart by their addresses. */
    bool copied = assign_index(&fight->texts, &original->texts) && copy_past_rolls(fight, original);
    srk_status status = copied ? srk__copy_reset(copy, error) : srk__fail_memory(error);
    if (status != SRK_OK)
        srk__copy_close(copy, NULL);
    return status;
}

static void free_memory(srk_copy_memory *memory) {
    srk__log_clear(&memory->log);
    srk__arena_clear(&memory->commands);
    srk__arena_clear(&memory->texts);
}

void srk__copy_close(srk_fight_copy *copy, srk_copy_memory *memory) {
    srk_fight *fight = &copy->fight;
    srk__sandbox_set_owner(fight->sandbox, copy->original);
    copy->original->spare = fight->world;
    copy->original->scratch = fight->scratch;
    srk__release(fight->allocator, fight->journal.items);
    srk__release(fight->allocator, fight->ranges.items);
    srk__release(fight->allocator, fight->turns.items);
    srk_copy_memory left = {fight->history, fight->arena, fight->text_arena, copy->original};
    if (memory) {
        *memory = left;
        atomic_fetch_add(&copy->original->answers_alive, 1);
    } else {
        free_memory(&left);
    }
}

void srk__answer_free(void *answer, srk_copy_memory *memory) {
    srk_fight *original = memory->original;
    free_memory(memory);
    srk__release(original->allocator, answer);
    srk_fight_free(original);
}
