/* The inside of a fight. */
#ifndef SRK_FIGHT_STATE_H
#define SRK_FIGHT_STATE_H

#include <lauxlib.h>
#include <stdatomic.h>
#include <string.h>

#include "fight/fight.h"
#include "rules/lua_rules.h"

/* ---- dice_tape.c ---- */

typedef struct srk_taped_roll {
    srk_roll roll;
    bool by_host;
} srk_taped_roll;

/* All that has been rolled. It outlasts the world, so that a replay finds the same results. */
typedef SRK_VECTOR(srk_taped_roll) srk_tape;

/* How far a world has read, for dice of one size. */
typedef struct srk_tape_position {
    int sides;
    size_t given, taped;
} srk_tape_position;

/* These raise on failure. */
int srk__draw(srk_fight *fight, int sides);
void srk__give_dice(srk_fight *fight, const srk_instruction *command);
void srk__load_tape(srk_fight *fight, const srk_instruction *command);
/* Whether a `dice` line has a result waiting for a die of that size. */
bool srk__is_die_given(srk_fight *fight, int sides);
/* The first result of a `dice` line, from `*index` on, that no roll has used; or NULL. */
const srk_roll *srk__next_unused_die(const srk_fight *fight, size_t *index);
void srk__clear_given_dice(srk_fight *fight);
/* Tells the GM of those results, unless he has been told since the last `dice` line. */
void srk__note_unused_dice(srk_fight *fight);

/* Forgets what a failed command added, from `first` on, unless it would mean asking the host again.
 */
void srk__trim_tape(srk_fight *fight, size_t first);

/* ---- seeded_dice.c ---- */

/* Dice and occasions are counted in so many classes. Two kinds that share one are merely less well
 * paired. */
enum { SRK_DICE_CLASSES = 16 };

/* What the next dice are for, such as one fighter's second attack of a round. */
typedef struct srk_occasion {
    uint64_t key; /* Of its fighter and its kind. */
    int nth;      /* Among those, in this round. */
    int drawn[SRK_DICE_CLASSES];
} srk_occasion;

/* The kinds that are not an action's landing, whose kind is its `dice_key`. */
enum { SRK_OCCASION_ROUND, SRK_OCCASION_DECLARING };

/* `fighter` may be SRK_NOBODY. */
void srk__begin_occasion(srk_fight *fight, int fighter, uint64_t kind);
int srk__roll_seeded(srk_fight *fight, int sides);
/* From 1 to SRK_MAX_SR, and the same throughout a fight. `other` may be SRK_NOBODY. */
int srk__tie_break(srk_fight *fight, int fighter, int other);

/* ---- roll_answers.c ---- */

enum { SRK_MAX_ROLL_RESULTS = 48 };

/* What the GM has said of the rolls of the act that is landing. */
typedef struct srk_answers {
    bool open;             /* That act is landing. */
    int actor;             /* Whose it is. */
    srk_fields left;       /* Each a number or a word. */
    const char *last_word; /* That answered the last roll, or NULL. */
    srk_needed_roll next;  /* What the rules have said of the next roll. */
    srk_roll_result results[SRK_MAX_ROLL_RESULTS];

    bool stops; /* At a roll that has no answer, which is then `needed`. */
    const srk_needed_roll *needed;
    size_t events_before; /* How many there were when it stopped. */
} srk_answers;

/* ---- world.c ---- */

enum { SRK_NOBODY = -1 };

typedef struct srk_statement {
    const srk_phrase *phrases;
    size_t count;
    int order;    /* From 1, as they were written this round. 0 if there is no statement. */
    int first_id; /* If it is held: the first of the ids that are set aside for it. */
} srk_statement;

/* What the engine keeps on a fighter. His number is the same here, on the timeline, and (plus one)
 * as the `id` of his Lua table, which holds all that the rules care about. */
typedef struct srk_fighter {
    const char *name;
    const char *id;         /* The host's own, or NULL. */
    uint64_t dice_key;      /* The hash of the name that he joined with. */
    const char *group_name; /* NULL unless he is one of a group. */
    int side;
    int group,
        next_member; /* The first of his group, or else himself; and the next, or SRK_NOBODY. */
    bool out;
    int first_id;     /* Of the ids set aside for what he does this round if he says nothing. */
    bool round_begun; /* The rules have been told that this round has begun for him. */
    srk_statement said, usually;
    srk_statement earlier; /* What he said in the last round in which he spoke. */
    bool carries;          /* He has acts that go on from the last round. */
    bool declared;         /* This round, so that another statement is a change of intent. */
    bool asked;            /* The rules want a statement, which is then no change of intent. */
    srk_place asked_at;    /* In the script that last had him declare this round, if one has. */
    const char *stale;     /* Why his costs must be worked out again, or NULL. */
    /* For the limits on how much may land. */
    int landings, instant_landings, last_stage, last_sr;
    int occasions[SRK_DICE_CLASSES]; /* For dice, so far this round. */
    bool windows_told;               /* This round. */
    uint64_t closed;                 /* A bit for each defence, as last reported. */
} srk_fighter;

typedef struct srk_side {
    const char *name;
    int standing;      /* Its fighters who are still in. */
    int lost, spoiled; /* Actions refused, and actions cancelled against their actors' will. */
    bool has_players;
} srk_side;

typedef enum srk_act_state {
    SRK_ACT_FREE,
    SRK_ACT_PROPOSED,
    SRK_ACT_STANDING, /* Accepted, and has no marker. */
    SRK_ACT_WAITING,
    SRK_ACT_LANDED,
    SRK_ACT_CANCELLED,
} srk_act_state;

/* The fighters that one name stands for. */
typedef struct srk_fighter_range {
    int first, count; /* As they first joined. `count` is 0 for nobody. */
    bool is_group;    /* Which others may join later. */
    uint64_t world;   /* The fight's `worlds` when the name was given. */
} srk_fighter_range;

/* Who may take the place of a target that is out of the fight. */
typedef struct srk_fallback_targets {
    srk_fighter_range
        named;    /* First the rest of those whom its statement named, if it named any. */
    bool any_foe; /* And then any foe. */
} srk_fallback_targets;

/* One action of a statement. */
typedef struct srk_clause {
    const srk_phrase *phrase;
    int number; /* From 1. */
    bool standing;
    int id;     /* That is set aside for it, or 0. */
    int target; /* Whom a condition chose in place of its own target, plus one; or 0. */
} srk_clause;

/* One use of an action. Its number (plus one) is the `id` of its Lua table, and is free again when
 * the round in which it was settled ends. */
typedef struct srk_act {
    srk_act_state state;
    const srk_action *action;
    int actor;
    int foe;                  /* The target, if it is a hostile act. */
    srk_fallback_targets aim; /* Who else will do. */
    int activity;             /* On the timeline, while it waits. */
    int start, end;           /* As last reported. */
    int latest;               /* The last strike rank on which it may land. */
    const char *waiting_for;  /* What its not-before time is called. */
    bool stated;              /* Its action's `at` gave its time, whose terms then count */
    int stated_from;          /* from this strike rank, and not from its start. */
    int own_stage;            /* As the ruleset gives it. */
    bool stage_had_passed;    /* When it was last priced. */
    int id;                   /* As events give it. */
    int line;                 /* Of the fight. */
    srk_clause clause;        /* That it is, or that the rules made it of. Otherwise {0}. */
    bool by_rules;
    bool ruled;       /* The GM forced it or put it, so it need not fit. */
    bool pinned;      /* He put it. */
    bool passed;      /* It landed on the way to an act that a `next` named. */
    srk_place origin; /* In the script that made it, if one did. */
    srk_slots used;
} srk_act;

/* A `fails` line, for one fighter, who is SRK_NOBODY until he has joined. */
typedef struct srk_failure {
    int fighter;
    const char *subject, *action;
    int sr, line;
    bool used;
} srk_failure;

/* A clause that was refused this round, or has ceased to fit, and that the GM may yet force. */
typedef struct srk_refused_clause {
    int fighter; /* SRK_NOBODY once he has. */
    const srk_action *action;
    srk_clause clause;
    int id;
    int declared; /* When it was refused, or SRK_NONE if it was cancelled and must begin afresh. */
} srk_refused_clause;

typedef struct srk_held_ruling {
    srk_instruction command;
    int statements; /* How many had been made when it was. */
    int first_id;   /* Of those set aside for the actions that it forces, or 0. */
} srk_held_ruling;

/* A command that gave some fighters stats or gear, kept so that one of them can be copied. */
typedef struct srk_definition {
    srk_instruction command;
    srk_fighter_range fighters;
    int joined; /* How many had then joined the fight. */
} srk_definition;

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
    srk_occasion occasion;
    int occasions;      /* That were nobody's, so far this round. */
    bool seed_used;     /* What has happened depends on the seed. */
    bool rolling;       /* Whether outcomes are settled with dice. */
    bool moment_rolled; /* A `roll` has settled part of the moment that is landing. */
    int round;
    srk_round_state state;
    int statements, proposals, moments;
    int orders_passed_over;        /* For a condition that did not hold. */
    int ids;                       /* Of acts: the last that has been used or set aside. */
    int watched_stage, watched_sr; /* How far into this round the windows have been followed. */
    int ready;                     /* How many fighters the rules have been told are. */
    int sides_standing, fighters_standing;
    /* Whether a blow has landed; the side that struck it, or SRK_NOBODY if several did at once; and
     * whether its moment is still going on. */
    bool struck, first_moment;
    int first_striker;
    /* The first fighter still in, and the first who is on another side than he is. Each is only a
     * place to start looking from. */
    int first_in, first_rival;
    size_t dice_told; /* How many `dice` lines had given when the unused were last noted. */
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
    SRK_VECTOR(srk_refused_clause) refused_clauses;
    SRK_VECTOR(srk_held_ruling) held;
    SRK_VECTOR(srk_definition) definitions;
    SRK_VECTOR(int) removed; /* Removed between rounds, when the rules can do nothing about it. */
    SRK_VECTOR(srk_roll) given; /* By `dice` lines. */
    SRK_VECTOR(srk_tape_position) places;
    SRK_VECTOR(srk_not_modelled_entry) not_modelled;
} srk_world;

/* Each of these raises, and leaves the world fit only for another of them. Start from {0}. */
void srk__world_reset(lua_State *lua, const srk_compiled_rules *compiled, srk_dice dice,
                      srk_world *world);
void srk__world_assign(lua_State *lua, const srk_compiled_rules *compiled, srk_world *world,
                       const srk_world *original);

/* Notes all that is in `world`, in `saved` and in the Lua value that it pushes. Restoring puts the
 * same world back as it was, with the same tables. */
void srk__world_save(lua_State *lua, const srk_compiled_rules *compiled, const srk_world *world,
                     srk_world *saved);
void srk__world_restore(lua_State *lua, const srk_compiled_rules *compiled, srk_world *world,
                        const srk_world *saved, srk_ref snapshot);

/* Its Lua tables go when the state does. */
void srk__world_free(const srk_allocator *allocator, srk_world *world);
/* Lets those go too, but keeps their places in the registry for next time. It never raises. */
void srk__world_discard(lua_State *lua, const srk_allocator *allocator, srk_world *world);

/* ---- The fight itself ---- */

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
typedef struct srk_declare_turn {
    int key, order, fighter;
    int tie; /* Counts for more than `order`. It is 0 for one who has spoken. */
} srk_declare_turn;

enum { SRK_MAX_MODIFIERS = 32, SRK_QUESTION_SIZE = 240 };

typedef struct srk_modifiers {
    srk_modifier items[SRK_MAX_MODIFIERS];
    size_t count;
    uint32_t first; /* A bit for each division that comes before the additions. */
    bool open;      /* Whether scripts may add to them just now. */
} srk_modifiers;

/* Every fighter's sheet, as a round ended. */
typedef struct srk_round_sheets {
    int round;
    srk_data fighters;
} srk_round_sheets;

/* What a fight is being played for, which settles its dice and its events. */
typedef enum srk_fight_mode {
    /* For real. Its dice come from the host or the seed, and are kept on the tape. */
    SRK_MODE_LIVE,
    /* To see what is coming. The rules are told that there are no dice, and any that they roll all
     * the same come to their middle value. */
    SRK_MODE_FORECAST,
    /* To see how things stand, in a copy. The rules are told truly whether there are dice, but only
     * those that have been rolled are known. Any other shows its middle face. */
    SRK_MODE_QUESTION,
    /* For its result alone. It has no events, and keeps none of its dice. */
    SRK_MODE_SIMULATION,
} srk_fight_mode;

struct srk_fight {
    srk_fight_mode mode;
    const srk_rules *rules;
    const srk_allocator *allocator;
    srk_fight_settings settings;
    srk_sandbox *sandbox;
    lua_State *lua;
    srk_compiled_rules compiled;
    srk_world world;
    srk_world
        spare; /* What a forecast is played in, or what a simulation starts each fight from. */

    srk_world scratch; /* What a held ruling is tried in, for the length of one transaction. */

    srk_tape tape;
    bool keyed_dice; /* See seeded_dice.c. */
    bool damaged;    /* Commands were taken back, so the world must be rebuilt from the journal. */

    srk_instructions trial; /* What each fight of a simulation has to carry out, from `spare` on. */
    srk_ref snapshot;       /* The Lua half of that start, or of a card's. */
    srk_ref card_lines;     /* The list for the card that is being tried. */
    SRK_VECTOR(int) measures; /* Of the last trial: a row for each side, then for each fighter. */

    SRK_VECTOR(srk_journal_entry) journal;
    srk_place place;          /* Of the command being carried out. */
    int clause;               /* Of the statement being declared, from 1. Otherwise 0. */
    const srk_phrase *phrase; /* That clause. */
    srk_fallback_targets aim; /* Of that clause, for the acts that the rules make of it. */

    int next_id, end_id; /* What is left of the ids set aside for the statement being declared. */

    srk_mistake mistake;    /* The kind of the one that is being raised, if that is known. */
    bool any_time;          /* The command needs no round, so scripts may act outside one. */
    bool strict;            /* That command is being said live: see srk__reject_line. */
    bool ruling;            /* It is a ruling, whose events are marked. */
    bool unattended;        /* Nobody is there to answer the rules' questions. */
    bool waits_for_answers; /* The command stops at a question that has none. */
    int able_to_answer;     /* How many fighters would still be there if it stopped. */
    srk_question question;  /* At which one last did. */
    char question_text[SRK_QUESTION_SIZE];
    int last_landed; /* The act that a bare `next` last landed, or SRK_NOBODY. */
    /* Where this round begins in `history`, from 1, if the host has seen none of it. Otherwise 0.
     */
    size_t unseen_round;

    srk_log history;
    srk_log discarded; /* For the events that a replay makes again. */
    srk_log *log;      /* Where events go just now. */
    bool stepped;      /* Whether the last step landed anything. */
    int asking; /* Above 0 while a script is only being asked a question, and may change nothing. */
    int changing; /* Above 0 while the engine is making a change that a script has called for. */
    srk_ref answerer; /* The function whose answer is being read, and is to blame if it is wrong. */
    srk_place retimed_at; /* The script that last called fight.retime. */
    srk_modifiers modifiers;
    srk_answers answers;

    size_t original_size; /* In a copy: the bytes that its original holds. */
    srk_arena arena;
    srk_arena text_arena;
    srk_map texts;      /* Each label and name once. */
    srk_map name_index; /* By name. */
    srk_map side_index; /* By folded name. */
    uint64_t worlds;    /* How often the world has been begun afresh. */
    SRK_VECTOR(srk_fighter_range) ranges;
    SRK_VECTOR(srk_declare_turn) turns;
    void *reader_state;

    srk_log sheet_log; /* Holds those that follow. */
    SRK_VECTOR(srk_round_sheets) sheets;
    bool keeps_sheets;

    atomic_int answers_alive; /* Each puts off the fight's end until it has been freed too. */
    void (*release_owner)(void *owner); /* Only if a session owns it. */
    void *owner;
};

#define SRK_PUSH_OR_RAISE(fight, vector, ...)                                                      \
    ((void)(SRK_PUSH((fight)->allocator, vector, __VA_ARGS__) ||                                   \
            srk__check_alloc((fight)->lua, NULL)))

/* Whether it has events, and so needs labels and reasons. */
static inline bool srk__is_watched(const srk_fight *fight) {
    return fight->mode != SRK_MODE_SIMULATION;
}

static inline srk_fighter *srk__fighter_at(const srk_fight *fight, int fighter) {
    return &fight->world.fighters.items[fighter];
}

static inline srk_side *srk__side_of(const srk_fight *fight, int fighter) {
    return &fight->world.sides.items[fight->world.fighters.items[fighter].side];
}

static inline srk_act *srk__act_at(const srk_fight *fight, int act) {
    return &fight->world.acts.items[act];
}

static inline bool srk__range_has(const srk_fight *fight, srk_fighter_range range, int fighter) {
    return range.count > 0 &&
           range.first == (range.is_group ? srk__fighter_at(fight, fighter)->group : fighter);
}

/* The one after `fighter`, or SRK_NOBODY. */
static inline int srk__range_next(const srk_fight *fight, srk_fighter_range range, int fighter) {
    return range.is_group ? srk__fighter_at(fight, fighter)->next_member : SRK_NOBODY;
}

static inline bool srk__range_is_one(const srk_fight *fight, srk_fighter_range range) {
    return range.count > 0 && srk__range_next(fight, range, range.first) == SRK_NOBODY;
}

/* The head of a loop in which the new variable `fighter` is each of a range in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SRK_FOR_EACH(fighter, fight, range)                                                        \
    for (int fighter = (range).count ? (range).first : SRK_NOBODY; fighter != SRK_NOBODY;          \
         fighter = srk__range_next(fight, range, fighter))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Any action answers to NULL. */
static inline bool srk__action_is(const srk_action *action, const char *name) {
    return !name || strcmp(name, action->verb->info.name) == 0;
}

static inline int srk__now(const srk_fight *fight) {
    return fight->world.progress.round ? srk_timeline_now(fight->world.timeline) : 0;
}

/* As hosts are told it: 0 if a round lasts until nothing is left to land. */
static inline int srk__round_length(const srk_fight *fight) {
    return fight->compiled.endless ? 0 : fight->compiled.round_length;
}

static inline void srk__push_ref(lua_State *lua, srk_ref ref) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, ref);
}

#endif
