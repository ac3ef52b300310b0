#include "study/check/shrink.h"

#include <string.h>

#include "script/context.h"

/* Reaching a limit is slow, so one is looked for at this fraction of the fuel and memory. */
enum { HURRY = 32, MOST_TRIALS = 600 };

typedef struct shrinking {
    srk_mishap *mishap;
    const char *stack;
    const srk_context *context;
    int trials;
    bool in_status; /* The fault shows only in asking how the fighters stand. */
} shrinking;

bool srk_same_fault(const srk_error *a, const srk_error *b) {
    return a->status == b->status && strcmp(a->file, b->file) == 0 &&
           (a->status == SRK_ERROR_LIMIT || a->line == b->line);
}

/* A session, unlike a scenario, stops where its lines do. */
static srk_status ask_status(const shrinking *self, const char *text, srk_error *error) {
    srk_session *session = NULL;
    srk_situation *situation = NULL;
    srk_session_settings settings = {.name = "", .rules = self->stack, .roll = self->mishap->roll};
    srk_status status =
        srk_session_open(self->context, text, strlen(text), &settings, &session, error);
    if (status == SRK_OK)
        status = srk_situation_new(srk_session_about(session)->fight, &situation, error);
    srk_situation_free(situation);
    srk_session_free(session);
    return status;
}

static srk_status play(const shrinking *self, const char *text, srk_error *error) {
    if (self->in_status)
        return ask_status(self, text, error);
    srk_scenario *scenario = NULL;
    srk_fight *fight = NULL;
    srk_status status = srk_scenario_read(
        self->context, text, strlen(text),
        &(srk_scenario_settings){.name = "", .rules = self->stack}, &scenario, error);
    if (status == SRK_OK) {
        srk_fight_settings dice = {.seed = srk_scenario_seed(scenario), .roll = self->mishap->roll};
        status = srk_scenario_play(scenario, &dice, &fight, error);
    }
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    return status;
}

/* Whether the draft, as it now stands, still ends in the error. */
static bool still_fails(shrinking *self, srk_error *error) {
    srk_draft *draft = &self->mishap->draft;
    const char *text = srk_draft_render(draft, 0);
    srk_status status = text ? play(self, text, error) : SRK_ERROR_MEMORY;
    self->trials++;
    draft->out_of_memory |= status == SRK_ERROR_MEMORY;
    return status != SRK_OK && !draft->out_of_memory && srk_same_fault(error, &self->mishap->error);
}

/* Strikes out the pieces of a kind between `from` and `to` if it can, or else what it can of each
 * half. Later ones go first, since they may need the earlier. False if nothing went. */
// NOLINTNEXTLINE(misc-no-recursion): it halves the range, so it goes about ten deep.
static bool strike(shrinking *self, srk_piece_kind kind, size_t from, size_t to) {
    srk_draft *draft = &self->mishap->draft;
    if (self->trials >= MOST_TRIALS || !srk_draft_render(draft, 0))
        return false;
    size_t first = to;
    size_t last = from;
    for (size_t i = from; i < to; i++) {
        if (draft->pieces.items[i].kind == kind && draft->pieces.items[i].shown) {
            first = first < i ? first : i;
            last = i;
        }
    }
    if (first == to)
        return false;
    size_t middle = (first + last + 1) / 2;

    bool *was_struck = srk_arena_allocate(&draft->arena, last + 1 - first);
    draft->out_of_memory |= !was_struck;
    for (size_t i = first; was_struck && i <= last; i++) {
        was_struck[i - first] = draft->pieces.items[i].struck;
        draft->pieces.items[i].struck |= draft->pieces.items[i].kind == kind;
    }
    srk_error error;
    if (still_fails(self, &error))
        return true;
    for (size_t i = first; was_struck && i <= last; i++)
        draft->pieces.items[i].struck = was_struck[i - first];
    if (first == last)
        return false;
    bool later = strike(self, kind, middle, last + 1);
    return strike(self, kind, first, middle) || later;
}

static void do_without_dice(shrinking *self) {
    srk_error error;
    if (!self->mishap->roll)
        return;
    self->mishap->roll = false;
    self->mishap->roll = !still_fails(self, &error);
}

static void strike_all(shrinking *self) {
    size_t count = self->mishap->draft.pieces.count;
    for (bool smaller = true; smaller;) {
        smaller = false;
        do_without_dice(self);
        for (int kind = SRK_PIECE_LINE; kind <= SRK_PIECE_CLAUSE; kind++)
            smaller |= strike(self, (srk_piece_kind)kind, 0, count);
    }
}

/* Shrinks under other limits, and keeps the result only if it fails under the real ones too. */
static bool shrink_in_a_hurry(shrinking *self) {
    const srk_context *real = self->context;
    srk_context hurried = *real;
    hurried.limits[SRK_LIMIT_FUEL] = real->limits[SRK_LIMIT_FUEL] / HURRY * 2 + 1;
    hurried.limits[SRK_LIMIT_MEMORY] = real->limits[SRK_LIMIT_MEMORY] / HURRY + 1;
    hurried.limits[SRK_LIMIT_EVENTS] = real->limits[SRK_LIMIT_EVENTS] / HURRY + 1;
    bool roll = self->mishap->roll;
    srk_draft *draft = &self->mishap->draft;
    const srk_piece *before =
        srk_arena_copy(&draft->arena, draft->pieces.items, draft->pieces.count * sizeof *before);
    draft->out_of_memory |= !before;
    srk_error error;
    self->context = &hurried;
    strike_all(self);
    self->context = real;
    if (still_fails(self, &error))
        return true;
    self->mishap->roll = roll;
    if (before)
        srk_copy_bytes(draft->pieces.items, before, draft->pieces.count * sizeof *before);
    return false;
}

srk_status srk_shrink(const srk_rules *rules, srk_mishap *mishap) {
    shrinking self = {mishap, rules->info.name, rules->context, 0, false};
    srk_error error;
    mishap->repeats = still_fails(&self, &error);
    if (!mishap->repeats && mishap->roll) {
        /* A forecast, which rolls no dice, may have met it. */
        do_without_dice(&self);
        mishap->repeats = !mishap->roll;
    }
    if (!mishap->repeats) {
        self.in_status = true;
        mishap->repeats = still_fails(&self, &error);
    }
    if (mishap->repeats && (mishap->error.status != SRK_ERROR_LIMIT || !shrink_in_a_hurry(&self)))
        strike_all(&self);
    if (mishap->repeats && still_fails(&self, &error))
        mishap->error = error;
    mishap->repeats &= !self.in_status;
    return mishap->draft.out_of_memory ? SRK_ERROR_MEMORY : SRK_OK;
}
