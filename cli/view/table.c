#include "view/table.h"

#include <stdlib.h>

#include "text.h"

enum { GAP = 2 };

void add_cell(table *grid, style look, const char *format, ...) {
    va_list values;
    va_start(values, format);
    APPEND(&grid->cells, (table_cell){vformat_string(format, values), look});
    va_end(values);
}

void end_row(table *grid) {
    while (grid->cells.count % grid->columns != 0)
        add_cell(grid, STYLE_PLAIN, "%s", "");
}

/* No column takes half the page, so that any one fits beside the labels. */
static int column_width(const printer *out, const table *grid, size_t column) {
    int width = 0;
    for (size_t i = column; i < grid->cells.count; i += grid->columns)
        width = larger(width, text_width(grid->cells.items[i].text));
    return smaller(width, out->width / 2 - GAP);
}

static void put_cell(printer *out, const table_cell *cell, int left, int width) {
    if (!*cell->text)
        return;
    char *shown = shorten(cell->text, width);
    pad_to(out, left);
    put_together(out, cell->look, "%s", shown);
    free(shown);
}

/* The labels, and the columns from `first` up to `end`. */
static void print_part(printer *out, const table *grid, const int *widths, size_t first,
                       size_t end) {
    for (const table_cell *row = grid->cells.items; row < grid->cells.items + grid->cells.count;
         row += grid->columns) {
        put_cell(out, row, 0, widths[0]);
        int left = widths[0] + GAP;
        for (size_t column = first; column < end; left += widths[column++] + GAP)
            put_cell(out, &row[column], left, widths[column]);
        end_line(out);
    }
}

void print_table(printer *out, table *grid) {
    int *widths = allocate(grid->columns, sizeof *widths);
    for (size_t column = 0; column < grid->columns; column++)
        widths[column] = column_width(out, grid, column);
    for (size_t first = 1, end; first < grid->columns; first = end) {
        int used = widths[0] + GAP + widths[first];
        for (end = first + 1; end < grid->columns && used + GAP + widths[end] <= out->width; end++)
            used += GAP + widths[end];
        if (first > 1)
            end_line(out);
        print_part(out, grid, widths, first, end);
    }
    free(widths);
    for (size_t i = 0; i < grid->cells.count; i++)
        free(grid->cells.items[i].text);
    free(grid->cells.items);
}
