/* The scripts' `dice`. */
#include <stdlib.h>

#include "core/dice.h"
#include "fight/api/api.h"

/* A number stands for one die with that many sides. */
static srk_handful check_handful(lua_State *lua) {
    srk_handful handful;
    if (lua_type(lua, 1) == LUA_TNUMBER) {
        int sides = srk_check_amount(lua, 1);
        luaL_argcheck(lua, sides >= 1, 1, "a die has at least 1 side");
        handful.groups[0].count = handful.group_count = 1;
        handful.groups[0].sides = sides;
        handful.plus = 0;
        return handful;
    }
    size_t size;
    const char *text = luaL_checklstring(lua, 1, &size);
    srk_sandbox_charge(lua, (int64_t)size);
    if (!srk_handful_parse(text, &handful))
        luaL_error(lua, "'%s' is not dice such as \"2D6+1\", with up to %d dice of up to %d sides",
                   text, SRK_MAX_DICE, SRK_MAX_SIDES);
    for (int group = 0; group < handful.group_count; group++)
        srk_sandbox_charge(lua, abs(handful.groups[group].count));
    return handful;
}

static int draw(void *fight, int sides) {
    return srk_draw(fight, sides);
}

static int dice_roll(lua_State *lua) {
    srk_fight *fight = srk_sandbox_owner(lua);
    if (fight->asking)
        srk_fight_to_change(lua, "dice.roll");
    /* Most of a simulation's rolls are of one die, and need none of what follows. */
    lua_Integer sides = lua_isinteger(lua, 1) && fight->seed_alone ? lua_tointeger(lua, 1) : 0;
    if (sides >= 1 && sides <= SRK_MAX_SR) {
        lua_pushinteger(lua, srk_dice_roll(&fight->world.progress.dice, (int)sides));
        return 1;
    }
    srk_handful handful = check_handful(lua);
    /* A forecast must not give away the rolls to come. */
    if (fight->forecasting)
        lua_pushinteger(lua, (srk_handful_least(&handful) + srk_handful_most(&handful)) / 2);
    else if (fight->seed_alone)
        lua_pushinteger(lua, srk_handful_roll(&handful, &fight->world.progress.dice));
    else
        lua_pushinteger(lua, srk_handful_draw(&handful, (srk_roller){draw, fight}));
    return 1;
}

static int dice_most(lua_State *lua) {
    srk_handful handful = check_handful(lua);
    lua_pushinteger(lua, srk_handful_most(&handful));
    return 1;
}

const luaL_Reg srk_api_dice[] = {{"roll", dice_roll}, {"most", dice_most}, {NULL, NULL}};
