/* Which of a fighter's standing orders he follows just now. */
#include "fight/engine.h"

/* One that an `otherwise` follows is conditional too: on its being something that he can do. */
static bool is_conditional(srk_statement statement, size_t index) {
    const srk_phrase *phrase = &statement.phrases[index];
    return phrase->condition_count > 0 || phrase->otherwise ||
           (index + 1 < statement.count && phrase[1].otherwise);
}

static bool ask(srk_fight *fight, srk_ref function, int first, int count) {
    srk__call_query(fight, function, first, count, 1);
    bool answer = lua_toboolean(fight->lua, -1);
    lua_pop(fight->lua, 1);
    return answer;
}

/* The order's table is at the top of the stack. */
static bool condition_holds(srk_fight *fight, int fighter, const srk_phrase *condition) {
    srk_verbs known = fight->rules->order_conditions;
    srk_ref holds =
        fight->compiled.order_conditions[srk__verbs_find(known, condition->verb) - known.items];
    srk__push_phrase(fight, fighter, condition);
    bool answer = ask(fight, holds, lua_gettop(fight->lua) - 1, 2);
    lua_pop(fight->lua, 1);
    return answer != condition->negated;
}

static int read_target(srk_fight *fight, int order) {
    lua_getfield(fight->lua, order, "target");
    int target = srk__to_fighter(fight, -1);
    lua_pop(fight->lua, 1);
    return target;
}

/* Sets the clause's `target` if a condition chooses one. */
static bool applies(srk_fight *fight, int fighter, const srk_action *action, srk_clause *clause) {
    lua_State *lua = fight->lua;
    const srk_phrase *phrase = clause->phrase;
    srk__push_phrase(fight, fighter, phrase);
    int order = lua_gettop(lua), named = read_target(fight, order);
    srk__push_fighter(fight, fighter);
    lua_setfield(lua, order, "actor");

    /* A mistake that a condition finds is in the order's line. */
    srk_place place = fight->place;
    fight->place = phrase->place;
    bool holds = true;
    for (size_t i = 0; holds && i < phrase->condition_count; i++)
        holds = condition_holds(fight, fighter, &phrase->conditions[i]);
    holds = holds && (!action->can_follow || ask(fight, action->can_follow, order, 1));
    fight->place = place;
    int chosen = read_target(fight, order);
    clause->target = chosen == named ? 0 : chosen + 1;
    lua_pop(lua, 1);
    return holds;
}

bool srk__next_clause(srk_fight *fight, srk_clause_walk *walk, srk_clause *clause) {
    srk_statement statement = walk->statement;
    while (walk->next < walk->end) {
        size_t index = walk->next++;
        const srk_phrase *phrase = &statement.phrases[index];
        *clause = (srk_clause){.phrase = phrase,
                               .number = (int)index + 1,
                               .id = statement.first_id ? statement.first_id + (int)index : 0};
        if (!is_conditional(statement, index))
            return true;
        if (phrase->otherwise && walk->followed)
            continue;
        /* What is undefined is declared all the same, so that it is reported. */
        const srk_action *action = srk__find_action(fight, phrase);
        walk->followed = action && applies(fight, walk->fighter, action, clause);
        if (walk->followed || !action)
            return true;
        fight->world.progress.orders_passed_over++;
    }
    return false;
}

static bool replaces_others(const srk_fight *fight, srk_statement statement, size_t index) {
    const srk_action *action = is_conditional(statement, index)
                                   ? srk__find_action(fight, &statement.phrases[index])
                                   : NULL;
    return action && action->replaces_orders;
}

srk_clause_walk srk__walk_clauses(srk_fight *fight, int fighter, srk_statement statement) {
    srk_clause_walk all = {.statement = statement, .fighter = fighter, .end = statement.count};
    srk_clause_walk search = all;
    while (search.end > 0 && !replaces_others(fight, statement, search.end - 1))
        search.end--;
    for (srk_clause clause; srk__next_clause(fight, &search, &clause);) {
        if (replaces_others(fight, statement, search.next - 1))
            return (srk_clause_walk){statement, fighter, search.next - 1, search.next, false};
    }
    return all;
}

void srk__push_orders(srk_fight *fight, int fighter) {
    lua_State *lua = fight->lua;
    srk_clause_walk walk =
        srk__walk_clauses(fight, fighter, srk__fighter_at(fight, fighter)->usually);
    lua_newtable(lua);
    for (srk_clause clause; srk__next_clause(fight, &walk, &clause);) {
        if (clause.phrase->undefined)
            continue;
        srk__push_phrase(fight, fighter, clause.phrase);
        if (clause.target) {
            srk__push_fighter(fight, clause.target - 1);
            lua_setfield(lua, -2, "target");
            lua_pushnil(lua);
            lua_setfield(lua, -2, "target_group");
        }
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
}
