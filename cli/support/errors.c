/* Printing error messages, with the line at fault. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    QUOTE_WIDTH = 64, /* Columns of a long line that are quoted. */
    QUOTE_LEAD = 40,  /* Characters of them that come before the fault. */
    LARGEST_QUOTED = 16 << 20,
};

/* Keeps messages in their place among the output, when both go to one file. */
static printer error_printer(void) {
    fflush(stdout);
    return line_printer(stderr);
}

outcome report_error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *message = vformat_string(format, values);
    va_end(values);
    printer out = error_printer();
    put(&out, STYLE_STRONG, "strikerank: ");
    put(&out, STYLE_PLAIN, "%s", message);
    end_line(&out);
    close_printer(&out);
    free(message);
    return OUTCOME_ERROR;
}

/* Where a line begins, or NULL. Text with a NUL in it, as UTF-16 has, cannot be quoted. */
static const char *find_line(const input *source, int number) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const char *line = source->text;
    if (strlen(line) != source->size)
        return NULL;
    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0)
        line += strlen(byte_order_mark);
    for (; number > 1 && *line; number--) {
        line += strcspn(line, "\r\n");
        line += *line == '\r';
        line += *line == '\n';
    }
    return strcspn(line, "\r\n") > 0 ? line : NULL;
}

/* Puts the part of a line around a character, counted from 1. Returns that character's column. */
static int put_excerpt(printer *out, const char *line, int fault) {
    size_t size = strcspn(line, "\r\n");
    int first = fault > QUOTE_WIDTH ? fault - QUOTE_LEAD : 1;
    if (first > 1)
        put(out, STYLE_FAINT, "...");
    /* With no character to point at, any part of the line may matter. */
    int edge = out->column + (fault > 0 ? QUOTE_WIDTH : 2 * QUOTE_WIDTH), caret = out->column;
    size_t at = 0;
    for (int character = 1; at < size && (character <= fault || out->column < edge); character++) {
        glyph next = read_glyph(line + at, size - at);
        if (character >= first)
            put(out, STYLE_PLAIN, "%.*s", (int)next.shown_size, next.shown);
        if (character < fault)
            caret = out->column;
        at += next.size;
    }
    if (at < size)
        put(out, STYLE_FAINT, "...");
    return caret;
}

static void quote(printer *out, const char *line, const srk_error *error) {
    if (!line)
        return;
    put(out, STYLE_FAINT, "%5d | ", error->line);
    int bar = out->column - 2;
    int caret = put_excerpt(out, line, error->column);
    end_line(out);
    if (error->column < 1)
        return;
    pad_to(out, bar);
    put(out, STYLE_FAINT, "|");
    pad_to(out, caret);
    put(out, STYLE_BAD, "^");
    end_line(out);
}

/* A shipped script has no file to quote, and a pipe cannot be read twice. */
static void quote_script(printer *out, const srk_error *error) {
    struct stat about;
    input script;
    if (stat(error->file, &about) != 0 || !S_ISREG(about.st_mode))
        return;
    if (read_input(error->file, LARGEST_QUOTED, &script) == 0)
        quote(out, find_line(&script, error->line), error);
    free_input(&script);
}

static void print_message(printer *out, const srk_error *error) {
    put(out, STYLE_STRONG, "%s:", *error->file ? error->file : "strikerank");
    if (*error->file && error->line > 0)
        put(out, STYLE_STRONG, "%d:", error->line);
    if (*error->file && error->line > 0 && error->column > 0)
        put(out, STYLE_STRONG, "%d:", error->column);
    put(out, STYLE_PLAIN, " ");
    put_lines(out, STYLE_PLAIN, error->message);
    end_line(out);
}

void print_error(printer *out, const srk_error *error, const input *fight) {
    print_message(out, error);
    if (error->line > 0 && fight && strcmp(error->file, fight->name) == 0)
        quote(out, find_line(fight, error->line), error);
    else if (error->line > 0)
        quote_script(out, error);
    /* A script that finds a mistake in the fight is not at fault, and its calls would only
     * distract. */
    if (*error->traceback && error->status != SRK_ERROR_INPUT) {
        print_line(out, 2, STYLE_PLAIN, "traceback, innermost call first:");
        print_line(out, 4, STYLE_PLAIN, error->traceback);
    }
    if (*error->printed) {
        print_line(out, 2, STYLE_PLAIN, "printed before that:");
        print_line(out, 4, STYLE_PLAIN, error->printed);
    }
}

outcome report_library_error(const srk_error *error, const input *fight) {
    printer out = error_printer();
    print_error(&out, error, fight);
    close_printer(&out);
    return OUTCOME_ERROR;
}

outcome report_error_in_line(const srk_error *error, const char *line) {
    printer out = error_printer();
    print_message(&out, error);
    quote(&out, line, error);
    close_printer(&out);
    return OUTCOME_ERROR;
}
