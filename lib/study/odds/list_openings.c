/* The ways in which a fighter could begin a fight, each as a scenario of its own. */
#include <string.h>

#include "study/odds/sweep.h"

/* An attack is tried on each of so many foes or groups at most. */
enum { MOST_TARGETS = 6, MOST_OPENINGS = 200 };

typedef struct lister {
    srk_opening_list *list;
    const srk_scenario *scenario;
    size_t position; /* Among its commands: just before time first passes. */
    const srk_phrase *intent;
    size_t intent_count;
    const char *foes[MOST_TARGETS];
    size_t foe_count;
} lister;

static srk_status begin_first_round(lister *self, srk_error *error) {
    const srk_scenario *scenario = self->scenario;
    size_t at = 0;
    while (at < scenario->command_count && scenario->commands[at].kind != SRK_DO_ROUND)
        at++;
    if (scenario->is_save || at == scenario->command_count)
        return srk__fail_at(error, SRK_ERROR_INPUT,
                            (srk_place){.file = scenario->commands[0].place.file},
                            "openings are tried in the first round of a fight file, and %s",
                            scenario->is_save ? "this is a save" : "this has no 'usually' line");
    do
        at++;
    while (at < scenario->command_count && !srk__lets_time_pass(&scenario->commands[at]));
    self->position = at;
    SRK_TRY(srk_fight_new(scenario->rules, NULL, &self->list->fight, error));
    return srk__fight_apply(self->list->fight, scenario->commands, at, error);
}

static void list_foes(lister *self, int side) {
    for (size_t i = 0; i < self->position && self->foe_count < MOST_TARGETS; i++) {
        const srk_instruction *joins = &self->scenario->commands[i];
        if (joins->kind == SRK_DO_FIGHTER && !joins->text &&
            srk__fight_side_of(self->list->fight, joins->name) != side)
            self->foes[self->foe_count++] = joins->name;
    }
}

/* The opening takes the place of what is like it. The rest follows, for as far as it fits. */
static srk_phrase *add_rest(const lister *self, srk_instruction *statement) {
    srk_phrase *all =
        srk__arena_allocate(self->list->arena, (self->intent_count + 1) * sizeof *all);
    srk_action_traits traits = srk__fight_traits(self->list->fight, statement->phrases);
    if (all)
        all[0] = statement->phrases[0];
    bool kept = false;
    for (size_t i = 0; all && i < self->intent_count && !traits.replaces_orders; i++) {
        const srk_phrase *order = &self->intent[i];
        bool follows_kept = kept;
        kept = strcmp(order->verb, all->verb) != 0 &&
               !(traits.hostile && srk__fight_traits(self->list->fight, order).hostile);
        if (kept) {
            all[statement->phrase_count] = *order;
            all[statement->phrase_count++].otherwise &= follows_kept;
        }
    }
    statement->phrases = all;
    return all;
}

/* `statement` is NULL for the fight as it is written. */
static srk_status add_trial(const lister *self, const srk_instruction *statement, const char *text,
                            srk_error *error) {
    srk_opening_list *list = self->list;
    srk_opening_trial trial = {.scenario = *self->scenario};
    if (list->trials.count == MOST_OPENINGS)
        return srk__fail(error, SRK_ERROR_LIMIT, "%s has more than the limit of %d openings",
                         list->fighter, MOST_OPENINGS);
    if (statement) {
        const srk_instruction *old = self->scenario->commands;
        size_t count = trial.scenario.command_count++, at = self->position;
        srk_instruction *commands = srk__arena_allocate(list->arena, (count + 1) * sizeof *old);
        if (!commands || !text || !(trial.result.text = srk__arena_string(list->arena, text)))
            return srk__fail_memory(error);
        memcpy(commands, old, at * sizeof *old);
        srk__copy_bytes(commands + at + 1, old + at, (count - at) * sizeof *old);
        commands[at] = *statement;
        commands[at].place = old[at - 1].place;
        if (!add_rest(self, &commands[at]))
            return srk__fail_memory(error);
        trial.scenario.commands = commands;
    }
    return SRK_PUSH(list->arena->allocator, &list->trials, trial) ? SRK_OK
                                                                  : srk__fail_memory(error);
}

/* A statement is held until time passes, so each only replaces the last. */
static srk_status read_statement(const lister *self, const srk_deed *deed,
                                 srk_instruction *statement, srk_error *error) {
    srk_fight *fight = self->list->fight;
    srk_command command = {
        .kind = SRK_COMMAND_STATEMENT, .who = self->list->fighter, .deeds = deed, .deed_count = 1};
    SRK_TRY(srk_fight_do(fight, &command, error));
    *statement = *srk__fight_journal(fight, srk__fight_mark(fight).commands - 1);
    return SRK_OK;
}

/* A command is written with every name in quotes, which few need. NULL if memory ran out. */
static const char *without_quotes(const lister *self, const char *text) {
    char *bare = srk__arena_string(self->list->arena, text), *end = bare;
    if (!bare || strpbrk(text, ",:#") || strstr(text, "\"\""))
        return bare;
    for (; *text; text++) {
        if (*text != '"')
            *end++ = *text;
    }
    *end = '\0';
    return bare;
}

static bool takes_target(const lister *self, const srk_instruction *statement) {
    const srk_verb *verb =
        srk__verbs_find(self->scenario->rules->actions, statement->phrases->verb);
    for (size_t i = 0; i < verb->info.parameter_count; i++) {
        if (strcmp(verb->info.parameters[i].key, "target") == 0)
            return srk__fight_traits(self->list->fight, statement->phrases).hostile;
    }
    return false;
}

static srk_status add_choice(const lister *self, const srk_choice *choice, srk_error *error) {
    srk_field fields[SRK_MAX_FORM_PARAMETERS + 1];
    srk_deed deed = {choice->deed.verb, fields, choice->deed.parameter_count};
    for (size_t i = 0; i < deed.parameter_count; i++) {
        fields[i] = choice->deed.parameters[i];
        /* Any other is only a sample, such as a distance of 1 m. */
        if (fields[i].type != SRK_TYPE_WEAPON && fields[i].type != SRK_TYPE_SPELL)
            return SRK_OK;
    }
    srk_instruction statement;
    SRK_TRY(read_statement(self, &deed, &statement, error));
    if (deed.parameter_count == 0 || self->foe_count < 2 || !takes_target(self, &statement))
        return add_trial(self, &statement, choice->text, error);

    deed.parameter_count++;
    for (size_t i = 0; i < self->foe_count; i++) {
        fields[deed.parameter_count - 1] =
            (srk_field){"target", SRK_TYPE_FIGHTER, 0, self->foes[i]};
        SRK_TRY(read_statement(self, &deed, &statement, error));
        SRK_TRY(add_trial(self, &statement, without_quotes(self, statement.phrases->text), error));
    }
    return SRK_OK;
}

srk_status srk__list_openings(const srk_scenario *scenario, const char *fighter,
                              srk_opening_list *list, srk_error *error) {
    lister self = {.list = list, .scenario = scenario};
    srk_choices *choices;
    SRK_TRY(begin_first_round(&self, error));
    SRK_TRY(srk_choices_menu(list->fight, fighter, false, &choices, error));
    srk_status status = srk_fight_find_name(list->fight, fighter, &list->fighter, error);
    if (status == SRK_OK) {
        int side = srk__fight_side_of(list->fight, list->fighter);
        list->side = srk__fight_side_name(list->fight, side);
        self.intent = srk__fight_intent(list->fight, list->fighter, &self.intent_count);
        list_foes(&self, side);
        status = add_trial(&self, NULL, NULL, error);
    }
    const srk_choice *choice;
    for (size_t i = 0; status == SRK_OK && (choice = srk_choices_get(choices, i)); i++) {
        if (choice->code == SRK_REFUSAL_NONE)
            status = add_choice(&self, choice, error);
    }
    srk_choices_free(choices);
    return status;
}
