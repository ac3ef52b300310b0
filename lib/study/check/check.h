/* Trying a ruleset in random fights. */
#ifndef SRK_STUDY_CHECK_CHECK_H
#define SRK_STUDY_CHECK_CHECK_H

#include <string.h>

#include "rules/rules.h"

/* ---- fight_text.c ---- */

typedef enum srk_piece_kind {
    SRK_PIECE_LINE,   /* "fighter Asta", or "Asta:" */
    SRK_PIECE_MOMENT, /* "at 3", which leads its line in the text. */
    SRK_PIECE_ITEM,   /* A stat or an action. */
    SRK_PIECE_CLAUSE, /* "with spear" */
} srk_piece_kind;

enum { SRK_NO_PIECE = -1, SRK_MOST_NEEDS = 4 };

typedef struct srk_piece {
    srk_piece_kind kind;
    const char *text;
    int needs[SRK_MOST_NEEDS]; /* Earlier pieces, without any of which this one goes too. */
    int need_count;
    bool removed; /* It has been taken out. */
    bool shown;   /* As of the last rendering. */
} srk_piece;

/* Start from {.arena.allocator = …}. Once memory has run out, nothing more is added. */
typedef struct srk_fight_text {
    srk_arena arena;
    SRK_VECTOR(srk_piece) pieces;
    SRK_VECTOR(char) text;
    bool out_of_memory;
} srk_fight_text;

void srk__fight_text_free(srk_fight_text *fight_text);

/* Begins a piece that needs `parent`, if that is one, and gives its number. */
int srk__fight_text_begin(srk_fight_text *fight_text, srk_piece_kind kind, int parent);
/* These add to the last piece. Words are set apart by a space. */
void srk__fight_text_write(srk_fight_text *fight_text, const char *format, ...) SRK_PRINTF(2);
void srk__fight_text_need(srk_fight_text *fight_text, int piece);

/* The lines from the piece `first` on, which last until the next call. NULL if memory has run out.
 */
const char *srk__fight_text_render(srk_fight_text *fight_text, int first);

/* ---- coverage.c ---- */

typedef struct srk_function_count {
    size_t calls, returns, empty_returns;
    bool changes_chance;
} srk_function_count;

/* How the functions of a GM's scripts have fared. Start with `arena.allocator` and `places.arena`.
 */
typedef struct srk_coverage {
    srk_arena arena;
    const srk_rules *rules; /* Once they have loaded. Until then, every script is followed. */
    SRK_VECTOR(srk_function_count) functions;
    srk_map places; /* The index of each there, by its file and line. */
    SRK_VECTOR(srk_gap) gaps;
    size_t total, run;
    bool out_of_memory;
} srk_coverage;

/* For a context's `trace`. */
void srk__coverage_trace(void *user, void *lua, void *frame);
/* Fills in the gaps and the totals. */
srk_status srk__coverage_finish(srk_coverage *coverage);
void srk__coverage_free(srk_coverage *coverage);

/* ---- own_words.c ---- */

/* Collects the names and the text in quotes of a GM's scripts. False if memory ran out. */
bool srk__collect_own_words(const srk_rules *rules, srk_map *words);

/* ---- random_fight.c ---- */

enum { SRK_GENERATOR_FIGHTERS = 4, SRK_GENERATOR_GEAR = 5 };

typedef struct srk_generator_gear {
    srk_type type;
    const char *name;
    int piece;
} srk_generator_gear;

typedef struct srk_generator_fighter {
    const char *name;
    int piece;
    srk_generator_gear gear[SRK_GENERATOR_GEAR];
    int gear_count;
} srk_generator_fighter;

/* How something has fared in the fights so far. It is all that is known of what the rules allow. */
typedef struct srk_success_count {
    size_t tried, worked;
    bool happened; /* Of a happening, even if it did not work because it put a fighter out. */
} srk_success_count;

/* A percentage that falls steeply with failures, but never to 0, so that all is tried again. */
static inline int srk__pick_weight(const srk_success_count *record) {
    int rate = (int)(100 * (record->worked + 2) / (record->tried + 2));
    return 4 + rate * rate * 96 / 10000;
}

typedef struct srk_success_counts {
    srk_success_count *stats;      /* It worked if its line was no mistake. */
    srk_success_count *actions;    /* If it was accepted. */
    srk_success_count *happenings; /* If it left everyone in the fight. */
} srk_success_counts;

typedef struct srk_fight_generator {
    /* The caller gives these, and zeroes the rest. */
    srk_rules *rules; /* Its options are changed. */
    srk_dice dice;
    srk_fight_text fight_text;
    srk_success_counts successes;
    const srk_map *own_words; /* What a GM's scripts mention, which the fight dwells on. */

    srk_fight_settings settings;
    srk_fight *fight; /* The caller frees it. */
    srk_error error;  /* What ended it, unless that was a mistake of its own. */
    size_t lines, mistakes;
    srk_generator_fighter fighters[SRK_GENERATOR_FIGHTERS];
    int fighter_count;
    /* Each fight dwells on a few things, since faults lie where rules meet. */
    int favourite_actions[2], favourite_happening, oddity_percent;
    int round; /* Its piece. */
    int now;   /* The last `at` of the round, or 0. */
} srk_fight_generator;

/* If it fails, the text ends with the line that did. */
srk_status srk__generator_play(srk_fight_generator *generator);

static inline bool srk__generator_is_going(const srk_fight_generator *generator) {
    return generator->error.status == SRK_OK;
}

/* `subject` is the piece of the fighter that the line is about, if there is one. */
int srk__generator_begin_line(srk_fight_generator *generator, int subject, const char *before,
                              const char *name, const char *after);
/* Puts the last line at strike rank `at`, or before the first if that is 0. */
void srk__generator_add_moment(srk_fight_generator *generator, int line, int at);
/* Plays the last line. False if it is a mistake, or a script has failed. */
bool srk__generator_try(srk_fight_generator *generator, int line);
/* Drops the last line, unless a script has failed. */
void srk__generator_take_back(srk_fight_generator *generator, int line);
/* All three, as need be. */
bool srk__generator_say(srk_fight_generator *generator, int line, int at);

void srk__generator_add_fighter(srk_fight_generator *generator, int at);

/* From `least` to `most`. */
static inline int srk__generator_pick(srk_fight_generator *generator, int least, int most) {
    return least + srk_dice_roll(&generator->dice, most - least + 1) - 1;
}

static inline bool srk__generator_chance(srk_fight_generator *generator, int percent) {
    return srk_dice_roll(&generator->dice, 100) <= percent;
}

static inline bool srk__generator_is_aimed_at(const srk_fight_generator *generator,
                                              const char *word) {
    return word && srk__map_find(generator->own_words, word, strlen(word));
}

/* One that a GM's scripts mention, or NULL if there is none. */
const char *srk__generator_pick_own_word(srk_fight_generator *generator, srk_words words);
/* The index of a verb that they mention, or else that takes gear which they do; or -1. */
int srk__generator_pick_own_verb(srk_fight_generator *generator, srk_verbs verbs);

/* NULL if there are none. */
const char *srk__generator_pick_word(srk_fight_generator *generator, srk_words words);

/* Someone who is still in, if there is anyone, and seldom `other_than`. There must be a fighter. */
const srk_generator_fighter *srk__generator_pick_fighter(srk_fight_generator *generator,
                                                         const srk_generator_fighter *other_than);

/* These add to the text's last piece. `speaker` is whose gear may be named. */
void srk__generator_write_name(srk_fight_generator *generator, const char *name);
bool srk__generator_can_write(const srk_fight_generator *generator, srk_type type,
                              const srk_generator_fighter *speaker);
void srk__generator_write_value(srk_fight_generator *generator, const srk_domain *domain,
                                const srk_generator_fighter *speaker);

/* One of a verb's forms that `speaker` has the gear for, or NULL. */
const srk_form *srk__generator_pick_form(srk_fight_generator *generator, const srk_verb *verb,
                                         const srk_generator_fighter *speaker);
/* Adds what must be written to the last piece, which is `piece`, and then some clauses. */
void srk__generator_write_form(srk_fight_generator *generator, const srk_form *form,
                               const srk_generator_fighter *speaker, int piece);

/* ---- shrink_failure.c ---- */

typedef struct srk_failing_case {
    srk_fight_text fight_text;
    bool roll;
    srk_error error;
    bool repeats; /* The text, played as a file, ends in that error. */
} srk_failing_case;

/* Whether two errors are one fault. A limit is met wherever a script happens to be. */
bool srk__same_fault(const srk_error *a, const srk_error *b);

/* Removes what the error can do without, and brings the rest of the failing case up to date. Fails
 * only for lack of memory. */
srk_status srk__shrink(const srk_rules *rules, srk_failing_case *failing_case);

#endif
