/* Writing lines for people to read: coloured, wrapped and safe for a terminal. */
#include "support/support.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 80, NARROWEST = 40, WIDEST = 120 };

/* One character of a line. */
typedef struct cell {
    char bytes[4];
    unsigned char size, width, look;
    bool breaks; /* It is a space at which the line may wrap. */
} cell;

static const char *const escapes[] = {
    [STYLE_PLAIN] = "\033[0m",     [STYLE_STRONG] = "\033[0;1m", [STYLE_FAINT] = "\033[0;2m",
    [STYLE_ACCENT] = "\033[0;36m", [STYLE_GOOD] = "\033[0;32m",  [STYLE_WARNING] = "\033[0;33m",
    [STYLE_BAD] = "\033[0;31m",
};

static bool wants_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if ((no_colour && *no_colour) || (terminal && strcmp(terminal, "dumb") == 0))
        return false;
    return is_terminal(stream);
}

printer line_printer(FILE *stream) {
    return (printer){.stream = stream, .colour = wants_colour(stream), .width = INT_MAX};
}

printer wrapping_printer(FILE *stream) {
    printer out = line_printer(stream);
    int width = terminal_width(stream);
    out.width = width > 0 ? smaller(larger(width, NARROWEST), WIDEST) : USUAL_WIDTH;
    return out;
}

void close_printer(printer *out) {
    free(out->cells.items);
    out->cells.items = NULL;
}

static void add(printer *out, style look, const char *text, size_t size, bool may_break) {
    RESERVE(&out->cells, out->cells.count + size);
    for (size_t at = 0; at < size;) {
        glyph next = read_glyph(text + at, size - at);
        cell *added = &out->cells.items[out->cells.count++];
        *added = (cell){.size = (unsigned char)next.shown_size,
                        .width = (unsigned char)next.width,
                        .look = (unsigned char)look,
                        .breaks = may_break && *next.shown == ' '};
        memcpy(added->bytes, next.shown, next.shown_size);
        out->column += next.width;
        at += next.size;
    }
}

static void add_formatted(printer *out, style look, bool may_break, const char *format,
                          va_list values) {
    char *text = vformat_string(format, values);
    add(out, look, text, strlen(text), may_break);
    free(text);
}

void put(printer *out, style look, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted(out, look, true, format, values);
    va_end(values);
}

void put_together(printer *out, style look, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted(out, look, false, format, values);
    va_end(values);
}

void put_lines(printer *out, style look, const char *text) {
    for (;;) {
        size_t size = strcspn(text, "\n");
        add(out, look, text, size, true);
        if (!text[size] || !text[size + 1])
            return;
        text += size + 1;
        int indent = out->indent;
        end_line(out);
        hang_at(out, indent, 0);
    }
}

void pad_to(printer *out, int column) {
    while (out->column < column)
        add(out, STYLE_PLAIN, " ", 1, false);
}

void hang_at(printer *out, int column, int extra) {
    pad_to(out, column);
    out->indent = smaller(column + extra, out->width / 3 * 2);
    out->fixed = out->cells.count;
}

static bool is_space(const cell *character) {
    return character->bytes[0] == ' ';
}

/* Where the row that begins at cell `from` ends: at the last break that fits, failing that at the
 * last space, and failing that in the middle of a word. */
static size_t row_end(const printer *out, size_t from, int room) {
    size_t last_break = 0, last_space = 0;
    for (size_t i = from; i < out->cells.count; i++) {
        const cell *next = &out->cells.items[i];
        if (i > from && i >= out->fixed && is_space(next)) {
            last_space = i;
            last_break = next->breaks ? i : last_break;
        }
        room -= next->width;
        if (room >= 0)
            continue;
        if (last_break)
            return last_break;
        return last_space ? last_space : i;
    }
    return out->cells.count;
}

static void write_row(printer *out, size_t from, size_t to) {
    while (to > from && is_space(&out->cells.items[to - 1]))
        to--;
    int look = STYLE_PLAIN;
    for (size_t i = from; i < to; i++) {
        const cell *next = &out->cells.items[i];
        if (out->colour && next->look != look && !is_space(next)) {
            look = next->look;
            fputs(escapes[look], out->stream);
        }
        for (size_t j = 0; j < next->size; j++)
            putc(next->bytes[j], out->stream);
    }
    if (look != STYLE_PLAIN)
        fputs(escapes[STYLE_PLAIN], out->stream);
    putc('\n', out->stream);
}

void end_line(printer *out) {
    size_t from = 0;
    int indent = 0;
    do {
        size_t to = row_end(out, from, out->width - indent);
        fprintf(out->stream, "%*s", indent, "");
        write_row(out, from, to);
        for (from = to; from < out->cells.count && is_space(&out->cells.items[from]);)
            from++;
        indent = out->indent;
    } while (from < out->cells.count);
    out->cells.count = out->fixed = 0;
    out->column = out->indent = 0;
    show_line(out->stream);
}

void print_line(printer *out, int indent, style look, const char *text) {
    hang_at(out, indent, 0);
    put_lines(out, look, text);
    end_line(out);
}

void print_heading(printer *out, const char *heading) {
    end_line(out);
    print_line(out, 0, STYLE_STRONG, heading);
}

void begin_entry(printer *out, const char *name, int column) {
    hang_at(out, 2, 2);
    put(out, STYLE_ACCENT, "%s", name);
    if (out->column + 2 > column)
        end_line(out);
    hang_at(out, column, 0);
}

void print_verbatim(printer *out, const char *text) {
    size_t size = strlen(text);
    for (size_t at = 0; at < size;) {
        glyph next = read_glyph(text + at, size - at);
        if (text[at] == '\n' || text[at] == '\t')
            putc(text[at], out->stream);
        else if (text[at] != '\r' || text[at + 1] != '\n')
            fwrite(next.shown, 1, next.shown_size, out->stream);
        at += next.size;
    }
    if (size > 0 && text[size - 1] != '\n')
        putc('\n', out->stream);
}
