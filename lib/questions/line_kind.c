#include "questions/line_kind.h"

#include "format/text/keyword.h"
#include "questions/reading.h"

/* The parser has taken the keyword. */
static srk_line_kind kind_of(const srk_parser *parser, srk_keyword keyword) {
    if (parser->now.at)
        return SRK_LINE_IN_ROUND;
    switch (keyword) {
    case SRK_KEYWORD_AGAIN:
        return SRK_LINE_STATEMENT;
    case SRK_KEYWORD_PUT:
    case SRK_KEYWORD_FORCE:
    case SRK_KEYWORD_CANCEL:
        return SRK_LINE_IN_ROUND;
    case SRK_KEYWORD_NONE:
        if (srk_find_token(parser->next, SRK_TOKEN_COLON)->kind == SRK_TOKEN_COLON)
            return SRK_LINE_STATEMENT;
        return parser->next->kind == SRK_TOKEN_END ? SRK_LINE_OTHER : SRK_LINE_IN_ROUND;
    default:
        return SRK_LINE_OTHER;
    }
}

static srk_status read_beginning(srk_parser *parser, const char *line, srk_line_kind *kind) {
    srk_span text = srk_span_of(line);
    srk_keyword keyword;
    SRK_TRY(srk_parser_start(parser, srk_source_take_line(&text)));
    SRK_TRY(srk_read_keyword(parser, &keyword));
    *kind = kind_of(parser, keyword);
    return SRK_OK;
}

srk_status srk_classify_line(srk_fight *fight, const char *line, srk_line_kind *kind,
                             srk_error *error) {
    /* So that what is said of a mistake is never only that no round has begun. */
    *kind = SRK_LINE_IN_ROUND;
    srk_reading reading;
    SRK_TRY(srk_reading_open(&reading, fight, error));
    srk_status status = read_beginning(&reading.parser, line, kind);
    srk_reading_close(&reading);
    return status == SRK_ERROR_MEMORY ? srk_fail_memory(error) : SRK_OK;
}
