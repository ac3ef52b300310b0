/* Fighters' cards, with a column for each ruleset. */
#ifndef CLI_VIEW_CARDS_H
#define CLI_VIEW_CARDS_H

#include "strikerank.h"

typedef struct card_set {
    const char *rules;
    srk_cards *cards;
} card_set;

/* All must be for one fight. Prints to standard output. */
void print_cards(const card_set *sets, size_t count);

#endif
