/* Reading a whole file, or standard input. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <stddef.h>

typedef struct input {
    const char *name; /* What messages call it: the path, which is borrowed, or "<stdin>". */
    char *text;       /* Has a NUL after its `size` bytes. */
    size_t size;
} input;

/* The path "-" is standard input. Returns 0 or an errno value: EFBIG, without reading to the end,
 * if there are more than `limit` bytes. Call free_input either way. */
int read_input(const char *path, size_t limit, input *result);
void free_input(input *result);

#endif
