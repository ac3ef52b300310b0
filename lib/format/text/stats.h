/* The stats of a fighter, a weapon or a spell, which is what `owner` says throughout. */
#ifndef SRK_FORMAT_TEXT_STATS_H
#define SRK_FORMAT_TEXT_STATS_H

#include "format/text/parser.h"

/* Reads the rest of the line into the command's fields, and emits it with any remarks about them.
 * A stat may name the gear of `fighter`. */
srk_status srk_read_stats(srk_parser *parser, srk_type owner, const srk_named *fighter,
                          srk_instruction command);

/* Where a stat and its number have strayed into what should be one name, or NULL. */
const srk_token *srk_stats_find_within(const srk_parser *parser, srk_type owner,
                                       const srk_token *from, const srk_token *to);

/* For messages: the first word of the owner's line, and a whole one. */
const char *srk_stats_noun(srk_type owner);
const char *srk_stats_example(srk_type owner);

/* Takes the longest name of any of the stats of a fighter, a weapon or a spell. */
const srk_stat_info *srk_take_stat_name(const srk_rules *rules, srk_type owner,
                                        const srk_token **at);

#endif
