#include "steps.h"

#include <stdlib.h>

void note_change(game *table, int lines) {
    table->taken.depth += lines;
    if (session_of(table)->kept < table->taken.events_intact)
        table->taken.events_intact = session_of(table)->kept;
}

static void end_redoing(steps *taken) {
    while (taken->undone.count > 0)
        free(taken->undone.items[--taken->undone.count]);
    while (taken->joined.count > 0 && taken->joined.items[taken->joined.count - 1] > taken->depth)
        taken->joined.count--;
}

void free_steps(steps *taken) {
    end_redoing(taken);
    free(taken->undone.items);
    free(taken->joined.items);
}

srk_status say_one(game *table, const char *line, srk_error *error) {
    srk_status status = srk_session_say(table->session, line, error);
    if (status == SRK_OK) {
        end_redoing(&table->taken);
        note_change(table, 1);
    }
    return status;
}

srk_status undo_one(game *table, srk_error *error) {
    srk_status status = srk_session_undo(table->session, error);
    if (status == SRK_OK) {
        APPEND(&table->taken.undone, format_string("%s", session_of(table)->redo));
        note_change(table, -1);
    }
    return status;
}

srk_status redo_one(game *table, srk_error *error) {
    srk_status status = srk_session_redo(table->session, error);
    if (status == SRK_OK && table->taken.undone.count > 0)
        free(table->taken.undone.items[--table->taken.undone.count]);
    if (status == SRK_OK)
        note_change(table, 1);
    return status;
}

void restore_undone(game *table, char *const *lines, size_t count) {
    size_t said = 0;
    while (said < count && say_one(table, lines[count - 1 - said], NULL) == SRK_OK)
        said++;
    while (said > 0 && undo_one(table, NULL) == SRK_OK)
        said--;
}

bool is_joined(const steps *taken, long depth) {
    for (size_t i = 0; i < taken->joined.count; i++)
        if (taken->joined.items[i] == depth)
            return true;
    return false;
}
