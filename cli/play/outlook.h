/* The present round: what has happened in it, and what the forecast says will. */
#ifndef CLI_PLAY_OUTLOOK_H
#define CLI_PLAY_OUTLOOK_H

#include "game.h"
#include "view/view.h"

/* It borrows from the fight, so close it before the session changes. */
typedef struct outlook {
    view shown;
    srk_clock clock;
    round_events round; /* Between rounds, the last one. */
    size_t happened;    /* How many of its events have. The rest are forecast. */
    srk_forecast *forecast;
} outlook;

/* With `tried`, the forecast is for after that line, which is the end of the one in hand. If there
 * can be no forecast it tells why, and gives false. Call close_outlook either way. */
bool open_outlook(game *table, const char *tried, outlook *ahead);
void close_outlook(outlook *ahead);

/* What has happened in a round. The caller frees `events.items`. */
round_events gather_round(const srk_fight *fight, int number);

/* The first act that is yet to land, or NULL. */
const srk_event *next_act(const outlook *ahead);

/* A clock whose state is SRK_ROUND_NONE if the fight cannot give one. */
srk_clock clock_of(const game *table);

/* Such as "round 2, SR 6", or "" before the first round. The caller frees it. */
char *name_the_time(const game *table);

/* When an event happens or, if it is carried over, when it will land. The caller frees it. */
char *landing_time(const round_events *round, const srk_event *event);

#endif
