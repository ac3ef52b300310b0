/* Finding the known word that is nearest to a misspelt one. */
#include "support/support.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 64 };

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Counts insertions, deletions, changes, and swaps of neighbours. */
static size_t edits_between(const char *a, size_t a_size, const char *b, size_t b_size) {
    size_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= a_size; i++) {
        for (size_t j = 0; j <= b_size; j++) {
            if (i == 0 || j == 0) {
                edits[i][j] = i + j;
                continue;
            }
            size_t change = edits[i - 1][j - 1] + (strncasecmp(a + i - 1, b + j - 1, 1) != 0);
            edits[i][j] = least(change, least(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits[i][j] = least(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a_size][b_size];
}

void consider_word(suggestion *search, const char *known) {
    size_t size = strlen(search->wanted), known_size = strlen(known);
    if (size == 0 || size > LONGEST_WORD || known_size > LONGEST_WORD)
        return;
    size_t distance = edits_between(search->wanted, size, known, known_size);
    bool close = distance <= (size + 1) / 3 || strncasecmp(search->wanted, known, size) == 0;
    if (close && (!search->best || distance < search->distance)) {
        search->best = known;
        search->distance = distance;
    }
}
