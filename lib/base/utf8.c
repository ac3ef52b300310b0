/* UTF-8 text, with no regard to the locale. */
#include "base/base.h"

#include <limits.h>
#include <string.h>

size_t srk__utf8_read(const char *text, size_t size, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (size == 0)
        return 0;
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return 0;
    size_t length = 2U + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (length > size)
        return 0;
    uint32_t value = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *character = value;
    return length;
}

size_t srk__utf8_write(uint32_t character, char *text) {
    static const unsigned char lead[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        text[i] = (char)(0x80 | (character & 0x3F));
    text[0] = (char)(lead[length] | character);
    return length;
}

static bool is_control(uint32_t character) {
    return (character < 0x20 && character != '\n' && character != '\t') ||
           (character >= 0x7F && character < 0xA0);
}

void srk__text_repair(char *string) {
    for (size_t left = strlen(string); left > 0;) {
        uint32_t character;
        size_t size = srk__utf8_read(string, left, &character);
        if (size == 0 || is_control(character)) {
            *string = '?';
            size = 1;
        }
        string += size;
        left -= size;
    }
}

bool srk__text_to_int(const char *string, int *number) {
    bool negative = *string == '-';
    if (negative || *string == '+')
        string++;
    if (!*string)
        return false;
    int value = 0;
    for (; *string; string++) {
        if (*string < '0' || *string > '9' || value > (INT_MAX - 9) / 10)
            return false;
        value = value * 10 + (*string - '0');
    }
    *number = negative ? -value : value;
    return true;
}
