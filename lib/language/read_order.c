/* One standing order, with the conditions that may follow its action:
 *
 *     [otherwise] ACTION {[and] [if | unless | …] CONDITION}
 *
 * Words that are an action as they stand have no condition, whatever they may look like. */
#include <string.h>

#include "language/read.h"

/* Conditions are looked for among this many tokens at an order's end. */
enum { MOST_TOKENS = 64, MOST_CONDITIONS = 8 };

static const char *const IF_WORDS[] = {"if", "when", "whenever", "while", "once"};
static const char *const UNLESS_WORDS[] = {"unless", "until", "till"};

typedef struct order_reader {
    srk_parser *parser;
    const srk_named *subject;
    const srk_token *start, *end;
} order_reader;

/* The conditions that some words are, in one ruleset. */
typedef struct condition_list {
    const srk_rules *rules;
    size_t count;
    struct {
        const srk_token *from, *to;
        bool negated;
    } items[MOST_CONDITIONS];
} condition_list;

/* Forms are matched up to the end of a line, so for a while the line is made to end at `at`. Gives
 * the kind to put back. */
static srk_token_kind set_kind(srk_parser *parser, const srk_token *at, srk_token_kind kind) {
    srk_token *token = &parser->line.tokens.items[at - parser->line.tokens.items];
    srk_token_kind was = token->kind;
    token->kind = kind;
    return was;
}

/* Whether the words from `from` up to `to` are one action, or one condition, of `rules`. */
static bool match_between(const order_reader *r, const srk_rules *rules, bool condition,
                          const srk_token *from, const srk_token *to, srk_form_match *match) {
    srk_matcher matcher;
    srk__matcher_start(&matcher, r->parser, r->subject, false);
    matcher.condition = condition;
    matcher.start = from;
    srk_token_kind kind = set_kind(r->parser, to, SRK_TOKEN_END);
    /* Only borrowing from other rulesets can fail. */
    (void)srk__match_phrase(&matcher, rules, false, match);
    set_kind(r->parser, to, kind);
    return match->verb != NULL;
}

static bool take_any(const srk_token **at, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (srk__word_equal(srk__word_at(*at), srk__span_of(words[i]))) {
            *at = srk__word_end(*at);
            return true;
        }
    }
    return false;
}

/* Takes "if", "unless" or the like. `negated` is left alone if there is none. */
static bool take_connective(const srk_token **at, bool *negated) {
    if (take_any(at, UNLESS_WORDS, SRK_COUNT(UNLESS_WORDS)))
        *negated = true;
    else if (take_any(at, IF_WORDS, SRK_COUNT(IF_WORDS)))
        *negated = false;
    else
        return false;
    return true;
}

bool srk__leads_to_condition(const srk_token *word) {
    return take_connective(&word, &(bool){false});
}

/* Takes as many conditions as there are from `at` on, and gives where that stops. One after "and"
 * needs a word of its own to be negated, so after "unless" it must have one or the other. */
static const srk_token *take_conditions(const order_reader *r, const srk_token *at,
                                        condition_list *list) {
    bool negated = false;
    for (list->count = 0; at < r->end && list->count < MOST_CONDITIONS;) {
        const srk_token *from = at, *to = r->end;
        if (list->count > 0)
            take_any(&from, (const char *const[]){"and"}, 1);
        if (!take_connective(&from, &negated) && negated)
            break;
        srk_form_match match;
        while (to > from && !match_between(r, list->rules, true, from, to, &match))
            to--;
        if (to <= from)
            break;
        list->items[list->count].from = from;
        list->items[list->count].to = at = to;
        list->items[list->count++].negated = negated;
    }
    return at;
}

static bool is_action_before(const order_reader *r, const srk_token *at) {
    srk_form_match match;
    return match_between(r, r->parser->rulesets.own, false, r->start, at, &match);
}

static bool may_begin_conditions(const order_reader *r, const srk_token *at) {
    return at > r->start && r->end - at <= MOST_TOKENS;
}

/* Where the conditions of `list->rules` begin, or NULL. That is after as much as is an action, or
 * failing that as early as can be, so that any mistake is found in the action. */
static const srk_token *find_conditions(const order_reader *r, condition_list *list) {
    const srk_token *found = NULL;
    for (const srk_token *at = r->end - 1; may_begin_conditions(r, at); at--) {
        if (at->joined || take_conditions(r, at, list) != r->end)
            continue;
        found = at;
        if (is_action_before(r, at))
            break;
    }
    if (found)
        take_conditions(r, found, list);
    return found;
}

/* The first form of each, with a blank for each parameter. */
static srk_list list_conditions(const srk_rules *rules) {
    srk_list list = {0};
    for (size_t i = 0; i < rules->order_conditions.count; i++) {
        srk_words forms = rules->order_conditions.items[i].info.forms;
        const char *form = forms.count ? forms.items[0] : NULL;
        const char *rest = form ? strchr(form, '>') : NULL;
        if (form)
            srk__list_add(&list, "%.*s%s%s", (int)strcspn(form, "<"), form, rest ? "_" : "",
                          rest ? rest + 1 : "");
    }
    return list;
}

static srk_status explain_condition(const order_reader *r, const srk_token *at) {
    const srk_rules *rules = r->parser->rulesets.own;
    bool negated;
    bool joined = take_any(&at, (const char *const[]){"and", "or"}, 2);
    const srk_token *words = at;
    if (joined && srk__begins(at - 1, "or") &&
        (srk__begins(at, "less") || srk__begins(at, "fewer")))
        return srk__parse_error(r->parser, at - 1, "leave out 'or %.*s'",
                                SRK_SHOW(srk__word_at(at)));
    if (joined && srk__begins(at - 1, "or"))
        return srk__parse_error(r->parser, at - 1,
                                "conditions cannot be joined with 'or'; give the order twice, with "
                                "'otherwise' before the second");
    take_connective(&words, &negated);
    condition_list alone = {.rules = rules};
    if (words == at && take_conditions(r, at, &alone) != at)
        return srk__parse_error(r->parser, at,
                                "after a condition that must not hold, put 'if' or 'unless' before "
                                "the next");
    if (words == r->end)
        return srk__parse_error(r->parser, at, "a condition must follow '%.*s'",
                                SRK_SHOW(srk__word_at(words - 1)));
    if (srk__begins(at, "otherwise") || srk__begins(at, "else"))
        return srk__parse_error(r->parser, at, "a comma must come before '%.*s'",
                                SRK_SHOW(srk__word_at(at)));
    return srk__parse_error(r->parser, words, "there is no condition '%.*s'; there are: %s",
                            SRK_SHOW(srk__span_verbatim(words, r->end)),
                            list_conditions(rules).text);
}

/* Going by one word, if that is long enough not to be a part of some action, as "at" may be. */
static bool begins_condition(const srk_rules *rules, const srk_token *at) {
    srk_span word = srk__word_at(at);
    for (size_t i = 0; word.size > 4 && i < rules->order_conditions.count; i++) {
        srk_words forms = rules->order_conditions.items[i].info.forms;
        if (forms.count &&
            srk__word_equal(word, (srk_span){forms.items[0], strcspn(forms.items[0], " ")}))
            return true;
    }
    return false;
}

/* Fails if an action is followed by "if" or a condition, and then by what is not one. */
static srk_status check_for_bad_condition(const order_reader *r) {
    for (const srk_token *at = r->end - 1; may_begin_conditions(r, at); at--) {
        condition_list list = {.rules = r->parser->rulesets.own};
        const srk_token *stop = take_conditions(r, at, &list);
        bool is_begun =
            stop != at || srk__leads_to_condition(at) || begins_condition(list.rules, at);
        if (is_begun && is_action_before(r, at))
            return explain_condition(r, stop);
    }
    return SRK_OK;
}

static srk_status keep_conditions(const order_reader *r, const condition_list *list,
                                  srk_phrase *order) {
    srk_parser *parser = r->parser;
    srk_phrase *conditions = srk__arena_allocate(parser->arena, list->count * sizeof *conditions);
    for (size_t i = 0; conditions && i < list->count; i++) {
        srk_form_match match;
        match_between(r, list->rules, true, list->items[i].from, list->items[i].to, &match);
        srk_field *fields = srk__arena_allocate(parser->arena, match.count * sizeof *fields);
        if (!fields)
            return srk__fail_memory(parser->error);
        for (size_t j = 0; j < match.count; j++)
            SRK_TRY(srk__value_keep(parser, &match.arguments[j].value, match.arguments[j].key,
                                    &fields[j]));
        conditions[i] = (srk_phrase){.verb = match.verb->info.name,
                                     .fields = {fields, match.count},
                                     .negated = list->items[i].negated};
    }
    order->conditions = conditions;
    order->condition_count = list->count;
    return conditions ? SRK_OK : srk__fail_memory(parser->error);
}

static srk_status read_with_conditions(const order_reader *r, const srk_token *at,
                                       const condition_list *list, srk_phrase *order) {
    srk_parser *parser = r->parser;
    srk_token_kind kind = set_kind(parser, at, SRK_TOKEN_END);
    srk_status status = srk__read_phrase(parser, SRK_PHRASE_STANDING_ORDER, r->subject, order);
    set_kind(parser, at, kind);
    SRK_TRY(status);
    parser->next = r->end;
    /* A number may have a % after it, which means nothing. But 25% HP is not 25 HP. */
    for (const srk_token *token = at; token < r->end; token++) {
        if (*token->text == '%')
            return srk__parse_error(parser, token,
                                    "a condition takes no '%%'; write 'percent' if that is meant");
    }
    if (list->rules == parser->rulesets.own)
        return keep_conditions(r, list, order);

    /* Without its condition the order would mean something else, so all of it is undefined. */
    const char *words;
    order->undefined = true;
    SRK_TRY(srk__parser_keep(parser, srk__span_verbatim(r->start, r->end), &order->text));
    SRK_TRY(srk__parser_keep(parser, srk__span_verbatim(at, r->end), &words));
    return srk__parser_undefined(parser, SRK_ORDER_DEED, r->subject, "condition", words);
}

static order_reader begin_reading(srk_parser *parser, const srk_named *subject) {
    return (order_reader){parser, subject, parser->next,
                          srk__find_token(parser->next, SRK_TOKEN_COMMA)};
}

static srk_status read_action_and_conditions(srk_parser *parser, const srk_named *subject,
                                             srk_phrase *order) {
    order_reader r = begin_reading(parser, subject);
    srk_matcher matcher;
    srk_form_match match;
    srk__matcher_start(&matcher, parser, subject, false);
    SRK_TRY(srk__match_phrase(&matcher, parser->rulesets.own, false, &match));
    for (size_t i = 0; !match.verb; i++) {
        condition_list list;
        SRK_TRY(srk__rulesets_get(&parser->rulesets, i, &list.rules, parser->error));
        if (!list.rules)
            break;
        const srk_token *at = find_conditions(&r, &list);
        if (at && (is_action_before(&r, at) || check_for_bad_condition(&r) == SRK_OK))
            return read_with_conditions(&r, at, &list, order);
    }
    srk_status status = srk__read_phrase(parser, SRK_PHRASE_STANDING_ORDER, subject, order);
    if (status == SRK_ERROR_INPUT)
        SRK_TRY(check_for_bad_condition(&r));
    return status;
}

/* Whether the order before the one at `at` has the word "until". */
static bool follows_until(const srk_parser *parser, const srk_token *at) {
    for (at -= 2; at > parser->line.tokens.items && srk__token_is_plain(at); at--) {
        if (srk__begins(at, "until") || srk__begins(at, "till"))
            return true;
    }
    return false;
}

/* Takes any "otherwise" or "then" before an order. `last` is the order before, or NULL. */
static srk_status read_joining_word(srk_parser *parser, const srk_phrase *last, bool *otherwise) {
    const srk_token *first = parser->next;
    if (srk__leads_to_condition(first))
        return srk__parse_error(parser, first,
                                "a condition follows its action with no comma, as in 'flee if "
                                "wounded'");
    if (last && srk__take(&parser->next, "then")) {
        /* "Shoot until closed with, then attack" means one or the other. "Cast, then attack" means
         * both. With any other condition it might mean either. */
        *otherwise = last->condition_count > 0;
        if (*otherwise && !follows_until(parser, first))
            return srk__parse_error(parser, first,
                                    "'then' may mean two things here; leave it out to do both, or "
                                    "write 'otherwise' to do one or the other");
        return SRK_OK;
    }
    *otherwise = srk__take(&parser->next, "otherwise") || srk__take(&parser->next, "else") ||
                 srk__take(&parser->next, "or else");
    if (*otherwise && (!last || srk__token_ends_item(parser->next)))
        return srk__parse_error(parser, first,
                                "'%.*s' goes between two orders, as in 'shoot unless closed with, "
                                "otherwise attack'",
                                SRK_SHOW(srk__span_verbatim(first, parser->next)));
    return SRK_OK;
}

srk_status srk__read_order(srk_parser *parser, const srk_named *subject, size_t index,
                           srk_phrase *orders) {
    const srk_phrase *last = index > 0 ? &orders[index - 1] : NULL;
    bool otherwise = false;
    if (!srk__begins_verb(parser->rulesets.own, false, parser->next))
        SRK_TRY(read_joining_word(parser, last, &otherwise));
    SRK_TRY(read_action_and_conditions(parser, subject, &orders[index]));
    orders[index].otherwise = otherwise;
    return SRK_OK;
}

srk_status srk__refuse_conditions(srk_parser *parser, const srk_named *subject) {
    order_reader r = begin_reading(parser, subject);
    const srk_token *at = find_conditions(&r, &(condition_list){.rules = parser->rulesets.own});
    if (!at || !is_action_before(&r, at))
        return SRK_OK;
    return srk__parse_error(parser, at,
                            "only a standing order can have a condition, so begin the line with "
                            "'usually', or leave out '%.*s'",
                            SRK_SHOW(srk__span_verbatim(at, r.end)));
}
