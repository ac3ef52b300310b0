/* Asking the ruleset which defences are open, and what everyone must roll. */
#include <stdlib.h>

#include "fight/engine.h"

enum { MOST_THRESHOLDS = 8 };

/* A division that comes before the additions is the same as any other if there are none. If there
 * are, it becomes what it takes off the skill, so that the four kinds still apply in their order.
 */
static void apply_first_divisions(srk_modifiers *modifiers, int skill) {
    bool adds = false;
    for (size_t i = 0; i < modifiers->count; i++) {
        const srk_modifier *modifier = &modifiers->items[i];
        adds |= modifier->kind == SRK_MODIFIER_ADD;
        if (modifier->kind == SRK_MODIFIER_CAP && modifier->amount < skill)
            skill = modifier->amount;
    }
    for (size_t i = 0, moved = 0; adds && skill >= 0 && i < modifiers->count; i++) {
        if (!(modifiers->first >> i & 1))
            continue;
        srk_modifier division = modifiers->items[i];
        int left = srk_modify(skill, &division, 1);
        memmove(&modifiers->items[moved + 1], &modifiers->items[moved],
                (i - moved) * sizeof division);
        modifiers->items[moved++] = (srk_modifier){division.label, SRK_MODIFIER_ADD, left - skill};
        skill = left;
    }
}

srk_chance srk__work_out_chance(srk_fight *fight, int chance, int first) {
    const srk_chance_rules *rules = &fight->compiled.chances[chance];
    srk_modifiers *modifiers = &fight->modifiers;
    srk_chance result = {.name = fight->rules->chances.items[chance], .skill = SRK_NONE};
    if (modifiers->open)
        luaL_error(fight->lua, "a modifier cannot ask for another chance");
    if (rules->skill) {
        srk__call_query(fight, rules->skill, first, 2, 1);
        if (lua_toboolean(fight->lua, -1))
            result.skill = srk__returned_number(fight, rules->skill, -1);
        lua_pop(fight->lua, 1);
    }

    modifiers->count = modifiers->first = 0;
    modifiers->open = true;
    for (size_t i = 0; i < rules->modifiers.count; i++)
        srk__call_query(fight, rules->modifiers.items[i].run, first, 2, 0);
    modifiers->open = false;
    if (modifiers->first)
        apply_first_divisions(modifiers, result.skill);
    result.percent = result.skill == SRK_NONE
                         ? SRK_NONE
                         : srk_modify(result.skill, modifiers->items, modifiers->count);
    return result;
}

bool srk__defence_is_closed(srk_fight *fight, int defence, int first) {
    bool closed = srk__find_ban(fight, fight->compiled.defences[defence].closed, first, 2);
    if (closed)
        lua_pop(fight->lua, 1);
    return closed;
}

/* What the other side's chance does to this one. Working that out may ask for other chances. */
static void add_opposition(srk_fight *fight, srk_ref opposed, int first, srk_chance *chance,
                           srk_modifier *modifiers) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    lua_pushinteger(lua, chance->percent);
    lua_pushvalue(lua, first);
    lua_pushvalue(lua, first + 1);
    srk__call_query(fight, opposed, top + 1, 3, 2);
    if (lua_toboolean(lua, -2)) {
        const char *label = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "opposed";
        srk_modifier *last = &modifiers[chance->modifier_count++];
        *last = (srk_modifier){srk__intern(fight, label), SRK_MODIFIER_ADD_LAST,
                               srk__returned_number(fight, opposed, -2)};
        chance->percent = srk_modify(chance->skill, modifiers, chance->modifier_count);
    }
    lua_settop(lua, top);
}

static int compare_thresholds(const void *first, const void *second) {
    const srk_threshold *a = first, *b = second;
    return a->roll != b->roll ? (a->roll < b->roll) - (a->roll > b->roll)
                              : -strcmp(a->name, b->name);
}

static srk_thresholds ask_for_thresholds(srk_fight *fight, srk_ref function, int percent) {
    lua_State *lua = fight->lua;
    if (!function || percent == SRK_NONE)
        return (srk_thresholds){0};
    int top = lua_gettop(lua);
    srk_threshold found[MOST_THRESHOLDS];
    size_t count = 0;
    lua_pushinteger(lua, percent);
    srk__call_query(fight, function, top + 1, 1, 1);
    if (lua_istable(lua, -1)) {
        srk__sandbox_push_contents(lua, lua_gettop(lua));
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            if (lua_type(lua, -2) != LUA_TSTRING || count == MOST_THRESHOLDS)
                srk__fail_in_function(fight, function,
                                      "`thresholds` must give up to %d named rolls, such as "
                                      "{ special = 15 }",
                                      MOST_THRESHOLDS);
            found[count++] = (srk_threshold){srk__intern(fight, lua_tostring(lua, -2)),
                                             srk__returned_number(fight, function, -1)};
        }
    }
    lua_settop(lua, top);
    qsort(found, count, sizeof *found, compare_thresholds);
    size_t size = count * sizeof *found;
    return (srk_thresholds){memcpy(srk__log_allocate(fight, size), found, size), count};
}

static srk_chance describe_chance(srk_fight *fight, int chance, int first,
                                  srk_thresholds *thresholds) {
    const srk_chance_rules *rules = &fight->compiled.chances[chance];
    srk_chance result = srk__work_out_chance(fight, chance, first);
    int fighter = srk__to_fighter(fight, first);
    result.fighter = fighter == SRK_NOBODY ? "" : srk__fighter_at(fight, fighter)->name;

    const srk_modifiers *given = &fight->modifiers;
    srk_modifier *sorted = srk__log_allocate(fight, (given->count + 1) * sizeof *sorted);
    for (srk_modifier_kind kind = SRK_MODIFIER_CAP; kind <= SRK_MODIFIER_ADD_LAST; kind++) {
        for (size_t i = 0; i < given->count; i++) {
            if (given->items[i].kind == kind)
                sorted[result.modifier_count++] = given->items[i];
        }
    }
    result.modifiers = sorted;
    if (rules->opposed && result.percent != SRK_NONE)
        add_opposition(fight, rules->opposed, first, &result, sorted);
    *thresholds = ask_for_thresholds(fight, rules->thresholds, result.percent);
    return result;
}

bool srk__choose_defender(srk_fight *fight, int defence, int first) {
    srk_ref by = fight->compiled.defences[defence].by;
    if (by && srk__to_fighter(fight, first) != SRK_NOBODY) {
        srk__call_query(fight, by, first, 2, 1);
        lua_replace(fight->lua, first);
    }
    return srk__to_fighter(fight, first) != SRK_NOBODY;
}

void srk__add_chances(srk_fight *fight, srk_event *event, const srk_action *action, int index) {
    lua_State *lua = fight->lua;
    int top = lua_gettop(lua);
    size_t most = action->blow ? fight->rules->defences.count : 0;
    srk_chance *chances = srk__log_allocate(fight, (most + 1) * sizeof *chances);
    srk_defence *defences = srk__log_allocate(fight, most * sizeof *defences);
    srk_thresholds *thresholds = srk__log_allocate(fight, (most + 1) * sizeof *thresholds);
    event->chances = chances;
    event->thresholds = thresholds;
    event->defences = action->blow ? defences : NULL;

    if (action->chance >= 0) {
        lua_getfield(lua, index, "actor");
        lua_pushvalue(lua, index);
        chances[event->chance_count++] =
            describe_chance(fight, action->chance, top + 1, thresholds++);
    }
    for (size_t i = 0; i < most; i++) {
        const srk_defence_rules *rules = &fight->compiled.defences[i];
        lua_settop(lua, top);
        lua_getfield(lua, index, "target");
        lua_pushvalue(lua, index);
        int target = srk__to_fighter(fight, top + 1);
        if (!srk__choose_defender(fight, (int)i, top + 1))
            continue;
        int defender = srk__to_fighter(fight, top + 1);
        srk_defence *defence = &defences[event->defence_count++];
        defence->name = fight->rules->defences.items[i];
        defence->by = defender == target ? NULL : srk__fighter_at(fight, defender)->name;
        if (srk__defence_is_closed(fight, (int)i, top + 1))
            defence->closed = srk__intern(fight, lua_tostring(lua, -1));
        else if (rules->chance >= 0)
            chances[event->chance_count++] =
                describe_chance(fight, rules->chance, top + 1, thresholds++);
    }
    lua_settop(lua, top);
}
