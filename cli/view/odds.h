/* A simulation's odds, with a column for each ruleset. */
#ifndef CLI_VIEW_ODDS_H
#define CLI_VIEW_ODDS_H

#include "printer.h"
#include "strikerank.h"

/* `labels` has a name for each ruleset, or is NULL for their own. */
void print_odds(printer *out, const srk_simulation *simulation, const char *const *labels);

#endif
