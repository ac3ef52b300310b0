/* Completing a line. A name may be several words, so each word of the line's end is tried as the
 * place where the completion begins. */
#include <string.h>

#include "query/query.h"

/* It stands where the completion goes, and keeps the spaces and commas before it from being
 * trimmed.
 */
#define CURSOR "?"

static bool can_start(const char *line, size_t at) {
    return (at == 0 || strchr(" \t:,=", line[at - 1])) && line[at] != ' ' && line[at] != '\t';
}

/* Reads `text` and then `ending`. A mistake, unless that ending is the end of what was read. */
static srk_status read_with(srk_offers *offers, srk_line *into, srk_span text, const char *ending) {
    srk_buffer *joined = &offers->scratch;
    joined->bytes.count = 0;
    srk__buffer_write(joined, text.text, text.size);
    srk__buffer_add(joined, ending);
    if (joined->failed)
        return SRK_ERROR_MEMORY;
    SRK_TRY(srk__line_read(into, (srk_span){srk__buffer_text(joined), joined->bytes.count}, NULL));
    size_t size = into->text.count;
    bool in_comment = size == 0 || into->text.items[size - 1] != ending[strlen(ending) - 1];
    return in_comment ? SRK_ERROR_INPUT : SRK_OK;
}

static srk_status offer_from(srk_offers *offers, srk_line *rest, const char *line) {
    srk_parser *parser = offers->parser;
    srk_span typed = srk__span_of(line + offers->start);
    srk_status status = read_with(offers, rest, typed, CURSOR);
    SRK_TRY(status == SRK_ERROR_INPUT ? read_with(offers, rest, typed, "\"") : status);
    offers->typed = (srk_span){rest->text.items, rest->text.count - 1};

    SRK_TRY(read_with(offers, &parser->line, (srk_span){line, offers->start}, " " CURSOR));
    parser->next = parser->line.tokens.items;
    parser->now.at = 0;
    offers->cursor = &parser->line.tokens.items[parser->line.tokens.count - 2];
    offers->given = (srk_map){.arena = parser->arena};
    return srk__offer_for_line(offers);
}

/* What cannot be read has no completions, and is no error. */
static srk_status offer_all(srk_offers *offers, const char *line, srk_error *error) {
    srk_line rest = {.allocator = offers->scratch.allocator};
    size_t size = strlen(line);
    for (size_t at = size < SRK_NAME_SIZE ? 0 : size - SRK_NAME_SIZE + 1;
         at <= size && !offers->failed; at++) {
        offers->start = at;
        if (can_start(line, at) && offer_from(offers, &rest, line) == SRK_ERROR_MEMORY)
            offers->failed = true;
    }
    srk__line_free(&rest);
    srk__buffer_free(&offers->scratch);
    return offers->failed ? srk__fail_memory(error) : SRK_OK;
}

srk_status srk_fight_complete(srk_fight *fight, const char *line,
                              void (*receive)(void *user, size_t start, const char *word),
                              void *user, srk_error *error) {
    if (!fight || !line || !receive)
        return srk__fail_null(error, __func__);
    srk_scratch_parser scratch;
    SRK_TRY(srk__scratch_parser_open(&scratch, fight, error));
    srk_offers offers = {
        .parser = &scratch.parser,
        .receive = receive,
        .user = user,
        .scratch.allocator = scratch.arena.allocator,
    };
    srk_status status = offer_all(&offers, line, error);
    srk__scratch_parser_close(&scratch);
    return status;
}
