/* Who is in the fight, with what, and how each stands. */
#include "questions/conditions.h"
#include "questions/twin.h"

typedef struct standing {
    srk_fighter_info info;
    size_t first, count; /* Of the situation's conditions. */
} standing;

struct srk_situation {
    srk_remains remains;
    SRK_VECTOR(standing) fighters;
    srk_conditions conditions;
};

/* A field of the table at the top of the stack, or "" if a script has spoilt it. */
static const char *read_text(srk_fight *fight, const char *key) {
    lua_State *lua = fight->lua;
    if (!lua_istable(lua, -1))
        return "";
    bool given = lua_getfield(lua, -1, key) == LUA_TSTRING;
    const char *text = given ? srk_intern(fight, lua_tostring(lua, -1)) : "";
    lua_pop(lua, 1);
    return text;
}

/* A spell that was first taken from the tables, and then described, is in the list twice. */
static srk_words read_gear(srk_fight *fight, const char *key) {
    lua_State *lua = fight->lua;
    size_t count = lua_getfield(lua, -1, key) == LUA_TTABLE ? (size_t)lua_rawlen(lua, -1) : 0;
    const char **names = srk_log_allocate(fight, count * sizeof *names);
    srk_words gear = {names, 0};
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        const char *name = read_text(fight, "name");
        if (*name && srk_words_index(gear, name) < 0)
            names[gear.count++] = name;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return gear;
}

static srk_fighter_info describe_fighter(srk_fight *fight, int fighter) {
    srk_fighter_info info = {
        .name = srk_fighter_at(fight, fighter)->name,
        .side = srk_side_of(fight, fighter)->name,
        .out = srk_fighter_at(fight, fighter)->out,
    };
    srk_push_fighter(fight, fighter);
    info.group = read_text(fight, "group");
    info.weapons = read_gear(fight, "weapons");
    info.spells = read_gear(fight, "spells");
    lua_pop(fight->lua, 1);
    return info;
}

static void survey(srk_fight *fight, const void *user) {
    srk_situation *situation = *(srk_situation *const *)user;
    srk_ready_fighters(fight);
    fight->forecasting = false; /* So that `status` is told truly whether there are dice. */
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk_sandbox_refuel(fight->lua);
        standing his = {describe_fighter(fight, fighter), situation->conditions.count, 0};
        srk_list_conditions(fight, fighter, &situation->conditions);
        his.count = situation->conditions.count - his.first;
        SRK_MUST_PUSH(fight, &situation->fighters, his);
    }
}

srk_status srk_situation_new(srk_fight *fight, srk_situation **situation, srk_error *error) {
    if (situation)
        *situation = NULL;
    if (!fight || !situation)
        return srk_fail_null(error, __func__);
    srk_twin twin;
    SRK_TRY(srk_twin_open(&twin, fight, error));
    srk_situation *made = srk_allocate(fight->allocator, sizeof *made);
    srk_status status =
        made ? srk_transact(&twin.fight, survey, &made, error) : srk_fail_memory(error);
    srk_twin_close(&twin, made ? &made->remains : NULL);
    if (status == SRK_OK)
        *situation = made;
    else
        srk_situation_free(made);
    return status;
}

void srk_situation_free(srk_situation *situation) {
    if (!situation)
        return;
    const srk_allocator *allocator = situation->remains.texts.allocator;
    srk_remains_free(&situation->remains);
    srk_release(allocator, situation->fighters.items);
    srk_release(allocator, situation->conditions.items);
    srk_release(allocator, situation);
}

const srk_fighter_info *srk_situation_fighter(const srk_situation *situation, size_t fighter) {
    return fighter < situation->fighters.count ? &situation->fighters.items[fighter].info : NULL;
}

const srk_condition *srk_situation_condition(const srk_situation *situation, size_t fighter,
                                             size_t index) {
    if (fighter >= situation->fighters.count)
        return NULL;
    const standing *his = &situation->fighters.items[fighter];
    return index < his->count ? &situation->conditions.items[his->first + index] : NULL;
}
