/* Measuring and cutting text as a terminal shows it, whatever the locale. */
#include "support/support.h"

#include <string.h>
#include <strings.h>
#include <utf8proc.h>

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
    /* utf8proc gives no width to the spacing marks of Indic scripts, but terminals give them
     * one. */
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

bool is_among(const char *word, const char *const *words) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words;
}

bool ends_with(const char *text, const char *ending) {
    size_t size = strlen(text), ending_size = strlen(ending);
    return size >= ending_size && strcasecmp(text + size - ending_size, ending) == 0;
}

void consider_word(suggestion *search, const char *known) {
    const char *both[] = {search->best ? search->best : known, known};
    search->best = srk_suggest(search->wanted, (srk_words){both, COUNT(both)});
}
