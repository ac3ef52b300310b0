/* A ruling on an action, made while statements are being held, is held with them. Declaring them
 * for its sake would turn all that are still to come into changes of intent. */
#include <limits.h>

#include "fight/engine.h"

static void swap_worlds(srk_fight *fight) {
    srk_world world = fight->world;
    fight->world = fight->scratch;
    fight->scratch = world;
}

/* Tries the ruling on a copy of the world, so that a mistake is known as soon as it is made. If it
 * is one, srk__transact tidies up. */
static void try_out(srk_fight *fight, const srk_instruction *command) {
    srk_log *log = fight->log;
    srk_fight_mode mode = fight->mode;
    srk__world_assign(fight->lua, &fight->compiled, &fight->scratch, &fight->world);
    swap_worlds(fight);
    fight->log = &fight->discarded;
    fight->mode = SRK_MODE_FORECAST;
    fight->strict = false;
    srk__take_statements(fight);
    fight->strict = true;
    srk__apply_ruling(fight, command, INT_MAX);
    swap_worlds(fight);
    fight->log = log;
    fight->mode = mode;
}

void srk__make_ruling(srk_fight *fight, const srk_instruction *command) {
    srk_world *world = &fight->world;
    if (command->kind != SRK_DO_REMOVE && !srk__require_round(fight))
        return;
    srk__ready_fighters(fight);
    if (command->kind == SRK_DO_REMOVE || world->progress.state == SRK_ROUND_RESOLVING) {
        srk__apply_ruling(fight, command, INT_MAX);
        return;
    }
    int first_id = command->phrase_count ? srk__reserve_ids(fight, command->phrase_count) : 0;
    if (fight->strict)
        try_out(fight, command);
    SRK_PUSH_OR_RAISE(fight, &world->held,
                      (srk_held_ruling){*command, world->progress.statements, first_id});
}

void srk__handle_removed(srk_fight *fight) {
    fight->ruling = true;
    for (size_t i = 0; i < fight->world.removed.count; i++) {
        srk__sandbox_refuel(fight->lua);
        srk__handle_out(fight, fight->world.removed.items[i], NULL);
    }
    fight->world.removed.count = 0;
    srk__retime(fight);
    fight->ruling = false;
}

void srk__apply_held_rulings(srk_fight *fight) {
    srk_place place = fight->place;
    bool strict = fight->strict;
    /* If one has lost its object by now, that is not the fault of the line being carried out. */
    fight->strict = false;
    for (size_t i = 0; i < fight->world.held.count; i++) {
        srk_held_ruling held = fight->world.held.items[i];
        fight->place = held.command.place;
        fight->next_id = held.first_id;
        fight->end_id =
            held.first_id ? held.first_id + (int)held.command.phrase_count + SRK_SPARE_IDS : 0;
        srk__apply_ruling(fight, &held.command, held.statements);
        fight->next_id = fight->end_id = 0;
        srk__retime(fight);
    }
    fight->world.held.count = 0;
    fight->strict = strict;
    fight->place = place;
}
