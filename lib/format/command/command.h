/* Turning a command into its line. */
#ifndef SRK_FORMAT_COMMAND_COMMAND_H
#define SRK_FORMAT_COMMAND_COMMAND_H

#include "base/buffer.h"

/* As srk_command_write, into an empty buffer. The caller frees it, after an error too. */
srk_status srk_command_line(const srk_rules *rules, const srk_command *command, srk_buffer *line,
                            srk_error *error);

/* Passes on the status of saying such a line, and takes the place in it off any error, since the
 * host never saw the line. A place in a script stays. */
srk_status srk_command_outcome(srk_status status, srk_error *error);

#endif
