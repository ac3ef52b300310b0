/* Completing what comes between commas: an action, a happening or a stat. */
#include "language/parser.h"
#include "language/read.h"
#include "query/query.h"

static void skip_to_last_item(srk_offers *offers) {
    for (const srk_token *at = offers->parser->next; at < offers->cursor; at++) {
        if (at->kind == SRK_TOKEN_COMMA)
            offers->parser->next = at + 1;
    }
}

/* "shoot at" waits until "shoot" has been typed, so that "sh" has only one way to go on. */
static void offer_lead(srk_offers *offers, const srk_form *form) {
    srk_buffer *lead = &offers->scratch;
    lead->bytes.count = 0;
    for (size_t i = 0; i < srk__form_lead_count(form); i++) {
        if (srk__has_offered(offers, srk__buffer_text(lead)))
            return;
        srk__buffer_format(lead, "%s%s", i ? " " : "", form->groups->parts[i].word);
    }
    offers->failed |= lead->failed;
    if (!lead->failed)
        srk__offer_word(offers, srk__buffer_text(lead));
}

static void offer_leads(srk_offers *offers, srk_verbs verbs) {
    for (const srk_verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++) {
        for (size_t i = 0; i < verb->info.forms.count; i++)
            offer_lead(offers, &verb->forms[i]);
    }
}

static bool names_action(const srk_offers *offers, srk_verbs verbs) {
    for (const srk_verb *verb = verbs.items; verb < verbs.items + verbs.count; verb++) {
        const srk_token *end = offers->parser->next;
        if (srk__take(&end, verb->info.name) && end == offers->cursor)
            return true;
        for (size_t i = 0; i < verb->info.forms.count; i++) {
            end = offers->parser->next;
            if (srk__form_take_lead(&verb->forms[i], &end) && end == offers->cursor)
                return true;
        }
    }
    return false;
}

void srk__offer_for_action_name(srk_offers *offers, const char *then) {
    srk_verbs actions = offers->parser->rulesets.own->actions;
    if (offers->parser->next == offers->cursor)
        offer_leads(offers, actions);
    else if (then && names_action(offers, actions))
        srk__offer_word(offers, then);
}

/* No form can take the cursor, so the matcher is left with all that it expected to find there. */
static srk_status offer_expectations(srk_offers *offers, const srk_named *subject, bool happening) {
    srk_matcher matcher;
    srk_form_match match;
    srk__matcher_start(&matcher, offers->parser, subject, happening);
    SRK_TRY(srk__match_phrase(&matcher, offers->parser->rulesets.own, false, &match));
    for (size_t i = 0; matcher.furthest == offers->cursor && i < matcher.expectation_count; i++) {
        const srk_form_part *part = matcher.expectations[i].part;
        if (part && part->word)
            srk__offer_word(offers, part->word);
        else if (part)
            srk__offer_values(offers, &part->domain, subject);
    }
    return SRK_OK;
}

srk_status srk__offer_for_phrases(srk_offers *offers, const srk_named *subject, bool happenings) {
    srk_parser *parser = offers->parser;
    skip_to_last_item(offers);
    if (parser->next == offers->cursor) {
        offer_leads(offers, srk__verbs_of(parser->rulesets.own, happenings));
        if (happenings)
            srk__offer_word(offers, "fails");
        return SRK_OK;
    }
    if (!happenings || !srk__take(&parser->next, "fails"))
        return offer_expectations(offers, subject, happenings);
    srk__take(&parser->next, "to");
    srk__offer_for_action_name(offers, NULL);
    return SRK_OK;
}

srk_status srk__offer_for_orders(srk_offers *offers, const srk_named *subject) {
    srk_parser *parser = offers->parser;
    skip_to_last_item(offers);
    srk__take(&parser->next, "otherwise");
    if (offers->cursor - 1 <= parser->next || !srk__leads_to_condition(offers->cursor - 1))
        return srk__offer_for_phrases(offers, subject, false);
    offer_leads(offers, parser->rulesets.own->order_conditions);
    return SRK_OK;
}

/* Takes the longest name of a stat. */
static bool is_given(const srk_offers *offers, const srk_stat_info *stat, const srk_token *first) {
    for (const srk_token *item = first; item < offers->cursor;
         item = srk__find_token(item, SRK_TOKEN_COMMA) + 1) {
        const srk_token *end = item;
        if (srk__take_stat_name(offers->parser->rulesets.own, stat->owner, &end) == stat)
            return true;
    }
    return false;
}

/* The usual spelling, unless what has been typed can only be another. */
static void offer_stat(srk_offers *offers, const srk_stat_info *stat) {
    size_t count = offers->given.count;
    for (size_t i = 0; i < stat->names.count && offers->given.count == count; i++)
        srk__offer_word(offers, stat->names.items[i]);
}

void srk__offer_for_stats(srk_offers *offers, srk_type owner) {
    srk_parser *parser = offers->parser;
    const srk_rules *rules = parser->rulesets.own;
    const srk_token *first = parser->next;
    skip_to_last_item(offers);
    for (size_t i = 0; parser->next == offers->cursor && i < rules->stat_count; i++) {
        if (rules->stats[i].owner == owner && !is_given(offers, &rules->stats[i], first))
            offer_stat(offers, &rules->stats[i]);
    }
    const srk_stat_info *stat = srk__take_stat_name(rules, owner, &parser->next);
    srk__take_separator(&parser->next);
    if (stat && parser->next == offers->cursor)
        srk__offer_values(offers, &stat->domain, NULL);
}
