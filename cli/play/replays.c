#include "replays.h"

#include <stdlib.h>

#include "complaint.h"
#include "journal.h"
#include "mistakes.h"
#include "names.h"
#include "steps.h"
#include "tracker.h"

static void conclude_jump(game *table, const char *lead, char *line) {
    write_journal(table);
    hang_at(&table->out, 0, 2);
    put(&table->out, STYLE_STRONG, "%s: ", lead);
    put(&table->out, STYLE_PLAIN, "%s", skip_spaces(line));
    end_line(&table->out);
    report(table, AFTER_JUMP);
    free(line);
}

void undo_step(game *table) {
    srk_error error;
    bool joined = is_joined(&table->taken, table->taken.depth);
    if (!went_well(table, undo_one(table, &error), &error, NULL))
        return;
    char *line = format_string("%s", session_of(table)->redo);
    if (joined)
        went_well(table, undo_one(table, &error), &error, NULL);
    conclude_jump(table, "Undone", line);
}

void redo_step(game *table) {
    srk_error error;
    if (!went_well(table, redo_one(table, &error), &error, NULL))
        return;
    if (is_joined(&table->taken, table->taken.depth + 1))
        went_well(table, redo_one(table, &error), &error, NULL);
    conclude_jump(table, "Redone", format_string("%s", session_of(table)->undo));
}

void print_replay_differences(game *table) {
    srk_words differences = srk_session_differences(table->session);
    for (size_t i = 0; i < differences.count; i++) {
        hang_at(&table->out, 2, 2);
        put(&table->out, STYLE_WARNING, "* ");
        put_lines(&table->out, STYLE_PLAIN, differences.items[i]);
        end_line(&table->out);
    }
}

void reload_rules(game *table) {
    srk_error error;
    if (srk_session_reload(table->session, &error) != SRK_OK) {
        complain_of(&error, NULL);
        mistake(table, NULL, "the rules and the fight stay as they were");
        return;
    }
    note_change(table, 0);
    write_journal(table);
    bool differs = srk_session_differences(table->session).count > 0;
    print_line(&table->out, 0, STYLE_STRONG,
               differs ? "Reloaded, and the fight has changed:"
                       : "Reloaded. Nothing in the fight has changed.");
    print_replay_differences(table);
    report(table, AFTER_JUMP);
}
