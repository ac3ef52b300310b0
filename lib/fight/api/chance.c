/* The scripts' `chance`. */
#include "fight/api/api.h"

static int chance_of(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int chance = srk__check_word(lua, 1, fight->rules->chances, "chance");
    luaL_argexpected(lua, lua_istable(lua, 2), 2, "a fighter");
    lua_settop(lua, 3);
    int percent = srk__work_out_chance(fight, chance, 2).percent;
    if (percent == SRK_NONE)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, percent);
    return 1;
}

static int modify(lua_State *lua, srk_modifier_kind kind) {
    srk_fight *fight = srk__sandbox_owner(lua);
    srk_modifiers *modifiers = &fight->modifiers;
    int amount = srk__check_amount(lua, 1);
    const char *label = luaL_checkstring(lua, 2);
    luaL_argcheck(lua, kind != SRK_MODIFIER_DIVIDE || amount >= 1, 1, "less than 1");
    if (!modifiers->open)
        return luaL_error(lua, "a chance can only be changed in one of its `modifiers`");
    if (modifiers->count == SRK_MAX_MODIFIERS)
        return luaL_error(lua, "a chance may have %d modifiers at most", SRK_MAX_MODIFIERS);
    srk_modifier modifier = {srk__label(fight, label), kind, amount};
    modifiers->items[modifiers->count++] = modifier;
    return 0;
}

static int chance_cap(lua_State *lua) {
    return modify(lua, SRK_MODIFIER_CAP);
}

static int chance_add(lua_State *lua) {
    return modify(lua, SRK_MODIFIER_ADD);
}

static int chance_divide(lua_State *lua) {
    return modify(lua, SRK_MODIFIER_DIVIDE);
}

static int chance_divide_first(lua_State *lua) {
    srk_modifiers *modifiers = &((srk_fight *)srk__sandbox_owner(lua))->modifiers;
    modify(lua, SRK_MODIFIER_DIVIDE);
    modifiers->first |= (uint32_t)1 << (modifiers->count - 1);
    return 0;
}

static int chance_add_last(lua_State *lua) {
    return modify(lua, SRK_MODIFIER_ADD_LAST);
}

const luaL_Reg srk__api_chance[] = {
    {"of", chance_of},
    {"cap", chance_cap},
    {"add", chance_add},
    {"divide", chance_divide},
    {"divide_first", chance_divide_first},
    {"add_last", chance_add_last},
    {NULL, NULL},
};

bool srk__changes_chance(lua_CFunction function) {
    const luaL_Reg *entry = srk__api_chance;
    while (entry->name && entry->func != function)
        entry++;
    return entry->name && function != chance_of;
}
