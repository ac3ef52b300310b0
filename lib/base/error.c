/* Filling in an srk_error. */
#include "base/base.h"

#include <stdio.h>
#include <string.h>

const char *srk_status_name(srk_status status) {
    static const char *const names[] = {"ok",        "memory", "usage", "input",
                                        "not_found", "script", "limit", "no_fit"};
    return (size_t)status < SRK_COUNT(names) ? names[status] : "unknown";
}

srk_status srk__check_reserved(const srk_reserved *reserved, const char *owner, srk_error *error) {
    static const srk_reserved zero;
    if (memcmp(reserved, &zero, sizeof zero) == 0)
        return SRK_OK;
    return srk__fail(error, SRK_ERROR_USAGE,
                     "`reserved` in an %s must be zero for strikerank " SRK_VERSION
                     "; start the struct from {0}",
                     owner);
}

srk_status srk__check_words(srk_words words, const char *member, srk_error *error) {
    for (size_t i = 0; i < words.count; i++)
        if (!words.items || !words.items[i])
            return srk__fail(error, SRK_ERROR_USAGE,
                             "`%s` has a count of %zu, but item %zu is NULL", member, words.count,
                             i);
    return SRK_OK;
}

srk_status srk__vfail_at(srk_error *error, srk_status status, srk_place place, const char *format,
                         va_list arguments) {
    if (!error)
        return status;
    /* Built apart, since the arguments may point into the error that it replaces. */
    srk_error made = {.status = status};
    (void)vsnprintf(made.message, sizeof made.message, format, arguments);
    srk__text_repair(made.message);
    srk__error_locate(&made, place);
    *error = made;
    return status;
}

srk_status srk__fail_at(srk_error *error, srk_status status, srk_place place, const char *format,
                        ...) {
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(error, status, place, format, arguments);
    va_end(arguments);
    return status;
}

srk_status srk__fail(srk_error *error, srk_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    srk__vfail_at(error, status, (srk_place){0}, format, arguments);
    va_end(arguments);
    return status;
}

void srk__error_locate(srk_error *error, srk_place place) {
    if (!error || error->file[0] || error->line)
        return;
    if (place.inner) {
        place.file = place.inner->file;
        place.line = place.inner->line;
    }
    (void)snprintf(error->file, sizeof error->file, "%s", place.file ? place.file : "");
    srk__text_repair(error->file);
    error->line = place.line;
    error->column = place.column;
}

bool srk__error_add_printed(srk_error *error, const char *line) {
    size_t size = strlen(line) + 1;
    size_t used = strlen(error->printed) + 1;
    if (size > sizeof error->printed - used)
        return false;
    memmove(error->printed + size, error->printed, used);
    memcpy(error->printed, line, size);
    error->printed[size - 1] = '\n';
    return true;
}

void srk__error_suggest(srk_error *error, const char *word) {
    if (!error || !word)
        return;
    size_t used = strlen(error->message);
    (void)snprintf(error->message + used, sizeof error->message - used, "; did you mean '%s'?",
                   word);
    srk__text_repair(error->message);
}

void srk__error_append(srk_error *error, const char *format, ...) {
    if (!error)
        return;
    char more[sizeof error->message / 2];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    size_t size = strlen(more) + 1, used = strlen(error->message);
    used = used + size > sizeof error->message ? sizeof error->message - size : used;
    memcpy(error->message + used, more, size);
    srk__text_repair(error->message);
}
