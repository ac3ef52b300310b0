/* What reading a save adds to reading any fight file, in the order that it is done. */
#ifndef SRK_FORMAT_SAVE_LIVE_H
#define SRK_FORMAT_SAVE_LIVE_H

#include "format/text/file.h"

/* Reads the appendix, and has the scenario find its scripts there. `session` may be NULL. */
srk_status srk_open_save(srk_file_reader *r, const srk_scenario_settings *settings,
                         const srk_session_reading *session);

/* Finds the head's `rules` line. */
srk_status srk_survey_head(srk_file_reader *r);

/* Settles the `dice` and `rolled` lines, which go ahead of all else. */
srk_status srk_read_head_dice(srk_file_reader *r);

/* Takes the head's settings, and then the live section's lines one by one. `overridden` is whether
 * the host chose the rules. */
srk_status srk_read_live(srk_file_reader *r, bool overridden);

#endif
