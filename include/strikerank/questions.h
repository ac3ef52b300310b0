/* What a host may ask of a fight.
 *
 * Asking leaves the fight as it was: its events, its dice and what it has been told. The host's
 * roller is not called, and no roll that is yet to come is given away. But a question runs the
 * fight's scripts, so for threads it counts as a change: nothing else may use the fight meanwhile.
 *
 * An answer is the caller's to free, and is NULL after an error. It never changes, so any thread
 * may read it, even while the fight goes on. It keeps alive what it borrows from the fight, so
 * it may outlast any change to a session, and the session itself, but not the context. Under rules
 * that the host loaded, it must not outlast those. */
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
    const char *when; /* The ruleset's own name for `sr`, or NULL. It lasts as long as the fight. */
    bool rolling;     /* Outcomes are being settled with dice. */
    bool decided;     /* There have been several sides, and no more than one is left. */
    srk_reserved reserved;
} srk_clock;

/* Fills in the caller's `clock`. It may have to mend what a failed command left, and so can fail.
 */
SRK_API srk_status srk_fight_clock(srk_fight *fight, srk_clock *clock, srk_error *error);

/* ---- Forecasts ------------------------------------------------------------------------------- */

/* The events that the rest of a round would bring, if nobody spoke and no dice were rolled. A die
 * that the timing depends on shows its middle value. Between rounds there are none. */
typedef struct srk_forecast srk_forecast;

SRK_API srk_status srk_forecast_new(srk_fight *fight, srk_forecast **forecast, srk_error *error);
/* The events that a line would bring, and then the forecast that would follow; or the error that
 * saying it would give. Between rounds, a statement, a happening or a ruling on an action is tried
 * in the next, and the events begin with that round's. `line` is borrowed for the call. */
SRK_API srk_status srk_forecast_say(srk_fight *fight, const char *line, srk_forecast **forecast,
                                    srk_error *error);
/* The same for a command, which is borrowed for the call. */
SRK_API srk_status srk_forecast_do(srk_fight *fight, const srk_command *command,
                                   srk_forecast **forecast, srk_error *error);
/* Takes NULL. */
SRK_API void srk_forecast_free(srk_forecast *forecast);
/* NULL past the last. The event lasts as long as the forecast. */
SRK_API const srk_event *srk_forecast_event(const srk_forecast *forecast, size_t index);

/* ---- The players' own dice ------------------------------------------------------------------- */

/* A word that may be given in place of a number, and the rolls that it stands for. */
typedef struct srk_roll_result {
    const char *word; /* Such as "special" or "head". */
    int low, high;
    bool alias; /* It is another word for the result before it, which a menu may leave out. */
} srk_roll_result;

typedef struct srk_needed_roll {
    const char *fighter; /* Who rolls. */
    const char *purpose; /* Such as "to parry with medium shield". */
    const char *dice;    /* Such as "D100" or "1D8+1". The answer is their total. */
    int least, most;
    int chance; /* The percentage to roll against, or SRK_NONE. */
    const srk_roll_result *results;
    size_t result_count;
} srk_needed_roll;

/* Settles a blow a die at a time. `line` is a `roll` line with the answers so far, such as
 * "roll: 45, parried", and is borrowed for the call. The forecast has the events up to the first
 * roll that the line does not answer. Add an answer and ask again, until srk_forecast_needs gives
 * NULL; then say the line to the fight.
 *
 * Unlike other questions, it shows how a die falls if its answer is "auto". The host's roller is
 * asked for that die only once, and the fight keeps the result among its rolls. */
SRK_API srk_status srk_forecast_roll(srk_fight *fight, const char *line, srk_forecast **forecast,
                                     srk_error *error);
/* The roll at which such a forecast stopped, or NULL. It lasts as long as the forecast. */
SRK_API const srk_needed_roll *srk_forecast_needs(const srk_forecast *forecast);

/* ---- The rules' own questions -------------------------------------------------------------- */

typedef struct srk_question {
    const char *fighter; /* Who is asked. */
    const char *name;    /* The ruleset's own. */
    const char *text;
    srk_words answers;
} srk_question;

/* A line or a step that comes to a question with no answer fails with SRK_MISTAKE_UNANSWERED, and
 * changes nothing. This then gives the question, which lasts until the fight is next used. Say
 * "FIGHTER chooses ANSWER for NAME", where "auto" leaves it to the rules, and try again. Before the
 * first such failure it gives NULL. */
SRK_API const srk_question *srk_fight_question(const srk_fight *fight);

/* ---- What a fighter may declare -------------------------------------------------------------- */

/* Each of the ruleset's actions, with each of a fighter's weapons or spells that it could take. One
 * who has no spells of his own gets the first 16 that anyone may cast. An action that must name
 * gear which he lacks is left out. */
typedef struct srk_choices srk_choices;

typedef enum srk_availability {
    SRK_AVAILABLE = 0,
    SRK_AVAILABLE_NOT_NOW =
        1, /* Refused as things stand: the weapon is sheathed, or time is short. */
    SRK_AVAILABLE_NEVER = 2, /* Refused until his stats or his gear are changed. */
} srk_availability;

typedef struct srk_choice {
    srk_deed deed; /* Ready for a statement. What it must have and is not his gear is a sample. */
    const char *text; /* The same in the fight language: "attack with sword". */
    srk_refusal code; /* SRK_REFUSAL_NONE if he may. A mistake, such as a missing stat, forbids. */
    const char *reason; /* NULL if he may. */
    /* When it would be due once all have declared, even if that is too late; otherwise SRK_NONE.
     * For a volley or the like, this is of its first shot. The rest are as on an event. */
    int sr;
    const srk_term *terms;
    size_t term_count;
    int start;
    int origin;
    bool counts_down;
    const char *line; /* The whole statement that was tried, ready for srk_fight_say. */
    srk_availability availability;
} srk_choice;

/* Each is tried as his whole statement, or, with `adding`, at the end of the one that he has made.
 * In mid-round that is a change of intent, so `adding` says again what he has waiting. Between
 * rounds they are tried in the next. For a group, the answers are those of its first who is in.
 * `fighter` is a name without quotes, in any case, and is borrowed for the call. */
SRK_API srk_status srk_choices_new(srk_fight *fight, const char *fighter, bool adding,
                                   srk_choices **choices, srk_error *error);
/* The same, fit for a menu. It has only the gear that he has and the spells that he knows, and none
 * with an action that it could never suit. An action that none of his gear suits is there once, as
 * SRK_AVAILABLE_NEVER, if it can be said without any. */
SRK_API srk_status srk_choices_menu(srk_fight *fight, const char *fighter, bool adding,
                                    srk_choices **choices, srk_error *error);
/* That menu, for building a statement before it is made: each is tried after `deeds`, which are
 * borrowed for the call. */
SRK_API srk_status srk_choices_after(srk_fight *fight, const char *fighter, const srk_deed *deeds,
                                     size_t count, srk_choices **choices, srk_error *error);
/* Takes NULL. */
SRK_API void srk_choices_free(srk_choices *choices);
/* In the ruleset's order, then NULL. The choice lasts as long as `choices`. */
SRK_API const srk_choice *srk_choices_get(const srk_choices *choices, size_t index);

/* ---- How the fighters stand ------------------------------------------------------------------ */

/* Statements that are still being held have had no effect on it: see a forecast for those. */
typedef struct srk_situation srk_situation;

typedef struct srk_fighter_info {
    const char *name;
    const char *group; /* The name on his `fighter` line: "Broo" for Broo 3. */
    const char *side;
    bool out;
    srk_words weapons, spells;
    bool has_spoken; /* In the round that is under way. */
    bool has_orders; /* Which he follows if he does not speak. */
    /* What he has said in that round, and what `again` would have him say; or NULL. */
    const char *statement, *earlier_statement;
} srk_fighter_info;

/* Something that holds of a fighter just now, in the words of the ruleset's `status`. */
typedef struct srk_condition {
    const char *name; /* The ruleset's name for this kind of thing, or the action's. */
    const char *text; /* Such as "bow is loaded" or "Protection 3". */
    int round, sr;  /* When it ends, or SRK_NONE. With only a round, it lasts to that one's end. */
    bool under_way; /* It is an action that has yet to land, and the engine reports it. */
    const char *when; /* If it ends in this round: the ruleset's own name for `sr`, or NULL. */
} srk_condition;

SRK_API srk_status srk_situation_new(srk_fight *fight, srk_situation **situation, srk_error *error);
/* Takes NULL. */
SRK_API void srk_situation_free(srk_situation *situation);
/* In the order that they joined, then NULL. It lasts as long as the situation. */
SRK_API const srk_fighter_info *srk_situation_fighter(const srk_situation *situation,
                                                      size_t fighter);
/* What he has under way, then the rest, then NULL. It lasts as long as the situation. */
SRK_API const srk_condition *srk_situation_condition(const srk_situation *situation, size_t fighter,
                                                     size_t index);
/* What `dice` lines have given and no roll has used, oldest first, then NULL. It lasts as long as
 * the situation. */
SRK_API const srk_roll *srk_situation_unused_die(const srk_situation *situation, size_t index);

/* ---- A line that is being typed -------------------------------------------------------------- */

/* What kind of line this fight would take `line` for: its keyword, after any `at N`; or else
 * "statement" or "happening", as for a fighter called Set. It is "" if the line is blank or cannot
 * begin so, and nothing else about it is checked. The text is static. */
SRK_API srk_status srk_fight_line_kind(srk_fight *fight, const char *line, const char **kind,
                                       srk_error *error);

/* Whom `line` begins by naming, after any `at N` and keyword: the present name of a fighter or a
 * group, which lasts as long as the fight, or else NULL. Nothing else about the line is checked. */
SRK_API srk_status srk_fight_line_subject(srk_fight *fight, const char *line, const char **name,
                                          srk_error *error);

/* Calls `receive` with each way of going on from `line`, which is what has been typed so far:
 * `word` would replace it from the byte `start` on, and is borrowed for the length of that call.
 * Since a name may be several words, starts can differ; the earliest come first. A line that cannot
 * be read has no completions, and is no error. `receive` runs on the caller's thread, and must not
 * use the fight. */
SRK_API srk_status srk_fight_complete(srk_fight *fight, const char *line,
                                      void (*receive)(void *user, size_t start, const char *word),
                                      void *user, srk_error *error);

SRK_END

#endif
