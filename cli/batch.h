/* Running a simulation for someone who is waiting: with a progress bar, and until Ctrl-C. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "load.h"

extern const flag fights_flag, threads_flag;

/* Obeys --fights, --threads and --seed. Complains and gives NULL on failure; otherwise the caller
 * frees the result. `source` is the fight's text, for errors. */
srk_simulation *run_batch(srk_scenario *const *scenarios, size_t count, const input *source,
                          const arguments *given);

#endif
