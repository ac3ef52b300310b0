/* Filling in an srk_error. */
#ifndef SRK_BASE_ERROR_H
#define SRK_BASE_ERROR_H

#include <stdarg.h>

#include "strikerank.h"

#if defined(__GNUC__)
#define SRK_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define SRK_PRINTF(position)
#endif

/* Passes a failure up to the caller. */
#define SRK_TRY(call)                                                                              \
    do {                                                                                           \
        srk_status tried = (call);                                                                 \
        if (tried != SRK_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

typedef struct srk_place {
    const char *file; /* May be NULL. */
    int line, column;
} srk_place;

/* These return the status, and accept a NULL `error`. Text is cut at a character's edge. */
srk_status srk_fail(srk_error *error, srk_status status, const char *format, ...) SRK_PRINTF(3);
srk_status srk_fail_at(srk_error *error, srk_status status, srk_place place, const char *format,
                       ...) SRK_PRINTF(4);
srk_status srk_vfail_at(srk_error *error, srk_status status, srk_place place, const char *format,
                        va_list arguments);

static inline srk_status srk_fail_memory(srk_error *error) {
    srk_fail(error, SRK_ERROR_MEMORY, "out of memory");
    return SRK_ERROR_MEMORY;
}

/* For a public function that was given NULL for something that it needs. */
static inline srk_status srk_fail_null(srk_error *error, const char *function) {
    srk_fail(error, SRK_ERROR_USAGE, "%s was given NULL for something that it needs", function);
    return SRK_ERROR_USAGE;
}

/* SRK_ERROR_USAGE unless it is all zero. `owner` is the struct that has it: "srk_command". */
srk_status srk_check_reserved(const srk_reserved *reserved, const char *owner, srk_error *error);

/* SRK_ERROR_USAGE if a host's list, or a word in it, is NULL. `member` is what it is called. */
srk_status srk_check_words(srk_words words, const char *member, srk_error *error);

/* Gives an error a place, unless it has one. */
void srk_error_locate(srk_error *error, srk_place place);

/* Puts a line ahead of those in `printed`, so give the newest first. False if there is no room. */
bool srk_error_add_printed(srk_error *error, const char *line);

/* Adds "; did you mean 'WORD'?" to the message, unless `word` is NULL. */
void srk_error_suggest(srk_error *error, const char *word);

#endif
