/* `again`: repeating the statements of an earlier round. */
#include "fight/engine.h"

/* Those who are left, in the order in which they last spoke. A word to everyone is not for one who
 * has made his own statement. */
static void list_speakers(srk_fight *fight, srk_party party, bool everyone) {
    fight->turns.count = 0;
    for (int fighter = party.first; srk_party_has(party, fighter); fighter++) {
        const srk_fighter *speaker = srk_fighter_at(fight, fighter);
        if (speaker->earlier.order && !speaker->out && !(everyone && speaker->said.order))
            SRK_MUST_PUSH(fight, &fight->turns,
                          (srk_turn){speaker->earlier.order, fighter, fighter});
    }
    srk_sort_turns(fight);
}

void srk_repeat_statements(srk_fight *fight, const srk_instruction *command) {
    const char *name = command->subject;
    srk_ready_fighters(fight);
    srk_party party = {.count = (int)fight->world.fighters.count};
    if (name)
        party = srk_party_named(fight, name);
    list_speakers(fight, party, !name);
    if (fight->turns.count == 0 && !name)
        srk_object(fight, "nobody who has yet to speak has an earlier statement to repeat");
    else if (fight->turns.count == 0)
        srk_object(fight,
                   srk_fight_is_in(fight, name) ? "%s has made no statement in an earlier round"
                                                : "%s is out of the fight",
                   name);
    for (size_t i = 0; i < fight->turns.count; i++) {
        int fighter = fight->turns.items[i].fighter;
        srk_sandbox_refuel(fight->lua);
        srk_disturb(srk_fighter_at(fight, fighter));
        srk_make_statement(fight, fighter, srk_fighter_at(fight, fighter)->earlier);
    }
}
