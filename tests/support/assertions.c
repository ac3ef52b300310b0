/* Assertions that cmocka lacks. */
#include <stdlib.h>
#include <string.h>

#include "support.h"

void assert_done(srk_status status, const srk_error *error) {
    if (status != SRK_OK)
        fail_msg("%s:%d: %s\n%s", error->file, error->line, error->message, error->traceback);
}

void assert_contains(const char *whole, const char *part) {
    if (!strstr(whole, part))
        fail_msg("wanted:\n%s\nin:\n%s", part, whole);
}

void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part))
        fail_msg("did not want:\n%s\nin:\n%s", part, text);
}

void assert_same_lines(char *found, char *expected) {
    size_t line = 0;
    size_t at = 0;
    for (; found[at] && found[at] == expected[at]; at++)
        line = found[at] == '\n' ? at + 1 : line;
    if (found[at] != expected[at])
        fail_msg("found:\n%.*s\nexpected:\n%.*s", (int)strcspn(found + line, "\n"), found + line,
                 (int)strcspn(expected + line, "\n"), expected + line);
    free(found);
    free(expected);
}
