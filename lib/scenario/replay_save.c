/* Playing a save's lines again, for a scenario or for a session. */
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

/* `keyword` becomes that of the line that failed, if one does. */
static srk_status say_again(srk_fight *fight, srk_span lines, srk_keyword *keyword,
                            srk_error *error) {
    while (lines.size > 0) {
        srk_span line = srk__source_take_line(&lines);
        SRK_TRY(srk__peek_line(fight, line, keyword, srk__check_expect_line, error));
        if (*keyword != SRK_KEYWORD_EXPECT)
            SRK_TRY(srk__say_line(fight, line, true, error));
    }
    return SRK_OK;
}

static bool may_pass_over(srk_status status, srk_keyword keyword, srk_leniency leniency) {
    if (status != SRK_ERROR_INPUT)
        return leniency == SRK_LENIENT_OPENING && status != SRK_ERROR_MEMORY &&
               status != SRK_ERROR_USAGE;
    bool moves_clock = keyword == SRK_KEYWORD_ROUND || keyword == SRK_KEYWORD_NEXT ||
                       keyword == SRK_KEYWORD_ROLL || keyword == SRK_KEYWORD_FINISH;
    return leniency == SRK_LENIENT_RELOADING ? !moves_clock : leniency != SRK_LENIENT_NEVER;
}

srk_status srk__replay_line(srk_fight *fight, const srk_saved_line *line, srk_leniency leniency,
                            srk_arena *arena, const char **passed_over, srk_error *error) {
    srk_keyword keyword = SRK_KEYWORD_NONE;
    srk_error fault;
    srk_status status = line->commands
                            ? srk__fight_apply(fight, line->commands, line->command_count, &fault)
                            : say_again(fight, line->text, &keyword, &fault);
    *passed_over = NULL;
    if (status == SRK_OK)
        return status;
    if (may_pass_over(status, keyword, leniency)) {
        *passed_over = srk__format_passed_over(arena, line->number, line->said, &fault);
        return *passed_over ? SRK_OK : srk__fail_memory(error);
    }
    /* The fault is in an earlier line, and not in whatever the host has just said. */
    if (status == SRK_ERROR_INPUT && !*fault.file)
        return srk__fail(error, status, "the earlier line '%.*s' would no longer apply: %s",
                         SRK_SHOW(line->said), fault.message);
    if (error)
        *error = fault;
    return status;
}

/* `text` is in the fight's arena, or NULL if that ran out. */
static srk_status note(srk_fight *fight, srk_place place, const char *text, srk_error *error) {
    if (!text)
        return srk__fail_memory(error);
    srk_instruction command = {.kind = SRK_DO_NOTE, .place = place, .text = text};
    return srk__fight_apply(fight, &command, 1, error);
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
        srk_saved_line line = {&commands[first], end - first, .number = commands[first].place.line};
        const char *passed_over;
        SRK_TRY(srk__replay_line(fight, &line, SRK_LENIENT_PLAYING, srk__fight_arena(fight),
                                 &passed_over, error));
        if (passed_over)
            SRK_TRY(note(fight, commands[first].place, passed_over, error));
    }
    return check ? note_differences(&scenario->appendix.record, fight, error) : SRK_OK;
}
