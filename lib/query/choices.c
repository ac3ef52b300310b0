/* What a fighter may declare. Each choice is declared in a copy of the fight, so it cannot differ
 * from the real thing. */
#include "base/base.h"
#include "fight/engine.h"
#include "query/query.h"

struct srk_choices {
    srk_choice_list list;
    srk_copy_memory memory; /* For the labels of terms. */
};

typedef struct choice_query {
    srk_fight_copy copy;
    srk_choice_list *list;
    const char *name;
    int fighter; /* Of a group, the one who is answered for. */
    /* What he has said already, and then the choice. Reading the earlier words again could be slow,
     * since one that is undefined has every other ruleset loaded. */
    srk_phrase *phrases;
    size_t earlier;
} choice_query;

/* ---- What he has said already ---- */

/* A change of intent calls off what he has waiting, so to add to that he must say it again. */
static void restate_waiting(choice_query *self, const srk_waiting_acts *waiting) {
    const srk_phrase *last = NULL;
    for (int i = 0; i < waiting->count; i++) {
        const srk_act *act = srk__act_at(&self->copy.fight, waiting->items[i]);
        if (!act->clause.phrase || act->clause.phrase == last || act->action->quiet ||
            act->action->involuntary)
            continue;
        last = act->clause.phrase;
        self->phrases[self->earlier++] = *last;
    }
}

/* False if memory ran out. */
static bool begin_statement(choice_query *self, bool adding) {
    const srk_fight *fight = &self->copy.fight;
    const srk_fighter *speaker = srk__fighter_at(fight, self->fighter);
    srk_round_state state = adding ? fight->world.progress.state : SRK_ROUND_NONE;
    srk_waiting_acts waiting = {.count = 0};
    if (state == SRK_ROUND_RESOLVING && !speaker->asked)
        srk__list_waiting(fight, self->fighter, &waiting);
    self->earlier = state == SRK_ROUND_DECLARING ? speaker->said.count : 0;
    size_t most = self->earlier + (size_t)waiting.count + 1;
    self->phrases = srk__arena_allocate(&self->list->arena, most * sizeof *self->phrases);
    if (!self->phrases)
        return false;
    srk__copy_bytes(self->phrases, speaker->said.phrases, self->earlier * sizeof *self->phrases);
    restate_waiting(self, &waiting);
    return true;
}

/* ---- What becomes of a choice ---- */

static bool is_verdict(const choice_query *self, const srk_event *event) {
    return (event->kind == SRK_EVENT_DECLARED || event->kind == SRK_EVENT_REFUSED) &&
           event->actor == srk__fighter_at(&self->copy.fight, self->fighter)->name &&
           (size_t)event->clause == self->earlier + 1;
}

/* The last word on the clause's act. One with no time of its own, such as a volley, is judged by
 * the first act that the rules make of it. */
static const srk_event *find_outcome(const choice_query *self) {
    const srk_event *outcome = NULL;
    const srk_event *event;
    for (size_t i = 0; (event = srk_fight_event(&self->copy.fight, i)); i++) {
        bool open = !outcome || (outcome->kind == SRK_EVENT_DECLARED && outcome->to == SRK_NONE);
        bool changes = event->kind == SRK_EVENT_MOVED || event->kind == SRK_EVENT_CANCELLED;
        if ((open && is_verdict(self, event)) || (outcome && changes && event->id == outcome->id))
            outcome = event;
    }
    return outcome;
}

static bool refuse(choice_query *self, srk_choice *choice, srk_refusal code, const char *reason) {
    choice->code = code;
    choice->reason = srk__arena_string(&self->list->arena, reason);
    return choice->reason != NULL;
}

/* False if memory ran out. */
static bool record(choice_query *self, const srk_event *outcome, srk_choice *choice) {
    if (!outcome)
        return refuse(self, choice, SRK_REFUSAL_FORBIDDEN, "nobody is left to do it");
    if (outcome->kind == SRK_EVENT_CANCELLED)
        return refuse(self, choice, SRK_REFUSAL_FORBIDDEN, outcome->reason);
    choice->sr = outcome->to;
    choice->start = outcome->start;
    choice->origin = outcome->origin;
    choice->counts_down = outcome->counts_down;
    choice->term_count = outcome->term_count;
    choice->terms = srk__arena_copy(&self->list->arena, outcome->terms,
                                    outcome->term_count * sizeof *outcome->terms);
    return choice->terms &&
           (!outcome->code || refuse(self, choice, outcome->code, outcome->reason));
}

static srk_status declare(choice_query *self, const srk_phrase *phrase, srk_error *error) {
    SRK_TRY(srk__copy_reset(&self->copy, error));
    SRK_TRY(srk__copy_need_round(&self->copy, error));
    self->phrases[self->earlier] = *phrase;
    srk_instruction statement = {
        .kind = SRK_DO_STATEMENT,
        .subject = self->name,
        .phrases = self->phrases,
        .phrase_count = self->earlier + 1,
    };
    return srk__copy_declare(&self->copy, NULL, &statement, error);
}

static srk_status judge(choice_query *self, srk_candidate *candidate, srk_error *error) {
    srk_choice *choice = &candidate->choice;
    srk_error fault;
    choice->sr = choice->start = SRK_NONE;
    srk_status status = declare(self, &candidate->phrase, &fault);
    if (status != SRK_OK && status != SRK_ERROR_INPUT) {
        if (error)
            *error = fault;
        return status;
    }
    bool kept = status == SRK_OK ? record(self, find_outcome(self), choice)
                                 : refuse(self, choice, SRK_REFUSAL_FORBIDDEN, fault.message);
    return kept ? SRK_OK : srk__fail_memory(error);
}

/* ---- All of them ---- */

static int first_who_is_in(const srk_fight *fight, srk_fighter_range range) {
    for (int fighter = range.first; fighter < range.first + range.count; fighter++) {
        if (!srk__fighter_at(fight, fighter)->out)
            return fighter;
    }
    return range.first;
}

static srk_status list_candidates(choice_query *self, srk_error *error) {
    srk_fight *fight = &self->copy.fight;
    int foe = srk__first_foe(fight, self->fighter);
    srk_buffer earlier = {.allocator = fight->allocator};
    for (size_t i = 0; i < self->earlier; i++)
        srk__buffer_format(&earlier, "%s, ", self->phrases[i].text);
    srk_speaker speaker = {
        .name = self->name,
        .foe = srk__fighter_at(fight, foe == SRK_NOBODY ? self->fighter : foe)->name,
        .earlier = srk__buffer_text(&earlier),
    };
    srk_status status = earlier.failed ? srk__fail_memory(error)
                                       : srk__list_candidates(fight, &speaker, self->list, error);
    srk__buffer_free(&earlier);
    return status;
}

static srk_status list_choices(choice_query *self, const char *typed, bool adding,
                               srk_error *error) {
    srk_fight *fight = &self->copy.fight;
    SRK_TRY(srk__resolve_fighter_name(fight, typed, &self->list->arena, &self->name, error));
    self->fighter = first_who_is_in(fight, srk__find_fighters(fight, self->name));
    if (!begin_statement(self, adding))
        return srk__fail_memory(error);
    SRK_TRY(list_candidates(self, error));
    for (size_t i = 0; i < self->list->candidates.count; i++)
        SRK_TRY(judge(self, &self->list->candidates.items[i], error));
    return SRK_OK;
}

srk_status srk_choices_new(srk_fight *fight, const char *fighter, bool adding,
                           srk_choices **choices, srk_error *error) {
    if (choices)
        *choices = NULL;
    if (!fight || !fighter || !choices)
        return srk__fail_null(error, __func__);
    choice_query self;
    SRK_TRY(srk__copy_open(&self.copy, fight, error));
    srk_choices *made = srk__allocate(fight->allocator, sizeof *made);
    if (made) {
        made->list.arena.allocator = fight->allocator;
        self.list = &made->list;
    }
    srk_status status =
        made ? list_choices(&self, fighter, adding, error) : srk__fail_memory(error);
    srk__copy_close(&self.copy, made ? &made->memory : NULL);
    if (status == SRK_OK)
        *choices = made;
    else
        srk_choices_free(made);
    return status;
}

void srk_choices_free(srk_choices *choices) {
    if (!choices)
        return;
    const srk_allocator *allocator = choices->list.arena.allocator;
    srk__copy_memory_free(&choices->memory);
    srk__arena_clear(&choices->list.arena);
    srk__release(allocator, choices->list.candidates.items);
    srk__release(allocator, choices);
}

const srk_choice *srk_choices_get(const srk_choices *choices, size_t index) {
    return index < choices->list.candidates.count ? &choices->list.candidates.items[index].choice
                                                  : NULL;
}
