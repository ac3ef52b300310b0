/* Taking a new line, or a batch of them. */
#include <string.h>

#include "fight/fight.h"
#include "language/read.h"
#include "language/write.h"
#include "session/session.h"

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

srk_status srk__batch_say(srk_line_batch *batch, srk_span line, srk_error *error) {
    srk_session *session = batch->session;
    srk_fight *fight = session->build.fight;
    srk_keyword keyword;
    SRK_TRY(srk__peek_line(fight, line, &keyword, srk__check_expect_line, error));
    if (keyword == SRK_KEYWORD_ROLLED)
        return srk__fail_at(error, SRK_ERROR_INPUT, (srk_place){.line = 1, .column = 1},
                            "'rolled' is for saves; 'dice' says how the next dice fall");
    if (keyword < SRK_KEYWORD_EXPECT)
        return srk__fail_at(error, SRK_ERROR_INPUT, (srk_place){.line = 1, .column = 1},
                            "'%s' holds for the whole fight, so it must be given by itself",
                            srk__keywords().items[keyword]);
    line = srk__source_take_line(&line);
    if (keyword == SRK_KEYWORD_INCLUDE)
        return srk__batch_include(batch, line, error);
    if (srk__span_unindent(line).size == 0)
        return SRK_OK;

    const char *said = srk__arena_text(&session->arena, line.text, line.size);
    if (!said)
        return srk__fail_memory(error);
    srk_fight_mark before = srk__fight_mark(fight);
    SRK_TRY(check_held_line(fight, said, keyword, error));
    if (keyword != SRK_KEYWORD_EXPECT)
        SRK_TRY(srk__say_line(fight, line, false, error));
    srk_live_line taken = {
        .said = srk__span_unindent(srk__span_of(said)).text,
        .saved = srk__saved_form(session, said, keyword, before),
        .rolls_read = srk__rolls_read(fight),
        .continues = batch->lines.count > 0,
    };
    return taken.saved && SRK_PUSH(srk__session_allocator(session), &batch->lines, taken)
               ? SRK_OK
               : srk__fail_memory(error);
}

static srk_status keep_batch(const srk_line_batch *batch, srk_fight_mark before, srk_error *error) {
    srk_session *session = batch->session;
    if (!SRK_RESERVE(srk__session_allocator(session), &session->live,
                     session->done + batch->lines.count))
        return srk__fail_memory(error);
    session->info.kept = before.events;
    if (batch->lines.count == 0)
        return SRK_OK;
    srk__session_end_redoing(session);
    for (size_t i = 0; i < batch->lines.count; i++) {
        srk_live_line *line = &session->live.items[session->done++];
        *line = batch->lines.items[i];
        line->outcome.before = before;
        if (line->rolls_read > session->build.rolls_read)
            session->build.rolls_read = line->rolls_read;
    }
    session->live.count = session->done;
    session->build.differences.count = 0;
    srk__session_refresh_info(session);
    return SRK_OK;
}

static srk_status say_command(srk_line_batch *batch, const srk_command *command, srk_error *error) {
    srk_buffer line = {.allocator = srk__session_allocator(batch->session)};
    srk_status status = srk__command_line(batch->session->info.rules, command, &line, error);
    if (status == SRK_OK)
        status = srk__command_outcome(
            srk__batch_say(batch, srk__span_of(srk__buffer_text(&line)), error), error);
    srk__buffer_free(&line);
    return status;
}

/* Takes `count` of `lines`, or else of `commands`: all of them, or none. */
static srk_status take_batch(srk_session *session, const char *const *lines,
                             const srk_command *commands, size_t count, size_t *failed,
                             srk_error *error) {
    srk_line_batch batch = {.session = session};
    srk_fight_mark before = srk__fight_mark(session->build.fight);
    srk_fight_mark for_undo = srk__build_mark(&session->build);
    srk_arena_mark memory = srk__arena_here(&session->arena);
    srk_status status = SRK_OK;
    for (size_t i = 0; status == SRK_OK && i < count; i++) {
        status = lines ? srk__batch_say(&batch, srk__span_of(lines[i]), error)
                       : say_command(&batch, &commands[i], error);
        if (status != SRK_OK && failed)
            *failed = i;
    }
    if (status == SRK_OK)
        status = keep_batch(&batch, for_undo, error);
    if (status != SRK_OK) {
        srk__fight_go_back(session->build.fight, before);
        srk__arena_go_back(&session->arena, memory);
    }
    srk__release(srk__session_allocator(session), batch.lines.items);
    return status;
}

static srk_status take_setting(srk_session *session, srk_span line, srk_keyword keyword,
                               srk_error *error) {
    srk_clock clock;
    SRK_TRY(srk_fight_clock(session->build.fight, &clock, error));
    if (clock.round > 0)
        return srk__classify(
            error, SRK_MISTAKE_TOO_LATE,
            srk__fail_at(error, SRK_ERROR_INPUT, (srk_place){NULL, 1, 1, NULL},
                         "'%s' holds for the whole fight, so it must come before the first round",
                         srk__keywords().items[keyword]));
    srk_arena_mark memory = srk__arena_here(&session->arena);
    const char *copy = srk__arena_text(&session->arena, line.text, line.size);
    if (!copy || !SRK_RESERVE(srk__session_allocator(session), &session->live, session->done + 1))
        return srk__fail_memory(error);
    srk_live_line displaced = session->live.items[session->done];
    /* It keeps its indentation, so that an error has the right column. */
    session->live.items[session->done++] = (srk_live_line){
        .said = srk__span_unindent(srk__span_of(copy)).text, .saved = copy, .is_setting = true};
    srk_rebuild_options options = {.scripts = srk__session_scripts(session)};
    srk_status status = srk__session_rebuild(session, &options, NULL, 0, error);
    if (status == SRK_OK) {
        srk__session_end_redoing(session);
        srk__session_refresh_info(session);
    } else {
        session->live.items[--session->done] = displaced;
        srk__arena_go_back(&session->arena, memory);
    }
    return srk__locate_live_error(status, error);
}

srk_status srk_session_say(srk_session *session, const char *line, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    if (!line)
        return srk__fail(error, SRK_ERROR_USAGE, "srk_session_say needs a line");
    srk_keyword keyword;
    srk_span text = srk__span_of(line);
    SRK_TRY(srk__peek_line(session->build.fight, text, &keyword, NULL, error));
    if (keyword < SRK_KEYWORD_EXPECT)
        return take_setting(session, srk__source_take_line(&text), keyword, error);
    return take_batch(session, &line, NULL, 1, NULL, error);
}

srk_status srk_session_say_all(srk_session *session, srk_words lines, size_t *failed,
                               srk_error *error) {
    if (failed)
        *failed = 0;
    SRK_TRY(srk__session_check(session, error));
    SRK_TRY(srk__check_words(lines, "lines", error));
    return take_batch(session, lines.items, NULL, lines.count, failed, error);
}

srk_status srk_session_do(srk_session *session, const srk_command *command, srk_error *error) {
    return srk_session_do_all(session, command, 1, NULL, error);
}

srk_status srk_session_do_all(srk_session *session, const srk_command *commands, size_t count,
                              size_t *failed, srk_error *error) {
    if (failed)
        *failed = 0;
    SRK_TRY(srk__session_check(session, error));
    if (count > 0 && !commands)
        return srk__fail(error, SRK_ERROR_USAGE, "the command is NULL");
    return take_batch(session, NULL, commands, count, failed, error);
}
