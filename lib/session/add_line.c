/* Taking a new line, and putting it into the form that a save will hold. */
#include <string.h>

#include "fight/fight.h"
#include "language/read.h"
#include "language/write.h"
#include "session/session.h"

static bool has_late_failure(const srk_fight *fight, srk_fight_mark before) {
    for (size_t i = before.commands; srk__fight_journal(fight, i); i++) {
        if (srk__fight_was_late(fight, i))
            return true;
    }
    return false;
}

static void put_step(srk_buffer *text, const char *keyword, const srk_event *act) {
    srk__buffer_format(text, "%s%s ", text->bytes.count ? "\n" : "", keyword);
    srk__write_name(act->actor, srk__buffer_write, text);
    srk_span words = srk__span_of(srk__or_empty(act->text));
    words = srk__source_take_line(&words);
    srk__buffer_format(text, " %s  # SR %d: %.*s", act->action, act->sr, (int)words.size,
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
static void resolve_step(srk_buffer *text, const srk_fight *fight, srk_fight_mark before,
                         const char *said) {
    const srk_instruction *step = srk__fight_journal(fight, before.commands);
    if (step->kind == SRK_DO_FINISH) {
        srk__buffer_add(text, "finish");
        return;
    }
    const srk_event *event;
    for (size_t i = before.events; (event = srk_fight_event(fight, i)); i++) {
        if (event->kind != SRK_EVENT_ACT)
            continue;
        bool is_last = is_named(step, event);
        put_step(text, is_last ? srk__keywords().items[before.keyword] : "next", event);
        if (is_last)
            return;
    }
    /* What it named did not land, but it may in a replay. */
    srk__buffer_format(text, "%s%s", text->bytes.count ? "\n" : "", said);
}

/* `Asta fails` becomes `at 3 Asta fails`, which a file knows beforehand and need not rewind for. */
static void resolve_failure(srk_buffer *text, const srk_fight *fight, srk_fight_mark before) {
    const srk_instruction *command;
    for (size_t i = before.commands; (command = srk__fight_journal(fight, i)); i++) {
        if (command->kind != SRK_DO_FAILS && command->kind != SRK_DO_HAPPENING)
            continue;
        srk__buffer_add(text, text->bytes.count ? "\n" : "");
        if (command->at)
            srk__buffer_format(text, "at %d ", command->at);
        srk__write_name(command->subject, srk__buffer_write, text);
        if (command->kind == SRK_DO_HAPPENING)
            srk__buffer_format(text, " %s", command->phrases->text);
        else
            srk__buffer_format(text, " fails%s%s", command->name ? " " : "",
                               srk__or_empty(command->name));
    }
}

srk_status srk__session_resolve_last_line(srk_session *session, srk_error *error) {
    if (!session->unresolved)
        return SRK_OK;
    const srk_fight *fight = session->build.fight;
    srk_fight_mark before = session->mark;
    srk_buffer text = {.allocator = srk__session_allocator(session)};
    srk_live_line *line = &session->live.items[session->done - 1];
    if (has_late_failure(fight, before))
        resolve_failure(&text, fight, before);
    else if (before.keyword == SRK_KEYWORD_NEXT || before.keyword == SRK_KEYWORD_ROLL)
        resolve_step(&text, fight, before, line->said);
    const char *saved = text.bytes.count
                            ? srk__arena_string(&session->arena, srk__buffer_text(&text))
                            : line->saved;
    session->unresolved = text.failed || !saved;
    srk__buffer_free(&text);
    if (session->unresolved)
        return srk__fail_memory(error);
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
        return srk__fail_memory(error);
    return without == SRK_OK ? status : SRK_OK;
}

static srk_status take_fight_line(srk_session *session, srk_live_line line, srk_keyword keyword,
                                  srk_error *error) {
    srk_fight *fight = session->build.fight;
    srk_fight_mark before = {srk_fight_event_count(fight), session->journal_size, keyword};
    SRK_TRY(check_held_line(fight, line.said, keyword, error));
    if (keyword != SRK_KEYWORD_EXPECT)
        SRK_TRY(srk__say_line(fight, srk__span_of(line.said), false, error));
    srk__session_end_redoing(session);
    session->live.items[session->done++] = line;
    session->live.count = session->done;
    session->build.differences.count = 0;
    session->info.kept = before.events;
    session->mark = before;
    session->unresolved = true;
    /* The line stands even if memory runs out here: the next call then tries again. */
    (void)srk__session_resolve_last_line(session, NULL);
    return SRK_OK;
}

static srk_status take_setting(srk_session *session, srk_live_line line, srk_keyword keyword,
                               srk_error *error) {
    srk_clock clock;
    SRK_TRY(srk_fight_clock(session->build.fight, &clock, error));
    if (clock.round > 0)
        return srk__fail_at(
            error, SRK_ERROR_INPUT, (srk_place){NULL, 1, 1},
            "'%s' holds for the whole fight, so it must come before the first round",
            srk__keywords().items[keyword]);
    srk_live_line displaced = session->live.items[session->done];
    session->live.items[session->done++] = line;
    srk_rebuild_options options = {.scripts = srk__session_scripts(session)};
    srk_status status = srk__session_rebuild(session, &options, NULL, 0, error);
    if (status == SRK_OK)
        srk__session_end_redoing(session);
    else
        session->live.items[--session->done] = displaced;
    return srk__locate_live_error(status, error);
}

srk_status srk_session_say(srk_session *session, const char *line, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    if (!line)
        return srk__fail(error, SRK_ERROR_USAGE, "srk_session_say needs a line");
    srk_keyword keyword;
    srk_span rest = srk__span_of(line);
    SRK_TRY(srk__peek_line(session->build.fight, rest, &keyword, srk__check_expect_line, error));
    if (keyword == SRK_KEYWORD_ROLLED)
        return srk__fail_at(error, SRK_ERROR_INPUT, (srk_place){NULL, 1, 1},
                            "'rolled' is for saves; 'dice' says how the next dice fall");
    srk_span typed = srk__source_take_line(&rest);
    if (srk__span_unindent(typed).size == 0) {
        session->info.kept = srk_fight_event_count(session->build.fight);
        return SRK_OK;
    }

    srk_arena_mark before = srk__arena_here(&session->arena);
    const char *copy = srk__arena_text(&session->arena, typed.text, typed.size);
    if (!copy || !SRK_RESERVE(srk__session_allocator(session), &session->live, session->done + 1))
        return srk__fail_memory(error);
    /* Its indentation stays until it is accepted, so that an error has the right column. */
    srk_live_line taken = {.said = copy, .saved = copy, .is_setting = keyword < SRK_KEYWORD_EXPECT};
    size_t index = session->done;
    srk_status status =
        (taken.is_setting ? take_setting : take_fight_line)(session, taken, keyword, error);
    if (status != SRK_OK) {
        srk__arena_go_back(&session->arena, before);
        return status;
    }
    session->live.items[index].said = srk__span_unindent(srk__span_of(copy)).text;
    srk__session_refresh_info(session);
    return SRK_OK;
}

srk_status srk_session_do(srk_session *session, const srk_command *command, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    srk_buffer line = {.allocator = srk__session_allocator(session)};
    srk_status status = srk__command_line(session->info.rules, command, &line, error);
    if (status == SRK_OK)
        status =
            srk__command_outcome(srk_session_say(session, srk__buffer_text(&line), error), error);
    srk__buffer_free(&line);
    return status;
}
