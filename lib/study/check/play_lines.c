/* Playing the lines of a random fight as they are written. */
#include "study/check/check.h"

int srk__generator_begin_line(srk_fight_generator *generator, int subject, const char *before,
                              const char *name, const char *after) {
    /* Nothing may follow the line that failed. */
    int line = srk__fight_text_begin(&generator->fight_text, SRK_PIECE_LINE, generator->round);
    if (!srk__generator_is_going(generator) && !generator->fight_text.out_of_memory)
        generator->fight_text.pieces.items[line].removed = true;
    srk__fight_text_need(&generator->fight_text, subject);
    srk__fight_text_write(&generator->fight_text, "%s%s%s", before, name, after);
    return line;
}

void srk__generator_add_moment(srk_fight_generator *generator, int line, int at) {
    if (at) {
        srk__fight_text_begin(&generator->fight_text, SRK_PIECE_MOMENT, line);
        srk__fight_text_write(&generator->fight_text, "at %d", at);
    }
}

bool srk__generator_try(srk_fight_generator *generator, int line) {
    if (!srk__generator_is_going(generator))
        return false;
    const char *text = srk__fight_text_render(&generator->fight_text, line);
    srk_error error;
    srk_status status =
        text ? srk_fight_say(generator->fight, text, &error) : srk__fail_memory(&error);
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        generator->error = error;
    generator->lines += status == SRK_OK;
    return status == SRK_OK;
}

void srk__generator_take_back(srk_fight_generator *generator, int line) {
    if (srk__generator_is_going(generator)) {
        generator->fight_text.pieces.count = (size_t)line;
        generator->mistakes++;
    }
}

bool srk__generator_say(srk_fight_generator *generator, int line, int at) {
    srk__generator_add_moment(generator, line, at);
    if (!srk__generator_try(generator, line)) {
        srk__generator_take_back(generator, line);
        return false;
    }
    generator->now = at ? at : generator->now;
    return true;
}
