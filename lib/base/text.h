/* UTF-8 text, with no regard to the locale. */
#ifndef SRK_BASE_TEXT_H
#define SRK_BASE_TEXT_H

#include "strikerank.h"

/* Reads one character and returns its size in bytes, or 0 if the bytes are not valid UTF-8. */
size_t srk_utf8_read(const char *text, size_t size, uint32_t *character);

/* Writes one character and returns its size, which is 4 bytes at most. */
size_t srk_utf8_write(uint32_t character, char *text);

/* Makes a string safe to show: each invalid byte, and each control character but newline and tab,
 * becomes '?'. */
void srk_text_repair(char *string);

/* Reads a whole number with an optional sign. False if there is anything else, or it is too big. */
bool srk_text_to_int(const char *string, int *number);

#endif
