/* Recognising words and numbers among a line's tokens. A function that takes something moves `*at`
 * past it, or returns false and leaves `*at` alone. */
#include "language/tokens.h"

#include <limits.h>
#include <string.h>

enum { MOST_SHOWN = 80 };

int srk__span_shown(srk_span span) {
    if (span.size <= MOST_SHOWN)
        return (int)span.size;
    int size = MOST_SHOWN;
    while (size > 0 && (span.text[size] & 0xC0) == 0x80)
        size--;
    return size;
}

srk_span srk__span_of(const char *string) {
    return (srk_span){string, strlen(string)};
}

srk_span srk__span_trim(srk_span span) {
    for (; span.size > 0 && span.text[0] == ' '; span.size--)
        span.text++;
    while (span.size > 0 && span.text[span.size - 1] == ' ')
        span.size--;
    return span;
}

srk_span srk__span_verbatim(const srk_token *from, const srk_token *to) {
    size_t size = from == to ? 0 : (size_t)(to[-1].text - from->text) + to[-1].size;
    return (srk_span){from->text, size};
}

srk_span srk__span_between(const srk_token *from, const srk_token *to) {
    if (to == from + 1 && from->kind == SRK_TOKEN_QUOTED)
        return srk__span_trim(from->inside);
    return srk__span_verbatim(from, to);
}

size_t srk__word_key(srk_span word, char key[SRK_NAME_SIZE]) {
    /* Each becomes one that is no longer, so that it can be done in place. */
    static const char *const spellings[][2] = {
        {"armour", "armor"}, {"defence", "defense"}, {"metre", "meter"}, {"cancelled", "canceled"}};
    size_t size = srk__name_fold(word.text, word.size, key);
    for (size_t i = 0; size >= strlen("metre") && i < SRK_COUNT(spellings); i++) {
        for (char *at = key; (at = strstr(at, spellings[i][0]));) {
            size_t before = strlen(spellings[i][0]);
            size_t after = strlen(spellings[i][1]);
            memmove(at + after, at + before, strlen(at + before) + 1);
            memcpy(at, spellings[i][1], after);
            size -= before - after;
        }
    }
    return size;
}

bool srk__word_equal(srk_span a, srk_span b) {
    char key_a[SRK_NAME_SIZE];
    char key_b[SRK_NAME_SIZE];
    return srk__word_key(a, key_a) == srk__word_key(b, key_b) && strcmp(key_a, key_b) == 0;
}

const srk_token *srk__find_token(const srk_token *at, srk_token_kind kind) {
    while (at->kind != kind && at->kind != SRK_TOKEN_END)
        at++;
    return at;
}

const srk_token *srk__word_end(const srk_token *at) {
    if (at->kind == SRK_TOKEN_END)
        return at;
    const srk_token *end = at + 1;
    while (srk__token_is_plain(at) && srk__token_is_plain(end) && end->joined)
        end++;
    return end;
}

srk_span srk__word_at(const srk_token *at) {
    return srk__span_between(at, srk__word_end(at));
}

bool srk__take_token(const srk_token **at, srk_token_kind kind) {
    if ((*at)->kind != kind)
        return false;
    ++*at;
    return true;
}

/* Rules most words out without folding them. */
static bool differ_at_once(const char *a, const char *b) {
    return ((*a | *b) & 0x80) == 0 && (*a | 0x20) != (*b | 0x20);
}

bool srk__take(const srk_token **at, const char *words) {
    if (!srk__token_is_plain(*at) || differ_at_once((*at)->text, words))
        return false;
    char wanted[SRK_NAME_SIZE];
    size_t size = srk__word_key(srk__span_of(words), wanted);
    for (const srk_token *last = *at; srk__token_is_plain(last); last++) {
        char key[SRK_NAME_SIZE];
        size_t typed = srk__word_key(srk__span_verbatim(*at, last + 1), key);
        if (typed > size || memcmp(key, wanted, typed) != 0)
            return false;
        if (typed == size) {
            *at = last + 1;
            return true;
        }
    }
    return false;
}

bool srk__begins(const srk_token *at, const char *words) {
    return srk__take(&at, words);
}

const char *srk__take_one_of(const srk_token **at, srk_words names) {
    const srk_token *start = *at;
    const char *longest = NULL;
    for (size_t i = 0; i < names.count; i++) {
        const srk_token *end = start;
        if (start->kind == SRK_TOKEN_QUOTED)
            end += srk__word_equal(srk__word_at(start), srk__span_of(names.items[i]));
        else
            srk__take(&end, names.items[i]);
        if (end > *at) {
            *at = end;
            longest = names.items[i];
        }
    }
    return longest;
}

static bool is_symbol(const srk_token *token, char symbol) {
    return token->kind == SRK_TOKEN_SYMBOL && token->text[0] == symbol;
}

bool srk__take_number(const srk_token **at, int *number) {
    bool negative = is_symbol(*at, '-');
    const srk_token *digits = *at + (negative || is_symbol(*at, '+'));
    if (digits->kind != SRK_TOKEN_DIGITS)
        return false;
    if (is_symbol(digits + 1, '.') && digits[2].kind == SRK_TOKEN_DIGITS)
        return false;
    int value = 0;
    for (size_t i = 0; i < digits->size; i++)
        value = value > (INT_MAX - 9) / 10 ? INT_MAX : value * 10 + (digits->text[i] - '0');
    *number = negative ? -value : value;
    *at = digits + 1;
    return true;
}

bool srk__take_unit(const srk_token **at) {
    return srk__take(at, "%") || srk__take(at, "m") || srk__take(at, "metres") ||
           srk__take(at, "metre");
}

bool srk__take_separator(const srk_token **at) {
    return srk__take_token(at, SRK_TOKEN_COLON) || srk__take(at, "=");
}

srk_guess srk__guess_until(const srk_token *at, const srk_token *limit) {
    /* Several words are a fair guess only when they are nearly right. */
    enum { MOST_SLIPS = 2 };
    srk_guess guess = {.distance = SIZE_MAX};
    const srk_token *end = at;
    do {
        end = srk__word_end(end) < limit ? srk__word_end(end) : limit;
        char key[SRK_NAME_SIZE];
        guess.spans[guess.count] = srk__span_between(at, end);
        srk__name_fold(guess.spans[guess.count].text, guess.spans[guess.count].size, key);
        guess.nearest[guess.count] = srk__nearest_to(key);
        if (guess.count > 0 && guess.nearest[guess.count].distance > MOST_SLIPS)
            guess.nearest[guess.count].distance = MOST_SLIPS + 1;
    } while (++guess.count < SRK_GUESS_WORDS && end < limit);
    guess.typed = guess.spans[0];
    return guess;
}

srk_guess srk__guess_at(const srk_token *at) {
    const srk_token *limit = srk__word_end(at);
    while (srk__token_is_plain(at) && srk__token_is_plain(limit))
        limit++;
    return srk__guess_until(at, limit);
}

void srk__guess_offer(srk_guess *guess, const char *known) {
    for (size_t i = 0; i < guess->count; i++) {
        srk_nearest *nearest = &guess->nearest[i];
        srk__nearest_offer(nearest, known);
        /* At no distance, these words are right, and the mistake is in those that follow. */
        if (nearest->best && nearest->distance > 0 && nearest->distance <= guess->distance) {
            guess->best = nearest->best;
            guess->distance = nearest->distance;
            guess->typed = guess->spans[i];
        }
    }
}

void srk__guess_offer_all(srk_guess *guess, srk_words known) {
    for (size_t i = 0; i < known.count; i++)
        srk__guess_offer(guess, known.items[i]);
}
