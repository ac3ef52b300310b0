#include "recovery.h"

#include <stdlib.h>
#include <string.h>

#include "complaint.h"
#include "journal.h"
#include "names.h"
#include "saving.h"

typedef struct candidate {
    char *description;
    bool wanted; /* It came from the file that the GM named, or he named none. */
} candidate;

static bool came_from(const journal_notes *notes, const char *path) {
    char *absolute = absolute_path(path);
    bool found = false;
    for (size_t i = 0; i < notes->files.count; i++)
        found = found || strcmp(notes->files.items[i].path, absolute) == 0;
    free(absolute);
    return found;
}

/* The caller frees the description. */
static candidate look_at(const shelved *entry, const char *path) {
    char *its_path = journal_path(entry->stem);
    input source;
    journal_notes notes;
    read_input(its_path, SIZE_MAX - 1, &source);
    read_notes(&source, &notes);
    char date[32] = "";
    struct tm local;
    if (localtime_r(&entry->written.tv_sec, &local))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    candidate found = {format_string("%s (%s)", notes.about ? notes.about : its_path, date),
                       !path || came_from(&notes, path)};
    free_notes(&notes);
    free_input(&source);
    free(its_path);
    return found;
}

/* Ctrl-C or Ctrl-D leaves the program, and the question for another time. */
static bool wants_it_back(game *table, editor *keyboard) {
    for (;;) {
        const char *answer = ask(keyboard, "Take it up again? [Y/n] ");
        table->leaving = !answer;
        if (!answer || name_begins("yes", answer))
            return answer != NULL;
        if (name_begins("no", answer))
            return false;
    }
}

static void offer(game *table, const char *description, editor *keyboard) {
    put(&table->out, STYLE_WARNING, "A fight was interrupted:");
    put(&table->out, STYLE_PLAIN, " %s", description);
    end_line(&table->out);
    if (wants_it_back(table, keyboard))
        return;
    if (table->leaving) {
        abandon_journal(&table->log);
        return;
    }
    char *path = journal_path(table->log.stem);
    put(&table->out, STYLE_PLAIN, "It is kept for %d days in %s", DAYS_KEPT, path);
    end_line(&table->out);
    set_journal_aside(&table->log);
    free(path);
}

void offer_interrupted(game *table, const char *path, editor *keyboard) {
    shelf found = list_journals();
    bool told = false;
    for (size_t i = 0; i < found.count && !table->log.stem && !table->leaving; i++) {
        if (!found.items[i].has_lock || !claim_journal(&table->log, found.items[i].stem))
            continue;
        candidate seen = look_at(&found.items[i], path);
        if (seen.wanted && table->at_terminal) {
            offer(table, seen.description, keyboard);
        } else {
            abandon_journal(&table->log);
            if (!told)
                complain("a fight was interrupted: %s; 'strikerank play --recover' takes it up",
                         seen.description);
            told = true;
        }
        free(seen.description);
    }
    free_shelf(&found);
}

bool claim_latest(game *table, const char *path) {
    shelf found = list_journals();
    for (size_t i = 0; i < found.count && !table->log.stem; i++) {
        candidate seen = look_at(&found.items[i], path);
        if (seen.wanted)
            claim_journal(&table->log, found.items[i].stem);
        free(seen.description);
    }
    free_shelf(&found);
    if (!table->log.stem)
        complain("there is no fight%s%s to recover, unless another prompt has it open",
                 path ? " from " : "", path ? path : "");
    return table->log.stem != NULL;
}
