/* Comparing names as people type them, and finding the nearest to a misspelt one. */
#include "base/base.h"

#include <string.h>

enum { SHORTEST_PART = 3 };

/* Every `step`th character from `first` to `last` is `offset` away from the one it folds to. */
static const struct {
    uint16_t first, last, step;
    int offset;
} cases[] = {
    /* Latin. Both Turkish i's fold to the plain one. */
    {0xC0, 0xD6, 1, 32},
    {0xD8, 0xDE, 1, 32},
    {0x100, 0x12E, 2, 1},
    {0x130, 0x130, 1, 'i' - 0x130},
    {0x131, 0x131, 1, 'i' - 0x131},
    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},
    {0x14A, 0x176, 2, 1},
    {0x178, 0x178, 1, 0xFF - 0x178},
    {0x179, 0x17D, 2, 1},
    {0x1A0, 0x1A0, 1, 1},
    {0x1AF, 0x1AF, 1, 1},
    {0x1CD, 0x1DB, 2, 1},
    {0x1F8, 0x21E, 2, 1},
    {0x1E00, 0x1E94, 2, 1},
    {0x1EA0, 0x1EFE, 2, 1},
    /* Greek, with the final sigma. */
    {0x386, 0x386, 1, 38},
    {0x388, 0x38A, 1, 37},
    {0x38C, 0x38C, 1, 64},
    {0x38E, 0x38F, 1, 63},
    {0x391, 0x3AB, 1, 32},
    {0x3C2, 0x3C2, 1, 1},
    /* Cyrillic. */
    {0x400, 0x40F, 1, 80},
    {0x410, 0x42F, 1, 32},
    {0x460, 0x480, 2, 1},
    {0x48A, 0x4BE, 2, 1},
    {0x4D0, 0x52E, 2, 1},
};

/* Each combining mark, the small letters that take it, and what they then become. */
static const struct {
    uint16_t mark;
    const uint_least16_t *bare, *accented;
} accents[] = {
    {0x300, u"aeiouеиâăêôơưy", u"àèìòùѐѝầằềồờừỳ"},
    {0x301, u"aeiouyclnrszαεηιϋουωгкâăêôơư", u"áéíóúýćĺńŕśźάέήίΰόύώѓќấắếốớứ"},
    {0x302, u"aeioucghjswyạẹọ", u"âêîôûĉĝĥĵŝŵŷậệộ"},
    {0x303, u"anoiuâăeêôơưy", u"ãñõĩũẫẵẽễỗỡữỹ"},
    {0x304, u"aeiou", u"āēīōū"},
    {0x306, u"aegiouиуạ", u"ăĕğĭŏŭйўặ"},
    {0x307, u"cegz", u"ċėġż"},
    {0x308, u"aeiouyιυеі", u"äëïöüÿϊϋёї"},
    {0x309, u"aâăeêioôơuưy", u"ảẩẳẻểỉỏổởủửỷ"},
    {0x30A, u"au", u"åů"},
    {0x30B, u"ou", u"őű"},
    {0x30C, u"cdelnrstz", u"čďěľňřšťž"},
    {0x31B, u"ou", u"ơư"},
    {0x323, u"aeioơuưy", u"ạẹịọợụựỵ"},
    {0x326, u"st", u"șț"},
    {0x327, u"cgklnrst", u"çģķļņŗşţ"},
    {0x328, u"aeiu", u"ąęįų"},
};

static uint32_t fold_character(uint32_t character) {
    if (character == '_' || character == '-')
        return ' ';
    if (character < 0x80)
        return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    for (size_t i = 0; i < SRK_COUNT(cases); i++)
        if (character >= cases[i].first && character <= cases[i].last &&
            (character - cases[i].first) % cases[i].step == 0)
            return (uint32_t)((int)character + cases[i].offset);
    return character;
}

/* The one character for a letter and a mark after it, or 0 if there is none. */
static uint32_t compose(uint32_t letter, uint32_t mark) {
    for (size_t i = 0; i < SRK_COUNT(accents) && accents[i].mark <= mark; i++)
        for (size_t j = 0; accents[i].mark == mark && accents[i].bare[j]; j++)
            if (accents[i].bare[j] == letter)
                return accents[i].accented[j];
    return 0;
}

size_t srk__name_fold(const char *name, size_t size, char folded[SRK_NAME_SIZE]) {
    size_t length = 0;
    size_t last_at = 0;
    uint32_t last = 0;
    for (size_t at = 0; at < size;) {
        uint32_t character = '?';
        size_t read = srk__utf8_read(name + at, size - at, &character);
        at += read ? read : 1;
        uint32_t composed = compose(last, character);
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
