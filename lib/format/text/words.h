/* Recognising words and numbers among a line's tokens. A function that takes something moves `*at`
 * past it, or returns false and leaves `*at` alone. */
#ifndef SRK_FORMAT_TEXT_WORDS_H
#define SRK_FORMAT_TEXT_WORDS_H

#include "base/names.h"
#include "format/text/line.h"

/* The longest name that a fight may declare, in bytes. A member has his number too. */
enum { SRK_MAX_NAME = 200, SRK_MAX_MEMBER_NAME = SRK_MAX_NAME + sizeof " 2147483647" - 1 };

/* The two arguments of "%.*s" for a user's words, cut short enough for a message. */
#define SRK_SHOW(span) srk_span_shown(span), (span).text
int srk_span_shown(srk_span span);

srk_span srk_span_of(const char *string);
srk_span srk_span_trim(srk_span span);
/* The text from one token up to another. A lone quoted token loses its quotes. */
srk_span srk_span_between(const srk_token *from, const srk_token *to);
/* The same, with any quotes. */
srk_span srk_span_verbatim(const srk_token *from, const srk_token *to);

/* As srk_name_fold, and American spellings make no difference either. */
size_t srk_word_key(srk_span word, char key[SRK_NAME_SIZE]);
bool srk_word_equal(srk_span a, srk_span b);

/* Whether a token can be part of a name that is not quoted. */
static inline bool srk_token_is_plain(const srk_token *token) {
    return token->kind <= SRK_TOKEN_SYMBOL;
}

/* Whether it is a comma, or the end of the line. */
static inline bool srk_token_ends_item(const srk_token *token) {
    return token->kind >= SRK_TOKEN_COMMA;
}

/* The first token of that kind from `at` on, or the end of the line. */
const srk_token *srk_find_token(const srk_token *at, srk_token_kind kind);
/* The token after the word that begins at `at`, which runs up to a space or punctuation. */
const srk_token *srk_word_end(const srk_token *at);
srk_span srk_word_at(const srk_token *at);

bool srk_take_token(const srk_token **at, srk_token_kind kind);
bool srk_take(const srk_token **at, const char *words);
bool srk_begins(const srk_token *at, const char *words);
/* Takes the longest of `names`, quoted or not, and returns it. NULL if none is there. */
const char *srk_take_one_of(const srk_token **at, srk_words names);
/* A whole number with an optional sign. One that is too big becomes the nearest int. */
bool srk_take_number(const srk_token **at, int *number);
/* A "%" or a word for metres. */
bool srk_take_unit(const srk_token **at);
/* The ':' or '=' that people put between a name and its value. */
bool srk_take_separator(const srk_token **at);

enum { SRK_GUESS_WORDS = 4 };

/* What a misspelling of one or more words was meant to be. Start from srk_guess_at, then offer it
 * all that could stand there. */
typedef struct srk_guess {
    const char *best; /* NULL if nothing is close. */
    srk_span typed;   /* The words that `best` would replace, or else the first. */
    size_t distance;
    size_t count;
    srk_span spans[SRK_GUESS_WORDS];
    srk_nearest nearest[SRK_GUESS_WORDS];
} srk_guess;

srk_guess srk_guess_at(const srk_token *at);
srk_guess srk_guess_until(const srk_token *at, const srk_token *limit);
void srk_guess_offer(srk_guess *guess, const char *known);
void srk_guess_offer_all(srk_guess *guess, srk_words known);

#endif
