/* Events as JSON values, for documents that embed them. */
#ifndef SRK_FIGHT_EVENT_JSON_H
#define SRK_FIGHT_EVENT_JSON_H

#include <jansson.h>

#include "strikerank.h"

/* A new reference to the object that docs/reference/events.md describes. NULL if memory ran out, or
 * if the event's text is not UTF-8. Jansson's allocator is the whole process's, so the memory does
 * not come from a context. */
json_t *srk__event_to_json(const srk_event *event);

#endif
