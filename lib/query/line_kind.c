/* What must be known of a line before it is tried. */
#include "query/query.h"

#include "language/read.h"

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
        if (srk__find_token(parser->next, SRK_TOKEN_COLON)->kind == SRK_TOKEN_COLON)
            return SRK_LINE_STATEMENT;
        return parser->next->kind == SRK_TOKEN_END ? SRK_LINE_OTHER : SRK_LINE_IN_ROUND;
    default:
        return SRK_LINE_OTHER;
    }
}

static srk_status read_beginning(srk_parser *parser, const char *line, srk_line_kind *kind) {
    srk_span text = srk__span_of(line);
    srk_keyword keyword;
    SRK_TRY(srk__parser_start(parser, srk__source_take_line(&text)));
    SRK_TRY(srk__read_keyword(parser, &keyword));
    *kind = kind_of(parser, keyword);
    return SRK_OK;
}

srk_status srk__classify_line(srk_fight *fight, const char *line, srk_line_kind *kind,
                              srk_error *error) {
    /* So that what is said of a mistake is never only that no round has begun. */
    *kind = SRK_LINE_IN_ROUND;
    srk_scratch_parser scratch;
    SRK_TRY(srk__scratch_parser_open(&scratch, fight, error));
    srk_status status = read_beginning(&scratch.parser, line, kind);
    srk__scratch_parser_close(&scratch);
    return status == SRK_ERROR_MEMORY ? srk__fail_memory(error) : SRK_OK;
}
