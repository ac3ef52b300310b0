/* Commands and deeds, to and from JSON. */
#ifndef SRK_PROTOCOL_COMMAND_H
#define SRK_PROTOCOL_COMMAND_H

#include "protocol/call.h"

extern const srk_shape srk_command_shape;

/* The command borrows from the request and the call. */
srk_status srk_command_from_json(srk_call *call, const json_t *object, srk_command *command);

void srk_reply_deed(srk_buffer *reply, const char *key, const srk_deed *deed);

#endif
