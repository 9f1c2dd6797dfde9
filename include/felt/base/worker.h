/* Work on other threads. */
#ifndef FELT_BASE_WORKER_H
#define FELT_BASE_WORKER_H

#include "felt/base/phrase.h"

#include <pthread.h>

/* A thread with room on its stack for a table. */
pthread_t thread_start(void *(*work)(void *argument), void *argument);

enum { ASK_AGAIN_MS = 10 };

/* Answers questions one at a time, so that the asker never waits. A question is `size` bytes. */
typedef struct Worker Worker;
typedef Phrase WorkerTask(void *context, const void *question);

Worker *worker_open(WorkerTask *work, void *context, size_t size);

/* The answer to this very question, good until the next call; or NULL, to be asked again soon. */
const Phrase *worker_ask(Worker *worker, const void *question);

/* Waits for any work in hand. */
void worker_close(Worker *worker);

#endif
