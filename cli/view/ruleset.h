/* A ruleset's reference page. */
#ifndef CLI_VIEW_RULESET_H
#define CLI_VIEW_RULESET_H

#include "printer.h"
#include "strikerank.h"

/* Prints its options, words and scripts to standard output. */
void print_ruleset(const srk_rules *rules);

#endif
