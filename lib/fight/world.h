/* All that changes as a fight goes on. Copying it is what makes a forecast possible. */
#ifndef SRK_FIGHT_WORLD_H
#define SRK_FIGHT_WORLD_H

#include "fight/tape.h"
#include "script/program.h"

enum { SRK_NOBODY = -1 };

typedef struct srk_statement {
    const srk_phrase *phrases;
    size_t count;
    int order; /* From 1, as they were written this round. 0 if there is no statement. */
} srk_statement;

enum { SRK_MAX_ROUTINE = 4 };

/* Acts that a simulation repeats from round to round: see routine.c. */
typedef struct srk_routine {
    uint64_t id; /* Never the same twice, in any fight of a simulation. 0 if there is none. */
    int count;
    int acts[SRK_MAX_ROUTINE];
    int turn_key; /* Where he last came in the order of declaring. */
} srk_routine;

/* What the engine keeps on a fighter. His number is the same here, on the timeline, and (plus one)
 * as the `id` of his Lua table, which holds all that the rules care about. */
typedef struct srk_fighter {
    const char *name;
    int side;
    bool out;
    srk_statement said, usually;
    srk_statement earlier; /* What he said in the last round in which he spoke. */
    srk_routine routine;
    int planned;        /* Acts that he has carried into this round, or had accepted in it. */
    bool declared;      /* This round, so that another statement is a change of intent. */
    bool asked;         /* The rules want a statement, which is then no change of intent. */
    srk_place asked_at; /* In the script that last had him declare this round, if one has. */
    const char *stale;  /* Why his costs must be worked out again, or NULL. */
    /* For the limits on how much may land. */
    int landings, instant_landings, last_stage, last_sr;
    bool windows_told; /* This round. */
    uint64_t closed;   /* A bit for each defence, as last reported. */
} srk_fighter;

typedef struct srk_side {
    const char *name;
    int standing;      /* Its fighters who are still in. */
    int lost, spoiled; /* Actions refused, and actions cancelled against their actors' will. */
} srk_side;

typedef enum srk_act_state {
    SRK_ACT_FREE,
    SRK_ACT_PROPOSED,
    SRK_ACT_STANDING, /* Accepted, and has no marker. */
    SRK_ACT_WAITING,
    SRK_ACT_LANDED,
    SRK_ACT_CANCELLED,
    SRK_ACT_RESTING, /* Part of a routine, and not yet taken up again this round. */
} srk_act_state;

/* The fighters that one name stands for. */
typedef struct srk_party {
    int first, count;
    uint64_t world; /* The fight's `worlds` when the name was given. */
} srk_party;

/* Who may take the place of a target that is out of the fight. */
typedef struct srk_aim {
    srk_party named; /* First the rest of those whom its statement named, if it named any. */
    bool any_foe;    /* And then any foe. */
} srk_aim;

/* One action of a statement. */
typedef struct srk_clause {
    const srk_phrase *phrase;
    int number; /* From 1. */
    bool standing;
} srk_clause;

/* One use of an action. Its number (plus one) is the `id` of its Lua table, and is free again when
 * the round in which it was settled ends. */
typedef struct srk_act {
    srk_act_state state;
    const srk_action *action;
    int actor;
    int foe;                 /* The target, if it is a hostile act. */
    srk_aim aim;             /* Who else will do. */
    int activity;            /* On the timeline, while it waits. */
    int start, end;          /* As last reported. */
    int latest;              /* The last strike rank on which it may land. */
    const char *waiting_for; /* What its not-before time is called. */
    int serial;
    int line;          /* Of the fight. */
    srk_clause clause; /* That it is, or that the rules made it of. Otherwise {0}. */
    bool by_rules;
    bool ruled;       /* The GM forced it or put it, so it need not fit. */
    bool pinned;      /* He put it. */
    bool passed;      /* It landed on the way to an act that a `next` named. */
    srk_place origin; /* In the script that made it, if one did. */
    srk_slots used;
    srk_plan plan; /* As it was first queued. */
} srk_act;

/* A `fails` line, for one fighter, who is SRK_NOBODY until he has joined. */
typedef struct srk_failure {
    int fighter;
    const char *subject, *action;
    int sr, line;
    bool used;
} srk_failure;

/* A clause that was refused this round, or has ceased to fit, and that the GM may yet force. */
typedef struct srk_setback {
    int fighter; /* SRK_NOBODY once he has. */
    const srk_action *action;
    srk_clause clause;
    int serial;
    int declared; /* When it was refused, or SRK_NONE if it was cancelled and must begin afresh. */
} srk_setback;

typedef struct srk_held_ruling {
    srk_instruction command;
    int statements; /* How many had been made when it was. */
} srk_held_ruling;

/* The Lua tables that hold the rules' own state. */
typedef enum srk_store {
    SRK_STORE_FIGHTERS,
    SRK_STORE_ACTS,
    SRK_STORE_SCENE,
    SRK_STORE_PAIRS,
    SRK_STORE_COUNT,
} srk_store;

typedef struct srk_progress {
    srk_dice dice;
    bool rolling;       /* Whether outcomes are settled with dice. */
    bool moment_rolled; /* A `roll` has settled part of the moment that is landing. */
    int round;
    srk_round_state state;
    int statements, serials, moments;
    int watched_stage, watched_sr; /* How far into this round the windows have been followed. */
    int ready;                     /* How many fighters the rules have been told are. */
    int sides_standing;
    /* Whether a blow has landed; the side that struck it, or SRK_NOBODY if several did at once; and
     * whether its moment is still going on. */
    bool struck, first_moment;
    int first_striker;
    /* The first fighter still in, and the first who is on another side than he is. Each is only a
     * place to start looking from. */
    int first_in, first_rival;
} srk_progress;

typedef struct srk_world {
    srk_progress progress;
    srk_timeline *timeline;
    srk_ref stores[SRK_STORE_COUNT];
    SRK_VECTOR(srk_fighter) fighters;
    SRK_VECTOR(srk_side) sides;
    SRK_VECTOR(srk_act) acts;
    SRK_VECTOR(srk_cost) costs; /* Of each act, but only while the fight is watched. */
    SRK_VECTOR(int) free_acts;
    SRK_VECTOR(int) act_of_activity;
    SRK_VECTOR(int) stale;
    SRK_VECTOR(srk_failure) failures;
    SRK_VECTOR(srk_setback) setbacks;
    SRK_VECTOR(srk_held_ruling) held;
    SRK_VECTOR(int) leavers; /* Removed between rounds, when the rules can do nothing about it. */
    SRK_VECTOR(srk_roll) given; /* By `dice` lines. */
    SRK_VECTOR(srk_reading_place) places;
} srk_world;

/* Each of these raises, and leaves the world fit only for another of them. Start from {0}. */
void srk_world_reset(lua_State *lua, const srk_program *program, srk_dice dice, srk_world *world);
void srk_world_assign(lua_State *lua, const srk_program *program, srk_world *world,
                      const srk_world *original);

/* Notes all that is in `world`, in `saved` and in the Lua value that it returns. Restoring puts the
 * same world back as it was, with the same tables. */
srk_ref srk_world_save(lua_State *lua, const srk_program *program, const srk_world *world,
                       srk_world *saved);
void srk_world_restore(lua_State *lua, const srk_program *program, srk_world *world,
                       const srk_world *saved, srk_ref snapshot);

/* Its Lua tables go when the state does. */
void srk_world_free(const srk_allocator *allocator, srk_world *world);
/* Lets those go too, but keeps their places in the registry for next time. It never raises. */
void srk_world_discard(lua_State *lua, const srk_allocator *allocator, srk_world *world);

#endif
