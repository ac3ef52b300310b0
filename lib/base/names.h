/* Comparing names as people type them, and finding the nearest to a misspelt one. */
#ifndef SRK_BASE_NAMES_H
#define SRK_BASE_NAMES_H

#include "strikerank.h"

/* The longest name, in bytes with its NUL. */
enum { SRK_NAME_SIZE = 256 };

/* Writes the form in which names are compared, cut short if need be, and returns its length. Letter
 * case in Latin, Greek and Cyrillic makes no difference to it; nor does whether an accent is a
 * character of its own, or '_' or '-' in place of a space. It is never longer than the name. */
size_t srk_name_fold(const char *name, size_t size, char folded[SRK_NAME_SIZE]);

bool srk_name_equal(const char *a, const char *b);

/* The position of `word` among `words`, spelt exactly so, or -1. */
int srk_words_index(srk_words words, const char *word);

/* Whether a script's name ends in ".lua". */
bool srk_is_script_path(const char *name);

/* Start from srk_nearest_to, offer it each known word, then read `best`, which is borrowed. */
typedef struct srk_nearest {
    const char *best; /* NULL if nothing offered was close enough to be worth suggesting. */
    size_t distance;
    char wanted[SRK_NAME_SIZE];
} srk_nearest;

srk_nearest srk_nearest_to(const char *word);
void srk_nearest_offer(srk_nearest *nearest, const char *known);

#endif
