/* Making acts of the clauses of a statement. */
#include "fight/engine.h"

const srk_action *srk__find_action(const srk_fight *fight, const srk_phrase *phrase) {
    const srk_map_entry *entry =
        srk__map_find(&fight->compiled.action_index, phrase->verb, strlen(phrase->verb));
    return entry && !phrase->undefined ? &fight->compiled.actions[entry->value] : NULL;
}

static void declare_phrase(srk_fight *fight, int fighter, srk_clause clause,
                           const srk_override *override) {
    const srk_phrase *phrase = clause.phrase;
    const srk_action *action = srk__find_action(fight, phrase);
    if (!action) {
        srk__side_of(fight, fighter)->lost++;
        srk__refuse_undefined(fight, fighter, phrase);
        return;
    }
    int act = srk__propose(fight, action, fighter, phrase->place.line,
                           override ? override->id : clause.id);
    int index = lua_gettop(fight->lua);
    srk__act_at(fight, act)->clause = clause;
    srk__act_at(fight, act)->ruled = override != NULL;
    if (override) {
        lua_pushboolean(fight->lua, true);
        lua_setfield(fight->lua, index, "forced");
    }
    srk_fighter_range named;
    if (srk__set_parameters(fight, fighter, phrase, &named)) {
        if (clause.target) {
            named = (srk_fighter_range){clause.target - 1, 1, false, fight->worlds};
            srk__push_fighter(fight, named.first);
            lua_setfield(fight->lua, index, "target");
        }
        srk_fallback_targets outer = fight->aim;
        fight->aim = srk__act_at(fight, act)->aim =
            (srk_fallback_targets){named, clause.standing || named.count == 0};
        srk__decide(fight, act, SRK_DECLARE, override);
        fight->aim = outer;
    } else {
        srk__refuse_outright(fight, act, index);
    }
    lua_settop(fight->lua, index - 1);
}

void srk__declare_clause(srk_fight *fight, int fighter, srk_clause clause,
                         const srk_override *override) {
    srk_place outer = fight->place;
    int outer_clause = fight->clause;
    const srk_phrase *outer_phrase = fight->phrase;
    fight->place = clause.phrase->place;
    fight->phrase = clause.phrase;
    fight->clause = clause.number;
    declare_phrase(fight, fighter, clause, override);
    fight->place = outer;
    fight->clause = outer_clause;
    fight->phrase = outer_phrase;
}

void srk__declare(srk_fight *fight, int fighter, srk_statement statement, bool standing) {
    srk__fighter_at(fight, fighter)->declared = true;
    srk__fighter_at(fight, fighter)->asked = false;
    srk_clause_walk walk = srk__walk_clauses(fight, fighter, statement);
    for (srk_clause clause; srk__next_clause(fight, &walk, &clause);) {
        clause.standing = standing;
        srk__declare_clause(fight, fighter, clause, NULL);
    }
}

void srk__follow_orders(srk_fight *fight, int fighter) {
    srk_statement orders = srk__fighter_at(fight, fighter)->usually;
    if (orders.count > 0)
        srk__declare(fight, fighter, orders, true);
}

void srk__remember_refusal(srk_fight *fight, int act, int declared) {
    const srk_act *lost = srk__act_at(fight, act);
    if (!lost->by_rules)
        SRK_PUSH_OR_RAISE(
            fight, &fight->world.refused_clauses,
            (srk_refused_clause){lost->actor, lost->action, lost->clause, lost->id, declared});
}

const srk_phrase *srk__fight_intent(const srk_fight *fight, const char *name, size_t *count) {
    const srk_fighter *fighter = srk__fighter_at(fight, srk__find_fighters(fight, name).first);
    srk_statement intent = fighter->said.order ? fighter->said : fighter->usually;
    *count = intent.count;
    return intent.phrases;
}

srk_action_traits srk__fight_traits(const srk_fight *fight, const srk_phrase *phrase) {
    const srk_action *action = srk__find_action(fight, phrase);
    return (srk_action_traits){action && action->hostile, action && action->replaces_orders};
}
