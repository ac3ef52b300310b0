/* A ruleset's reference page. */
#ifndef CLI_VIEW_RULESET_H
#define CLI_VIEW_RULESET_H

#include "printer.h"
#include "strikerank.h"

/* Prints its options, words and scripts to standard output. */
void print_ruleset(const srk_rules *rules);

/* One entry of that page. */
void print_option(printer *out, const srk_option_info *option);
void print_verb(printer *out, const srk_verb_info *verb);
void print_stat(printer *out, const srk_stat_info *stat);

/* The last joint differs from the others, as in "a, b or c". */
void put_words(printer *out, style look, srk_words words, const char *last_joint);

#endif
