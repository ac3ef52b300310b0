/* Playing a save. */
#include "scenario/scenario.h"

#include "base/base.h"
#include "fight/fight.h"

const char *srk__format_passed_over(srk_arena *arena, int number, srk_span line,
                                    const srk_error *why) {
    const char *which = line.size ? srk__arena_format(arena, "'%.*s'", SRK_SHOW(line)) : "";
    if (number && which)
        which = srk__arena_format(arena, "Line %d%s%s", number, *which ? ", " : "", which);
    if (!which)
        return NULL;
    char *text = why->status == SRK_ERROR_INPUT || !why->line
                     ? srk__arena_format(arena, "%s no longer applies, and is passed over: %s",
                                         which, why->message)
                     : srk__arena_format(arena, "%s is passed over: %s:%d: %s", which, why->file,
                                         why->line, why->message);
    if (text)
        srk__text_repair(text);
    return text;
}

/* `text` is in the fight's arena, or NULL if that ran out. */
static srk_status note(srk_fight *fight, srk_place place, const char *text, srk_error *error) {
    if (!text)
        return srk__fail_memory(error);
    srk_instruction command = {.kind = SRK_DO_NOTE, .place = place, .text = text};
    return srk__fight_apply(fight, &command, 1, error);
}

static srk_status replay_line(srk_fight *fight, const srk_instruction *commands, size_t count,
                              srk_error *error) {
    srk_error fault;
    srk_status status = srk__fight_apply(fight, commands, count, &fault);
    if (status == SRK_ERROR_INPUT) {
        srk_place place = commands->place;
        return note(
            fight, place,
            srk__format_passed_over(srk__fight_arena(fight), place.line, (srk_span){0}, &fault),
            error);
    }
    if (status != SRK_OK && error)
        *error = fault;
    return status;
}

static srk_status note_differences(const srk_save_record *saved, srk_fight *fight,
                                   srk_error *error) {
    srk_arena *arena = srk__fight_arena(fight);
    srk_string_pool pool = {.arena.allocator = arena->allocator};
    srk_sentences sentences = {0};
    srk_status status =
        srk__record_check(&pool, saved, fight, srk__record_last_round(saved), &sentences, error);
    for (size_t i = 0; status == SRK_OK && i < sentences.count; i++)
        status = note(
            fight, (srk_place){0},
            srk__arena_format(arena, "This differs from the save. %s", sentences.items[i]), error);
    srk__release(arena->allocator, sentences.items);
    srk__arena_clear(&pool.arena);
    return status;
}

srk_status srk__replay_save(const srk_scenario *scenario, srk_fight *fight, bool check,
                            srk_error *error) {
    const srk_instruction *commands = scenario->commands;
    SRK_TRY(srk__fight_apply(fight, commands, scenario->live_first, error));
    for (size_t first = scenario->live_first, end; first < scenario->live_end; first = end) {
        for (end = first + 1;
             end < scenario->live_end && commands[end].place.line == commands[first].place.line;)
            end++;
        SRK_TRY(replay_line(fight, &commands[first], end - first, error));
    }
    return check ? note_differences(&scenario->appendix.record, fight, error) : SRK_OK;
}
