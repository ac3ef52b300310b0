/* From a fight's bytes to lines, and from a line to words and numbers. */
#ifndef SRK_LANGUAGE_TOKENS_H
#define SRK_LANGUAGE_TOKENS_H

#include "base/base.h"

/* ---- split_lines.c ---- */

/* Borrowed text that need not end in NUL. */
typedef struct srk_span {
    const char *text;
    size_t size;
} srk_span;

/* Turns UTF-16 into UTF-8 held by `arena`, and leaves anything else alone. What is not valid UTF-16
 * becomes invalid UTF-8, to be reported when its line is read. False if memory ran out. */
bool srk__source_decode(srk_arena *arena, srk_span *source);

/* Takes the first line off `source`, and returns it without its ending. */
srk_span srk__source_take_line(srk_span *source);

/* ---- tokenize.c ---- */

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
    const srk_place *inner;       /* As in srk_place. */
    int sequence;                 /* As in srk_instruction. */
    SRK_VECTOR(char) text;        /* With single spaces and plain punctuation. */
    SRK_VECTOR(srk_token) tokens; /* The last is an end. Trailing commas are left out. */
} srk_line;

srk_status srk__line_read(srk_line *line, srk_span raw, srk_error *error);
void srk__line_free(srk_line *line);

/* What a line has in place of a character such as a curly quote, which may be "". NULL if the
 * character stays as it is. */
const char *srk__plain_form(uint32_t character);
/* The kind of token that a plain character, other than a space, is part of. */
srk_token_kind srk__token_kind_of(uint32_t character);

/* ---- take_tokens.c ---- */

/* The longest name that a fight may declare, in bytes. A member has his number too. */
enum { SRK_MAX_NAME = 200, SRK_MAX_MEMBER_NAME = SRK_MAX_NAME + sizeof " 2147483647" - 1 };

/* The two arguments of "%.*s" for a user's words, cut short enough for a message. */
#define SRK_SHOW(span) srk__span_shown(span), (span).text
int srk__span_shown(srk_span span);

srk_span srk__span_of(const char *string);
srk_span srk__span_trim(srk_span span);
/* The text from one token up to another. A lone quoted token loses its quotes. */
srk_span srk__span_between(const srk_token *from, const srk_token *to);
/* The same, with any quotes. */
srk_span srk__span_verbatim(const srk_token *from, const srk_token *to);

/* As srk__name_fold, and American spellings make no difference either. */
size_t srk__word_key(srk_span word, char key[SRK_NAME_SIZE]);
bool srk__word_equal(srk_span a, srk_span b);

/* Whether a token can be part of a name that is not quoted. */
static inline bool srk__token_is_plain(const srk_token *token) {
    return token->kind <= SRK_TOKEN_SYMBOL;
}

/* Whether it is a comma, or the end of the line. */
static inline bool srk__token_ends_item(const srk_token *token) {
    return token->kind >= SRK_TOKEN_COMMA;
}

/* The first token of that kind from `at` on, or the end of the line. */
const srk_token *srk__find_token(const srk_token *at, srk_token_kind kind);
/* The token after the word that begins at `at`, which runs up to a space or punctuation. */
const srk_token *srk__word_end(const srk_token *at);
srk_span srk__word_at(const srk_token *at);

bool srk__take_token(const srk_token **at, srk_token_kind kind);
bool srk__take(const srk_token **at, const char *words);
bool srk__begins(const srk_token *at, const char *words);
/* Takes the longest of `names`, quoted or not, and returns it. NULL if none is there. */
const char *srk__take_one_of(const srk_token **at, srk_words names);
/* A whole number with an optional sign. One that is too big becomes the nearest int. */
bool srk__take_number(const srk_token **at, int *number);
/* A "%" or a word for metres. */
bool srk__take_unit(const srk_token **at);
/* The ':' or '=' that people put between a name and its value. */
bool srk__take_separator(const srk_token **at);

enum { SRK_GUESS_WORDS = 4 };

/* What a misspelling of one or more words was meant to be. Start from srk__guess_at, then offer it
 * all that could stand there. */
typedef struct srk_guess {
    const char *best; /* NULL if nothing is close. */
    srk_span typed;   /* The words that `best` would replace, or else the first. */
    size_t distance;
    size_t count;
    srk_span spans[SRK_GUESS_WORDS];
    srk_nearest nearest[SRK_GUESS_WORDS];
} srk_guess;

srk_guess srk__guess_at(const srk_token *at);
srk_guess srk__guess_until(const srk_token *at, const srk_token *limit);
void srk__guess_offer(srk_guess *guess, const char *known);
void srk__guess_offer_all(srk_guess *guess, srk_words known);

#endif
