/* Saying, undoing or redoing one line of the session, and keeping count. */
#include "play/play.h"

#include <stdlib.h>

void note_change(play_state *play, int lines) {
    play->undo.depth += lines;
    if (session_of(play)->kept < play->undo.events_intact)
        play->undo.events_intact = session_of(play)->kept;
}

static void clear_redo(undo_history *undo) {
    while (undo->undone.count > 0)
        free(undo->undone.items[--undo->undone.count]);
    while (undo->joined.count > 0 && undo->joined.items[undo->joined.count - 1] > undo->depth)
        undo->joined.count--;
}

void free_undo_history(undo_history *undo) {
    clear_redo(undo);
    while (undo->said.count > 0)
        free(undo->said.items[--undo->said.count]);
    free(undo->said.items);
    free(undo->undone.items);
    free(undo->joined.items);
}

const char *line_to_undo(const play_state *play) {
    const undo_history *undo = &play->undo;
    return undo->said.count ? undo->said.items[undo->said.count - 1] : session_of(play)->undo;
}

const char *line_to_redo(const play_state *play) {
    const undo_history *undo = &play->undo;
    return undo->undone.count ? undo->undone.items[undo->undone.count - 1] : NULL;
}

srk_status session_say(play_state *play, const char *line, srk_error *error) {
    bool includes = LINE_IS(play, line, "include");
    const char *last = session_of(play)->undo;
    srk_status status = srk_session_say(play->session, line, error);
    /* A file with no lines in it leaves nothing to undo. */
    if (status != SRK_OK || (includes && session_of(play)->undo == last))
        return status;
    APPEND(&play->undo.said, format_string("%s", line));
    clear_redo(&play->undo);
    note_change(play, 1);
    return SRK_OK;
}

srk_status session_undo(play_state *play, srk_error *error) {
    undo_history *undo = &play->undo;
    srk_status status = srk_session_undo(play->session, error);
    if (status != SRK_OK)
        return status;
    char *line = undo->said.count ? undo->said.items[--undo->said.count]
                                  : format_string("%s", session_of(play)->redo);
    APPEND(&undo->undone, line);
    note_change(play, -1);
    return SRK_OK;
}

srk_status session_redo(play_state *play, srk_error *error) {
    undo_history *undo = &play->undo;
    srk_status status = srk_session_redo(play->session, error);
    if (status != SRK_OK)
        return status;
    if (undo->undone.count > 0) {
        char *line = undo->undone.items[--undo->undone.count];
        APPEND(&undo->said, line);
    }
    note_change(play, 1);
    return SRK_OK;
}

void restore_undone(play_state *play, char *const *lines, size_t count) {
    size_t said = 0;
    while (said < count && session_say(play, lines[count - 1 - said], NULL) == SRK_OK)
        said++;
    while (said > 0 && session_undo(play, NULL) == SRK_OK)
        said--;
}

bool is_joined(const undo_history *undo, long depth) {
    for (size_t i = 0; i < undo->joined.count; i++)
        if (undo->joined.items[i] == depth)
            return true;
    return false;
}
