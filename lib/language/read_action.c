/* One action or happening. */
#include "language/read.h"

#include <string.h>

#include "language/parser.h"

/* How a form of the ruleset in use takes an argument that another ruleset's form matched. */
typedef enum fit { FIT_KNOWN, FIT_UNDEFINED, FIT_UNDEFINED_CHOICE, FIT_OUT_OF_RANGE } fit;

typedef struct reading {
    srk_parser *parser;
    srk_phrase_kind kind;
    const srk_named *subject;
    srk_form_match match;
    /* Where the match belongs in the ruleset in use. NULL if the phrase is undefined there. */
    const srk_verb *verb;
    const srk_form *form;
} reading;

static const char *spelling_in(srk_words words, const char *word) {
    for (size_t i = 0; i < words.count; i++)
        if (srk__word_equal(srk__span_of(words.items[i]), srk__span_of(word)))
            return words.items[i];
    return NULL;
}

/* Gives the key and any choice the spelling that `domain` and its form have. */
static fit fit_domain(const srk_form_part *part, bool half, srk_field *field) {
    const srk_domain *domain = &part->domain;
    field->key = part->key;
    if (domain->type == SRK_TYPE_NUMBER &&
        (field->number < domain->min || field->number > domain->max || (half && !part->halves)))
        return FIT_OUT_OF_RANGE;
    if (domain->type != SRK_TYPE_CHOICE)
        return FIT_KNOWN;
    const char *choice = spelling_in(domain->choices, field->text);
    field->text = choice ? choice : field->text;
    return choice ? FIT_KNOWN : FIT_UNDEFINED_CHOICE;
}

/* If it is known, `field` is then keyed and spelt as the form has it. */
static fit fit_argument(const srk_form *form, const srk_argument *argument, srk_field *field) {
    *field = argument->value.field;
    for (const srk_form_group *group = form->groups; group < form->groups + form->group_count;
         group++) {
        field->key = group->flag;
        if (group->flag && field->type == SRK_TYPE_FLAG && strcmp(group->flag, argument->key) == 0)
            return FIT_KNOWN;
        for (const srk_form_part *part = group->parts; part < group->parts + group->part_count;
             part++)
            if (part->key && part->domain.type == field->type &&
                strcmp(part->key, argument->key) == 0)
                return fit_domain(part, argument->value.half, field);
    }
    return FIT_UNDEFINED;
}

static size_t count_fits(const srk_form *form, const srk_form_match *match, fit wanted) {
    size_t count = 0;
    srk_field field;
    for (size_t i = 0; i < match->count; i++)
        count += fit_argument(form, &match->arguments[i], &field) == wanted;
    return count;
}

static bool has_all_required(const srk_form *form, const srk_form_match *match) {
    srk_form required = {form->groups, 1};
    size_t parameters = 0;
    for (size_t i = 0; i < form->groups[0].part_count; i++)
        parameters += form->groups[0].parts[i].key != NULL;
    return count_fits(&required, match, FIT_KNOWN) == parameters;
}

static bool names_foreign_spell(const reading *r) {
    for (size_t i = 0; i < r->match.count; i++) {
        const srk_value *value = &r->match.arguments[i].value;
        if (value->field.type == SRK_TYPE_SPELL && !value->named &&
            !spelling_in(r->parser->rulesets.own->spells, value->field.text))
            return true;
    }
    return false;
}

/* Finds the form of the ruleset in use that knows most of a foreign match, if any will do. False if
 * the words are no more than a wrong use of that ruleset's own. */
static bool adopt(reading *r) {
    srk_verbs verbs = srk__verbs_of(r->parser->rulesets.own, r->kind == SRK_PHRASE_HAPPENING);
    size_t most = 0;
    bool out_of_range = false;
    for (size_t i = 0; i < verbs.count; i++) {
        const srk_verb *verb = &verbs.items[i];
        for (size_t j = 0; j < verb->info.forms.count; j++) {
            const srk_form *form = &verb->forms[j];
            if (!srk__forms_same_verb(verb, form, r->match.verb, r->match.form))
                continue;
            out_of_range |= count_fits(form, &r->match, FIT_OUT_OF_RANGE) > 0;
            size_t known = count_fits(form, &r->match, FIT_KNOWN);
            if (has_all_required(form, &r->match) && (!r->form || known > most)) {
                r->verb = verb;
                r->form = form;
                most = known;
            }
        }
    }
    if (names_foreign_spell(r))
        r->form = NULL;
    return !out_of_range;
}

static srk_status find_match(reading *r) {
    srk_parser *parser = r->parser;
    bool happening = r->kind == SRK_PHRASE_HAPPENING;
    srk_matcher matcher;
    srk__matcher_start(&matcher, parser, r->subject, happening);
    SRK_TRY(srk__match_phrase(&matcher, parser->rulesets.own, false, &r->match));
    r->verb = r->match.verb;
    r->form = r->verb ? r->match.form : NULL;

    srk_matcher foreign;
    srk__matcher_start(&foreign, parser, r->subject, happening);
    for (size_t i = 0; !r->match.verb; i++) {
        const srk_rules *rules;
        SRK_TRY(srk__rulesets_get(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            return srk__explain_mismatch(srk__likelier_mismatch(&matcher, &foreign));
        SRK_TRY(srk__match_phrase(&foreign, rules, true, &r->match));
        if (r->match.verb && !adopt(r))
            return srk__explain_mismatch(&matcher);
    }
    return SRK_OK;
}

static srk_status keep_argument(const reading *r, srk_argument argument, srk_field *fields,
                                size_t *count) {
    srk_parser *parser = r->parser;
    if (r->kind != SRK_PHRASE_STANDING_ORDER)
        SRK_TRY(srk__check_present(parser, argument.value.named, argument.value.from));
    srk_field field = argument.value.field;
    fit how = FIT_KNOWN;
    if (r->form)
        how = fit_argument(r->form, &argument, &field);
    else
        SRK_TRY(srk__parser_keep(parser, srk__span_of(argument.key), &field.key));
    if (how != FIT_KNOWN)
        return srk__parser_undefined(parser, SRK_ORDER_DEED, r->subject, "word",
                                     field.type == SRK_TYPE_CHOICE ? field.text : argument.word);
    argument.value.field = field;
    return srk__value_keep(parser, &argument.value, field.key, &fields[(*count)++]);
}

srk_status srk__read_phrase(srk_parser *parser, srk_phrase_kind kind, const srk_named *subject,
                            srk_phrase *phrase) {
    reading r;
    r.parser = parser;
    r.kind = kind;
    r.subject = subject;
    SRK_TRY(find_match(&r));

    const srk_token *start = parser->next;
    parser->next = r.match.end;
    *phrase = (srk_phrase){.undefined = !r.form, .place = srk__parser_place(parser, start)};
    SRK_TRY(srk__parser_keep(parser, srk__span_verbatim(start, parser->next), &phrase->text));
    const srk_verb *verb = r.verb ? r.verb : r.match.verb;
    SRK_TRY(srk__parser_keep(parser, srk__span_of(verb->info.name), &phrase->verb));

    srk_field *fields = srk__arena_allocate(parser->arena, r.match.count * sizeof *fields);
    if (!fields)
        return srk__fail_memory(parser->error);
    phrase->fields.items = fields;
    for (size_t i = 0; i < r.match.count; i++)
        SRK_TRY(keep_argument(&r, r.match.arguments[i], fields, &phrase->fields.count));
    return SRK_OK;
}
