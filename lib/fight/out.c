/* Fighters going out of the fight and coming back. */
#include "fight/engine.h"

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
    srk__count_standing(fight, fighter, -1);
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

bool srk__bring_back(srk_fight *fight, int fighter) {
    srk_world *world = &fight->world;
    if (!srk__fighter_at(fight, fighter)->out)
        return false;
    srk__fighter_at(fight, fighter)->out = false;
    srk__count_standing(fight, fighter, 1);
    world->progress.first_in = world->progress.first_rival = 0;

    /* If he was removed since the last round ended, nothing has come of it yet. */
    size_t kept = 0;
    for (size_t i = 0; i < world->removed.count; i++) {
        if (world->removed.items[i] != fighter)
            world->removed.items[kept++] = world->removed.items[i];
    }
    bool had_left = kept == world->removed.count;
    world->removed.count = kept;

    srk__push_fighter(fight, fighter);
    lua_pushnil(fight->lua);
    lua_setfield(fight->lua, -2, "out");
    lua_pop(fight->lua, 1);
    if (had_left)
        srk__run_fighter_hooks(fight, SRK_ON_BACK_IN, fighter);
    srk__begin_fighter_round(fight, fighter);
    return true;
}
