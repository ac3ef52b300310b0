/* Fighters joining a fight and its sides, and finding them by name. */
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
    SRK_FOR_EACH (fighter, fight, range)
        if (!fight->world.fighters.items[fighter].out)
            return true;
    return false;
}

srk_status srk__fight_find_side(const srk_fight *fight, const char *name, size_t *side,
                                srk_error *error) {
    srk_list known = {0};
    for (*side = 0; *side < fight->world.sides.count; ++*side) {
        if (srk__name_equal(fight->world.sides.items[*side].name, name))
            return SRK_OK;
        srk__list_add(&known, "%s", fight->world.sides.items[*side].name);
    }
    return srk__fail_input(error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                           "there is no side called '%.200s'; the sides are: %s", name, known.text);
}

int srk__fight_side_of(const srk_fight *fight, const char *name) {
    srk_fighter_range range = srk__find_fighters(fight, name);
    return range.count ? srk__fighter_at(fight, range.first)->side : -1;
}

const char *srk__fight_side_name(const srk_fight *fight, int side) {
    return fight->world.sides.items[side].name;
}

srk_fighter_range srk__require_fighters(srk_fight *fight, const char *name) {
    srk_fighter_range range = srk__find_fighters(fight, name);
    if (range.count == 0)
        srk__raise_mistake(fight, SRK_MISTAKE_TOO_EARLY, "%s has not joined the fight yet", name);
    return range;
}

void srk__name_fighters(srk_fight *fight, const char *name, srk_fighter_range range) {
    SRK_PUSH_OR_RAISE(fight, &fight->ranges, range);
    int last = (int)fight->ranges.count - 1;
    const srk_map_entry *entry =
        srk__check_alloc(fight->lua, srk__map_add(&fight->name_index, name, strlen(name), last));
    if (entry->value != last) {
        fight->ranges.items[entry->value] = range;
        fight->ranges.count--;
    }
}

void srk__count_standing(srk_fight *fight, int fighter, int change) {
    srk_side *side = srk__side_of(fight, fighter);
    fight->world.progress.sides_standing += (side->standing + change > 0) - (side->standing > 0);
    side->standing += change;
    fight->world.progress.fighters_standing += change;
}

/* The number of the side that the fighter at the top of the stack names, which may be new. */
static int find_side(srk_fight *fight, const char *fallback) {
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
    lua_pushstring(lua, world->sides.items[entry->value].name);
    lua_setfield(lua, -2, "side");
    return entry->value;
}

void srk__push_side(srk_fight *fight, int side) {
    lua_Integer listed = 0;
    lua_createtable(fight->lua, fight->world.sides.items[side].standing + 1, 0);
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        if (srk__fighter_at(fight, fighter)->side == side) {
            srk__push_fighter(fight, fighter);
            lua_rawseti(fight->lua, -2, ++listed);
        }
    }
}

void srk__change_side(srk_fight *fight, int fighter) {
    srk_progress *progress = &fight->world.progress;
    srk__push_fighter(fight, fighter);
    lua_getfield(fight->lua, -1, "group");
    lua_insert(fight->lua, -2);
    int side = find_side(fight, luaL_optstring(fight->lua, -2, ""));
    lua_pop(fight->lua, 2);
    bool counts = !srk__fighter_at(fight, fighter)->out;
    srk__count_standing(fight, fighter, -counts);
    srk__fighter_at(fight, fighter)->side = side;
    srk__count_standing(fight, fighter, counts);
    progress->first_in = progress->first_rival = 0;
}

/* `model` is whom he is a copy of, or SRK_NOBODY. */
static void push_new_fighter(srk_fight *fight, const srk_instruction *command, const char *name,
                             int model) {
    static const char *const lists[] = {"weapons", "spells", "plan", "this_round"};
    lua_State *lua = fight->lua;
    lua_createtable(lua, 0, 16);
    srk__set_defaults(fight, SRK_TYPE_FIGHTER);
    srk__set_fields(lua, model == SRK_NOBODY ? command->fields : srk__first_stats(fight, model));
    if (model != SRK_NOBODY) {
        lua_pushstring(lua, srk__side_of(fight, model)->name);
        lua_setfield(lua, -2, "side");
    }
    lua_pushinteger(lua, (lua_Integer)fight->world.fighters.count + 1);
    lua_setfield(lua, -2, "id");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "name");
    lua_pushstring(lua, command->text ? command->text : command->name);
    lua_setfield(lua, -2, "group");
    lua_pushinteger(lua, command->place.line);
    lua_setfield(lua, -2, "line");
    for (size_t i = 0; i < SRK_COUNT(lists); i++) {
        lua_newtable(lua);
        lua_setfield(lua, -2, lists[i]);
    }
}

/* He joins the group that `earlier` is the last of, unless that is SRK_NOBODY. */
static void add_fighter(srk_fight *fight, const srk_instruction *command, const char *name,
                        int earlier, int model) {
    lua_State *lua = fight->lua;
    srk_world *world = &fight->world;
    int fighter = (int)world->fighters.count;
    srk__push_ref(lua, world->stores[SRK_STORE_FIGHTERS]);
    push_new_fighter(fight, command, name, model);
    srk_fighter joining = {
        .name = name,
        .dice_key = srk__hash(name, strlen(name)),
        .group_name = command->number ? command->name : command->text,
        .side = find_side(fight, command->name),
        .group = earlier == SRK_NOBODY ? fighter : srk__fighter_at(fight, earlier)->group,
        .next_member = SRK_NOBODY,
        .first_id = world->progress.state == SRK_ROUND_DECLARING ? srk__reserve_ids(fight, 1) : 0,
    };
    lua_rawseti(lua, -2, fighter + 1);
    lua_pop(lua, 1);
    if (srk_timeline_add_actor(world->timeline, NULL) != SRK_OK)
        srk__check_alloc(lua, NULL);
    SRK_PUSH_OR_RAISE(fight, &world->fighters, joining);
    if (earlier != SRK_NOBODY)
        srk__fighter_at(fight, earlier)->next_member = fighter;
    srk__count_standing(fight, fighter, 1);
    srk__set_fighter_id(fight, fighter, command->id);
    srk__name_fighters(fight, name, (srk_fighter_range){fighter, 1, false, fight->worlds});
    srk__emit(fight, SRK_EVENT_FIGHTER, fighter);
    srk__run_fighter_hooks(fight, SRK_ON_JOIN, fighter);
    if (model == SRK_NOBODY)
        return;

    srk__copy_definitions(fight, fighter, model);
    if (command->fields.count > 0) {
        srk_instruction set = {.kind = SRK_DO_SET,
                               .place = command->place,
                               .part = SRK_TYPE_FIGHTER,
                               .fields = command->fields};
        srk__keep_definition(fight, &set, (srk_fighter_range){.first = fighter, .count = 1});
        srk__define(fight, fighter, &set);
    }
}

void srk__begin_fighter_round(srk_fight *fight, int fighter) {
    if (fight->world.progress.state == SRK_ROUND_NONE ||
        srk__fighter_at(fight, fighter)->round_begun)
        return;
    srk__fighter_at(fight, fighter)->round_begun = true;
    srk__begin_occasion(fight, fighter, SRK_OCCASION_ROUND);
    srk__run_fighter_hooks(fight, SRK_ON_FIGHTER_ROUND, fighter);
}

void srk__ready_fighters(srk_fight *fight) {
    srk_progress *progress = &fight->world.progress;
    while ((size_t)progress->ready < fight->world.fighters.count) {
        int fighter = progress->ready++;
        srk__sandbox_refuel(fight->lua);
        srk__run_fighter_hooks(fight, SRK_ON_READY, fighter);
        srk__begin_fighter_round(fight, fighter);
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
        SRK_FOR_EACH (fighter, fight, range) {
            failure.fighter = fighter;
            SRK_PUSH_OR_RAISE(fight, &fight->world.failures, failure);
        }
    }
}

void srk__join(srk_fight *fight, const srk_instruction *command) {
    lua_State *lua = fight->lua;
    srk_fighter_range range = {(int)fight->world.fighters.count,
                               command->number ? command->number : 1, command->number > 0,
                               fight->worlds};
    int64_t limit = fight->rules->context->limits[SRK_LIMIT_FIGHTERS];
    if ((int64_t)range.first + range.count > limit)
        srk__sandbox_fail(lua, SRK_ERROR_LIMIT, &fight->place,
                          "a fight may have %" PRId64 " fighters at most", limit);

    int model =
        command->subject ? srk__require_fighters(fight, command->subject).first : SRK_NOBODY;
    int earlier = SRK_NOBODY;
    if (command->text) {
        srk_fighter_range group = srk__require_fighters(fight, command->text);
        SRK_FOR_EACH (fighter, fight, group)
            earlier = fighter;
    }
    if (model == SRK_NOBODY)
        srk__keep_definition(fight, command, range);
    for (int member = 1; member <= range.count; member++) {
        srk__sandbox_refuel(lua);
        const char *name = srk__intern(
            fight, lua_pushfstring(lua, command->number ? "%s %d" : "%s", command->name, member));
        lua_pop(lua, 1);
        add_fighter(fight, command, name, earlier, model);
        earlier = range.first + member - 1;
    }
    srk__name_fighters(fight, command->name, range);
    claim_failures(fight);
}
