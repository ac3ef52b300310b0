/* One action or happening. */
#ifndef SRK_FORMAT_TEXT_PHRASE_H
#define SRK_FORMAT_TEXT_PHRASE_H

#include "format/text/parser.h"

typedef enum srk_phrase_kind {
    SRK_PHRASE_ACTION,
    SRK_PHRASE_STANDING_ORDER, /* An action that may name those who have yet to join. */
    SRK_PHRASE_HAPPENING,
} srk_phrase_kind;

/* Reads up to a comma or the end of the line. Emits a command for each word that is undefined. */
srk_status srk_read_phrase(srk_parser *parser, srk_phrase_kind kind, const srk_named *subject,
                           srk_phrase *phrase);

#endif
