/* Text as a terminal shows it, whatever the locale. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* The first character of some text, in a form that is safe to print. */
typedef struct glyph {
    size_t size;       /* Bytes read: at least 1. */
    const char *shown; /* Those bytes; but a space for a tab, and '?' for a control or bad byte. */
    size_t shown_size;
    int width; /* In columns: 0, 1 or 2. */
} glyph;

glyph read_glyph(const char *text, size_t size);

int text_width(const char *text);

/* Bytes in the first row of `text`, when it is wrapped to `width`: before a bracket, or else at a
 * space if there is one. */
size_t row_size(const char *text, int width);

/* A copy of `text` that is no wider than `width`. It loses its middle, since it is often the end
 * that tells two names apart. The caller frees it. */
char *shorten(const char *text, int width);

/* Letter case makes no difference. */
bool ends_with(const char *text, const char *ending);

/* Start from {.wanted = …}, offer it each known word, then read `best`. It borrows the words. */
typedef struct nearest {
    const char *wanted;
    const char *best; /* NULL if nothing was close enough to be worth suggesting. */
    size_t distance;
} nearest;

void offer_word(nearest *search, const char *known);

#endif
