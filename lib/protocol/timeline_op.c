/* The `timeline` operation: plans in, and the order in which they land out. */
#include "protocol/protocol.h"

#include <string.h>

enum { MAX_PLANS = 10000, MAX_ROUNDS = 1000 };

/* In the order of their enums. */
static const char *const overflows[] = {"refuse", "carry", "allow", "queue", NULL};
static const char *const phases[] = {"ready", "blow", "end", NULL};

static const srk_json_shape rank = {.types = SRK_JSON_WHOLE, .min = 0, .max = SRK_MAX_SR};
static const srk_json_shape signed_rank = {
    .types = SRK_JSON_WHOLE, .min = -SRK_MAX_SR, .max = SRK_MAX_SR};

static const srk_member term_fields[] = {
    {"label", &srk__text_shape, true},
    {"sr", &signed_rank, true},
    {0},
};

static const srk_member plan_fields[] = {
    {"actor", &srk__text_shape, true},
    {"name", &srk__text_shape, false},
    {"round", SRK_WHOLE(1, MAX_ROUNDS), false},
    {"cost", &signed_rank, false},
    {"terms", SRK_LIST_OF(SRK_OBJECT(term_fields), SRK_MAX_TERMS), false},
    {"not_before", &rank, false},
    {"lanes", SRK_LIST_OF(&srk__text_shape, SRK_MAX_LANES), false},
    {"slots", SRK_MAP_OF(&rank), false},
    {"interrupts", &srk__flag_shape, false},
    {"overflow", SRK_ONE_OF(overflows), false},
    {"phase", SRK_ONE_OF(phases), false},
    {"stage", &rank, false},
    {"tie", SRK_LIST_OF(SRK_WHOLE(-INT32_MAX, INT32_MAX), SRK_TIE_KEYS), false},
    {0},
};

const srk_member srk__timeline_fields[] = {
    {"round_length", &rank, true},
    {"slots", SRK_MAP_OF(&rank), false},
    {"plans", SRK_LIST_OF(SRK_OBJECT(plan_fields), MAX_PLANS), true},
    {0},
};

/* One of the request's plans, with numbers in place of its names. */
typedef struct entry {
    const json_t *given;
    srk_plan plan;
    srk_slots slots;
    int round;           /* In which it is declared, or else was refused. */
    const char *refusal; /* Or NULL. */
    bool timed;          /* Whether `activity` has its times. */
    srk_activity activity;
} entry;

typedef struct sorter {
    srk_call *call;
    srk_timeline *timeline;
    srk_map actors, lanes, slots;
    entry *entries;
    size_t count;
    entry **waiting; /* By activity. There are never more of those than of plans. */
    size_t unsettled;
} sorter;

/* Numbers names from 0, as they come. -1 if memory ran out. */
static int number_of(srk_map *names, const char *name) {
    const srk_map_entry *found = srk__map_add(names, name, strlen(name), (int)names->count);
    return found ? found->value : -1;
}

static srk_status read_slots(sorter *self, json_t *given, bool declares, srk_slots *slots) {
    srk_error *error = self->call->error;
    const char *name;
    json_t *count;
    json_object_foreach(given, name, count) {
        if (!declares && !srk__map_find(&self->slots, name, strlen(name)))
            return srk__fail(error, SRK_ERROR_INPUT, "the timeline's 'slots' have no '%.60s'",
                             name);
        int slot = number_of(&self->slots, name);
        if (slot < 0)
            return srk__fail_memory(error);
        if (slot >= SRK_MAX_SLOTS)
            return srk__fail(error, SRK_ERROR_LIMIT, "a timeline may have %d kinds of slot at most",
                             SRK_MAX_SLOTS);
        slots->count[slot] = srk__int_value(count);
    }
    return SRK_OK;
}

static srk_status read_lanes(sorter *self, const json_t *given, unsigned *lanes) {
    *lanes = given ? 0 : (1U << SRK_MAX_LANES) - 1;
    for (size_t i = 0; i < json_array_size(given); i++) {
        int lane = number_of(&self->lanes, json_string_value(json_array_get(given, i)));
        if (lane < 0)
            return srk__fail_memory(self->call->error);
        if (lane >= SRK_MAX_LANES)
            return srk__fail(self->call->error, SRK_ERROR_LIMIT,
                             "a timeline may have %d lanes at most", SRK_MAX_LANES);
        *lanes |= 1U << lane;
    }
    return SRK_OK;
}

static srk_status read_cost(const json_t *given, int *total, srk_error *error) {
    const json_t *terms = srk__get(given, "terms");
    if (!terms == !srk__get(given, "cost"))
        return srk__fail(error, SRK_ERROR_USAGE, "a plan needs either 'cost' or 'terms'");
    srk_cost cost = {0};
    for (size_t i = 0; i < json_array_size(terms); i++) {
        const json_t *term = json_array_get(terms, i);
        if (srk_cost_add(&cost, (srk_term){.label = srk__get_text(term, "label"),
                                           .sr = srk__get_int(term, "sr", 0)}) != SRK_OK)
            return srk__fail(error, SRK_ERROR_LIMIT, "the terms come to more than the limit of %d",
                             SRK_MAX_SR);
    }
    *total = srk__get_int(given, "cost", cost.total);
    return SRK_OK;
}

static srk_status read_plan(sorter *self, const json_t *given, entry *read) {
    *read = (entry){.given = given, .round = srk__get_int(given, "round", 1)};
    srk_plan *plan = &read->plan;
    *plan = (srk_plan){
        .not_before = srk__get_int(given, "not_before", 0),
        .interrupts = srk__get_flag(given, "interrupts"),
        .overflow =
            (srk_overflow)srk__get_choice(given, "overflow", overflows, SRK_OVERFLOW_REFUSE),
        .phase = (srk_phase)(SRK_PHASE_READY + srk__get_choice(given, "phase", phases, 1)),
        .stage = srk__get_int(given, "stage", 0),
    };
    const json_t *tie = srk__get(given, "tie");
    for (size_t i = 0; i < json_array_size(tie); i++)
        plan->tie[i] = srk__int_value(json_array_get(tie, i));

    size_t known = self->actors.count;
    plan->actor = number_of(&self->actors, srk__get_text(given, "actor"));
    if (plan->actor < 0 || (self->actors.count > known &&
                            srk_timeline_add_actor(self->timeline, &plan->actor) != SRK_OK))
        return srk__fail_memory(self->call->error);
    SRK_TRY(read_cost(given, &plan->cost, self->call->error));
    SRK_TRY(read_lanes(self, srk__get(given, "lanes"), &plan->lanes));
    return read_slots(self, srk__get(given, "slots"), false, &read->slots);
}

static void refuse(sorter *self, entry *refused, const char *code) {
    refused->refusal = code;
    refused->round = srk_timeline_round(self->timeline);
    self->unsettled--;
}

static srk_status declare(sorter *self, entry *declared) {
    srk_timeline *timeline = self->timeline;
    int actor = declared->plan.actor;
    if (!srk_timeline_spend(timeline, actor, &declared->slots)) {
        refuse(self, declared, "no_slot");
        return SRK_OK;
    }
    srk_status status = srk_timeline_add(timeline, &declared->plan, &declared->activity);
    if (status == SRK_ERROR_MEMORY)
        return srk__fail_memory(self->call->error);
    if (status == SRK_ERROR_NO_FIT) {
        declared->timed = true;
        refuse(self, declared, "does_not_fit");
        for (int i = 0; i < SRK_MAX_SLOTS; i++)
            declared->slots.count[i] *= -1;
        srk_timeline_spend(timeline, actor, &declared->slots);
        return SRK_OK;
    }
    if (status != SRK_OK)
        return srk__fail(self->call->error, SRK_ERROR_LIMIT,
                         "an actor may have %d plans waiting at most, and none later than %d",
                         SRK_MAX_PENDING, SRK_MAX_SR);
    self->waiting[declared->activity.id] = declared;
    for (const srk_activity *late; (late = srk_timeline_overflowing(timeline, actor));) {
        entry *pushed = self->waiting[late->id];
        pushed->activity = *late;
        pushed->timed = true;
        refuse(self, pushed, "pushed_out");
        srk_timeline_cancel(timeline, late->id);
    }
    return SRK_OK;
}

static void add_entry(const sorter *self, const entry *settled, int round) {
    srk_buffer *reply = self->call->reply;
    srk__json_object(reply, NULL);
    srk__json_number(reply, "plan", settled - self->entries);
    srk__json_text(reply, "actor", srk__get_text(settled->given, "actor"));
    srk__json_text(reply, "name", srk__get_text(settled->given, "name"));
    srk__json_text(reply, "code", settled->refusal);
    srk__json_number(reply, "round", round);
    if (settled->timed) {
        srk__json_number(reply, "stage", settled->activity.plan.stage);
        srk__json_number(reply, "start", settled->activity.start);
        srk__json_number(reply, "sr", settled->activity.end);
    }
    if (!settled->refusal)
        srk__json_flag(reply, "simultaneous", settled->activity.simultaneous);
    srk__json_end_object(reply);
}

static srk_status play_round(sorter *self, int round) {
    for (size_t i = 0; i < self->count; i++)
        if (self->entries[i].round == round && !self->entries[i].refusal)
            SRK_TRY(srk__in_field(self->call->fault, declare(self, &self->entries[i]), "plans[%zu]",
                                  i));
    for (srk_activity taken; srk_timeline_take(self->timeline, SRK_MAX_SR, &taken);) {
        entry *landed = self->waiting[taken.id];
        landed->activity = taken;
        landed->timed = true;
        self->unsettled--;
        add_entry(self, landed, round);
    }
    srk_timeline_next_round(self->timeline);
    return SRK_OK;
}

static srk_status order(sorter *self) {
    srk_call *call = self->call;
    srk_slots allowance = {0};
    SRK_TRY(srk__in_field(call->fault,
                          read_slots(self, srk__get(call->request, "slots"), true, &allowance),
                          "slots"));
    srk_timeline_allow(self->timeline, &allowance);
    for (size_t i = 0; i < self->count; i++) {
        const json_t *given = json_array_get(srk__get(call->request, "plans"), i);
        SRK_TRY(
            srk__in_field(call->fault, read_plan(self, given, &self->entries[i]), "plans[%zu]", i));
    }

    srk__json_list(call->reply, "landings");
    for (int round = 1; self->unsettled > 0; round++) {
        if (round > MAX_ROUNDS)
            return srk__fail(call->error, SRK_ERROR_LIMIT,
                             "the plans take more than the limit of %d rounds", MAX_ROUNDS);
        SRK_TRY(play_round(self, round));
    }
    srk__json_end_list(call->reply);

    srk__json_list(call->reply, "refusals");
    for (size_t i = 0; i < self->count; i++)
        if (self->entries[i].refusal)
            add_entry(self, &self->entries[i], self->entries[i].round);
    srk__json_end_list(call->reply);
    return SRK_OK;
}

srk_status srk__order_plans(srk_call *call) {
    size_t count = json_array_size(srk__get(call->request, "plans"));
    sorter self = {
        .call = call,
        .actors.arena = &call->arena,
        .lanes.arena = &call->arena,
        .slots.arena = &call->arena,
        .entries = srk__call_allocate(call, count, sizeof *self.entries),
        .waiting = srk__call_allocate(call, count, sizeof *self.waiting),
        .count = count,
        .unsettled = count,
    };
    if (!self.entries || !self.waiting ||
        srk_timeline_new(call->server->allocator, srk__get_int(call->request, "round_length", 0),
                         &self.timeline) != SRK_OK)
        return srk__fail_memory(call->error);
    srk_status status = order(&self);
    srk_timeline_free(self.timeline);
    return status;
}
