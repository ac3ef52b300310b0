#include "questions/needs_round.h"

#include "format/text/keyword.h"
#include "questions/reading.h"

static srk_status read_beginning(srk_parser *parser, const char *line, bool *needs_round) {
    srk_span text = srk_span_of(line);
    srk_keyword keyword;
    SRK_TRY(srk_parser_start(parser, srk_source_take_line(&text)));
    SRK_TRY(srk_read_keyword(parser, &keyword));
    *needs_round =
        parser->now.at || (keyword == SRK_KEYWORD_NONE && parser->next->kind != SRK_TOKEN_END);
    return SRK_OK;
}

srk_status srk_line_needs_round(const srk_fight *fight, const char *line, bool *needs_round,
                                srk_error *error) {
    /* So that what is said of a mistake is never only that no round has begun. */
    *needs_round = true;
    srk_reading reading;
    srk_status status = srk_reading_open(&reading, fight, error);
    if (status == SRK_OK && read_beginning(&reading.parser, line, needs_round) == SRK_ERROR_MEMORY)
        status = srk_fail_memory(error);
    srk_reading_close(&reading);
    return status;
}
