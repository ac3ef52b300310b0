/* Events as JSON, for documents that embed them. */
#ifndef SRK_FIGHT_EVENT_JSON_H
#define SRK_FIGHT_EVENT_JSON_H

#include "base/json.h"

/* Adds the object that docs/reference/events.md describes. */
void srk__json_event(srk_buffer *json, const char *key, const srk_event *event);
/* Adds a list of the fight's events, without the first `from`. */
void srk__json_events(srk_buffer *json, const char *key, const srk_fight *fight, size_t from);

/* Members that a choice has too. */
void srk__json_refusal(srk_buffer *json, srk_refusal code, const char *reason);
void srk__json_field(srk_buffer *json, const srk_field *field);
void srk__json_sum(srk_buffer *json, const srk_sum *sum);

#endif
