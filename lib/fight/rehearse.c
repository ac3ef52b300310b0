/* Trying one line of a fighter's card. */
#include "fight/engine.h"

enum { MOST_ROUNDS = 20 };

static const char *read_text(srk_fight *fight, int index, const char *key) {
    bool given = lua_getfield(fight->lua, index, key) == LUA_TSTRING;
    const char *text = given ? srk_intern(fight, lua_tostring(fight->lua, -1)) : NULL;
    lua_pop(fight->lua, 1);
    return text;
}

static const char *improve(srk_fight *fight, int fighter) {
    lua_State *lua = fight->lua;
    if (!fight->program.card_improve)
        return NULL;
    srk_push_ref(lua, fight->program.card_improve);
    srk_push_fighter(fight, fighter);
    lua_call(lua, 1, 1);
    return lua_type(lua, -1) == LUA_TSTRING ? srk_intern(fight, lua_tostring(lua, -1)) : NULL;
}

/* Reads the line, and pushes its `try`. False if the card has no such line. */
static bool push_try(srk_fight *fight, int fighter, srk_rehearsal *rehearsal) {
    lua_State *lua = fight->lua;
    srk_ref lines = fight->program.card_lines;
    if (!lines)
        return false;
    srk_push_ref(lua, lines);
    srk_push_fighter(fight, fighter);
    srk_push_phrases(fight, fighter, rehearsal->said, rehearsal->said_count);
    lua_call(lua, 2, 1);
    if (!lua_istable(lua, -1))
        srk_blame(fight, lines, "a card's `lines` must return a list");
    if (lua_geti(lua, -1, (lua_Integer)rehearsal->line + 1) == LUA_TNIL)
        return false;

    int line = lua_gettop(lua);
    if (lua_istable(lua, line)) {
        rehearsal->section = read_text(fight, line, "section");
        rehearsal->name = read_text(fight, line, "name");
        rehearsal->counts = read_text(fight, line, "counts");
        rehearsal->unit = read_text(fight, line, "unit");
    }
    if (!rehearsal->section || !rehearsal->name || lua_getfield(lua, line, "try") != LUA_TFUNCTION)
        srk_blame(fight, lines, "each line of a card needs a `section`, a `name` and a `try`");
    return true;
}

static void rehearse(lua_State *lua, void *user) {
    srk_fight *fight = srk_sandbox_owner(lua);
    srk_rehearsal *rehearsal = user;
    /* As in a forecast, any die that the timing depends on shows its middle value. */
    fight->forecasting = true;
    srk_reset_world(fight);
    for (size_t i = 0; i < rehearsal->command_count; i++)
        srk_carry_out(fight, &rehearsal->commands[i]);
    int fighter = srk_party_named(fight, rehearsal->fighter).first;
    if (rehearsal->improve)
        rehearsal->improvement = improve(fight, fighter);
    if (!push_try(fight, fighter, rehearsal))
        return;

    lua_call(lua, 0, 0);
    srk_retime(fight);
    srk_finish_round(fight);
    while (srk_anything_waits(&fight->world) && fight->world.progress.round < MOST_ROUNDS) {
        srk_begin_round(fight);
        srk_finish_round(fight);
    }
    if (srk_anything_waits(&fight->world))
        rehearsal->unfinished = srk_intern(
            fight, lua_pushfstring(lua, "it is still under way after %d rounds", MOST_ROUNDS));
    srk_sandbox_check_upvalues(lua);
}

srk_status srk_fight_rehearse(srk_fight *fight, srk_rehearsal *rehearsal, srk_error *error) {
    return srk_fight_run(fight, rehearse, rehearsal, error);
}
