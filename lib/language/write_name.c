/* Writing a name so that it reads back as that name, and never as syntax. */
#include "language/write.h"

#include <string.h>

#include "base/base.h"
#include "language/read.h"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

void srk__write_name(const char *name, srk_writer writer, void *user) {
    writer(user, "\"", 1);
    for (const char *quote; (quote = strchr(name, '"')); name = quote + 1) {
        writer(user, name, (size_t)(quote - name) + 1);
        writer(user, "\"", 1);
    }
    writer(user, name, strlen(name));
    writer(user, "\"", 1);
}

static bool cannot_be_kept(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) ||
           character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
}

srk_status srk__tidy_name(const char *text, size_t most, const char *label,
                          char tidied[SRK_NAME_SIZE], srk_error *error) {
    size_t length = 0;
    bool spaced = false;
    for (size_t left = strlen(text), size; left > 0; text += size, left -= size) {
        uint32_t character;
        size = srk__utf8_read(text, left, &character);
        if (size == 0)
            return srk__fail_input(error, SRK_MISTAKE_BAD_VALUE, "%s is not valid UTF-8", label);
        if (cannot_be_kept(character))
            return srk__fail_input(error, SRK_MISTAKE_BAD_VALUE,
                                   "%s has a line break or a control character in it (U+%04X)",
                                   label, (unsigned)character);
        const char *plain = srk__plain_form(character);
        srk_span piece = plain ? srk__span_of(plain) : (srk_span){text, size};
        if (piece.size == 0 || *piece.text == ' ') {
            spaced |= piece.size > 0 && length > 0;
            continue;
        }
        if (length + spaced + piece.size > most)
            return srk__fail_input(error, SRK_MISTAKE_BAD_VALUE,
                                   "%s is longer than the limit of %d bytes", label, SRK_MAX_NAME);
        if (spaced)
            tidied[length++] = ' ';
        memcpy(tidied + length, piece.text, piece.size);
        length += piece.size;
        spaced = false;
    }
    tidied[length] = '\0';
    return length > 0 ? SRK_OK
                      : srk__fail_input(error, SRK_MISTAKE_BAD_VALUE, "%s is blank", label);
}

/* The bytes of the letters that `name` begins with. */
static size_t word_size(const char *name) {
    size_t at = 0;
    size_t left = strlen(name);
    uint32_t character;
    for (size_t size; (size = srk__utf8_read(name + at, left - at, &character)); at += size)
        if (srk__token_kind_of(character) != SRK_TOKEN_LETTERS)
            break;
    return at;
}

bool srk__name_is_word(const char *name) {
    return name[word_size(name)] == '\0';
}

bool srk__name_is_plain(const char *name) {
    srk_span first = {name, word_size(name)};
    srk_words keywords = srk__keywords();
    for (size_t i = 0; i < keywords.count; i++)
        if (srk__word_equal(first, srk__span_of(keywords.items[i])))
            return false;
    return first.size > 0 && !strpbrk(name, ",:#\"");
}
