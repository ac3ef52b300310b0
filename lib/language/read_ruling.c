/* The lines in which the GM overrules the rules. */
#include "language/read.h"

#include "language/parser.h"

/* Takes the "second" of "second attack", and gives how many come before that one. */
static int take_ordinal(srk_parser *parser) {
    static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth"};
    for (size_t i = 0; i < SRK_COUNT(ordinals); i++) {
        const srk_token *after = parser->next;
        if (srk__take(&after, ordinals[i]) && !srk__begins_action_name(parser) &&
            after->kind != SRK_TOKEN_END) {
            parser->next = after;
            return (int)i;
        }
    }
    return 0;
}

static srk_status read_put(srk_parser *parser, srk_instruction *command) {
    static const char *const on[] = {"on"};
    srk_words then = {on, SRK_COUNT(on)};
    const srk_token *action = parser->next;
    if (!command->action_id && action->kind != SRK_TOKEN_END && !srk__begins(action, "on")) {
        command->skip = take_ordinal(parser);
        SRK_TRY(srk__take_action_name(parser, then, &command->name));
        if (!command->name)
            return srk__explain_action_name(parser, then, (srk_words){0});
    }
    if (command->action_id && !srk__begins(action, "on"))
        return srk__parse_error(parser, action, "give its strike rank, as in 'put action %d on 7'",
                                command->action_id);
    if ((!command->name && !command->action_id) || !srk__take(&parser->next, "on"))
        return srk__parse_error(parser, parser->next,
                                "name the action and its strike rank, as in 'put %s %s on 7'",
                                command->subject, command->name ? command->name : "attack");
    command->as_counted = !srk__take(&parser->next, "SR") && srk__take(&parser->next, "rank");
    command->as_counted |= parser->rulesets.own->top_rank != 0;
    SRK_TRY(srk__read_number(parser, "on", 1, command->as_counted ? SRK_MAX_SR : SRK_LATEST_PUT,
                             &command->number));
    return srk__parser_end(parser);
}

static srk_status read_force(srk_parser *parser, const srk_named *subject,
                             srk_instruction *command) {
    if (!srk__take_token(&parser->next, SRK_TOKEN_COLON))
        return srk__read_last_action_name(parser, &command->name);
    const srk_token *first = parser->next;
    SRK_TRY(srk__read_actions(parser, subject, command));
    if (command->phrase_count == 0)
        return srk__parse_error(
            parser, first, "say what %s does, or leave out the colon to force what was refused",
            subject->name);
    return SRK_OK;
}

static srk_status read_removal(srk_parser *parser, const srk_named *subject) {
    SRK_TRY(srk__parser_end(parser));
    return srk__parser_emit(parser, SRK_ORDER_DEED,
                            srk__parser_command(parser, SRK_DO_REMOVE, subject));
}

/* Takes "action 12", unless that is what a fighter is called. Otherwise gives 0. */
static int take_action_id(srk_parser *parser) {
    const srk_token *name = parser->next;
    const srk_token *at = parser->next;
    int id;
    if (!srk__take(&at, "action") || !srk__take_number(&at, &id) || id < 1 ||
        (srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &name) && name >= at))
        return 0;
    parser->next = at;
    return id;
}

srk_status srk__read_ruling(srk_parser *parser, srk_keyword keyword) {
    if (keyword == SRK_KEYWORD_ADD)
        return srk__read_declaration(parser, keyword);
    if (keyword == SRK_KEYWORD_REMOVE && srk__removes_gear(parser))
        return srk__read_gear_removal(parser);
    const srk_named *subject = NULL;
    int id = keyword == SRK_KEYWORD_REMOVE ? 0 : take_action_id(parser);
    if (!id)
        SRK_TRY(srk__read_subject(parser, srk__keywords().items[keyword], &subject));
    if (keyword == SRK_KEYWORD_REMOVE)
        return read_removal(parser, subject);

    srk_instruction command = srk__parser_command(parser, SRK_DO_CANCEL, subject);
    command.action_id = id;
    if (keyword == SRK_KEYWORD_PUT) {
        command.kind = SRK_DO_PUT;
        SRK_TRY(read_put(parser, &command));
    } else if (keyword == SRK_KEYWORD_FORCE) {
        command.kind = SRK_DO_FORCE;
        SRK_TRY(id ? srk__parser_end(parser) : read_force(parser, subject, &command));
    } else if (id) {
        SRK_TRY(srk__parser_end(parser));
    } else {
        command.skip = take_ordinal(parser);
        SRK_TRY(srk__read_last_action_name(parser, &command.name));
    }
    SRK_TRY(srk__check_round_begun(parser));
    return srk__parser_emit(parser, parser->now.at ? SRK_ORDER_DEED : SRK_ORDER_RULING, command);
}
