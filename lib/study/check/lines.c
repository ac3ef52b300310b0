/* Playing the lines of a random fight as they are written. */
#include "study/check/bout.h"

int srk_bout_begin_line(srk_bout *bout, int subject, const char *before, const char *name,
                        const char *after) {
    /* Nothing may follow the line that failed. */
    int line = srk_draft_begin(&bout->draft, SRK_PIECE_LINE, bout->round);
    if (!srk_bout_is_going(bout) && !bout->draft.out_of_memory)
        bout->draft.pieces.items[line].struck = true;
    srk_draft_need(&bout->draft, subject);
    srk_draft_write(&bout->draft, "%s%s%s", before, name, after);
    return line;
}

void srk_bout_add_moment(srk_bout *bout, int line, int at) {
    if (at) {
        srk_draft_begin(&bout->draft, SRK_PIECE_MOMENT, line);
        srk_draft_write(&bout->draft, "at %d", at);
    }
}

bool srk_bout_try(srk_bout *bout, int line) {
    if (!srk_bout_is_going(bout))
        return false;
    const char *text = srk_draft_render(&bout->draft, line);
    srk_error error;
    srk_status status = text ? srk_fight_say(bout->fight, text, &error) : srk_fail_memory(&error);
    if (status != SRK_OK && status != SRK_ERROR_INPUT)
        bout->error = error;
    bout->lines += status == SRK_OK;
    return status == SRK_OK;
}

void srk_bout_take_back(srk_bout *bout, int line) {
    if (srk_bout_is_going(bout)) {
        bout->draft.pieces.count = (size_t)line;
        bout->mistakes++;
    }
}

bool srk_bout_say(srk_bout *bout, int line, int at) {
    srk_bout_add_moment(bout, line, at);
    if (!srk_bout_try(bout, line)) {
        srk_bout_take_back(bout, line);
        return false;
    }
    bout->now = at ? at : bout->now;
    return true;
}
