/* Rolling a blow that Enter has already announced, which means taking that `next` back. */
#include "play/play.h"

#include <stdlib.h>

/* The players' own dice may be given after the blow is announced, and before it is rolled. */
static bool gives_dice(const play_state *play, const char *line) {
    const char *rest = LINE_IS(play, line, "dice") ? after_word(line, "dice") : NULL;
    return rest && !after_word(rest, "on") && !after_word(rest, "off");
}

/* Gives the lines that it takes back, the latest first, or none if the fight does not end so. */
static line_list undo_lines(play_state *play) {
    line_list lines = {0};
    const char *last;
    while ((last = line_to_undo(play)) &&
           (gives_dice(play, last) || (LINE_IS(play, last, "next") && after_word(last, "next"))) &&
           session_undo(play, NULL) == SRK_OK) {
        APPEND(&lines, format_string("%s", line_to_redo(play)));
        if (!gives_dice(play, lines.items[lines.count - 1]))
            return lines;
    }
    while (lines.count > 0) {
        session_redo(play, NULL);
        free(lines.items[--lines.count]);
    }
    return lines;
}

announcement take_back_announcement(play_state *play) {
    announcement taken = {.events = srk_fight_event_count(fight_of(play))};
    if (clock_of(play).state == SRK_ROUND_RESOLVING && !clock_of(play).rolling)
        taken.lines = undo_lines(play);
    taken.depth = play->undo.depth;
    size_t count = taken.lines.count;
    const char *act = count ? after_word(taken.lines.items[count - 1], "next") : "";
    taken.roll = format_string("roll%s%s", *act ? " " : "", act);
    for (size_t i = count; i > 1; i--)
        session_say(play, taken.lines.items[i - 2], NULL);
    return taken;
}

void restore_announcement(play_state *play, const announcement *taken) {
    bool redoable = play->undo.depth == taken->depth && line_to_redo(play);
    while (play->undo.depth > taken->depth && session_undo(play, NULL) == SRK_OK)
        continue;
    for (size_t i = taken->lines.count; i-- > 0;) {
        if (redoable)
            session_redo(play, NULL);
        else
            session_say(play, taken->lines.items[i], NULL);
    }
}

void free_announcement(announcement *taken) {
    free_lines(&taken->lines);
    free(taken->roll);
}

void free_lines(line_list *lines) {
    while (lines->count > 0)
        free(lines->items[--lines->count]);
    free((void *)lines->items);
    *lines = (line_list){0};
}
