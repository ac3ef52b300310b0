#include "questions/reading.h"

#include "fight/fight.h"
#include "script/context.h"

srk_status srk_reading_open(srk_reading *reading, const srk_fight *fight, srk_error *error) {
    const srk_rules *rules = srk_fight_rules(fight);
    const srk_allocator *allocator = &rules->context->allocator;
    reading->arena = (srk_arena){.allocator = allocator};
    reading->roster = srk_roster_in(&reading->arena);
    reading->parser = (srk_parser){
        .arena = &reading->arena,
        .roster = &reading->roster,
        .rulesets = {.context = rules->context, .own = rules},
        .schedule = {.allocator = allocator},
        .line = {.allocator = allocator},
        .now = {.round = 1},
    };
    const srk_instruction *command;
    for (size_t i = 0; (command = srk_fight_journal(fight, i)); i++) {
        if (!srk_roster_learn(&reading->roster, command, (srk_moment){0}))
            return srk_fail_memory(error);
    }
    return SRK_OK;
}

void srk_reading_close(srk_reading *reading) {
    srk_parser_free(&reading->parser);
    srk_arena_clear(&reading->arena);
}
