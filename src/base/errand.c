#include "felt/base/errand.h"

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

struct Errand {
    ErrandWork *work;
    void *context;
    size_t size;
    void *question;
    pthread_t thread;
    bool is_out;
    atomic_bool has_answer;
    Phrase answer;
};

Errand *errand_open(ErrandWork *work, void *context, size_t size)
{
    Errand *const errand = allocate(sizeof *errand);
    *errand = (Errand){work, context, size, .question = allocate(size)};
    return errand;
}

static void *run(void *argument)
{
    Errand *const errand = argument;
    errand->answer = errand->work(errand->context, errand->question);
    atomic_store(&errand->has_answer, true);
    return NULL;
}

static void call_back(Errand *errand)
{
    if (errand->is_out)
        pthread_join(errand->thread, NULL);
    errand->is_out = false;
}

const Phrase *errand_ask(Errand *errand, const void *question)
{
    if (errand->is_out && !atomic_load(&errand->has_answer))
        return NULL;
    call_back(errand);
    if (atomic_load(&errand->has_answer) && memcmp(errand->question, question, errand->size) == 0)
        return &errand->answer;
    memcpy(errand->question, question, errand->size);
    atomic_store(&errand->has_answer, false);
    errand->is_out = true;
    errand->thread = thread_start(run, errand);
    return NULL;
}

void errand_close(Errand *errand)
{
    if (errand == NULL)
        return;
    call_back(errand);
    free(errand->question);
    free(errand);
}
