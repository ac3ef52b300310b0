/* What comes out of a fight. */
#ifndef STRIKERANK_EVENTS_H
#define STRIKERANK_EVENTS_H

#include "primitives.h"
#include "rules.h"

SRK_BEGIN

typedef enum srk_event_kind {
    SRK_EVENT_ROUND = 0,     /* A round begins. */
    SRK_EVENT_FIGHTER = 1,   /* `actor` joins the fight. */
    SRK_EVENT_DECLARED = 2,  /* An action is accepted. `to` is where it should land, if anywhere. */
    SRK_EVENT_REFUSED = 3,   /* An action is not accepted: see `code` and `reason`. */
    SRK_EVENT_ACT = 4,       /* An action lands. */
    SRK_EVENT_MOVED = 5,     /* A waiting action goes `from` one strike rank `to` another. */
    SRK_EVENT_CANCELLED = 6, /* An accepted action will not land after all. */
    SRK_EVENT_CARRIED = 7,   /* The round ends with an action under way, due on `to`. */
    SRK_EVENT_HAPPENING = 8, /* Something befalls `actor`; `action` is its name. */
    SRK_EVENT_UNDEFINED = 9, /* The fight used a word that only other rulesets define. */
    SRK_EVENT_NOTE = 10,     /* A remark for the GM, in `text`. */
    SRK_EVENT_PRINT = 11,    /* A script called `print`. */
    SRK_EVENT_ASKED = 12,    /* The rules want a statement from `actor` now. */
    SRK_EVENT_REWIND = 13,   /* Forget this round's earlier events: it is told again in full. */
    SRK_EVENT_REPORT = 14,   /* A kind of the ruleset's own, such as "roll": see `name`. */
    SRK_EVENT_END = 15,    /* A fight with dice is over. It has a detail `winner`, unless drawn. */
    SRK_EVENT_WINDOW = 16, /* From `sr` on, `actor`'s one entry in `defences` stands as given. */
} srk_event_kind;

typedef enum srk_refusal {
    SRK_REFUSAL_NONE = 0,
    SRK_REFUSAL_DOES_NOT_FIT = 1,
    SRK_REFUSAL_NO_SLOT = 2,
    SRK_REFUSAL_FORBIDDEN = 3,
    SRK_REFUSAL_UNDEFINED = 4,
} srk_refusal;

/* Stands for a strike rank or a percentage that an event does not have. */
enum { SRK_NONE = INT32_MIN };

/* The chance of a roll that a blow calls for. */
typedef struct srk_chance {
    const char *name;    /* Such as "attack" or "parry". */
    const char *fighter; /* Who rolls. */
    int skill;           /* SRK_NONE, like `percent`, if the fight does not give it. */
    int percent;
    const srk_modifier *modifiers; /* In the order that they apply. */
    size_t modifier_count;
} srk_chance;

/* The highest roll that gives a result which is better than a plain success. */
typedef struct srk_threshold {
    const char *name; /* The ruleset's own word, such as "special". */
    int roll;
} srk_threshold;

/* From the highest roll down. */
typedef struct srk_thresholds {
    const srk_threshold *items;
    size_t count;
} srk_thresholds;

typedef struct srk_defence {
    const char *name;
    const char *closed; /* Why it cannot be used against this blow, or NULL if it is open. */
    const char *by;     /* Who would use it, or NULL if that is the blow's target. */
} srk_defence;

/* A named value: a flag or a number in `number`, and anything else in `text`. In an event, a number
 * with a half is rounded up, and has its exact `text` too. */
typedef struct srk_field {
    const char *key;
    srk_type type;
    int number;
    const char *text;
} srk_field;

/* Strings that an event does not have are NULL, and strike ranks SRK_NONE. docs/reference/events.md
 * says which kinds have what. An event and all that it points to belong to the fight or the
 * forecast that gave it, last as long as that does, and never change. */
typedef struct srk_event {
    srk_event_kind kind;
    const char *name; /* The kind, as JSON spells it. */
    int round;        /* 0 before the first. */
    int stage;
    int sr;           /* When it happens; 0 before the first strike rank. */
    const char *when; /* The ruleset's own name for that time, if it has one. */
    int line;         /* The line of the fight that led to it, or 0. */

    const char *actor;
    const char *action;
    const char *target;
    const char *weapon;
    const char *spell;
    const char *text; /* In words, without the actor: "attack Tiger with spear". */
    int id; /* Above 0, and the same in every event and forecast about one action. Otherwise 0. */

    /* `start` plus the terms is the strike rank on which the action lands, or would. Times count
     * from this round's beginning, so `start` may be below 0, and `to` past the round's end. */
    int start;
    const srk_term *terms;
    size_t term_count;
    int from;
    int to;
    bool simultaneous;
    bool failed;

    srk_refusal code;
    const char *reason;

    const srk_defence *defences; /* For a blow: every defence that the ruleset has. */
    size_t defence_count;
    const srk_chance *chances; /* The actor's own, then one for each open defence. */
    size_t chance_count;
    const srk_field *details; /* An action's other parameters, or a report's fields. */
    size_t detail_count;

    /* For an action: the ruleset's players would call its strike rank N `origin` + N, or, if it
     * counts down, `origin` - N. */
    int origin;
    bool counts_down;

    /* These say which action is which, when one fight is played under several rulesets. */
    int clause;    /* From 1: its place in the statement that it came from. Otherwise 0. */
    bool by_rules; /* The rules declared or inserted it, as they do each shot of a volley. */
    int moment;    /* For a landing: it rises through the fight, and simultaneous ones share it. */

    bool ruling; /* The GM's word brought it about, or set its time, and not the rules. */

    /* The host's own ids, for those that were given one. */
    const char *actor_id, *target_id, *weapon_id, *spell_id;

    bool between_rounds; /* It came after `round` had ended, and `sr` is where that stopped. */

    /* For SRK_EVENT_CARRIED: the later round that `to` falls in, and the strike rank there. */
    int due_round, due_sr;

    const srk_thresholds *thresholds; /* One list for each of `chances`. */

    /* For a refusal by a ban: its path, such as "actions.attack.forbids.split", and its script. */
    const char *ban, *ban_script;
} srk_event;

typedef struct srk_event_list {
    const srk_event *const *items;
    size_t count;
} srk_event_list;

/* One of an event's details, or NULL. It lasts as long as the event. Any thread may call this. */
SRK_API const srk_field *srk_event_detail(const srk_event *event, const char *key);

/* Writes an event as one line of JSON, without the newline: all of it or, on an error, nothing.
 * The text is borrowed for each call of `writer`, on the caller's thread, which may be any. */
SRK_API srk_status srk_event_write_json(const srk_event *event, srk_writer writer, void *user);

SRK_END

#endif
