/* Playing a save. */
#ifndef SRK_FORMAT_SAVE_REPLAY_H
#define SRK_FORMAT_SAVE_REPLAY_H

#include "format/text/scenario.h"

/* Plays it in a new fight. A note tells of each line that no longer applies and, with `check`, of
 * each way in which the fight differs from the save's record. */
srk_status srk_replay_save(const srk_scenario *scenario, srk_fight *fight, bool check,
                           srk_error *error);

/* Says that a line is passed over, and why. `number` is 0 if it has none. NULL if memory ran out.
 */
const char *srk_say_passed_over(srk_arena *arena, int number, srk_span line, const srk_error *why);

#endif
