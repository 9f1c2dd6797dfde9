#include "workers.h"

#include "felt/base/console.h"
#include "felt/base/text.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* How far the fastest thread may run ahead of the slowest. */
enum { SLOTS_A_THREAD = 4, BAR_COLUMNS = 40, REDRAW_NS = 200000000 };

static atomic_bool stop;

typedef struct Crew {
    const Work *work;
    pthread_mutex_t lock;
    pthread_cond_t has_room;
    pthread_cond_t has_left;
    int64_t started;
    int64_t merged;
    int32_t working;
    int32_t slots;
    bool *ready;
    char *results;
} Crew;

const atomic_bool *workers_stop_flag(void)
{
    return &stop;
}

static void note_interrupt(int number)
{
    (void)number;
    atomic_store(&stop, true);
}

static void *slot_of(const Crew *crew, int64_t block)
{
    return crew->results + (size_t)(block % crew->slots) * crew->work->result_size;
}

static void *work_through_blocks(void *argument)
{
    Crew *const crew = argument;
    const Work *const work = crew->work;
    pthread_mutex_lock(&crew->lock);
    while (crew->started < work->block_count && !atomic_load(&stop)) {
        if (crew->started - crew->merged == crew->slots) {
            pthread_cond_wait(&crew->has_room, &crew->lock);
            continue;
        }
        const int64_t block = crew->started++;
        pthread_mutex_unlock(&crew->lock);
        work->run(work->context, block, slot_of(crew, block));
        pthread_mutex_lock(&crew->lock);
        crew->ready[block % crew->slots] = !atomic_load(&stop);
        for (; crew->ready[crew->merged % crew->slots]; crew->merged++) {
            if (!work->merge(work->context, slot_of(crew, crew->merged)))
                atomic_store(&stop, true);
            crew->ready[crew->merged % crew->slots] = false;
        }
        pthread_cond_broadcast(&crew->has_room);
    }
    crew->working--;
    pthread_cond_signal(&crew->has_left);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Returns the columns to clear, where an echoed ^C may follow. */
static int32_t draw_progress(double share, int64_t elapsed_ms)
{
    fputs("\r[", stderr);
    for (int32_t column = 0; column < BAR_COLUMNS; column++)
        fputc(column < share * BAR_COLUMNS ? '#' : '.', stderr);
    /* TRANSLATORS: The share done, and the seconds gone. */
    const Phrase note =
        phrase(_("%1$3.0f%% %2$5d s  Ctrl-C stops"), 100 * share, (int32_t)(elapsed_ms / 1000));
    fprintf(stderr, "] %s", console_is_ascii() ? text_in_ascii(note.text).text : note.text);
    return text_width("[] ^C") + BAR_COLUMNS + text_width(note.text);
}

static void watch(Crew *crew)
{
    const int64_t start = clock_ms();
    int32_t drawn = 0;
    while (crew->working > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + REDRAW_NS) / 1000000000;
        until.tv_nsec = (until.tv_nsec + REDRAW_NS) % 1000000000;
        if (pthread_cond_timedwait(&crew->has_left, &crew->lock, &until) != 0 &&
            isatty(STDERR_FILENO))
            drawn = draw_progress((double)crew->merged / (double)crew->work->block_count,
                                  clock_ms() - start);
    }
    if (drawn > 0)
        fprintf(stderr, "\r%*s\r", drawn, "");
}

int64_t workers_run(const Work *work, int32_t threads)
{
    Crew crew = {.work = work,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .has_room = PTHREAD_COND_INITIALIZER,
                 .has_left = PTHREAD_COND_INITIALIZER,
                 .slots = SLOTS_A_THREAD * threads,
                 .ready = allocate((size_t)(SLOTS_A_THREAD * threads) * sizeof(bool)),
                 .results = allocate((size_t)(SLOTS_A_THREAD * threads) * work->result_size)};
    pthread_t *const crew_threads = allocate((size_t)threads * sizeof(pthread_t));
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, &before);

    pthread_mutex_lock(&crew.lock);
    for (; crew.working < threads; crew.working++)
        crew_threads[crew.working] = thread_start(work_through_blocks, &crew);
    watch(&crew);
    pthread_mutex_unlock(&crew.lock);
    for (int32_t i = 0; i < threads; i++)
        pthread_join(crew_threads[i], NULL);

    sigaction(SIGINT, &before, NULL);
    free(crew_threads);
    free(crew.results);
    free(crew.ready);
    return crew.merged;
}
