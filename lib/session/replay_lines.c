/* Saying a session's live lines to a new fight.
 *
 * A `fails` that follows its attempt plays the whole fight again, so a replay with many would be
 * quadratic. Each is saved with its strike rank, and so can be said as its round begins instead. */
#include <string.h>

#include "fight/fight.h"
#include "language/read.h"
#include "scenario/scenario.h"
#include "session/session.h"

typedef struct replay {
    const srk_session *session;
    srk_span rolls;
    srk_leniency leniency;
    srk_build *build;
    bool *passed_over;
    bool *said_early; /* For each live line, or NULL if all must be said in their order. */
    bool any_early;
} replay;

static srk_status say_line(const replay *self, size_t index, srk_error *error) {
    const srk_live_line *live = &self->session->live.items[index];
    srk_build *build = self->build;
    srk_saved_line line = {.text = srk__span_of(live->is_setting ? "" : live->saved),
                           .number = live->number,
                           .said = srk__span_of(live->said)};
    const char *why;
    SRK_TRY(srk__replay_line(build->fight, &line,
                             live->passed_over ? SRK_LENIENT_OPENING : self->leniency,
                             &build->pool.arena, &why, error));
    self->passed_over[index] = why != NULL;
    size_t read = srk__rolls_read(build->fight);
    read = read > live->rolls_read ? read : live->rolls_read;
    if (!why && read > build->rolls_read)
        build->rolls_read = read;
    if (why && self->leniency != SRK_LENIENT_NEVER)
        SRK_POOL_PUSH(&build->pool, &build->differences, why);
    return SRK_OK;
}

/* A failure must not be brought ahead of these, which end a round or change what a name means. */
static bool is_barrier(srk_keyword keyword) {
    return keyword == SRK_KEYWORD_ROUND || keyword == SRK_KEYWORD_FIGHTER ||
           keyword == SRK_KEYWORD_ADD || keyword == SRK_KEYWORD_RENAME;
}

static srk_status say_failures_ahead(replay *self, size_t first, srk_error *error) {
    srk_fight *fight = self->build->fight;
    for (size_t i = first; i < self->session->done; i++) {
        const char *line = self->session->live.items[i].saved;
        srk_keyword keyword = SRK_KEYWORD_NONE;
        if (srk__peek_line(fight, srk__span_of(line), &keyword, NULL, NULL) == SRK_ERROR_MEMORY)
            return srk__fail_memory(error);
        srk_timed_failure failure;
        SRK_TRY(srk__find_timed_failure(fight, line, &failure, error));
        /* Failures keep their order, which is that of any notes about them. */
        if (is_barrier(keyword) || failure == SRK_TIMED_FAILURE_AMONG)
            break;
        if (failure == SRK_TIMED_FAILURE_ALONE) {
            self->said_early[i] = self->any_early = true;
            SRK_TRY(say_line(self, i, error));
        }
    }
    return SRK_OK;
}

static srk_status play(replay *self, srk_error *error) {
    srk_build *build = self->build;
    const srk_scenario *scenario = build->scenario;
    srk_fight_settings settings = self->session->settings;
    settings.seed = scenario->seed;
    const char *why;
    build->differences.count = 0;
    srk_fight_free(build->fight);
    SRK_TRY(srk_fight_new(scenario->rules, &settings, &build->fight, error));
    SRK_TRY(srk__replay_line(build->fight,
                             &(srk_saved_line){.text = self->rolls, .said = self->rolls},
                             SRK_LENIENT_NEVER, NULL, &why, error));
    SRK_TRY(srk__fight_apply(build->fight, scenario->commands, scenario->command_count, error));
    build->rolls_read = srk__rolls_read(build->fight);
    for (size_t i = 0; i < self->session->done; i++) {
        if (self->said_early && self->said_early[i])
            continue;
        int round = srk_fight_last_round(build->fight);
        SRK_TRY(say_line(self, i, error));
        if (self->said_early && srk_fight_last_round(build->fight) > round)
            SRK_TRY(say_failures_ahead(self, i + 1, error));
    }
    return SRK_OK;
}

srk_status srk__session_play(const srk_session *session, srk_span rolls, srk_leniency leniency,
                             srk_build *build, bool *passed_over, srk_error *error) {
    bool *said_early = srk__allocate(srk__session_allocator(session), session->done + 1);
    if (!said_early)
        return srk__fail_memory(error);
    replay self = {session, rolls, leniency, build, passed_over, said_early, false};
    srk_status status = play(&self, error);
    srk__release(srk__session_allocator(session), said_early);

    /* A line may have made sense only until the GM knew of the failure. */
    bool all_apply = status == SRK_OK && !memchr(passed_over, true, session->done);
    if (all_apply || !self.any_early || status == SRK_ERROR_MEMORY)
        return status;
    self.said_early = NULL;
    return play(&self, error);
}
