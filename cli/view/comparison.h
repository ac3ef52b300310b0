/* A comparison, as people read it. */
#ifndef CLI_VIEW_COMPARISON_H
#define CLI_VIEW_COMPARISON_H

#include "printer.h"
#include "strikerank.h"

/* What each ruleset changes, in words. Unless `all`, only the weightiest of a long list. */
void print_differences(printer *out, const srk_comparison *comparison, bool all);

/* A row for each action, and a column for each ruleset. Unless `all`, what has no strike rank of
 * its own is left out where it does not differ. */
void print_timelines(printer *out, const srk_comparison *comparison, bool all);

#endif
