#include "felt/base/worker.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_SIZE = 1 << 22 };

pthread_t thread_start(void *(*work)(void *argument), void *argument)
{
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    const int32_t problem = pthread_create(&thread, &attributes, work, argument);
    pthread_attr_destroy(&attributes);
    if (problem != 0)
        give_up(phrase(_("A thread cannot be started: %s. Ask for fewer with --threads."),
                       strerror(problem))
                    .text);
    return thread;
}

struct Worker {
    WorkerTask *work;
    void *context;
    size_t size;
    void *question;
    pthread_t thread;
    bool has_thread;
    atomic_bool has_answer;
    Phrase answer;
};

Worker *worker_open(WorkerTask *work, void *context, size_t size)
{
    Worker *const worker = allocate(sizeof *worker);
    *worker = (Worker){work, context, size, .question = allocate(size)};
    return worker;
}

static void *run(void *argument)
{
    Worker *const worker = argument;
    worker->answer = worker->work(worker->context, worker->question);
    atomic_store(&worker->has_answer, true);
    return NULL;
}

static void join_thread(Worker *worker)
{
    if (worker->has_thread)
        pthread_join(worker->thread, NULL);
    worker->has_thread = false;
}

const Phrase *worker_ask(Worker *worker, const void *question)
{
    if (worker->has_thread && !atomic_load(&worker->has_answer))
        return NULL;
    join_thread(worker);
    if (atomic_load(&worker->has_answer) && memcmp(worker->question, question, worker->size) == 0)
        return &worker->answer;
    memcpy(worker->question, question, worker->size);
    atomic_store(&worker->has_answer, false);
    worker->has_thread = true;
    worker->thread = thread_start(run, worker);
    return NULL;
}

void worker_close(Worker *worker)
{
    if (worker == NULL)
        return;
    join_thread(worker);
    free(worker->question);
    free(worker);
}
