/* The pictures and reports that --svg and --html ask for. */
#ifndef CLI_DOCUMENTS_H
#define CLI_DOCUMENTS_H

#include "command.h"
#include "strikerank.h"

extern const flag svg_flag, html_flag;

/* In which case fights must be played with `windows`. */
bool wants_documents(const arguments *given);

/* These complain and give false on failure. The first writes nothing: it is for finding a bad path
 * before any long work. The fight's file is the first operand, and `odds` may be NULL. */
bool check_documents(const arguments *given);
bool write_documents(const arguments *given, const srk_comparison *comparison,
                     const srk_simulation *odds);

#endif
