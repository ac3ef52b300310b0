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

/* What else may be asked for. Start from {0}. */
typedef struct srk_simulation_options {
    /* Unless it is 0: stop once the interval of each side's wins reaches no further than this many
     * percentage points from its mean; or, under several rulesets, that of each difference. The
     * settings' `fights` is then the most to play. */
    double within;
    const char *side; /* Whose point of view the odds take, in place of the players'. */
    bool each_fight;  /* Keep what came of each, for srk_simulation_value. */
    /* These two share a simulation among processes, and go with neither `within` nor `each_fight`.
     * A part plays the `fights` that follow the first `skip`, and gives srk_simulation_tally. The
     * whole counts in the `tallies` of its first fights, in order, and plays only the rest. In a
     * sweep they go round the values in turn. */
    int64_t skip;
    srk_words tallies;
    srk_reserved reserved;
} srk_simulation_options;

enum { SRK_MAX_FIGHTS = 1000000000, SRK_MAX_THREADS = 256 };

/* One fight says nothing of how a mean varies, so its interval then reaches this far. */
#define SRK_UNBOUNDED 1e300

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
    /* One for each of srk_simulation_measure's. It is NULL if that is of fighters, or is not
     * counted under this ruleset; and has no difference if it is not counted under the first. */
    const srk_measure *const *measures;
    const char *summary; /* A sentence or two on how it fares, and who of it is most at risk. */
    const char *effect;  /* Whom of it this ruleset helps and hurts, or NULL if nobody clearly. */
} srk_side_odds;

typedef enum srk_effect {
    SRK_EFFECT_NONE = 0, /* None that is clear, given how many fighters there are to look at. */
    SRK_EFFECT_HELPED = 1,
    SRK_EFFECT_HURT = 2,
} srk_effect;

/* The fate of one fighter, or of the average member of a group. */
typedef struct srk_fighter_odds {
    const char *name;
    size_t side;
    const char *group;                  /* For a member. Otherwise NULL. */
    int members;                        /* For a group. Otherwise 0. */
    const srk_measure *const *measures; /* As for a side. A group's totals are of all members. */
    srk_effect effect;                  /* Of this ruleset, compared with the first. */
} srk_fighter_odds;

typedef struct srk_odds {
    const char *rules;
    uint64_t seed;
    int64_t fights; /* Fewer than were asked for, if `progress` stopped it. */
    srk_measure draws;
    srk_measure rounds;
    size_t side_count;
    size_t side; /* Whose point of view to take: as asked, or else the players', or the first. */
    const char *warning; /* About how the fight is set up, to show above the odds; or NULL. */
} srk_odds;

/* `scenarios` are one fight as read under each ruleset: SRK_ERROR_USAGE unless they have the same
 * fighters and sides, in the same order. They need not outlive the simulation. If any fight ends in
 * an error, that of the first such fight is returned, with its number from 1. Every thread that it
 * starts has ended when it returns. */
SRK_API srk_status srk_simulate(const srk_scenario *const *scenarios, size_t count,
                                const srk_simulation_settings *settings,
                                srk_simulation **simulation, srk_error *error);
/* The same. `options` may be NULL, and is borrowed for the call. */
SRK_API srk_status srk_simulate_with(const srk_scenario *const *scenarios, size_t count,
                                     const srk_simulation_settings *settings,
                                     const srk_simulation_options *options,
                                     srk_simulation **simulation, srk_error *error);
SRK_API void srk_simulation_free(srk_simulation *simulation);

SRK_API const srk_odds *srk_simulation_odds(const srk_simulation *simulation, size_t scenario);
/* Sides are in the order that they joined, which is the same under every ruleset. */
SRK_API const srk_side_odds *srk_simulation_side(const srk_simulation *simulation, size_t scenario,
                                                 size_t side);

/* In the order that they joined, with each group just ahead of its first member. */
SRK_API const srk_fighter_odds *srk_simulation_fighter(const srk_simulation *simulation,
                                                       size_t scenario, size_t index);
/* All that any of the rulesets counts, in the order of the first that does. */
SRK_API const srk_measure_info *srk_simulation_measure(const srk_simulation *simulation,
                                                       size_t index);

/* With `each_fight`, the results are also a table with a row for each fight, from 0. This gives a
 * column's name, such as "rounds", "party.wins" or "Asta.dead". */
SRK_API const char *srk_simulation_column(const srk_simulation *simulation, size_t scenario,
                                          size_t column);
/* It is 0 outside the table. */
SRK_API int srk_simulation_value(const srk_simulation *simulation, size_t scenario, size_t column,
                                 int64_t fight);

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

/* Writes all that was counted as one line of text, for `tallies` in this same release. After an
 * error it has written nothing. */
SRK_API srk_status srk_simulation_tally(const srk_simulation *simulation, srk_writer writer,
                                        void *user);

SRK_END

#endif
