/* Looking for the faults in a ruleset: in what it declares, and then in random fights. */
#include <string.h>

#include "base/base.h"
#include "study/check/check.h"

enum { MOST_MISHAPS = 5 };

struct srk_checkup {
    srk_allocator allocator;
    srk_arena arena;
    srk_context context; /* The host's, with a trace. */
    srk_coverage coverage;
    srk_rules *rules;
    srk_checkup_info info;
    SRK_VECTOR(srk_flaw) flaws;
};

/* What the random fights have come to so far. */
typedef struct survey {
    srk_checkup *checkup;
    size_t *actions, *happenings; /* How often each has come about. */
    srk_success_counts successes;
    srk_map own_words;
    srk_failing_case failing_cases[MOST_MISHAPS];
    size_t failing_case_count;
} survey;

static bool comes_before(const srk_flaw *a, const srk_flaw *b) {
    int order = strcmp(a->error.file, b->error.file);
    return order ? order < 0 : a->error.line < b->error.line;
}

static bool add_remarks(srk_checkup *checkup, const srk_warnings *remarks, srk_flaw_kind kind) {
    for (size_t i = 0; i < remarks->count; i++) {
        srk_flaw flaw = {.kind = kind};
        srk__fail_at(&flaw.error, SRK_ERROR_SCRIPT, remarks->items[i].place, "%s",
                     remarks->items[i].message);
        if (!SRK_PUSH(&checkup->allocator, &checkup->flaws, flaw))
            return false;
        srk_flaw *place = &checkup->flaws.items[checkup->flaws.count - 1];
        for (; place > checkup->flaws.items && comes_before(&flaw, place - 1); place--)
            place[0] = place[-1];
        *place = flaw;
    }
    return true;
}

static void count_verb(srk_verbs verbs, size_t *counts, const char *name) {
    const srk_verb *verb = srk__verbs_find(verbs, name);
    if (verb)
        counts[verb - verbs.items]++;
}

static void learn(survey *self, const srk_event *event) {
    srk_verbs actions = self->checkup->rules->actions;
    const srk_verb *verb = srk__verbs_find(actions, event->action);
    if (!verb)
        return;
    srk_success_count *record = &self->successes.actions[verb - actions.items];
    record->tried++;
    record->worked += event->kind == SRK_EVENT_DECLARED;
}

static void count_events(survey *self, const srk_fight_generator *generator) {
    srk_checkup_info *info = &self->checkup->info;
    info->fights++;
    info->lines += generator->lines;
    info->mistakes += generator->mistakes;
    const srk_event *event;
    for (size_t i = 0; generator->fight && (event = srk_fight_event(generator->fight, i)); i++) {
        info->rounds += event->kind == SRK_EVENT_ROUND;
        info->accepted += event->kind == SRK_EVENT_DECLARED;
        info->refused += event->kind == SRK_EVENT_REFUSED && event->id != 0;
        info->landed += event->kind == SRK_EVENT_ACT;
        if (event->kind == SRK_EVENT_DECLARED || (event->kind == SRK_EVENT_REFUSED && event->id))
            learn(self, event);
        /* An action with no marker, such as a parry, has done all that it can once it is accepted.
         */
        if (event->kind == SRK_EVENT_ACT ||
            (event->kind == SRK_EVENT_DECLARED && event->to == SRK_NONE))
            count_verb(generator->rules->actions, self->actions, event->action);
        else if (event->kind == SRK_EVENT_HAPPENING)
            count_verb(generator->rules->happenings, self->happenings, event->action);
    }
}

/* Of the fights that meet one fault, the shortest is kept. It takes over the random fight's text.
 */
static void keep_failing_case(survey *self, srk_fight_generator *generator) {
    size_t index = 0;
    while (index < self->failing_case_count &&
           !srk__same_fault(&self->failing_cases[index].error, &generator->error))
        index++;
    srk_failing_case *failing_case = &self->failing_cases[index];
    if (index == self->failing_case_count)
        self->failing_case_count++;
    else if (failing_case->fight_text.pieces.count <= generator->fight_text.pieces.count)
        return;
    srk_fight_text spare = failing_case->fight_text;
    *failing_case = (srk_failing_case){.fight_text = generator->fight_text,
                                       .roll = generator->settings.roll,
                                       .error = generator->error};
    generator->fight_text = spare;
    generator->fight_text.arena.allocator = &self->checkup->allocator;
}

static srk_status play_fights(survey *self, const srk_checkup_settings *settings) {
    srk_status status = SRK_OK;
    /* Each fight that reaches a limit takes as long as a great many others, so one is enough. */
    for (size_t i = 0; i < settings->fights && self->failing_case_count < MOST_MISHAPS &&
                       status != SRK_ERROR_LIMIT && status != SRK_ERROR_MEMORY;
         i++) {
        srk_fight_generator generator = {
            .rules = self->checkup->rules,
            .dice = srk_dice_seed(settings->seed, i),
            .fight_text.arena.allocator = &self->checkup->allocator,
            .successes = self->successes,
            .own_words = &self->own_words,
        };
        status = srk__generator_play(&generator);
        count_events(self, &generator);
        if (generator.fight_text.out_of_memory)
            status = SRK_ERROR_MEMORY;
        if (status != SRK_OK && status != SRK_ERROR_MEMORY)
            keep_failing_case(self, &generator);
        srk_fight_free(generator.fight);
        srk__fight_text_free(&generator.fight_text);
    }
    return status == SRK_ERROR_MEMORY ? status : SRK_OK;
}

static srk_status add_failing_case(srk_checkup *checkup, srk_failing_case *failing_case) {
    SRK_TRY(srk__shrink(checkup->rules, failing_case));
    const char *lines = srk__fight_text_render(&failing_case->fight_text, 0);
    srk_flaw flaw = {
        .kind = failing_case->repeats ? SRK_FLAW_IN_FIGHT : SRK_FLAW_IN_FORECAST,
        .error = failing_case->error,
        .fight = lines ? srk__arena_format(&checkup->arena, "rules %s\n%s",
                                           checkup->rules->info.name, lines)
                       : NULL,
        .roll = failing_case->roll,
    };
    /* An error in no script has a line of the fight, which the `rules` line has pushed down. */
    flaw.error.line += !*flaw.error.file && flaw.error.line > 0;
    bool added = flaw.fight && SRK_PUSH(&checkup->allocator, &checkup->flaws, flaw);
    return added ? SRK_OK : SRK_ERROR_MEMORY;
}

/* Those with no words are left out, since the rules may keep them out of sight. */
static bool list_unseen(srk_arena *arena, srk_verbs verbs, const size_t *counts, srk_words *list) {
    const char **names = srk__arena_allocate(arena, verbs.count * sizeof *names);
    list->items = names;
    for (size_t i = 0; names && i < verbs.count; i++)
        if (counts[i] == 0 && verbs.items[i].info.forms.count > 0)
            names[list->count++] = verbs.items[i].info.name;
    return names != NULL;
}

static srk_status try_in_fights(srk_checkup *checkup, const srk_checkup_settings *settings) {
    const srk_rules *rules = checkup->rules;
    srk_arena *arena = &checkup->arena;
    survey *self = srk__arena_allocate(arena, sizeof *self);
    if (!self)
        return SRK_ERROR_MEMORY;
    self->checkup = checkup;
    self->actions = srk__arena_allocate(arena, rules->actions.count * sizeof(size_t));
    self->happenings = srk__arena_allocate(arena, rules->happenings.count * sizeof(size_t));
    srk_success_counts *known = &self->successes;
    known->stats = srk__arena_allocate(arena, rules->stat_count * sizeof(srk_success_count));
    known->actions = srk__arena_allocate(arena, rules->actions.count * sizeof(srk_success_count));
    known->happenings =
        srk__arena_allocate(arena, rules->happenings.count * sizeof(srk_success_count));
    self->own_words.arena = arena;
    if (!srk__collect_own_words(rules, &self->own_words) || !self->actions || !self->happenings ||
        !known->stats || !known->actions || !known->happenings)
        return SRK_ERROR_MEMORY;

    checkup->coverage.rules = rules;
    if (self->own_words.count == 0)
        checkup->context.trace = NULL;
    srk_status status = play_fights(self, settings);
    checkup->context.trace = NULL;
    for (size_t i = 0; i < self->failing_case_count; i++) {
        if (status == SRK_OK)
            status = add_failing_case(checkup, &self->failing_cases[i]);
        srk__fight_text_free(&self->failing_cases[i].fight_text);
    }
    SRK_TRY(status);
    SRK_TRY(srk__coverage_finish(&checkup->coverage));
    srk_checkup_info *info = &checkup->info;
    info->functions = checkup->coverage.total;
    info->functions_run = checkup->coverage.run;
    bool listed = list_unseen(arena, rules->actions, self->actions, &info->unseen_actions) &&
                  list_unseen(arena, rules->happenings, self->happenings, &info->unseen_happenings);
    return listed ? SRK_OK : SRK_ERROR_MEMORY;
}

static bool list_printed(srk_checkup *checkup) {
    const srk_warnings *printed = &checkup->rules->printed;
    const char **lines = srk__arena_allocate(&checkup->arena, printed->count * sizeof *lines);
    for (size_t i = 0; lines && i < printed->count; i++)
        lines[i] = printed->items[i].message;
    checkup->info.printed = (srk_words){lines, printed->count};
    return lines != NULL;
}

static srk_status examine(srk_checkup *checkup, const srk_checkup_settings *settings) {
    const srk_rules *rules = checkup->rules;
    if (!add_remarks(checkup, &rules->faults, SRK_FLAW_FAULT) ||
        !add_remarks(checkup, &rules->warnings, SRK_FLAW_DOUBT) || !list_printed(checkup))
        return SRK_ERROR_MEMORY;
    if (rules->faults.count > 0)
        return SRK_OK;
    checkup->info.rules = rules->info.name;
    return settings && settings->fights > 0 ? try_in_fights(checkup, settings) : SRK_OK;
}

srk_status srk_checkup_new(const srk_context *context, const char *stack,
                           const srk_checkup_settings *settings, srk_checkup **checkup,
                           srk_error *error) {
    if (checkup)
        *checkup = NULL;
    if (!context || !stack || !checkup)
        return srk__fail_null(error, __func__);
    if (settings)
        SRK_TRY(srk__check_reserved(&settings->reserved, "srk_checkup_settings", error));
    srk_checkup *made = *checkup = srk__allocate(&context->allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->allocator = context->allocator;
    made->arena.allocator = &made->allocator;
    made->coverage.arena.allocator = &made->allocator;
    made->coverage.places.arena = &made->coverage.arena;
    made->context = *context;
    made->context.trace = settings && settings->fights > 0 ? srk__coverage_trace : NULL;
    made->context.trace_user = &made->coverage;
    srk_status status = srk__rules_inspect(&made->context, stack, &made->rules, error);
    if (status == SRK_OK && examine(made, settings) != SRK_OK)
        status = srk__fail_memory(error);
    if (status != SRK_OK) {
        srk_checkup_free(made);
        *checkup = NULL;
    }
    return status;
}

void srk_checkup_free(srk_checkup *checkup) {
    if (!checkup)
        return;
    srk_allocator allocator = checkup->allocator;
    srk_rules_free(checkup->rules);
    srk__coverage_free(&checkup->coverage);
    srk__release(&allocator, checkup->flaws.items);
    srk__arena_clear(&checkup->arena);
    srk__release(&allocator, checkup);
}

const srk_checkup_info *srk_checkup_about(const srk_checkup *checkup) {
    return &checkup->info;
}

const srk_flaw *srk_checkup_flaw(const srk_checkup *checkup, size_t index) {
    return index < checkup->flaws.count ? &checkup->flaws.items[index] : NULL;
}

const srk_gap *srk_checkup_gap(const srk_checkup *checkup, size_t index) {
    return index < checkup->coverage.gaps.count ? &checkup->coverage.gaps.items[index] : NULL;
}
