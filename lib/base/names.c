/* Comparing names as people type them, and finding the nearest to a misspelt one. */
#include "base/base.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_PART = 3 };

static int compare_letters(const void *first, const void *second) {
    const srk_letter *a = first, *b = second;
    if (a->letter != b->letter)
        return a->letter < b->letter ? -1 : 1;
    return (a->mark > b->mark) - (a->mark < b->mark);
}

/* What a letter and any mark after it become, or 0 if they stay as they are. */
static uint32_t look_up(uint32_t letter, uint32_t mark) {
    const srk_letter *found = bsearch(&(srk_letter){letter, mark, 0}, srk__letters,
                                      srk__letters_count, sizeof *found, compare_letters);
    return found ? found->folded : 0;
}

static uint32_t fold_character(uint32_t character) {
    uint32_t folded = character < 0x80 ? 0 : look_up(character, 0);
    character = folded ? folded : character;
    if (character == '_' || character == '-')
        return ' ';
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

size_t srk__name_fold(const char *name, size_t size, char folded[SRK_NAME_SIZE]) {
    size_t length = 0;
    size_t last_at = 0;
    uint32_t last = 0;
    for (size_t at = 0; at < size;) {
        uint32_t character = '?';
        size_t read = srk__utf8_read(name + at, size - at, &character);
        at += read ? read : 1;
        uint32_t composed = character < 0x80 ? 0 : look_up(last, character);
        last = composed ? composed : fold_character(character);

        char bytes[4] = "ss"; /* Which is what the sharp s becomes in capitals. */
        size_t count = last == 0xDF ? 2 : srk__utf8_write(last, bytes);
        last_at = composed ? last_at : length;
        if (last_at + count >= SRK_NAME_SIZE)
            break;
        length = last_at;
        for (size_t i = 0; i < count; i++)
            folded[length++] = bytes[i];
    }
    folded[length] = '\0';
    return length;
}

bool srk__name_equal(const char *a, const char *b) {
    char folded_a[SRK_NAME_SIZE];
    char folded_b[SRK_NAME_SIZE];
    srk__name_fold(a, strlen(a), folded_a);
    srk__name_fold(b, strlen(b), folded_b);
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

srk_nearest srk__nearest_to(const char *word) {
    srk_nearest nearest = {0};
    /* A word that is more than half wrong is another word. */
    nearest.distance = srk__name_fold(word, strlen(word), nearest.wanted) / 2 + 1;
    return nearest;
}

void srk__nearest_offer(srk_nearest *nearest, const char *known) {
    char folded[SRK_NAME_SIZE] = "";
    size_t length = srk__name_fold(known, strlen(known), folded);
    size_t wanted = strlen(nearest->wanted);
    /* A part of a longer name, as "sword" is of "broadsword", is better than no suggestion. */
    if (!nearest->best && wanted >= SHORTEST_PART && strstr(folded, nearest->wanted))
        nearest->best = known;
    if (length >= wanted + nearest->distance || wanted >= length + nearest->distance)
        return;
    size_t distance = edit_distance(nearest->wanted, folded);
    if (distance < nearest->distance) {
        nearest->distance = distance;
        nearest->best = known;
    }
}

const char *srk_suggest(const char *typed, srk_words known) {
    srk_nearest nearest = srk__nearest_to(typed);
    for (size_t i = 0; i < known.count; i++)
        srk__nearest_offer(&nearest, known.items[i]);
    return nearest.best;
}

int srk__words_index(srk_words words, const char *word) {
    for (size_t i = 0; word && i < words.count; i++) {
        if (words.items[i][0] == word[0] && strcmp(words.items[i], word) == 0)
            return (int)i;
    }
    return -1;
}

bool srk__is_script_path(const char *name) {
    size_t size = strlen(name);
    return size >= 4 && strcmp(name + size - 4, ".lua") == 0;
}

bool srk__is_fight_path(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending && (srk__name_equal(ending, ".fight") || srk__name_equal(ending, ".txt"));
}

bool srk__is_path(const char *name) {
    return srk__is_script_path(name) || srk__is_fight_path(name);
}
