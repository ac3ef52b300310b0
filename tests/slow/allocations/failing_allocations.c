#define _POSIX_C_SOURCE 200809L
#include "failing_allocations.h"

#include <jansson.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#if __has_include(<execinfo.h>)
#include <execinfo.h>
#else
#define backtrace(frames, most) 0
#endif

enum { SAMPLES_OF_A_STACK = 2, STACK_DEPTH = 10, STACK_SLOTS = 1 << 18, MOST_FAULTS = 5 };
enum { LEAKED = 10, WRONG_ERROR, WRONG_RESULT };

/* Copying a process is slow under AddressSanitizer, so there the sampled workloads are left out and
 * the rest are sampled. */
#ifdef __SANITIZE_ADDRESS__
enum { BRIEF = true };
#else
enum { BRIEF = false };
#endif

/* Lua asks again after a first refusal, so the fewest that it notices is two. */
static const long refusal_counts[] = {2, LONG_MAX};

srk_error error;

static struct {
    bool watching, attempting, sampled, is_copy, gave_up;
    long refusals_left, blocks, requests, copies, faults;
    uint64_t digest, digest_before_attempt;
    unsigned char stacks_seen[STACK_SLOTS];
} run;

static uint64_t hash(uint64_t so_far, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        so_far = (so_far ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
    return so_far;
}

void digest(void *unused, const char *text, size_t size) {
    (void)unused;
    run.digest = hash(run.digest, text, size);
}

void digest_text(const char *text) {
    digest(NULL, text ? text : "", text ? strlen(text) + 1 : 0);
}

static bool is_worth_refusing(void) {
    if (!run.sampled)
        return true;
    void *frames[STACK_DEPTH];
    size_t size = (size_t)backtrace(frames, STACK_DEPTH) * sizeof *frames;
    unsigned char *seen = &run.stacks_seen[(hash(1, frames, size) >> 20) % STACK_SLOTS];
    return *seen < SAMPLES_OF_A_STACK && ++*seen;
}

static void judge_copy(pid_t copy, long refusals) {
    int status = -1;
    if (copy > 0 && waitpid(copy, &status, 0) == copy && status == 0)
        return;
    static const char *const faults[] = {"leaks", "gives the wrong error", "changes the result"};
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    run.faults++;
    printf("# refusing allocation %ld%s %s\n", run.requests, refusals == LONG_MAX ? " onwards" : "",
           code >= LEAKED && code <= WRONG_RESULT ? faults[code - LEAKED] : "crashes");
}

enum { MOST_REFUSED_BOTH_WAYS = 1500 };

/* The original waits for each copy, and only a copy returns with refusals to make. */
static void make_copies(void) {
    run.requests++;
    if (run.faults >= MOST_FAULTS || !is_worth_refusing())
        return;
    run.copies++;
    for (size_t i = 0; i < sizeof refusal_counts / sizeof *refusal_counts; i++) {
        /* Each copy plays the rest of the workload, so in a long one the two kinds take turns. */
        if (run.copies > MOST_REFUSED_BOTH_WAYS && (size_t)run.copies % 2 != i)
            continue;
        (void)fflush(stdout);
        pid_t copy = fork();
        if (copy == 0) {
            run.is_copy = true;
            run.refusals_left = refusal_counts[i];
            return;
        }
        judge_copy(copy, refusal_counts[i]);
    }
}

static void *resize(void *user, void *block, size_t size) {
    (void)user;
    if (size == 0) {
        run.blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (run.watching && run.attempting && !run.is_copy)
        make_copies();
    if (run.attempting && run.refusals_left > 0) {
        run.refusals_left--;
        return NULL;
    }
    run.blocks += !block;
    return realloc(block, size);
}

const srk_allocator failing_allocator = {resize, NULL};

static void *json_allocate(size_t size) {
    return resize(NULL, NULL, size ? size : 1);
}

static void json_release(void *block) {
    resize(NULL, block, 0);
}

void must(srk_status status) {
    if (status == SRK_OK)
        return;
    printf("# %s:%d: %s (%s)\n", error.file, error.line, error.message, srk_status_name(status));
    (void)fflush(stdout);
    _exit(WRONG_ERROR);
}

void begin_attempt(void) {
    run.attempting = true;
    run.digest_before_attempt = run.digest;
}

bool end_attempt(srk_status status) {
    run.attempting = false;
    run.refusals_left = 0;
    if (status == SRK_ERROR_MEMORY && run.is_copy)
        run.digest = run.digest_before_attempt;
    else
        must(status);
    return status == SRK_OK;
}

bool give_up(void) {
    run.gave_up = true;
    return false;
}

static void play(const workload *chosen) {
    srk_context *context;
    run.digest = 1;
    must(srk_context_new(&failing_allocator, &context));
    /* Waiting for the copies is no work of a script's, but the time limit goes by fuel. */
    must(srk_context_set_limit(context, SRK_LIMIT_FUEL, INT64_C(1) << 40));
    chosen->play(context);
    srk_context_free(context);
}

static bool survives(const workload *chosen) {
    memset(&run, 0, sizeof run);
    play(chosen);
    uint64_t wanted = run.digest;
    run.sampled = chosen->sampled || BRIEF;
    run.watching = true;
    play(chosen);
    if (run.is_copy)
        _exit(run.blocks ? LEAKED : run.gave_up || run.digest == wanted ? 0 : WRONG_RESULT);
    return run.faults == 0 && run.copies > 0 && run.blocks == 0;
}

int run_with_failures(const workload *workloads, size_t count) {
    /* Jansson's memory is not the context's, but its failures must be survived too. */
    json_set_alloc_funcs(json_allocate, json_release);
    const char *only = getenv("WORKLOAD");
    int status = 0;
    printf("1..%zu\n", count);
    for (size_t i = 0; i < count; i++) {
        if (only ? strcmp(only, workloads[i].name) != 0 : BRIEF && workloads[i].sampled) {
            printf("ok %zu - %s # SKIP\n", i + 1, workloads[i].name);
            continue;
        }
        bool survived = survives(&workloads[i]);
        printf("%sok %zu - %s: %ld of %ld allocations refused\n", survived ? "" : "not ", i + 1,
               workloads[i].name, run.copies, run.requests);
        status |= !survived;
    }
    return status;
}
