/* What a host may ask of a fight. Asking leaves it as it was and rolls no dice, but runs its
 * scripts, so for threads it counts as a change. A fight must outlive the answers. */
#ifndef STRIKERANK_QUESTIONS_H
#define STRIKERANK_QUESTIONS_H

#include "fight.h"

SRK_BEGIN

/* ---- The clock ------------------------------------------------------------------------------- */

typedef enum srk_round_state {
    SRK_ROUND_NONE = 0,      /* Before the first round, or between two. */
    SRK_ROUND_DECLARING = 1, /* A fighter's second statement replaces his first. */
    SRK_ROUND_RESOLVING = 2, /* Time has begun to pass, so a statement is a change of intent. */
} srk_round_state;

typedef struct srk_clock {
    srk_round_state state;
    int round; /* 0 before the first. */
    int stage;
    int sr;           /* 0 until something lands. */
    int round_length; /* 0 if rounds have no fixed length. */
} srk_clock;

SRK_API srk_status srk_fight_clock(srk_fight *fight, srk_clock *clock, srk_error *error);

/* ---- Forecasts ------------------------------------------------------------------------------- */

/* The events that the rest of a round would bring, if nobody spoke and no dice were rolled. */
typedef struct srk_forecast srk_forecast;

SRK_API srk_status srk_forecast_new(srk_fight *fight, srk_forecast **forecast, srk_error *error);
/* The events that a line or a command would bring, and then the forecast that would follow. */
SRK_API srk_status srk_forecast_say(srk_fight *fight, const char *line, srk_forecast **forecast,
                                    srk_error *error);
SRK_API srk_status srk_forecast_do(srk_fight *fight, const srk_command *command,
                                   srk_forecast **forecast, srk_error *error);
SRK_API void srk_forecast_free(srk_forecast *forecast);
SRK_API const srk_event *srk_forecast_event(const srk_forecast *forecast, size_t index);

/* ---- What a fighter may declare -------------------------------------------------------------- */

/* Each of the ruleset's actions, with each of a fighter's weapons or spells that it could take. */
typedef struct srk_choices srk_choices;

typedef struct srk_choice {
    srk_deed deed; /* Ready for a statement. What it must have and is not his gear is a sample. */
    const char *text; /* The same in the fight language: "attack with sword". */
    srk_refusal code; /* SRK_REFUSAL_NONE if he may. */
    const char *reason;
    int sr; /* When it would land, even if that is too late. Otherwise SRK_NONE. */
    const srk_term *terms;
    size_t term_count;
    int start;
} srk_choice;

/* Each is tried as his whole statement, or, with `adding`, at the end of the one that he has made.
 * Between rounds they are tried in the next. */
SRK_API srk_status srk_choices_new(srk_fight *fight, const char *fighter, bool adding,
                                   srk_choices **choices, srk_error *error);
SRK_API void srk_choices_free(srk_choices *choices);
SRK_API const srk_choice *srk_choices_get(const srk_choices *choices, size_t index);

/* ---- How the fighters stand ------------------------------------------------------------------ */

typedef struct srk_situation srk_situation;

typedef struct srk_fighter_info {
    const char *name;
    const char *group; /* The name on his `fighter` line: "Broo" for Broo 3. */
    const char *side;
    bool out;
    srk_words weapons, spells;
} srk_fighter_info;

/* Something that holds of a fighter just now, in the words of the ruleset's `status`. */
typedef struct srk_condition {
    const char *name; /* The ruleset's name for this kind of thing. */
    const char *text; /* Such as "bow is loaded" or "Protection 3". */
    int round, sr;    /* When it ends, or SRK_NONE. */
    bool under_way;   /* It is an action that has yet to land, and the engine reports it. */
    const char *when; /* If it ends in this round: the ruleset's own name for `sr`, or NULL. */
} srk_condition;

SRK_API srk_status srk_situation_new(srk_fight *fight, srk_situation **situation, srk_error *error);
SRK_API void srk_situation_free(srk_situation *situation);
/* In the order that they joined. */
SRK_API const srk_fighter_info *srk_situation_fighter(const srk_situation *situation,
                                                      size_t fighter);
SRK_API const srk_condition *srk_situation_condition(const srk_situation *situation, size_t fighter,
                                                     size_t index);

/* ---- Completing a line ----------------------------------------------------------------------- */

/* Calls `receive` with each way of going on from `line`, which is what has been typed so far:
 * `word` would replace it from the byte `start` on, and is borrowed for the length of that call. */
SRK_API srk_status srk_fight_complete(srk_fight *fight, const char *line,
                                      void (*receive)(void *user, size_t start, const char *word),
                                      void *user, srk_error *error);

SRK_END

#endif
