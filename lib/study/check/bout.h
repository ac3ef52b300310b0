/* One random fight. It is written a line at a time and played as it is written, so that a line
 * which the rules take for a mistake can be left out. */
#ifndef SRK_STUDY_CHECK_BOUT_H
#define SRK_STUDY_CHECK_BOUT_H

#include "script/rules.h"
#include "study/check/draft.h"

enum { SRK_BOUT_FIGHTERS = 4, SRK_BOUT_GEAR = 5 };

typedef struct srk_bout_gear {
    srk_type type;
    const char *name;
    int piece;
} srk_bout_gear;

typedef struct srk_bout_fighter {
    const char *name;
    int piece;
    srk_bout_gear gear[SRK_BOUT_GEAR];
    int gear_count;
} srk_bout_fighter;

/* How something has fared in the fights so far. It is all that is known of what the rules allow. */
typedef struct srk_record {
    size_t tried, worked;
} srk_record;

/* A percentage that falls steeply with failures, but never to 0, so that all is tried again. */
static inline int srk_promise(const srk_record *record) {
    int rate = (int)(100 * (record->worked + 2) / (record->tried + 2));
    return 4 + rate * rate * 96 / 10000;
}

typedef struct srk_experience {
    srk_record *stats;      /* It worked if its line was no mistake. */
    srk_record *actions;    /* If it was accepted. */
    srk_record *happenings; /* If it left everyone in the fight. */
} srk_experience;

typedef struct srk_bout {
    /* The caller gives these, and zeroes the rest. */
    srk_rules *rules; /* Its options are changed. */
    srk_dice dice;
    srk_draft draft;
    srk_experience experience;

    srk_fight_settings settings;
    srk_fight *fight; /* The caller frees it. */
    srk_error error;  /* What ended it, unless that was a mistake of its own. */
    size_t lines, mistakes;
    srk_bout_fighter fighters[SRK_BOUT_FIGHTERS];
    int fighter_count;
    /* Each fight dwells on a few things, since faults lie where rules meet. */
    int favourite_actions[2], favourite_happening, oddity_percent;
    int round; /* Its piece. */
    int now;   /* The last `at` of the round, or 0. */
} srk_bout;

/* If it fails, the draft ends with the line that did. */
srk_status srk_bout_play(srk_bout *bout);

static inline bool srk_bout_is_going(const srk_bout *bout) {
    return bout->error.status == SRK_OK;
}

/* `subject` is the piece of the fighter that the line is about, if there is one. */
int srk_bout_begin_line(srk_bout *bout, int subject, const char *before, const char *name,
                        const char *after);
/* Puts the last line at strike rank `at`, or before the first if that is 0. */
void srk_bout_add_moment(srk_bout *bout, int line, int at);
/* Plays the last line. False if it is a mistake, or a script has failed. */
bool srk_bout_try(srk_bout *bout, int line);
/* Drops the last line, unless a script has failed. */
void srk_bout_take_back(srk_bout *bout, int line);
/* All three, as need be. */
bool srk_bout_say(srk_bout *bout, int line, int at);

void srk_bout_add_fighter(srk_bout *bout, int at);

/* From `least` to `most`. */
static inline int srk_bout_pick(srk_bout *bout, int least, int most) {
    return least + srk_dice_roll(&bout->dice, most - least + 1) - 1;
}

static inline bool srk_bout_chance(srk_bout *bout, int percent) {
    return srk_dice_roll(&bout->dice, 100) <= percent;
}

/* NULL if there are none. */
const char *srk_bout_pick_word(srk_bout *bout, srk_words words);

/* Someone who is still in, if there is anyone, and seldom `other_than`. There must be a fighter. */
const srk_bout_fighter *srk_bout_pick_fighter(srk_bout *bout, const srk_bout_fighter *other_than);

/* These add to the draft's last piece. `speaker` is whose gear may be named. */
void srk_bout_write_name(srk_bout *bout, const char *name);
bool srk_bout_can_write(const srk_bout *bout, srk_type type, const srk_bout_fighter *speaker);
void srk_bout_write_value(srk_bout *bout, const srk_domain *domain,
                          const srk_bout_fighter *speaker);

/* One of a verb's forms that `speaker` has the gear for, or NULL. */
const srk_form *srk_bout_pick_form(srk_bout *bout, const srk_verb *verb,
                                   const srk_bout_fighter *speaker);
/* Adds what must be written to the last piece, which is `piece`, and then some clauses. */
void srk_bout_write_form(srk_bout *bout, const srk_form *form, const srk_bout_fighter *speaker,
                         int piece);

#endif
