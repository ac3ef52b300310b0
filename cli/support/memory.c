/* Allocating strings and lists, and ending the program if memory runs out. */
#include "support/support.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void out_of_memory(void) {
    fputs("strikerank: out of memory\n", stderr);
    exit(OUTCOME_ERROR);
}

void *allocate(size_t count, size_t item_size) {
    void *block = calloc(count ? count : 1, item_size);
    if (!block)
        out_of_memory();
    return block;
}

char *vformat_string(const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        out_of_memory();
    char *string = allocate((size_t)length + 1, 1);
    vsnprintf(string, (size_t)length + 1, format, values);
    return string;
}

char *format_string(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *string = vformat_string(format, values);
    va_end(values);
    return string;
}

void write_to_string(void *string, const char *text, size_t size) {
    char **so_far = string;
    char *longer = format_string("%s%.*s", *so_far ? *so_far : "", (int)size, text);
    free(*so_far);
    *so_far = longer;
}

void write_to_list(void *list, const char *text, size_t size) {
    byte_list *bytes = list;
    RESERVE(bytes, bytes->count + size);
    memcpy(bytes->items + bytes->count, text, size);
    bytes->count += size;
}

void *reserve(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    if (items && wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 4 / item_size)
        out_of_memory();
    *capacity = wanted * 2 + 1;
    items = realloc(items, *capacity * item_size);
    if (!items)
        out_of_memory();
    return items;
}

void sort(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *)) {
    if (count > 1)
        qsort(items, count, item_size, compare);
}

char *replace_all(const char *text, const char *mark, const char *value) {
    char *made = format_string("%s", "");
    for (const char *at; (at = strstr(text, mark)); text = at + strlen(mark)) {
        write_to_string(&made, text, (size_t)(at - text));
        write_to_string(&made, value, strlen(value));
    }
    write_to_string(&made, text, strlen(text));
    return made;
}
