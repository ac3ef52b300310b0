/* A fight's bytes, as lines of UTF-8. */
#include "language/tokens.h"

#include <string.h>

#include "base/base.h"

static uint32_t unit_at(const char *text, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text;
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

bool srk__source_decode(srk_arena *arena, srk_span *source) {
    if (source->size < 2)
        return true;
    uint32_t first = unit_at(source->text, true);
    bool big_endian = first == 0xFEFF || source->text[0] == 0;
    if (!big_endian && first != 0xFFFE && source->text[1] != 0)
        return true;

    char *text = srk__arena_allocate(arena, source->size / 2 * 3 + 1);
    if (!text)
        return false;
    size_t size = 0;
    for (size_t at = 0; at + 2 <= source->size; at += 2) {
        uint32_t unit = unit_at(source->text + at, big_endian);
        uint32_t next = at + 4 <= source->size ? unit_at(source->text + at + 2, big_endian) : 0;
        if ((unit & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            unit = 0x10000 + ((unit & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        size += srk__utf8_write(unit, text + size);
    }
    if (source->size % 2)
        text[size++] = '\xFF';
    *source = (srk_span){text, size};
    return true;
}

/* The size of the line ending that `text` begins with, or 0. */
static size_t ending_size(const char *text, size_t size) {
    if (*text == '\r' || *text == '\n')
        return *text == '\r' && size > 1 && text[1] == '\n' ? 2 : 1;
    /* Unicode's own separators of lines and paragraphs. */
    bool separator = *text == '\xE2' && size > 2 &&
                     (memcmp(text, "\u2028", 3) == 0 || memcmp(text, "\u2029", 3) == 0);
    return separator ? 3 : 0;
}

srk_span srk__source_take_line(srk_span *source) {
    srk_span line = {source->text, 0};
    size_t ending = 0;
    while (line.size < source->size &&
           !(ending = ending_size(line.text + line.size, source->size - line.size)))
        line.size++;
    source->text += line.size + ending;
    source->size -= line.size + ending;
    return line;
}
