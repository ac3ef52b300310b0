/* Who wins, and how often. */
#ifndef STRIKERANK_SIMULATION_H
#define STRIKERANK_SIMULATION_H

#include "scenario.h"

SRK_BEGIN

/* The odds of a fight under one or more rulesets, from playing it with dice many times. */
typedef struct srk_simulation srk_simulation;

/* Start from {0}. */
typedef struct srk_simulation_settings {
    /* Fight n, counted from 0, is the one that srk_scenario_play gives for this seed and stream n.
     * So results do not depend on `threads`. */
    uint64_t seed;
    int64_t fights; /* Under each ruleset: from 1 to SRK_MAX_FIGHTS. */
    int threads;    /* The caller's included. 0 means one for each core. */
    /* Called often, on the caller's thread. If it returns false, the fights under way are finished
     * and the results so far are handed out. May be NULL. */
    bool (*progress)(void *user, int64_t done);
    void *user;
    srk_reserved reserved;
} srk_simulation_settings;

enum { SRK_MAX_FIGHTS = 1000000000, SRK_MAX_THREADS = 256 };

/* A mean for each fight, with its 95% interval. */
typedef struct srk_estimate {
    double mean, low, high;
} srk_estimate;

/* Something counted in every fight. For what happens once at most, a mean is a share from 0 to 1.
 */
typedef struct srk_measure {
    int64_t total;
    srk_estimate estimate;
    /* From the first ruleset, fight by fight with the same dice. All 0 for the first itself. */
    srk_estimate difference;
    bool noise; /* The difference's interval includes 0. */
} srk_measure;

typedef struct srk_side_odds {
    const char *name;
    srk_measure wins;
    srk_measure first_blows; /* It struck before any other side, and not simultaneously. */
    srk_measure lost;        /* Its actions that were refused. */
    srk_measure spoiled;     /* Those cancelled, unless by choice or for want of a target. */
} srk_side_odds;

typedef struct srk_odds {
    const char *rules;
    uint64_t seed;
    int64_t fights; /* Fewer than were asked for, if `progress` stopped it. */
    srk_measure draws;
    srk_measure rounds;
    size_t side_count;
} srk_odds;

/* `scenarios` are one fight as read under each ruleset: SRK_ERROR_USAGE unless they have the same
 * fighters and sides, in the same order. They need not outlive the simulation. If any fight ends in
 * an error, that of the first such fight is returned, with its number from 1. Every thread that it
 * starts has ended when it returns. */
SRK_API srk_status srk_simulate(const srk_scenario *const *scenarios, size_t count,
                                const srk_simulation_settings *settings,
                                srk_simulation **simulation, srk_error *error);
SRK_API void srk_simulation_free(srk_simulation *simulation);

SRK_API const srk_odds *srk_simulation_odds(const srk_simulation *simulation, size_t scenario);
/* Sides are in the order that they joined, which is the same under every ruleset. */
SRK_API const srk_side_odds *srk_simulation_side(const srk_simulation *simulation, size_t scenario,
                                                 size_t side);

/* Something that came up in the fights, and had no effect on them because the rules lack it. */
typedef struct srk_not_modelled {
    const char *what; /* Such as "Summon Earth Elemental". */
    const char *how;  /* What was done with it, such as "cast". */
    int64_t fights;   /* In how many. */
    const char *text; /* All of that: "Summon Earth Elemental, cast in 84% of fights". */
} srk_not_modelled;

/* The commonest first, then NULL. Show them above the odds, which leave them out of account. */
SRK_API const srk_not_modelled *srk_simulation_not_modelled(const srk_simulation *simulation,
                                                            size_t scenario, size_t index);

/* Writes one scenario's odds as a JSON object on one line, without the newline. */
SRK_API srk_status srk_simulation_write_json(const srk_simulation *simulation, size_t scenario,
                                             srk_writer writer, void *user);

SRK_END

#endif
