/* `add … like`: a fresh copy of a fighter is given all that he was, in the same order, and so has
 * none of what has befallen him since. */
#include "fight/engine.h"

void srk__keep_definition(srk_fight *fight, const srk_instruction *command,
                          srk_fighter_range range) {
    int joined =
        (int)fight->world.fighters.count + (command->kind == SRK_DO_FIGHTER ? range.count : 0);
    SRK_PUSH_OR_RAISE(fight, &fight->world.definitions, (srk_definition){*command, range, joined});
}

static bool applies_to(const srk_fight *fight, const srk_definition *definition, int fighter) {
    return fighter < definition->joined && srk__range_has(fight, definition->fighters, fighter);
}

srk_fields srk__first_stats(const srk_fight *fight, int fighter) {
    for (size_t i = 0; i < fight->world.definitions.count; i++) {
        const srk_definition *definition = &fight->world.definitions.items[i];
        if (definition->command.kind == SRK_DO_FIGHTER && applies_to(fight, definition, fighter))
            return definition->command.fields;
    }
    return (srk_fields){0};
}

void srk__copy_definitions(srk_fight *fight, int fighter, int model) {
    for (size_t i = 0, count = fight->world.definitions.count; i < count; i++) {
        if (!applies_to(fight, &fight->world.definitions.items[i], model))
            continue;
        srk_definition own = {
            fight->world.definitions.items[i].command, {.first = fighter, .count = 1}, fighter + 1};
        own.command.id = NULL; /* It is the host's name for the original alone. */
        SRK_PUSH_OR_RAISE(fight, &fight->world.definitions, own);
        srk__sandbox_refuel(fight->lua);
        if (own.command.kind != SRK_DO_FIGHTER)
            srk__define(fight, fighter, &own.command);
    }
}
