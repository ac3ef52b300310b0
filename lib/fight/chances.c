/* Asking the ruleset which defences are open, and what everyone must roll. */
#include "fight/engine.h"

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

    modifiers->count = 0;
    modifiers->open = true;
    for (size_t i = 0; i < rules->modifiers.count; i++)
        srk__call_query(fight, rules->modifiers.items[i].run, first, 2, 0);
    modifiers->open = false;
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

static srk_chance describe_chance(srk_fight *fight, int chance, int first) {
    srk_chance result = srk__work_out_chance(fight, chance, first);
    int fighter = srk__to_fighter(fight, first);
    result.fighter = fighter == SRK_NOBODY ? "" : srk__fighter_at(fight, fighter)->name;

    const srk_modifiers *given = &fight->modifiers;
    srk_modifier *sorted = srk__log_allocate(fight, given->count * sizeof *sorted);
    for (srk_modifier_kind kind = SRK_MODIFIER_CAP; kind <= SRK_MODIFIER_ADD_LAST; kind++) {
        for (size_t i = 0; i < given->count; i++) {
            if (given->items[i].kind == kind)
                sorted[result.modifier_count++] = given->items[i];
        }
    }
    result.modifiers = sorted;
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
    event->chances = chances;
    event->defences = action->blow ? defences : NULL;

    if (action->chance >= 0) {
        lua_getfield(lua, index, "actor");
        lua_pushvalue(lua, index);
        chances[event->chance_count++] = describe_chance(fight, action->chance, top + 1);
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
            chances[event->chance_count++] = describe_chance(fight, rules->chance, top + 1);
    }
    lua_settop(lua, top);
}
