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
    bool menu, adding;
    const srk_command *after; /* A statement that he has yet to make, or NULL. */
    srk_speaker speaker;
    srk_candidate *candidate; /* That is being judged. */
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
static bool begin_statement(choice_query *self) {
    const srk_fight *fight = &self->copy.fight;
    const srk_fighter *speaker = srk__fighter_at(fight, self->fighter);
    srk_round_state state = self->adding ? fight->world.progress.state : SRK_ROUND_NONE;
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

static srk_status read_statement(choice_query *self, srk_parser *parser, const char *line) {
    srk_keyword keyword;
    parser->arena = &self->list->arena;
    SRK_TRY(srk__parser_start(parser, srk__span_of(line)));
    SRK_TRY(srk__read_keyword(parser, &keyword));
    SRK_TRY(srk__read_line(parser, keyword));
    const srk_instruction *said =
        &parser->schedule.commands.items[parser->schedule.commands.count - 1];
    self->earlier = said->phrase_count;
    self->phrases = srk__arena_allocate(parser->arena, (self->earlier + 1) * sizeof *self->phrases);
    if (!self->phrases)
        return srk__fail_memory(parser->error);
    srk__copy_bytes(self->phrases, said->phrases, self->earlier * sizeof *self->phrases);
    return SRK_OK;
}

static srk_status begin_with_unsaid(choice_query *self, srk_error *error) {
    srk_fight *fight = &self->copy.fight;
    srk_scratch_parser scratch;
    SRK_TRY(srk__scratch_parser_open(&scratch, fight, error));
    scratch.parser.error = error;
    srk_buffer line = {.allocator = fight->allocator};
    srk_status status = srk__command_line(fight->rules, self->after, &line, error);
    if (status == SRK_OK)
        status = srk__command_outcome(
            read_statement(self, &scratch.parser, srk__buffer_text(&line)), error);
    srk__buffer_free(&line);
    srk__scratch_parser_close(&scratch);
    return status;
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

/* Asks the action's `never`, of a table such as an act that has yet to be prepared. */
static void ask_if_never(srk_fight *fight, const void *user) {
    choice_query *self = *(choice_query *const *)user;
    lua_State *lua = fight->lua;
    const srk_phrase *phrase = &self->candidate->phrase;
    const srk_action *action =
        &fight->compiled.actions[srk__verbs_find(fight->rules->actions, phrase->verb) -
                                 fight->rules->actions.items];
    if (!action->never)
        return;
    srk__push_phrases(fight, self->fighter, phrase, 1);
    lua_rawgeti(lua, -1, 1);
    srk__push_fighter(fight, self->fighter);
    lua_setfield(lua, -2, "actor");
    srk__call_query(fight, action->never, lua_gettop(lua), 1, 1);
    if (lua_toboolean(lua, -1))
        self->candidate->choice.availability = SRK_AVAILABLE_NEVER;
}

static srk_status judge_availability(choice_query *self, srk_candidate *candidate, bool is_mistake,
                                     srk_error *error) {
    srk_choice *choice = &candidate->choice;
    if (choice->code == SRK_REFUSAL_NONE)
        return SRK_OK;
    choice->availability = is_mistake || choice->code == SRK_REFUSAL_UNDEFINED
                               ? SRK_AVAILABLE_NEVER
                               : SRK_AVAILABLE_NOT_NOW;
    candidate->is_mistake = is_mistake;
    if (choice->availability == SRK_AVAILABLE_NEVER)
        return SRK_OK;
    self->candidate = candidate;
    return srk__transact(&self->copy.fight, ask_if_never, &self, error);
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
    return kept ? judge_availability(self, candidate, status != SRK_OK, error)
                : srk__fail_memory(error);
}

/* ---- All of them ---- */

static int first_who_is_in(const srk_fight *fight, srk_fighter_range range) {
    SRK_FOR_EACH (fighter, fight, range) {
        if (!srk__fighter_at(fight, fighter)->out)
            return fighter;
    }
    return range.first;
}

static srk_words list_own_gear(choice_query *self, const char *key) {
    srk_fight *fight = &self->copy.fight;
    lua_State *lua = fight->lua;
    srk__push_fighter(fight, self->fighter);
    size_t count = lua_getfield(lua, -1, key) == LUA_TTABLE ? (size_t)lua_rawlen(lua, -1) : 0;
    const char **names =
        srk__check_alloc(lua, srk__arena_allocate(&self->list->arena, count * sizeof *names));
    srk_words gear = {names, 0};
    for (int list = lua_gettop(lua), i = 1; (size_t)i <= count; i++, lua_settop(lua, list)) {
        if (lua_rawgeti(lua, list, i) == LUA_TTABLE &&
            lua_getfield(lua, list + 1, "undeclared") == LUA_TNIL &&
            lua_getfield(lua, list + 1, "name") == LUA_TSTRING)
            names[gear.count++] = srk__intern(fight, lua_tostring(lua, -1));
    }
    return gear;
}

static void list_gear(srk_fight *fight, const void *user) {
    /* With no spells of his own, a fighter is offered this many of those that anyone may cast. */
    enum { MOST_KNOWN_SPELLS = 16 };
    choice_query *self = *(choice_query *const *)user;
    srk_speaker *speaker = &self->speaker;
    speaker->weapons = list_own_gear(self, "weapons");
    speaker->spells = list_own_gear(self, "spells");
    if (speaker->spells.count == 0 && !self->menu) {
        speaker->spells = fight->rules->spells;
        speaker->spells.count =
            speaker->spells.count < MOST_KNOWN_SPELLS ? speaker->spells.count : MOST_KNOWN_SPELLS;
    }
}

static bool names_gear(const srk_deed *deed) {
    for (size_t i = 0; i < deed->parameter_count; i++) {
        if (deed->parameters[i].type == SRK_TYPE_WEAPON ||
            deed->parameters[i].type == SRK_TYPE_SPELL)
            return true;
    }
    return false;
}

/* Leaves out gear that could never suit, and an action without gear where some does. */
static void trim_to_menu(srk_choice_list *list) {
    srk_candidate *all = list->candidates.items;
    size_t kept = 0;
    for (size_t i = 0; i < list->candidates.count; i++) {
        const srk_choice *choice = &all[i].choice;
        bool unsuited = choice->availability == SRK_AVAILABLE_NEVER && !all[i].is_mistake &&
                        names_gear(&choice->deed);
        bool needless =
            all[i].is_fallback && kept > 0 && all[kept - 1].choice.deed.verb == choice->deed.verb;
        if (!unsuited && !needless)
            all[kept++] = all[i];
    }
    list->candidates.count = kept;
}

static srk_status list_candidates(choice_query *self, srk_error *error) {
    srk_fight *fight = &self->copy.fight;
    int foe = srk__first_foe(fight, self->fighter);
    srk_buffer earlier = {.allocator = fight->allocator};
    for (size_t i = 0; i < self->earlier; i++)
        srk__buffer_format(&earlier, "%s, ", self->phrases[i].text);
    self->speaker.name = self->name;
    self->speaker.foe = srk__fighter_at(fight, foe == SRK_NOBODY ? self->fighter : foe)->name;
    self->speaker.earlier = srk__buffer_text(&earlier);
    self->speaker.bare_too = self->menu;
    srk_status status = earlier.failed
                            ? srk__fail_memory(error)
                            : srk__list_candidates(fight, &self->speaker, self->list, error);
    srk__buffer_free(&earlier);
    return status;
}

static srk_status list_choices(choice_query *self, const char *typed, srk_error *error) {
    srk_fight *fight = &self->copy.fight;
    SRK_TRY(srk_fight_find_name(fight, typed, &self->name, error));
    self->fighter = first_who_is_in(fight, srk__find_fighters(fight, self->name));
    if (self->after)
        SRK_TRY(begin_with_unsaid(self, error));
    else if (!begin_statement(self))
        return srk__fail_memory(error);
    SRK_TRY(srk__transact(fight, list_gear, &self, error));
    SRK_TRY(list_candidates(self, error));
    for (size_t i = 0; i < self->list->candidates.count; i++)
        SRK_TRY(judge(self, &self->list->candidates.items[i], error));
    if (self->menu)
        trim_to_menu(self->list);
    return SRK_OK;
}

static srk_status make_choices(srk_fight *fight, const char *fighter, choice_query *self,
                               const char *function, srk_choices **choices, srk_error *error) {
    if (choices)
        *choices = NULL;
    if (!fight || !fighter || !choices)
        return srk__fail_null(error, function);
    SRK_TRY(srk__copy_open(&self->copy, fight, error));
    srk_choices *made = srk__allocate(fight->allocator, sizeof *made);
    if (made) {
        made->list.arena.allocator = fight->allocator;
        self->list = &made->list;
    }
    srk_status status = made ? list_choices(self, fighter, error) : srk__fail_memory(error);
    srk__copy_close(&self->copy, made ? &made->memory : NULL);
    if (status == SRK_OK)
        *choices = made;
    else
        srk_choices_free(made);
    return status;
}

srk_status srk_choices_new(srk_fight *fight, const char *fighter, bool adding,
                           srk_choices **choices, srk_error *error) {
    return make_choices(fight, fighter, &(choice_query){.adding = adding}, __func__, choices,
                        error);
}

srk_status srk_choices_menu(srk_fight *fight, const char *fighter, bool adding,
                            srk_choices **choices, srk_error *error) {
    return make_choices(fight, fighter, &(choice_query){.menu = true, .adding = adding}, __func__,
                        choices, error);
}

srk_status srk_choices_after(srk_fight *fight, const char *fighter, const srk_deed *deeds,
                             size_t count, srk_choices **choices, srk_error *error) {
    srk_command after = {
        .kind = SRK_COMMAND_STATEMENT, .who = fighter, .deeds = deeds, .deed_count = count};
    return make_choices(fight, fighter, &(choice_query){.menu = true, .after = &after}, __func__,
                        choices, error);
}

void srk_choices_free(srk_choices *choices) {
    if (!choices)
        return;
    const srk_allocator *allocator = choices->list.arena.allocator;
    srk__arena_clear(&choices->list.arena);
    srk__release(allocator, choices->list.candidates.items);
    srk__answer_free(choices, &choices->memory);
}

const srk_choice *srk_choices_get(const srk_choices *choices, size_t index) {
    return index < choices->list.candidates.count ? &choices->list.candidates.items[index].choice
                                                  : NULL;
}
