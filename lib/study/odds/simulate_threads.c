/* Playing many fights on many threads, and adding up what comes of them. They are played in stages,
 * whose sizes depend only on the results, so stopping at a precision is the same on any threads. */
#define _POSIX_C_SOURCE 200809L

#include "study/odds/odds.h"

#include <inttypes.h>
#include <pthread.h>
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
    MOST_KEPT_NUMBERS = 50000000,
};

/* What the threads share, all under `lock`. Blocks are taken in order and always finished, so the
 * fights that have been played are always the first so many. */
typedef struct queue {
    pthread_mutex_t lock;
    const srk_batch *batch;
    int64_t block, next, end;
    bool stopped;
    int64_t failed_fight; /* The earliest so far, or INT64_MAX. */
    srk_error error;
} queue;

typedef struct worker {
    queue *work;
    bool is_caller;
    pthread_t thread;
    srk_fight **fights; /* One for each scenario. */
    srk_sums *sums;
    int *rows; /* The present fight's, under each scenario. */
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
    if (status != SRK_OK)
        srk__error_append(error, " (in fight %" PRId64 " under %s)", number + 1,
                          srk_rules_about(srk__fight_rules(fight))->name);
    return status;
}

static srk_status play_one(worker *self, int64_t number) {
    srk_simulation *simulation = self->work->batch->simulation;
    size_t width = srk__row_width(&simulation->layout), count = simulation->scenario_count;
    int *first = self->rows;
    if (self->work->batch->options->each_fight)
        first = simulation->rows.items + (size_t)number * count * width;
    for (size_t scenario = 0; scenario < count; scenario++) {
        int rounds = 0, *row = first + scenario * width;
        SRK_TRY(srk__batch_trial(self->fights[scenario], number, &rounds, &self->error));
        srk__fill_row(&simulation->layout, scenario, self->fights[scenario], rounds, row);
        for (size_t i = 0; i < width; i++) {
            if (row[i] || first[i])
                srk__sums_count(&self->sums[scenario * width + i], row[i], first[i]);
        }
        if (!srk__count_not_modelled(&simulation->allocator, &self->not_modelled, scenario,
                                     self->fights[scenario]))
            return srk__fail_memory(&self->error);
    }
    return SRK_OK;
}

static void stop(queue *work, int64_t failed_fight, const srk_error *error) {
    pthread_mutex_lock(&work->lock);
    work->end = work->next;
    work->stopped = true;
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
    int64_t done = work->batch->simulation->fights += end - first;
    pthread_mutex_unlock(&work->lock);
    return done;
}

static srk_status set_up(worker *self) {
    const srk_batch *batch = self->work->batch;
    const srk_allocator *allocator = &batch->simulation->allocator;
    size_t count = batch->simulation->scenario_count;
    self->fights = srk__allocate(allocator, count * sizeof(srk_fight *));
    self->sums = srk__allocate(allocator, srk__count_sums(batch->simulation) * sizeof(srk_sums));
    self->rows = srk__allocate(allocator, srk__count_sums(batch->simulation) * sizeof(int));
    if (!self->fights || !self->sums || !self->rows)
        return srk__fail_memory(&self->error);
    for (size_t i = 0; i < count; i++) {
        if (self->is_caller) {
            self->fights[i] = batch->first_fights[i];
            batch->first_fights[i] = NULL;
        } else {
            SRK_TRY(srk__batch_open(batch->scenarios[i], batch->settings->seed, &self->fights[i],
                                    &self->error));
        }
    }
    return SRK_OK;
}

static void *work_until_done(void *user) {
    worker *self = user;
    const srk_simulation_settings *settings = self->work->batch->settings;
    if (!self->fights && set_up(self) != SRK_OK)
        stop(self->work, 0, &self->error);
    for (int64_t done; (done = play_block(self)) >= 0;) {
        if (self->is_caller && settings->progress && !settings->progress(settings->user, done))
            stop(self->work, 0, NULL);
    }
    return NULL;
}

/* Once its thread has ended. */
static void hand_in(worker *self) {
    srk_simulation *simulation = self->work->batch->simulation;
    for (size_t i = 0; self->sums && i < srk__count_sums(simulation); i++) {
        srk__sums_merge(&simulation->sums[i], &self->sums[i]);
        self->sums[i] = (srk_sums){0};
    }
    if (!srk__merge_not_modelled(simulation, &self->not_modelled)) {
        srk__fail_memory(&self->error);
        stop(self->work, 0, &self->error);
    }
    self->not_modelled.count = 0;
}

static void dismiss(worker *self, const srk_simulation *simulation) {
    for (size_t i = 0; self->fights && i < simulation->scenario_count; i++)
        srk_fight_free(self->fights[i]);
    srk__release(&simulation->allocator, (void *)self->fights);
    srk__release(&simulation->allocator, self->sums);
    srk__release(&simulation->allocator, self->rows);
    srk__release(&simulation->allocator, self->not_modelled.items);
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

/* The caller is the first worker. If a thread cannot be had, the others do its share. */
static void play_stage(queue *work, worker *workers, int count) {
    int64_t blocks = (work->end - work->next + work->block - 1) / work->block;
    int started = 1;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        while (started < count && started < blocks &&
               pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
               pthread_create(&workers[started].thread, &attributes, work_until_done,
                              &workers[started]) == 0)
            started++;
        pthread_attr_destroy(&attributes);
    }
    work_until_done(workers);
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    for (int i = 0; i < started; i++)
        hand_in(&workers[i]);
}

static srk_status make_room(srk_simulation *simulation, int64_t fights, srk_error *error) {
    int64_t width = (int64_t)srk__count_sums(simulation);
    if (fights > MOST_KEPT_NUMBERS / width)
        return srk__fail(error, SRK_ERROR_LIMIT,
                         "the results of each fight can be kept for %" PRId64
                         " fights of this size at most",
                         MOST_KEPT_NUMBERS / width);
    bool fits = SRK_RESERVE(&simulation->allocator, &simulation->rows, (size_t)(fights * width));
    return fits ? SRK_OK : srk__fail_memory(error);
}

static srk_status play_stages(queue *work, worker *workers, int count, srk_error *error) {
    const srk_batch *batch = work->batch;
    double within = batch->options->within;
    while (!work->stopped) {
        int64_t needed = within > 0 ? srk__fights_needed(batch->simulation, within) : INT64_MAX;
        work->end = batch->simulation->first +
                    (needed < batch->settings->fights ? needed : batch->settings->fights);
        if (work->end <= work->next)
            break;
        if (batch->options->each_fight)
            SRK_TRY(make_room(batch->simulation, work->end, error));
        play_stage(work, workers, count);
    }
    if (work->failed_fight == INT64_MAX)
        return SRK_OK;
    if (error)
        *error = work->error;
    return work->error.status;
}

srk_status srk__batch_run(const srk_batch *batch, srk_error *error) {
    queue work = {
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .batch = batch,
        .block = block_size(batch->scenarios[0]),
        .next = batch->simulation->first + batch->simulation->fights,
        .failed_fight = INT64_MAX,
    };
    int64_t wanted = batch->settings->threads ? batch->settings->threads : srk__count_cores();
    int count = wanted < 1 ? 1 : wanted < SRK_MAX_THREADS ? (int)wanted : SRK_MAX_THREADS;
    worker *workers = srk__allocate(&batch->simulation->allocator, (size_t)count * sizeof *workers);
    if (!workers)
        return srk__fail_memory(error);
    for (int i = 0; i < count; i++)
        workers[i] = (worker){.work = &work, .is_caller = i == 0};
    srk_status status = play_stages(&work, workers, count, error);
    for (int i = 0; i < count; i++)
        dismiss(&workers[i], batch->simulation);
    srk__release(&batch->simulation->allocator, workers);
    pthread_mutex_destroy(&work.lock);
    return status;
}
