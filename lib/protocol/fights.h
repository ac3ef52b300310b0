/* The fights that a server holds open, by name. */
#ifndef SRK_PROTOCOL_FIGHTS_H
#define SRK_PROTOCOL_FIGHTS_H

#include "protocol/call.h"

// clang-format off
#define SRK_FIGHT_FIELD {"fight", &srk_text_shape, true}
// clang-format on

extern const srk_member srk_fight_fields[]; /* Just that one. */
extern const srk_member srk_line_fields[];  /* And `line` or `command`. */

/* The fight that the request names. The pointer lasts until another is opened or closed. */
srk_status srk_fights_find(srk_call *call, srk_open_fight **fight);

/* Gives a new fight the name that the request asks for, or else one that is free, and makes room
 * for it among the others. */
srk_status srk_fights_prepare(srk_call *call, srk_open_fight *fight);

void srk_fights_close(srk_server *server, srk_open_fight *fight);

/* Reads srk_line_fields. If `*line` is NULL, `command` is filled in. */
srk_status srk_call_line(srk_call *call, const char **line, srk_command *command);

srk_status srk_call_add_clock(srk_call *call, srk_fight *fight);

#endif
