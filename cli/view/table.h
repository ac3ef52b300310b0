/* A table with labelled rows. If it is too wide for the page, it goes on below. */
#ifndef CLI_VIEW_TABLE_H
#define CLI_VIEW_TABLE_H

#include "printer.h"

typedef struct table_cell {
    char *text; /* Owned by the table. */
    style look;
} table_cell;

/* Start from {.columns = …}, which counts the labels' own. Cells are added row by row, beginning
 * with the headings. */
typedef struct table {
    size_t columns;
    LIST(table_cell) cells;
} table;

void add_cell(table *grid, style look, const char *format, ...) PRINTF_LIKE(3);

/* Fills the rest of the row with empty cells. */
void end_row(table *grid);

/* Prints it, and frees its cells. */
void print_table(printer *out, table *grid);

#endif
