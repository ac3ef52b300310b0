/* The value of a stat, an option or a parameter. */
#include "language/parser.h"

#include <stdio.h>
#include <string.h>

#include "core/dice.h"

static bool is_part_of_dice(const srk_token *token) {
    return token->kind == SRK_TOKEN_DIGITS || (token->size == 1 && strchr("dD+-", *token->text)) ||
           (*token->text == '%' && token[-1].size == 1 && strchr("dD", *token[-1].text));
}

static bool parse_dice(srk_span span, srk_dice_expr *expr) {
    char text[SRK_DICE_SIZE];
    if (span.size >= sizeof text)
        return false;
    (void)snprintf(text, sizeof text, "%.*s", (int)span.size, span.text);
    return srk__dice_expr_parse(text, expr);
}

static bool take_dice(const srk_token **at) {
    const srk_token *start = *at;
    while (*start->text != '%' && is_part_of_dice(*at))
        ++*at;
    srk_dice_expr expr;
    return parse_dice(srk__span_verbatim(start, *at), &expr);
}

static srk_span write_dice(const srk_dice_expr *expr, char text[SRK_DICE_SIZE]) {
    size_t size = 0;
    for (int i = 0; i < expr->group_count; i++)
        size += (size_t)snprintf(text + size, SRK_DICE_SIZE - size, "%+dD%d", expr->groups[i].count,
                                 expr->groups[i].sides);
    if (expr->plus != 0 || size == 0)
        (void)snprintf(text + size, SRK_DICE_SIZE - size, "%+d", expr->plus);
    return srk__span_of(text + (*text == '+'));
}

static bool take_text(const srk_token **at) {
    const srk_token *start = *at;
    if (!srk__take_token(at, SRK_TOKEN_QUOTED))
        while (srk__token_is_plain(*at))
            ++*at;
    size_t size = srk__span_between(start, *at).size;
    return size > 0 && size <= SRK_MAX_NAME;
}

/* "Broo 7" in a group of six must not be read as the group and then a number. */
static bool is_missing_member(const srk_named *named, const srk_token *after) {
    return named && named->members > 0 && after->kind == SRK_TOKEN_DIGITS &&
           after[-1].kind != SRK_TOKEN_QUOTED;
}

static void take_known_spell(const srk_rules *rules, const srk_token **at, srk_value *value) {
    const srk_token *end = value->from;
    const char *known = rules ? srk__take_one_of(&end, rules->spells) : NULL;
    if (end > *at) {
        *at = end;
        value->named = NULL;
        value->field.text = known;
    }
}

static bool take_name(const srk_parser *parser, srk_wanted wanted, const srk_token **at,
                      srk_value *value) {
    value->named = srk__roster_current(
        srk__roster_take(parser->roster, value->field.type, wanted.owner, at), parser->now);
    value->field.text = value->named ? value->named->name : NULL;
    if (value->field.type == SRK_TYPE_SPELL) {
        take_known_spell(parser->rulesets.own, at, value);
        if (wanted.rules != parser->rulesets.own)
            take_known_spell(wanted.rules, at, value);
    }
    return value->field.text && !is_missing_member(value->named, *at);
}

static bool take(const srk_parser *parser, srk_wanted wanted, const srk_token **at,
                 srk_value *value) {
    srk_field *field = &value->field;
    switch (field->type) {
    case SRK_TYPE_FLAG:
        field->number = 1;
        return true;
    case SRK_TYPE_NUMBER:
        return srk__take_number(at, &field->number) && field->number >= wanted.domain->min &&
               field->number <= wanted.domain->max;
    case SRK_TYPE_CHOICE:
        field->text = srk__take_one_of(at, wanted.domain->choices);
        return field->text != NULL;
    case SRK_TYPE_TEXT:
        return take_text(at);
    case SRK_TYPE_DICE:
        return take_dice(at);
    default:
        return take_name(parser, wanted, at, value);
    }
}

bool srk__value_take(const srk_parser *parser, srk_wanted wanted, const srk_token **at,
                     srk_value *value) {
    *value = (srk_value){.field = {.type = wanted.domain->type}, .from = *at, .to = *at};
    if (!take(parser, wanted, &value->to, value))
        return false;
    *at = value->to;
    return true;
}

srk_status srk__value_keep(srk_parser *parser, const srk_value *value, const char *key,
                           srk_field *field) {
    *field = value->field;
    field->key = key;
    if (field->type == SRK_TYPE_FIGHTER)
        SRK_TRY(srk__parser_mention(parser, value->from, value->to));
    srk_span typed = srk__span_between(value->from, value->to);
    srk_dice_expr expr;
    char dice[SRK_DICE_SIZE];
    if (field->type == SRK_TYPE_DICE && parse_dice(typed, &expr))
        return srk__parser_keep(parser, write_dice(&expr, dice), &field->text);
    if (value->half) {
        field->text = srk__arena_format(parser->arena, "%d.5", field->number - 1);
        return field->text ? SRK_OK : srk__fail_memory(parser->error);
    }
    if (field->type == SRK_TYPE_TEXT) {
        /* "side Red" and "side red" are one side, spelt as it first was. */
        const srk_named *earlier = srk__roster_find(parser->roster, SRK_TYPE_TEXT, NULL, typed);
        return srk__parser_keep(parser, earlier ? srk__span_of(earlier->name) : typed,
                                &field->text);
    }
    if (field->text && !value->named)
        return srk__parser_keep(parser, srk__span_of(field->text), &field->text);
    return SRK_OK;
}

void srk__value_offer(const srk_parser *parser, srk_wanted wanted, srk_guess *guess) {
    srk_type type = wanted.domain->type;
    const srk_named *named;
    for (size_t i = 0; (named = srk__roster_next(parser->roster, type, wanted.owner, &i));)
        srk__guess_offer(guess, named->name);
    if (type == SRK_TYPE_CHOICE)
        srk__guess_offer_all(guess, wanted.domain->choices);
    if (type == SRK_TYPE_SPELL)
        srk__guess_offer_all(guess, parser->rulesets.own->spells);
}

static srk_list list_declared(const srk_parser *parser, srk_wanted wanted) {
    srk_list list = {0};
    const srk_named *named;
    for (size_t i = 0;
         (named = srk__roster_next(parser->roster, wanted.domain->type, wanted.owner, &i));)
        srk__list_add(&list, "%s", named->name);
    return list;
}

static srk_status explain_fighter(const srk_parser *parser, srk_wanted wanted, const srk_token *at,
                                  const srk_guess *guess) {
    const srk_token *after = at;
    const srk_named *group = srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &after);
    if (is_missing_member(group, after)) {
        srk_span typed = srk__span_verbatim(at, after + 1);
        return srk__parse_error(parser, at,
                                "there is no fighter called '%.*s'; the group is %s 1 to %s %d",
                                SRK_SHOW(typed), group->name, group->name, group->members);
    }
    /* Words that run up to a colon can be nothing but the name. */
    for (after = at; srk__token_is_plain(after);)
        after++;
    bool whole = !guess->best && after->kind == SRK_TOKEN_COLON;
    srk_span typed = whole ? srk__span_between(at, after) : guess->typed;
    if (guess->best || parser->roster->fighter_count == 0)
        return srk__parse_error_suggest(parser, at, guess->best,
                                        "there is no fighter called '%.*s'", SRK_SHOW(typed));
    srk_list fighters = list_declared(parser, wanted);
    return srk__parse_error(parser, at, "there is no fighter called '%.*s'; the fight has %s",
                            SRK_SHOW(typed), fighters.text);
}

static srk_status explain_gear(const srk_parser *parser, srk_wanted wanted, const srk_token *at,
                               const srk_guess *guess) {
    const char *owner = wanted.owner ? wanted.owner->name : "the fighter";
    const char *kind = wanted.domain->type == SRK_TYPE_WEAPON ? "weapon" : "spell";
    if (guess->best)
        return srk__parse_error_suggest(parser, at, guess->best, "%s has no %s called '%.*s'",
                                        owner, kind, SRK_SHOW(guess->typed));
    srk_list gear = list_declared(parser, wanted);
    return srk__parse_error(parser, at,
                            "%s has no %s called '%.*s'%s%s; add a '%s' line for it under the "
                            "'fighter' line",
                            owner, kind, SRK_SHOW(guess->typed), gear.size ? ", only " : "",
                            gear.text, kind);
}

srk_list srk__domain_describe(const srk_domain *domain) {
    static const char *const descriptions[] = {
        [SRK_TYPE_FLAG] = "no value",           [SRK_TYPE_TEXT] = "a word or two",
        [SRK_TYPE_DICE] = "dice such as 1D8+1", [SRK_TYPE_FIGHTER] = "a fighter's name",
        [SRK_TYPE_WEAPON] = "a weapon's name",  [SRK_TYPE_SPELL] = "a spell's name",
    };
    srk_list description = {0};
    if (domain->type == SRK_TYPE_NUMBER)
        srk__list_add(&description, "a whole number from %d to %d", domain->min, domain->max);
    else if (domain->type != SRK_TYPE_CHOICE)
        srk__list_add(&description, "%s", descriptions[domain->type]);
    for (size_t i = 0; domain->type == SRK_TYPE_CHOICE && i < domain->choices.count; i++)
        srk__list_add(&description, "%s'%s'", i == 0 ? "one of " : "", domain->choices.items[i]);
    return description;
}

static srk_status explain_value(const srk_parser *parser, srk_wanted wanted, const srk_token *at,
                                const char *label) {
    srk_list description = srk__domain_describe(wanted.domain);
    if (at->kind >= SRK_TOKEN_COLON)
        return srk__parse_error(parser, at, "'%s' must be followed by %s", label, description.text);
    srk_guess guess = srk__guess_at(at);
    srk_type type = wanted.domain->type;
    if (type != SRK_TYPE_TEXT)
        srk__value_offer(parser, wanted, &guess);
    if (type == SRK_TYPE_FIGHTER)
        return explain_fighter(parser, wanted, at, &guess);
    if (type == SRK_TYPE_WEAPON || type == SRK_TYPE_SPELL)
        return explain_gear(parser, wanted, at, &guess);
    if (type == SRK_TYPE_DICE || type == SRK_TYPE_TEXT)
        guess.typed = srk__span_verbatim(at, srk__find_token(at, SRK_TOKEN_COMMA));
    return srk__parse_error_suggest(parser, at, guess.best,
                                    "'%s' must be followed by %s, not '%.*s'", label,
                                    description.text, SRK_SHOW(guess.typed));
}

srk_status srk__value_explain(const srk_parser *parser, srk_wanted wanted, const srk_token *at,
                              const char *label) {
    srk_mistake mistake = wanted.domain->type == SRK_TYPE_FIGHTER ? SRK_MISTAKE_UNKNOWN_FIGHTER
                                                                  : SRK_MISTAKE_UNKNOWN_GEAR;
    if (wanted.domain->type < SRK_TYPE_FIGHTER)
        mistake = SRK_MISTAKE_BAD_VALUE;
    if (at->kind >= SRK_TOKEN_COLON)
        mistake = SRK_MISTAKE_SYNTAX;
    return srk__classify(parser->error, mistake, explain_value(parser, wanted, at, label));
}

static srk_status read_value(srk_parser *parser, const char *label, srk_domain domain,
                             srk_value *value) {
    srk_wanted wanted = {.domain = &domain};
    if (srk__value_take(parser, wanted, &parser->next, value))
        return SRK_OK;
    srk__value_explain(parser, wanted, parser->next, label);
    return SRK_ERROR_INPUT;
}

srk_status srk__read_number(srk_parser *parser, const char *label, int min, int max, int *number) {
    srk_value value;
    SRK_TRY(read_value(parser, label, (srk_domain){.type = SRK_TYPE_NUMBER, .min = min, .max = max},
                       &value));
    *number = value.field.number;
    return SRK_OK;
}

srk_status srk__read_fighter(srk_parser *parser, const char *label, const srk_named **fighter) {
    srk_value value;
    SRK_TRY(read_value(parser, label, (srk_domain){.type = SRK_TYPE_FIGHTER}, &value));
    *fighter = value.named;
    return srk__parser_mention(parser, value.from, value.to);
}

static srk_status explain_absence(const srk_parser *parser, const srk_named *named,
                                  const srk_token *at) {
    if (named->since.round > parser->now.round)
        return srk__parse_error(parser, at, "'%s' is not in the fight until round %d (line %d)",
                                named->name, named->since.round, named->line);
    if (named->since.line > 0)
        return srk__parse_error(
            parser, at, "'%s' is not in the fight until line %d; move this line below that one",
            named->name, named->line);
    int joins = srk__written_rank(parser->rulesets.own, named->since.at);
    return srk__parse_error(
        parser, at, "'%s' is not in the fight until SR %d (line %d); begin this line with 'at %d'",
        named->name, joins, named->line, joins);
}

srk_status srk__check_present(const srk_parser *parser, const srk_named *named,
                              const srk_token *at) {
    if (!named || !srk__line_time_before(parser->now, named->since))
        return SRK_OK;
    return srk__classify(parser->error, SRK_MISTAKE_TOO_EARLY, explain_absence(parser, named, at));
}
