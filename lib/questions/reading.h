/* A parser that knows what a fight's own does, and leaves nothing behind in the fight. */
#ifndef SRK_QUESTIONS_READING_H
#define SRK_QUESTIONS_READING_H

#include "format/text/parser.h"

typedef struct srk_reading {
    srk_arena arena;
    srk_parser parser;
} srk_reading;

/* It must stay where it is, and needs closing only if this succeeds. It reads lines as if a round
 * were under way, and keeps no message for a mistake. */
srk_status srk_reading_open(srk_reading *reading, srk_fight *fight, srk_error *error);
void srk_reading_close(srk_reading *reading);

#endif
