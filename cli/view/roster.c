/* The fighters of a fight, numbered from 0 in the order that they joined. */
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(((const roster_entry *)a)->name, ((const roster_entry *)b)->name);
}

roster collect_roster(const srk_fight *fight) {
    roster fighters = {0};
    for (size_t i = 0; i < srk_fight_event_count(fight); i++) {
        const srk_event *event = srk_fight_event(fight, i);
        if (event->kind != SRK_EVENT_FIGHTER)
            continue;
        roster_entry entry = {event->actor, (int)fighters.in_order.count, event->round};
        APPEND(&fighters.in_order, entry);
        APPEND(&fighters.by_name, entry);
        fighters.widest = larger(fighters.widest, text_width(event->actor));
    }
    SORT(&fighters.by_name, compare_names);
    return fighters;
}

void free_roster(roster *fighters) {
    free(fighters->in_order.items);
    free(fighters->by_name.items);
}

int fighter_number(const roster *fighters, const char *name) {
    if (!name || fighters->by_name.count == 0)
        return -1;
    const roster_entry *found = bsearch(&(roster_entry){.name = name}, fighters->by_name.items,
                                        fighters->by_name.count, sizeof *found, compare_names);
    return found ? found->number : -1;
}
