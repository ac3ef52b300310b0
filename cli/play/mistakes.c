#include "mistakes.h"

#include <stdlib.h>
#include <string.h>

#include "complaint.h"
#include "names.h"

/* What was typed is still on the screen, so a caret beneath it is enough, unless it has wrapped. */
static void point_at(printer *out, const game *table, int column) {
    size_t size = 0, whole = strlen(table->line);
    for (int i = 1; i < column && size < whole; i++)
        size += read_glyph(table->line + size, whole - size).size;
    char *before = format_string("%.*s", (int)size, table->line);
    if (table->prompt_width + text_width(table->line) < out->width) {
        pad_to(out, table->prompt_width + text_width(before));
    } else {
        char *excerpt = shorten(table->line + size, out->width - 2);
        print_line(out, 2, STYLE_FAINT, excerpt);
        pad_to(out, 2);
        free(excerpt);
    }
    put(out, STYLE_BAD, "^");
    end_line(out);
    free(before);
}

static void tell_mistake(game *table, int column, const char *message) {
    table->erred = true;
    if (!table->at_terminal) {
        srk_error error = {.status = SRK_ERROR_INPUT,
                           .file = "<stdin>",
                           .line = table->line_number,
                           .column = column};
        snprintf(error.message, sizeof error.message, "%s", message);
        complain_of_line(&error, column > 0 ? table->line : NULL);
        return;
    }
    fflush(stdout);
    printer out = wrapping_printer(stderr);
    if (column > 0)
        point_at(&out, table, column);
    print_line(&out, 2, STYLE_BAD, message);
    close_printer(&out);
}

static int characters_before(const game *table, const char *place) {
    return count_characters(table->line, (size_t)(place - table->line));
}

void mistake(game *table, const char *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *message = vformat_string(format, values);
    va_end(values);
    tell_mistake(table, place ? characters_before(table, place) + 1 : 0, message);
    free(message);
}

bool went_well(game *table, srk_status status, const srk_error *error, const char *given) {
    if (status == SRK_OK)
        return true;
    table->erred = true;
    if (status != SRK_ERROR_INPUT && status != SRK_ERROR_NOT_FOUND)
        complain_of(error, NULL);
    else if (given && error->column > 0)
        tell_mistake(table, characters_before(table, given) + error->column, error->message);
    else
        tell_mistake(table, 0, error->message);
    return false;
}
