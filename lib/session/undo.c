/* Undoing and redoing. Live lines go first, and then the written ones, in the order opposite to
 * that in which they applied. */
#include "fight/fight.h"
#include "scenario/save.h"
#include "session/session.h"

/* A fight keeps the memory of what it takes back, so after this many undos it is made afresh. */
enum { MOST_STEPS_BACK = 50 };

static srk_written_line *written_line(const srk_session *session, int number) {
    int index = number - session->lines_above_written - 1;
    bool within = index >= 0 && (size_t)index < session->written.count;
    return within ? &session->written.items[index] : NULL;
}

static srk_written_line *last_applied(const srk_session *session) {
    const srk_scenario *scenario = session->build.scenario;
    for (size_t i = scenario->command_count; i-- > 0;) {
        const srk_instruction *command = &scenario->commands[i];
        srk_written_line *line = written_line(session, command->place.line);
        /* An option that the ruleset lacks is reported by a command, but is a setting. */
        if (line && command->kind != SRK_DO_UNDEFINED)
            return line;
    }
    return NULL;
}

static const char *words_of(const srk_written_line *line) {
    return line ? srk__span_unindent(line->text).text : NULL;
}

static const char *next_to_redo(const srk_session *session) {
    for (size_t i = 0; session->written_undos && i < session->written.count; i++) {
        const srk_written_line *line = &session->written.items[i];
        if (line->undone == session->written_undos && !line->is_check)
            return words_of(line);
    }
    return session->done < session->live.count ? session->live.items[session->done].said : NULL;
}

/* The first line of the last batch. There must be one. */
static size_t last_batch(const srk_session *session) {
    size_t first = session->done - 1;
    while (first > 0 && session->live.items[first].continues)
        first--;
    return first;
}

void srk__session_refresh_info(srk_session *session) {
    session->info = (srk_session_info){
        .rules = session->build.scenario->rules,
        .fight = session->build.fight,
        .seed = session->build.scenario->seed,
        .kept = session->info.kept,
        .undo = session->done ? session->live.items[last_batch(session)].said
                              : words_of(last_applied(session)),
        .redo = next_to_redo(session),
        .has_seed = session->build.scenario->has_seed,
        .save_format = session->info.save_format,
    };
}

srk_status srk__session_check(const srk_session *session, srk_error *error) {
    return session ? SRK_OK : srk__fail(error, SRK_ERROR_USAGE, "there is no session");
}

/* For the written lines that one undo took away. */
static void put_back(srk_session *session, size_t undone) {
    for (size_t i = 0; i < session->written.count; i++) {
        if (session->written.items[i].undone == undone)
            session->written.items[i].undone = 0;
    }
}

void srk__session_end_redoing(srk_session *session) {
    for (size_t i = 0; session->written_undos && i < session->written.count; i++) {
        if (session->written.items[i].undone)
            session->written.items[i].undone = SRK_GONE;
    }
    session->written_undos = 0;
    session->live.count = session->done;
    session->rolls.count = 0;
}

static srk_status rebuild(srk_session *session, srk_error *error) {
    srk_rebuild_options options = {.scripts = srk__session_scripts(session),
                                   .rolls = session->rolls};
    return srk__session_rebuild(session, &options, NULL, 0, error);
}

/* Whether the present fight can take back, or say again, the live lines from `first` up to `end`.
 * That spares loading the rules. Only a new fight tells each round once after a late `fails`. */
static bool can_keep_fight(const srk_session *session, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        if (session->live.items[i].is_setting || session->live.items[i].outcome.said_early)
            return false;
    }
    return session->build.steps_back < MOST_STEPS_BACK &&
           !srk__fight_has_late_failure(session->build.fight, 0);
}

static void go_back(srk_build *build, srk_fight_mark mark) {
    srk__fight_go_back(build->fight, mark);
    srk__drop_rolls(build->fight, mark.rolls);
    build->rolls_read = mark.rolls;
    build->steps_back++;
    /* If memory runs out in this replay, the next command or question tries again, and says so. */
    (void)srk__fight_mend(build->fight, NULL);
}

static void note_change(srk_session *session, size_t events_kept) {
    session->build.differences.count = 0;
    session->info.kept = events_kept;
    srk__session_refresh_info(session);
}

static srk_status undo_live(srk_session *session, srk_error *error) {
    size_t end = session->done;
    session->done = last_batch(session);
    if (can_keep_fight(session, session->done, end)) {
        srk_fight_mark before = session->live.items[session->done].outcome.before;
        go_back(&session->build, before);
        note_change(session, before.events);
        return SRK_OK;
    }
    srk_status status = rebuild(session, error);
    if (status != SRK_OK)
        session->done = end;
    return status;
}

static srk_status redo_live(srk_session *session, srk_error *error) {
    size_t first = session->done;
    do
        session->done++;
    while (session->done < session->live.count && session->live.items[session->done].continues);

    srk_status status = SRK_OK;
    if (can_keep_fight(session, first, session->done)) {
        srk_fight_mark before = srk__build_mark(&session->build);
        status = srk__session_play_on(session, first, error);
        if (status == SRK_OK && !srk__fight_has_late_failure(session->build.fight, 0)) {
            note_change(session, before.events);
            return SRK_OK;
        }
        go_back(&session->build, before);
    }
    if (status == SRK_OK)
        status = rebuild(session, error);
    if (status != SRK_OK)
        session->done = first;
    return status;
}

/* The checks on its round go with the line, since they may name whom it brought in. */
static void take_away_written(srk_session *session) {
    const srk_scenario *scenario = session->build.scenario;
    size_t mark = ++session->written_undos;
    last_applied(session)->undone = mark;
    int rounds = 0;
    for (size_t i = 0; i < scenario->command_count; i++)
        rounds += scenario->commands[i].kind == SRK_DO_ROUND;
    for (size_t i = 0; i < scenario->checks.count; i++) {
        srk_written_line *line = written_line(session, scenario->checks.items[i].line);
        if (line && scenario->checks.items[i].round >= rounds)
            *line = (srk_written_line){line->text, mark, true};
    }
}

srk_status srk_session_undo(srk_session *session, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    if (!session->info.undo)
        return srk__fail_input(error, SRK_MISTAKE_NOTHING_THERE, "there is nothing to undo");
    if (!session->info.redo && !srk__get_rolls(session->build.fight, &session->rolls))
        return srk__fail_memory(error);
    if (session->done > 0)
        return undo_live(session, error);
    take_away_written(session);
    srk_status status = rebuild(session, error);
    if (status != SRK_OK)
        put_back(session, session->written_undos--);
    return status;
}

srk_status srk_session_redo(srk_session *session, srk_error *error) {
    SRK_TRY(srk__session_check(session, error));
    if (!session->info.redo)
        return srk__fail_input(error, SRK_MISTAKE_NOTHING_THERE, "there is nothing to redo");
    if (session->written_undos == 0)
        return redo_live(session, error);
    session->written_undos--;
    srk_status status = rebuild(session, error);
    if (status == SRK_OK)
        put_back(session, session->written_undos + 1);
    else
        session->written_undos++;
    return status;
}
