/* strikerank: strike-rank combat timing, with the rules in Lua.
 *
 * The interface has two levels.
 *
 *   Primitives   Costs, chances, dice and a timeline. They need no script.
 *   Fights       A ruleset is loaded, commands go in, and events come out.
 *
 * Conventions, unless a function says otherwise:
 *
 *   Errors     A function that can fail returns an srk_status. If it also takes an srk_error, it
 *              fills that in on failure; NULL is allowed. A failed call changes nothing.
 *   Ownership  What a _new, _load or _read function hands out belongs to the caller, who releases
 *              it with the matching _free. Every _free accepts NULL. A const pointer that the
 *              library returns is borrowed from the object asked, and lives as long as it does.
 *   Text       Strings are UTF-8 and end in NUL. Arguments are copied if they are kept.
 *   Growth     Structs that the library hands out by pointer may gain fields at their end, and
 *              enums may gain values. Lists of them are read by index, and give NULL past the end.
 *   Threads    There is no global state. An object may be read through const pointers by any number
 *              of threads, but changed by one at a time.
 *
 * The library never prints, exits or aborts, and reads files only through the context's reader.
 */
#ifndef STRIKERANK_H
#define STRIKERANK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define SRK_API __attribute__((visibility("default")))
#else
#define SRK_API
#endif

/* The library's version, as "MAJOR.MINOR.PATCH". */
SRK_API const char *srk_version(void);

/* ---- Errors and memory ---------------------------------------------------------------------- */

typedef enum srk_status {
    SRK_OK = 0,
    SRK_ERROR_MEMORY = 1,    /* The allocator refused. */
    SRK_ERROR_USAGE = 2,     /* The call broke its function's contract. */
    SRK_ERROR_INPUT = 3,     /* A mistake in a fight, a command or an option. */
    SRK_ERROR_NOT_FOUND = 4, /* No script has that name. */
    SRK_ERROR_SCRIPT = 5,    /* A ruleset is faulty. */
    SRK_ERROR_LIMIT = 6,     /* One of the context's limits was reached. */
    SRK_ERROR_NO_FIT = 7,    /* An activity would end after the round does. */
} srk_status;

/* Holds no pointers, so it can be copied, and filled in when memory has run out. */
typedef struct srk_error {
    srk_status status;
    int line;             /* From 1, or 0 if the error has no place. */
    int column;           /* In characters from 1, or 0. */
    char file[512];       /* The fight or script at fault, or "". */
    char message[512];    /* The cause, without the place. */
    char traceback[1024]; /* For a script: its calls, innermost first, one a line. Otherwise "". */
    char printed[512];    /* The last lines that scripts printed during the failed call. */
} srk_error;

/* `resize` acts like realloc, and frees the block when `size` is 0. It must be safe to call from
 * every thread that uses the library. Wherever an allocator is asked for, NULL means the C
 * library's. */
typedef struct srk_allocator {
    void *(*resize)(void *user, void *block, size_t size);
    void *user;
} srk_allocator;

/* ---- Primitives: costs ---------------------------------------------------------------------- */

/* One labelled part of a strike rank, such as "DEX 2". */
typedef struct srk_term {
    const char *label;
    const char *name;   /* The ruleset's name for the term, or NULL. */
    const char *script; /* The script that supplied it, or NULL. */
    int sr;
} srk_term;

enum { SRK_MAX_TERMS = 24 };

/* A sum that can explain itself. Start from {0}. It borrows its terms' strings. */
typedef struct srk_cost {
    int total;
    size_t count;
    srk_term terms[SRK_MAX_TERMS];
} srk_cost;

/* No time, term or total is further from zero than this. */
enum { SRK_MAX_SR = 1000000 };

/* Adds a term, which may be zero or negative. SRK_ERROR_LIMIT past SRK_MAX_TERMS or SRK_MAX_SR. */
SRK_API srk_status srk_cost_add(srk_cost *cost, srk_term term);

/* ---- Primitives: chances -------------------------------------------------------------------- */

/* Modifiers apply kind by kind in this order, whatever order they were added in. */
typedef enum srk_modifier_kind {
    SRK_MODIFIER_CAP = 0,      /* The skill counts as `amount` at most. */
    SRK_MODIFIER_ADD = 1,      /* `amount` percentage points. */
    SRK_MODIFIER_DIVIDE = 2,   /* By `amount`. The result of all divisions is rounded up. */
    SRK_MODIFIER_ADD_LAST = 3, /* `amount` percentage points that no division touches. */
} srk_modifier_kind;

typedef struct srk_modifier {
    const char *label;
    srk_modifier_kind kind;
    int amount;
} srk_modifier;

/* The percentage that `skill` comes to, never below 0. A division by less than 1 is skipped. */
SRK_API int srk_modify(int skill, const srk_modifier *modifiers, size_t count);

/* ---- Primitives: dice ----------------------------------------------------------------------- */

/* A generator that gives the same rolls on every platform. Copying it copies its future. */
typedef struct srk_dice {
    uint64_t state;
} srk_dice;

/* Each `stream` of a seed is independent: fight n of a batch uses stream n. */
SRK_API srk_dice srk_dice_seed(uint64_t seed, uint64_t stream);

/* A fair roll from 1 to `sides`, or 0 if `sides` is less than 1. */
SRK_API int srk_dice_roll(srk_dice *dice, int sides);

/* ---- Primitives: the timeline --------------------------------------------------------------- */

/* A clock, the actors' slots, and the queue of what they are doing.
 *
 * Times are strike ranks of the current round, which begins at 0; the first on which anything lands
 * is 1. Something carried over from an earlier round has a start below 0. */
typedef struct srk_timeline srk_timeline;

enum {
    SRK_MAX_LANES = 8,
    SRK_MAX_SLOTS = 8,
    SRK_TIE_KEYS = 4,
    SRK_MAX_PENDING = 256, /* Activities that one actor may have waiting. */
};

/* What becomes of an activity that would end after the round does. */
typedef enum srk_overflow {
    SRK_OVERFLOW_REFUSE = 0,
    SRK_OVERFLOW_CARRY = 1, /* It lands in a later round, provided that it starts in this one. */
    SRK_OVERFLOW_ALLOW = 2, /* It lands in this round all the same. */
    SRK_OVERFLOW_QUEUE = 3, /* It lands in a later round, even if it also starts in one. */
} srk_overflow;

/* The order of things within one strike rank. */
typedef enum srk_phase {
    SRK_PHASE_READY = -1,
    SRK_PHASE_BLOW = 0,
    SRK_PHASE_END = 1,
} srk_phase;

/* Something to be done. Start from {0}.
 *
 * Activities land in order of stage, strike rank, phase, tie keys, and lastly of being added. */
typedef struct srk_plan {
    int actor;
    int cost;       /* In strike ranks. Less than 0 counts as 0. */
    int not_before; /* The earliest strike rank on which it may land. */
    /* A bit for each lane that it occupies. An actor's activities take turns if they share a lane,
     * and otherwise run side by side. */
    unsigned lanes;
    bool interrupts; /* It goes first, and what the actor has under way pauses for it. */
    srk_overflow overflow;
    srk_phase phase;
    int stage;             /* From 0. Low first, ahead of time: an engagement, or a pass. */
    int tie[SRK_TIE_KEYS]; /* High first: DEX, say. */
} srk_plan;

/* A plan, and where it now stands on the timeline. */
typedef struct srk_activity {
    int id; /* From 0. It may be used again once the activity has landed or been cancelled. */
    int start;
    int end;
    /* It lands at the same moment as another actor's. Known once the first of them is taken. */
    bool simultaneous;
    srk_plan plan;
} srk_activity;

/* Starts in round 1. With a `round_length` of 0, a round lasts until nothing is left to land. */
SRK_API srk_status srk_timeline_new(const srk_allocator *allocator, int round_length,
                                    srk_timeline **timeline);
SRK_API void srk_timeline_free(srk_timeline *timeline);

/* Makes `timeline` the same as `original`, after which the two are independent. */
SRK_API srk_status srk_timeline_assign(srk_timeline *timeline, const srk_timeline *original);

/* Actors are numbered from 0. A new one has the round's full allowance of slots. */
SRK_API srk_status srk_timeline_add_actor(srk_timeline *timeline, int *actor);

SRK_API int srk_timeline_round(const srk_timeline *timeline);
SRK_API int srk_timeline_stage(const srk_timeline *timeline);
/* The strike rank that the round, or its present stage, has reached. */
SRK_API int srk_timeline_now(const srk_timeline *timeline);
/* Strike ranks since the fight began. It never goes down. */
SRK_API int64_t srk_timeline_elapsed(const srk_timeline *timeline);

/* Queues a plan. `activity`, if given, receives its times: on SRK_ERROR_NO_FIT, those that it would
 * have had. An interruption may push others out of the round: see srk_timeline_overflowing. */
SRK_API srk_status srk_timeline_add(srk_timeline *timeline, const srk_plan *plan,
                                    srk_activity *activity);

/* As srk_timeline_add, but only works out the times. */
SRK_API srk_status srk_timeline_preview(const srk_timeline *timeline, const srk_plan *plan,
                                        srk_activity *activity);

/* A waiting activity, or NULL. Pointers to activities last until the timeline next changes. */
SRK_API const srk_activity *srk_timeline_find(const srk_timeline *timeline, int id);

/* An actor's waiting activities in the order that he does them, then NULL. */
SRK_API const srk_activity *srk_timeline_first(const srk_timeline *timeline, int actor);
SRK_API const srk_activity *srk_timeline_after(const srk_timeline *timeline, int id);

/* Gives an activity the cost, earliest strike rank, stage and tie keys of `plan`. It keeps its
 * start, ends no earlier than now, and its successors follow. False, with no change, if it is not
 * waiting, a time is out of range, or it is simultaneous with what is landing. */
SRK_API bool srk_timeline_reprice(srk_timeline *timeline, int id, const srk_plan *plan);

/* Removes an activity; its successors start no earlier than now. False, with no change, if it is
 * not waiting, or is simultaneous with what is landing. */
SRK_API bool srk_timeline_cancel(srk_timeline *timeline, int id);

/* The first of an actor's activities that has been pushed past the round's end and may not be
 * carried, or NULL. It never lands: cancel it, or the end of the round will drop it. */
SRK_API const srk_activity *srk_timeline_overflowing(const srk_timeline *timeline, int actor);

/* Takes the next activity that lands this round on or before strike rank `until`, and moves the
 * clock to it. If there is none, returns false and moves the clock to `until`, or to the round's
 * end if that is sooner. Pass SRK_MAX_SR for the rest of the round. */
SRK_API bool srk_timeline_take(srk_timeline *timeline, int until, srk_activity *activity);

/* Whether something that is simultaneous with the last activity taken has yet to be. */
SRK_API bool srk_timeline_in_moment(const srk_timeline *timeline);

/* Begins the next round and refills every slot. SRK_ERROR_USAGE if something has yet to land. */
SRK_API srk_status srk_timeline_next_round(srk_timeline *timeline);

/* Slots are counters, numbered from 0, that each actor has afresh every round. */
typedef struct srk_slots {
    int count[SRK_MAX_SLOTS];
} srk_slots;

/* Sets what actors get from the next refill on. False if a count is negative. */
SRK_API bool srk_timeline_allow(srk_timeline *timeline, const srk_slots *allowance);
/* What an actor has left, or NULL if there is no such actor. */
SRK_API const srk_slots *srk_timeline_slots(const srk_timeline *timeline, int actor);
/* Takes all of `slots`, or else none and returns false. A negative count gives slots back. */
SRK_API bool srk_timeline_spend(srk_timeline *timeline, int actor, const srk_slots *slots);

/* ---- Contexts ------------------------------------------------------------------------------- */

/* What the host supplies: memory, scripts and limits. It must outlive all that is made from it, and
 * must not be changed while any of that is in use on another thread. */
typedef struct srk_context srk_context;

/* A new context reads no files, and so knows only the shipped rulesets. */
SRK_API srk_status srk_context_new(const srk_allocator *allocator, srk_context **context);
SRK_API void srk_context_free(srk_context *context);

/* A script as a reader found it. The reader owns it until `close`. */
typedef struct srk_source {
    const char *path; /* What error messages call it. */
    const char *text;
    size_t size;
    void *handle; /* For the reader's own use. */
} srk_source;

typedef struct srk_reader {
    /* Finds the script `name`. That is a plain name such as "my-rules" or "my-rules/spells", or, if
     * a user and not a script gave it, may be a path ending in ".lua". `from` is the path of the
     * script that asks, or NULL. SRK_ERROR_NOT_FOUND passes the name on to the shipped scripts. */
    srk_status (*open)(void *user, const char *name, const char *from, srk_source *source,
                       srk_error *error);
    void (*close)(void *user, srk_source *source); /* May be NULL. */
    void *user;
} srk_reader;

/* Replaces the context's reader. NULL leaves it with none. */
SRK_API void srk_context_set_reader(srk_context *context, const srk_reader *reader);

/* Installs the ready-made reader, and adds a folder to those that it searches. It looks for
 * NAME.lua and NAME/init.lua beside the script that asks, then in each folder in turn. A relative
 * path is tried in each folder. It follows any path that a fight's `rules` line gives. */
SRK_API srk_status srk_context_add_folder(srk_context *context, const char *folder);

/* docs/sandbox.md gives the defaults. */
typedef enum srk_limit {
    SRK_LIMIT_MEMORY = 0,      /* Bytes that one ruleset's scripts and state may hold. */
    SRK_LIMIT_FUEL = 1,        /* Steps of Lua for one piece of work, such as one landing. */
    SRK_LIMIT_STRING = 2,      /* Bytes in one Lua string. */
    SRK_LIMIT_SCRIPT_SIZE = 3, /* Bytes in one script. */
    SRK_LIMIT_DEPTH = 4,       /* Nesting of `extends`, `include` and `require`. */
    SRK_LIMIT_INSTANT = 5,     /* Things that one fighter may have land on one strike rank. */
    SRK_LIMIT_FIGHTERS = 6,    /* Fighters in one fight. */
    SRK_LIMIT_FIGHT_SIZE = 7,  /* Bytes in one fight's text. */
    SRK_LIMIT_EVENTS = 8,      /* Bytes of events that one fight may hold. */
} srk_limit;

/* SRK_ERROR_USAGE for an unknown limit or a value below 1. */
SRK_API srk_status srk_context_set_limit(srk_context *context, srk_limit limit, int64_t value);
/* 0 for an unknown limit. */
SRK_API int64_t srk_context_limit(const srk_context *context, srk_limit limit);

/* ---- Rulesets ------------------------------------------------------------------------------- */

/* A stack of scripts, read and checked, with values for its options. */
typedef struct srk_rules srk_rules;

/* The names of the rulesets and tweaks that are built in. */
SRK_API const char *srk_shipped_rules(size_t index);

/* `stack` is names, paths and OPTION=VALUE settings joined by "+", as in "rqg+my.lua+ties=dex". If
 * it does not begin with a whole ruleset, it goes on top of the default one. */
SRK_API srk_status srk_rules_load(const srk_context *context, const char *stack, srk_rules **rules,
                                  srk_error *error);
SRK_API void srk_rules_free(srk_rules *rules);

/* Sets an option from its text, such as "12", "additive" or "true". Not while a fight uses it. */
SRK_API srk_status srk_rules_set_option(srk_rules *rules, const char *name, const char *value,
                                        srk_error *error);

typedef struct srk_rules_info {
    const char *name; /* The whole stack. */
    const char *title;
    bool tweak; /* What was asked for is no whole ruleset, and was stacked on one. */
} srk_rules_info;

typedef enum srk_type {
    SRK_TYPE_FLAG = 0,
    SRK_TYPE_NUMBER = 1, /* Always whole. */
    SRK_TYPE_CHOICE = 2,
    SRK_TYPE_TEXT = 3,
    SRK_TYPE_DICE = 4, /* Such as 1D8+1. */
    SRK_TYPE_FIGHTER = 5,
    SRK_TYPE_WEAPON = 6,
    SRK_TYPE_SPELL = 7,
} srk_type;

typedef struct srk_words {
    const char *const *items;
    size_t count;
} srk_words;

/* The values that an option, a stat or an action's parameter may take. */
typedef struct srk_domain {
    srk_type type;
    int min, max;      /* For a number. */
    srk_words choices; /* For a choice. */
} srk_domain;

typedef struct srk_option_info {
    const char *name;
    const char *help;
    srk_domain domain;
    const char *value;         /* As it is now set. */
    const char *default_value; /* As the scripts leave it. */
} srk_option_info;

/* An action or a happening. */
typedef struct srk_verb_info {
    const char *name;
    const char *help;
    /* The ways to write it, such as "attack [<target>] [with <weapon>]". None, if only the rules
     * can bring it about. */
    srk_words forms;
    const char *script; /* The last script that had a say in it. */
} srk_verb_info;

typedef struct srk_stat_info {
    srk_type owner;  /* SRK_TYPE_FIGHTER, SRK_TYPE_WEAPON or SRK_TYPE_SPELL. */
    const char *key; /* What scripts call it. */
    srk_words names; /* What fights call it, the usual spelling first. */
    const char *help;
    srk_domain domain;
    /* If not 0, a typical value. A number written for a ruleset with another scale is converted by
     * the ratio of the two. */
    int scale;
} srk_stat_info;

typedef struct srk_script_info {
    const char *name;
    const char *path;
    const char *text;
    bool shipped;
} srk_script_info;

SRK_API const srk_rules_info *srk_rules_about(const srk_rules *rules);
SRK_API const srk_option_info *srk_rules_option(const srk_rules *rules, size_t index);
SRK_API const srk_verb_info *srk_rules_action(const srk_rules *rules, size_t index);
SRK_API const srk_verb_info *srk_rules_happening(const srk_rules *rules, size_t index);
SRK_API const srk_stat_info *srk_rules_stat(const srk_rules *rules, size_t index);
/* Every script that was read, in the order of reading. */
SRK_API const srk_script_info *srk_rules_script(const srk_rules *rules, size_t index);
/* The weapons or spells that a fight may name without describing them. */
SRK_API srk_words srk_rules_known(const srk_rules *rules, srk_type type);
SRK_API srk_words srk_rules_defences(const srk_rules *rules);

/* ---- Events --------------------------------------------------------------------------------- */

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

typedef struct srk_defence {
    const char *name;
    const char *closed; /* Why it cannot be used against this blow, or NULL if it is open. */
    const char *by;     /* Who would use it, or NULL if that is the blow's target. */
} srk_defence;

/* A named value: a flag or a number in `number`, and anything else in `text`. */
typedef struct srk_field {
    const char *key;
    srk_type type;
    int number;
    const char *text;
} srk_field;

/* Strings that an event does not have are NULL, and strike ranks SRK_NONE. docs/events.md says
 * which kinds have what. */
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
    int id;           /* From 1, and the same in every event about one action. Otherwise 0. */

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
} srk_event;

/* One of an event's details, or NULL. */
SRK_API const srk_field *srk_event_detail(const srk_event *event, const char *key);

/* Receives text a piece at a time. The piece is borrowed, and does not end in NUL. */
typedef void (*srk_writer)(void *user, const char *text, size_t size);

/* Writes an event as one line of JSON, without the newline. */
SRK_API srk_status srk_event_write_json(const srk_event *event, srk_writer writer, void *user);

/* ---- Fights --------------------------------------------------------------------------------- */

/* A fight in progress. Each has a Lua state of its own, so fights may run on separate threads. */
typedef struct srk_fight srk_fight;

/* Start from {0}. */
typedef struct srk_fight_settings {
    uint64_t seed;
    uint64_t stream; /* Which of the seed's streams of dice to use. */
    bool roll;       /* Whether the rules settle outcomes with dice. */
    bool windows;    /* Whether to report, by SRK_EVENT_WINDOW, when defences open and close. */
} srk_fight_settings;

/* `rules` must outlive the fight. `settings` may be NULL. */
SRK_API srk_status srk_fight_new(const srk_rules *rules, const srk_fight_settings *settings,
                                 srk_fight **fight, srk_error *error);
SRK_API void srk_fight_free(srk_fight *fight);

/* Carries out one line of the fight language. A refused action is an event, and no error. */
SRK_API srk_status srk_fight_say(srk_fight *fight, const char *line, srk_error *error);

/* Lands the next thing in this round. `landed`, if given, is set false when nothing was left. */
SRK_API srk_status srk_fight_step(srk_fight *fight, bool *landed, srk_error *error);

/* Lands all that is left of this round, and ends it. */
SRK_API srk_status srk_fight_finish_round(srk_fight *fight, srk_error *error);

/* Everything that has happened, oldest first. The list only grows. */
SRK_API size_t srk_fight_event_count(const srk_fight *fight);
SRK_API const srk_event *srk_fight_event(const srk_fight *fight, size_t index);

/* The events that the rest of a round would bring, if nobody spoke and no dice were rolled. */
typedef struct srk_forecast srk_forecast;

/* Leaves the fight as it was. The fight must outlive the forecast. */
SRK_API srk_status srk_forecast_new(srk_fight *fight, srk_forecast **forecast, srk_error *error);
SRK_API void srk_forecast_free(srk_forecast *forecast);
SRK_API const srk_event *srk_forecast_event(const srk_forecast *forecast, size_t index);

/* ---- Scenarios ------------------------------------------------------------------------------ */

/* A fight file, read and checked against the ruleset that it will be played under. */
typedef struct srk_scenario srk_scenario;

/* Start from {0}. */
typedef struct srk_scenario_settings {
    const char *name; /* What error messages call the text. */
    /* A stack to use in place of the `rules` line. One that begins with a tweak or a setting goes
     * on top of that line. */
    const char *rules;
    srk_words options; /* Each "OPTION=VALUE". They override the text's own. */
    /* Stacks whose words, like those of the shipped rulesets, are undefined and not mistakes. */
    srk_words rivals;
} srk_scenario_settings;

/* `text` is UTF-8 or UTF-16, and need not end in NUL. `settings` may be NULL. */
SRK_API srk_status srk_scenario_read(const srk_context *context, const char *text, size_t size,
                                     const srk_scenario_settings *settings, srk_scenario **scenario,
                                     srk_error *error);
SRK_API void srk_scenario_free(srk_scenario *scenario);

SRK_API const srk_rules *srk_scenario_rules(const srk_scenario *scenario);
/* What the `seed` line gives, or 0. */
SRK_API uint64_t srk_scenario_seed(const srk_scenario *scenario);

/* Plays every round in a new fight, which the scenario must outlive. With NULL `settings`, the
 * scenario's own seed is used. With dice, it goes on under standing orders until one side is left,
 * or the ruleset's option `round_limit` makes it a draw. */
SRK_API srk_status srk_scenario_play(const srk_scenario *scenario,
                                     const srk_fight_settings *settings, srk_fight **fight,
                                     srk_error *error);

/* How one `expect` line fared. */
typedef struct srk_verdict {
    int line;
    int round;
    bool holds;
    const char *expected; /* The line, after "expect". */
    const char *found;    /* What happened, in words. */
} srk_verdict;

/* Judges each `expect` line in turn against a fight that the scenario played. The verdict is
 * borrowed for the length of the call to `receive`. */
SRK_API srk_status srk_scenario_judge(const srk_scenario *scenario, const srk_fight *fight,
                                      void (*receive)(void *user, const srk_verdict *verdict),
                                      void *user);

/* ---- Cards ---------------------------------------------------------------------------------- */

/* A crib sheet for each fighter or group of a scenario. Its lines are what the ruleset's `card`
 * asks to have tried, each in a fresh round against a foe who does nothing. */
typedef struct srk_cards srk_cards;

typedef struct srk_card {
    const char *fighter;
    /* What he was given for each line's `improved`, such as "one DEX SR less". NULL if the ruleset
     * has nothing to give him, and then `improved` is the same as `outcome`. */
    const char *improvement;
} srk_card;

typedef struct srk_card_outcome {
    bool fits;           /* All of it lands, and within the round. */
    const char *summary; /* Such as "7", "2 shots: 2, 9", "4, round 2 SR 2" or "no". */
    const char *reason;  /* Why some of it never lands, or NULL. */
    const srk_event *const *acts;
    size_t act_count;
} srk_card_outcome;

typedef struct srk_card_line {
    const char *section;
    const char *name;
    const srk_card_outcome *outcome, *improved;
} srk_card_line;

/* The scenario must outlive the cards. */
SRK_API srk_status srk_cards_new(const srk_scenario *scenario, srk_cards **cards, srk_error *error);
SRK_API void srk_cards_free(srk_cards *cards);
SRK_API const srk_card *srk_cards_card(const srk_cards *cards, size_t card);
SRK_API const srk_card_line *srk_cards_line(const srk_cards *cards, size_t card, size_t line);

/* Writes them as a JSON object on one line, without the newline. */
SRK_API srk_status srk_cards_write_json(const srk_cards *cards, srk_writer writer, void *user);

/* ---- Checking a ruleset --------------------------------------------------------------------- */

/* What is wrong with a ruleset: in what it declares, and in random fights played under it. */
typedef struct srk_checkup srk_checkup;

typedef struct srk_checkup_settings {
    uint64_t seed;
    size_t fights; /* How many random fights to play. Fewer are, if they meet many errors. */
} srk_checkup_settings;

typedef enum srk_flaw_kind {
    SRK_FLAW_FAULT = 0,       /* The ruleset does not load until this is put right. */
    SRK_FLAW_DOUBT = 1,       /* It loads, but probably does not do what was meant. */
    SRK_FLAW_IN_FIGHT = 2,    /* A script failed, or reached a limit, in `fight`. */
    SRK_FLAW_IN_FORECAST = 3, /* The same, but only if `fight` is forecast as it is played. */
} srk_flaw_kind;

typedef struct srk_flaw {
    srk_flaw_kind kind;
    srk_error error;
    const char *fight; /* The text of a fight file, made as small as it can be, or NULL. */
    bool roll;         /* The fight must be played with dice. */
} srk_flaw;

typedef struct srk_checkup_info {
    const char *rules; /* The whole stack, or NULL if a fault keeps it from loading. */
    srk_words printed; /* By the scripts, as they loaded. */
    size_t fights, rounds;
    size_t lines, mistakes; /* Lines played, and lines left out as the fight's own mistakes. */
    size_t accepted, refused, landed; /* Actions. */
    /* Those that a fight can name, but that never came about, and so were not tried in full. */
    srk_words unseen_actions, unseen_happenings;
} srk_checkup_info;

/* Fails if the scripts cannot be found, compiled or run at all. With NULL `settings`, no fight is
 * played. The same settings give the same flaws. */
SRK_API srk_status srk_checkup_new(const srk_context *context, const char *stack,
                                   const srk_checkup_settings *settings, srk_checkup **checkup,
                                   srk_error *error);
SRK_API void srk_checkup_free(srk_checkup *checkup);
SRK_API const srk_checkup_info *srk_checkup_about(const srk_checkup *checkup);
SRK_API const srk_flaw *srk_checkup_flaw(const srk_checkup *checkup, size_t index);

/* ---- Simulation ----------------------------------------------------------------------------- */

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

/* `scenarios` are one fight as read under each ruleset. They need not outlive the simulation. If
 * any fight ends in an error, that of the first such fight is returned, with its number from 1. */
SRK_API srk_status srk_simulate(const srk_scenario *const *scenarios, size_t count,
                                const srk_simulation_settings *settings,
                                srk_simulation **simulation, srk_error *error);
SRK_API void srk_simulation_free(srk_simulation *simulation);

SRK_API const srk_odds *srk_simulation_odds(const srk_simulation *simulation, size_t scenario);
/* Sides are in the order that they joined, which is the same under every ruleset. */
SRK_API const srk_side_odds *srk_simulation_side(const srk_simulation *simulation, size_t scenario,
                                                 size_t side);

/* Writes one scenario's odds as a JSON object on one line, without the newline. */
SRK_API srk_status srk_simulation_write_json(const srk_simulation *simulation, size_t scenario,
                                             srk_writer writer, void *user);

/* ---- Comparisons ---------------------------------------------------------------------------- */

/* One fight as several rulesets played it, action by action. Each ruleset has a column, and is
 * compared with the one in column 0. */
typedef struct srk_comparison srk_comparison;

/* The fights must have been played from the same text, and must outlive the comparison unchanged.
 * One is enough: nothing then differs, but it can still be drawn. */
SRK_API srk_status srk_comparison_new(const srk_fight *const *fights, size_t count,
                                      srk_comparison **comparison, srk_error *error);
SRK_API void srk_comparison_free(srk_comparison *comparison);

typedef struct srk_column {
    const char *label; /* What sentences call the ruleset: its name, unless that is long. */
    const char *name;
    bool needs_key; /* The label leaves out more of the name than column 0's name would supply. */
    const char *title;
    int round_length; /* 0 if rounds have no fixed length. */
    bool by_order; /* Its times and column 0's are not on one scale, so only order is compared. */
    size_t difference_count;
} srk_column;

typedef enum srk_fate {
    SRK_FATE_ABSENT = 0,     /* It does not arise under this ruleset. */
    SRK_FATE_LANDS = 1,      /* Or, for a happening, happens. */
    SRK_FATE_STANDS = 2,     /* It is accepted and has no strike rank, like a parry. */
    SRK_FATE_UNFINISHED = 3, /* It is still under way when the fight ends. */
    SRK_FATE_CANCELLED = 4,
    SRK_FATE_NO_FIT = 5,
    SRK_FATE_REFUSED = 6, /* For any other reason. */
    SRK_FATE_UNDEFINED = 7,
} srk_fate;

/* What became of an action under one ruleset. */
typedef struct srk_course {
    srk_fate fate;
    const srk_event *event; /* The one that settled it. NULL if it is absent. */
    /* When it starts and lands, or would have, counted from the beginning of its row's round. They
     * are SRK_NONE if it has no such time. */
    int start, end;
    int place;           /* From 1, among the actions that land in one round. Otherwise 0. */
    bool differs;        /* From column 0, in its fate or its time. */
    const char *summary; /* Such as "SR 7", "SR 2 of round 3" or "does not fit". */
    const char *detail;  /* Its arithmetic, and the reason if it does not land. May be "". */
} srk_course;

/* One action or happening, or one word that some ruleset lacks. */
typedef struct srk_row {
    int round; /* In which it was declared. */
    int line;
    const char *actor; /* NULL for an option. */
    const char *text;
    bool is_action;
    /* `actor`, and the others of his group who fare exactly as he does, such as "Broo 1-20". NULL
     * where a table can leave the row out: for those others, and for a word that is only a stat, an
     * option or the like. */
    const char *who;
    const srk_course *courses; /* One for each column. */
} srk_row;

typedef enum srk_difference_kind {
    SRK_DIFFERENCE_CLOCK = 0, /* Rounds have another length, or time is told in another way. */
    SRK_DIFFERENCE_ORDER = 1,
    SRK_DIFFERENCE_NO_FIT = 2,
    SRK_DIFFERENCE_FITS = 3,
    SRK_DIFFERENCE_ROUND = 4, /* It lands in another round. */
    SRK_DIFFERENCE_CANCELLED = 5,
    SRK_DIFFERENCE_REFUSED = 6,
    SRK_DIFFERENCE_ALLOWED = 7, /* It is no longer cancelled or refused. */
    SRK_DIFFERENCE_MOVED = 8,
    SRK_DIFFERENCE_ADDED = 9,    /* Only this column's rules bring it about. */
    SRK_DIFFERENCE_DROPPED = 10, /* Only column 0's do. */
    SRK_DIFFERENCE_CHANGED = 11, /* It has another target, weapon or result. */
    SRK_DIFFERENCE_DEFENCE = 12,
    SRK_DIFFERENCE_CHANCE = 13,
    SRK_DIFFERENCE_UNDEFINED = 14, /* Under one of the two. */
} srk_difference_kind;

/* One difference covers all the fighters and rounds for which it is the same. */
typedef struct srk_difference {
    srk_difference_kind kind;
    const char *name; /* The kind, as JSON spells it. */
    size_t column;
    const char *text;  /* A sentence. */
    const char *cause; /* Such as "magic points: 1 under rqg, 2 under rqg-quickstart", or NULL. */
    srk_words terms;   /* The names of the terms that are to blame. */
    const size_t *rows;
    size_t row_count;
} srk_difference;

SRK_API const srk_column *srk_comparison_column(const srk_comparison *comparison, size_t index);
/* Round by round, in the order that they land in column 0. */
SRK_API const srk_row *srk_comparison_row(const srk_comparison *comparison, size_t index);
/* Column by column, and the weightiest first. */
SRK_API const srk_difference *srk_comparison_difference(const srk_comparison *comparison,
                                                        size_t index);

/* Each of these writes a whole document, in which whatever users and scripts wrote is only text.
 * `odds` may be NULL, and must otherwise be of the same rulesets in the same order. After an error
 * the document is incomplete. */

/* One object on one line, without the newline. docs/compare.md describes it. */
SRK_API srk_status srk_comparison_write_json(const srk_comparison *comparison,
                                             const srk_simulation *odds, srk_writer writer,
                                             void *user);
/* The timelines. They show the windows for defence if the fights were played with `windows`. */
SRK_API srk_status srk_comparison_write_svg(const srk_comparison *comparison, srk_writer writer,
                                            void *user);
/* A report that needs no other file, no script and no network. */
SRK_API srk_status srk_comparison_write_html(const srk_comparison *comparison, const char *title,
                                             const srk_simulation *odds, srk_writer writer,
                                             void *user);

#ifdef __cplusplus
}
#endif

#endif
