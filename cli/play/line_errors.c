/* Saying on standard error why the current line was not carried out. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

/* What was typed is still on the screen, so a caret beneath it is enough, unless it has wrapped. */
static void point_at(printer *out, const play_state *play, int column) {
    size_t size = 0, whole = strlen(play->line);
    for (int i = 1; i < column && size < whole; i++)
        size += read_glyph(play->line + size, whole - size).size;
    char *before = format_string("%.*s", (int)size, play->line);
    if (play->prompt_width + text_width(play->line) < out->width) {
        pad_to(out, play->prompt_width + text_width(before));
    } else {
        char *excerpt = shorten(play->line + size, out->width - 2);
        print_line(out, 2, STYLE_FAINT, excerpt);
        pad_to(out, 2);
        free(excerpt);
    }
    put(out, STYLE_BAD, "^");
    end_line(out);
    free(before);
}

static void print_line_error(play_state *play, int column, const char *message) {
    play->had_error = true;
    if (!play->at_terminal) {
        srk_error error = {.status = SRK_ERROR_INPUT,
                           .file = "<stdin>",
                           .line = play->line_number,
                           .column = column};
        snprintf(error.message, sizeof error.message, "%s", message);
        report_error_in_line(&error, column > 0 ? play->line : NULL);
        return;
    }
    fflush(stdout);
    printer out = wrapping_printer(stderr);
    if (column > 0)
        point_at(&out, play, column);
    print_line(&out, 2, STYLE_BAD, message);
    close_printer(&out);
}

static int characters_before(const play_state *play, const char *place) {
    return count_characters(play->line, (size_t)(place - play->line));
}

void reject_line(play_state *play, const char *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *message = vformat_string(format, values);
    va_end(values);
    print_line_error(play, place ? characters_before(play, place) + 1 : 0, message);
    free(message);
}

static void print_included_error(play_state *play, const srk_error *error) {
    report_library_error(error, NULL);
    print_line_error(play, 0, "nothing was included");
}

bool ok_or_print_error(play_state *play, srk_status status, const srk_error *error,
                       const char *given) {
    if (status == SRK_OK)
        return true;
    if (srk_error_mistake(error) == SRK_MISTAKE_UNANSWERED && srk_fight_question(fight_of(play))) {
        ask_question(play);
        return false;
    }
    play->had_error = true;
    if (status != SRK_ERROR_INPUT && status != SRK_ERROR_NOT_FOUND)
        report_library_error(error, NULL);
    else if (given && *error->file && LINE_IS(play, given, "include"))
        print_included_error(play, error);
    else if (given && error->column > 0)
        print_line_error(play, characters_before(play, given) + error->column, error->message);
    else
        print_line_error(play, 0, error->message);
    return false;
}
