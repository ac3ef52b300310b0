/* A fight's dice, as a save holds them. */
#ifndef SRK_FORMAT_SAVE_ROLLS_H
#define SRK_FORMAT_SAVE_ROLLS_H

#include "base/buffer.h"

/* Writes the `rolled` lines that would give another fight the dice that this one has used. */
void srk_write_rolls(srk_buffer *text, srk_fight *fight);

#endif
