#include "format/text/action_name.h"

#include "format/text/mismatch.h"

typedef struct search {
    const srk_token *start;
    const srk_words *then; /* NULL if anything may follow. */
    const srk_verb *verb;
    const srk_token *end;
} search;

static void offer(search *s, const srk_verb *verb, const srk_token *end) {
    const srk_token *after = end;
    if (end > s->end &&
        (!s->then || srk_token_ends_item(end) || srk_take_one_of(&after, *s->then))) {
        s->verb = verb;
        s->end = end;
    }
}

/* The longest wins, and then a name over the words of a form. */
static search find(srk_verbs verbs, const srk_token *start, const srk_words *then) {
    search s = {start, then, NULL, start};
    for (size_t i = 0; i < verbs.count; i++) {
        const srk_token *end = start;
        if (srk_take(&end, verbs.items[i].info.name))
            offer(&s, &verbs.items[i], end);
    }
    for (size_t i = 0; i < verbs.count; i++) {
        for (size_t j = 0; j < verbs.items[i].info.forms.count; j++) {
            const srk_token *end = start;
            if (srk_form_take_lead(&verbs.items[i].forms[j], &end))
                offer(&s, &verbs.items[i], end);
        }
    }
    return s;
}

srk_status srk_take_action_name(srk_parser *parser, srk_words then, const char **name) {
    static const char *const refused[] = {"refused"};
    *name = NULL;
    for (size_t i = 0;; i++) {
        const srk_rules *rules;
        SRK_TRY(srk_rulesets_get(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            return SRK_OK;
        search s = find(rules->actions, parser->next, &then);
        if (!s.verb && then.count > 0)
            s = find(rules->happenings, parser->next, &(srk_words){refused, 1});
        if (s.verb) {
            parser->next = s.end;
            return srk_parser_keep(parser, srk_span_of(s.verb->info.name), name);
        }
    }
}

srk_status srk_read_last_action_name(srk_parser *parser, const char **name) {
    if (parser->next->kind == SRK_TOKEN_END)
        return SRK_OK;
    SRK_TRY(srk_take_action_name(parser, (srk_words){0}, name));
    return *name ? srk_parser_end(parser)
                 : srk_explain_action_name(parser, (srk_words){0}, (srk_words){0});
}

bool srk_begins_action_name(const srk_parser *parser) {
    return find(parser->rulesets.own->actions, parser->next, NULL).verb != NULL;
}

srk_status srk_explain_action_name(srk_parser *parser, srk_words then, srk_words also) {
    const srk_rules *rules = parser->rulesets.own;
    search s = find(rules->actions, parser->next, NULL);
    srk_guess guess = srk_guess_at(s.end);
    if (s.verb) {
        srk_span action = srk_span_verbatim(s.start, s.end);
        srk_list words = srk_list_of(then);
        srk_guess_offer_all(&guess, then);
        return srk_misspelt(parser, s.end, guess.best,
                            "'%.*s' must be followed by %s%s, not '%.*s'", SRK_SHOW(action),
                            then.count ? "one of " : "nothing", words.text, SRK_SHOW(guess.typed));
    }
    char lead[SRK_NAME_SIZE];
    for (size_t i = 0; i < rules->actions.count; i++)
        srk_guess_offer(&guess, rules->actions.items[i].info.name);
    srk_guess_offer_all(&guess, also);
    srk_offer_leads(&guess, rules->actions, lead);
    return srk_misspelt(parser, s.start, guess.best, "there is no action called '%.*s'",
                        SRK_SHOW(guess.typed));
}
