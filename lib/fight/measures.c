/* What came of one fight of a simulation: the engine's own counts, and the ruleset's measures. */
#include "fight/engine.h"

static bool has_won(const srk_world *world, size_t side) {
    return srk__is_decided(world) && world->sides.items[side].standing > 0;
}

static int *row_at(const srk_fight *fight, size_t row) {
    return fight->measures.items + row * fight->rules->measure_count;
}

/* Fills in a row, given the arguments at the top of the stack, which it pops. */
static void fill_row(srk_fight *fight, size_t row, bool of_side) {
    lua_State *lua = fight->lua;
    int count = of_side ? 2 : 1, first = lua_gettop(lua) - count + 1;
    srk__sandbox_refuel(lua);
    for (size_t i = 0; i < fight->rules->measure_count; i++) {
        const srk_measure_info *measure = &fight->rules->measures[i];
        if (measure->of_side != of_side)
            continue;
        srk_ref function = fight->compiled.measures[i];
        srk__call_query(fight, function, first, count, 1);
        int value = lua_toboolean(lua, -1);
        if (value && (!measure->is_share || lua_type(lua, -1) == LUA_TNUMBER))
            value = srk__returned_number(fight, function, -1);
        row_at(fight, row)[i] = measure->is_share ? value != 0 : value;
        lua_pop(lua, 1);
    }
    lua_pop(lua, count);
}

void srk__take_measures(srk_fight *fight) {
    lua_State *lua = fight->lua;
    const srk_world *world = &fight->world;
    size_t sides = world->sides.count, fighters = world->fighters.count;
    if (!SRK_RESERVE(fight->allocator, &fight->measures,
                     (sides + fighters) * fight->rules->measure_count + 1))
        srk__check_alloc(lua, NULL);
    for (size_t side = 0; side < sides; side++) {
        srk__push_side(fight, (int)side);
        lua_pushboolean(lua, has_won(world, side));
        fill_row(fight, side, true);
    }
    for (size_t fighter = 0; fighter < fighters; fighter++) {
        srk__push_fighter(fight, (int)fighter);
        fill_row(fight, sides + fighter, false);
    }
}

static void find_players(lua_State *lua, void *user) {
    srk_fight *fight = user;
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk__sandbox_refuel(lua);
        srk__push_fighter(fight, fighter);
        srk__call_query(fight, fight->compiled.is_player, lua_gettop(lua), 1, 1);
        srk__side_of(fight, fighter)->has_players |= lua_toboolean(lua, -1);
        lua_pop(lua, 2);
    }
}

srk_status srk__fight_find_players(srk_fight *fight, srk_error *error) {
    return fight->compiled.is_player ? srk__fight_run(fight, find_players, fight, error) : SRK_OK;
}

bool srk__fight_side_result(const srk_fight *fight, size_t side, srk_side_result *result) {
    const srk_world *world = &fight->world;
    if (side >= world->sides.count)
        return false;
    const srk_side *own = &world->sides.items[side];
    *result = (srk_side_result){
        .name = own->name,
        .won = has_won(world, side),
        .struck_first = world->progress.struck && world->progress.first_striker == (int)side,
        .lost = own->lost,
        .spoiled = own->spoiled,
        .has_players = own->has_players,
        .measures = row_at(fight, side),
    };
    return true;
}

bool srk__fight_fighter_result(const srk_fight *fight, size_t fighter, srk_fighter_result *result) {
    if (fighter >= fight->world.fighters.count)
        return false;
    const srk_fighter *own = &fight->world.fighters.items[fighter];
    *result = (srk_fighter_result){
        .name = own->name,
        .group_name = own->group_name,
        .group = own->group,
        .side = own->side,
        .measures = row_at(fight, fight->world.sides.count + fighter),
    };
    return true;
}
