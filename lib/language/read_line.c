/* The lines that mean the same in a file and in a fight under way. */
#include "language/read.h"

#include <string.h>

#include "language/parser.h"

static srk_status read_round(srk_parser *parser) {
    const srk_token *written = parser->next;
    int due = parser->now.round + 1;
    int number;
    if (srk__take_number(&parser->next, &number) && number != due)
        return srk__parse_error(parser, written,
                                "this is round %d, not round %.*s; correct the number, "
                                "or leave it out",
                                due, SRK_SHOW(srk__span_verbatim(written, parser->next)));
    srk__take_token(&parser->next, SRK_TOKEN_COLON);
    SRK_TRY(srk__parser_end(parser));
    parser->now.round = due;
    return srk__parser_emit(parser, SRK_ORDER_ROUND,
                            srk__parser_command(parser, SRK_DO_ROUND, NULL));
}

static bool next_item(srk_parser *parser) {
    while (srk__take_token(&parser->next, SRK_TOKEN_COMMA))
        continue;
    return parser->next->kind != SRK_TOKEN_END;
}

static srk_status read_clause(srk_parser *parser, const srk_named *subject, srk_phrase *phrase) {
    const srk_token *start = parser->next;
    srk_status status = srk__read_phrase(parser, SRK_PHRASE_ACTION, subject, phrase);
    if (status == SRK_ERROR_INPUT) {
        parser->next = start;
        SRK_TRY(srk__refuse_conditions(parser, subject));
    }
    return status;
}

srk_status srk__read_actions(srk_parser *parser, const srk_named *subject,
                             srk_instruction *command) {
    const srk_token *after = parser->next;
    if (srk__take(&after, "nothing") && after->kind == SRK_TOKEN_END)
        parser->next = after;
    else if (after != parser->next && after->kind == SRK_TOKEN_COMMA)
        return srk__parse_error(parser, parser->next, "'nothing' must be the whole statement");

    size_t most = 0;
    for (const srk_token *at = parser->next; at->kind != SRK_TOKEN_END; at++)
        most += !srk__token_ends_item(at) && srk__token_ends_item(at + 1);
    srk_phrase *phrases = srk__arena_allocate(parser->arena, most * sizeof *phrases);
    if (!phrases)
        return srk__fail_memory(parser->error);
    command->phrases = phrases;
    while (next_item(parser)) {
        if (command->phrase_count == SRK_MAX_CLAUSES)
            return srk__fail_at(
                parser->error, SRK_ERROR_LIMIT, srk__parser_place(parser, parser->next),
                "this makes more than the limit of %d actions in one statement", SRK_MAX_CLAUSES);
        size_t index = command->phrase_count++;
        SRK_TRY(command->kind == SRK_DO_USUALLY ? srk__read_order(parser, subject, index, phrases)
                                                : read_clause(parser, subject, &phrases[index]));
    }
    return SRK_OK;
}

static srk_status read_actions(srk_parser *parser, srk_instruction_kind kind,
                               const srk_named *subject) {
    srk_instruction command = srk__parser_command(parser, kind, subject);
    SRK_TRY(srk__read_actions(parser, subject, &command));
    return srk__parser_emit(parser, SRK_ORDER_DEED, command);
}

/* An outcome goes as early in its round as it can, so that it is known before the attempt. In
 * a transcript, only its place says which attempt a `fails` without `at` is about. */
static srk_status read_failure(srk_parser *parser, const srk_named *subject) {
    srk_instruction command = srk__parser_command(parser, SRK_DO_FAILS, subject);
    if (!srk__token_ends_item(parser->next)) {
        srk__take(&parser->next, "to");
        SRK_TRY(srk__take_action_name(parser, (srk_words){0}, &command.name));
        if (!command.name)
            return srk__explain_action_name(parser, (srk_words){0}, (srk_words){0});
    }
    srk_line_time early = {.round = parser->now.round, .line = command.at ? 0 : parser->now.line};
    if (srk__line_time_before(early, subject->since))
        early = subject->since;
    bool added = srk__schedule_add(&parser->schedule, early, SRK_ORDER_OUTCOME, command);
    return added ? SRK_OK : srk__fail_memory(parser->error);
}

static srk_status read_happening(srk_parser *parser, const srk_named *subject) {
    if (srk__take(&parser->next, "fails")) {
        SRK_TRY(srk__check_round_begun(parser));
        return read_failure(parser, subject);
    }
    srk_phrase *phrase = srk__arena_allocate(parser->arena, sizeof *phrase);
    if (!phrase)
        return srk__fail_memory(parser->error);
    SRK_TRY(srk__read_phrase(parser, SRK_PHRASE_HAPPENING, subject, phrase));
    srk_instruction command = srk__parser_command(parser, SRK_DO_HAPPENING, subject);
    command.phrases = phrase;
    command.phrase_count = 1;
    if (parser->now.round > 0)
        return srk__parser_emit(parser, SRK_ORDER_DEED, command);
    if (!phrase->undefined &&
        !srk__verbs_find(parser->rulesets.own->happenings, phrase->verb)->any_time)
        return srk__check_round_begun(parser);
    /* It has the rules told that the fighters are ready, so their standing orders come first. */
    return srk__parser_emit(parser, SRK_ORDER_RULING, command);
}

static srk_status read_orders_of(srk_parser *parser, const srk_token *name,
                                 const srk_named *subject) {
    (void)name;
    if (!srk__take_token(&parser->next, SRK_TOKEN_COLON))
        return srk__parse_error(parser, parser->next, "put a colon after the name: 'usually %s: …'",
                                subject->name);
    /* Orders that are written above their fighter wait for him. */
    srk_line_time now = parser->now;
    if (srk__line_time_before(now, subject->since))
        parser->now = subject->since;
    srk_status status = read_actions(parser, SRK_DO_USUALLY, subject);
    parser->now = now;
    return status;
}

static srk_status read_standing_orders(srk_parser *parser) {
    const srk_token *name = parser->next;
    const srk_named *subject;
    SRK_TRY(srk__read_fighter(parser, "usually", &subject));
    return srk__read_for_members(parser, name, subject, read_orders_of);
}

/* Says why a line begins with neither a keyword nor a fighter. */
static srk_status explain_beginning(const srk_parser *parser) {
    const srk_token *at = parser->next;
    srk_domain domain = {.type = SRK_TYPE_FIGHTER};
    srk_wanted wanted = {.domain = &domain};
    srk_guess name = srk__guess_at(at);
    srk_guess keyword = name;
    srk__value_offer(parser, wanted, &name);
    srk__guess_offer_all(&keyword, srk__keywords());

    const srk_token *after = at;
    bool group = srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &after);
    bool statement =
        srk__word_end(at)->kind == SRK_TOKEN_COLON ||
        (!keyword.best && srk__find_token(at, SRK_TOKEN_COLON)->kind == SRK_TOKEN_COLON);
    if (at->kind < SRK_TOKEN_COLON && (group || statement || at->kind == SRK_TOKEN_QUOTED ||
                                       (name.best && name.distance <= keyword.distance)))
        return srk__value_explain(parser, wanted, at, "");
    return srk__parse_error_suggest(parser, at, keyword.best,
                                    "a line cannot begin with '%.*s', which is neither "
                                    "a keyword nor a fighter's name%s",
                                    SRK_SHOW(keyword.typed),
                                    keyword.best ? "" : "; put '#' in front of a comment");
}

/* A ruleset's own action may begin with the word. */
static srk_status read_statement(srk_parser *parser, const srk_named *subject) {
    if (srk__begins_action_name(parser) || !srk__take(&parser->next, "also"))
        return read_actions(parser, SRK_DO_STATEMENT, subject);
    const srk_token *first = parser->next;
    srk_instruction command = srk__parser_command(parser, SRK_DO_ALSO, subject);
    SRK_TRY(srk__read_actions(parser, subject, &command));
    if (command.phrase_count == 0)
        return srk__parse_error(parser, first, "'also' must be followed by an action");
    return srk__parser_emit(parser, SRK_ORDER_RULING, command);
}

static srk_status read_deed_of(srk_parser *parser, const srk_token *name,
                               const srk_named *subject) {
    const srk_token *colon = srk__find_token(parser->next, SRK_TOKEN_COLON);
    if (colon->kind == SRK_TOKEN_COLON && colon != parser->next)
        return srk__classify(parser->error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                             srk__parse_error_suggest(parser, name, subject->name,
                                                      "there is no fighter called '%.*s'",
                                                      SRK_SHOW(srk__span_verbatim(name, colon))));
    if (parser->next->kind == SRK_TOKEN_END)
        return srk__parse_error(parser, parser->next,
                                "the name must be followed by what happens to %s, or "
                                "by a colon and actions",
                                subject->name);
    bool statement = srk__take_token(&parser->next, SRK_TOKEN_COLON);
    if (statement && parser->now.round == 0)
        return srk__classify(parser->error, SRK_MISTAKE_TOO_EARLY,
                             srk__parse_error(parser, name,
                                              "no round has begun, so add a line that says 'round' "
                                              "before this one, or begin it with 'usually'"));
    SRK_TRY(srk__check_present(parser, subject, name));
    if (statement)
        return read_statement(parser, subject);
    while (next_item(parser))
        SRK_TRY(read_happening(parser, subject));
    return SRK_OK;
}

static srk_status read_deed(srk_parser *parser) {
    const srk_token *name = parser->next;
    srk_domain domain = {.type = SRK_TYPE_FIGHTER};
    srk_value subject;
    if (!srk__value_take(parser, (srk_wanted){.domain = &domain}, &parser->next, &subject))
        return explain_beginning(parser);
    SRK_TRY(srk__parser_mention(parser, name, parser->next));
    return srk__read_for_members(parser, name, subject.named, read_deed_of);
}

static srk_status read_rest(srk_parser *parser, srk_keyword keyword) {
    switch (keyword) {
    case SRK_KEYWORD_ROUND:
        return read_round(parser);
    case SRK_KEYWORD_USUALLY:
        return read_standing_orders(parser);
    case SRK_KEYWORD_NONE:
        return parser->next->kind == SRK_TOKEN_END ? SRK_OK : read_deed(parser);
    case SRK_KEYWORD_AGAIN:
        return srk__read_again(parser);
    case SRK_KEYWORD_DICE:
        return srk__read_dice(parser);
    case SRK_KEYWORD_ROLLED:
        return srk__read_rolled(parser);
    case SRK_KEYWORD_NEXT:
        return srk__read_next(parser, SRK_DO_NEXT);
    case SRK_KEYWORD_ROLL:
        return srk__read_next(parser, SRK_DO_ROLL);
    case SRK_KEYWORD_FINISH:
        return srk__read_finish(parser);
    case SRK_KEYWORD_SET:
        return srk__read_set(parser);
    case SRK_KEYWORD_LOCATION:
        return srk__read_location(parser);
    case SRK_KEYWORD_RENAME:
        return srk__read_rename(parser);
    case SRK_KEYWORD_INCLUDE:
        return srk__parse_error(
            parser, parser->next - 1,
            "'include' works in a fight file, or as a line of its own in a session");
    default:
        return keyword >= SRK_KEYWORD_PUT ? srk__read_ruling(parser, keyword)
                                          : srk__read_declaration(parser, keyword);
    }
}

/* The fighter, such as Roll Keeper, whose misspelt name may be what began with a keyword. */
static srk_guess guess_name(const srk_parser *parser, const srk_token *at) {
    srk_guess guess = srk__guess_at(at);
    size_t index = 0;
    for (const srk_named *named;
         (named = srk__roster_next(parser->roster, SRK_TYPE_FIGHTER, NULL, &index));) {
        srk_span word = {named->name, strcspn(named->name, " ")};
        if (srk__word_equal(word, srk__word_at(at)))
            srk__guess_offer(&guess, named->name);
    }
    return guess;
}

srk_status srk__read_line(srk_parser *parser, srk_keyword keyword) {
    const srk_token *after = parser->next;
    srk_status status = read_rest(parser, keyword);
    if (status != SRK_ERROR_INPUT || keyword < SRK_KEYWORD_AGAIN || keyword == SRK_KEYWORD_NONE)
        return status;
    srk_guess guess = guess_name(parser, after - 1);
    const srk_token *colon = srk__find_token(after, SRK_TOKEN_COLON);
    /* A colon after a stranger's name, in a kind of line that has none, begins a statement. */
    bool statement =
        colon->kind == SRK_TOKEN_COLON && keyword > SRK_KEYWORD_ROLLED &&
        !(keyword == SRK_KEYWORD_ROLL && colon == after) && keyword != SRK_KEYWORD_FORCE &&
        keyword != SRK_KEYWORD_ADD && keyword < SRK_KEYWORD_SET &&
        !srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &(const srk_token *){after});
    if (statement)
        guess.typed = srk__span_verbatim(after - 1, colon);
    else if (!guess.best)
        return status;
    return srk__classify(parser->error, SRK_MISTAKE_UNKNOWN_FIGHTER,
                         srk__parse_error_suggest(parser, after - 1, guess.best,
                                                  "there is no fighter called '%.*s'",
                                                  SRK_SHOW(guess.typed)));
}
