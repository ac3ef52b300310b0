/* What must be known of a line before it is tried. */
#include "query/query.h"

#include "language/read.h"

typedef struct beginning {
    srk_line_kind kind;
    const char *name;
    const char *subject; /* Or NULL. */
} beginning;

/* The parser has taken the keyword. */
static beginning beginning_of(const srk_parser *parser, srk_keyword keyword) {
    const char *name = srk__kind_of_line(keyword, parser->next);
    if (keyword == SRK_KEYWORD_NONE && *name)
        return (beginning){strcmp(name, "statement") == 0 ? SRK_LINE_STATEMENT : SRK_LINE_IN_ROUND,
                           name, NULL};
    if (keyword == SRK_KEYWORD_PUT || keyword == SRK_KEYWORD_FORCE || keyword == SRK_KEYWORD_CANCEL)
        return (beginning){SRK_LINE_IN_ROUND, name, NULL};
    return (beginning){keyword == SRK_KEYWORD_AGAIN ? SRK_LINE_STATEMENT : SRK_LINE_OTHER, name,
                       NULL};
}

static srk_status read_beginning(srk_parser *parser, const char *line, beginning *found) {
    srk_span text = srk__span_of(line);
    srk_keyword keyword;
    SRK_TRY(srk__parser_start(parser, srk__source_take_line(&text)));
    SRK_TRY(srk__read_keyword(parser, &keyword));
    *found = beginning_of(parser, keyword);
    const srk_named *named =
        srk__roster_take(parser->roster, SRK_TYPE_FIGHTER, NULL, &parser->next);
    found->subject = named ? srk__roster_current(named, parser->now)->name : NULL;
    if (parser->now.at)
        found->kind = SRK_LINE_IN_ROUND;
    return SRK_OK;
}

static srk_status find_beginning(srk_fight *fight, const char *line, beginning *found,
                                 srk_error *error) {
    /* So that what is said of a mistake is never only that no round has begun. */
    *found = (beginning){SRK_LINE_IN_ROUND, "", NULL};
    srk_scratch_parser scratch;
    SRK_TRY(srk__scratch_parser_open(&scratch, fight, error));
    srk_status status = read_beginning(&scratch.parser, line, found);
    srk__scratch_parser_close(&scratch);
    return status == SRK_ERROR_MEMORY ? srk__fail_memory(error) : SRK_OK;
}

srk_status srk__classify_line(srk_fight *fight, const char *line, srk_line_kind *kind,
                              srk_error *error) {
    beginning found;
    srk_status status = find_beginning(fight, line, &found, error);
    *kind = found.kind;
    return status;
}

srk_status srk_fight_line_kind(srk_fight *fight, const char *line, const char **kind,
                               srk_error *error) {
    if (!fight || !line || !kind)
        return srk__fail_null(error, __func__);
    beginning found;
    srk_status status = find_beginning(fight, line, &found, error);
    *kind = found.name;
    return status;
}

srk_status srk_fight_line_subject(srk_fight *fight, const char *line, const char **name,
                                  srk_error *error) {
    if (!fight || !line || !name)
        return srk__fail_null(error, __func__);
    beginning found;
    srk_status status = find_beginning(fight, line, &found, error);
    *name = found.subject;
    return status;
}
