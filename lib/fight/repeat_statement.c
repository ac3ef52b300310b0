/* `again`: repeating the statements of an earlier round. */
#include "fight/engine.h"

/* Those who are left, in the order in which they last spoke. A word to everyone is not for one who
 * has made his own statement. */
static void list_speakers(srk_fight *fight, srk_fighter_range range, bool everyone) {
    fight->turns.count = 0;
    for (int fighter = 0; (size_t)fighter < fight->world.fighters.count; fighter++) {
        const srk_fighter *speaker = srk__fighter_at(fight, fighter);
        bool meant = everyone ? !speaker->said.order : srk__range_has(fight, range, fighter);
        if (meant && speaker->earlier.order && !speaker->out)
            SRK_PUSH_OR_RAISE(fight, &fight->turns,
                              (srk_declare_turn){speaker->earlier.order, fighter, fighter, 0});
    }
    srk__sort_turns(fight);
}

void srk__repeat_statements(srk_fight *fight, const srk_instruction *command) {
    const char *name = command->subject;
    srk__ready_fighters(fight);
    srk_fighter_range range = {0};
    if (name)
        range = srk__require_fighters(fight, name);
    list_speakers(fight, range, !name);
    if (fight->turns.count == 0 && !name)
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE,
                         "nobody who has yet to speak has an earlier statement to repeat");
    else if (fight->turns.count == 0)
        srk__reject_line(fight, SRK_MISTAKE_NOTHING_THERE,
                         srk__fight_is_in(fight, name)
                             ? "%s has made no statement in an earlier round"
                             : "%s is out of the fight",
                         name);
    for (size_t i = 0; i < fight->turns.count; i++) {
        int fighter = fight->turns.items[i].fighter;
        srk__sandbox_refuel(fight->lua);
        srk__make_statement(fight, fighter, srk__fighter_at(fight, fighter)->earlier);
    }
}
