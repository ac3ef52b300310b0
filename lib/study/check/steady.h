/* Holding a GM's script to its promise of being `steady`. */
#ifndef SRK_STUDY_CHECK_STEADY_H
#define SRK_STUDY_CHECK_STEADY_H

#include "study/check/bout.h"

/* Where the last script that is not shipped says `steady`, or {0} if none does. */
srk_place srk_find_promise(const srk_rules *rules);

/* Gives a finished bout's fighters routine orders, and sets `broken` if their fight comes out one
 * way when it is watched and another in a simulation. Fails only for lack of memory. */
srk_status srk_test_promise(srk_bout *bout, bool *broken);

#endif
