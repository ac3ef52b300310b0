#include "fight/world.h"

/* Pops a table into one of the world's stores. */
static void set_store(lua_State *lua, srk_world *world, int store) {
    if (world->stores[store])
        lua_rawseti(lua, LUA_REGISTRYINDEX, world->stores[store]);
    else
        world->stores[store] = srk_pop_ref(lua);
}

static void make_timeline(lua_State *lua, const srk_program *program, srk_world *world) {
    srk_timeline_new(program->arena.allocator, program->round_length, &world->timeline);
    srk_timeline_allow(srk_must(lua, world->timeline), &program->allowance);
}

void srk_world_reset(lua_State *lua, const srk_program *program, srk_dice dice, srk_world *world) {
    srk_world empty = {.progress.dice = dice};
    srk_copy_bytes(empty.stores, world->stores, sizeof empty.stores);
    srk_world_free(program->arena.allocator, world);
    *world = empty;
    make_timeline(lua, program, world);
    for (int store = 0; store < SRK_STORE_COUNT; store++) {
        lua_newtable(lua);
        set_store(lua, world, store);
    }
}

#define ASSIGN(member)                                                                             \
    (SRK_RESERVE(allocator, &world->member, original->member.count) &&                             \
     (SRK_COPY_ITEMS(&world->member, &original->member), true))

static bool assign_lists(const srk_allocator *allocator, srk_world *world,
                         const srk_world *original) {
    return ASSIGN(fighters) && ASSIGN(sides) && ASSIGN(acts) && ASSIGN(costs) &&
           ASSIGN(free_acts) && ASSIGN(act_of_activity) && ASSIGN(stale) && ASSIGN(failures) &&
           ASSIGN(setbacks) && ASSIGN(held) && ASSIGN(leavers) && ASSIGN(given) && ASSIGN(places);
}

static void assign_c_parts(lua_State *lua, const srk_program *program, srk_world *world,
                           const srk_world *original) {
    if (!world->timeline)
        make_timeline(lua, program, world);
    if (srk_timeline_assign(world->timeline, original->timeline) != SRK_OK ||
        !assign_lists(program->arena.allocator, world, original))
        srk_must(lua, NULL);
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

void srk_world_assign(lua_State *lua, const srk_program *program, srk_world *world,
                      const srk_world *original) {
    assign_c_parts(lua, program, world, original);
    push_stores(lua, original);
    srk_sandbox_copy(lua, -1);
    for (int store = 0; store < SRK_STORE_COUNT; store++) {
        lua_rawgeti(lua, -1, store + 1);
        set_store(lua, world, store);
    }
    lua_pop(lua, 2);
}

srk_ref srk_world_save(lua_State *lua, const srk_program *program, const srk_world *world,
                       srk_world *saved) {
    assign_c_parts(lua, program, saved, world);
    push_stores(lua, world);
    srk_sandbox_snapshot(lua, -1);
    lua_replace(lua, -2);
    return srk_pop_ref(lua);
}

void srk_world_restore(lua_State *lua, const srk_program *program, srk_world *world,
                       const srk_world *saved, srk_ref snapshot) {
    assign_c_parts(lua, program, world, saved);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, snapshot);
    srk_sandbox_restore(lua, -1);
    lua_pop(lua, 1);
}

void srk_world_free(const srk_allocator *allocator, srk_world *world) {
    srk_timeline_free(world->timeline);
    srk_release(allocator, world->fighters.items);
    srk_release(allocator, world->sides.items);
    srk_release(allocator, world->acts.items);
    srk_release(allocator, world->costs.items);
    srk_release(allocator, world->free_acts.items);
    srk_release(allocator, world->act_of_activity.items);
    srk_release(allocator, world->stale.items);
    srk_release(allocator, world->failures.items);
    srk_release(allocator, world->setbacks.items);
    srk_release(allocator, world->held.items);
    srk_release(allocator, world->leavers.items);
    srk_release(allocator, world->given.items);
    srk_release(allocator, world->places.items);
}

void srk_world_discard(lua_State *lua, const srk_allocator *allocator, srk_world *world) {
    srk_world empty = {0};
    for (int store = 0; store < SRK_STORE_COUNT && world->stores[store]; store++) {
        empty.stores[store] = world->stores[store];
        lua_pushboolean(lua, false);
        set_store(lua, world, store);
    }
    srk_world_free(allocator, world);
    *world = empty;
}
