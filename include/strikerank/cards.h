/* Crib sheets. */
#ifndef STRIKERANK_CARDS_H
#define STRIKERANK_CARDS_H

#include "scenario.h"

SRK_BEGIN

/* A crib sheet for each fighter or group of a scenario. Its lines are what the ruleset's `card`
 * asks to have tried, each in a fresh round against a foe who does nothing. */
typedef struct srk_cards srk_cards;

typedef struct srk_card {
    const char *fighter;
    /* What he was given for each line's `improved`, such as "one DEX SR less". NULL if the ruleset
     * has nothing to give him, and then `improved` is the same as `outcome`. */
    const char *improvement;
    const char *side;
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

/* Something that takes no time, such as a skill or the armour of a location. */
typedef struct srk_card_fact {
    const char *section, *name, *text;
} srk_card_fact;

/* Whose cards are wanted: all who are named here or are on that side; or, with neither, everyone.
 * Start from {0}. */
typedef struct srk_card_choice {
    srk_words fighters; /* A member of a group stands for the group. */
    const char *side;
    srk_reserved reserved;
} srk_card_choice;

/* The scenario must outlive the cards. */
SRK_API srk_status srk_cards_new(const srk_scenario *scenario, srk_cards **cards, srk_error *error);
/* The same. `choice` may be NULL, and is borrowed for the call. */
SRK_API srk_status srk_cards_new_for(const srk_scenario *scenario, const srk_card_choice *choice,
                                     srk_cards **cards, srk_error *error);
SRK_API void srk_cards_free(srk_cards *cards);
SRK_API const srk_card *srk_cards_card(const srk_cards *cards, size_t card);
SRK_API const srk_card_line *srk_cards_line(const srk_cards *cards, size_t card, size_t line);
SRK_API const srk_card_fact *srk_cards_fact(const srk_cards *cards, size_t card, size_t fact);

/* Writes them as a JSON object on one line, without the newline. */
SRK_API srk_status srk_cards_write_json(const srk_cards *cards, srk_writer writer, void *user);

/* ---- Cards laid out to be read --------------------------------------------------------------- */

/* A table for each fighter, with a column for each ruleset. */
typedef struct srk_handout srk_handout;

typedef struct srk_handout_row {
    const char *section, *name;
    const char *const *cells; /* Such as "7 (6)", or "no [1]" with the number of a note. */
    const bool *fits;         /* For each cell: false if what it times does not fit in a round. */
} srk_handout_row;

typedef struct srk_handout_card {
    const char *fighter;
    srk_words notes;    /* Numbered from 1. */
    const char *remark; /* Why it has no rows, or NULL if it has some. */
} srk_handout_card;

/* `cards` are of the same fighters, each under one ruleset, and must outlive the hand-out. Under
 * several, it has only the rows that differ, unless `all`. */
SRK_API srk_status srk_handout_new(const srk_cards *const *cards, size_t count, bool all,
                                   srk_handout **handout, srk_error *error);
SRK_API void srk_handout_free(srk_handout *handout);

/* A sentence or two on how to read it. */
SRK_API const char *srk_handout_key(const srk_handout *handout);
SRK_API const srk_handout_card *srk_handout_get(const srk_handout *handout, size_t card);
/* Those of one section are together. */
SRK_API const srk_handout_row *srk_handout_get_row(const srk_handout *handout, size_t card,
                                                   size_t row);

/* A page to print, which needs no other file. */
SRK_API srk_status srk_handout_write_html(const srk_handout *handout, const char *title,
                                          srk_writer writer, void *user);

SRK_END

#endif
