#include "questions/twin.h"

#define ASSIGN(member)                                                                             \
    (SRK_RESERVE(fight->allocator, &fight->member, original->member.count) &&                      \
     (SRK_COPY_ITEMS(&fight->member, &original->member), true))

/* The keys are shared, since they never change. */
static bool assign_index(srk_map *index, const srk_map *original) {
    if (index->capacity != original->capacity) {
        srk_map_entry *entries =
            srk_arena_allocate(index->arena, original->capacity * sizeof *entries);
        if (!entries)
            return false;
        *index = (srk_map){index->arena, entries, 0, original->capacity};
    }
    srk_copy_bytes(index->entries, original->entries, index->capacity * sizeof *index->entries);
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
    srk_taped_roll *rolls = srk_arena_allocate(&fight->arena, count * sizeof *rolls);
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
    srk_twin *twin = user;
    srk_fight *fight = &twin->fight;
    const srk_fight *original = twin->original;
    if (!ASSIGN(journal) || !ASSIGN(parties) ||
        !assign_index(&fight->party_index, &original->party_index) ||
        !assign_index(&fight->side_index, &original->side_index))
        srk_must(lua, NULL);
    srk_world_assign(lua, &fight->program, &fight->world, &original->world);
    fight->worlds = original->worlds;
    fight->place = original->place;
    fight->damaged = false;
}

srk_status srk_twin_reset(srk_twin *twin, srk_error *error) {
    srk_log_clear(&twin->fight.history);
    return srk_fight_run(&twin->fight, copy_original, twin, error);
}

srk_status srk_twin_open(srk_twin *twin, srk_fight *original, srk_error *error) {
    /* With no commands, this only mends what an earlier failure left. */
    SRK_TRY(srk_fight_apply(original, NULL, 0, error));
    srk_fight *fight = &twin->fight;
    srk_arena empty = {.allocator = original->allocator};
    twin->original = original;
    *fight = (srk_fight){
        .rules = original->rules,
        .allocator = original->allocator,
        .settings = original->settings,
        .sandbox = original->sandbox,
        .lua = original->lua,
        .program = original->program,
        /* Each world has places in the Lua registry for good, so all twins use the same one. */
        .world = original->spare,
        .sketch = original->sketch,
        .history.arena = empty,
        .discarded.arena = empty,
        .log = &fight->history,
        .forecasting = true,
        .sealed = true,
        .arena = empty,
        .text_arena = empty,
        .texts.arena = &fight->text_arena,
        .party_index.arena = &fight->arena,
        .side_index.arena = &fight->arena,
    };
    fight->settings.roller = (srk_roller){0};
    srk_sandbox_set_owner(fight->sandbox, fight);
    /* The engine tells names apart by their addresses. */
    bool copied = assign_index(&fight->texts, &original->texts) && copy_past_rolls(fight, original);
    srk_status status = copied ? srk_twin_reset(twin, error) : srk_fail_memory(error);
    if (status != SRK_OK)
        srk_twin_close(twin, NULL);
    return status;
}

void srk_twin_close(srk_twin *twin, srk_remains *remains) {
    srk_fight *fight = &twin->fight;
    srk_sandbox_set_owner(fight->sandbox, twin->original);
    twin->original->spare = fight->world;
    twin->original->sketch = fight->sketch;
    srk_release(fight->allocator, fight->journal.items);
    srk_release(fight->allocator, fight->parties.items);
    srk_release(fight->allocator, fight->turns.items);
    srk_remains left = {fight->history, fight->arena, fight->text_arena};
    if (remains)
        *remains = left;
    else
        srk_remains_free(&left);
}

void srk_remains_free(srk_remains *remains) {
    srk_log_clear(&remains->log);
    srk_arena_clear(&remains->commands);
    srk_arena_clear(&remains->texts);
}

srk_status srk_twin_need_round(srk_twin *twin, srk_error *error) {
    if (twin->fight.world.progress.state != SRK_ROUND_NONE)
        return SRK_OK;
    return srk_fight_apply(&twin->fight, &(srk_instruction){.kind = SRK_DO_ROUND}, 1, error);
}

static void take_statements(srk_fight *fight, const void *user) {
    (void)user;
    if (fight->world.progress.state == SRK_ROUND_DECLARING)
        srk_take_statements(fight);
}

srk_status srk_twin_declare(srk_twin *twin, const char *line, const srk_instruction *command,
                            srk_error *error) {
    srk_fight *fight = &twin->fight;
    fight->forecasting = false;
    srk_status status = line ? srk_fight_say(fight, line, error) : SRK_OK;
    if (command)
        status = srk_fight_apply(fight, command, 1, error);
    if (status == SRK_OK)
        status = srk_transact(fight, take_statements, NULL, error);
    fight->forecasting = true;
    return status;
}
