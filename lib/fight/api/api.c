/* Giving scripts their `fight`, `dice` and `chance`, and checking the arguments that they pass. */
#include "fight/api/api.h"

#include "rules/lua_rules.h"

srk_fight *srk__fight_to_change(lua_State *lua, const char *function) {
    srk_fight *fight = srk__sandbox_owner(lua);
    if (fight->asking)
        luaL_error(lua,
                   "%s cannot be used in a cost, a ban or anything else that only answers a "
                   "question, since those are asked again and again; use it in `prepare`, `lands` "
                   "or an `on` function, and keep the result",
                   function);
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    return fight;
}

int srk__check_fighter(lua_State *lua, int argument) {
    int fighter = srk__to_fighter(srk__sandbox_owner(lua), argument);
    luaL_argexpected(lua, fighter != SRK_NOBODY, argument, "a fighter");
    return fighter;
}

int srk__optional_fighter(lua_State *lua, int argument) {
    return lua_isnoneornil(lua, argument) ? SRK_NOBODY : srk__check_fighter(lua, argument);
}

int srk__check_act(lua_State *lua, int argument) {
    luaL_argexpected(lua, lua_istable(lua, argument), argument, "an act");
    luaL_argexpected(lua, lua_getfield(lua, argument, "action") == LUA_TSTRING, argument, "an act");
    lua_pop(lua, 1);
    return srk__to_act(srk__sandbox_owner(lua), argument);
}

int srk__check_amount(lua_State *lua, int argument) {
    lua_Integer amount = luaL_checkinteger(lua, argument);
    luaL_argcheck(lua, amount >= -SRK_MAX_SR && amount <= SRK_MAX_SR, argument, "far too large");
    return (int)amount;
}

static void show(lua_State *lua, const char *name, const luaL_Reg *const *parts) {
    lua_getfield(lua, -1, name);
    lua_newtable(lua);
    for (; *parts; parts++)
        luaL_setfuncs(lua, *parts, 0);
    srk__api_global_fill(lua, -2, name);
    lua_pop(lua, 1);
}

void srk__provide_api(lua_State *lua) {
    show(lua, "fight",
         (const luaL_Reg *[]){srk__api_queries, srk__api_changes, srk__api_reports, NULL});
    show(lua, "dice", (const luaL_Reg *[]){srk__api_dice, NULL});
    show(lua, "chance", (const luaL_Reg *[]){srk__api_chance, NULL});
}
