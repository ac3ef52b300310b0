/* Messages on standard error. Each function returns OUTCOME_ERROR, for its caller to pass on. */
#ifndef CLI_COMPLAINT_H
#define CLI_COMPLAINT_H

#include "input.h"
#include "printer.h"
#include "strikerank.h"
#include "support.h"

/* Prints "strikerank: MESSAGE". */
outcome complain(const char *format, ...) PRINTF_LIKE(1);

/* Prints "FILE:LINE:COLUMN: MESSAGE", the line at fault, and a script's traceback. `fight` is the
 * text that was being read or played, or NULL. */
outcome complain_of(const srk_error *error, const input *fight);

/* For a mistake in one line of a text that is not kept. */
outcome complain_of_line(const srk_error *error, const char *line);

/* The words of complain_of, for a command whose result they are. */
void print_error(printer *out, const srk_error *error, const input *fight);

#endif
