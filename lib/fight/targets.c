/* Finding a target for an act that names none, or names a group, or one who is out. */
#include "fight/engine.h"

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

int srk__first_member(const srk_fight *fight, srk_fighter_range range, int actor) {
    SRK_FOR_EACH (fighter, fight, range) {
        if (fighter != actor && !srk__fighter_at(fight, fighter)->out)
            return fighter;
    }
    return range.first;
}

/* `group` is NULL if any foe will do. */
static int ask_for_target(srk_fight *fight, int act, const char *group, int first) {
    lua_State *lua = fight->lua;
    srk_ref function = fight->compiled.choose_target;
    int actor = srk__act_at(fight, act)->actor;
    int foes = fight->world.progress.fighters_standing - srk__side_of(fight, actor)->standing;
    if (!function || foes < 2)
        return first;
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    srk__push_act(fight, act);
    lua_pushstring(lua, group);
    srk__call_query(fight, function, lua_gettop(lua) - 1, 2, 1);
    int chosen = lua_toboolean(lua, -1) ? srk__to_fighter(fight, -1) : first;
    if (chosen == SRK_NOBODY || chosen == actor || srk__fighter_at(fight, chosen)->out)
        srk__fail_in_function(fight, function,
                              "`choose_target` must return nothing, or else a fighter who is in "
                              "the fight and is not the one who acts");
    lua_pop(lua, 3);
    return chosen;
}

int srk__next_target(srk_fight *fight, int act) {
    int actor = srk__act_at(fight, act)->actor;
    srk_fallback_targets aim = srk__act_at(fight, act)->aim;
    int first = srk__first_member(fight, aim.named, actor);
    if (aim.named.count > 0 && first != actor && !srk__fighter_at(fight, first)->out)
        return aim.named.is_group
                   ? ask_for_target(fight, act, srk__fighter_at(fight, first)->group_name, first)
                   : first;
    first = aim.any_foe ? srk__first_foe(fight, actor) : SRK_NOBODY;
    return first == SRK_NOBODY ? first : ask_for_target(fight, act, NULL, first);
}
