/* What the files that turn lines into commands have in common. */
#include "language/parser.h"

void srk__parser_free(srk_parser *parser) {
    srk__rulesets_free(&parser->rulesets);
    srk__schedule_free(&parser->schedule);
    srk__line_free(&parser->line);
}

srk_status srk__parser_start(srk_parser *parser, srk_span raw) {
    SRK_TRY(srk__line_read(&parser->line, raw, parser->error));
    parser->next = parser->line.tokens.items;
    parser->now.at = 0;
    return SRK_OK;
}

srk_place srk__parser_place(const srk_parser *parser, const srk_token *token) {
    return (srk_place){parser->line.file, parser->line.number, token->column, parser->line.inner};
}

srk_instruction srk__parser_command(const srk_parser *parser, srk_instruction_kind kind,
                                    const srk_named *subject) {
    return (srk_instruction){
        .kind = kind,
        .place = srk__parser_place(parser, parser->line.tokens.items),
        .sequence = parser->line.sequence,
        .at = parser->now.at,
        .subject = subject ? subject->name : NULL,
    };
}

srk_status srk__parser_emit(srk_parser *parser, srk_line_order order, srk_instruction command) {
    bool added = srk__schedule_add(&parser->schedule, parser->now, order, command);
    return added ? SRK_OK : srk__fail_memory(parser->error);
}

srk_status srk__parser_undefined(srk_parser *parser, srk_line_order order, const srk_named *subject,
                                 const char *kind, const char *word) {
    srk_instruction command = srk__parser_command(parser, SRK_DO_UNDEFINED, subject);
    command.text = kind;
    SRK_TRY(srk__parser_keep(parser, srk__span_of(word), &command.name));
    return srk__parser_emit(parser, order, command);
}

srk_status srk__parser_mention(const srk_parser *parser, const srk_token *from,
                               const srk_token *to) {
    if (!parser->mentions)
        return SRK_OK;
    srk_mention mention = {
        srk__roster_find(parser->roster, SRK_TYPE_FIGHTER, NULL, srk__span_between(from, to)),
        from->column, to->column};
    bool noted = !mention.named || SRK_PUSH(parser->line.allocator, parser->mentions, mention);
    return noted ? SRK_OK : srk__fail_memory(parser->error);
}

srk_status srk__parser_keep(srk_parser *parser, srk_span span, const char **copy) {
    *copy = srk__arena_text(parser->arena, span.text, span.size);
    return *copy ? SRK_OK : srk__fail_memory(parser->error);
}

srk_status srk__parse_error(const srk_parser *parser, const srk_token *at, const char *format,
                            ...) {
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(parser->error, SRK_ERROR_INPUT, srk__parser_place(parser, at), format, arguments);
    va_end(arguments);
    return srk__classify(parser->error, SRK_MISTAKE_SYNTAX, SRK_ERROR_INPUT);
}

srk_status srk__parse_error_suggest(const srk_parser *parser, const srk_token *at,
                                    const char *suggestion, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(parser->error, SRK_ERROR_INPUT, srk__parser_place(parser, at), format, arguments);
    va_end(arguments);
    srk__error_suggest(parser->error, suggestion);
    return srk__classify(parser->error, SRK_MISTAKE_UNKNOWN_WORD, SRK_ERROR_INPUT);
}

srk_status srk__parser_end(const srk_parser *parser) {
    const srk_token *next = parser->next;
    if (next->kind == SRK_TOKEN_END)
        return SRK_OK;
    srk_span rest = srk__span_verbatim(next, srk__find_token(next, SRK_TOKEN_END));
    return srk__parse_error(parser, next,
                            "the line should end before '%.*s'; put '#' in front of a comment",
                            SRK_SHOW(rest));
}
