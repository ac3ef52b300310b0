/* A stand-in for a fight, on which anything may be tried.
 *
 * A twin is a fight in its own right, with a copy of the world and the journal, and with events and
 * memory of its own. It borrows the original's Lua state, so the original must not be used until
 * the twin has been closed. It has no roller, and draws nothing from the seed. */
#ifndef SRK_QUESTIONS_TWIN_H
#define SRK_QUESTIONS_TWIN_H

#include "fight/engine.h"

typedef struct srk_twin {
    srk_fight fight;
    srk_fight *original;
} srk_twin;

/* The twin must stay where it is. It needs closing only if this succeeds. */
srk_status srk_twin_open(srk_twin *twin, srk_fight *original, srk_error *error);

/* Makes it the same as the original again, and forgets its events. */
srk_status srk_twin_reset(srk_twin *twin, srk_error *error);

/* All that a twin's events may point into, besides the original. Start from {0}. */
typedef struct srk_remains {
    srk_log log;
    srk_arena commands, texts;
} srk_remains;

/* With NULL `remains`, those are freed too. */
void srk_twin_close(srk_twin *twin, srk_remains *remains);
void srk_remains_free(srk_remains *remains);

/* Begins the next round, unless one is under way. */
srk_status srk_twin_need_round(srk_twin *twin, srk_error *error);

/* Makes a statement from `line` or from `command`, if either is given, and then has all that are
 * being held declared. In a fight with dice the rules are told so meanwhile, since that bears on
 * what they allow. */
srk_status srk_twin_declare(srk_twin *twin, const char *line, const srk_instruction *command,
                            srk_error *error);

#endif
