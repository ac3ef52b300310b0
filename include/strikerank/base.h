/* Errors, memory and text: what every other part uses. */
#ifndef STRIKERANK_BASE_H
#define STRIKERANK_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A host on Windows needs no dllimport, so the same header serves the DLL and the archive. */
#if defined(_WIN32) && defined(SRK_BUILDING_LIBRARY)
#define SRK_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SRK_API __attribute__((visibility("default")))
#else
#define SRK_API
#endif

#ifdef __cplusplus
#define SRK_BEGIN extern "C" {
#define SRK_END }
#else
#define SRK_BEGIN
#define SRK_END
#endif

SRK_BEGIN

/* The version of these headers. */
#define SRK_VERSION "0.1.0"
#define SRK_VERSION_MAJOR 0
#define SRK_VERSION_MINOR 1
#define SRK_VERSION_PATCH 0

/* The version of the library that is running, as "MAJOR.MINOR.PATCH". The text is static. */
SRK_API const char *srk_version(void);

typedef enum srk_status {
    SRK_OK = 0,
    SRK_ERROR_MEMORY = 1,    /* The allocator refused. */
    SRK_ERROR_USAGE = 2,     /* The call broke its function's contract. */
    SRK_ERROR_INPUT = 3,     /* A mistake in a fight, a command or an option. */
    SRK_ERROR_NOT_FOUND = 4, /* No script has that name. */
    SRK_ERROR_SCRIPT = 5,    /* A ruleset is faulty. */
    SRK_ERROR_LIMIT = 6,     /* One of the context's limits was reached. */
    SRK_ERROR_NO_FIT = 7,    /* An activity would end after the round does. */
} srk_status;

/* The name that JSON gives it: "ok", "memory", "usage", "input", "not_found", "script", "limit" or
 * "no_fit". Any other value is "unknown". The text is static. */
SRK_API const char *srk_status_name(srk_status status);

/* Holds no pointers, so it can be copied, and filled in when memory has run out. */
typedef struct srk_error {
    srk_status status;
    int line;             /* From 1, or 0 if the error has no place. */
    int column;           /* In characters from 1, or 0. */
    char file[512];       /* The fight or script at fault, or "". */
    char message[512];    /* The cause, without the place. */
    char traceback[1024]; /* For a script: its calls, innermost first, one a line. Otherwise "". */
    char printed[512];    /* The last lines that scripts printed during the failed call. */
} srk_error;

/* What kind of SRK_ERROR_INPUT an error is. */
typedef enum srk_mistake {
    SRK_MISTAKE_NONE = 0,            /* The error has another status. */
    SRK_MISTAKE_OTHER = 1,           /* None of the following. */
    SRK_MISTAKE_SYNTAX = 2,          /* The line is not written as its kind must be. */
    SRK_MISTAKE_UNKNOWN_FIGHTER = 3, /* Nobody has that name. */
    SRK_MISTAKE_UNKNOWN_GEAR = 4,    /* He has no such weapon, spell or location. */
    SRK_MISTAKE_UNKNOWN_WORD = 5,    /* No such action, happening, parameter, stat or option. */
    SRK_MISTAKE_BAD_VALUE = 6,       /* Of the wrong type, or out of range. */
    SRK_MISTAKE_DUPLICATE = 7,       /* A name or an id is taken, or something is given twice. */
    SRK_MISTAKE_MISSING_STAT = 8,    /* The rules need a figure that the fight does not give. */
    SRK_MISTAKE_TOO_EARLY = 9,       /* No round has begun, or the fighter has yet to join. */
    SRK_MISTAKE_TOO_LATE = 10,       /* That strike rank, or the time for settings, has passed. */
    SRK_MISTAKE_NOTHING_THERE = 11,  /* There is nothing to undo, repeat or rule on. */
    SRK_MISTAKE_FILE = 12,           /* An included file cannot be had. */
    SRK_MISTAKE_UNANSWERED = 13, /* The rules ask a fighter something: see srk_fight_question. */
} srk_mistake;

/* It is kept inside the error, and so is copied with it. */
SRK_API srk_mistake srk_error_mistake(const srk_error *error);
/* The name that JSON gives it: the enum's own in lower case, such as "unknown_fighter". Any other
 * value is "unknown". The text is static. */
SRK_API const char *srk_mistake_name(srk_mistake mistake);

/* `resize` acts like realloc, and frees the block when `size` is 0. It must be safe to call from
 * every thread that uses the library. Wherever an allocator is asked for, NULL means the C
 * library's. */
typedef struct srk_allocator {
    void *(*resize)(void *user, void *block, size_t size);
    void *user;
} srk_allocator;

typedef struct srk_words {
    const char *const *items;
    size_t count;
} srk_words;

/* Receives text a piece at a time. The piece is borrowed, and does not end in NUL. */
typedef void (*srk_writer)(void *user, const char *text, size_t size);

/* Room for later releases to add to a struct that the host fills in. Leave it zero. */
typedef struct srk_reserved {
    uint64_t zero[8];
} srk_reserved;

SRK_END

#endif
