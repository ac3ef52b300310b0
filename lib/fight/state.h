/* The inside of a fight. */
#ifndef SRK_FIGHT_STATE_H
#define SRK_FIGHT_STATE_H

#include <lauxlib.h>
#include <string.h>

#include "fight/fight.h"
#include "fight/world.h"
#include "script/context.h"

typedef struct srk_log {
    srk_arena arena;
    SRK_VECTOR(srk_event *) events;
} srk_log;

typedef struct srk_journal_entry {
    srk_instruction command;
    bool late; /* A `fails` that came after the attempt, and so applies from its round's start. */
} srk_journal_entry;

/* Some commands in a row. */
typedef struct srk_instructions {
    const srk_instruction *items;
    size_t count;
} srk_instructions;

/* Someone's turn to declare. */
typedef struct srk_turn {
    int key, order, fighter;
} srk_turn;

enum { SRK_MAX_MODIFIERS = 32 };

typedef struct srk_modifiers {
    srk_modifier items[SRK_MAX_MODIFIERS];
    size_t count;
    bool open; /* Whether scripts may add to them just now. */
} srk_modifiers;

enum { SRK_MAX_ANSWERS = 256, SRK_UNANSWERED = SRK_NONE + 1 };

/* What the rules said of a routine blow: see routine.c. */
typedef struct srk_answer {
    uint64_t routine, foe_routine;
    const void *fighter;
    int act, question;
    int value;
} srk_answer;

struct srk_fight {
    const srk_rules *rules;
    const srk_allocator *allocator;
    srk_fight_settings settings;
    srk_sandbox *sandbox;
    lua_State *lua;
    srk_program program;
    srk_world world;
    srk_world
        spare; /* What a forecast is played in, or what a simulation starts each fight from. */

    srk_world sketch; /* What a held ruling is tried in, for the length of one transaction. */

    srk_tape tape;
    bool seed_alone; /* A simulation whose dice are all the seed's, and so need no looking up. */
    bool sealed;     /* A twin: it borrows the tape, and may draw no die afresh. */

    srk_instructions trial; /* What each fight of a simulation has to carry out, from `spare` on. */
    srk_ref snapshot;       /* The Lua half of that start. */
    uint64_t routines;
    int landing;               /* The act that is, and its table, which saves looking it up. */
    const void *landing_table; /* NULL between landings. */
    srk_answer answers[SRK_MAX_ANSWERS];

    SRK_VECTOR(srk_journal_entry) journal;
    bool damaged;    /* A command failed part-way, so the world must be rebuilt from the journal. */
    srk_place place; /* Of the command being carried out. */
    int clause;      /* Of the statement being declared, from 1. Otherwise 0. */
    const srk_phrase *phrase; /* That clause. */
    srk_aim aim;              /* Of that clause, for the acts that the rules make of it. */

    bool strict; /* That command is being said live: see srk_object. */
    bool ruling; /* It is a ruling, whose events are marked. */
    int went_to; /* The act that a bare `next` last landed, or SRK_NOBODY. */
    /* Where this round begins in `history`, from 1, if the host has seen none of it. Otherwise 0.
     */
    size_t unseen_round;

    srk_log history;
    srk_log discarded; /* For the events that a replay makes again. */
    srk_log *log;      /* Where events go just now. NULL if nobody is watching. */
    bool forecasting;
    bool stepped; /* Whether the last step landed anything. */
    int asking; /* Above 0 while a script is only being asked a question, and may change nothing. */
    int changing; /* Above 0 while the engine is making a change that a script has called for. */
    srk_ref answerer; /* The function whose answer is being read, and is to blame if it is wrong. */
    srk_modifiers modifiers;

    srk_arena arena;
    srk_arena text_arena;
    srk_map texts;       /* Each label and name once. */
    srk_map party_index; /* By name. */
    srk_map side_index;  /* By folded name. */
    uint64_t worlds;     /* How often the world has been begun afresh. */
    SRK_VECTOR(srk_party) parties;
    SRK_VECTOR(srk_turn) turns;
    void *reader_state;
};

#define SRK_MUST_PUSH(fight, vector, ...)                                                          \
    ((void)(SRK_PUSH((fight)->allocator, vector, __VA_ARGS__) || srk_must((fight)->lua, NULL)))

static inline srk_fighter *srk_fighter_at(const srk_fight *fight, int fighter) {
    return &fight->world.fighters.items[fighter];
}

static inline srk_side *srk_side_of(const srk_fight *fight, int fighter) {
    return &fight->world.sides.items[fight->world.fighters.items[fighter].side];
}

static inline srk_act *srk_act_at(const srk_fight *fight, int act) {
    return &fight->world.acts.items[act];
}

static inline bool srk_party_has(srk_party party, int fighter) {
    return fighter >= party.first && fighter < party.first + party.count;
}

/* Any action answers to NULL. */
static inline bool srk_action_is(const srk_action *action, const char *name) {
    return !name || strcmp(name, action->verb->info.name) == 0;
}

static inline int srk_now(const srk_fight *fight) {
    return fight->world.progress.round ? srk_timeline_now(fight->world.timeline) : 0;
}

static inline void srk_push_ref(lua_State *lua, srk_ref ref) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, ref);
}

#endif
