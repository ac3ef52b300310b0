/* Failing each allocation in turn. A workload is played once, and at each allocation a copy of the
 * process goes on with that one refused. So the cost is that of the rest of the workload, and not
 * of all of it. */
#ifndef TESTS_FAILING_ALLOCATIONS_H
#define TESTS_FAILING_ALLOCATIONS_H

#include "strikerank.h"

typedef struct workload {
    const char *name;
    /* It frees all that it makes, and passes all that it is given to `digest`. */
    void (*play)(srk_context *context);
    /* Allocations with the same call stack are refused only a few times. It is for workloads that
     * load rules again and again. */
    bool sampled;
} workload;

/* Prints a TAP line for each. A workload fails if a copy crashes, leaks, gives an error other than
 * for memory, or comes to another digest. Returns an exit status. */
int run_with_failures(const workload *workloads, size_t count);

/* An srk_writer. */
void digest(void *unused, const char *text, size_t size);
void digest_text(const char *text);

extern const srk_allocator failing_allocator; /* It is the context's too. */
extern srk_error error;

/* A call whose allocations are not refused. */
void must(srk_status status);

/* A call whose allocations are. If it fails, memory comes back and it is made again, since a failed
 * call must have changed nothing. */
#define ATTEMPT(call)                                                                              \
    do {                                                                                           \
        begin_attempt();                                                                           \
        if (!end_attempt(call))                                                                    \
            must(call);                                                                            \
    } while (0)

/* The same for a call that makes something new: if it fails, the workload frees all and stops. */
#define MADE(call) (begin_attempt(), end_attempt(call) || give_up())

void begin_attempt(void);
bool end_attempt(srk_status status);
bool give_up(void);

#endif
