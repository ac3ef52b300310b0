/* The odds as one thing is varied, and the best way for a fighter to begin. */
#ifndef STRIKERANK_SWEEP_H
#define STRIKERANK_SWEEP_H

#include "simulation.h"

SRK_BEGIN

enum { SRK_MAX_SWEEP_POINTS = 100 };

/* Start from {0}. */
typedef struct srk_sweep_settings {
    int64_t fights; /* For each value or opening, at most: from 1 to SRK_MAX_FIGHTS. */
    int threads;    /* As for a simulation. */
    bool has_seed;  /* Whether `seed` overrides the text's own. */
    uint64_t seed;
    srk_simulation_options options;
    /* Called often, on the caller's thread. `total` is 0 if it is not known. If it returns false,
     * the results so far are handed out. May be NULL. */
    bool (*progress)(void *user, int64_t done, int64_t total);
    void *user;
    srk_reserved reserved;
} srk_sweep_settings;

/* ---- Varying one thing ----------------------------------------------------------------------- */

typedef struct srk_sweep srk_sweep;

typedef struct srk_sweep_info {
    const char *what;  /* As it was given: "Trollkin x". */
    const char *side;  /* Whose wins are followed. */
    bool is_numeric;   /* Every value is a number. */
    bool stopped;      /* By `progress`, so later points are missing. */
    srk_words caveats; /* Sentences to show first: any warning, and what is not modelled. */
} srk_sweep_info;

typedef struct srk_sweep_point {
    const char *value;
    int number;                       /* The same, if the sweep `is_numeric`. */
    const srk_simulation *simulation; /* With a scenario for each ruleset. */
} srk_sweep_point;

/* Where the side wins half of the fights that are not drawn, going in a straight line between the
 * values that were tried. */
typedef struct srk_even_point {
    bool found;
    srk_estimate value;
    const char *text; /* A sentence, whether or not it is found. */
} srk_even_point;

/* `vary` is WHAT=VALUES, as docs/reference/sweeps.md has it: "Trollkin x=2..8". Each point has the
 * odds that the text would if it were edited to say so. The text, `reading` and `stacks` are as for
 * srk_scenario_read_each, and all are borrowed for the call. */
SRK_API srk_status srk_sweep_new(const srk_context *context, const char *text, size_t size,
                                 const srk_scenario_settings *reading, srk_words stacks,
                                 const char *vary, const srk_sweep_settings *settings,
                                 srk_sweep **sweep, srk_error *error);
SRK_API void srk_sweep_free(srk_sweep *sweep);

SRK_API const srk_sweep_info *srk_sweep_about(const srk_sweep *sweep);
/* In the order given. There is always a first. */
SRK_API const srk_sweep_point *srk_sweep_get(const srk_sweep *sweep, size_t index);
/* One for each ruleset. */
SRK_API const srk_even_point *srk_sweep_even(const srk_sweep *sweep, size_t scenario);

/* One object on one line, without the newline; and a page that needs no other file. */
SRK_API srk_status srk_sweep_write_json(const srk_sweep *sweep, srk_writer writer, void *user);
SRK_API srk_status srk_sweep_write_html(const srk_sweep *sweep, const char *title,
                                        srk_writer writer, void *user);

/* ---- Ranking openings ------------------------------------------------------------------------ */

/* Each thing that a fighter can declare in the first round, ahead of the rest of his orders. */
typedef struct srk_openings srk_openings;

typedef struct srk_opening {
    const char *text; /* Such as "cast Protection", or NULL for the fight as it is written. */
    int64_t fights;   /* That it was tried in. */
    srk_measure wins; /* Of his side. The best of many tends to look better than it is. */
    bool dropped;     /* It was clearly worse than another, and was tried no further. */
} srk_opening;

typedef struct srk_openings_info {
    const char *fighter, *side, *rules;
    const char *summary; /* A sentence or two on which is best, and by how much. */
    /* On fresh dice, the best is scenario 1. Scenario 0 is the fight as written, or else, if that
     * is the best, the second. NULL if there is no second, or `progress` stopped it before then. */
    const srk_simulation *confirmation;
    srk_words caveats; /* As for a sweep. */
} srk_openings_info;

/* `fighter` may be a group, all of whom then open alike. The `side` in the options is not used.
 * Nothing need outlive the call. */
SRK_API srk_status srk_openings_new(const srk_scenario *scenario, const char *fighter,
                                    const srk_sweep_settings *settings, srk_openings **openings,
                                    srk_error *error);
SRK_API void srk_openings_free(srk_openings *openings);

SRK_API const srk_openings_info *srk_openings_about(const srk_openings *openings);
/* The best first. One that comes to just the same as the fight as written is left out. */
SRK_API const srk_opening *srk_openings_get(const srk_openings *openings, size_t index);

SRK_API srk_status srk_openings_write_json(const srk_openings *openings, srk_writer writer,
                                           void *user);
SRK_API srk_status srk_openings_write_html(const srk_openings *openings, const char *title,
                                           srk_writer writer, void *user);

SRK_END

#endif
