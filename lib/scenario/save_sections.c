/* The parts of a save, which docs/reference/saves.md describes. Any other fight file is all
 * `written`. */
#include "scenario/save.h"

#include <string.h>

static bool skip(srk_span *span, const char *prefix) {
    size_t size = strlen(prefix);
    if (span->size < size || memcmp(span->text, prefix, size) != 0)
        return false;
    *span = (srk_span){span->text + size, span->size - size};
    return true;
}

srk_span srk__span_unindent(srk_span line) {
    while (skip(&line, " ") || skip(&line, "\t") || skip(&line, "\u00A0") || skip(&line, "\uFEFF"))
        continue;
    return line;
}

/* Whether `word` is all that a line has, but for a comment. */
static bool is_only(srk_span line, const char *word) {
    line = srk__span_unindent(line);
    size_t size = strlen(word);
    if (line.size < size || !srk__word_equal((srk_span){line.text, size}, srk__span_of(word)))
        return false;
    line = srk__span_unindent((srk_span){line.text + size, line.size - size});
    return line.size == 0 || line.text[0] == '#';
}

/* Unicode's line separators end a line of a fight, but are ordinary characters in a script. */
static srk_span take_script_line(srk_span *source) {
    srk_span line = {source->text, 0};
    while (line.size < source->size && line.text[line.size] != '\n' && line.text[line.size] != '\r')
        line.size++;
    *source = (srk_span){source->text + line.size, source->size - line.size};
    srk__source_take_line(source);
    return line;
}

bool srk__cursor_next(srk_cursor *cursor) {
    static const struct {
        const char *word;
        srk_section from, to;
    } dividers[] = {
        {"written", SRK_SECTION_HEAD, SRK_SECTION_WRITTEN},
        {"live", SRK_SECTION_HEAD, SRK_SECTION_LIVE},
        {"live", SRK_SECTION_WRITTEN, SRK_SECTION_LIVE},
        {"appendix", SRK_SECTION_LIVE, SRK_SECTION_APPENDIX},
        {"end", SRK_SECTION_APPENDIX, SRK_SECTION_LIVE},
    };
    if (cursor->rest.size == 0)
        return false;
    cursor->line = cursor->within == SRK_SECTION_APPENDIX ? take_script_line(&cursor->rest)
                                                          : srk__source_take_line(&cursor->rest);
    cursor->section = ++cursor->number == cursor->format_line ? SRK_SECTION_NONE : cursor->within;
    cursor->continues = cursor->section == SRK_SECTION_LIVE && cursor->format >= 2 &&
                        skip(&cursor->line, SRK_BATCH_MARK);
    for (size_t i = 0; cursor->format_line && !cursor->continues && i < SRK_COUNT(dividers); i++) {
        if (cursor->section == dividers[i].from && is_only(cursor->line, dividers[i].word)) {
            cursor->section = SRK_SECTION_NONE;
            cursor->within = dividers[i].to;
        }
    }
    return true;
}

/* Looks at the first line that says anything. One that cannot be read is left to be reported in its
 * turn. */
static srk_status find_format(srk_cursor *start, srk_line *line, srk_error *error) {
    for (srk_cursor cursor = *start; srk__cursor_next(&cursor);) {
        srk_status status = srk__line_read(line, cursor.line, NULL);
        if (status != SRK_OK)
            return status == SRK_ERROR_MEMORY ? srk__fail_memory(error) : SRK_OK;
        const srk_token *at = line->tokens.items;
        if (at->kind == SRK_TOKEN_END)
            continue;
        int format;
        if (!srk__take(&at, "format") || !srk__take_number(&at, &format))
            return SRK_OK;
        srk_place place = {line->file, cursor.number, at[-1].column, NULL};
        if (format > SRK_SAVE_FORMAT)
            return srk__fail_at(
                error, SRK_ERROR_INPUT, place,
                "this fight was saved in format %d, and strikerank %s reads only up "
                "to format %d; open it with a later release",
                format, srk_version(), SRK_SAVE_FORMAT);
        if (format < 1 || at->kind != SRK_TOKEN_END)
            return srk__fail_at(error, SRK_ERROR_INPUT, place,
                                "'format' must be followed by just a save's version, such as %d",
                                SRK_SAVE_FORMAT);
        start->format_line = cursor.number;
        start->format = format;
        start->within = SRK_SECTION_HEAD;
        break;
    }
    return SRK_OK;
}

static srk_status check_whole(srk_cursor cursor, const char *file, srk_error *error) {
    bool has_appendix = false;
    while (srk__cursor_next(&cursor))
        has_appendix |= cursor.within == SRK_SECTION_APPENDIX;
    if (has_appendix && cursor.within == SRK_SECTION_LIVE)
        return SRK_OK;
    const char *missing = "the lines 'live', 'appendix' and 'end'";
    if (cursor.within == SRK_SECTION_LIVE)
        missing = "the lines 'appendix' and 'end'";
    else if (cursor.within == SRK_SECTION_APPENDIX)
        missing = "the line 'end'";
    return srk__fail_at(
        error, SRK_ERROR_INPUT, (srk_place){file, cursor.number, 1, NULL},
        "this save seems to have been cut short; to open what is left of it, add %s", missing);
}

srk_status srk__cursor_start(srk_span text, const char *file, const srk_allocator *allocator,
                             srk_cursor *cursor, srk_error *error) {
    *cursor = (srk_cursor){.rest = text};
    srk_line line = {.allocator = allocator, .file = file};
    srk_status status = find_format(cursor, &line, error);
    srk__line_free(&line);
    return status == SRK_OK && cursor->format_line ? check_whole(*cursor, file, error) : status;
}
