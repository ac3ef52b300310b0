/* Matching the words of one action or happening against the forms of rulesets. */
#include "language/parser.h"

#include <string.h>

/* One form being tried. */
typedef struct attempt {
    srk_matcher *matcher;
    const srk_rules *rules;
    const char *text;
    srk_form_match *match;
    const srk_token *at;
    uint64_t used; /* A bit for each of its groups. */
} attempt;

/* The longest group in brackets that fits here. */
typedef struct choice {
    const srk_form_group *group;
    const srk_token *end;
} choice;

srk_verbs srk__verbs_of(const srk_rules *rules, bool happenings) {
    return happenings ? rules->happenings : rules->actions;
}

static srk_verbs verbs_for(const srk_matcher *matcher, const srk_rules *rules) {
    return matcher->condition ? rules->order_conditions : srk__verbs_of(rules, matcher->happening);
}

size_t srk__form_lead_count(const srk_form *form) {
    size_t count = 0;
    while (count < form->groups[0].part_count && form->groups[0].parts[count].word)
        count++;
    return count;
}

bool srk__form_take_lead(const srk_form *form, const srk_token **at) {
    const srk_token *end = *at;
    for (size_t i = 0; i < form->groups[0].part_count && form->groups[0].parts[i].word; i++)
        if (!srk__take(&end, form->groups[0].parts[i].word))
            return false;
    *at = end;
    return true;
}

bool srk__begins_verb(const srk_rules *rules, bool happening, const srk_token *at) {
    srk_verbs verbs = srk__verbs_of(rules, happening);
    for (const srk_verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++) {
        for (size_t i = 0; i < verb->info.forms.count; i++) {
            if (srk__form_take_lead(&verb->forms[i], &(const srk_token *){at}))
                return true;
        }
    }
    return happening && srk__begins(at, "fails");
}

bool srk__forms_same_verb(const srk_verb *verb, const srk_form *form, const srk_verb *other_verb,
                          const srk_form *other_form) {
    if (strcmp(verb->info.name, other_verb->info.name) == 0)
        return true;
    size_t count = srk__form_lead_count(form);
    if (count != srk__form_lead_count(other_form))
        return false;
    for (size_t i = 0; i < count; i++)
        if (strcmp(form->groups[0].parts[i].word, other_form->groups[0].parts[i].word) != 0)
            return false;
    return true;
}

static bool begins_with(const char *words, srk_span word, bool exactly) {
    srk_span first = {words, strcspn(words, " -_0123456789")};
    if (!exactly)
        return srk__word_equal(first, word);
    return first.size == word.size && memcmp(words, word.text, word.size) == 0;
}

static bool has_word(const srk_form_group *group, srk_span word, bool exactly) {
    for (const srk_form_part *part = group->parts; part < group->parts + group->part_count;
         part++) {
        if (part->word && begins_with(part->word, word, exactly))
            return true;
        for (size_t i = 0; i < part->domain.choices.count; i++)
            if (begins_with(part->domain.choices.items[i], word, exactly))
                return true;
    }
    return false;
}

bool srk__forms_have_word(srk_verbs verbs, const srk_form *form, srk_span word, bool exactly) {
    for (const srk_verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++) {
        for (const srk_form *other = verb->forms; other < verb->forms + verb->info.forms.count;
             other++) {
            if (strcmp(other->groups[0].parts[0].word, form->groups[0].parts[0].word) != 0)
                continue;
            for (size_t i = 0; i < other->group_count; i++)
                if (has_word(&other->groups[i], word, exactly))
                    return true;
        }
    }
    return false;
}

void srk__matcher_start(srk_matcher *matcher, srk_parser *parser, const srk_named *subject,
                        bool happening) {
    matcher->parser = parser;
    matcher->subject = subject;
    matcher->happening = happening;
    matcher->condition = false;
    matcher->start = parser->next;
    matcher->furthest = NULL;
    matcher->expectation_count = 0;
}

static void note_expectation(srk_matcher *matcher, const srk_token *at,
                             srk_expectation expectation) {
    if (!matcher->furthest || at > matcher->furthest) {
        matcher->furthest = at;
        matcher->expectation_count = 0;
    }
    if (at != matcher->furthest || matcher->expectation_count == SRK_MAX_EXPECTATIONS)
        return;
    /* Most rulesets extend one another, and offer the same forms over again. */
    for (size_t i = 0; i < matcher->expectation_count; i++) {
        const srk_form_part *part = matcher->expectations[i].part;
        if (part == expectation.part ||
            (part && expectation.part && part->word && expectation.part->word &&
             strcmp(part->word, expectation.part->word) == 0))
            return;
    }
    matcher->expectations[matcher->expectation_count++] = expectation;
}

static bool add_argument(srk_form_match *match, srk_argument argument) {
    for (size_t i = 0; i < match->count; i++)
        if (strcmp(match->arguments[i].key, argument.key) == 0)
            return false;
    if (match->count == SRK_MAX_ARGUMENTS)
        return false;
    match->arguments[match->count++] = argument;
    return true;
}

/* Whether a name that begins here could as well be the form's own words, or a number. */
static bool is_doubtful(const attempt *a, const srk_value *value) {
    const srk_token *first = value->from;
    if (value->field.type < SRK_TYPE_FIGHTER || first->kind == SRK_TOKEN_QUOTED)
        return false;
    srk_verbs verbs = verbs_for(a->matcher, a->rules);
    return first->kind != SRK_TOKEN_LETTERS ||
           srk__forms_have_word(verbs, a->match->form, srk__span_verbatim(first, first + 1), true);
}

static bool take_word(const attempt *a, const char *word, const srk_token **at) {
    /* What follows a comma is first of all the next action or happening. */
    if (*word == ',')
        return srk__take_token(at, SRK_TOKEN_COMMA) &&
               !srk__begins_verb(a->rules, a->matcher->happening, *at);
    if (srk__take(at, word))
        return true;
    /* "1 round" will do for "1 rounds". */
    srk_span singular = {word, strlen(word) - 1};
    if (*at == a->matcher->start || word[singular.size] != 's' || !srk__begins(*at - 1, "1") ||
        !srk__word_equal(srk__word_at(*at), singular))
        return false;
    *at = srk__word_end(*at);
    return true;
}

static bool take_half(const srk_domain *domain, const srk_token **at, srk_value *value) {
    const srk_token *end = *at + 1;
    int whole = 0;
    if ((*at)->kind != SRK_TOKEN_DIGITS || (*at)->size > 6 || !end->joined ||
        !srk__take(&end, ".5"))
        return false;
    for (size_t i = 0; i < (*at)->size; i++)
        whole = whole * 10 + ((*at)->text[i] - '0');
    if (whole + 1 < domain->min || whole + 1 > domain->max)
        return false;
    *value = (srk_value){.field = {.type = SRK_TYPE_NUMBER, .number = whole + 1},
                         .from = *at,
                         .to = end,
                         .half = true};
    *at = end;
    return true;
}

/* As in "for 2 rounds", where the group is "for <srs> SR". */
static bool has_other_unit(const attempt *a, const srk_form_group *group, const srk_token *number) {
    const srk_token *unit = number + 1;
    return group->part_count > 2 && group->parts[2].word && !srk__token_ends_item(unit) &&
           !take_word(a, group->parts[2].word, &unit);
}

/* Text without quotes stops where a group in brackets begins with a word and a number: "for 3". */
static void shorten_text(const attempt *a, srk_value *value) {
    const srk_form *form = a->match->form;
    for (const srk_token *at = srk__word_end(value->from); at < value->to; at = srk__word_end(at)) {
        for (const srk_form_group *group = form->groups + 1;
             group < form->groups + form->group_count; group++) {
            const srk_token *after = at;
            if (group->parts[0].word && srk__take(&after, group->parts[0].word) &&
                after->kind == SRK_TOKEN_DIGITS && !has_other_unit(a, group, after))
                value->to = at;
        }
    }
}

static bool take_part(const attempt *a, const srk_form_group *group, size_t index,
                      const srk_token **at) {
    const srk_form_part *part = &group->parts[index];
    if (part->word)
        return take_word(a, part->word, at);
    srk_argument argument = {.key = part->key, .word = part->key};
    if (index > 0 && part[-1].word && group != a->match->form->groups)
        argument.word = part[-1].word;
    srk_wanted wanted = {&part->domain, a->matcher->subject, a->rules};
    if (!(part->halves && take_half(&part->domain, at, &argument.value)) &&
        !srk__value_take(a->matcher->parser, wanted, at, &argument.value))
        return false;
    if (part->domain.type == SRK_TYPE_TEXT) {
        shorten_text(a, &argument.value);
        *at = argument.value.to;
    }
    if (a->matcher->strict_names && is_doubtful(a, &argument.value)) {
        a->matcher->skipped_name = true;
        return false;
    }
    bool own_unit = index + 1 < group->part_count && part[1].word && srk__begins(*at, part[1].word);
    if (part->domain.type == SRK_TYPE_NUMBER && !own_unit)
        srk__take_unit(at);
    return add_argument(a->match, argument);
}

/* Adds a group's arguments to the match, and returns the token after it. NULL if it does not fit.
 */
static const srk_token *take_group(const attempt *a, const srk_form_group *group) {
    const srk_form_group *first = a->match->form->groups;
    const char *after = first->parts[0].word;
    const srk_token *at = a->at;
    for (size_t i = 0; i < group->part_count; i++) {
        const srk_token *before = at;
        if (!take_part(a, group, i, &at)) {
            /* If it moved on, then the value was good, but doubtful or given already. */
            if (at == before)
                note_expectation(a->matcher, at,
                                 (srk_expectation){&group->parts[i], after, i > 0, a->text});
            return NULL;
        }
        after = group->parts[i].word ? group->parts[i].word : after;
    }
    srk_value set = {.field = {.type = SRK_TYPE_FLAG, .number = 1}, .from = a->at, .to = at};
    if (group->flag && !add_argument(a->match, (srk_argument){group->flag, group->flag, set}))
        return NULL;
    return at;
}

static bool begins_with_comma(const srk_form_group *group) {
    return group->parts[0].word && group->parts[0].word[0] == ',';
}

static void consider(const attempt *a, const srk_form *form, choice *best) {
    for (size_t i = 1; i < form->group_count; i++) {
        if ((form == a->match->form && (a->used >> i & 1)) ||
            begins_with_comma(&form->groups[i]) != (a->at->kind == SRK_TOKEN_COMMA))
            continue;
        size_t count = a->match->count;
        const srk_token *end = take_group(a, &form->groups[i]);
        a->match->count = count;
        if (end && end > best->end)
            *best = (choice){&form->groups[i], end};
    }
}

static srk_status consider_other_rulesets(const attempt *a, choice *best) {
    srk_parser *parser = a->matcher->parser;
    for (size_t i = 0; !best->group; i++) {
        const srk_rules *rules;
        SRK_TRY(srk__rulesets_get(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            break;
        srk_verbs verbs = srk__verbs_of(rules, a->matcher->happening);
        for (const srk_verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++)
            for (size_t j = 0; rules != a->rules && j < verb->info.forms.count; j++)
                if (srk__forms_same_verb(a->match->verb, a->match->form, verb, &verb->forms[j]))
                    consider(a, &verb->forms[j], best);
    }
    return SRK_OK;
}

static srk_status match_form(attempt *a, bool borrow, bool *matched) {
    const srk_form *form = a->match->form;
    a->at = take_group(a, form->groups);
    while (a->at && a->at->kind != SRK_TOKEN_END) {
        choice best = {NULL, a->at};
        consider(a, form, &best);
        if (!best.group && a->at->kind == SRK_TOKEN_COMMA)
            break;
        for (size_t i = 1; i < form->group_count; i++)
            a->used |= (uint64_t)(best.group == &form->groups[i]) << i;
        if (borrow)
            SRK_TRY(consider_other_rulesets(a, &best));
        if (!best.group)
            note_expectation(a->matcher, a->at, (srk_expectation){.form = a->text});
        a->at = best.group ? take_group(a, best.group) : NULL;
    }
    a->match->end = a->at;
    *matched = a->at != NULL;
    return SRK_OK;
}

static srk_status match_verbs(srk_matcher *matcher, const srk_rules *rules, bool borrow,
                              srk_form_match *match) {
    match->verb = NULL;
    const srk_token *longest_lead = matcher->start;
    srk_verbs verbs = verbs_for(matcher, rules);
    for (size_t i = 0; i < verbs.count; i++) {
        const srk_verb *verb = &verbs.items[i];
        for (size_t j = 0; j < verb->info.forms.count; j++) {
            /* "draw breath" wins over "draw <weapon>", then a form that goes on past a comma, and
             * then the first. */
            const srk_token *lead = matcher->start;
            if (!srk__form_take_lead(&verb->forms[j], &lead) || lead < longest_lead ||
                (lead == longest_lead && match->end->kind == SRK_TOKEN_END))
                continue;
            srk_form_match candidate;
            candidate.verb = verb;
            candidate.form = &verb->forms[j];
            candidate.count = 0;
            attempt a = {matcher, rules, verb->info.forms.items[j], &candidate, matcher->start, 0};
            bool matched;
            SRK_TRY(match_form(&a, borrow, &matched));
            if (matched && (lead > longest_lead || candidate.end > match->end)) {
                srk__copy_bytes(match, &candidate,
                                offsetof(srk_form_match, arguments) +
                                    candidate.count * sizeof(srk_argument));
                longest_lead = lead;
            }
        }
    }
    return SRK_OK;
}

/* A fighter called "aimed" must not turn every aimed blow into a blow at him. */
srk_status srk__match_phrase(srk_matcher *matcher, const srk_rules *rules, bool borrow,
                             srk_form_match *match) {
    matcher->strict_names = true;
    matcher->skipped_name = false;
    SRK_TRY(match_verbs(matcher, rules, borrow, match));
    if (match->verb || !matcher->skipped_name)
        return SRK_OK;
    matcher->strict_names = false;
    return match_verbs(matcher, rules, borrow, match);
}
