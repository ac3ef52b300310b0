/* One line, tidied and cut into tokens. */
#include "language/tokens.h"

#include <string.h>

#include "base/base.h"

/* What word processors and PDFs put in place of plain characters. None grows. */
static const struct {
    uint16_t first, last;
    const char *plain;
} lookalikes[] = {
    {0x09, 0x0C, " "},       {0xA0, 0xA0, " "},       {0xAB, 0xAB, "\""},
    {0xAD, 0xAD, ""},        {0xB4, 0xB4, "'"},       {0xBB, 0xBB, "\""},
    {0x2BC, 0x2BC, "'"},     {0x2000, 0x200A, " "},   {0x200B, 0x200F, ""},
    {0x2010, 0x2015, "-"},   {0x2018, 0x201B, "'"},   {0x201C, 0x201F, "\""},
    {0x202A, 0x202E, ""},    {0x202F, 0x202F, " "},   {0x205F, 0x205F, " "},
    {0x2060, 0x2069, ""},    {0x2212, 0x2212, "-"},   {0x3000, 0x3000, " "},
    {0xFB00, 0xFB00, "ff"},  {0xFB01, 0xFB01, "fi"},  {0xFB02, 0xFB02, "fl"},
    {0xFB03, 0xFB03, "ffi"}, {0xFB04, 0xFB04, "ffl"}, {0xFEFF, 0xFEFF, ""},
    {0xFF0C, 0xFF0C, ","},   {0xFF1A, 0xFF1A, ":"},
};

enum { BYTE_ORDER_MARK = 0xFEFF, TIMES_SIGN = 0xD7 };

typedef struct lexer {
    srk_line *line;
    srk_place place;
    bool spaced; /* A space has been read, and not yet written. */
    bool quoting;
} lexer;

const char *srk__plain_form(uint32_t character) {
    for (size_t i = 0; i < SRK_COUNT(lookalikes) && lookalikes[i].first <= character; i++)
        if (character <= lookalikes[i].last)
            return lookalikes[i].plain;
    return NULL;
}

srk_token_kind srk__token_kind_of(uint32_t character) {
    switch (character) {
    case ',':
        return SRK_TOKEN_COMMA;
    case ':':
        return SRK_TOKEN_COLON;
    case '"':
        return SRK_TOKEN_QUOTED;
    case TIMES_SIGN:
        return SRK_TOKEN_SYMBOL;
    default:
        if (character >= '0' && character <= '9')
            return SRK_TOKEN_DIGITS;
        bool letter = (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
        return letter || character == '\'' || character >= 0x80 ? SRK_TOKEN_LETTERS
                                                                : SRK_TOKEN_SYMBOL;
    }
}

static srk_token *last_token(const srk_line *line) {
    return &line->tokens.items[line->tokens.count - 1];
}

/* False if memory ran out. */
static bool append(lexer *l, srk_token_kind kind, srk_span piece) {
    srk_line *line = l->line;
    bool first = line->tokens.count == 0;
    bool joined = !first && !l->spaced;
    bool runs_on = kind <= SRK_TOKEN_DIGITS || kind == SRK_TOKEN_QUOTED;
    bool continues = l->quoting || (joined && last_token(line)->kind == kind && runs_on);
    if (!first && l->spaced)
        line->text.items[line->text.count++] = ' ';
    char *text = line->text.items + line->text.count;
    if (!continues && !SRK_PUSH(line->allocator, &line->tokens,
                                (srk_token){kind, l->place.column, joined, text, 0, {0}}))
        return false;
    memcpy(text, piece.text, piece.size);
    line->text.count += piece.size;

    srk_token *token = last_token(line);
    token->size = (size_t)(text + piece.size - token->text);
    l->quoting ^= kind == SRK_TOKEN_QUOTED;
    l->spaced = false;
    return true;
}

static srk_status add_character(lexer *l, uint32_t character, srk_span piece, srk_error *error) {
    const char *plain = srk__plain_form(character);
    if (plain) {
        piece = (srk_span){plain, strlen(plain)};
        character = (unsigned char)*plain;
    } else if (character < ' ' || (character >= 0x7F && character < 0xA0)) {
        return srk__fail_at(error, SRK_ERROR_INPUT, l->place,
                            "there is an invisible control character (U+%04X) here; delete it, or "
                            "save the fight as plain text in UTF-8",
                            (unsigned)character);
    }
    if (character == ' ')
        l->spaced = true;
    else if (piece.size > 0 && !append(l, srk__token_kind_of(character), piece))
        return srk__fail_memory(error);
    return SRK_OK;
}

/* Writes what each quoted token says into the room after the line's text. */
static void unquote(srk_line *line) {
    char *room = line->text.items + line->text.count + 1;
    for (size_t i = 0; i < line->tokens.count; i++) {
        srk_token *token = &line->tokens.items[i];
        if (token->kind != SRK_TOKEN_QUOTED)
            continue;
        token->inside.text = room;
        for (size_t at = 1; at < token->size - 1; at += 1U + (token->text[at] == '"'))
            room[token->inside.size++] = token->text[at];
        room += token->inside.size;
    }
}

static srk_status finish(const lexer *l, srk_error *error) {
    srk_line *line = l->line;
    srk_place place = l->place;
    if (l->quoting) {
        place.column = last_token(line)->column;
        return srk__fail_at(error, SRK_ERROR_INPUT, place,
                            "this quotation mark has no second one to close it");
    }
    while (line->tokens.count && last_token(line)->kind == SRK_TOKEN_COMMA)
        line->tokens.count--;
    line->text.items[line->text.count] = '\0';
    unquote(line);
    srk_token end = {
        .kind = SRK_TOKEN_END, .column = place.column, .text = line->text.items + line->text.count};
    return SRK_PUSH(line->allocator, &line->tokens, end) ? SRK_OK : srk__fail_memory(error);
}

static srk_status tokenize(srk_line *line, srk_span raw, srk_error *error) {
    line->text.count = line->tokens.count = 0;
    /* Tokens point into the text, so it must not move once they are being made. */
    size_t most = (size_t)SRK_MAX_LINE * 4;
    if (!SRK_RESERVE(line->allocator, &line->text, 2 * (raw.size < most ? raw.size : most) + 1))
        return srk__fail_memory(error);

    lexer l = {.line = line, .place = {line->file, line->number, 1, line->inner}};
    int end_column = 1;
    for (size_t at = 0, size; at < raw.size && (l.quoting || raw.text[at] != '#'); at += size) {
        if (l.place.column > SRK_MAX_LINE)
            return srk__fail_at(error, SRK_ERROR_LIMIT, l.place,
                                "this line is longer than the limit of %d characters",
                                SRK_MAX_LINE);
        uint32_t character;
        size = srk__utf8_read(raw.text + at, raw.size - at, &character);
        if (size == 0)
            return srk__fail_at(error, SRK_ERROR_INPUT, l.place,
                                "this character cannot be read; save the fight again with the "
                                "encoding set to UTF-8");
        SRK_TRY(add_character(&l, character, (srk_span){raw.text + at, size}, error));
        l.place.column += character != BYTE_ORDER_MARK;
        end_column = l.spaced ? end_column : l.place.column;
    }
    l.place.column = end_column;
    return finish(&l, error);
}

srk_status srk__line_read(srk_line *line, srk_span raw, srk_error *error) {
    return srk__classify(error, SRK_MISTAKE_SYNTAX, tokenize(line, raw, error));
}

void srk__line_free(srk_line *line) {
    srk__release(line->allocator, line->text.items);
    srk__release(line->allocator, line->tokens.items);
}
