/* The studies as JSON, for documents that embed them. */
#ifndef SRK_RENDER_JSON_H
#define SRK_RENDER_JSON_H

#include "fight/event_json.h"

/* Each adds what the public function for it writes. */
void srk__json_odds(srk_buffer *json, const char *key, const srk_simulation *simulation,
                    size_t scenario);
void srk__json_comparison(srk_buffer *json, const char *key, const srk_comparison *comparison,
                          const srk_simulation *odds);
/* `compared` is whether it has a difference. */
void srk__json_measure(srk_buffer *json, const char *key, const srk_measure *measure,
                       bool compared);
void srk__json_measure_info(srk_buffer *json, const srk_measure_info *measure);

/* Each of these adds just the members, for an object that has been begun. */
void srk__json_sweep(srk_buffer *json, const srk_sweep *sweep);
void srk__json_openings(srk_buffer *json, const srk_openings *openings);
void srk__json_cards(srk_buffer *json, const srk_cards *cards);
void srk__json_axis(srk_buffer *json, const char *key, int round, const srk_axis *axis);

#endif
