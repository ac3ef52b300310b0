/* Taking a new line, and putting it into the form that a save will hold. */
#include <string.h>

#include "fight/fight.h"
#include "format/command/command.h"
#include "format/command/name.h"
#include "format/text/say.h"
#include "session/session.h"

static bool has_late_failure(const srk_fight *fight, srk_outset before) {
    for (size_t i = before.commands; srk_fight_journal(fight, i); i++) {
        if (srk_fight_was_late(fight, i))
            return true;
    }
    return false;
}

static void put_step(srk_buffer *text, const char *keyword, const srk_event *act) {
    srk_buffer_format(text, "%s%s ", text->bytes.count ? "\n" : "", keyword);
    srk_write_name(act->actor, srk_buffer_write, text);
    srk_span words = srk_span_of(srk_or_empty(act->text));
    words = srk_source_take_line(&words);
    srk_buffer_format(text, " %s  # SR %d: %.*s", act->action, act->sr, (int)words.size,
                      words.text);
}

/* Whether an act is the one that a step names. Its subject may be a group. */
static bool is_named(const srk_instruction *step, const srk_event *act) {
    size_t size = strlen(step->subject);
    if (strncmp(act->actor, step->subject, size) != 0 ||
        (step->name && strcmp(step->name, act->action) != 0))
        return false;
    const char *rest = act->actor + size;
    return !*rest || (*rest == ' ' && !rest[1 + strspn(rest + 1, "0123456789")]);
}

/* `next` becomes `next Tiger attack`, so that whatever the GM says next stays tied to that blow
 * when an edited rule puts it elsewhere. A step that passes other acts names each of them first. */
static void tie_step(srk_buffer *text, const srk_fight *fight, srk_outset before,
                     const char *said) {
    const srk_instruction *step = srk_fight_journal(fight, before.commands);
    if (step->kind == SRK_DO_FINISH) {
        srk_buffer_add(text, "finish");
        return;
    }
    const srk_event *event;
    for (size_t i = before.events; (event = srk_fight_event(fight, i)); i++) {
        if (event->kind != SRK_EVENT_ACT)
            continue;
        bool is_last = is_named(step, event);
        put_step(text, is_last ? srk_keywords().items[before.keyword] : "next", event);
        if (is_last)
            return;
    }
    /* What it named did not land, but it may in a replay. */
    srk_buffer_format(text, "%s%s", text->bytes.count ? "\n" : "", said);
}

/* `Asta fails` becomes `at 3 Asta fails`, which a file knows beforehand and need not rewind for. */
static void tie_failure(srk_buffer *text, const srk_fight *fight, srk_outset before) {
    const srk_instruction *command;
    for (size_t i = before.commands; (command = srk_fight_journal(fight, i)); i++) {
        if (command->kind != SRK_DO_FAILS && command->kind != SRK_DO_HAPPENING)
            continue;
        srk_buffer_add(text, text->bytes.count ? "\n" : "");
        if (command->at)
            srk_buffer_format(text, "at %d ", command->at);
        srk_write_name(command->subject, srk_buffer_write, text);
        if (command->kind == SRK_DO_HAPPENING)
            srk_buffer_format(text, " %s", command->phrases->text);
        else
            srk_buffer_format(text, " fails%s%s", command->name ? " " : "",
                              srk_or_empty(command->name));
    }
}

srk_status srk_session_tie_down(srk_session *session, srk_error *error) {
    if (!session->untied)
        return SRK_OK;
    const srk_fight *fight = session->build.fight;
    srk_outset before = session->outset;
    srk_buffer text = {.allocator = srk_session_allocator(session)};
    srk_live_line *line = &session->live.items[session->done - 1];
    if (has_late_failure(fight, before))
        tie_failure(&text, fight, before);
    else if (before.keyword == SRK_KEYWORD_NEXT || before.keyword == SRK_KEYWORD_ROLL)
        tie_step(&text, fight, before, line->said);
    const char *saved =
        text.bytes.count ? srk_arena_string(&session->arena, srk_buffer_text(&text)) : line->saved;
    session->untied = text.failed || !saved;
    srk_buffer_free(&text);
    if (session->untied)
        return srk_fail_memory(error);
    line->saved = saved;
    return SRK_OK;
}

/* Statements are held until time passes, so one that needs a missing stat would be accepted, and
 * then stop the round for everyone. A forecast finds that out while the line can still be refused.
 */
static srk_status check_held_line(srk_fight *fight, const char *line, srk_keyword keyword,
                                  srk_error *error) {
    srk_clock clock;
    SRK_TRY(srk_fight_clock(fight, &clock, error));
    bool is_held = keyword == SRK_KEYWORD_NONE || keyword == SRK_KEYWORD_USUALLY ||
                   keyword == SRK_KEYWORD_AGAIN;
    if (!is_held || clock.state != SRK_ROUND_DECLARING)
        return SRK_OK;
    srk_forecast *forecast;
    srk_status status = srk_forecast_say(fight, line, &forecast, error);
    srk_forecast_free(forecast);
    if (status != SRK_ERROR_INPUT)
        return status == SRK_ERROR_MEMORY ? status : SRK_OK;
    /* If the round is stopped already, this line may be one of those that it takes to mend it. */
    srk_status without = srk_forecast_new(fight, &forecast, NULL);
    srk_forecast_free(forecast);
    if (without == SRK_ERROR_MEMORY)
        return srk_fail_memory(error);
    return without == SRK_OK ? status : SRK_OK;
}

static srk_status take_deed(srk_session *session, srk_live_line line, srk_keyword keyword,
                            srk_error *error) {
    srk_fight *fight = session->build.fight;
    srk_outset before = {srk_fight_event_count(fight), session->journal_size, keyword};
    SRK_TRY(check_held_line(fight, line.said, keyword, error));
    if (keyword != SRK_KEYWORD_EXPECT)
        SRK_TRY(srk_say_line(fight, srk_span_of(line.said), false, error));
    srk_session_end_redoing(session);
    session->live.items[session->done++] = line;
    session->live.count = session->done;
    session->build.differences.count = 0;
    session->info.kept = before.events;
    session->outset = before;
    session->untied = true;
    /* The line stands even if memory runs out here: the next call then tries again. */
    (void)srk_session_tie_down(session, NULL);
    return SRK_OK;
}

static srk_status take_setting(srk_session *session, srk_live_line line, srk_keyword keyword,
                               srk_error *error) {
    srk_clock clock;
    SRK_TRY(srk_fight_clock(session->build.fight, &clock, error));
    if (clock.round > 0)
        return srk_fail_at(error, SRK_ERROR_INPUT, (srk_place){NULL, 1, 1},
                           "'%s' holds for the whole fight, so it must come before the first round",
                           srk_keywords().items[keyword]);
    srk_live_line displaced = session->live.items[session->done];
    session->live.items[session->done++] = line;
    srk_recipe recipe = {.scripts = srk_session_scripts(session)};
    srk_status status = srk_session_rebuild(session, &recipe, NULL, 0, error);
    if (status == SRK_OK)
        srk_session_end_redoing(session);
    else
        session->live.items[--session->done] = displaced;
    return srk_blame_said_line(status, error);
}

srk_status srk_session_say(srk_session *session, const char *line, srk_error *error) {
    SRK_TRY(srk_session_check(session, error));
    if (!line)
        return srk_fail(error, SRK_ERROR_USAGE, "srk_session_say needs a line");
    srk_keyword keyword;
    srk_span rest = srk_span_of(line);
    SRK_TRY(srk_peek_line(session->build.fight, rest, &keyword, error));
    if (keyword == SRK_KEYWORD_ROLLED)
        return srk_fail_at(error, SRK_ERROR_INPUT, (srk_place){NULL, 1, 1},
                           "'rolled' is for saves; 'dice' says how the next dice fall");
    srk_span typed = srk_source_take_line(&rest);
    if (srk_span_unindent(typed).size == 0) {
        session->info.kept = srk_fight_event_count(session->build.fight);
        return SRK_OK;
    }

    srk_arena_mark before = srk_arena_here(&session->arena);
    const char *copy = srk_arena_text(&session->arena, typed.text, typed.size);
    if (!copy || !SRK_RESERVE(srk_session_allocator(session), &session->live, session->done + 1))
        return srk_fail_memory(error);
    /* Its indentation stays until it is accepted, so that an error has the right column. */
    srk_live_line taken = {.said = copy, .saved = copy, .is_setting = keyword < SRK_KEYWORD_EXPECT};
    size_t index = session->done;
    srk_status status =
        (taken.is_setting ? take_setting : take_deed)(session, taken, keyword, error);
    if (status != SRK_OK) {
        srk_arena_go_back(&session->arena, before);
        return status;
    }
    session->live.items[index].said = srk_span_unindent(srk_span_of(copy)).text;
    srk_session_take_stock(session);
    return SRK_OK;
}

srk_status srk_session_do(srk_session *session, const srk_command *command, srk_error *error) {
    SRK_TRY(srk_session_check(session, error));
    srk_buffer line = {.allocator = srk_session_allocator(session)};
    srk_status status = srk_command_line(session->info.rules, command, &line, error);
    if (status == SRK_OK)
        status =
            srk_command_outcome(srk_session_say(session, srk_buffer_text(&line), error), error);
    srk_buffer_free(&line);
    return status;
}
