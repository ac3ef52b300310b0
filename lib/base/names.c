#include "base/names.h"

#include <string.h>

size_t srk_name_fold(const char *name, size_t size, char folded[SRK_NAME_SIZE]) {
    size_t length = size < SRK_NAME_SIZE ? size : SRK_NAME_SIZE - 1;
    for (size_t i = 0; i < length; i++) {
        folded[i] = name[i];
        if (name[i] >= 'A' && name[i] <= 'Z')
            folded[i] = (char)(name[i] - 'A' + 'a');
        else if (name[i] == '_' || name[i] == '-')
            folded[i] = ' ';
    }
    folded[length] = '\0';
    return length;
}

bool srk_name_equal(const char *a, const char *b) {
    char folded_a[SRK_NAME_SIZE];
    char folded_b[SRK_NAME_SIZE];
    srk_name_fold(a, strlen(a), folded_a);
    srk_name_fold(b, strlen(b), folded_b);
    return strcmp(folded_a, folded_b) == 0;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, substitutions and swaps of neighbours, at one each. */
static size_t edit_distance(const char *a, const char *b) {
    size_t rows[3][SRK_NAME_SIZE];
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            row[j] = least(least(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

srk_nearest srk_nearest_to(const char *word) {
    srk_nearest nearest = {0};
    /* A word that is more than half wrong is another word. */
    nearest.distance = srk_name_fold(word, strlen(word), nearest.wanted) / 2 + 1;
    return nearest;
}

void srk_nearest_offer(srk_nearest *nearest, const char *known) {
    char folded[SRK_NAME_SIZE];
    srk_name_fold(known, strlen(known), folded);
    size_t distance = edit_distance(nearest->wanted, folded);
    if (distance < nearest->distance) {
        nearest->distance = distance;
        nearest->best = known;
    }
}
