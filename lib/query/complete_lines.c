/* Completing each kind of line, as far as its first action, happening or stat. */
#include "language/read.h"
#include "query/query.h"

static const srk_domain FIGHTER = {.type = SRK_TYPE_FIGHTER};

static bool at_cursor(const srk_offers *offers) {
    return offers->parser->next == offers->cursor;
}

/* Takes a fighter's name, or offers them all if that is where the cursor is. */
static const srk_named *take_fighter(srk_offers *offers) {
    srk_parser *parser = offers->parser;
    srk_value value;
    if (at_cursor(offers))
        srk__offer_values(offers, &FIGHTER, NULL);
    bool taken = srk__value_take(parser, (srk_wanted){.domain = &FIGHTER}, &parser->next, &value);
    return taken ? value.named : NULL;
}

static bool take_colon(srk_offers *offers) {
    return srk__take_token(&offers->parser->next, SRK_TOKEN_COLON);
}

static srk_status statement(srk_offers *offers, const srk_named *subject) {
    bool empty = at_cursor(offers);
    SRK_TRY(srk__offer_for_phrases(offers, subject, false));
    if (empty)
        srk__offer_word(offers, "nothing");
    return SRK_OK;
}

static srk_status deed(srk_offers *offers) {
    const srk_named *subject = take_fighter(offers);
    if (!subject)
        return SRK_OK;
    return take_colon(offers) ? statement(offers, subject)
                              : srk__offer_for_phrases(offers, subject, true);
}

static srk_status orders(srk_offers *offers) {
    const srk_named *subject = take_fighter(offers);
    if (!subject || !take_colon(offers))
        return SRK_OK;
    return at_cursor(offers) ? statement(offers, subject) : srk__offer_for_orders(offers, subject);
}

static srk_status someone(srk_offers *offers) {
    take_fighter(offers);
    return SRK_OK;
}

static srk_status an_act(srk_offers *offers) {
    if (take_fighter(offers))
        srk__offer_for_action_name(offers, NULL);
    return SRK_OK;
}

static srk_status putting(srk_offers *offers) {
    if (take_fighter(offers))
        srk__offer_for_action_name(offers, "on");
    return SRK_OK;
}

static srk_status forcing(srk_offers *offers) {
    const srk_named *subject = take_fighter(offers);
    if (subject && take_colon(offers))
        return srk__offer_for_phrases(offers, subject, false);
    if (subject)
        srk__offer_for_action_name(offers, NULL);
    return SRK_OK;
}

static srk_status dice(srk_offers *offers) {
    if (at_cursor(offers)) {
        srk__offer_word(offers, "on");
        srk__offer_word(offers, "off");
    }
    return SRK_OK;
}

/* False if the name has yet to end in a colon. */
static bool stats(srk_offers *offers, srk_type owner) {
    const srk_token *colon = srk__find_token(offers->parser->next, SRK_TOKEN_COLON);
    if (colon->kind != SRK_TOKEN_COLON)
        return false;
    offers->parser->next = colon + 1;
    srk__offer_for_stats(offers, owner);
    return true;
}

/* Whether the last word before the cursor is `word`, and is not the first after the keyword. */
static bool follows(const srk_offers *offers, const char *word) {
    return offers->cursor - 1 > offers->parser->next && srk__begins(offers->cursor - 1, word);
}

static srk_status fighter(srk_offers *offers) {
    stats(offers, SRK_TYPE_FIGHTER);
    return SRK_OK;
}

static srk_status addition(srk_offers *offers) {
    if (!stats(offers, SRK_TYPE_FIGHTER) && follows(offers, "like"))
        srk__offer_values(offers, &FIGHTER, NULL);
    return SRK_OK;
}

/* "Asta", or "broadsword of Asta". */
static srk_status fighter_or_gear(srk_offers *offers) {
    const srk_roster *roster = offers->parser->roster;
    if (at_cursor(offers) || follows(offers, "of"))
        srk__offer_values(offers, &FIGHTER, NULL);
    const srk_named *owner;
    for (size_t i = 0; (owner = srk__roster_next(roster, SRK_TYPE_FIGHTER, NULL, &i));) {
        for (srk_type type = SRK_TYPE_WEAPON; type <= SRK_TYPE_SPELL; type++) {
            const srk_token *end = offers->parser->next;
            const srk_named *item;
            /* With nothing typed, everyone's gear would bury the fighters. */
            for (size_t j = 0; at_cursor(offers) && offers->typed.size > 0 &&
                               (item = srk__roster_next(roster, type, owner, &j));)
                srk__offer_name(offers, item->name);
            if (srk__roster_take(roster, type, owner, &end) && end == offers->cursor)
                srk__offer_word(offers, "of");
        }
    }
    return SRK_OK;
}

static srk_status renaming(srk_offers *offers) {
    const srk_token *end = offers->parser->next;
    if (srk__roster_take(offers->parser->roster, SRK_TYPE_FIGHTER, NULL, &end) &&
        end == offers->cursor)
        srk__offer_word(offers, "to");
    return fighter_or_gear(offers);
}

static srk_status setting(srk_offers *offers) {
    srk_parser *parser = offers->parser;
    srk_type owner;
    if (srk__find_token(parser->next, SRK_TOKEN_COLON)->kind != SRK_TOKEN_COLON)
        return fighter_or_gear(offers);
    SRK_TRY(srk__peek_set(parser, &owner));
    stats(offers, owner);
    return SRK_OK;
}

static srk_status gear(srk_offers *offers, srk_type type) {
    srk_parser *parser = offers->parser;
    srk_words known = srk_rules_known(parser->rulesets.own, type);
    if (stats(offers, type))
        return SRK_OK;
    if (at_cursor(offers))
        srk__offer_names(offers, known);
    else if (follows(offers, "of"))
        srk__offer_values(offers, &FIGHTER, NULL);
    else if ((srk__take_one_of(&parser->next, known) ||
              srk__take_token(&parser->next, SRK_TOKEN_QUOTED)) &&
             at_cursor(offers))
        srk__offer_word(offers, "of");
    return SRK_OK;
}

static srk_status weapon(srk_offers *offers) {
    return gear(offers, SRK_TYPE_WEAPON);
}

static srk_status spell(srk_offers *offers) {
    return gear(offers, SRK_TYPE_SPELL);
}

static srk_status location(srk_offers *offers) {
    return gear(offers, SRK_TYPE_LOCATION);
}

static srk_status option(srk_offers *offers) {
    static const char *const flags[] = {"true", "false"};
    const srk_option_info *info;
    for (size_t i = 0; (info = srk_rules_option(offers->parser->rulesets.own, i)); i++) {
        const srk_token *value = offers->parser->next;
        if (at_cursor(offers))
            srk__offer_word(offers, info->name);
        if (!srk__take(&value, info->name))
            continue;
        srk__take_separator(&value);
        if (value == offers->cursor)
            srk__offer_names(offers, info->domain.type == SRK_TYPE_FLAG
                                         ? (srk_words){flags, SRK_COUNT(flags)}
                                         : info->domain.choices);
    }
    return SRK_OK;
}

static srk_status ruleset(srk_offers *offers) {
    for (size_t i = 0; at_cursor(offers) && srk_shipped_rules(i); i++)
        srk__offer_word(offers, srk_shipped_rules(i));
    return SRK_OK;
}

/* Where a keyword is offered. What a fight itself does not take is completed only once begun. */
typedef enum place { NOWHERE, FIRST, ALSO_AFTER_AT } place;

static const struct {
    place offered;
    srk_status (*go_on)(srk_offers *offers); /* NULL if no word can follow. */
} LINES[SRK_KEYWORD_NONE] = {
    [SRK_KEYWORD_FIGHTER] = {ALSO_AFTER_AT, fighter},
    [SRK_KEYWORD_WEAPON] = {ALSO_AFTER_AT, weapon},
    [SRK_KEYWORD_SPELL] = {ALSO_AFTER_AT, spell},
    [SRK_KEYWORD_USUALLY] = {ALSO_AFTER_AT, orders},
    [SRK_KEYWORD_ROUND] = {FIRST, NULL},
    [SRK_KEYWORD_AT] = {FIRST, NULL},
    [SRK_KEYWORD_AGAIN] = {ALSO_AFTER_AT, someone},
    [SRK_KEYWORD_NEXT] = {FIRST, an_act},
    [SRK_KEYWORD_ROLL] = {FIRST, an_act},
    [SRK_KEYWORD_FINISH] = {FIRST, NULL},
    [SRK_KEYWORD_DICE] = {ALSO_AFTER_AT, dice},
    [SRK_KEYWORD_PUT] = {ALSO_AFTER_AT, putting},
    [SRK_KEYWORD_FORCE] = {ALSO_AFTER_AT, forcing},
    [SRK_KEYWORD_CANCEL] = {ALSO_AFTER_AT, an_act},
    [SRK_KEYWORD_ADD] = {ALSO_AFTER_AT, addition},
    [SRK_KEYWORD_REMOVE] = {ALSO_AFTER_AT, fighter_or_gear},
    [SRK_KEYWORD_SET] = {ALSO_AFTER_AT, setting},
    [SRK_KEYWORD_LOCATION] = {ALSO_AFTER_AT, location},
    [SRK_KEYWORD_RENAME] = {ALSO_AFTER_AT, renaming},
    [SRK_KEYWORD_RULES] = {NOWHERE, ruleset},
    [SRK_KEYWORD_OPTION] = {NOWHERE, option},
};

srk_status srk__offer_for_line(srk_offers *offers) {
    srk_parser *parser = offers->parser;
    srk_keyword keyword;
    SRK_TRY(srk__read_keyword(parser, &keyword));
    if (keyword != SRK_KEYWORD_NONE)
        return LINES[keyword].go_on ? LINES[keyword].go_on(offers) : SRK_OK;
    bool begins = at_cursor(offers);
    SRK_TRY(deed(offers));
    for (size_t i = 0; begins && i < SRK_COUNT(LINES); i++) {
        if (LINES[i].offered >= (parser->now.at ? ALSO_AFTER_AT : FIRST))
            srk__offer_word(offers, srk__keywords().items[i]);
    }
    return SRK_OK;
}
