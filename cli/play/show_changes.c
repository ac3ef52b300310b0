/* Showing the GM what a line has changed, or giving a tool the events. */
#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 2 };

void print_hint(play_state *play, const char *text) {
    if (play->at_terminal)
        print_line(&play->out, MARGIN, STYLE_FAINT, text);
}

static void print_json(play_state *play) {
    const srk_fight *fight = fight_of(play);
    if (play->undo.events_intact < play->events_printed) {
        play->events_printed = play->undo.events_intact;
        printf("{\"event\":\"truncate\",\"round\":%d,\"keep\":%zu}\n", clock_of(play).round,
               play->events_printed);
    }
    for (; play->events_printed < srk_fight_event_count(fight); play->events_printed++) {
        const srk_event *event = srk_fight_event(fight, play->events_printed);
        if (srk_event_write_json(event, write_to_stream, stdout) != SRK_OK)
            out_of_memory();
        putchar('\n');
    }
}

static void put_chance(printer *out, const srk_chance *chance, const srk_chance *last) {
    if (last && strcmp(last->fighter, chance->fighter) == 0)
        put(out, STYLE_PLAIN, " or %s", chance->name);
    else
        put(out, STYLE_PLAIN, "%s%s's %s", last ? ", then " : "", chance->fighter, chance->name);
}

/* Only if the act is the last new event, for otherwise the rules have had their say about dice. */
static void print_rolls(printer *out, const round_events *new_events) {
    const srk_event *act = NULL;
    for (size_t i = 0; i < new_events->events.count; i++) {
        const srk_event *event = new_events->events.items[i];
        if (event->kind == SRK_EVENT_ACT)
            act = event;
        else if (event->kind == SRK_EVENT_REPORT)
            act = NULL;
    }
    if (!act || act->chance_count == 0 || act->failed)
        return;
    hang_at(out, MARGIN, 7);
    put(out, STYLE_GOOD, "Roll   ");
    for (size_t i = 0; i < act->chance_count; i++)
        put_chance(out, &act->chances[i], i > 0 ? &act->chances[i - 1] : NULL);
    end_line(out);
}

static void print_next(play_state *play, const round_view *current) {
    printer *out = &play->out;
    const srk_event *act = next_act(current);
    if (!play->at_terminal || current->clock.state != SRK_ROUND_RESOLVING || !current->forecast)
        return;
    hang_at(out, MARGIN, 7);
    if (act) {
        char *time = format_landing_time(act);
        put(out, STYLE_FAINT, "Next   %s on %s", act->actor, time);
        free(time);
    } else {
        put(out, STYLE_FAINT, "Next   the end of round %d", current->round.number);
    }
    end_line(out);
}

static void print_round_status(play_state *play, int round, const char *words) {
    put(&play->out, STYLE_STRONG, "Round %d %s.", round, words);
    end_line(&play->out);
}

/* On a terminal, the prompts between them keep grids apart. */
static void print_round_grid(play_state *play, round_view *current) {
    if (!play->at_terminal)
        end_line(&play->out);
    print_grid(&current->view, &current->round);
}

/* For a line that has ended the round that was last shown, and begun another. An included file may
 * have played whole rounds between those. */
static void print_rest_of_round(play_state *play, round_view *current, int number) {
    round_events past = collect_round(fight_of(play), number);
    round_events new_events = find_new_events(&play->shown, &past, past.events.count);
    bool unseen = number > play->shown.round;
    if (unseen)
        print_round_status(play, number, "begins");
    print_event_list(&current->view, &new_events);
    if (unseen || play->shown.under_way)
        print_round_status(play, number, "is over");
    free(new_events.events.items);
    free(past.events.items);
}

static void print_changes(play_state *play, round_view *current, change_kind why) {
    bool new_round = current->round.number != play->shown.round;
    for (int round = play->shown.round; round < current->round.number; round++)
        print_rest_of_round(play, current, round);
    round_events new_events = find_new_events(&play->shown, &current->round, current->happened);
    action_changes found = {0};
    if (current->forecast)
        found = find_action_changes(&play->shown, current, &new_events);
    /* The grid is drawn as a round opens, and again as it gets under way if that would differ. */
    bool drawn = current->forecast && (new_round ? found.count > 0 || why == AFTER_STATEMENT
                                                 : why == AFTER_STEP && play->grid_is_stale);
    if (drawn || new_round)
        play->grid_is_stale = false;
    else if (current->clock.state == SRK_ROUND_DECLARING && found.count > 0)
        play->grid_is_stale = true;

    /* A new round's grid has a title that does for a heading. */
    if (drawn)
        print_round_grid(play, current);
    else if (new_round)
        print_round_status(play, current->round.number, "begins");
    print_event_list(&current->view, &new_events);
    if (why == AFTER_STEP && !current->clock.rolling)
        print_rolls(&current->view.out, &new_events);
    print_action_changes(current, &found);
    if (why == AFTER_STATEMENT && !drawn && found.count + new_events.events.count == 0)
        print_line(&play->out, MARGIN, STYLE_PLAIN, "That changes nothing.");

    if (current->clock.state == SRK_ROUND_NONE && (play->shown.under_way || new_round))
        print_round_status(play, current->round.number, "is over");
    if (current->clock.decided && !play->shown.decided)
        print_line(&play->out, 0, STYLE_STRONG, "No more than one side is left in the fight.");
    if (drawn || found.count + new_events.events.count > 0)
        print_next(play, current);
    free(found.items);
    free(new_events.events.items);
}

void show_grid(play_state *play) {
    round_view current;
    open_round_view(play, NULL, &current);
    play->grid_is_stale = false;
    if (current.round.number > 0)
        print_grid(&current.view, &current.round);
    else
        print_line(&play->out, MARGIN, STYLE_PLAIN, "No round has begun.");
    close_round_view(&current);
}

void show_changes(play_state *play, change_kind why) {
    if (play->asking.prompt)
        print_line(&play->out, MARGIN, STYLE_WARNING, "The blow is left unrolled.");
    stop_asking(play);
    round_view current;
    open_round_view(play, NULL, &current);
    if (play->json) {
        print_json(play);
    } else if (why != AFTER_REPLAY) {
        print_changes(play, &current, why);
    } else if (current.clock.state != SRK_ROUND_NONE) {
        play->grid_is_stale = false;
        print_round_grid(play, &current);
        print_next(play, &current);
    }
    remember_shown(&play->shown, &current);
    play->undo.events_intact = srk_fight_event_count(fight_of(play));
    close_round_view(&current);
}

void autosave_and_show(play_state *play, change_kind why) {
    write_autosave(play);
    show_changes(play, why);
}
