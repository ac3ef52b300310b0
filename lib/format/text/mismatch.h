/* Telling a GM why his words are no action or happening. */
#ifndef SRK_FORMAT_TEXT_MISMATCH_H
#define SRK_FORMAT_TEXT_MISMATCH_H

#include "format/text/match.h"

/* Always fails. */
srk_status srk_explain_mismatch(const srk_matcher *matcher);

/* Which better shows what was meant: the attempt under the ruleset in use, or under the others. */
const srk_matcher *srk_likelier_mismatch(const srk_matcher *own, const srk_matcher *foreign);

/* Offers the words that begin each form. `guess->best` may then point into `best`. */
void srk_offer_leads(srk_guess *guess, srk_verbs verbs, char best[SRK_NAME_SIZE]);

#endif
