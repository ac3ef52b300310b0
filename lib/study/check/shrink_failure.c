/* Making a fight that ends in a script's error as small as it can be. */
#include "study/check/check.h"

#include <string.h>

#include "base/base.h"

/* Reaching a limit is slow, so one is looked for at this fraction of the fuel and memory. */
enum { HURRY = 32, MOST_TRIALS = 600 };

typedef struct shrinking {
    srk_failing_case *failing_case;
    const char *stack;
    const srk_context *context;
    int trials;
    bool in_status; /* The fault shows only in asking how the fighters stand. */
} shrinking;

bool srk__same_fault(const srk_error *a, const srk_error *b) {
    return a->status == b->status && strcmp(a->file, b->file) == 0 &&
           (a->status == SRK_ERROR_LIMIT || a->line == b->line);
}

/* A session, unlike a scenario, stops where its lines do. */
static srk_status ask_status(const shrinking *self, const char *text, srk_error *error) {
    srk_session *session = NULL;
    srk_situation *situation = NULL;
    srk_session_settings settings = {
        .name = "", .rules = self->stack, .roll = self->failing_case->roll};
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
        srk_fight_settings dice = {.seed = srk_scenario_seed(scenario),
                                   .roll = self->failing_case->roll};
        status = srk_scenario_play(scenario, &dice, &fight, error);
    }
    srk_fight_free(fight);
    srk_scenario_free(scenario);
    return status;
}

/* Whether the text, as it now stands, still ends in the error. */
static bool still_fails(shrinking *self, srk_error *error) {
    srk_fight_text *fight_text = &self->failing_case->fight_text;
    const char *text = srk__fight_text_render(fight_text, 0);
    srk_status status = text ? play(self, text, error) : SRK_ERROR_MEMORY;
    self->trials++;
    fight_text->out_of_memory |= status == SRK_ERROR_MEMORY;
    return status != SRK_OK && !fight_text->out_of_memory &&
           srk__same_fault(error, &self->failing_case->error);
}

/* Removes the pieces of a kind between `from` and `to` if it can, or else what it can of each
 * half. Later ones go first, since they may need the earlier. False if nothing went. */
// NOLINTNEXTLINE(misc-no-recursion): it halves the range, so it goes about ten deep.
static bool remove_piece(shrinking *self, srk_piece_kind kind, size_t from, size_t to) {
    srk_fight_text *fight_text = &self->failing_case->fight_text;
    if (self->trials >= MOST_TRIALS || !srk__fight_text_render(fight_text, 0))
        return false;
    size_t first = to;
    size_t last = from;
    for (size_t i = from; i < to; i++) {
        if (fight_text->pieces.items[i].kind == kind && fight_text->pieces.items[i].shown) {
            first = first < i ? first : i;
            last = i;
        }
    }
    if (first == to)
        return false;
    size_t middle = (first + last + 1) / 2;

    bool *was_struck = srk__arena_allocate(&fight_text->arena, last + 1 - first);
    fight_text->out_of_memory |= !was_struck;
    for (size_t i = first; was_struck && i <= last; i++) {
        was_struck[i - first] = fight_text->pieces.items[i].removed;
        fight_text->pieces.items[i].removed |= fight_text->pieces.items[i].kind == kind;
    }
    srk_error error;
    if (still_fails(self, &error))
        return true;
    for (size_t i = first; was_struck && i <= last; i++)
        fight_text->pieces.items[i].removed = was_struck[i - first];
    if (first == last)
        return false;
    bool later = remove_piece(self, kind, middle, last + 1);
    return remove_piece(self, kind, first, middle) || later;
}

static void do_without_dice(shrinking *self) {
    srk_error error;
    if (!self->failing_case->roll)
        return;
    self->failing_case->roll = false;
    self->failing_case->roll = !still_fails(self, &error);
}

static void remove_all(shrinking *self) {
    size_t count = self->failing_case->fight_text.pieces.count;
    for (bool smaller = true; smaller;) {
        smaller = false;
        do_without_dice(self);
        for (int kind = SRK_PIECE_LINE; kind <= SRK_PIECE_CLAUSE; kind++)
            smaller |= remove_piece(self, (srk_piece_kind)kind, 0, count);
    }
}

/* Shrinks under other limits, and keeps the result only if it fails under the real ones too. */
static bool shrink_with_low_limits(shrinking *self) {
    const srk_context *real = self->context;
    srk_context hurried = *real;
    hurried.limits[SRK_LIMIT_FUEL] = real->limits[SRK_LIMIT_FUEL] / HURRY * 2 + 1;
    hurried.limits[SRK_LIMIT_MEMORY] = real->limits[SRK_LIMIT_MEMORY] / HURRY + 1;
    hurried.limits[SRK_LIMIT_EVENTS] = real->limits[SRK_LIMIT_EVENTS] / HURRY + 1;
    bool roll = self->failing_case->roll;
    srk_fight_text *fight_text = &self->failing_case->fight_text;
    const srk_piece *before = srk__arena_copy(&fight_text->arena, fight_text->pieces.items,
                                              fight_text->pieces.count * sizeof *before);
    fight_text->out_of_memory |= !before;
    srk_error error;
    self->context = &hurried;
    remove_all(self);
    self->context = real;
    if (still_fails(self, &error))
        return true;
    self->failing_case->roll = roll;
    if (before)
        srk__copy_bytes(fight_text->pieces.items, before,
                        fight_text->pieces.count * sizeof *before);
    return false;
}

srk_status srk__shrink(const srk_rules *rules, srk_failing_case *failing_case) {
    shrinking self = {failing_case, rules->info.name, rules->context, 0, false};
    srk_error error;
    failing_case->repeats = still_fails(&self, &error);
    if (!failing_case->repeats && failing_case->roll) {
        /* A forecast, which rolls no dice, may have met it. */
        do_without_dice(&self);
        failing_case->repeats = !failing_case->roll;
    }
    if (!failing_case->repeats) {
        self.in_status = true;
        failing_case->repeats = still_fails(&self, &error);
    }
    if (failing_case->repeats &&
        (failing_case->error.status != SRK_ERROR_LIMIT || !shrink_with_low_limits(&self)))
        remove_all(&self);
    if (failing_case->repeats && still_fails(&self, &error))
        failing_case->error = error;
    failing_case->repeats &= !self.in_status;
    return failing_case->fight_text.out_of_memory ? SRK_ERROR_MEMORY : SRK_OK;
}
