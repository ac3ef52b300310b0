/* A table with labelled rows, which goes on below if it is too wide. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

enum { GAP = 2, HANG = 2 };

void add_cell(text_table *table, style look, const char *format, ...) {
    va_list values;
    va_start(values, format);
    APPEND(&table->cells, (table_cell){vformat_string(format, values), look});
    va_end(values);
}

void end_row(text_table *table) {
    while (table->cells.count % table->columns != 0)
        add_cell(table, STYLE_PLAIN, "%s", "");
}

/* No column takes half the page, so that any one fits beside the labels. */
static int column_width(const printer *out, const text_table *table, size_t column) {
    int width = 0;
    for (size_t i = column; i < table->cells.count; i += table->columns)
        width = larger(width, text_width(table->cells.items[i].text));
    return smaller(width, out->width / 2 - GAP);
}

/* Puts as much of `*rest` as fits, and moves past it. A cell's later rows hang under its first. */
static void put_piece(printer *out, const table_cell *cell, const char **rest, int left,
                      int width) {
    if (!**rest)
        return;
    int indent = *rest == cell->text ? 0 : (int)strspn(cell->text, " ") + HANG;
    size_t size = row_size(*rest, width - indent);
    pad_to(out, left + indent);
    put_together(out, cell->look, "%.*s", (int)size, *rest);
    *rest += size + strspn(*rest + size, " ");
}

/* The label, and the columns from `first` up to `end`. */
static void print_row(printer *out, const table_cell *row, const int *widths, size_t first,
                      size_t end) {
    const char **rests = (const char **)allocate(end, sizeof *rests);
    for (size_t column = 0; column < end; column++)
        rests[column] = row[column].text;
    for (bool more = true; more; end_line(out)) {
        put_piece(out, row, &rests[0], 0, widths[0]);
        more = *rests[0];
        int left = widths[0] + GAP;
        for (size_t column = first; column < end; left += widths[column++] + GAP) {
            put_piece(out, &row[column], &rests[column], left, widths[column]);
            more |= *rests[column] != '\0';
        }
    }
    free((void *)rests);
}

void print_table(printer *out, text_table *table) {
    int *widths = allocate(table->columns, sizeof *widths);
    for (size_t column = 0; column < table->columns; column++)
        widths[column] = column_width(out, table, column);
    for (size_t first = 1, end; first < table->columns; first = end) {
        int used = widths[0] + GAP + widths[first];
        for (end = first + 1; end < table->columns && used + GAP + widths[end] <= out->width; end++)
            used += GAP + widths[end];
        if (first > 1)
            end_line(out);
        for (size_t row = 0; row < table->cells.count; row += table->columns)
            print_row(out, &table->cells.items[row], widths, first, end);
    }
    free(widths);
    for (size_t i = 0; i < table->cells.count; i++)
        free(table->cells.items[i].text);
    free(table->cells.items);
}
