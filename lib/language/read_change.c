/* The lines that change a fighter who has joined: `set`, `location`, `rename`, and `remove` for
 * gear. */
#include <string.h>

#include "language/read.h"

/* "Asta", or "broadsword of Asta". */
typedef struct subject {
    const srk_named *fighter;
    srk_type part;
    const char *name; /* Of gear or a location. */
    const srk_named *gear;
} subject;

static const srk_named *find_fighter(const srk_parser *parser, const srk_token *from,
                                     const srk_token *to) {
    if (from >= to)
        return NULL;
    return srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL, srk__span_between(from, to));
}

/* The first `word` from `at` on that is a word by itself, or else `end`. */
static const srk_token *find_word(const srk_token *at, const srk_token *end, const char *word) {
    while (at < end && !(srk__begins(at, word) && srk__word_end(at) == at + 1))
        at = srk__word_end(at);
    return at < end ? at : end;
}

/* The "of" that a fighter's name follows, or else `to`. */
static const srk_token *find_of(const srk_parser *parser, const srk_token *from,
                                const srk_token *to) {
    const srk_token *of = find_word(srk__word_end(from), to, "of");
    while (of < to && !find_fighter(parser, of + 1, to))
        of = find_word(of + 1, to, "of");
    return of;
}

static const char *find_known(const srk_rules *rules, srk_type type, const srk_token *from,
                              const srk_token *to) {
    const char *name = rules ? srk__take_one_of(&from, srk_rules_known(rules, type)) : NULL;
    return from == to ? name : NULL;
}

/* A weapon "shield" and a spell "Shield" are told apart by their spelling, or by "spell Shield". */
static bool find_gear(const srk_parser *parser, const srk_token *from, const srk_token *to,
                      subject *found) {
    srk_span typed = srk__span_between(from, to);
    const srk_named *weapon =
        srk__roster_find(parser->roster, SRK_TYPE_WEAPON, found->fighter, typed);
    const srk_named *spell =
        srk__roster_find(parser->roster, SRK_TYPE_SPELL, found->fighter, typed);
    if (!weapon && !spell && from + 1 < to && srk__begins(from, "spell"))
        spell = srk__roster_find(parser->roster, SRK_TYPE_SPELL, found->fighter,
                                 srk__span_between(from + 1, to));
    bool spelt_as_spell = spell && weapon && strncmp(spell->name, typed.text, typed.size) == 0 &&
                          strcmp(spell->name, weapon->name) != 0;
    found->gear = weapon && !spelt_as_spell ? weapon : spell;
    if (found->gear) {
        found->part = found->gear->type;
        found->name = found->gear->name;
    }
    return found->gear != NULL;
}

static srk_status explain_gear(const srk_parser *parser, const srk_token *from, const srk_token *to,
                               const srk_named *owner, bool or_location) {
    srk_guess guess = srk__guess_until(from, to);
    srk_list his = {0};
    for (srk_type type = SRK_TYPE_WEAPON; type <= SRK_TYPE_SPELL; type++) {
        const srk_named *gear;
        for (size_t i = 0; (gear = srk__roster_next(parser->roster, type, owner, &i));) {
            srk__guess_offer(&guess, gear->name);
            srk__list_add(&his, "%s", gear->name);
        }
    }
    if (or_location)
        srk__guess_offer_all(&guess, parser->rulesets.own->locations);
    bool listed = !guess.best && his.size > 0;
    srk__parse_error_suggest(
        parser, from, guess.best, "%s has no %s called '%.*s'%s%s", owner->name,
        or_location ? "weapon, spell or location" : "weapon or spell",
        SRK_SHOW(srk__span_between(from, to)), listed ? "; he has " : "", listed ? his.text : "");
    return srk__classify(parser->error, SRK_MISTAKE_UNKNOWN_GEAR, SRK_ERROR_INPUT);
}

static srk_status explain_fighter(const srk_parser *parser, const srk_token *from,
                                  const srk_token *to, const char *label) {
    const srk_token *of = find_word(srk__word_end(from), to, "of");
    subject gear = {.fighter = parser->last_fighter};
    if (of == to && from < to && gear.fighter && find_gear(parser, from, to, &gear))
        return srk__parse_error(parser, from, "say whose it is: '%s %s of %s'", label, gear.name,
                                gear.fighter->name);
    srk_domain domain = {.type = SRK_TYPE_FIGHTER};
    srk__value_explain(parser, (srk_wanted){.domain = &domain}, of < to ? of + 1 : from,
                       of < to ? "of" : label);
    return SRK_ERROR_INPUT;
}

/* Reads the tokens from the parser's next up to `to`. Only `set` may name a location. */
static srk_status read_subject(srk_parser *parser, const srk_token *to, srk_keyword keyword,
                               subject *found) {
    const srk_token *from = parser->next;
    *found = (subject){.fighter = find_fighter(parser, from, to), .part = SRK_TYPE_FIGHTER};
    parser->next = to;
    if (found->fighter) {
        SRK_TRY(srk__parser_mention(parser, from, to));
        return srk__check_present(parser, found->fighter, from);
    }

    const srk_token *of = find_of(parser, from, to);
    found->fighter = find_fighter(parser, of + 1, to);
    if (!found->fighter) {
        explain_fighter(parser, from, to, srk__keywords().items[keyword]);
        return SRK_ERROR_INPUT;
    }
    SRK_TRY(srk__parser_mention(parser, of + 1, to));
    SRK_TRY(srk__check_present(parser, found->fighter, of + 1));
    if (find_gear(parser, from, of, found))
        return srk__check_present(parser, found->gear, from);
    found->part = SRK_TYPE_LOCATION;
    found->name = keyword == SRK_KEYWORD_SET
                      ? find_known(parser->rulesets.own, SRK_TYPE_LOCATION, from, of)
                      : NULL;
    return found->name ? SRK_OK
                       : explain_gear(parser, from, of, found->fighter, keyword == SRK_KEYWORD_SET);
}

static srk_instruction command_about(const srk_parser *parser, srk_instruction_kind kind,
                                     const subject *about) {
    srk_instruction command = srk__parser_command(parser, kind, about->fighter);
    command.part = about->part;
    command.name = about->name;
    return command;
}

static srk_status check_for_stats(const srk_parser *parser, const char *example) {
    if (parser->next->kind != SRK_TOKEN_END)
        return SRK_OK;
    return srk__parse_error(parser, parser->next,
                            "a colon and at least one stat must follow, as in '%s'", example);
}

srk_status srk__read_set(srk_parser *parser) {
    static const char example[] = "set Asta: DEX 16";
    const srk_token *colon = srk__find_token(parser->next, SRK_TOKEN_COLON);
    if (colon->kind != SRK_TOKEN_COLON)
        return srk__parse_error(parser, parser->next,
                                "put a colon between the name and the stats, as in '%s'", example);
    subject about;
    SRK_TRY(read_subject(parser, colon, SRK_KEYWORD_SET, &about));
    parser->next++;
    SRK_TRY(check_for_stats(parser, example));
    return srk__read_stats(parser, about.part, about.fighter,
                           command_about(parser, SRK_DO_SET, &about), NULL);
}

srk_status srk__peek_set(srk_parser *parser, srk_type *owner) {
    const srk_token *start = parser->next;
    subject about;
    srk_status status =
        read_subject(parser, srk__find_token(start, SRK_TOKEN_COLON), SRK_KEYWORD_SET, &about);
    parser->next = start;
    *owner = about.part;
    return status;
}

srk_status srk__read_location(srk_parser *parser) {
    srk_heading h;
    SRK_TRY(srk__read_heading(parser, SRK_TYPE_LOCATION, &h));
    for (size_t i = 0;; i++) {
        const srk_rules *rules;
        SRK_TRY(srk__rulesets_get(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            break;
        subject about = {h.owner, SRK_TYPE_LOCATION,
                         find_known(rules, SRK_TYPE_LOCATION, h.from, h.to), NULL};
        if (about.name && i > 0)
            return srk__parser_undefined(parser, SRK_ORDER_DECLARATION, h.owner, "location",
                                         about.name);
        if (about.name) {
            SRK_TRY(check_for_stats(parser, srk__stats_example(SRK_TYPE_LOCATION)));
            return srk__read_stats(parser, about.part, h.owner,
                                   command_about(parser, SRK_DO_LOCATION, &about), NULL);
        }
    }
    const srk_token *stat = srk__stats_find_within(parser, SRK_TYPE_LOCATION, h.from, h.to);
    if (stat || h.from == h.to)
        return srk__parse_error(parser, stat ? stat : h.from,
                                "a location's name and a colon come first, as in '%s'",
                                srk__stats_example(SRK_TYPE_LOCATION));
    srk_guess guess = srk__guess_until(h.from, h.to);
    srk__guess_offer_all(&guess, parser->rulesets.own->locations);
    srk_list known = srk__list_of(parser->rulesets.own->locations);
    srk__parse_error_suggest(parser, h.from, guess.best, "there is no location called '%.*s'%s%s",
                             SRK_SHOW(srk__span_between(h.from, h.to)),
                             guess.best ? "" : "; there are ", guess.best ? "" : known.text);
    return srk__classify(parser->error, SRK_MISTAKE_UNKNOWN_GEAR, SRK_ERROR_INPUT);
}

static srk_status make_rename(srk_parser *parser, srk_instruction *command) {
    const srk_token *from = parser->next;
    const srk_token *end = srk__find_token(from, SRK_TOKEN_END);
    /* A name may have "to" in it, so this is the first that follows a fighter's. */
    const srk_token *first_to = find_word(srk__word_end(from), end, "to");
    const srk_token *to = first_to;
    while (to < end && !find_fighter(parser, from, to) && find_of(parser, from, to) == to)
        to = find_word(to + 1, end, "to");
    to = to < end ? to : first_to;
    if (to + 1 >= end)
        return srk__parse_error(
            parser, end,
            "give the new name, as in 'rename Asta to Astrid' or 'rename sword of Asta to Biter'");

    subject about;
    SRK_TRY(read_subject(parser, to, SRK_KEYWORD_RENAME, &about));
    if (!about.name && about.fighter->members > 0)
        return srk__parse_error(
            parser, from,
            "%s is a group; rename its members one at a time, as in 'rename %s 1 to …'",
            about.fighter->name, about.fighter->name);
    const srk_token *colon = srk__find_token(to, SRK_TOKEN_COLON);
    if (colon < end)
        return srk__parse_error(parser, colon, "a name with a colon in it must be in quotes");
    srk_heading h = {
        .type = about.part, .from = to + 1, .to = end, .owner = about.name ? about.fighter : NULL};
    *command = command_about(parser, SRK_DO_RENAME, &about);
    return srk__keep_new_name(parser, &h, about.name ? about.gear : about.fighter, &command->text);
}

srk_status srk__read_rename(srk_parser *parser) {
    srk_instruction command = {0};
    SRK_TRY(make_rename(parser, &command));
    return srk__parser_emit(parser, SRK_ORDER_DECLARATION, command);
}

static bool is_anyones_gear(const srk_parser *parser, const srk_token *from, const srk_token *to) {
    subject found = {0};
    for (size_t i = 0;
         (found.fighter = srk__roster_next(parser->roster, SRK_TYPE_FIGHTER, NULL, &i));) {
        if (find_gear(parser, from, to, &found))
            return true;
    }
    return false;
}

bool srk__removes_gear(const srk_parser *parser) {
    const srk_token *end = srk__find_token(parser->next, SRK_TOKEN_END);
    if (find_fighter(parser, parser->next, end))
        return false;
    /* If nobody follows the "of", what stands before it tells which name was mistyped. */
    const srk_token *of = find_word(srk__word_end(parser->next), end, "of");
    return find_of(parser, parser->next, end) < end ||
           (of < end && is_anyones_gear(parser, parser->next, of));
}

static srk_status make_removal(srk_parser *parser, srk_instruction *command) {
    subject about;
    SRK_TRY(read_subject(parser, srk__find_token(parser->next, SRK_TOKEN_END), SRK_KEYWORD_REMOVE,
                         &about));
    *command = command_about(parser, SRK_DO_REMOVE_GEAR, &about);
    return SRK_OK;
}

srk_status srk__read_gear_removal(srk_parser *parser) {
    srk_instruction command;
    SRK_TRY(make_removal(parser, &command));
    return srk__parser_emit(parser, SRK_ORDER_DECLARATION, command);
}

srk_status srk__prescan_change(srk_parser *parser, srk_keyword keyword) {
    srk_instruction command = {0};
    if (keyword == SRK_KEYWORD_RENAME)
        SRK_TRY(make_rename(parser, &command));
    else if (keyword == SRK_KEYWORD_REMOVE && srk__removes_gear(parser))
        SRK_TRY(make_removal(parser, &command));
    else
        return SRK_OK;
    return srk__roster_learn(parser->roster, &command, parser->now)
               ? SRK_OK
               : srk__fail_memory(parser->error);
}
