/* What holds of one fighter just now. */
#ifndef SRK_QUESTIONS_CONDITIONS_H
#define SRK_QUESTIONS_CONDITIONS_H

#include "fight/engine.h"

typedef SRK_VECTOR(srk_condition) srk_conditions;

/* Appends what he has under way, and then all that the ruleset's `status` says of him. Raises. */
void srk_list_conditions(srk_fight *fight, int fighter, srk_conditions *conditions);

#endif
