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
    free(undo->undone.items);
    free(undo->joined.items);
}

srk_status session_say(play_state *play, const char *line, srk_error *error) {
    srk_status status = srk_session_say(play->session, line, error);
    if (status == SRK_OK) {
        clear_redo(&play->undo);
        note_change(play, 1);
    }
    return status;
}

srk_status session_undo(play_state *play, srk_error *error) {
    srk_status status = srk_session_undo(play->session, error);
    if (status == SRK_OK) {
        APPEND(&play->undo.undone, format_string("%s", session_of(play)->redo));
        note_change(play, -1);
    }
    return status;
}

srk_status session_redo(play_state *play, srk_error *error) {
    srk_status status = srk_session_redo(play->session, error);
    if (status == SRK_OK && play->undo.undone.count > 0)
        free(play->undo.undone.items[--play->undo.undone.count]);
    if (status == SRK_OK)
        note_change(play, 1);
    return status;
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
