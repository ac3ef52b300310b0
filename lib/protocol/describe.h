/* What a ruleset declares, as a result. */
#ifndef SRK_PROTOCOL_DESCRIBE_H
#define SRK_PROTOCOL_DESCRIBE_H

#include "protocol/reply.h"

/* Adds the members of the result of `rules`. With `source`, each script has its text. */
void srk_describe_rules(srk_buffer *reply, const srk_rules *rules, bool source);

#endif
