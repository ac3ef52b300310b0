/* The fighters of a fight, numbered from 0 in the order that they joined. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(((const roster_entry *)a)->name, ((const roster_entry *)b)->name);
}

bool is_renaming(const srk_event *event) {
    return event->kind == SRK_EVENT_HAPPENING && event->ruling &&
           strcmp(event->action, "rename") == 0 && srk_event_detail(event, "name");
}

/* Renaming is rare, so the names are sorted only once, when all are known. */
static int number_so_far(const roster *fighters, const char *name) {
    for (size_t i = 0; i < fighters->by_name.count; i++)
        if (strcmp(fighters->by_name.items[i].name, name) == 0)
            return fighters->by_name.items[i].number;
    return -1;
}

static void note_event(roster *fighters, const srk_event *event) {
    roster_entry entry = {event->actor, (int)fighters->in_order.count,
                          event->round + event->between_rounds};
    if (event->kind == SRK_EVENT_FIGHTER) {
        APPEND(&fighters->in_order, entry);
    } else if (is_renaming(event) && !event->weapon && !event->spell) {
        entry.name = srk_event_detail(event, "name")->text;
        entry.number = number_so_far(fighters, event->actor);
        APPEND(&fighters->renamed, entry);
    } else {
        return;
    }
    APPEND(&fighters->by_name, entry);
    fighters->widest = larger(fighters->widest, text_width(entry.name));
}

roster collect_roster(const srk_fight *fight, const srk_forecast *forecast) {
    roster fighters = {0};
    for (int round = 0; round <= srk_fight_last_round(fight); round++) {
        srk_event_list events = srk_fight_round_events(fight, round);
        for (size_t i = 0; i < events.count; i++)
            note_event(&fighters, events.items[i]);
    }
    for (size_t i = 0; forecast && srk_forecast_event(forecast, i); i++)
        note_event(&fighters, srk_forecast_event(forecast, i));
    SORT(&fighters.by_name, compare_names);
    return fighters;
}

void free_roster(roster *fighters) {
    free(fighters->in_order.items);
    free(fighters->by_name.items);
    free(fighters->renamed.items);
}

const char *name_in_round(const roster *fighters, int number, int round) {
    for (size_t i = fighters->renamed.count; i-- > 0;) {
        const roster_entry *entry = &fighters->renamed.items[i];
        if (entry->number == number && entry->round <= round)
            return entry->name;
    }
    return fighters->in_order.items[number].name;
}

int fighter_number(const roster *fighters, const char *name) {
    if (!name || fighters->by_name.count == 0)
        return -1;
    const roster_entry *found = bsearch(&(roster_entry){.name = name}, fighters->by_name.items,
                                        fighters->by_name.count, sizeof *found, compare_names);
    return found ? found->number : -1;
}
