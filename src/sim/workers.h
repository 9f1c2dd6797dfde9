/* Runs numbered blocks of work on several threads, and merges their results in the order of their
 * numbers, so that the sum is the same however many threads there are. */
#ifndef FELT_SIM_WORKERS_H
#define FELT_SIM_WORKERS_H

#include "felt/base/worker.h"

#include <stdatomic.h>

typedef struct Work {
    int64_t block_count;
    size_t result_size;
    void *context;
    void (*run)(void *context, int64_t block, void *result); /* On any thread. */
    bool (*merge)(void *context, const void *result);        /* In order, until it is false. */
    double (*share_done)(void *context); /* For work that may end before its last block; or NULL. */
} Work;

/* The processors that this process may run on. */
int32_t workers_processor_count(void);

/* Set by Ctrl-C. A block that sees it may return early, and is then dropped. */
const atomic_bool *workers_stop_flag(void);

/* Shows a progress bar if standard error is a terminal. False if Ctrl-C cut the work short. */
bool workers_run(const Work *work, int32_t most_threads);

#endif
