/* Telling the lines that belong in a round from those that may come between two. */
#ifndef SRK_QUESTIONS_NEEDS_ROUND_H
#define SRK_QUESTIONS_NEEDS_ROUND_H

#include "strikerank.h"

/* A line with a mistake is no error here: that is left for whoever goes on to say it. */
srk_status srk_line_needs_round(const srk_fight *fight, const char *line, bool *needs_round,
                                srk_error *error);

#endif
