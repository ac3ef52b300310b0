#include "answers.h"

#include <stdlib.h>
#include <string.h>

#include "mistakes.h"
#include "names.h"
#include "outlook.h"
#include "view/ruleset.h"

enum { MARGIN = 2, WIDEST_NAME = 20 };

/* The caller frees it. NULL, after a mistake, if `name` is given and is nobody's. */
static srk_situation *situation_with(game *table, const char *name) {
    srk_situation *situation;
    srk_error error;
    if (!went_well(table, srk_situation_new(fight_of(table), &situation, &error), &error, NULL))
        return NULL;
    if (!*name || anyone_answers_to(situation, name))
        return situation;
    nearest search = {.wanted = name};
    offer_fighters(&search, situation);
    if (search.best)
        mistake(table, name, "there is no fighter called '%s'; did you mean '%s'?", name,
                search.best);
    else
        mistake(table, name, "there is no fighter called '%s'; 'status' lists them", name);
    srk_situation_free(situation);
    return NULL;
}

/* Tells those of the round's events from `first` up to `end` that are his. Gives whether any is. */
static bool tell_part(outlook *ahead, const srk_situation *situation, const char *name,
                      size_t first, size_t end) {
    round_events his = {.number = ahead->round.number, .length = ahead->round.length};
    for (size_t i = first; i < end; i++) {
        const srk_event *event = ahead->round.events.items[i];
        int number = fighter_number(&ahead->shown.fighters, event->actor);
        const srk_fighter_info *fighter = srk_situation_fighter(situation, (size_t)number);
        bool timed = event->kind == SRK_EVENT_DECLARED && event->to != SRK_NONE;
        if (fighter && !timed && event->round > 0 && answers_to(fighter, name))
            APPEND(&his.events, event);
    }
    if (his.events.count > 0) {
        put(&ahead->shown.out, STYLE_STRONG, "Round %d", his.number);
        if (ahead->clock.state != SRK_ROUND_NONE)
            put(&ahead->shown.out, STYLE_STRONG,
                first < ahead->happened ? ", so far" : ", to come");
        end_line(&ahead->shown.out);
        print_story(&ahead->shown, &his);
    }
    free(his.events.items);
    return his.events.count > 0;
}

void explain_fighter(game *table, const char *name) {
    if (!*name) {
        mistake(table, NULL, "'why' needs a fighter's name");
        return;
    }
    srk_situation *situation = situation_with(table, name);
    if (!situation)
        return;
    outlook ahead;
    open_outlook(table, NULL, &ahead);
    bool past = tell_part(&ahead, situation, name, 0, ahead.happened);
    bool future = tell_part(&ahead, situation, name, ahead.happened, ahead.round.events.count);
    if (!past && !future) {
        hang_at(&table->out, MARGIN, 0);
        put(&table->out, STYLE_PLAIN, "%s has declared nothing, so there is nothing to explain.",
            name);
        end_line(&table->out);
    }
    close_outlook(&ahead);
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

static void print_conditions(outlook *ahead, const srk_situation *situation, size_t number,
                             int column) {
    printer *out = &ahead->shown.out;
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
        put_condition(out, condition, ahead->clock.round);
        end_line(out);
    }
    if (!fighter->out && !srk_situation_condition(situation, number, 0))
        print_line(out, column, STYLE_FAINT, "nothing to note");
}

void show_status(game *table, const char *name) {
    srk_situation *situation = situation_with(table, name);
    if (!situation)
        return;
    outlook ahead;
    open_outlook(table, NULL, &ahead);
    printer *out = &ahead.shown.out;
    if (!*name && ahead.clock.state != SRK_ROUND_NONE)
        print_grid(&ahead.shown, &ahead.round);
    int column = MARGIN + smaller(ahead.shown.fighters.widest, WIDEST_NAME) + 2;
    const srk_fighter_info *fighter;
    for (size_t i = 0; (fighter = srk_situation_fighter(situation, i)); i++) {
        if (!*name || answers_to(fighter, name))
            print_conditions(&ahead, situation, i, column);
        if (*name && answers_to(fighter, name)) {
            print_gear(out, column, "weapons", fighter->weapons);
            print_gear(out, column, "spells", fighter->spells);
        }
    }
    if (!srk_situation_fighter(situation, 0))
        print_line(out, MARGIN, STYLE_PLAIN,
                   "There are no fighters yet. Add one with 'fighter Asta: DEX 13, SIZ 12'.");
    close_outlook(&ahead);
    srk_situation_free(situation);
}
