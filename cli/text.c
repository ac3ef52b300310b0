#include "text.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "support.h"

/* Controls, and characters that break or reorder the rest of a line. */
static bool is_unsafe(utf8proc_int32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

glyph read_glyph(const char *text, size_t size) {
    if (*text >= ' ' && *text <= '~')
        return (glyph){1, text, 1, 1};
    utf8proc_int32_t character;
    utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, &character);
    if (length < 1)
        return (glyph){1, "?", 1, 1};
    if (is_unsafe(character))
        return (glyph){(size_t)length, character == '\t' ? " " : "?", 1, 1};
    /* utf8proc gives no width to the spacing marks of Indic scripts, but terminals give them one.
     */
    bool spacing = utf8proc_category(character) == UTF8PROC_CATEGORY_MC;
    return (glyph){(size_t)length, text, (size_t)length,
                   spacing ? 1 : utf8proc_charwidth(character)};
}

int text_width(const char *text) {
    int width = 0;
    for (size_t at = 0, size = strlen(text); at < size;) {
        glyph next = read_glyph(text + at, size - at);
        width += next.width;
        at += next.size;
    }
    return width;
}

/* Bytes in the longest beginning of `text` that fits `width`. */
static size_t size_within(const char *text, int width) {
    size_t at = 0;
    for (size_t size = strlen(text); at < size;) {
        glyph next = read_glyph(text + at, size - at);
        width -= next.width;
        if (width < 0)
            break;
        at += next.size;
    }
    return at;
}

size_t row_size(const char *text, int width) {
    size_t most = size_within(text, width);
    if (!text[most])
        return most;
    size_t indent = strspn(text, " ");
    const char *bracket = strstr(text + indent, " (");
    if (bracket && bracket <= text + most)
        return (size_t)(bracket - text);
    for (size_t size = most; size > indent; size--)
        if (text[size] == ' ')
            return size;
    return most > 0 ? most : read_glyph(text, strlen(text)).size;
}

char *shorten(const char *text, int width) {
    static const char gap[] = "...";
    int whole = text_width(text);
    if (whole <= width)
        return format_string("%s", text);
    int kept = larger(width - (int)strlen(gap), 0);
    int tail = kept / 3;
    /* One column further in, in case the cut falls in the middle of a wide character. */
    const char *end = text + size_within(text, whole - tail);
    if (text_width(end) > tail)
        end = text + size_within(text, whole - tail + 1);
    return format_string("%.*s%s%s", (int)size_within(text, kept - tail), text, gap, end);
}

bool ends_with(const char *text, const char *ending) {
    size_t size = strlen(text), ending_size = strlen(ending);
    return size >= ending_size && strcasecmp(text + size - ending_size, ending) == 0;
}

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

void offer_word(nearest *search, const char *known) {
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
