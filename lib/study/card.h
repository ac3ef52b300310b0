/* What the library's own formats may ask of cards. */
#ifndef SRK_STUDY_CARD_H
#define SRK_STUDY_CARD_H

#include "strikerank.h"

const srk_rules *srk_cards_rules(const srk_cards *cards);

#endif
