/* Odds as a JSON value, for documents that embed them. */
#ifndef SRK_RENDER_JSON_ODDS_H
#define SRK_RENDER_JSON_ODDS_H

#include <jansson.h>

#include "strikerank.h"

/* A new reference to the object in docs/reference/odds.md, or NULL if memory ran out. */
json_t *srk__odds_to_json(const srk_simulation *simulation, size_t scenario);

#endif
