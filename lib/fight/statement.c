/* Making acts of the clauses of a statement. */
#include "fight/engine.h"

static void declare_phrase(srk_fight *fight, int fighter, srk_clause clause,
                           const srk_override *override) {
    const srk_phrase *phrase = clause.phrase;
    const srk_map_entry *entry =
        srk_map_find(&fight->program.action_index, phrase->verb, strlen(phrase->verb));
    if (phrase->undefined || !entry) {
        srk_side_of(fight, fighter)->lost++;
        srk_refuse_undefined(fight, fighter, phrase);
        return;
    }
    int act =
        srk_propose(fight, &fight->program.actions[entry->value], fighter, phrase->place.line);
    int index = lua_gettop(fight->lua);
    srk_act_at(fight, act)->clause = clause;
    srk_act_at(fight, act)->ruled = override != NULL;
    if (override && override->serial)
        srk_act_at(fight, act)->serial = override->serial;
    if (override) {
        lua_pushboolean(fight->lua, true);
        lua_setfield(fight->lua, index, "forced");
    }
    srk_party named;
    if (srk_set_parameters(fight, fighter, phrase, &named)) {
        srk_aim outer = fight->aim;
        fight->aim = srk_act_at(fight, act)->aim =
            (srk_aim){named, clause.standing || named.count == 0};
        srk_decide(fight, act, SRK_DECLARE, override);
        fight->aim = outer;
    } else {
        srk_refuse_outright(fight, act, index);
    }
    lua_settop(fight->lua, index - 1);
}

void srk_declare_clause(srk_fight *fight, int fighter, srk_clause clause,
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

void srk_declare(srk_fight *fight, int fighter, srk_statement statement, bool standing) {
    srk_fighter_at(fight, fighter)->declared = true;
    srk_fighter_at(fight, fighter)->asked = false;
    for (size_t i = 0; i < statement.count; i++)
        srk_declare_clause(fight, fighter,
                           (srk_clause){&statement.phrases[i], (int)i + 1, standing}, NULL);
}

void srk_note_setback(srk_fight *fight, int act, int declared) {
    const srk_act *lost = srk_act_at(fight, act);
    if (!lost->by_rules)
        SRK_MUST_PUSH(
            fight, &fight->world.setbacks,
            (srk_setback){lost->actor, lost->action, lost->clause, lost->serial, declared});
}
