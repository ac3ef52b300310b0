/* Playing many fights on many threads, and adding up what comes of them. */
#define _POSIX_C_SOURCE 200809L

#include "study/study.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "base/base.h"
#include "base/system.h"
#include "fight/fight.h"
#include "scenario/scenario.h"

enum {
    /* Lua may nest C calls 200 deep, and the engine's frames lie between them. */
    STACK_SIZE = 8 << 20,
    /* Threads take fights in blocks of about this many fighters, so that they seldom meet at the
     * lock, and yet stop soon when asked. */
    FIGHTERS_IN_A_BLOCK = 256,
};

/* What the threads share, all under `lock`. Blocks are taken in order and always finished, so the
 * fights that have been played are always the first so many. */
typedef struct queue {
    pthread_mutex_t lock;
    srk_batch *batch;
    int64_t block, next, end;
    int64_t failed_fight; /* The earliest so far, or INT64_MAX. */
    srk_error error;
} queue;

typedef struct worker {
    queue *work;
    srk_fight **fights; /* One for each scenario. */
    srk_sums *sums;
    int *first_counts; /* The present fight's, under the first scenario. */
    srk_not_modelled_counts not_modelled;
    srk_error error;
} worker;

srk_status srk__batch_open(const srk_scenario *scenario, uint64_t seed, srk_fight **fight,
                           srk_error *error) {
    srk_fight_settings settings = {.seed = seed, .roll = true};
    SRK_TRY(srk_fight_new(scenario->rules, &settings, fight, error));
    return srk__fight_begin_trials(*fight, scenario->commands, scenario->command_count, error);
}

srk_status srk__batch_trial(srk_fight *fight, int64_t number, int *rounds, srk_error *error) {
    srk_status status = srk__fight_trial(fight, (uint64_t)number, rounds, error);
    if (status != SRK_OK && error) {
        char where[sizeof error->message / 2];
        (void)snprintf(where, sizeof where, " (in fight %" PRId64 " under %s)", number + 1,
                       srk_rules_about(srk__fight_rules(fight))->name);
        /* A long message gives way, since the number is the only way to see the fight. */
        size_t size = strlen(where) + 1;
        size_t used = strnlen(error->message, sizeof error->message - size);
        memcpy(error->message + used, where, size);
        srk__text_repair(error->message);
    }
    return status;
}

static void tally(worker *self, size_t scenario, size_t position, int value) {
    if (scenario == 0)
        self->first_counts[position] = value;
    size_t width = srk__counts_for(self->work->batch->side_count);
    srk__sums_count(&self->sums[scenario * width + position], value, self->first_counts[position]);
}

static srk_status play_one(worker *self, int64_t number) {
    const srk_batch *batch = self->work->batch;
    for (size_t scenario = 0; scenario < batch->scenario_count; scenario++) {
        int rounds = 0;
        bool drawn = true;
        SRK_TRY(srk__batch_trial(self->fights[scenario], number, &rounds, &self->error));
        for (size_t side = 0; side < batch->side_count; side++) {
            srk_side_result result = {0};
            srk__fight_side_result(self->fights[scenario], side, &result);
            drawn &= !result.won;
            size_t first = srk__counts_for(side);
            tally(self, scenario, first + SRK_COUNT_WINS, result.won);
            tally(self, scenario, first + SRK_COUNT_FIRST_BLOWS, result.struck_first);
            tally(self, scenario, first + SRK_COUNT_LOST, result.lost);
            tally(self, scenario, first + SRK_COUNT_SPOILED, result.spoiled);
        }
        tally(self, scenario, SRK_COUNT_DRAWS, drawn);
        tally(self, scenario, SRK_COUNT_ROUNDS, rounds);
        if (!srk__count_not_modelled(batch->allocator, &self->not_modelled, scenario,
                                     self->fights[scenario]))
            return srk__fail_memory(&self->error);
    }
    return SRK_OK;
}

static void stop(queue *work, int64_t failed_fight, const srk_error *error) {
    pthread_mutex_lock(&work->lock);
    work->end = work->next;
    if (error && failed_fight < work->failed_fight) {
        work->failed_fight = failed_fight;
        work->error = *error;
    }
    pthread_mutex_unlock(&work->lock);
}

/* Takes a block and plays it. Gives how many fights everyone has now played, or -1 if none was
 * left. */
static int64_t play_block(worker *self) {
    queue *work = self->work;
    pthread_mutex_lock(&work->lock);
    int64_t first = work->next;
    int64_t end = work->next = work->end - first < work->block ? work->end : first + work->block;
    pthread_mutex_unlock(&work->lock);
    if (first == end)
        return -1;

    for (int64_t number = first; number < end; number++) {
        if (play_one(self, number) != SRK_OK) {
            stop(work, number, &self->error);
            return -1;
        }
    }
    pthread_mutex_lock(&work->lock);
    int64_t done = work->batch->fights += end - first;
    pthread_mutex_unlock(&work->lock);
    return done;
}

static srk_status set_up(worker *self, bool is_caller) {
    const srk_batch *batch = self->work->batch;
    size_t width = srk__counts_for(batch->side_count);
    self->fights = srk__allocate(batch->allocator, batch->scenario_count * sizeof(srk_fight *));
    self->sums = srk__allocate(batch->allocator, batch->scenario_count * width * sizeof(srk_sums));
    self->first_counts = srk__allocate(batch->allocator, width * sizeof(int));
    if (!self->fights || !self->sums || !self->first_counts)
        return srk__fail_memory(&self->error);
    for (size_t i = 0; i < batch->scenario_count; i++) {
        if (is_caller) {
            self->fights[i] = batch->first_fights[i];
            batch->first_fights[i] = NULL;
        } else {
            SRK_TRY(srk__batch_open(batch->scenarios[i], batch->settings->seed, &self->fights[i],
                                    &self->error));
        }
    }
    return SRK_OK;
}

static void hand_in(worker *self) {
    srk_batch *batch = self->work->batch;
    size_t count = batch->scenario_count * srk__counts_for(batch->side_count);
    pthread_mutex_lock(&self->work->lock);
    for (size_t i = 0; self->sums && i < count; i++)
        srk__sums_merge(&batch->sums[i], &self->sums[i]);
    bool merged = srk__merge_not_modelled(batch, &self->not_modelled);
    pthread_mutex_unlock(&self->work->lock);
    if (!merged) {
        srk__fail_memory(&self->error);
        stop(self->work, 0, &self->error);
    }

    for (size_t i = 0; self->fights && i < batch->scenario_count; i++)
        srk_fight_free(self->fights[i]);
    srk__release(batch->allocator, (void *)self->fights);
    srk__release(batch->allocator, self->sums);
    srk__release(batch->allocator, self->first_counts);
    srk__release(batch->allocator, self->not_modelled.items);
}

static void work_until_done(queue *work, bool is_caller) {
    const srk_simulation_settings *settings = work->batch->settings;
    worker self = {.work = work};
    if (set_up(&self, is_caller) != SRK_OK)
        stop(work, 0, &self.error);
    for (int64_t done; (done = play_block(&self)) >= 0;) {
        if (is_caller && settings->progress && !settings->progress(settings->user, done))
            stop(work, 0, NULL);
    }
    hand_in(&self);
}

static void *help(void *work) {
    work_until_done(work, false);
    return NULL;
}

static int64_t block_size(const srk_scenario *scenario) {
    int64_t fighters = 1;
    for (size_t i = 0; i < scenario->command_count; i++) {
        const srk_instruction *command = &scenario->commands[i];
        if (command->kind == SRK_DO_FIGHTER)
            fighters += command->number ? command->number : 1;
    }
    return FIGHTERS_IN_A_BLOCK / fighters + 1;
}

/* If a thread cannot be had, the others do its share. */
static int start_helpers(queue *work, pthread_t helpers[SRK_MAX_THREADS]) {
    const srk_simulation_settings *settings = work->batch->settings;
    int64_t wanted = settings->threads ? settings->threads : srk__count_cores();
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    int started = 0;
    if (pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0) {
        while (started + 1 < wanted && started + 1 < SRK_MAX_THREADS &&
               (started + 1) * work->block < settings->fights &&
               pthread_create(&helpers[started], &attributes, help, work) == 0)
            started++;
    }
    pthread_attr_destroy(&attributes);
    return started;
}

srk_status srk__batch_run(srk_batch *batch, srk_error *error) {
    queue work = {
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .batch = batch,
        .block = block_size(batch->scenarios[0]),
        .end = batch->settings->fights,
        .failed_fight = INT64_MAX,
    };
    pthread_t helpers[SRK_MAX_THREADS];
    int started = start_helpers(&work, helpers);
    work_until_done(&work, true);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
    pthread_mutex_destroy(&work.lock);

    if (work.failed_fight == INT64_MAX)
        return SRK_OK;
    if (error)
        *error = work.error;
    return work.error.status;
}
