/* The lines that mean the same in a file and in a fight under way. */
#ifndef SRK_FORMAT_TEXT_PLAY_H
#define SRK_FORMAT_TEXT_PLAY_H

#include "format/text/keyword.h"

/* Reads the rest of a line whose keyword is SRK_KEYWORD_ROUND or later, and emits its commands. */
srk_status srk_read_play(srk_parser *parser, srk_keyword keyword);

/* Reads the actions after a colon into `command`. */
srk_status srk_read_actions(srk_parser *parser, const srk_named *subject, srk_instruction *command);

#endif
