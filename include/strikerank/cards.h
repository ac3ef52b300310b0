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

SRK_END

#endif
