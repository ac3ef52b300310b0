/* A fight's dice, as a save holds them. */
#ifndef SRK_FORMAT_SAVE_ROLLS_H
#define SRK_FORMAT_SAVE_ROLLS_H

#include "base/buffer.h"

/* Writes the `rolled` lines that would give another fight this one's dice: the first `most` of
 * them. That includes any that a late `fails` has left unused, since a replay comes by them too. */
void srk_write_rolls(srk_buffer *text, const srk_fight *fight, size_t most);

/* How far into its rolls a fight has read, as of a command that has just succeeded. */
size_t srk_rolls_read(const srk_fight *fight);

#endif
