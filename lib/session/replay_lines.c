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
    const srk_rebuild_options *options;
    srk_build *build;
    srk_line_outcome *outcomes;
    bool in_order; /* No failure is to be said early. */
    bool any_early;
} replay;

static srk_status say_line(srk_build *build, const srk_live_line *live, srk_leniency leniency,
                           srk_line_outcome *outcome, srk_error *error) {
    srk_saved_line line = {.text = srk__span_of(live->is_setting ? "" : live->saved),
                           .number = live->number,
                           .said = srk__span_of(live->said)};
    srk_fight_mark before = srk__build_mark(build);
    const char *why;
    SRK_TRY(srk__replay_line(build->fight, &line,
                             live->outcome.passed_over ? SRK_LENIENT_OPENING : leniency,
                             &build->pool.arena, &why, error));
    *outcome = (srk_line_outcome){.before = before, .passed_over = why != NULL};
    size_t read = srk__rolls_read(build->fight);
    read = read > live->rolls_read ? read : live->rolls_read;
    if (!why && read > build->rolls_read)
        build->rolls_read = read;
    if (why && leniency != SRK_LENIENT_NEVER)
        SRK_POOL_PUSH(&build->pool, &build->differences, why);
    return SRK_OK;
}

static srk_status replay_line(const replay *self, size_t index, srk_error *error) {
    return say_line(self->build, &self->session->live.items[index], self->options->leniency,
                    &self->outcomes[index], error);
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
            self->any_early = true;
            SRK_TRY(replay_line(self, i, error));
            self->outcomes[i].said_early = true;
        }
    }
    return SRK_OK;
}

static srk_status play(replay *self, srk_error *error) {
    srk_build *build = self->build;
    const srk_scenario *scenario = build->scenario;
    srk_fight_settings settings = self->session->settings;
    settings.seed = scenario->seed;
    build->differences.count = 0;
    memset(self->outcomes, 0, self->session->done * sizeof *self->outcomes);
    srk_fight_free(build->fight);
    SRK_TRY(srk_fight_new(scenario->rules, &settings, &build->fight, error));
    if (!srk__set_rolls(build->fight, &self->options->rolls))
        return srk__fail_memory(error);
    SRK_TRY(srk__fight_apply(build->fight, scenario->commands, scenario->command_count, error));
    build->rolls_read = srk__rolls_read(build->fight);
    for (size_t i = 0; i < self->session->done; i++) {
        if (self->outcomes[i].said_early)
            continue;
        int round = srk_fight_last_round(build->fight);
        SRK_TRY(replay_line(self, i, error));
        if (!self->in_order && srk_fight_last_round(build->fight) > round)
            SRK_TRY(say_failures_ahead(self, i + 1, error));
    }
    return SRK_OK;
}

srk_status srk__session_play(const srk_session *session, const srk_rebuild_options *options,
                             srk_build *build, srk_line_outcome *outcomes, srk_error *error) {
    replay self = {session, options, build, outcomes, false, false};
    srk_status status = play(&self, error);

    /* A line may have made sense only until the GM knew of the failure. */
    bool all_apply = status == SRK_OK;
    for (size_t i = 0; all_apply && i < session->done; i++)
        all_apply = !outcomes[i].passed_over;
    if (all_apply || !self.any_early || status == SRK_ERROR_MEMORY)
        return status;
    self.in_order = true;
    return play(&self, error);
}

srk_status srk__session_play_on(srk_session *session, size_t first, srk_error *error) {
    srk_build *build = &session->build;
    SRK_TRY(srk__fight_mend(build->fight, error));
    if (!srk__set_rolls(build->fight, &session->rolls))
        return srk__fail_memory(error);
    for (size_t i = first; i < session->done; i++) {
        srk_live_line *live = &session->live.items[i];
        SRK_TRY(say_line(build, live, SRK_LENIENT_NEVER, &live->outcome, error));
    }
    srk__drop_rolls(build->fight, build->rolls_read);
    return SRK_OK;
}
