/* One line, tidied and cut into tokens. */
#ifndef SRK_FORMAT_TEXT_LINE_H
#define SRK_FORMAT_TEXT_LINE_H

#include "format/text/source.h"

/* In characters, not counting a comment. */
enum { SRK_MAX_LINE = 100000 };

/* Letters and digits are separate tokens even when they touch, so "9m" reads as "9 m" does. */
typedef enum srk_token_kind {
    SRK_TOKEN_LETTERS,
    SRK_TOKEN_DIGITS,
    SRK_TOKEN_SYMBOL,
    SRK_TOKEN_QUOTED, /* Its text includes the quotes. */
    SRK_TOKEN_COLON,
    SRK_TOKEN_COMMA,
    SRK_TOKEN_END,
} srk_token_kind;

typedef struct srk_token {
    srk_token_kind kind;
    int column;
    bool joined; /* No space comes before it. */
    const char *text;
    size_t size;
    srk_span inside; /* Of a quoted one: what it says, with each "" made one quotation mark. */
} srk_token;

/* Start from {.allocator = …, .file = …}. It can be read into again and again. */
typedef struct srk_line {
    const srk_allocator *allocator;
    const char *file;
    int number;                   /* 0 if it is no part of a file. */
    SRK_VECTOR(char) text;        /* With single spaces and plain punctuation. */
    SRK_VECTOR(srk_token) tokens; /* The last is an end. Trailing commas are left out. */
} srk_line;

srk_status srk_line_read(srk_line *line, srk_span raw, srk_error *error);
void srk_line_free(srk_line *line);

/* What a line has in place of a character such as a curly quote, which may be "". NULL if the
 * character stays as it is. */
const char *srk_plain_form(uint32_t character);
/* The kind of token that a plain character, other than a space, is part of. */
srk_token_kind srk_token_kind_of(uint32_t character);

#endif
