/* Making a session's fight afresh from its text. */
#include <string.h>

#include "fight/fight.h"
#include "language/read.h"
#include "scenario/save.h"
#include "scenario/scenario.h"
#include "session/session.h"

static void free_scenario(void *scenario) {
    srk_scenario_free(scenario);
}

void srk__build_free(srk_build *build) {
    /* The host may still hold an answer that borrows from them both. */
    if (build->fight)
        srk__fight_give_to_session(build->fight, free_scenario, build->scenario);
    else
        srk_scenario_free(build->scenario);
    srk_fight_free(build->fight);
    if (build->pool.arena.allocator)
        srk__release(build->pool.arena.allocator, build->differences.items);
    srk__arena_clear(&build->pool.arena);
}

/* Each line keeps its number, so that errors and events point into the file that was opened. */
static void write_written(const srk_session *session, srk_buffer *text) {
    for (int i = 0; i < session->lines_above_written; i++)
        srk__buffer_add(text, "\n");
    for (size_t i = 0; i < session->written.count; i++) {
        const srk_written_line *line = &session->written.items[i];
        if (srk__written_line_stands(session, line))
            srk__buffer_write(text, line->text.text, line->text.size);
        srk__buffer_add(text, "\n");
    }
}

srk_status srk__session_read(const srk_session *session, const srk_rebuild_options *options,
                             const srk_scenario_settings *overrides, srk_scenario **scenario,
                             srk_error *error) {
    const srk_allocator *allocator = srk__session_allocator(session);
    size_t count = session->head.count;
    srk_numbered_line *head = srk__allocate(allocator, (count + session->done + 1) * sizeof *head);
    srk_buffer text = {.allocator = allocator};
    write_written(session, &text);

    srk_status status = head && !text.failed ? SRK_OK : srk__fail_memory(error);
    if (status == SRK_OK) {
        srk__copy_bytes(head, session->head.items, count * sizeof *head);
        for (size_t i = 0; i < session->done; i++) {
            if (session->live.items[i].is_setting)
                head[count++].text = srk__span_of(session->live.items[i].saved);
        }
        srk_scenario_settings settings = overrides ? *overrides : (srk_scenario_settings){0};
        settings.name = session->name;
        srk_session_reading reading = {{head, count},
                                       options->scripts,
                                       options->leniency == SRK_LENIENT_RELOADING,
                                       session->info.save_format};
        status = srk__scenario_read_for(session->context,
                                        (srk_span){srk__buffer_text(&text), text.bytes.count},
                                        &settings, &reading, NULL, scenario, error);
    }
    srk__buffer_free(&text);
    srk__release(allocator, head);
    return status;
}

/* Dice that were rolled for what is now undone must not lie in wait for whatever is said next. */
static srk_status play_without_spare_rolls(const srk_session *session,
                                           const srk_rebuild_options *options, srk_build *build,
                                           srk_line_outcome *outcomes, srk_error *error) {
    SRK_TRY(srk__session_play(session, options, build, outcomes, error));
    if (options->leniency == SRK_LENIENT_NEVER && options->rolls.count > 0)
        srk__drop_rolls(build->fight, build->rolls_read);
    return SRK_OK;
}

static srk_status tell_differences(srk_build *build, const srk_save_record *before, int until,
                                   srk_error *error) {
    srk_string_pool *pool = &build->pool;
    srk_saved_scripts scripts = srk__script_store_used(&build->scenario->script_store);
    for (size_t i = 0; i < scripts.count; i++) {
        if (scripts.items[i].missed)
            SRK_POOL_PUSH(pool, &build->differences,
                          srk__pool_format(pool, "%s cannot be found, so it stays as it was saved",
                                           scripts.items[i].path));
    }
    if (before)
        SRK_TRY(srk__record_check(pool, before, build->fight, until, &build->differences, error));
    return pool->failed ? srk__fail_memory(error) : SRK_OK;
}

static void hash_text(void *hash, const char *text, size_t size) {
    const uint64_t fnv_prime = 0x100000001B3;
    for (size_t i = 0; i < size; i++)
        *(uint64_t *)hash = (*(uint64_t *)hash ^ (unsigned char)text[i]) * fnv_prime;
}

/* By their JSON, which has all that a host can have shown of them. */
static bool are_alike(const srk_event *a, const srk_event *b) {
    uint64_t hashes[] = {1, 1};
    return a && b && srk_event_write_json(a, hash_text, &hashes[0]) == SRK_OK &&
           srk_event_write_json(b, hash_text, &hashes[1]) == SRK_OK && hashes[0] == hashes[1];
}

static void adopt_build(srk_session *session, const srk_build *build,
                        const srk_line_outcome *outcomes) {
    size_t kept = 0;
    while (session->build.fight && are_alike(srk_fight_event(session->build.fight, kept),
                                             srk_fight_event(build->fight, kept)))
        kept++;
    for (size_t i = 0; i < session->done; i++)
        session->live.items[i].outcome = outcomes[i];
    srk__build_free(&session->build);
    session->build = *build;
    session->info.kept = kept;
    srk__fight_give_to_session(build->fight, free_scenario, build->scenario);
    srk__session_refresh_info(session);
}

srk_status srk__session_rebuild(srk_session *session, const srk_rebuild_options *options,
                                const srk_save_record *before, int until, srk_error *error) {
    const srk_allocator *allocator = srk__session_allocator(session);
    srk_build build = {.pool.arena.allocator = allocator};
    srk_line_outcome *outcomes = srk__allocate(allocator, (session->done + 1) * sizeof *outcomes);
    if (!outcomes)
        return srk__fail_memory(error);
    srk_status status = srk__session_read(session, options, NULL, &build.scenario, error);
    if (status == SRK_OK)
        status = play_without_spare_rolls(session, options, &build, outcomes, error);
    if (status == SRK_OK)
        status = tell_differences(&build, before, until, error);
    if (status == SRK_OK)
        adopt_build(session, &build, outcomes);
    else
        srk__build_free(&build);
    srk__release(allocator, outcomes);
    return status;
}
