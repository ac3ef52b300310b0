/* The lines in which the GM overrules the rules. */
#ifndef SRK_FORMAT_TEXT_RULING_H
#define SRK_FORMAT_TEXT_RULING_H

#include "format/text/keyword.h"

/* Reads the rest of a line whose keyword is SRK_KEYWORD_PUT or later, and emits its commands. */
srk_status srk_read_ruling(srk_parser *parser, srk_keyword keyword);

#endif
