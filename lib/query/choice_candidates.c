/* The deeds that are worth trying for a fighter, from the ruleset's forms and his gear. */
#include "query/query.h"

#include <string.h>

#include "base/base.h"
#include "language/parser.h"
#include "language/read.h"

typedef struct lister {
    srk_parser *parser;
    const srk_speaker *speaker;
    const srk_named *named;
    srk_choice_list *list;
    srk_buffer text;
    srk_error *error;
} lister;

/* A deed that is being made up. */
typedef struct partial_deed {
    const srk_verb *verb;
    srk_field fields[SRK_MAX_FORM_PARAMETERS];
    size_t count;
} partial_deed;

/* ---- The words for a deed ---- */

static const char *after_colon(const char *line) {
    for (bool quoting = false; *line && (quoting || *line != ':'); line++)
        quoting ^= *line == '"';
    return line + strspn(line, ": ");
}

static bool is_same_deed(const srk_form_match *match, const partial_deed *deed) {
    bool same = match->verb == deed->verb && match->count == deed->count;
    for (size_t i = 0; same && i < deed->count; i++) {
        const srk_field *found = &match->arguments[i].value.field;
        const srk_field *meant = &deed->fields[i];
        same = strcmp(match->arguments[i].key, meant->key) == 0 && found->number == meant->number &&
               (!found->text || strcmp(found->text, meant->text) == 0);
    }
    return same;
}

/* A command is written for any fight, and so quotes most names. In this one they may not need it.
 */
static srk_status drop_quotes(lister *self, const partial_deed *deed, const char **text) {
    srk_parser *parser = self->parser;
    char *bare = srk__arena_string(&self->list->arena, *text);
    if (!bare)
        return SRK_ERROR_MEMORY;
    size_t size = 0;
    for (const char *at = *text; *at; at++) {
        if (*at != '"')
            bare[size++] = *at;
    }
    bare[size] = '\0';
    if (strpbrk(bare, ",:#"))
        return SRK_OK;

    srk_matcher matcher;
    srk_form_match match;
    SRK_TRY(srk__parser_start(parser, srk__span_of(bare)));
    srk__matcher_start(&matcher, parser, self->named, false);
    SRK_TRY(srk__match_phrase(&matcher, parser->rulesets.own, false, &match));
    *text = is_same_deed(&match, deed) ? bare : *text;
    return SRK_OK;
}

static srk_status add_candidate(lister *self, srk_choice choice) {
    srk_candidate made = {.choice = choice};
    SRK_TRY(srk__parser_start(self->parser, srk__span_of(choice.text)));
    SRK_TRY(srk__read_phrase(self->parser, SRK_PHRASE_ACTION, self->named, &made.phrase));
    bool added = SRK_PUSH(self->list->arena.allocator, &self->list->candidates, made);
    return added ? SRK_OK : srk__fail_memory(self->error);
}

static srk_status add_choice(lister *self, const partial_deed *deed) {
    srk_arena *arena = &self->list->arena;
    srk_choice choice = {
        .deed = {deed->verb->info.name,
                 srk__arena_copy(arena, deed->fields, deed->count * sizeof *deed->fields),
                 deed->count},
    };
    srk_command command = {.kind = SRK_COMMAND_STATEMENT,
                           .who = self->speaker->name,
                           .deeds = &choice.deed,
                           .deed_count = 1};
    if (!choice.deed.parameters)
        return srk__fail_memory(self->error);
    self->text.bytes.count = 0;
    SRK_TRY(srk_command_write(self->parser->rulesets.own, &command, srk__buffer_write, &self->text,
                              self->error));
    const char *line = srk__buffer_text(&self->text);
    const char *words = after_colon(line);
    choice.text = srk__arena_string(arena, words);
    if (self->text.failed || !choice.text ||
        drop_quotes(self, deed, &choice.text) == SRK_ERROR_MEMORY)
        return srk__fail_memory(self->error);
    choice.line = srk__arena_format(arena, "%.*s%s%s", (int)(words - line), line,
                                    self->speaker->earlier, choice.text);
    return choice.line ? add_candidate(self, choice) : srk__fail_memory(self->error);
}

/* ---- Its parameters ---- */

/* The names that he can give a weapon or a spell, then NULL. */
static const char *gear_at(const lister *self, srk_type type, size_t index) {
    srk_words gear = type == SRK_TYPE_WEAPON ? self->speaker->weapons : self->speaker->spells;
    for (size_t i = 0; i < gear.count; i++) {
        /* A line cannot name what a script gave him, nor for a group what only one of it has. */
        bool can_name = srk__roster_find(self->parser->roster, type, self->named,
                                         srk__span_of(gear.items[i])) ||
                        (type == SRK_TYPE_SPELL &&
                         srk__words_index(self->parser->rulesets.own->spells, gear.items[i]) >= 0);
        if (can_name && index-- == 0)
            return gear.items[i];
    }
    return NULL;
}

static int sample_number(const srk_domain *domain) {
    if (domain->max < 1)
        return domain->max;
    return domain->min > 1 ? domain->min : 1;
}

static const char *sample_text(const lister *self, const srk_domain *domain) {
    switch (domain->type) {
    case SRK_TYPE_CHOICE:
        return domain->choices.items[0];
    case SRK_TYPE_DICE:
        return "1D6";
    case SRK_TYPE_TEXT:
        return "something";
    case SRK_TYPE_FIGHTER:
        return self->speaker->foe;
    default:
        return gear_at(self, domain->type, 0);
    }
}

/* False, with nothing added, if he lacks gear that the group names. */
static bool add_samples(const lister *self, const srk_form_group *group, partial_deed *deed) {
    size_t count = deed->count;
    for (const srk_form_part *part = group->parts; part < group->parts + group->part_count;
         part++) {
        if (!part->key)
            continue;
        srk_field *field = &deed->fields[count++];
        *field = (srk_field){.key = part->key, .type = part->domain.type};
        if (field->type == SRK_TYPE_NUMBER)
            field->number = sample_number(&part->domain);
        else if (!(field->text = sample_text(self, &part->domain)))
            return false;
    }
    deed->count = count;
    return true;
}

static bool is_gear(srk_type type) {
    return type == SRK_TYPE_WEAPON || type == SRK_TYPE_SPELL;
}

static bool names_gear(const srk_form_group *group) {
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].key && is_gear(group->parts[i].domain.type))
            return true;
    }
    return false;
}

/* The first weapon or spell among its parameters from `field` on, or NULL. */
static srk_field *find_gear(partial_deed *deed, srk_field *field) {
    while (field < deed->fields + deed->count && !is_gear(field->type))
        field++;
    return field < deed->fields + deed->count ? field : NULL;
}

/* A deed with a second thing in it, such as switching weapons, is tried with each of the others. */
static srk_status add_for_other_gear(lister *self, partial_deed *deed, srk_field *first) {
    srk_field *second = find_gear(deed, first + 1);
    if (!second)
        return add_choice(self, deed);
    for (size_t i = 0; (second->text = gear_at(self, second->type, i)); i++) {
        if (second->text != first->text)
            SRK_TRY(add_choice(self, deed));
    }
    return SRK_OK;
}

/* One choice for each thing that the form's first weapon or spell could be. */
static srk_status add_for_gear(lister *self, const srk_form *form, partial_deed *deed) {
    partial_deed bare = *deed;
    for (size_t i = 1; i < form->group_count && !find_gear(deed, deed->fields); i++) {
        if (names_gear(&form->groups[i]))
            add_samples(self, &form->groups[i], deed);
    }
    srk_field *gear = find_gear(deed, deed->fields);
    if (!gear)
        return add_choice(self, deed);
    for (size_t i = 0; (gear->text = gear_at(self, gear->type, i)); i++)
        SRK_TRY(add_for_other_gear(self, deed, gear));
    if (!self->speaker->bare_too || find_gear(&bare, bare.fields))
        return SRK_OK;
    SRK_TRY(add_choice(self, &bare));
    self->list->candidates.items[self->list->candidates.count - 1].is_fallback = true;
    return SRK_OK;
}

/* By the first of its forms that he has the gear for. */
static srk_status add_action(lister *self, const srk_verb *verb) {
    for (size_t i = 0; i < verb->info.forms.count; i++) {
        partial_deed deed = {.verb = verb};
        if (add_samples(self, verb->forms[i].groups, &deed))
            return add_for_gear(self, &verb->forms[i], &deed);
    }
    return SRK_OK;
}

static const srk_named *find_fighter(const srk_scratch_parser *scratch, const char *name) {
    return srk__roster_find(scratch->parser.roster, SRK_TYPE_FIGHTER, NULL, srk__span_of(name));
}

srk_status srk__list_candidates(srk_fight *fight, const srk_speaker *speaker, srk_choice_list *list,
                                srk_error *error) {
    srk_scratch_parser scratch;
    SRK_TRY(srk__scratch_parser_open(&scratch, fight, error));
    scratch.parser.arena = &list->arena;
    scratch.parser.error = error;
    lister self = {
        .parser = &scratch.parser,
        .speaker = speaker,
        .named = find_fighter(&scratch, speaker->name),
        .list = list,
        .text.allocator = list->arena.allocator,
        .error = error,
    };
    srk_verbs actions = scratch.parser.rulesets.own->actions;
    srk_status status = SRK_OK;
    for (size_t i = 0; status == SRK_OK && i < actions.count; i++)
        status = add_action(&self, &actions.items[i]);
    srk__buffer_free(&self.text);
    srk__scratch_parser_close(&scratch);
    return status;
}
