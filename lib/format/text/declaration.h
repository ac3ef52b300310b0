/* The `fighter`, `weapon` and `spell` lines, from just after their first word. */
#ifndef SRK_FORMAT_TEXT_DECLARATION_H
#define SRK_FORMAT_TEXT_DECLARATION_H

#include "format/text/parser.h"

/* Puts the name on the roster, so that lines above this one can use it. It needs no ruleset. */
srk_status srk_survey_declaration(srk_parser *parser, srk_type type);

/* Emits the line's commands, and leaves the roster alone. */
srk_status srk_read_declaration(srk_parser *parser, srk_type type);

#endif
