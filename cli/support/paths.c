/* Working out folders' paths. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

char *folder_of(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return format_string(".");
    return format_string("%.*s", larger((int)(slash - path), 1), path);
}

char *user_folder(const char *variable, const char *usual) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
    if (chosen && *chosen == '/')
        return format_string("%s/strikerank", chosen);
    return home && *home ? format_string("%s/%s/strikerank", home, usual) : NULL;
}
