/* The lines that move a round on, and those that say how its dice fall. */
#ifndef SRK_FORMAT_TEXT_PACE_H
#define SRK_FORMAT_TEXT_PACE_H

#include "format/text/parser.h"

/* Each reads a line from just after its keyword, and emits its command. */
srk_status srk_read_next(srk_parser *parser, srk_instruction_kind kind);
srk_status srk_read_finish(srk_parser *parser);
srk_status srk_read_again(srk_parser *parser);
srk_status srk_read_dice(srk_parser *parser);
srk_status srk_read_rolled(srk_parser *parser);

#endif
