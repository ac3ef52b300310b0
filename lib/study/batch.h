/* Playing many fights on many threads, and adding up what comes of them. */
#ifndef SRK_STUDY_BATCH_H
#define SRK_STUDY_BATCH_H

#include "base/memory.h"
#include "study/statistics.h"

/* What is counted in each fight: the first two once, and then the rest for each side. */
enum { SRK_COUNT_DRAWS, SRK_COUNT_ROUNDS, SRK_FIGHT_COUNTS };
enum { SRK_COUNT_WINS, SRK_COUNT_FIRST_BLOWS, SRK_COUNT_LOST, SRK_COUNT_SPOILED, SRK_SIDE_COUNTS };

static inline size_t srk_counts_for(size_t sides) {
    return SRK_FIGHT_COUNTS + sides * SRK_SIDE_COUNTS;
}

typedef struct srk_batch {
    const srk_allocator *allocator;
    const srk_scenario *const *scenarios;
    size_t scenario_count;
    size_t side_count;
    const srk_simulation_settings *settings;

    /* The results. The caller supplies `sums`, zeroed: srk_counts_for(side_count) for each
     * scenario. */
    srk_sums *sums;
    int64_t fights;
} srk_batch;

/* Makes a fight that is ready for trials. The caller frees it, even on failure. */
srk_status srk_batch_open(const srk_scenario *scenario, uint64_t seed, srk_fight **fight,
                          srk_error *error);

/* As srk_fight_trial, but an error says which fight it was in. */
srk_status srk_batch_trial(srk_fight *fight, int64_t number, int *rounds, srk_error *error);

srk_status srk_batch_run(srk_batch *batch, srk_error *error);

#endif
