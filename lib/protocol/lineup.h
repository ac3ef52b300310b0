/* A request's text, read under each of its rulesets. */
#ifndef SRK_PROTOCOL_LINEUP_H
#define SRK_PROTOCOL_LINEUP_H

#include "protocol/call.h"

enum { SRK_MAX_LINEUP = 32 };

/* Start from {0}, and clear it whether or not all went well. */
typedef struct srk_lineup {
    size_t count;
    srk_roller roller; /* For playing them, if not the seed's dice. */
    srk_scenario *scenarios[SRK_MAX_LINEUP];
    srk_fight *fights[SRK_MAX_LINEUP];
    srk_comparison *comparison;
    srk_simulation *odds;
} srk_lineup;

srk_status srk_lineup_read(srk_call *call, srk_lineup *lineup);
void srk_lineup_clear(srk_lineup *lineup);

/* Each fills in its part, as the request's `seed`, `fights` and the like say. */
srk_status srk_lineup_play(srk_call *call, srk_lineup *lineup, bool windows);
srk_status srk_lineup_compare(srk_call *call, srk_lineup *lineup);
srk_status srk_lineup_simulate(srk_call *call, srk_lineup *lineup);

#endif
