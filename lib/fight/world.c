/* All that changes as a fight goes on. Copying it is what makes a forecast possible. */
#include "fight/state.h"

static void make_timeline(lua_State *lua, const srk_compiled_rules *compiled, srk_world *world) {
    srk_timeline_new(compiled->arena.allocator, compiled->round_length, &world->timeline);
    srk_timeline_allow(srk__check_alloc(lua, world->timeline), &compiled->allowance);
}

void srk__world_reset(lua_State *lua, const srk_compiled_rules *compiled, srk_dice dice,
                      srk_world *world) {
    srk_world empty = {.progress.dice = dice};
    srk__copy_bytes(empty.stores, world->stores, sizeof empty.stores);
    srk__world_free(compiled->arena.allocator, world);
    *world = empty;
    make_timeline(lua, compiled, world);
    for (int store = 0; store < SRK_STORE_COUNT; store++) {
        lua_newtable(lua);
        srk__pop_into_ref(lua, &world->stores[store]);
    }
}

#define ASSIGN(member)                                                                             \
    (SRK_RESERVE(allocator, &world->member, original->member.count) &&                             \
     (SRK_COPY_ITEMS(&world->member, &original->member), true))

static bool assign_lists(const srk_allocator *allocator, srk_world *world,
                         const srk_world *original) {
    return ASSIGN(fighters) && ASSIGN(sides) && ASSIGN(acts) && ASSIGN(costs) &&
           ASSIGN(free_acts) && ASSIGN(act_of_activity) && ASSIGN(stale) && ASSIGN(failures) &&
           ASSIGN(refused_clauses) && ASSIGN(held) && ASSIGN(definitions) && ASSIGN(removed) &&
           ASSIGN(given) && ASSIGN(places) && ASSIGN(not_modelled);
}

static void assign_c_parts(lua_State *lua, const srk_compiled_rules *compiled, srk_world *world,
                           const srk_world *original) {
    if (!world->timeline)
        make_timeline(lua, compiled, world);
    if (srk_timeline_assign(world->timeline, original->timeline) != SRK_OK ||
        !assign_lists(compiled->arena.allocator, world, original))
        srk__check_alloc(lua, NULL);
    world->progress = original->progress;
}

/* The stores refer to one another, so they are copied or saved as one. */
static void push_stores(lua_State *lua, const srk_world *world) {
    lua_createtable(lua, SRK_STORE_COUNT, 0);
    for (int store = 0; store < SRK_STORE_COUNT; store++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, world->stores[store]);
        lua_rawseti(lua, -2, store + 1);
    }
}

void srk__world_assign(lua_State *lua, const srk_compiled_rules *compiled, srk_world *world,
                       const srk_world *original) {
    assign_c_parts(lua, compiled, world, original);
    push_stores(lua, original);
    srk__sandbox_copy(lua, -1);
    for (int store = 0; store < SRK_STORE_COUNT; store++) {
        lua_rawgeti(lua, -1, store + 1);
        srk__pop_into_ref(lua, &world->stores[store]);
    }
    lua_pop(lua, 2);
}

void srk__world_save(lua_State *lua, const srk_compiled_rules *compiled, const srk_world *world,
                     srk_world *saved) {
    assign_c_parts(lua, compiled, saved, world);
    push_stores(lua, world);
    srk__sandbox_snapshot(lua, -1);
    lua_replace(lua, -2);
}

void srk__world_restore(lua_State *lua, const srk_compiled_rules *compiled, srk_world *world,
                        const srk_world *saved, srk_ref snapshot) {
    assign_c_parts(lua, compiled, world, saved);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, snapshot);
    srk__sandbox_restore(lua, -1);
    lua_pop(lua, 1);
}

void srk__world_free(const srk_allocator *allocator, srk_world *world) {
    srk_timeline_free(world->timeline);
    srk__release(allocator, world->fighters.items);
    srk__release(allocator, world->sides.items);
    srk__release(allocator, world->acts.items);
    srk__release(allocator, world->costs.items);
    srk__release(allocator, world->free_acts.items);
    srk__release(allocator, world->act_of_activity.items);
    srk__release(allocator, world->stale.items);
    srk__release(allocator, world->failures.items);
    srk__release(allocator, world->refused_clauses.items);
    srk__release(allocator, world->held.items);
    srk__release(allocator, world->definitions.items);
    srk__release(allocator, world->removed.items);
    srk__release(allocator, world->given.items);
    srk__release(allocator, world->not_modelled.items);
    srk__release(allocator, world->places.items);
}

void srk__world_discard(lua_State *lua, const srk_allocator *allocator, srk_world *world) {
    srk_world empty = {0};
    for (int store = 0; store < SRK_STORE_COUNT && world->stores[store]; store++) {
        empty.stores[store] = world->stores[store];
        lua_pushboolean(lua, false);
        srk__pop_into_ref(lua, &world->stores[store]);
    }
    srk__world_free(allocator, world);
    *world = empty;
}
