/* A fight's events round by round, as they now stand. The fight's own list only grows, so a round
 * that was rewound is there twice. This is the one place that knows which telling counts. */
#include "fight/engine.h"

/* How many events are of this round or an earlier one. Rounds never go down along the list. */
static size_t count_through(const srk_fight *fight, int round) {
    size_t low = 0, high = fight->history.events.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (fight->history.events.items[middle]->round <= round)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

srk_event_list srk_fight_round_events(const srk_fight *fight, int round) {
    const srk_event *const *events = (const srk_event *const *)fight->history.events.items;
    size_t end = count_through(fight, round), first = end;
    while (first > 0 && events[first - 1]->round == round &&
           events[first - 1]->kind != SRK_EVENT_REWIND)
        first--;
    return first < end ? (srk_event_list){events + first, end - first} : (srk_event_list){0};
}

int srk_fight_last_round(const srk_fight *fight) {
    size_t count = fight->history.events.count;
    return count ? fight->history.events.items[count - 1]->round : 0;
}
