#include "fight/api/api.h"

#include "script/view.h"

srk_fight *srk_fight_to_change(lua_State *lua, const char *function) {
    srk_fight *fight = srk_sandbox_owner(lua);
    if (fight->asking)
        luaL_error(lua,
                   "%s cannot be used in a cost, a ban or anything else that only answers a "
                   "question, since those are asked again and again; use it in `prepare`, `lands` "
                   "or an `on` function, and keep the result",
                   function);
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    return fight;
}

int srk_check_fighter(lua_State *lua, int argument) {
    int fighter = srk_to_fighter(srk_sandbox_owner(lua), argument);
    luaL_argexpected(lua, fighter != SRK_NOBODY, argument, "a fighter");
    return fighter;
}

int srk_optional_fighter(lua_State *lua, int argument) {
    return lua_isnoneornil(lua, argument) ? SRK_NOBODY : srk_check_fighter(lua, argument);
}

int srk_check_act(lua_State *lua, int argument) {
    luaL_argexpected(lua, lua_istable(lua, argument), argument, "an act");
    luaL_argexpected(lua, lua_getfield(lua, argument, "action") == LUA_TSTRING, argument, "an act");
    lua_pop(lua, 1);
    return srk_to_act(srk_sandbox_owner(lua), argument);
}

int srk_check_amount(lua_State *lua, int argument) {
    lua_Integer amount = luaL_checkinteger(lua, argument);
    luaL_argcheck(lua, amount >= -SRK_MAX_SR && amount <= SRK_MAX_SR, argument, "far too large");
    return (int)amount;
}

static void show(lua_State *lua, const char *name, const luaL_Reg *const *parts) {
    lua_getfield(lua, -1, name);
    lua_newtable(lua);
    for (; *parts; parts++)
        luaL_setfuncs(lua, *parts, 0);
    srk_view_show(lua, -2, name);
    lua_pop(lua, 1);
}

void srk_provide_api(lua_State *lua) {
    show(lua, "fight",
         (const luaL_Reg *[]){srk_api_queries, srk_api_changes, srk_api_reports, NULL});
    show(lua, "dice", (const luaL_Reg *[]){srk_api_dice, NULL});
    show(lua, "chance", (const luaL_Reg *[]){srk_api_chance, NULL});
}
