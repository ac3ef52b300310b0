/* What every part of the program needs, with a section for each file. */
#ifndef CLI_SUPPORT_H
#define CLI_SUPPORT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "strikerank.h"
#include "support/system.h"

#if defined(__MINGW32__) /* Where plain `printf` means Microsoft's. */
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* From best to worst. */
typedef enum outcome {
    OUTCOME_DONE = 0,
    OUTCOME_FAILED = 1, /* A test or a check does not hold. */
    OUTCOME_ERROR = 2,  /* Bad input, a faulty script, or trouble with the system. */
} outcome;

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

/* memory.c ------------------------------------------------------------------------------------- */

/* Unlike the library, the program just ends when memory runs out. So none of these gives NULL, and
 * the caller frees what it gives. */
_Noreturn void out_of_memory(void);
void *allocate(size_t count, size_t item_size); /* Zeroed. */
char *format_string(const char *format, ...) PRINTF_LIKE(1);
char *vformat_string(const char *format, va_list values);

/* An srk_writer whose `user` is a char **, which starts as NULL and grows. */
void write_to_string(void *string, const char *text, size_t size);
/* The caller frees it. */
char *replace_all(const char *text, const char *mark, const char *value);

/* A growable array. Start from {0}; free `items` when done. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define RESERVE(list, wanted)                                                                      \
    ((list)->items = reserve((list)->items, &(list)->capacity, (wanted), sizeof *(list)->items))

#define APPEND(list, ...)                                                                          \
    (RESERVE(list, (list)->count + 1), (list)->items[(list)->count] = (__VA_ARGS__),               \
     (void)(list)->count++)

/* Bytes, which may include NULs. */
typedef LIST(char) byte_list;

/* An srk_writer whose `user` is a byte_list. */
void write_to_list(void *list, const char *text, size_t size);

#define SORT(list, compare) sort((list)->items, (list)->count, sizeof *(list)->items, (compare))

void *reserve(void *items, size_t *capacity, size_t wanted, size_t item_size);

/* qsort, but `items` may be NULL when there are none. */
void sort(void *items, size_t count, size_t item_size, int (*compare)(const void *, const void *));

/* paths.c -------------------------------------------------------------------------------------- */

/* The caller frees it. */
char *folder_of(const char *path);

/* The part of `path` after its last separator. */
const char *file_name_of(const char *path);

/* A NULL path is standard input. False if either is not there. */
bool is_same_file(const char *first, const char *second);

/* The program's folder within the one that an XDG `variable` names, or else within `usual` in the
 * one that BASE_VARIABLE names. The caller frees it. NULL if there is neither. */
char *user_folder(const char *variable, const char *usual);

/* data_folder.c -------------------------------------------------------------------------------- */

/* Each is an absolute path, which the caller frees, or NULL if the folder is nowhere. */
char *find_annotations_folder(void);
char *find_examples_folder(void);

/* text.c --------------------------------------------------------------------------------------- */

/* The first character of some text, in a form that is safe to print. */
typedef struct glyph {
    size_t size;       /* Bytes read: at least 1. */
    const char *shown; /* Those bytes; but a space for a tab, and '?' for a control or bad byte. */
    size_t shown_size;
    int width; /* In columns: 0, 1 or 2. */
} glyph;

glyph read_glyph(const char *text, size_t size);

int text_width(const char *text);

/* Bytes in the first row of `text`, when it is wrapped to `width`: before a bracket, or else at a
 * space if there is one. */
size_t row_size(const char *text, int width);

/* A copy of `text` that is no wider than `width`. It loses its middle, since it is often the end
 * that tells two names apart. The caller frees it. */
char *shorten(const char *text, int width);

/* `words` ends in NULL. */
bool is_among(const char *word, const char *const *words);

/* Letter case makes no difference. */
bool ends_with(const char *text, const char *ending);

/* Start from {.wanted = …}, consider each known word, then read `best`. It borrows the words. */
typedef struct suggestion {
    const char *wanted;
    const char *best; /* NULL if nothing was close enough to be worth suggesting. */
} suggestion;

void consider_word(suggestion *search, const char *known);

/* printer.c ------------------------------------------------------------------------------------ */

/* A printer writes no control character but its own, so whatever a user or a script wrote is
 * printed through one. */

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

/* read_file.c ---------------------------------------------------------------------------------- */

typedef struct input {
    const char *name; /* What messages call it: the path, which is borrowed, or "<stdin>". */
    char *text;       /* Has a NUL after its `size` bytes. */
    size_t size;
} input;

/* The path "-" is standard input. Returns 0 or an errno value: EFBIG, without reading to the end,
 * if there are more than `limit` bytes. Call free_input either way. */
int read_input(const char *path, size_t limit, input *result);
void free_input(input *result);

/* write_file.c --------------------------------------------------------------------------------- */

typedef struct output {
    FILE *stream;     /* NULL if the flag was not given. */
    const char *path; /* As typed, and borrowed. */
    char *target;     /* With links followed. */
    char *temporary;  /* Where it is written meanwhile. NULL for a device or a pipe. */
} output;

/* An srk_writer whose `user` is a FILE. */
void write_to_stream(void *stream, const char *text, size_t size);

/* Writes a whole file, and waits until it is on the disk. Returns 0, or else an errno value. It
 * prints no error. */
int write_durably(const char *path, const char *text, size_t size);

/* For a flag's `path`, which is NULL if it was not given. Prints an error and gives false if the
 * path cannot be written, or is a fight's or a script's. Call close_output either way. */
bool open_output(const char *path, const char *flag_name, const char *fight_path, output *file);

/* Whether two open outputs would end up as one file. */
bool is_same_output(const output *first, const output *second);

/* Puts the file in its place if `keep`, and otherwise leaves what was there. Gives whether it was
 * kept; if it should have been and was not, prints an error. */
bool close_output(output *file, bool keep);

/* errors.c ------------------------------------------------------------------------------------- */

/* Each function that gives an outcome writes to standard error and gives OUTCOME_ERROR, for its
 * caller to pass on. */

/* Prints "strikerank: MESSAGE". */
outcome report_error(const char *format, ...) PRINTF_LIKE(1);

/* Prints "FILE:LINE:COLUMN: MESSAGE", the line at fault, and a script's traceback. `fight` is the
 * text that was being read or played, or NULL. */
outcome report_library_error(const srk_error *error, const input *fight);

/* For a mistake in one line of a text that is not kept. */
outcome report_error_in_line(const srk_error *error, const char *line);

/* The words of report_library_error, for a command whose result they are. */
void print_error(printer *out, const srk_error *error, const input *fight);

#endif
