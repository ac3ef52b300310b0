#include "format/text/parser.h"

#include <stdio.h>

void srk_parser_free(srk_parser *parser) {
    srk_rulesets_free(&parser->rulesets);
    srk_schedule_free(&parser->schedule);
    srk_line_free(&parser->line);
}

srk_status srk_parser_start(srk_parser *parser, srk_span raw) {
    SRK_TRY(srk_line_read(&parser->line, raw, parser->error));
    parser->next = parser->line.tokens.items;
    parser->now.at = 0;
    return SRK_OK;
}

srk_place srk_parser_place(const srk_parser *parser, const srk_token *token) {
    return (srk_place){parser->line.file, parser->line.number, token->column};
}

srk_instruction srk_parser_command(const srk_parser *parser, srk_instruction_kind kind,
                                   const srk_named *subject) {
    return (srk_instruction){
        .kind = kind,
        .place = srk_parser_place(parser, parser->line.tokens.items),
        .at = parser->now.at,
        .subject = subject ? subject->name : NULL,
    };
}

srk_status srk_parser_emit(srk_parser *parser, srk_rank rank, srk_instruction command) {
    bool added = srk_schedule_add(&parser->schedule, parser->now, rank, command);
    return added ? SRK_OK : srk_fail_memory(parser->error);
}

srk_status srk_parser_undefined(srk_parser *parser, srk_rank rank, const srk_named *subject,
                                const char *kind, const char *word) {
    srk_instruction command = srk_parser_command(parser, SRK_DO_UNDEFINED, subject);
    command.text = kind;
    SRK_TRY(srk_parser_keep(parser, srk_span_of(word), &command.name));
    return srk_parser_emit(parser, rank, command);
}

srk_status srk_parser_keep(srk_parser *parser, srk_span span, const char **copy) {
    *copy = srk_arena_text(parser->arena, span.text, span.size);
    return *copy ? SRK_OK : srk_fail_memory(parser->error);
}

srk_status srk_mistake(const srk_parser *parser, const srk_token *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    srk_vfail_at(parser->error, SRK_ERROR_INPUT, srk_parser_place(parser, at), format, arguments);
    va_end(arguments);
    return SRK_ERROR_INPUT;
}

srk_status srk_misspelt(const srk_parser *parser, const srk_token *at, const char *suggestion,
                        const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    srk_vfail_at(parser->error, SRK_ERROR_INPUT, srk_parser_place(parser, at), format, arguments);
    va_end(arguments);
    srk_error_suggest(parser->error, suggestion);
    return SRK_ERROR_INPUT;
}

srk_status srk_parser_end(const srk_parser *parser) {
    const srk_token *next = parser->next;
    if (next->kind == SRK_TOKEN_END)
        return SRK_OK;
    srk_span rest = srk_span_verbatim(next, srk_find_token(next, SRK_TOKEN_END));
    return srk_mistake(parser, next,
                       "the line should end before '%.*s'; put '#' in front of a comment",
                       SRK_SHOW(rest));
}

void srk_list_add(srk_list *list, const char *format, ...) {
    if (list->full)
        return;
    char item[SRK_LIST_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    list->full = size < 0 || list->size + (size_t)size + sizeof ", , …" > sizeof list->text;
    list->size += (size_t)snprintf(list->text + list->size, sizeof list->text - list->size, "%s%s",
                                   list->size ? ", " : "", list->full ? "…" : item);
}

srk_list srk_list_of(srk_words words) {
    srk_list list = {0};
    for (size_t i = 0; i < words.count; i++)
        srk_list_add(&list, "%s", words.items[i]);
    return list;
}
