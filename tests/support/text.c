/* Making text, and reading and writing it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

char *project_file(const char *path) {
    char whole[4096];
    snprintf(whole, sizeof whole, "%s/%s", SOURCE_ROOT, path);
    FILE *file = fopen(whole, "rb");
    assert_non_null(file);
    char *text = NULL;
    size_t room = 0;
    assert_true(getdelim(&text, &room, '\0', file) > 0);
    fclose(file);
    return text;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

void write_to_file(void *file, const char *text, size_t size) {
    assert_int_equal(fwrite(text, 1, size, file), size);
}

char *repeat_text(const char *head, const char *middle, size_t count, const char *tail) {
    size_t size = strlen(head) + count * strlen(middle) + strlen(tail) + 1;
    char *text = malloc(size);
    assert_non_null(text);
    size_t used = (size_t)snprintf(text, size, "%s", head);
    for (size_t i = 0; i < count; i++)
        used += (size_t)snprintf(text + used, size - used, "%s", middle);
    snprintf(text + used, size - used, "%s", tail);
    return text;
}

char *take_line(const char **lines) {
    const char *line = *lines;
    size_t size = strcspn(line, "\n");
    *lines += size + (line[size] == '\n');
    return *line ? strndup(line, size) : NULL;
}

long number_from_environment(const char *name, long otherwise) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : otherwise;
}
