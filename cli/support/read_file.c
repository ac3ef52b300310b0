/* Reading a whole file, or standard input. */
#include "support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK = 64 * 1024 };

static int read_all(int file, size_t limit, input *result) {
    struct stat about;
    if (fstat(file, &about) == 0 && S_ISREG(about.st_mode) && (uintmax_t)about.st_size > limit)
        return EFBIG;
    size_t capacity = 0;
    while (result->size <= limit) {
        result->text = reserve(result->text, &capacity, result->size + CHUNK + 1, 1);
        result->text[result->size] = '\0';
        ssize_t got = read(file, result->text + result->size, CHUNK);
        if (got == 0)
            return 0;
        if (got > 0)
            result->size += (size_t)got;
        else if (errno != EINTR)
            return errno;
    }
    return EFBIG;
}

int read_input(const char *path, size_t limit, input *result) {
    bool standard = strcmp(path, "-") == 0;
    *result = (input){.name = standard ? "<stdin>" : path};
    if (standard)
        return read_all(STDIN_FILENO, limit, result);
    if (is_folder(path))
        return EISDIR; /* Windows would only deny access. */
    int file = open(path, O_RDONLY);
    if (file < 0)
        return errno;
    int fault = read_all(file, limit, result);
    close(file);
    return fault;
}

void free_input(input *result) {
    free(result->text);
    result->text = NULL;
}
