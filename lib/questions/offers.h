/* Gathering the words that could complete a line. */
#ifndef SRK_QUESTIONS_OFFERS_H
#define SRK_QUESTIONS_OFFERS_H

#include "base/buffer.h"
#include "format/text/value.h"

/* The parser holds the line up to `start`, and then `cursor`: one token that no form can take. */
typedef struct srk_offers {
    srk_parser *parser;
    const srk_token *cursor;
    size_t start;
    srk_span typed; /* The rest of the line, tidied as the parser would have it. */

    void (*receive)(void *user, size_t start, const char *word);
    void *user;
    srk_map given; /* From this start. */
    srk_buffer scratch;
    bool failed; /* Memory ran out. */
} srk_offers;

/* Each of these passes on only what begins as `typed` does, and nothing twice. */
void srk_offer_word(srk_offers *offers, const char *word);
/* In quotes if it needs them, or if they have been begun. */
void srk_offer_name(srk_offers *offers, const char *name);
void srk_offer_names(srk_offers *offers, srk_words names);
/* `owner` is whose weapons and spells may be named. */
void srk_offer_values(srk_offers *offers, const srk_domain *domain, const srk_named *owner);

bool srk_has_offered(const srk_offers *offers, const char *word);

/* Offers all that could stand at the cursor. The parser is at the beginning of the line. */
srk_status srk_offer_for_line(srk_offers *offers);

/* These go on from the parser's next token: for a list of actions or happenings, for an action that
 * is only named, and for the stats of a fighter, a weapon or a spell. */
srk_status srk_offer_for_phrases(srk_offers *offers, const srk_named *subject, bool happenings);
void srk_offer_for_action_name(srk_offers *offers, const char *then);
void srk_offer_for_stats(srk_offers *offers, srk_type owner);

#endif
