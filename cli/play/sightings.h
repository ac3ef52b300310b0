/* Remembering what the GM has been shown, so as to tell him only what is new. */
#ifndef CLI_PLAY_SIGHTINGS_H
#define CLI_PLAY_SIGHTINGS_H

#include "outlook.h"

void remember(sightings *seen, const outlook *ahead);
void forget(sightings *seen);

/* Those of a round's first `happened` events that are news. The caller frees `events.items`. */
round_events find_news(sightings *seen, const round_events *round, size_t happened);

/* Whether an event says how an action turns out: it lands, or it does not, or it has no time. */
bool is_fate(const srk_event *event);

/* An action whose fate is not what it was. It borrows from the outlook and the sightings. */
typedef struct shift {
    const srk_event *event; /* NULL if the action is no longer intended. */
    const sighting *was;    /* NULL if it is newly intended. */
    int fighter;
    size_t order;
} shift;

typedef LIST(shift) shifts;

/* How the forecast has changed, fighter by fighter, but for what `news` tells already. The caller
 * frees `items`. */
shifts find_shifts(sightings *seen, const outlook *ahead, const round_events *news);

/* By fighter, and then in order. */
void sort_shifts(shifts *found);

#endif
