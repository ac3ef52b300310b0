/* Cards: each fighter is taken out of his fight, and the ruleset's lines are tried on him alone. */
#include "study/study.h"

#include <string.h>

#include "base/base.h"
#include "fight/fight.h"
#include "scenario/scenario.h"

enum { MAX_LINES = 500 };

/* No fight can give this name, since '#' begins a comment. */
static const char FOE[] = "#foe";

typedef struct sheet {
    srk_card card;
    const srk_instruction *joins;
    SRK_VECTOR(srk_instruction) gear;
    SRK_VECTOR(srk_phrase) said;
    SRK_VECTOR(srk_card_line) lines;
    const srk_card_fact *facts;
    size_t fact_count;
    bool is_chosen;
} sheet;

struct srk_cards {
    const srk_allocator *allocator;
    srk_arena arena;
    srk_fight *fight; /* Holds the events. */
    SRK_VECTOR(sheet) sheets;
    srk_map sheet_index; /* By the name of a fighter, a group, or a member of one. */
    SRK_VECTOR(sheet *) chosen;
    SRK_VECTOR(sheet *) participants;
    bool begun; /* The commands that have been filed include a round. */
    SRK_VECTOR(srk_instruction) set_up;
};

static sheet *sheet_named(const srk_cards *cards, const char *name) {
    const srk_map_entry *entry =
        name ? srk__map_find(&cards->sheet_index, name, strlen(name)) : NULL;
    return entry ? &cards->sheets.items[entry->value] : NULL;
}

static void note_side(sheet *own, const srk_instruction *command) {
    for (size_t i = 0; i < command->fields.count; i++) {
        if (command->fields.items[i].text && strcmp(command->fields.items[i].key, "side") == 0)
            own->card.side = command->fields.items[i].text;
    }
}

static bool add_sheet(srk_cards *cards, const srk_instruction *joins) {
    int index = (int)cards->sheets.count;
    for (int member = 0; member <= joins->number; member++) {
        const char *name =
            member ? srk__arena_format(&cards->arena, "%s %d", joins->name, member) : joins->name;
        if (!name || !srk__map_add(&cards->sheet_index, name, strlen(name), index))
            return false;
    }
    sheet added = {.card = {.fighter = joins->name, .side = joins->name}, .joins = joins};
    note_side(&added, joins);
    return SRK_PUSH(cards->allocator, &cards->sheets, added);
}

static bool add_said(srk_cards *cards, sheet *own, const srk_phrase *phrase) {
    for (size_t i = 0; i < own->said.count; i++) {
        if (strcmp(own->said.items[i].text, phrase->text) == 0)
            return true;
    }
    return own->said.count == MAX_LINES || SRK_PUSH(cards->allocator, &own->said, *phrase);
}

/* A copy joins as his model did, and is then given what he was. */
static bool add_copy(srk_cards *cards, const srk_instruction *command) {
    size_t model = (size_t)(sheet_named(cards, command->subject) - cards->sheets.items);
    srk_instruction *joins =
        srk__arena_copy(&cards->arena, cards->sheets.items[model].joins, sizeof *joins);
    if (!joins)
        return false;
    joins->name = command->name;
    joins->number = command->number;
    joins->id = NULL;
    bool added = add_sheet(cards, joins);
    sheet *own = sheet_named(cards, command->name);
    if (added) {
        own->card.side = cards->sheets.items[model].card.side;
        note_side(own, command);
    }
    for (size_t i = 0; added && i < cards->sheets.items[model].gear.count; i++) {
        srk_instruction given = cards->sheets.items[model].gear.items[i];
        given.subject = command->name;
        given.id = NULL;
        added = (given.kind == SRK_DO_RENAME && !given.name) ||
                SRK_PUSH(cards->allocator, &own->gear, given);
    }
    srk_instruction set = {.kind = SRK_DO_SET,
                           .place = command->place,
                           .subject = command->name,
                           .part = SRK_TYPE_FIGHTER,
                           .fields = command->fields};
    return added && SRK_PUSH(cards->allocator, &own->gear, set);
}

static bool add_name(srk_cards *cards, sheet *own, const srk_instruction *rename) {
    if (!cards->begun && strcmp(rename->subject, own->card.fighter) == 0)
        own->card.fighter = rename->text;
    return srk__map_add(&cards->sheet_index, rename->text, strlen(rename->text),
                        (int)(own - cards->sheets.items));
}

static bool file_command(srk_cards *cards, const srk_instruction *command) {
    cards->begun |= command->kind == SRK_DO_ROUND;
    if (command->kind == SRK_DO_FIGHTER)
        return command->subject ? add_copy(cards, command) : add_sheet(cards, command);
    sheet *own = sheet_named(cards, command->subject);
    if (own && (command->kind == SRK_DO_WEAPON || command->kind == SRK_DO_SPELL))
        return SRK_PUSH(cards->allocator, &own->gear, *command);
    /* A card shows him as the fight begins, and a group as all its members are. */
    if (own && command->kind >= SRK_DO_LOCATION) {
        bool counts = !cards->begun &&
                      (!own->joins->number || strcmp(command->subject, own->joins->name) == 0);
        if (counts && command->kind == SRK_DO_SET && command->part == SRK_TYPE_FIGHTER)
            note_side(own, command);
        return (!counts || SRK_PUSH(cards->allocator, &own->gear, *command)) &&
               (command->kind != SRK_DO_RENAME || command->name || add_name(cards, own, command));
    }
    bool speaks = command->kind == SRK_DO_STATEMENT || command->kind == SRK_DO_USUALLY ||
                  command->kind == SRK_DO_ALSO;
    for (size_t i = 0; own && speaks && i < command->phrase_count; i++) {
        if (!add_said(cards, own, &command->phrases[i]))
            return false;
    }
    return true;
}

static bool add_fighter(srk_cards *cards, const sheet *own, bool whole_group) {
    srk_instruction joins = *own->joins;
    joins.at = 0;
    joins.number = whole_group ? joins.number : 0;
    bool added = SRK_PUSH(cards->allocator, &cards->set_up, joins);
    for (size_t i = 0; added && i < own->gear.count; i++)
        added = SRK_PUSH(cards->allocator, &cards->set_up, own->gear.items[i]);
    return added;
}

/* Adds a sheet to the participants, which is kept in the order of joining. */
static bool add_participant(srk_cards *cards, sheet *member) {
    if (!SRK_PUSH(cards->allocator, &cards->participants, member))
        return false;
    sheet **place = &cards->participants.items[cards->participants.count - 1];
    for (; place > cards->participants.items && place[-1] > member; place--)
        place[0] = place[-1];
    *place = member;
    return true;
}

static bool is_participant(const srk_cards *cards, const sheet *member) {
    for (size_t i = 0; i < cards->participants.count; i++) {
        if (cards->participants.items[i] == member)
            return true;
    }
    return false;
}

/* The fighter, and anyone whom his stats name, such as a mount. */
static bool choose_participants(srk_cards *cards, sheet *own) {
    cards->participants.count = 0;
    bool added = add_participant(cards, own);
    for (size_t i = 0; added && i < own->joins->fields.count; i++) {
        const srk_field *stat = &own->joins->fields.items[i];
        sheet *other = stat->type == SRK_TYPE_FIGHTER ? sheet_named(cards, stat->text) : NULL;
        added = !other || is_participant(cards, other) || add_participant(cards, other);
    }
    return added;
}

/* The foe has the fighter's own numbers, since a rule may ask for anyone's DEX SR or the like. */
static bool add_foe(srk_cards *cards, const sheet *own) {
    srk_fields stats = own->joins->fields;
    srk_field *numbers = srk__arena_allocate(&cards->arena, stats.count * sizeof *numbers);
    srk_instruction joins = {
        .kind = SRK_DO_FIGHTER, .place = own->joins->place, .name = FOE, .fields.items = numbers};
    for (size_t i = 0; numbers && i < stats.count; i++) {
        if (stats.items[i].type == SRK_TYPE_NUMBER)
            numbers[joins.fields.count++] = stats.items[i];
    }
    return numbers && SRK_PUSH(cards->allocator, &cards->set_up, joins);
}

/* The foe comes first, so that he is the target of whatever names none. */
static bool set_up_fight(srk_cards *cards, sheet *own) {
    cards->set_up.count = 0;
    bool added = choose_participants(cards, own) && add_foe(cards, own);
    for (size_t i = 0; added && i < cards->participants.count; i++)
        added =
            add_fighter(cards, cards->participants.items[i], cards->participants.items[i] != own);
    return added &&
           SRK_PUSH(cards->allocator, &cards->set_up, (srk_instruction){.kind = SRK_DO_ROUND});
}

static const char *add_time(srk_arena *arena, const char *so_far, const srk_event *act) {
    if (!so_far)
        return NULL;
    bool has_comma = strchr(so_far, ';') || (act->when && strchr(act->when, ','));
    const char *joint = has_comma ? "; " : ", ";
    joint = *so_far ? joint : "";
    if (act->when && act->round > 1)
        return srk__arena_format(arena, "%s%sround %d %s", so_far, joint, act->round, act->when);
    if (act->when)
        return srk__arena_format(arena, "%s%s%s", so_far, joint, act->when);
    if (act->round > 1)
        return srk__arena_format(arena, "%s%sround %d SR %d", so_far, joint, act->round, act->sr);
    return srk__arena_format(arena, "%s%s%d", so_far, joint, act->sr);
}

static const char *summarise(srk_arena *arena, const srk_card_outcome *outcome, const char *unit) {
    if (outcome->reason || outcome->act_count == 0)
        return "no";
    const char *times = "";
    for (size_t i = 0; i < outcome->act_count; i++)
        times = add_time(arena, times, outcome->acts[i]);
    if (!times || !unit)
        return times;
    return srk__arena_format(arena, "%zu %s%s: %s", outcome->act_count, unit,
                             outcome->act_count == 1 ? "" : "s", times);
}

/* Reads the events from `first` on. `mistake` is what the fight lacks for this line, or NULL. */
static const srk_card_outcome *read_outcome(srk_cards *cards, const sheet *own,
                                            const srk_card_trial *tried, size_t first,
                                            const char *mistake) {
    size_t end = srk_fight_event_count(cards->fight);
    srk_card_outcome *outcome = srk__arena_allocate(&cards->arena, sizeof *outcome);
    const srk_event **acts =
        srk__arena_allocate(&cards->arena, (end - first) * sizeof(srk_event *));
    if (!outcome || !acts)
        return NULL;
    outcome->acts = acts;
    for (size_t i = first; i < end; i++) {
        const srk_event *event = srk_fight_event(cards->fight, i);
        if (!event->actor || strcmp(event->actor, own->card.fighter) != 0)
            continue;
        if (event->kind == SRK_EVENT_ACT &&
            (!tried->counts || strcmp(event->action, tried->counts) == 0))
            acts[outcome->act_count++] = event;
        else if (!outcome->reason &&
                 (event->kind == SRK_EVENT_REFUSED || event->kind == SRK_EVENT_CANCELLED))
            outcome->reason = event->reason;
    }
    if (!outcome->reason)
        outcome->reason = tried->unfinished;
    outcome->summary = mistake ? "unknown" : summarise(&cards->arena, outcome, tried->unit);
    if (mistake && !(outcome->reason = srk__arena_string(&cards->arena, mistake)))
        return NULL;
    outcome->fits =
        !outcome->reason && outcome->act_count > 0 && acts[outcome->act_count - 1]->round == 1;
    return outcome->summary ? outcome : NULL;
}

static srk_status try_line(srk_cards *cards, const sheet *own, srk_card_trial *tried,
                           const srk_card_outcome **outcome, srk_error *error) {
    size_t first = srk_fight_event_count(cards->fight);
    srk_error fault;
    srk_status status = srk__fight_try_card_line(cards->fight, tried, &fault);
    /* A fight need give only what it uses, so a figure missing for one line spoils no other. */
    if (status != SRK_OK && status != SRK_ERROR_INPUT) {
        if (error)
            *error = fault;
        return status;
    }
    *outcome = read_outcome(cards, own, tried, first, status == SRK_OK ? NULL : fault.message);
    return *outcome ? SRK_OK : srk__fail_memory(error);
}

static srk_status add_lines(srk_cards *cards, sheet *own, srk_card_setup setup, srk_error *error) {
    SRK_TRY(srk__fight_begin_card(cards->fight, &setup, error));
    own->facts = setup.facts;
    own->fact_count = setup.fact_count;
    if (setup.line_count > MAX_LINES)
        return srk__fail_at(error, SRK_ERROR_LIMIT, own->joins->place,
                            "the card of %s is over the limit of %d lines", own->card.fighter,
                            MAX_LINES);
    for (size_t index = 0; index < setup.line_count; index++) {
        srk_card_trial trial = {.line = index};
        const srk_card_outcome *outcome = NULL;
        SRK_TRY(try_line(cards, own, &trial, &outcome, error));
        srk_card_line line = {
            .section = trial.section, .name = trial.name, .outcome = outcome, .improved = outcome};
        if (!SRK_PUSH(cards->allocator, &own->lines, line))
            return srk__fail_memory(error);
    }
    return SRK_OK;
}

static srk_status improve_lines(srk_cards *cards, sheet *own, srk_card_setup setup,
                                srk_error *error) {
    setup.improve = true;
    SRK_TRY(srk__fight_begin_card(cards->fight, &setup, error));
    own->card.improvement = setup.improvement;
    for (size_t index = 0;
         setup.improvement && index < setup.line_count && index < own->lines.count; index++)
        SRK_TRY(try_line(cards, own, &(srk_card_trial){.line = index},
                         &own->lines.items[index].improved, error));
    return SRK_OK;
}

static srk_status fill_sheet(srk_cards *cards, sheet *own, srk_error *error) {
    if (!set_up_fight(cards, own))
        return srk__fail_memory(error);
    srk_card_setup setup = {.commands = cards->set_up.items,
                            .command_count = cards->set_up.count,
                            .said = own->said.items,
                            .said_count = own->said.count,
                            .fighter = own->card.fighter};
    SRK_TRY(add_lines(cards, own, setup, error));
    return own->lines.count > 0 ? improve_lines(cards, own, setup, error) : SRK_OK;
}

static srk_status choose_fighter(srk_cards *cards, const char *typed, srk_error *error) {
    srk_nearest nearest = srk__nearest_to(typed);
    for (size_t i = 0; i < cards->sheet_index.capacity; i++) {
        const srk_map_entry *entry = &cards->sheet_index.entries[i];
        if (entry->key && srk_name_matches(entry->key, typed)) {
            cards->sheets.items[entry->value].is_chosen = true;
            return SRK_OK;
        }
    }
    for (size_t i = 0; i < cards->sheets.count; i++)
        srk__nearest_offer(&nearest, cards->sheets.items[i].card.fighter);
    srk__fail_input(error, SRK_MISTAKE_UNKNOWN_FIGHTER, "there is no fighter called '%.200s'",
                    typed);
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_INPUT;
}

static srk_status choose_side(srk_cards *cards, const char *typed, srk_error *error) {
    srk_nearest nearest = srk__nearest_to(typed);
    bool found = false;
    for (sheet *own = cards->sheets.items; own < cards->sheets.items + cards->sheets.count; own++) {
        if (srk_name_matches(own->card.side, typed))
            found = own->is_chosen = true;
        srk__nearest_offer(&nearest, own->card.side);
    }
    if (found)
        return SRK_OK;
    srk__fail_input(error, SRK_MISTAKE_UNKNOWN_FIGHTER, "nobody is on a side called '%.200s'",
                    typed);
    srk__error_suggest(error, nearest.best);
    return SRK_ERROR_INPUT;
}

static srk_status fill(srk_cards *cards, const srk_scenario *scenario, srk_card_choice choice,
                       srk_error *error) {
    for (size_t i = 0; i < scenario->command_count; i++) {
        if (!file_command(cards, &scenario->commands[i]))
            return srk__fail_memory(error);
    }
    for (size_t i = 0; i < choice.fighters.count; i++)
        SRK_TRY(choose_fighter(cards, choice.fighters.items[i], error));
    if (choice.side)
        SRK_TRY(choose_side(cards, choice.side, error));
    SRK_TRY(srk_fight_new(scenario->rules, NULL, &cards->fight, error));
    for (sheet *own = cards->sheets.items; own < cards->sheets.items + cards->sheets.count; own++) {
        if (!own->is_chosen && (choice.side || choice.fighters.count > 0))
            continue;
        if (!SRK_PUSH(cards->allocator, &cards->chosen, own))
            return srk__fail_memory(error);
        SRK_TRY(fill_sheet(cards, own, error));
    }
    return SRK_OK;
}

srk_status srk_cards_new(const srk_scenario *scenario, srk_cards **cards, srk_error *error) {
    return srk_cards_new_for(scenario, NULL, cards, error);
}

srk_status srk_cards_new_for(const srk_scenario *scenario, const srk_card_choice *choice,
                             srk_cards **cards, srk_error *error) {
    if (cards)
        *cards = NULL;
    if (!scenario || !cards)
        return srk__fail_null(error, "srk_cards_new");
    srk_card_choice chosen = choice ? *choice : (srk_card_choice){0};
    SRK_TRY(srk__check_reserved(&chosen.reserved, "srk_card_choice", error));
    SRK_TRY(srk__check_words(chosen.fighters, "fighters", error));
    const srk_allocator *allocator = &scenario->context->allocator;
    srk_cards *made = *cards = srk__allocate(allocator, sizeof *made);
    if (!made)
        return srk__fail_memory(error);
    made->allocator = made->arena.allocator = allocator;
    made->sheet_index.arena = &made->arena;
    srk_status status = fill(made, scenario, chosen, error);
    if (status != SRK_OK) {
        srk_cards_free(made);
        *cards = NULL;
    }
    return status;
}

void srk_cards_free(srk_cards *cards) {
    if (!cards)
        return;
    for (size_t i = 0; i < cards->sheets.count; i++) {
        srk__release(cards->allocator, cards->sheets.items[i].gear.items);
        srk__release(cards->allocator, cards->sheets.items[i].said.items);
        srk__release(cards->allocator, cards->sheets.items[i].lines.items);
    }
    srk__release(cards->allocator, cards->sheets.items);
    srk__release(cards->allocator, (void *)cards->participants.items);
    srk__release(cards->allocator, (void *)cards->chosen.items);
    srk__release(cards->allocator, cards->set_up.items);
    srk_fight_free(cards->fight);
    srk__arena_clear(&cards->arena);
    srk__release(cards->allocator, cards);
}

const srk_card *srk_cards_card(const srk_cards *cards, size_t card) {
    return card < cards->chosen.count ? &cards->chosen.items[card]->card : NULL;
}

const srk_card_line *srk_cards_line(const srk_cards *cards, size_t card, size_t line) {
    if (card >= cards->chosen.count || line >= cards->chosen.items[card]->lines.count)
        return NULL;
    return &cards->chosen.items[card]->lines.items[line];
}

const srk_card_fact *srk_cards_fact(const srk_cards *cards, size_t card, size_t fact) {
    if (card >= cards->chosen.count || fact >= cards->chosen.items[card]->fact_count)
        return NULL;
    return &cards->chosen.items[card]->facts[fact];
}

const srk_rules *srk__cards_rules(const srk_cards *cards) {
    return srk__fight_rules(cards->fight);
}
