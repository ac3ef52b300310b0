/* `why`: the arithmetic of one fighter's round. */
#include "play/play.h"

#include <stdlib.h>

enum { MARGIN = 2 };

/* Prints those of the round's events from `first` up to `end` that are his. Gives whether any
 * is. */
static bool print_fighter_events(round_view *current, const srk_situation *situation,
                                 const char *name, size_t first, size_t end) {
    round_events his = {.number = current->round.number, .length = current->round.length};
    for (size_t i = first; i < end; i++) {
        const srk_event *event = current->round.events.items[i];
        int number = fighter_number(&current->view.fighters, event->actor);
        const srk_fighter_info *fighter = srk_situation_fighter(situation, (size_t)number);
        bool timed = event->kind == SRK_EVENT_DECLARED && event->to != SRK_NONE;
        if (fighter && !timed && event->round > 0 && fighter_has_name(fighter, name))
            APPEND(&his.events, event);
    }
    if (his.events.count > 0) {
        put(&current->view.out, STYLE_STRONG, "Round %d", his.number);
        if (current->clock.state != SRK_ROUND_NONE)
            put(&current->view.out, STYLE_STRONG,
                first < current->happened ? ", so far" : ", to come");
        end_line(&current->view.out);
        print_event_list(&current->view, &his);
    }
    free(his.events.items);
    return his.events.count > 0;
}

void explain_fighter(play_state *play, const char *name) {
    if (!*name) {
        reject_line(play, NULL, "'why' needs a fighter's name");
        return;
    }
    srk_situation *situation = situation_with(play, &name);
    if (!situation)
        return;
    round_view current;
    open_round_view(play, NULL, &current);
    bool past = print_fighter_events(&current, situation, name, 0, current.happened);
    current.view.with_ids = true;
    bool future = print_fighter_events(&current, situation, name, current.happened,
                                       current.round.events.count);
    if (!past && !future) {
        hang_at(&play->out, MARGIN, 0);
        put(&play->out, STYLE_PLAIN, "%s has declared nothing, so there is nothing to explain.",
            name);
        end_line(&play->out);
    }
    close_round_view(&current);
    srk_situation_free(situation);
}
