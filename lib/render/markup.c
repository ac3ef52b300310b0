/* Writing SVG and HTML so that text cannot become markup. */
#include "render/render.h"

#include <stdio.h>
#include <string.h>

#include "base/base.h"

void srk__markup_constant(const srk_markup_writer *page, const char *markup) {
    page->writer(page->user, markup, strlen(markup));
}

/* NULL if the character may stand as it is. */
static const char *replacement(uint32_t character) {
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    case '\n':
    case '\t':
        return NULL;
    default:
        /* XML has no way at all to write these. */
        return character < 0x20 || character == 0xFFFE || character == 0xFFFF ? "?" : NULL;
    }
}

static void write_escaped(const srk_markup_writer *page, const char *text) {
    const char *plain = text;
    for (size_t left = strlen(text); left > 0;) {
        uint32_t character = 0;
        size_t size = srk__utf8_read(text, left, &character);
        const char *instead = replacement(character);
        size += size == 0;
        if (instead) {
            page->writer(page->user, plain, (size_t)(text - plain));
            srk__markup_constant(page, instead);
            plain = text + size;
        }
        text += size;
        left -= size;
    }
    srk__markup_constant(page, plain);
}

void srk__markup(const srk_markup_writer *page, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        page->writer(page->user, format, (size_t)(mark - format));
        char digits[16] = "%";
        if (mark[1] == 'd')
            snprintf(digits, sizeof digits, "%d", va_arg(arguments, int));
        write_escaped(page, mark[1] == 's' ? va_arg(arguments, const char *) : digits);
    }
    va_end(arguments);
    srk__markup_constant(page, format);
}
