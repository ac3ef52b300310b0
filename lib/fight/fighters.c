/* Fighters joining and leaving, and finding them by name or by side. */
#include <inttypes.h>
#include <string.h>

#include "base/base.h"
#include "fight/engine.h"

srk_fighter_range srk__find_fighters(const srk_fight *fight, const char *name) {
    const srk_map_entry *entry = srk__map_find(&fight->name_index, name, strlen(name));
    if (!entry)
        return (srk_fighter_range){0};
    /* Names outlast the world, which may have gone back to before this one was given. */
    srk_fighter_range range = fight->ranges.items[entry->value];
    if (range.world != fight->worlds ||
        (size_t)range.first + (size_t)range.count > fight->world.fighters.count)
        return (srk_fighter_range){0};
    return range;
}

bool srk__fight_is_in(const srk_fight *fight, const char *name) {
    srk_fighter_range range = srk__find_fighters(fight, name);
    for (int fighter = range.first; fighter < range.first + range.count; fighter++)
        if (!fight->world.fighters.items[fighter].out)
            return true;
    return false;
}

srk_fighter_range srk__require_fighters(srk_fight *fight, const char *name) {
    srk_fighter_range range = srk__find_fighters(fight, name);
    if (range.count == 0)
        srk__sandbox_fail(fight->lua, SRK_ERROR_INPUT, &fight->place,
                          "%s has not joined the fight yet", name);
    return range;
}

static void name_range(srk_fight *fight, const char *name, srk_fighter_range range) {
    SRK_PUSH_OR_RAISE(fight, &fight->ranges, range);
    int last = (int)fight->ranges.count - 1;
    const srk_map_entry *entry =
        srk__check_alloc(fight->lua, srk__map_add(&fight->name_index, name, strlen(name), last));
    if (entry->value != last) {
        fight->ranges.items[entry->value] = range;
        fight->ranges.count--;
    }
}

/* Puts the fighter at the top of the stack on his side, and returns its number. */
static int join_side(srk_fight *fight, const char *fallback) {
    lua_State *lua = fight->lua;
    srk_world *world = &fight->world;
    if (lua_getfield(lua, -1, "side") != LUA_TSTRING) {
        lua_pop(lua, 1);
        lua_pushstring(lua, fallback);
    }
    const char *name = srk__intern(fight, lua_tostring(lua, -1));
    lua_pop(lua, 1);
    char folded[SRK_NAME_SIZE];
    size_t size = srk__name_fold(name, strlen(name), folded);
    int next = (int)world->sides.count;
    srk_map_entry *entry =
        srk__check_alloc(lua, srk__map_add(&fight->side_index, folded, size, next));
    /* As with fighters' names, the index may remember a side that the world has gone back on. */
    if (entry->value >= next || !srk__name_equal(world->sides.items[entry->value].name, name)) {
        SRK_PUSH_OR_RAISE(fight, &world->sides, (srk_side){.name = name});
        entry->value = next;
    }
    srk_side *side = &world->sides.items[entry->value];
    world->progress.sides_standing += side->standing++ == 0;
    lua_pushstring(lua, side->name);
    lua_setfield(lua, -2, "side");
    return entry->value;
}

static void push_new_fighter(srk_fight *fight, const srk_instruction *command, const char *name) {
    static const char *const lists[] = {"weapons", "spells", "plan", "this_round"};
    lua_State *lua = fight->lua;
    lua_createtable(lua, 0, 16);
    srk__set_defaults(fight, SRK_TYPE_FIGHTER);
    srk__set_fields(lua, command->fields);
    lua_pushinteger(lua, (lua_Integer)fight->world.fighters.count + 1);
    lua_setfield(lua, -2, "id");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    lua_pushstring(lua, command->name);
    lua_setfield(lua, -2, "group");
    lua_pushinteger(lua, command->place.line);
    lua_setfield(lua, -2, "line");
    for (size_t i = 0; i < SRK_COUNT(lists); i++) {
        lua_newtable(lua);
        lua_setfield(lua, -2, lists[i]);
    }
}

static void add_fighter(srk_fight *fight, const srk_instruction *command, const char *name) {
    lua_State *lua = fight->lua;
    srk_world *world = &fight->world;
    int fighter = (int)world->fighters.count;
    srk__push_ref(lua, world->stores[SRK_STORE_FIGHTERS]);
    push_new_fighter(fight, command, name);
    int side = join_side(fight, command->name);
    lua_rawseti(lua, -2, fighter + 1);
    lua_pop(lua, 1);

    if (srk_timeline_add_actor(world->timeline, NULL) != SRK_OK)
        srk__check_alloc(lua, NULL);
    SRK_PUSH_OR_RAISE(fight, &world->fighters, (srk_fighter){.name = name, .side = side});
    name_range(fight, name, (srk_fighter_range){fighter, 1, fight->worlds});
    srk__emit(fight, SRK_EVENT_FIGHTER, fighter);
    srk__run_fighter_hooks(fight, SRK_ON_JOIN, fighter);
}

void srk__ready_fighters(srk_fight *fight) {
    srk_progress *progress = &fight->world.progress;
    while ((size_t)progress->ready < fight->world.fighters.count) {
        int fighter = progress->ready++;
        srk__sandbox_refuel(fight->lua);
        srk__run_fighter_hooks(fight, SRK_ON_READY, fighter);
        if (progress->state != SRK_ROUND_NONE)
            srk__run_fighter_hooks(fight, SRK_ON_FIGHTER_ROUND, fighter);
    }
}

/* A `fails` line is bound before the round begins, when its fighter may have yet to join. */
static void claim_failures(srk_fight *fight) {
    for (size_t i = 0; i < fight->world.failures.count; i++) {
        srk_failure failure = fight->world.failures.items[i];
        if (failure.fighter != SRK_NOBODY || failure.used)
            continue;
        srk_fighter_range range = srk__find_fighters(fight, failure.subject);
        fight->world.failures.items[i].used = range.count > 0;
        for (failure.fighter = range.first; range.count-- > 0; failure.fighter++)
            SRK_PUSH_OR_RAISE(fight, &fight->world.failures, failure);
    }
}

void srk__join(srk_fight *fight, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    srk_fighter_range range = {(int)fight->world.fighters.count,
                               command->number ? command->number : 1, fight->worlds};
    int64_t limit = fight->rules->context->limits[SRK_LIMIT_FIGHTERS];
    if ((int64_t)range.first + range.count > limit)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, &fight->place,
                          "a fight may have %" PRId64 " fighters at most", limit);

    for (int member = 1; member <= range.count; member++) {
        srk__sandbox_refuel(lua);
        const char *name = srk__intern(
            fight, lua_pushfstring(lua, command->number ? "%s %d" : "%s", command->name, member));
        lua_pop(lua, 1);
        add_fighter(fight, command, name);
    }
    name_range(fight, command->name, range);
    claim_failures(fight);
}

int srk__first_foe(srk_fight *fight, int fighter) {
    srk_progress *progress = &fight->world.progress;
    const srk_fighter *all = fight->world.fighters.items;
    int count = (int)fight->world.fighters.count;

    int was_first = progress->first_in;
    while (progress->first_in < count && all[progress->first_in].out)
        progress->first_in++;
    if (progress->first_in == count)
        return SRK_NOBODY;
    int side = all[progress->first_in].side;
    if (was_first != progress->first_in && all[was_first].side != side)
        progress->first_rival = progress->first_in;
    if (side != all[fighter].side)
        return progress->first_in;

    while (progress->first_rival < count &&
           (all[progress->first_rival].out || all[progress->first_rival].side == side))
        progress->first_rival++;
    return progress->first_rival < count ? progress->first_rival : SRK_NOBODY;
}

static void redirect(srk_fight *fight, int act, const char *reason) {
    int foe = srk__next_target(fight, act);
    if (foe == SRK_NOBODY) {
        srk__abandon(fight, act, reason);
        return;
    }
    srk__act_at(fight, act)->foe = foe;
    srk__push_act(fight, act);
    srk__push_fighter(fight, foe);
    lua_setfield(fight->lua, -2, "target");
    lua_pop(fight->lua, 1);
    srk__mark_stale(fight, srk__act_at(fight, act)->actor, reason);
}

void srk__mark_out(srk_fight *fight, int fighter) {
    lua_State *lua = fight->lua;
    srk__fighter_at(fight, fighter)->out = true;
    fight->world.progress.sides_standing -= --srk__side_of(fight, fighter)->standing == 0;
    srk__push_fighter(fight, fighter);
    lua_pushboolean(lua, true);
    lua_setfield(lua, -2, "out");
    lua_pop(lua, 1);
}

void srk__handle_out(srk_fight *fight, int fighter, const char *reason) {
    lua_State *lua = fight->lua;
    const char *gone =
        lua_pushfstring(lua, "%s is out of the fight", srk__fighter_at(fight, fighter)->name);

    srk__cancel_waiting(fight, fighter, reason ? reason : gone, true);
    srk__sandbox_charge(lua, (int64_t)fight->world.acts.count / 4);
    for (int act = 0; (size_t)act < fight->world.acts.count; act++) {
        if (srk__act_at(fight, act)->state == SRK_ACT_WAITING &&
            srk__act_at(fight, act)->foe == fighter)
            redirect(fight, act, gone);
    }
    lua_pop(lua, 1);
    srk__run_fighter_hooks(fight, SRK_ON_OUT, fighter);
}

void srk__put_out(srk_fight *fight, int fighter, const char *reason) {
    if (srk__fighter_at(fight, fighter)->out)
        return;
    srk__mark_out(fight, fighter);
    srk__handle_out(fight, fighter, reason);
}
