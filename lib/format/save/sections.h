/* The parts of a save, which docs/reference/saves.md describes. Any other fight file is all
 * `written`. */
#ifndef SRK_FORMAT_SAVE_SECTIONS_H
#define SRK_FORMAT_SAVE_SECTIONS_H

#include "format/text/words.h"

typedef enum srk_section {
    SRK_SECTION_WRITTEN,  /* Read as any fight file is. */
    SRK_SECTION_HEAD,     /* Settings, which replace any that are written below. */
    SRK_SECTION_LIVE,     /* Each line applies as it comes. */
    SRK_SECTION_APPENDIX, /* Scripts, rolls and the record. */
    SRK_SECTION_NONE,     /* The `format` line, and those that divide the sections. */
} srk_section;

/* A way through a text's lines. Copying it keeps the place. */
typedef struct srk_cursor {
    srk_span rest;
    int format_line; /* 0 unless the text is a save. */
    srk_section within;

    /* The line last taken. */
    srk_span line;
    int number;
    srk_section section;
} srk_cursor;

/* Stands before the first line of UTF-8 text. Fails for a save from a later release, or one that
 * has been cut short. */
srk_status srk_cursor_start(srk_span text, const char *file, const srk_allocator *allocator,
                            srk_cursor *cursor, srk_error *error);

/* False at the end of the text. */
bool srk_cursor_next(srk_cursor *cursor);

typedef struct srk_numbered_line {
    srk_span text;
    int number; /* 0 if it is in no file. */
} srk_numbered_line;

typedef struct srk_numbered_lines {
    const srk_numbered_line *items;
    size_t count;
} srk_numbered_lines;

/* Without its indentation, or what would be left of a byte-order mark. */
srk_span srk_span_unindent(srk_span line);

#endif
