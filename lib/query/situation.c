/* Who is in the fight, with what, and how each stands. */
#include "fight/engine.h"
#include "query/query.h"

typedef struct fighter_entry {
    srk_fighter_info info;
    size_t first, count; /* Of the situation's conditions. */
} fighter_entry;

struct srk_situation {
    srk_copy_memory memory;
    SRK_VECTOR(fighter_entry) fighters;
    SRK_VECTOR(srk_condition) conditions;
    SRK_VECTOR(srk_roll) unused_dice;
};

/* A field of the table at the top of the stack, or "" if a script has spoilt it. */
static const char *read_text(srk_fight *fight, const char *key) {
    lua_State *lua = fight->lua;
    if (!lua_istable(lua, -1))
        return "";
    bool given = lua_getfield(lua, -1, key) == LUA_TSTRING;
    const char *text = given ? srk__intern(fight, lua_tostring(lua, -1)) : "";
    lua_pop(lua, 1);
    return text;
}

/* A spell that was first taken from the tables, and then described, is in the list twice. */
static srk_words read_gear(srk_fight *fight, const char *key) {
    lua_State *lua = fight->lua;
    size_t count = lua_getfield(lua, -1, key) == LUA_TTABLE ? (size_t)lua_rawlen(lua, -1) : 0;
    const char **names = srk__log_allocate(fight, count * sizeof *names);
    srk_words gear = {names, 0};
    for (size_t i = 0; i < count; i++) {
        lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        const char *name = read_text(fight, "name");
        if (*name && srk__words_index(gear, name) < 0)
            names[gear.count++] = name;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return gear;
}

static const char *words_of(srk_fight *fight, srk_statement statement) {
    if (statement.count == 0)
        return statement.order ? "nothing" : NULL;
    lua_State *lua = fight->lua;
    lua_pushstring(lua, statement.phrases[0].text);
    for (size_t i = 1; i < statement.count; i++) {
        lua_pushfstring(lua, ", %s", statement.phrases[i].text);
        lua_concat(lua, 2);
    }
    const char *words = srk__intern(fight, lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return words;
}

static srk_fighter_info describe_fighter(srk_fight *fight, int fighter) {
    srk_fighter own = *srk__fighter_at(fight, fighter);
    if (fight->world.progress.state == SRK_ROUND_NONE && own.said.order) {
        own.earlier = own.said;
        own.said = (srk_statement){0};
    }
    srk_fighter_info info = {
        .name = own.name,
        .side = srk__side_of(fight, fighter)->name,
        .out = own.out,
        .has_spoken = own.said.order > 0,
        .has_orders = own.usually.count > 0,
        .statement = words_of(fight, own.said),
        .earlier_statement = words_of(fight, own.earlier),
    };
    srk__push_fighter(fight, fighter);
    info.group = read_text(fight, "group");
    info.weapons = read_gear(fight, "weapons");
    info.spells = read_gear(fight, "spells");
    lua_pop(fight->lua, 1);
    return info;
}

static void add_condition(srk_fight *fight, const srk_listed_condition *listed, void *situation) {
    SRK_PUSH_OR_RAISE(fight, &((srk_situation *)situation)->conditions, listed->condition);
}

static void describe_all(srk_fight *fight, const void *user) {
    srk_situation *situation = *(srk_situation *const *)user;
    srk__prepare_to_describe(fight);
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        srk__sandbox_refuel(fight->lua);
        fighter_entry entry = {describe_fighter(fight, fighter), situation->conditions.count, 0};
        srk__list_conditions(fight, fighter, add_condition, situation);
        entry.count = situation->conditions.count - entry.first;
        SRK_PUSH_OR_RAISE(fight, &situation->fighters, entry);
    }
    size_t index = 0;
    for (const srk_roll *roll; (roll = srk__next_unused_die(fight, &index));)
        SRK_PUSH_OR_RAISE(fight, &situation->unused_dice, *roll);
}

srk_status srk_situation_new(srk_fight *fight, srk_situation **situation, srk_error *error) {
    if (situation)
        *situation = NULL;
    if (!fight || !situation)
        return srk__fail_null(error, __func__);
    srk_fight_copy copy;
    SRK_TRY(srk__copy_open(&copy, fight, error));
    srk_situation *made = srk__allocate(fight->allocator, sizeof *made);
    srk_status status =
        made ? srk__transact(&copy.fight, describe_all, &made, error) : srk__fail_memory(error);
    srk__copy_close(&copy, made ? &made->memory : NULL);
    if (status == SRK_OK)
        *situation = made;
    else
        srk_situation_free(made);
    return status;
}

void srk__situation_keep_to_side(srk_situation *situation, const char *side) {
    for (size_t i = 0; i < situation->fighters.count; i++) {
        srk_fighter_info all = situation->fighters.items[i].info;
        if (strcmp(all.side, side) != 0)
            situation->fighters.items[i] = (fighter_entry){
                .info = {all.name, all.group, all.side, all.out, .has_spoken = all.has_spoken}};
    }
}

void srk_situation_free(srk_situation *situation) {
    if (!situation)
        return;
    const srk_allocator *allocator = situation->memory.texts.allocator;
    srk__release(allocator, situation->fighters.items);
    srk__release(allocator, situation->conditions.items);
    srk__release(allocator, situation->unused_dice.items);
    srk__answer_free(situation, &situation->memory);
}

const srk_fighter_info *srk_situation_fighter(const srk_situation *situation, size_t fighter) {
    return fighter < situation->fighters.count ? &situation->fighters.items[fighter].info : NULL;
}

const srk_condition *srk_situation_condition(const srk_situation *situation, size_t fighter,
                                             size_t index) {
    if (fighter >= situation->fighters.count)
        return NULL;
    const fighter_entry *entry = &situation->fighters.items[fighter];
    return index < entry->count ? &situation->conditions.items[entry->first + index] : NULL;
}

const srk_roll *srk_situation_unused_die(const srk_situation *situation, size_t index) {
    return index < situation->unused_dice.count ? &situation->unused_dice.items[index] : NULL;
}
