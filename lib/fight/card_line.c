/* Trying the lines of a fighter's card. He is set up once, and put back before each. */
#include "fight/engine.h"

enum { MOST_ROUNDS = 20 };

static const char *read_text(srk_fight *fight, int index, const char *key) {
    bool given = lua_getfield(fight->lua, index, key) == LUA_TSTRING;
    const char *text = given ? srk__intern(fight, lua_tostring(fight->lua, -1)) : NULL;
    lua_pop(fight->lua, 1);
    return text;
}

static const char *improve(srk_fight *fight, int fighter) {
    lua_State *lua = fight->lua;
    if (!fight->compiled.card_improve)
        return NULL;
    srk__push_ref(lua, fight->compiled.card_improve);
    srk__push_fighter(fight, fighter);
    lua_call(lua, 1, 1);
    return lua_type(lua, -1) == LUA_TSTRING ? srk__intern(fight, lua_tostring(lua, -1)) : NULL;
}

static void push_lines(srk_fight *fight, int fighter, const srk_card_setup *setup) {
    lua_State *lua = fight->lua;
    srk_ref lines = fight->compiled.card_lines;
    if (!lines) {
        lua_newtable(lua);
        return;
    }
    srk__sandbox_refuel(lua);
    srk__push_ref(lua, lines);
    srk__push_fighter(fight, fighter);
    srk__push_phrases(fight, fighter, setup->said, setup->said_count);
    lua_call(lua, 2, 1);
    if (!lua_istable(lua, -1))
        srk__fail_in_function(fight, lines, "a card's `lines` must return a list");
}

/* Pops a section's list. */
static void add_facts(srk_fight *fight, const srk_rule *section, srk_card_setup *setup) {
    lua_State *lua = fight->lua;
    if (lua_toboolean(lua, -1) && !lua_istable(lua, -1))
        srk__fail_in_function(fight, section->run, "a card's `facts` must return a list");
    size_t more = lua_istable(lua, -1) ? (size_t)luaL_len(lua, -1) : 0;
    srk__sandbox_charge(lua, (int64_t)(setup->fact_count + more) * 10);
    srk_card_fact *facts = srk__log_allocate(fight, (setup->fact_count + more) * sizeof *facts);
    srk__copy_bytes(facts, setup->facts, setup->fact_count * sizeof *facts);
    setup->facts = facts;
    for (size_t i = 1; i <= more; i++, lua_pop(lua, 1)) {
        bool is_table = lua_geti(lua, -1, (lua_Integer)i) == LUA_TTABLE;
        srk_card_fact *fact = &facts[setup->fact_count++];
        *fact = (srk_card_fact){section->label, is_table ? read_text(fight, -1, "name") : NULL,
                                is_table ? read_text(fight, -1, "text") : NULL};
        if (!fact->name || !fact->text)
            srk__fail_in_function(fight, section->run,
                                  "each fact on a card needs a `name` and a `text`, in words");
    }
    lua_pop(lua, 1);
}

static void list_facts(srk_fight *fight, int fighter, srk_card_setup *setup) {
    srk_rule_list sections = fight->compiled.card_facts;
    srk__push_fighter(fight, fighter);
    for (size_t i = 0; i < sections.count; i++) {
        srk__sandbox_refuel(fight->lua);
        srk__call_query(fight, sections.items[i].run, lua_gettop(fight->lua), 1, 1);
        add_facts(fight, &sections.items[i], setup);
    }
    lua_pop(fight->lua, 1);
}

static void begin_card(lua_State *lua, void *user) {
    srk_fight *fight = srk__sandbox_owner(lua);
    srk_card_setup *setup = user;
    fight->mode = SRK_MODE_FORECAST;
    srk__reset_world(fight);
    for (size_t i = 0; i < setup->command_count; i++)
        srk__execute(fight, &setup->commands[i]);
    int fighter = srk__require_fighters(fight, setup->fighter).first;
    if (setup->improve)
        setup->improvement = improve(fight, fighter);
    else
        list_facts(fight, fighter, setup);
    push_lines(fight, fighter, setup);
    for (; lua_geti(lua, -1, (lua_Integer)setup->line_count + 1) != LUA_TNIL; lua_pop(lua, 1))
        setup->line_count++;
    lua_pop(lua, 1);
    srk__pop_into_ref(lua, &fight->card_lines);
    srk__sandbox_refuel(lua);
    srk__world_save(lua, &fight->compiled, &fight->world, &fight->spare);
    srk__pop_into_ref(lua, &fight->snapshot);
    srk__sandbox_check_upvalues(lua);
}

srk_status srk__fight_begin_card(srk_fight *fight, srk_card_setup *setup, srk_error *error) {
    return srk__fight_run(fight, begin_card, setup, error);
}

/* Reads the line, and pushes its `try`. */
static void push_try(srk_fight *fight, srk_card_trial *trial) {
    lua_State *lua = fight->lua;
    srk__push_ref(lua, fight->card_lines);
    lua_geti(lua, -1, (lua_Integer)trial->line + 1);
    int line = lua_gettop(lua);
    if (lua_istable(lua, line)) {
        trial->section = read_text(fight, line, "section");
        trial->name = read_text(fight, line, "name");
        trial->counts = read_text(fight, line, "counts");
        trial->unit = read_text(fight, line, "unit");
    }
    if (!trial->section || !trial->name || lua_getfield(lua, line, "try") != LUA_TFUNCTION)
        srk__fail_in_function(fight, fight->compiled.card_lines,
                              "each line of a card needs a `section`, a `name` and a `try`");
}

static void try_card_line(lua_State *lua, void *user) {
    srk_fight *fight = srk__sandbox_owner(lua);
    srk_card_trial *trial = user;
    srk__world_restore(lua, &fight->compiled, &fight->world, &fight->spare, fight->snapshot);
    push_try(fight, trial);
    lua_call(lua, 0, 0);
    srk__retime(fight);
    srk__finish_round(fight);
    while (srk__anything_waits(&fight->world) && fight->world.progress.round < MOST_ROUNDS) {
        srk__begin_round(fight);
        srk__finish_round(fight);
    }
    if (srk__anything_waits(&fight->world))
        trial->unfinished = srk__intern(
            fight, lua_pushfstring(lua, "it is still under way after %d rounds", MOST_ROUNDS));
    srk__sandbox_check_upvalues(lua);
}

srk_status srk__fight_try_card_line(srk_fight *fight, srk_card_trial *trial, srk_error *error) {
    return srk__fight_run(fight, try_card_line, trial, error);
}
