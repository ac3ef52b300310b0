/* The `rules`, `option` and `seed` lines, from just after their first word. */
#ifndef SRK_FORMAT_TEXT_HEADER_H
#define SRK_FORMAT_TEXT_HEADER_H

#include "format/text/parser.h"

/* The stack, as srk_rules_load takes it. */
srk_status srk_read_stack(srk_parser *parser, const char **stack);

srk_status srk_read_seed(srk_parser *parser, uint64_t *seed);

/* Sets an option of `rules`, which are those in use, and gives its name. Unless `forced`, one that
 * the stack has pinned is checked and left as it was. */
srk_status srk_read_option(srk_parser *parser, srk_rules *rules, bool forced, const char **name);

#endif
