/* Holding a GM's script to its promise of being `steady`. */
#include "study/check/check.h"

#include "fight/fight.h"
#include "sandbox/sandbox.h"

enum { STREAMS = 2, MOST_ORDERS = 4 };

srk_place srk__find_promise(const srk_rules *rules) {
    srk_place place = {0};
    for (size_t i = 0; i < rules->scripts.count; i++) {
        const srk_script *script = &rules->scripts.items[i];
        int line = script->info.shipped ? 0
                                        : srk__source_key_line(script->info.text, script->size,
                                                               &(const char *){"steady"}, 1);
        if (line)
            place = (srk_place){.file = script->info.path, .line = line};
    }
    return place;
}

static srk_instruction pick_orders(srk_fight_generator *generator, const char *fighter,
                                   srk_phrase *phrases) {
    srk_instruction orders = {.kind = SRK_DO_USUALLY, .subject = fighter, .phrases = phrases};
    srk_verbs actions = generator->rules->actions;
    for (size_t i = 0; i < actions.count && orders.phrase_count < MOST_ORDERS; i++) {
        const char *name = actions.items[i].info.name;
        if (srk__fight_may_repeat(generator->fight, i) && srk__generator_chance(generator, 80))
            phrases[orders.phrase_count++] = (srk_phrase){.verb = name, .text = name};
    }
    return orders;
}

static srk_status compare(const srk_fight_generator *generator, const srk_instruction *commands,
                          size_t count, bool *broken) {
    srk_fight_settings settings = generator->settings;
    srk_fight *trials = NULL;
    srk_status status = srk_fight_new(generator->rules, &settings, &trials, NULL);
    if (status == SRK_OK)
        status = srk__fight_begin_trials(trials, commands, count, NULL);
    for (; status == SRK_OK && !*broken && settings.stream < STREAMS; settings.stream++) {
        srk_fight *watched = NULL;
        int rounds;
        status = srk_fight_new(generator->rules, &settings, &watched, NULL);
        if (status == SRK_OK)
            status = srk__fight_play(watched, commands, count, NULL);
        if (status == SRK_OK) {
            status = srk__fight_trial(trials, settings.stream, &rounds, NULL);
            *broken = status == SRK_OK ? !srk__fights_end_alike(watched, trials)
                                       : status == SRK_ERROR_SCRIPT;
        }
        srk_fight_free(watched);
    }
    srk_fight_free(trials);
    /* Random fighters often lack something that dice need. */
    return status == SRK_ERROR_MEMORY ? status : SRK_OK;
}

srk_status srk__test_promise(srk_fight_generator *generator, bool *broken) {
    size_t set_up = 0;
    const srk_instruction *command;
    while ((command = srk__fight_journal(generator->fight, set_up)) &&
           command->kind != SRK_DO_ROUND)
        set_up++;
    srk_arena *arena = srk__fight_arena(generator->fight);
    srk_instruction *commands = srk__arena_allocate(arena, 2 * set_up * sizeof *commands);
    srk_phrase *phrases = srk__arena_allocate(arena, set_up * MOST_ORDERS * sizeof *phrases);
    if (!commands || !phrases)
        return SRK_ERROR_MEMORY;
    size_t count = set_up;
    for (size_t i = 0; i < set_up; i++) {
        commands[i] = *srk__fight_journal(generator->fight, i);
        if (commands[i].kind == SRK_DO_FIGHTER)
            commands[count++] = pick_orders(generator, commands[i].name, phrases + i * MOST_ORDERS);
    }
    return compare(generator, commands, count, broken);
}
