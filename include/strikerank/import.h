/* Turning pasted stat blocks, and Foundry VTT's actors, into lines of a fight. */
#ifndef STRIKERANK_IMPORT_H
#define STRIKERANK_IMPORT_H

#include "context.h"

SRK_BEGIN

/* The bytes in all the texts of one import. More is SRK_ERROR_LIMIT, and is not read. */
#define SRK_MAX_IMPORT_SIZE 4194304

/* The lines, and what was assumed in writing them. docs/reference/import.md says what is read. */
typedef struct srk_import srk_import;

typedef struct srk_import_text {
    const char *name; /* What notes and errors call it. May be NULL. */
    const char *text; /* UTF-8 or UTF-16. It need not end in NUL. */
    size_t size;
} srk_import_text;

/* Start from {0}. */
typedef struct srk_import_settings {
    const char *rules; /* The stack that the lines are for. NULL is the default ruleset. */
    srk_reserved reserved;
} srk_import_settings;

typedef enum srk_import_note_kind {
    SRK_IMPORT_ASSUMED = 0,  /* The text could be read in more than one way, or lacks something. */
    SRK_IMPORT_DIFFERS = 1,  /* A printed figure is not what the rules give. It is kept. */
    SRK_IMPORT_LEFT_OUT = 2, /* Part of the text is not in the lines. */
    SRK_IMPORT_PRINTED = 3,  /* A script printed it. */
} srk_import_note_kind;

typedef struct srk_import_note {
    srk_import_note_kind kind;
    const char *file;    /* The text's name, or NULL. */
    int line;            /* From 1, or 0 if it is about no line. */
    const char *fighter; /* Or NULL. */
    const char *message;
} srk_import_note;

typedef struct srk_import_info {
    const char *lines;  /* A `rules` line, and then the fighters. Each line ends in a newline. */
    srk_words fighters; /* Their names, of which no two are alike. */
} srk_import_info;

/* Reads each text as a page of stat blocks, or as JSON if it begins as JSON does. It is
 * SRK_ERROR_INPUT if any has no fighter in it. `settings` may be NULL. The context must outlive the
 * import. */
SRK_API srk_status srk_import_new(const srk_context *context, const srk_import_text *texts,
                                  size_t count, const srk_import_settings *settings,
                                  srk_import **imported, srk_error *error);
SRK_API void srk_import_free(srk_import *imported);
SRK_API const srk_import_info *srk_import_about(const srk_import *imported);
SRK_API const srk_import_note *srk_import_note_at(const srk_import *imported, size_t index);

SRK_END

#endif
