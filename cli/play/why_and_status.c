/* `why` and `status`. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2, WIDEST_NAME = 20 };

/* The caller frees it. NULL, after printing an error, if `name` is given and is nobody's. */
static srk_situation *situation_with(play_state *play, const char *name) {
    srk_situation *situation;
    srk_error error;
    if (!ok_or_print_error(play, srk_situation_new(fight_of(play), &situation, &error), &error,
                           NULL))
        return NULL;
    if (!*name || any_fighter_has_name(situation, name))
        return situation;
    suggestion search = {.wanted = name};
    consider_fighter_names(&search, situation);
    if (search.best)
        reject_line(play, name, "there is no fighter called '%s'; did you mean '%s'?", name,
                    search.best);
    else
        reject_line(play, name, "there is no fighter called '%s'; 'status' lists them", name);
    srk_situation_free(situation);
    return NULL;
}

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
    srk_situation *situation = situation_with(play, name);
    if (!situation)
        return;
    round_view current;
    open_round_view(play, NULL, &current);
    bool past = print_fighter_events(&current, situation, name, 0, current.happened);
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

static void put_condition(printer *out, const srk_condition *condition, int round) {
    put(out, condition->under_way ? STYLE_PLAIN : STYLE_WARNING, "%s", condition->text);
    bool timed = condition->sr != SRK_NONE;
    bool dated = condition->round != SRK_NONE && (condition->round != round || !timed);
    if (timed || dated)
        put(out, STYLE_PLAIN, condition->under_way ? ", due on " : ", until ");
    if (timed && condition->when)
        put_together(out, STYLE_ACCENT, "%s", condition->when);
    else if (timed)
        put_together(out, STYLE_ACCENT, "SR %d", condition->sr);
    if (dated)
        put(out, STYLE_ACCENT, "%s round %d", timed ? " of" : "the end of", condition->round);
}

static void print_gear(printer *out, int column, const char *kind, srk_words gear) {
    if (gear.count == 0)
        return;
    hang_at(out, column, 2);
    put(out, STYLE_FAINT, "%s: ", kind);
    put_words(out, STYLE_PLAIN, gear, ", ");
    end_line(out);
}

static void print_conditions(round_view *current, const srk_situation *situation, size_t number,
                             int column) {
    printer *out = &current->view.out;
    const srk_fighter_info *fighter = srk_situation_fighter(situation, number);
    hang_at(out, MARGIN, 0);
    put(out, STYLE_STRONG, "%s", fighter->name);
    if (out->column + 2 > column)
        end_line(out);
    if (fighter->out) {
        hang_at(out, column, 2);
        put(out, STYLE_BAD, "out of the fight");
        end_line(out);
    }
    const srk_condition *condition;
    for (size_t i = 0; (condition = srk_situation_condition(situation, number, i)); i++) {
        hang_at(out, column, 2);
        put_condition(out, condition, current->clock.round);
        end_line(out);
    }
    if (!fighter->out && !srk_situation_condition(situation, number, 0))
        print_line(out, column, STYLE_FAINT, "nothing to note");
}

void show_status(play_state *play, const char *name) {
    srk_situation *situation = situation_with(play, name);
    if (!situation)
        return;
    round_view current;
    open_round_view(play, NULL, &current);
    printer *out = &current.view.out;
    if (!*name && current.clock.state != SRK_ROUND_NONE)
        print_grid(&current.view, &current.round);
    int column = MARGIN + smaller(current.view.fighters.widest, WIDEST_NAME) + 2;
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++) {
        if (!*name || fighter_has_name(fighter, name))
            print_conditions(&current, situation, i, column);
        if (*name && fighter_has_name(fighter, name)) {
            print_gear(out, column, "weapons", fighter->weapons);
            print_gear(out, column, "spells", fighter->spells);
        }
    }
    if (!srk_situation_fighter(situation, 0))
        print_line(out, MARGIN, STYLE_PLAIN,
                   "There are no fighters yet. Add one with 'fighter Asta: DEX 13, SIZ 12'.");
    close_round_view(&current);
    srk_situation_free(situation);
}
