/* How each fighter stands: what he has under way, and what the ruleset's `status` says of him. */
#include "questions/twin.h"

typedef struct standing {
    srk_fighter_info info;
    size_t first, count; /* Of the situation's conditions. */
} standing;

struct srk_situation {
    srk_remains remains;
    SRK_VECTOR(standing) fighters;
    SRK_VECTOR(srk_condition) conditions;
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
    size_t count = lua_getfield(lua, -1, key) == LUA_TTABLE ? lua_rawlen(lua, -1) : 0;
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

/* Gives a condition the round and strike rank on which a waiting activity lands. */
static void end_with(const srk_fight *fight, const srk_activity *activity,
                     srk_condition *condition) {
    int length = fight->program.round_length;
    bool carried = length > 0 && activity->plan.overflow != SRK_OVERFLOW_ALLOW;
    int later = carried && activity->end > length ? (activity->end - 1) / length : 0;
    condition->round = fight->world.progress.round + later;
    condition->sr = activity->end - later * length;
}

static void add_under_way(srk_fight *fight, srk_situation *situation, int fighter) {
    const srk_world *world = &fight->world;
    for (const srk_activity *activity = srk_timeline_first(world->timeline, fighter); activity;
         activity = srk_timeline_after(world->timeline, activity->id)) {
        int act = world->act_of_activity.items[activity->id];
        if (srk_act_at(fight, act)->action->quiet)
            continue;
        srk_push_act(fight, act);
        const srk_event *told = srk_emit_act(fight, SRK_EVENT_CARRIED, act, lua_gettop(fight->lua));
        lua_pop(fight->lua, 1);
        srk_condition condition = {.name = told->action, .text = told->text, .under_way = true};
        end_with(fight, activity, &condition);
        SRK_MUST_PUSH(fight, &situation->conditions, condition);
    }
}

static void survey(srk_fight *fight, const void *user) {
    srk_situation *situation = *(srk_situation *const *)user;
    srk_ready_fighters(fight);
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk_sandbox_refuel(fight->lua);
        standing his = {describe_fighter(fight, fighter), situation->conditions.count, 0};
        add_under_way(fight, situation, fighter);
        his.count = situation->conditions.count - his.first;
        SRK_MUST_PUSH(fight, &situation->fighters, his);
    }
}

srk_status srk_situation_new(srk_fight *fight, srk_situation **situation, srk_error *error) {
    if (situation)
        *situation = NULL;
    if (!fight || !situation)
        return srk_fail(error, SRK_ERROR_USAGE,
                        "srk_situation_new needs a fight and a place for the situation");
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
