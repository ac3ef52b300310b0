/* Choosing an autosave to recover. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

typedef struct candidate {
    char *description;
    bool wanted; /* It came from the file that the GM named, or he named none. */
} candidate;

static bool came_from(const autosave_notes *notes, const char *path) {
    char *absolute = absolute_path(path);
    bool found = false;
    for (size_t i = 0; i < notes->files.count; i++)
        found = found || strcmp(notes->files.items[i].path, absolute) == 0;
    free(absolute);
    return found;
}

/* The caller frees the description. */
static candidate read_candidate(const autosave_entry *entry, const char *path) {
    char *its_path = autosave_path(entry->stem);
    input source;
    autosave_notes notes;
    read_input(its_path, SIZE_MAX - 1, &source);
    read_autosave_notes(&source, &notes);
    char date[32] = "";
    const struct tm *local = localtime(&entry->written.tv_sec);
    if (local)
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", local);
    candidate found = {format_string("%s (%s)", notes.about ? notes.about : its_path, date),
                       !path || came_from(&notes, path)};
    free_autosave_notes(&notes);
    free_input(&source);
    free(its_path);
    return found;
}

/* Ctrl-C or Ctrl-D leaves the program, and the question for another time. */
static bool confirm_recovery(play_state *play, line_editor *editor) {
    for (;;) {
        const char *answer = ask(editor, "Take it up again? [Y/n] ");
        play->quitting = !answer;
        if (!answer || srk_name_begins("yes", answer))
            return answer != NULL;
        if (srk_name_begins("no", answer))
            return false;
    }
}

static void offer(play_state *play, const char *description, line_editor *editor) {
    put(&play->out, STYLE_WARNING, "A fight was interrupted:");
    put(&play->out, STYLE_PLAIN, " %s", description);
    end_line(&play->out);
    if (confirm_recovery(play, editor))
        return;
    if (play->quitting) {
        unlock_autosave(&play->autosave);
        return;
    }
    char *path = autosave_path(play->autosave.stem);
    put(&play->out, STYLE_PLAIN, "It is kept for %d days in %s", DAYS_KEPT, path);
    end_line(&play->out);
    set_autosave_aside(&play->autosave);
    free(path);
}

void offer_interrupted(play_state *play, const char *path, line_editor *editor) {
    autosave_list found = list_autosaves();
    bool told = false;
    for (size_t i = 0; i < found.count && !play->autosave.stem && !play->quitting; i++) {
        if (!found.items[i].has_lock || !lock_autosave(&play->autosave, found.items[i].stem))
            continue;
        candidate entry = read_candidate(&found.items[i], path);
        if (entry.wanted && play->at_terminal) {
            offer(play, entry.description, editor);
        } else {
            unlock_autosave(&play->autosave);
            if (!told)
                report_error("a fight was interrupted: %s; 'strikerank play --recover' takes it up",
                             entry.description);
            told = true;
        }
        free(entry.description);
    }
    free_autosave_list(&found);
}

bool lock_latest_autosave(play_state *play, const char *path) {
    autosave_list found = list_autosaves();
    for (size_t i = 0; i < found.count && !play->autosave.stem; i++) {
        candidate entry = read_candidate(&found.items[i], path);
        if (entry.wanted)
            lock_autosave(&play->autosave, found.items[i].stem);
        free(entry.description);
    }
    free_autosave_list(&found);
    if (!play->autosave.stem)
        report_error("there is no fight%s%s to recover, unless another prompt has it open",
                     path ? " from " : "", path ? path : "");
    return play->autosave.stem != NULL;
}
