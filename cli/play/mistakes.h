/* Telling the GM, on standard error, that the line in hand was not carried out. */
#ifndef CLI_PLAY_MISTAKES_H
#define CLI_PLAY_MISTAKES_H

#include "game.h"

/* `place` points into the line, or is NULL if no one part of it is at fault. */
void mistake(game *table, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* Whether `status` is SRK_OK. If not, tells of the error. `given` is the end of the line that the
 * library was given, which its columns count from, or NULL if it was given none of it. */
bool went_well(game *table, srk_status status, const srk_error *error, const char *given);

#endif
