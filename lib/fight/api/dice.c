/* The scripts' `dice`. */
#include <stdlib.h>

#include "core/dice.h"
#include "fight/api/api.h"

/* A number stands for one die with that many sides. */
static srk_dice_expr check_dice_expr(lua_State *lua) {
    srk_dice_expr expr;
    if (lua_type(lua, 1) == LUA_TNUMBER) {
        int sides = srk__check_amount(lua, 1);
        luaL_argcheck(lua, sides >= 1, 1, "a die has at least 1 side");
        expr.groups[0].count = expr.group_count = 1;
        expr.groups[0].sides = sides;
        expr.plus = 0;
        return expr;
    }
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    srk__sandbox_charge(lua, (int64_t)size);
    if (!srk__dice_expr_parse(text, &expr))
        luaL_error(lua, "'%s' is not dice such as \"2D6+1\", with up to %d dice of up to %d sides",
                   text, SRK_MAX_DICE, SRK_MAX_SIDES);
    for (int group = 0; group < expr.group_count; group++)
        srk__sandbox_charge(lua, abs(expr.groups[group].count));
    return expr;
}

static int draw(void *fight, int sides) {
    return srk__draw(fight, sides);
}

static int dice_roll(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    if (fight->asking)
        srk__fight_to_change(lua, "dice.roll");
    srk_dice_expr expr = check_dice_expr(lua);
    int total;
    /* A forecast must not give away the rolls to come. */
    if (fight->mode == SRK_MODE_FORECAST)
        total = (srk__dice_expr_least(&expr) + srk__dice_expr_most(&expr)) / 2;
    else if (!fight->answers.open || !srk__take_answer(fight, &expr, &total))
        total = srk__dice_expr_roll(&expr, (srk_roller){draw, fight});
    lua_pushinteger(lua, total);
    return 1;
}

static int dice_describe(lua_State *lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    srk__describe_roll(srk__fight_to_change(lua, "dice.describe"), 1);
    return 0;
}

static int dice_answer(lua_State *lua) {
    lua_pushstring(lua, ((srk_fight *)srk__sandbox_owner(lua))->answers.last_word);
    return 1;
}

static int dice_tie_break(lua_State *lua) {
    srk_fight *fight = srk__sandbox_owner(lua);
    int fighter = srk__check_fighter(lua, 1), other = srk__optional_fighter(lua, 2);
    if (fight->world.progress.rolling)
        lua_pushinteger(lua, srk__tie_break(fight, fighter, other));
    else
        lua_pushnil(lua);
    return 1;
}

static int dice_most(lua_State *lua) {
    srk_dice_expr expr = check_dice_expr(lua);
    lua_pushinteger(lua, srk__dice_expr_most(&expr));
    return 1;
}

static int dice_parts(lua_State *lua) {
    srk_dice_expr expr = check_dice_expr(lua);
    lua_createtable(lua, expr.group_count, 0);
    for (int i = 0; i < expr.group_count; i++) {
        lua_createtable(lua, 0, 2);
        lua_pushinteger(lua, expr.groups[i].count);
        lua_setfield(lua, -2, "count");
        lua_pushinteger(lua, expr.groups[i].sides);
        lua_setfield(lua, -2, "sides");
        lua_rawseti(lua, -2, i + 1);
    }
    lua_pushinteger(lua, expr.plus);
    return 2;
}

const luaL_Reg srk__api_dice[] = {
    {"parts", dice_parts},
    {"roll", dice_roll},
    {"most", dice_most},
    {"describe", dice_describe},
    {"answer", dice_answer},
    {"tie_break", dice_tie_break},
    {NULL, NULL},
};
