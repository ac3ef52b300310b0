/* The `expect` lines: reading them, and judging them against a round's events. */
#include "scenario/scenario.h"

#include "language/parser.h"
#include "language/read.h"

/* Room for one thing for each item in the rest of the line. NULL if memory ran out. */
static void *allocate_items(const srk_parser *parser, size_t size) {
    size_t count = 1;
    for (const srk_token *at = parser->next; at->kind != SRK_TOKEN_END; at++)
        count += at->kind == SRK_TOKEN_COMMA;
    return srk__arena_allocate(parser->arena, count * size);
}

static srk_status read_rank(srk_parser *parser, int *rank) {
    srk__take(&parser->next, "SR");
    SRK_TRY(srk__read_number(parser, "at", 0, SRK_MAX_SR, rank));
    *rank = srk__written_rank(parser->rulesets.own, *rank);
    return SRK_OK;
}

static srk_status read_at(srk_parser *parser, srk_check *check) {
    if (!srk__take(&parser->next, "at"))
        return srk__parse_error(parser, parser->next,
                                "the strike rank must come here, as in 'at 7'");
    return read_rank(parser, &check->at);
}

static srk_status read_percent(srk_parser *parser, const char *label, int *percent) {
    SRK_TRY(srk__read_number(parser, label, 0, SRK_MAX_PARAMETER, percent));
    srk__take(&parser->next, "%");
    return SRK_OK;
}

/* Words in quotes, or else the rest of the line. */
static srk_status read_words(srk_parser *parser, const char *label, srk_check *check) {
    const srk_token *from = parser->next;
    if (!srk__take_token(&parser->next, SRK_TOKEN_QUOTED))
        parser->next = srk__find_token(from, SRK_TOKEN_END);
    srk_span words = srk__span_between(from, parser->next);
    if (words.size == 0 || words.size > SRK_MAX_NAME)
        return srk__parse_error(parser, from, "'%s' must be followed by a few words to look for",
                                label);
    return srk__parser_keep(parser, words, &check->words);
}

static srk_status read_order(srk_parser *parser, srk_check_kind kind, srk_check *check) {
    check->kind = kind;
    srk__take_token(&parser->next, SRK_TOKEN_COLON);
    const srk_named **actors = allocate_items(parser, sizeof(const srk_named *));
    if (!actors)
        return srk__fail_memory(parser->error);
    check->actors = actors;
    do
        SRK_TRY(srk__read_fighter(parser, "order", &actors[check->count++]));
    while (srk__take_token(&parser->next, SRK_TOKEN_COMMA));
    return SRK_OK;
}

static srk_words defences_of(const srk_rules *rules) {
    return rules->defences;
}

static srk_words chances_of(const srk_rules *rules) {
    return rules->chances;
}

static srk_words locations_of(const srk_rules *rules) {
    return rules->locations;
}

static srk_words states_of(const srk_rules *rules) {
    return rules->states;
}

/* Reads one of the words that any ruleset has in a list. */
static srk_status read_listed(srk_parser *parser, srk_words (*list_of)(const srk_rules *),
                              const char *kind, srk_check *check) {
    const srk_rules *rules;
    for (size_t i = 0;; i++) {
        SRK_TRY(srk__rulesets_get(&parser->rulesets, i, &rules, parser->error));
        if (!rules)
            break;
        const char *name = srk__take_one_of(&parser->next, list_of(rules));
        if (name)
            return srk__parser_keep(parser, srk__span_of(name), &check->name);
    }
    rules = parser->rulesets.own;
    srk_guess guess = srk__guess_at(parser->next);
    srk__guess_offer_all(&guess, list_of(rules));
    srk_list known = srk__list_of(list_of(rules));
    return srk__parse_error_suggest(
        parser, parser->next, guess.best, "there is no %s called '%.*s'; %s has %s", kind,
        SRK_SHOW(guess.typed), rules->info.name, known.size ? known.text : "none");
}

static srk_status read_defence(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_DEFENCE;
    check->negated = srk__take(&parser->next, "not");
    SRK_TRY(read_listed(parser, defences_of, "defence", check));
    return read_at(parser, check);
}

static srk_status read_roll(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_ROLL;
    check->negated = srk__take(&parser->next, "no");
    if (!check->negated && srk__take(&parser->next, "nothing")) {
        check->negated = true;
    } else if (parser->next->kind == SRK_TOKEN_QUOTED) {
        SRK_TRY(read_words(parser, "rolls", check));
    } else if (parser->next->kind == SRK_TOKEN_DIGITS) {
        SRK_TRY(read_percent(parser, "rolls", &check->percent));
    } else if (srk__take(&parser->next, "to") || check->negated) {
        SRK_TRY(read_listed(parser, chances_of, "chance", check));
        check->words = check->name;
    } else {
        return srk__parse_error(parser, parser->next,
                                "'rolls' must be followed by a chance such as 65, a roll's name in "
                                "quotes, 'to parry', 'no parry' or 'nothing'");
    }
    return srk__begins(parser->next, "at") ? read_at(parser, check) : SRK_OK;
}

static srk_status read_modifier(srk_parser *parser, srk_modifier *modifier) {
    const srk_token *at = parser->next;
    bool valid = true;
    if (srk__take(&at, "max")) {
        modifier->kind = SRK_MODIFIER_CAP;
    } else if (srk__take(&at, "x") || srk__take(&at, "×")) {
        modifier->kind = SRK_MODIFIER_DIVIDE;
        valid = srk__take(&at, "1") && srk__take(&at, "/");
    } else {
        modifier->kind = SRK_MODIFIER_ADD;
    }
    if (!valid || !srk__take_number(&at, &modifier->amount))
        return srk__parse_error(
            parser, parser->next,
            "a modifier is written as +20, -20, x1/2 or max 40; or write 'none'");
    srk__take(&at, "%");
    parser->next = at;
    return SRK_OK;
}

static srk_status read_modifiers(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_MODIFIERS;
    if (srk__take(&parser->next, "none"))
        return SRK_OK;
    srk_modifier *modifiers = allocate_items(parser, sizeof *modifiers);
    if (!modifiers)
        return srk__fail_memory(parser->error);
    check->modifiers = modifiers;
    do
        SRK_TRY(read_modifier(parser, &modifiers[check->count++]));
    while (srk__take_token(&parser->next, SRK_TOKEN_COMMA));
    return SRK_OK;
}

static bool is_about_chance(const srk_token *at) {
    while (srk__token_is_plain(at) && !srk__begins(at, "on") && !srk__begins(at, "refused") &&
           !srk__begins(at, "cancelled")) {
        at++;
        if (srk__begins(at, "chance") || srk__begins(at, "modifiers"))
            return true;
    }
    return false;
}

static srk_status read_chance(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_CHANCE;
    SRK_TRY(read_listed(parser, chances_of, "chance", check));
    if (srk__take(&parser->next, "modifiers"))
        SRK_TRY(read_modifiers(parser, check));
    else if (srk__take(&parser->next, "chance"))
        SRK_TRY(read_percent(parser, "chance", &check->percent));
    else
        return srk__parse_error(parser, parser->next, "'chance' or 'modifiers' must come here");
    return read_at(parser, check);
}

/* A strike rank, or the ruleset's own name for one, in quotes. */
static srk_status read_time(srk_parser *parser, int *rank, const char **name) {
    const srk_token *from = parser->next;
    *name = NULL;
    if (!srk__take_token(&parser->next, SRK_TOKEN_QUOTED))
        return read_rank(parser, rank);
    *rank = SRK_NONE;
    return srk__parser_keep(parser, srk__span_between(from, parser->next), name);
}

static srk_status read_ranks(srk_parser *parser, srk_check *check) {
    int *ranks = allocate_items(parser, sizeof *ranks);
    const char **times = allocate_items(parser, sizeof *times);
    if (!ranks || !times)
        return srk__fail_memory(parser->error);
    check->ranks = ranks;
    check->times = times;
    do {
        SRK_TRY(read_time(parser, &ranks[check->count], &times[check->count]));
        check->count++;
    } while (srk__take_token(&parser->next, SRK_TOKEN_COMMA));
    check->simultaneous = srk__take(&parser->next, "simultaneous");
    check->ruling = srk__take(&parser->next, "by ruling");
    return SRK_OK;
}

static srk_status read_action(srk_parser *parser, srk_check *check) {
    static const char *const outcomes[] = {"at", "never", "refused", "cancelled", "on"};
    static const char *const others[] = {"may", "rolls", "has", "is", "takes", "deals"};
    srk_words then = {outcomes, SRK_COUNT(outcomes)};
    if (!srk__token_ends_item(parser->next)) {
        SRK_TRY(srk__take_action_name(parser, then, &check->name));
        if (!check->name)
            return srk__explain_action_name(parser, then, (srk_words){others, SRK_COUNT(others)});
    }
    if (srk__take(&parser->next, "on"))
        SRK_TRY(srk__read_fighter(parser, "on", &check->target));
    check->kind = SRK_CHECK_LANDS;
    if (srk__take(&parser->next, "at"))
        return read_ranks(parser, check);
    if (srk__take(&parser->next, "never"))
        return SRK_OK;
    bool refused = srk__take(&parser->next, "refused");
    if (!refused && !srk__take(&parser->next, "cancelled"))
        return srk__parse_error(parser, parser->next,
                                "the check must go on to %s'at 7', 'never', "
                                "'refused' or 'cancelled'",
                                check->name ? "" : "an action, and then ");
    check->kind = refused ? SRK_CHECK_REFUSED : SRK_CHECK_CANCELLED;
    check->ruling = srk__take(&parser->next, "by ruling");
    return parser->next->kind == SRK_TOKEN_QUOTED ? read_words(parser, "refused", check) : SRK_OK;
}

static srk_status read_location(srk_parser *parser, srk_check *check) {
    const char *name = check->name;
    srk__take(&parser->next, "the");
    SRK_TRY(read_listed(parser, locations_of, "location", check));
    check->words = check->name;
    check->name = name;
    return SRK_OK;
}

/* "9 HP in the head". The words that say what is counted are a key of the sheet. */
static srk_status read_points(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_POINTS;
    SRK_TRY(srk__read_number(parser, "has", -SRK_MAX_SR, SRK_MAX_SR, &check->percent));
    const srk_token *from = parser->next;
    while (srk__token_is_plain(parser->next) && !srk__begins(parser->next, "in"))
        parser->next++;
    if (parser->next == from)
        return srk__parse_error(parser, from,
                                "say what is counted, as in 'has 9 HP' or 'has 12 MP'");
    SRK_TRY(srk__parser_keep(parser, srk__span_between(from, parser->next), &check->name));
    return srk__take(&parser->next, "in") ? read_location(parser, check) : SRK_OK;
}

/* "7 damage in the head", or "7 damage to Broo". */
static srk_status read_damage(srk_parser *parser, srk_check_kind kind, srk_check *check) {
    check->kind = kind;
    check->percent = 0;
    if (!srk__take(&parser->next, "no"))
        SRK_TRY(srk__read_number(parser, kind == SRK_CHECK_TAKES ? "takes" : "deals", 0, SRK_MAX_SR,
                                 &check->percent));
    if (!srk__take(&parser->next, "damage"))
        return srk__parse_error(parser, parser->next, "'damage' must come here");
    if (kind == SRK_CHECK_DEALS && srk__take(&parser->next, "to"))
        SRK_TRY(srk__read_fighter(parser, "to", &check->target));
    return srk__take(&parser->next, "in") ? read_location(parser, check) : SRK_OK;
}

static srk_status read_status(srk_parser *parser, bool negated, srk_check *check) {
    check->kind = SRK_CHECK_STATUS;
    check->negated = negated;
    return read_words(parser, "status", check);
}

/* Any fighter's spell may be on him. */
static srk_status read_spell(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_SPELL;
    srk_domain domain = {.type = SRK_TYPE_SPELL};
    srk_wanted wanted = {.domain = &domain, .owner = check->subject};
    srk_value spell;
    for (size_t index = 0; !srk__value_take(parser, wanted, &parser->next, &spell);) {
        wanted.owner = srk__roster_next(parser->roster, SRK_TYPE_FIGHTER, NULL, &index);
        if (!wanted.owner)
            return srk__value_explain(parser, (srk_wanted){&domain, check->subject, NULL},
                                      parser->next, "under");
    }
    SRK_TRY(srk__parser_keep(parser, srk__span_of(spell.field.text), &check->name));
    srk__take_number(&parser->next, &check->percent);
    return SRK_OK;
}

static srk_status read_state(srk_parser *parser, srk_check *check) {
    check->kind = SRK_CHECK_STATE;
    check->negated = srk__take(&parser->next, "not");
    const srk_token *after = parser->next;
    if (!srk__take_one_of(&after, parser->rulesets.own->states) &&
        srk__take(&parser->next, "under"))
        return read_spell(parser, check);
    after = parser->next;
    bool is_in = srk__take(&after, "in");
    if ((!is_in && !srk__take(&after, "out")) || after->kind != SRK_TOKEN_END)
        return read_listed(parser, states_of, "state", check);
    check->negated ^= is_in;
    parser->next = after;
    return SRK_OK;
}

/* A fighter may be called Order, so such a word is his name unless a name or a quote comes next. */
static bool take_heading(srk_parser *parser, const char *word) {
    const srk_token *after = parser->next;
    const srk_token *name = parser->next;
    if (!srk__take(&after, word))
        return false;
    const srk_token *next_name = after;
    if (srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &name) &&
        (name > after || (after->kind != SRK_TOKEN_QUOTED &&
                          !srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &next_name))))
        return false;
    parser->next = after;
    return true;
}

static srk_status read_subject(srk_parser *parser, srk_check *check) {
    static const char *const headings[] = {"order", "statements", "undefined", "note"};
    if (srk__read_fighter(parser, "expect", &check->subject) == SRK_OK)
        return SRK_OK;
    srk_guess guess = srk__guess_at(parser->next);
    srk__guess_offer_all(&guess, (srk_words){headings, SRK_COUNT(headings)});
    if (guess.best && guess.distance == 1)
        srk__parse_error_suggest(parser, parser->next, guess.best,
                                 "there is no fighter or check called '%.*s'",
                                 SRK_SHOW(guess.typed));
    return SRK_ERROR_INPUT;
}

/* A happening may be called `takes`, but no check of one goes on with an amount. */
static bool take_damage_verb(srk_parser *parser, const char *verb) {
    const srk_token *after = parser->next;
    if (!srk__take(&after, verb) || (after->kind != SRK_TOKEN_DIGITS && !srk__begins(after, "no")))
        return false;
    parser->next = after;
    return true;
}

static srk_status read_claim(srk_parser *parser, srk_check *check) {
    if (take_heading(parser, "order"))
        return read_order(parser, SRK_CHECK_ORDER, check);
    if (take_heading(parser, "statements"))
        return read_order(parser, SRK_CHECK_DECLARING, check);
    if (take_heading(parser, "undefined")) {
        check->kind = SRK_CHECK_UNDEFINED;
        return read_words(parser, "undefined", check);
    }
    if (take_heading(parser, "note")) {
        check->kind = SRK_CHECK_NOTE;
        return read_words(parser, "note", check);
    }
    SRK_TRY(read_subject(parser, check));
    if (srk__take(&parser->next, "may"))
        return read_defence(parser, check);
    if (srk__take(&parser->next, "rolls"))
        return read_roll(parser, check);
    /* A ruleset's own action or happening may begin with these words. */
    const srk_token *last = srk__find_token(parser->next, SRK_TOKEN_END) - 1;
    bool about_sheet = !srk__begins_action_name(parser) && !srk__begins(last, "refused") &&
                       last->kind != SRK_TOKEN_QUOTED && !srk__begins(last, "ruling");
    if (!srk__begins_action_name(parser) && srk__take(&parser->next, "has status"))
        return read_status(parser, false, check);
    if (!srk__begins_action_name(parser) && srk__take(&parser->next, "has no status"))
        return read_status(parser, true, check);
    if (take_damage_verb(parser, "takes"))
        return read_damage(parser, SRK_CHECK_TAKES, check);
    if (take_damage_verb(parser, "deals"))
        return read_damage(parser, SRK_CHECK_DEALS, check);
    if (about_sheet && srk__take(&parser->next, "has"))
        return read_points(parser, check);
    if (about_sheet && srk__take(&parser->next, "is"))
        return read_state(parser, check);
    return is_about_chance(parser->next) ? read_chance(parser, check) : read_action(parser, check);
}

srk_status srk__read_check(srk_parser *parser, srk_check *check) {
    *check = (srk_check){
        .line = parser->line.number,
        .round = parser->now.round > 0 ? parser->now.round : 1,
        .at = SRK_NONE,
        .percent = SRK_NONE,
    };
    srk__take_token(&parser->next, SRK_TOKEN_COLON);
    const srk_token *start = parser->next;
    SRK_TRY(read_claim(parser, check));
    SRK_TRY(srk__parser_end(parser));
    return srk__parser_keep(parser, srk__span_verbatim(start, parser->next), &check->text);
}

srk_status srk__check_expect_line(srk_parser *parser) {
    return srk__read_check(parser, &(srk_check){0});
}
