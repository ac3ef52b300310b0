/* Taking paths apart, and asking what they lead to. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

const char *file_name_of(const char *path) {
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

char *folder_of(const char *path) {
    int size = (int)(file_name_of(path) - path);
    return size ? format_string("%.*s", larger(size - 1, 1), path) : format_string(".");
}

bool is_same_file(const char *first, const char *second) {
    file_id a, b;
    return identify_file(first, &a) && identify_file(second, &b) && a.device == b.device &&
           a.number == b.number;
}

char *user_folder(const char *variable, const char *usual) {
    const char *chosen = getenv(variable);
    const char *base = getenv(BASE_VARIABLE);
    if (chosen && is_absolute(chosen))
        return format_string("%s/strikerank", chosen);
    return base && *base ? format_string("%s%s/strikerank", base, usual) : NULL;
}
