/* Writes lines for people to read: coloured where that is wanted, wrapped to the terminal, and with
 * no control character but its own. Whatever a user or a script wrote is printed through this. */
#ifndef CLI_PRINTER_H
#define CLI_PRINTER_H

#include <stdbool.h>
#include <stdio.h>

#include "support.h"

typedef enum style {
    STYLE_PLAIN,
    STYLE_STRONG, /* Headings and names. */
    STYLE_FAINT,  /* Scaffolding. */
    STYLE_ACCENT, /* Strike ranks, and what to type. */
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
} style;

typedef struct printer {
    FILE *stream;
    bool colour;
    int width;
    /* The line that is being put together. */
    LIST(struct cell) cells;
    int column;
    int indent;   /* Of the rows that it wraps on to. */
    size_t fixed; /* How many of its cells come before the first place where it may wrap. */
} printer;

/* For prose and tables: wraps at the terminal's width, or at 80 columns if there is no terminal. */
printer wrapping_printer(FILE *stream);
/* For lines that editors and grep read too: never wraps. */
printer line_printer(FILE *stream);
void close_printer(printer *out);

/* Adds to the line, which may wrap at any space. */
void put(printer *out, style look, const char *format, ...) PRINTF_LIKE(3);
/* Adds text that stays on one row if any row can hold it. */
void put_together(printer *out, style look, const char *format, ...) PRINTF_LIKE(3);
/* Adds text in which a newline begins a new row, at the indent. */
void put_lines(printer *out, style look, const char *text);
/* Adds spaces up to a column, counted from 0. */
void pad_to(printer *out, int column);
/* Pads to a column, and makes the rest of the line wrap to `extra` columns beyond it. */
void hang_at(printer *out, int column, int extra);
void end_line(printer *out);

/* A whole line. */
void print_line(printer *out, int indent, style look, const char *text);
/* A blank line, then a heading. */
void print_heading(printer *out, const char *heading);
/* Begins a row of a two-column list. The rest goes at `column`: on the next row if need be. */
void begin_entry(printer *out, const char *name, int column);
/* Writes a file's text with its own lines and tabs. */
void print_verbatim(printer *out, const char *text);

#endif
