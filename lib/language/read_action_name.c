/* An action that is only named, as in `expect` and `fails`. */
#include "language/read.h"

#include "language/parser.h"

typedef struct search {
    const srk_token *start;
    const srk_words *then; /* NULL if anything may follow. */
    const srk_verb *verb;
    const srk_token *end;
} search;

static void offer(search *s, const srk_verb *verb, const srk_token *end) {
    const srk_token *after = end;
    if (end > s->end &&
        (!s->then || srk__token_ends_item(end) || srk__take_one_of(&after, *s->then))) {
        s->verb = verb;
        s->end = end;
    }
}

/* The longest wins, and then a name over the words of a form. */
static search find(srk_verbs verbs, const srk_token *start, const srk_words *then) {
    search s = {start, then, NULL, start};
    for (size_t i = 0; i < verbs.count; i++) {
        const srk_token *end = start;
        if (srk__take(&end, verbs.items[i].info.name))
            offer(&s, &verbs.items[i], end);
    }
    for (size_t i = 0; i < verbs.count; i++) {
        for (size_t j = 0; j < verbs.items[i].info.forms.count; j++) {
            const srk_token *end = start;
            if (srk__form_take_lead(&verbs.items[i].forms[j], &end))
                offer(&s, &verbs.items[i], end);
        }
    }
    return s;
}

static srk_status take_name(srk_parser *parser, const srk_words *then, const char **name) {
    static const char *const refused[] = {"refused"};
    *name = NULL;
    for (size_t i = 0;; i++) {
        const srk_rules *rules;
        SRK_TRY(srk__rulesets_get(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            return SRK_OK;
        search s = find(rules->actions, parser->next, then);
        if (!s.verb && then && then->count > 0)
            s = find(rules->happenings, parser->next, &(srk_words){refused, 1});
        if (s.verb) {
            parser->next = s.end;
            return srk__parser_keep(parser, srk__span_of(s.verb->info.name), name);
        }
    }
}

srk_status srk__take_action_name(srk_parser *parser, srk_words then, const char **name) {
    return take_name(parser, &then, name);
}

srk_status srk__read_action_name_before(srk_parser *parser, const srk_token *end,
                                        const char **name) {
    const srk_token *start = parser->next;
    SRK_TRY(take_name(parser, NULL, name));
    if (parser->next == end)
        return SRK_OK;
    parser->next = start;
    return srk__explain_action_name(parser, (srk_words){0}, (srk_words){0});
}

srk_status srk__read_last_action_name(srk_parser *parser, const char **name) {
    if (parser->next->kind == SRK_TOKEN_END)
        return SRK_OK;
    SRK_TRY(srk__take_action_name(parser, (srk_words){0}, name));
    return *name ? srk__parser_end(parser)
                 : srk__explain_action_name(parser, (srk_words){0}, (srk_words){0});
}

bool srk__begins_action_name(const srk_parser *parser) {
    return find(parser->rulesets.own->actions, parser->next, NULL).verb != NULL;
}

srk_status srk__explain_action_name(srk_parser *parser, srk_words then, srk_words also) {
    const srk_rules *rules = parser->rulesets.own;
    search s = find(rules->actions, parser->next, NULL);
    srk_guess guess = srk__guess_at(s.end);
    if (s.verb) {
        srk_span action = srk__span_verbatim(s.start, s.end);
        srk_list words = srk__list_of(then);
        srk__guess_offer_all(&guess, then);
        return srk__parse_error_suggest(parser, s.end, guess.best,
                                        "'%.*s' must be followed by %s%s, not '%.*s'",
                                        SRK_SHOW(action), then.count ? "one of " : "nothing",
                                        words.text, SRK_SHOW(guess.typed));
    }
    char lead[SRK_NAME_SIZE];
    for (size_t i = 0; i < rules->actions.count; i++)
        srk__guess_offer(&guess, rules->actions.items[i].info.name);
    srk__guess_offer_all(&guess, also);
    srk__offer_leads(&guess, rules->actions, lead);
    return srk__parse_error_suggest(parser, s.start, guess.best, "there is no action called '%.*s'",
                                    SRK_SHOW(guess.typed));
}
