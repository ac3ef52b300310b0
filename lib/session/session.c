/* Opening a session, reloading it, and its end. */
#include "session/session.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "scenario/save.h"

static bool keep_span(srk_session *session, srk_span *span) {
    span->text = srk__arena_text(&session->arena, span->text, span->size);
    return span->text != NULL;
}

static bool add_to_head(srk_session *session, srk_span text, int number) {
    return keep_span(session, &text) && SRK_PUSH(srk__session_allocator(session), &session->head,
                                                 (srk_numbered_line){text, number});
}

static bool add_written(srk_session *session, const srk_cursor *cursor) {
    srk_written_line line = {.text = cursor->line};
    if (session->written.count == 0)
        session->lines_above_written = cursor->number - 1;
    return keep_span(session, &line.text) &&
           SRK_PUSH(srk__session_allocator(session), &session->written, line);
}

static srk_status add_live(srk_session *session, const srk_cursor *cursor, srk_error *error) {
    srk_span text = srk__span_unindent(cursor->line);
    if (text.size == 0)
        return SRK_OK;
    if (memchr(text.text, '\0', text.size))
        return srk__fail_at(error, SRK_ERROR_INPUT,
                            (srk_place){session->name, cursor->number, 1, NULL},
                            "this line has an invisible control character (U+0000); delete it");
    if (!keep_span(session, &text) || !SRK_PUSH(srk__session_allocator(session), &session->live,
                                                (srk_live_line){.said = text.text,
                                                                .saved = text.text,
                                                                .number = cursor->number,
                                                                .continues = cursor->continues}))
        return srk__fail_memory(error);
    session->done++;
    return SRK_OK;
}

static srk_status take_apart(srk_session *session, srk_cursor cursor, const srk_appendix *appendix,
                             srk_error *error) {
    while (srk__cursor_next(&cursor)) {
        if (cursor.section == SRK_SECTION_LIVE)
            SRK_TRY(add_live(session, &cursor, error));
        else if (cursor.section == SRK_SECTION_WRITTEN && !add_written(session, &cursor))
            return srk__fail_memory(error);
    }
    for (size_t i = 0; i < appendix->head.count; i++) {
        if (!add_to_head(session, appendix->head.items[i].text, appendix->head.items[i].number))
            return srk__fail_memory(error);
    }
    return SRK_OK;
}

/* From now on the fight itself knows its rolls. */
static srk_status drop_rolled_lines(srk_session *session, srk_error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < session->head.count; i++) {
        bool is_rolled;
        if (srk__head_line_is(session, session->head.items[i].text, "rolled", &is_rolled) != SRK_OK)
            return srk__fail_memory(error);
        if (!is_rolled)
            session->head.items[kept++] = session->head.items[i];
    }
    session->head.count = kept;
    return SRK_OK;
}

static void write_options(srk_buffer *lines, srk_words options) {
    for (size_t i = 0; i < options.count; i++) {
        srk__buffer_add(lines, "option");
        for (srk_span rest = srk__span_of(options.items[i]); rest.size > 0;) {
            srk_span piece = srk__source_take_line(&rest);
            srk__buffer_format(lines, " %.*s", (int)piece.size, piece.text);
        }
        srk__buffer_add(lines, "\n");
    }
}

/* So that resuming with dice does not add the line again. */
static bool head_has_dice(const srk_session *session) {
    for (size_t i = 0; i < session->head.count; i++) {
        if (srk__word_equal(session->head.items[i].text, srk__span_of("dice on")))
            return true;
    }
    return false;
}

/* The host's settings become lines of the head, where a save will keep them. `read` is the text as
 * read with its rules and options, or NULL if it gave neither. */
static srk_status add_settings(srk_session *session, const srk_session_settings *settings,
                               const srk_scenario *read, srk_error *error) {
    srk_buffer lines = {.allocator = srk__session_allocator(session)};
    if (read && settings->rules) {
        srk__write_rules_line(&lines, read->rules);
        srk__buffer_add(&lines, "\n");
    }
    write_options(&lines, settings->options);
    if (settings->has_seed)
        srk__buffer_format(&lines, "seed %" PRIu64 "\n", settings->seed);
    if (settings->roll && !head_has_dice(session))
        srk__buffer_add(&lines, "dice on\n");
    for (srk_span rest = {srk__buffer_text(&lines), lines.bytes.count}; rest.size > 0;)
        lines.failed |= !add_to_head(session, srk__source_take_line(&rest), 0);
    bool failed = lines.failed;
    srk__buffer_free(&lines);
    return failed ? srk__fail_memory(error) : SRK_OK;
}

static srk_status build_first(srk_session *session, const srk_appendix *appendix,
                              const srk_session_settings *settings, srk_error *error) {
    srk_rebuild_options options = {.scripts = srk__appendix_scripts(appendix),
                                   .leniency = SRK_LENIENT_OPENING};
    /* Only reading can tell what stack a tweak makes, and whether the options are good. */
    srk_scenario *read = NULL;
    if (settings->rules || settings->options.count) {
        srk_scenario_settings overrides = {.rules = settings->rules, .options = settings->options};
        SRK_TRY(srk__session_read(session, &options, &overrides, &read, error));
        options.scripts = srk__script_store_used(&read->script_store);
    }
    srk_status status = add_settings(session, settings, read, error);
    const srk_save_record *saved = &appendix->record;
    if (status == SRK_OK)
        status = srk__session_rebuild(session, &options, saved->count ? saved : NULL,
                                      srk__record_last_round(saved), error);
    srk_scenario_free(read);
    return status == SRK_OK ? drop_rolled_lines(session, error) : status;
}

static srk_status open_text(srk_session *session, srk_span text, srk_appendix *appendix,
                            const srk_session_settings *settings, srk_error *error) {
    if (settings->name && !(session->name = srk__arena_string(&session->arena, settings->name)))
        return srk__fail_memory(error);
    if (!srk__source_decode(&appendix->pool.arena, &text))
        return srk__fail_memory(error);
    srk_cursor cursor;
    SRK_TRY(
        srk__cursor_start(text, session->name, srk__session_allocator(session), &cursor, error));
    session->info.save_format = cursor.format_line ? cursor.format : 0;
    SRK_TRY(srk__appendix_read(appendix, cursor, session->name, error));
    SRK_TRY(take_apart(session, cursor, appendix, error));
    return build_first(session, appendix, settings, error);
}

srk_status srk_session_open(const srk_context *context, const char *text, size_t size,
                            const srk_session_settings *settings, srk_session **session,
                            srk_error *error) {
    if (!context || !session || (!text && size > 0))
        return srk__fail(error, SRK_ERROR_USAGE,
                         "srk_session_open needs a context, text and a result");
    *session = NULL;
    srk_session_settings chosen = settings ? *settings : (srk_session_settings){0};
    SRK_TRY(srk__check_reserved(&chosen.reserved, "srk_session_settings", error));
    SRK_TRY(srk__check_words(chosen.options, "options", error));
    SRK_TRY(srk__check_fight_size(context, size, chosen.name, error));
    srk_session *made = srk__allocate(&context->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->context = context;
    made->arena.allocator = &context->allocator;
    made->settings = (srk_fight_settings){.windows = chosen.windows, .roller = chosen.roller};

    srk_appendix appendix = {.pool.arena.allocator = &context->allocator};
    srk_status status = open_text(made, (srk_span){text, size}, &appendix, &chosen, error);
    srk__appendix_free(&appendix);
    if (status == SRK_OK)
        *session = made;
    else
        srk_session_free(made);
    return status;
}

void srk_session_free(srk_session *session) {
    if (!session)
        return;
    const srk_allocator *allocator = srk__session_allocator(session);
    srk__build_free(&session->build);
    srk__release(allocator, session->rolls.items);
    srk__release(allocator, session->head.items);
    srk__release(allocator, session->written.items);
    srk__release(allocator, session->live.items);
    srk__arena_clear(&session->arena);
    srk__release(allocator, session);
}

const srk_session_info *srk_session_about(const srk_session *session) {
    return &session->info;
}

srk_words srk_session_differences(const srk_session *session) {
    return (srk_words){session->build.differences.items, session->build.differences.count};
}

srk_status srk_session_reload(srk_session *session, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    srk_string_pool pool = {.arena.allocator = srk__session_allocator(session)};
    srk_save_record before = {0};
    srk_rebuild_options options = {.scripts = srk__session_scripts(session),
                                   .leniency = SRK_LENIENT_RELOADING};
    srk_status status = srk__get_rolls(session->build.fight, &options.rolls)
                            ? srk__record_fight(&pool, session->build.fight, &before, error)
                            : srk__fail_memory(error);
    if (status == SRK_OK)
        status = srk__session_rebuild(session, &options, &before, INT_MAX, error);
    srk__release(pool.arena.allocator, options.rolls.items);
    srk__release(pool.arena.allocator, before.items);
    srk__arena_clear(&pool.arena);
    return status;
}
