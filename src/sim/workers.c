/* glibc and musl offer the affinity mask only under this name. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "workers.h"

#include "felt/base/console.h"
#include "felt/base/text.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* How far the fastest thread may run ahead of the slowest. */
enum { SLOTS_PER_THREAD = 4, BAR_COLUMNS = 40, REDRAW_NS = 200000000 };

static atomic_bool stop;

typedef struct ThreadPool {
    const Work *work;
    pthread_mutex_t lock;
    pthread_cond_t has_room;
    pthread_cond_t worker_exited;
    int64_t started;
    int64_t merged;
    int32_t running;
    int32_t slots;
    bool has_enough;
    bool *ready;
    char *results;
} ThreadPool;

int32_t workers_processor_count(void)
{
#ifdef __linux__
    cpu_set_t allowed[8] = {0}; /* Room for the 8,192 processors that Linux can have. */
    sched_getaffinity(0, sizeof allowed, allowed);
    return max32(1, CPU_COUNT_S(sizeof allowed, allowed));
#else
    return (int32_t)max64(1, sysconf(_SC_NPROCESSORS_ONLN));
#endif
}

const atomic_bool *workers_stop_flag(void)
{
    return &stop;
}

static void on_interrupt(int number)
{
    (void)number;
    atomic_store(&stop, true);
}

static void *slot_of(const ThreadPool *pool, int64_t block)
{
    return pool->results + (size_t)(block % pool->slots) * pool->work->result_size;
}

static void *worker_main(void *argument)
{
    ThreadPool *const pool = argument;
    const Work *const work = pool->work;
    pthread_mutex_lock(&pool->lock);
    while (pool->started < work->block_count && !pool->has_enough && !atomic_load(&stop)) {
        if (pool->started - pool->merged == pool->slots) {
            pthread_cond_wait(&pool->has_room, &pool->lock);
            continue;
        }
        const int64_t block = pool->started++;
        pthread_mutex_unlock(&pool->lock);
        work->run(work->context, block, slot_of(pool, block));
        pthread_mutex_lock(&pool->lock);
        pool->ready[block % pool->slots] = !atomic_load(&stop);
        for (; pool->ready[pool->merged % pool->slots] && !pool->has_enough; pool->merged++) {
            pool->has_enough = !work->merge(work->context, slot_of(pool, pool->merged));
            pool->ready[pool->merged % pool->slots] = false;
        }
        pthread_cond_broadcast(&pool->has_room);
    }
    pool->running--;
    pthread_cond_signal(&pool->worker_exited);
    pthread_mutex_unlock(&pool->lock);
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

static double share_done(const ThreadPool *pool)
{
    const Work *const work = pool->work;
    return fmin(1, fmax((double)pool->merged / (double)work->block_count,
                        work->share_done != NULL ? work->share_done(work->context) : 0));
}

static void wait_with_progress(ThreadPool *pool)
{
    const int64_t start = clock_ms();
    int32_t drawn = 0;
    while (pool->running > 0) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + REDRAW_NS) / 1000000000;
        until.tv_nsec = (until.tv_nsec + REDRAW_NS) % 1000000000;
        if (pthread_cond_timedwait(&pool->worker_exited, &pool->lock, &until) != 0 &&
            isatty(STDERR_FILENO))
            drawn = draw_progress(share_done(pool), clock_ms() - start);
    }
    if (drawn > 0)
        fprintf(stderr, "\r%*s\r", drawn, "");
}

bool workers_run(const Work *work, int32_t most_threads)
{
    const int32_t threads = (int32_t)min64(most_threads, work->block_count);
    const int32_t slots = SLOTS_PER_THREAD * threads;
    ThreadPool pool = {.work = work,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .has_room = PTHREAD_COND_INITIALIZER,
                       .worker_exited = PTHREAD_COND_INITIALIZER,
                       .slots = slots,
                       .ready = allocate((size_t)slots * sizeof(bool)),
                       .results = allocate((size_t)slots * work->result_size)};
    pthread_t *const pool_threads = allocate((size_t)threads * sizeof(pthread_t));
    struct sigaction before;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, &before);

    pthread_mutex_lock(&pool.lock);
    for (; pool.running < threads; pool.running++)
        pool_threads[pool.running] = thread_start(worker_main, &pool);
    wait_with_progress(&pool);
    pthread_mutex_unlock(&pool.lock);
    for (int32_t i = 0; i < threads; i++)
        pthread_join(pool_threads[i], NULL);

    sigaction(SIGINT, &before, NULL);
    free(pool_threads);
    free(pool.results);
    free(pool.ready);
    return pool.has_enough || pool.merged == work->block_count;
}
