/* The studies as JSON, for documents that embed them. */
#ifndef SRK_RENDER_JSON_H
#define SRK_RENDER_JSON_H

#include "fight/event_json.h"

/* Each adds what the public function for it writes. */
void srk__json_odds(srk_buffer *json, const char *key, const srk_simulation *simulation,
                    size_t scenario);
void srk__json_comparison(srk_buffer *json, const char *key, const srk_comparison *comparison,
                          const srk_simulation *odds);
/* Just the members, for an object that has been begun. */
void srk__json_cards(srk_buffer *json, const srk_cards *cards);

#endif
