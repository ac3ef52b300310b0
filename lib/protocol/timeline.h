/* The `timeline` operation: plans in, and the order in which they land out. */
#ifndef SRK_PROTOCOL_TIMELINE_H
#define SRK_PROTOCOL_TIMELINE_H

#include "protocol/call.h"

extern const srk_member srk_timeline_fields[];

srk_status srk_order_plans(srk_call *call);

#endif
