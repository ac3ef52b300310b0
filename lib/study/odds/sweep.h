/* The inside of a sweep, and of a ranking of openings. */
#ifndef SRK_STUDY_ODDS_SWEEP_H
#define SRK_STUDY_ODDS_SWEEP_H

#include "scenario/scenario.h"
#include "study/odds/odds.h"
#include "study/study.h"

/* ---- sweep.c ---- */

struct srk_sweep {
    srk_allocator allocator;
    srk_string_pool pool;
    srk_sweep_info info;
    size_t scenario_count;
    size_t count; /* Of the points: at first all that are wanted, and at last those played. */
    srk_sweep_point points[SRK_MAX_SWEEP_POINTS];
    const srk_sweep_point *rising[SRK_MAX_SWEEP_POINTS]; /* By number, or else as given. */
    srk_even_point even[SRK_MAX_RULESETS];
};

/* The odds of the side that is followed. */
const srk_side_odds *srk__followed_side(const srk_sweep_point *point, size_t scenario);

/* Several simulations in turn, which the host sees as one piece of work. */
typedef struct srk_simulation_series {
    const srk_sweep_settings *settings;
    int64_t done, total;
    bool stopped;
    srk_string_pool *pool; /* Holds the caveats. */
    size_t warned_of;      /* How many of the scenarios have their warnings made into caveats. */
    srk_words *caveats;    /* Each once, from whichever simulation met it first. */
} srk_simulation_series;

/* It borrows the text. */
void srk__add_caveat(srk_simulation_series *series, const char *text);
srk_status srk__check_sweep_settings(const srk_sweep_settings *settings, srk_error *error);
/* The seed is the settings' or the first scenario's, plus `seed_offset`. */
srk_status srk__simulate_next(srk_simulation_series *series, const srk_scenario *const *scenarios,
                              size_t count, int64_t fights, uint64_t seed_offset,
                              const srk_simulation_options *options, srk_simulation **simulation,
                              srk_error *error);

/* ---- sweep_values.c ---- */

/* Reads WHAT=VALUES into the sweep's `what`, `is_numeric` and points. */
srk_status srk__read_sweep_values(srk_sweep *self, const char *vary, srk_error *error);

/* ---- even_point.c ---- */

srk_even_point srk__find_even_point(srk_sweep *self, size_t scenario);

/* ---- list_openings.c ---- */

typedef struct srk_opening_trial {
    srk_opening result;
    srk_scenario scenario; /* It borrows all but its commands from the one that was given. */
} srk_opening_trial;

/* Start from {.arena = …}, and free `fight` and `trials.items` afterwards. */
typedef struct srk_opening_list {
    srk_arena *arena;
    srk_fight *fight; /* As the first round begins. It holds what the statements point to. */
    const char *fighter, *side;
    SRK_VECTOR(srk_opening_trial) trials; /* The first is the fight as it is written. */
} srk_opening_list;

srk_status srk__list_openings(const srk_scenario *scenario, const char *fighter,
                              srk_opening_list *list, srk_error *error);

/* ---- openings.c ---- */

struct srk_openings {
    srk_allocator allocator;
    srk_string_pool pool;
    srk_openings_info info;
    srk_opening *ranked;
    size_t count;
};

#endif
