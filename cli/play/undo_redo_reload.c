/* `undo`, `redo` and `reload`, which play the fight over again. */
#include "play/play.h"

#include <stdlib.h>

static void finish_undo_or_redo(play_state *play, const char *lead, char *line) {
    write_autosave(play);
    hang_at(&play->out, 0, 2);
    put(&play->out, STYLE_STRONG, "%s: ", lead);
    put(&play->out, STYLE_PLAIN, "%s", skip_spaces(line));
    end_line(&play->out);
    show_changes(play, AFTER_REPLAY);
    free(line);
}

void undo_step(play_state *play) {
    srk_error error;
    bool joined = is_joined(&play->undo, play->undo.depth);
    if (!ok_or_print_error(play, session_undo(play, &error), &error, NULL))
        return;
    char *line = format_string("%s", line_to_redo(play));
    while (joined) {
        joined = is_joined(&play->undo, play->undo.depth);
        joined &= ok_or_print_error(play, session_undo(play, &error), &error, NULL);
    }
    finish_undo_or_redo(play, "Undone", line);
}

void redo_step(play_state *play) {
    srk_error error;
    if (!ok_or_print_error(play, session_redo(play, &error), &error, NULL))
        return;
    while (is_joined(&play->undo, play->undo.depth + 1) &&
           ok_or_print_error(play, session_redo(play, &error), &error, NULL))
        continue;
    finish_undo_or_redo(play, "Redone", format_string("%s", line_to_undo(play)));
}

void print_replay_differences(play_state *play) {
    srk_words differences = srk_session_differences(play->session);
    for (size_t i = 0; i < differences.count; i++) {
        hang_at(&play->out, 2, 2);
        put(&play->out, STYLE_WARNING, "* ");
        put_lines(&play->out, STYLE_PLAIN, differences.items[i]);
        end_line(&play->out);
    }
}

void reload_rules(play_state *play) {
    srk_error error;
    if (srk_session_reload(play->session, &error) != SRK_OK) {
        report_library_error(&error, NULL);
        reject_line(play, NULL, "the rules and the fight stay as they were");
        return;
    }
    note_change(play, 0);
    write_autosave(play);
    bool differs = srk_session_differences(play->session).count > 0;
    print_line(&play->out, 0, STYLE_STRONG,
               differs ? "Reloaded, and the fight has changed:"
                       : "Reloaded. Nothing in the fight has changed.");
    print_replay_differences(play);
    show_changes(play, AFTER_REPLAY);
}
