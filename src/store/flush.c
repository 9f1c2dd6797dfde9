#include "felt/store/flush.h"

#include "felt/store/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct Chore {
    struct Chore *next;
    Path path;
} Chore;

/* One for the program, not for each game, so that leaving a table need not wait either. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_stopped = PTHREAD_COND_INITIALIZER;
static Chore *chores;
static bool is_working;
static Phrase failure; /* Belongs to whoever is working. */

/* It is no failure that the file has gone since, or is of a kind that cannot be forced. */
static void force(const char *path)
{
    const int32_t file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return;
    Phrase error;
    if (fsync(file) != 0 && errno != EINVAL && errno != ENOTSUP && !fail_on_file(path, &error))
        failure = phrase(_("The disk may not have kept what was saved. %s"), error.text);
    close(file);
}

static void *work(void *unused)
{
    pthread_mutex_lock(&lock);
    while (chores != NULL) {
        Chore *const chore = chores;
        chores = chore->next;
        pthread_mutex_unlock(&lock);
        force(chore->path.text);
        force(path_folder(chore->path.text).text);
        free(chore);
        pthread_mutex_lock(&lock);
    }
    is_working = false;
    pthread_cond_signal(&has_stopped);
    pthread_mutex_unlock(&lock);
    return unused;
}

/* The thread inherits a mask of every signal: those are for the loop that waits for keys. */
static bool start_worker(void)
{
    sigset_t all;
    sigset_t before;
    pthread_t worker;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const bool started = pthread_create(&worker, NULL, work, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started)
        pthread_detach(worker);
    return started;
}

void flush_soon(const char *path)
{
    pthread_mutex_lock(&lock);
    Chore **link = &chores;
    while (*link != NULL && strcmp((*link)->path.text, path) != 0)
        link = &(*link)->next;
    if (*link == NULL) {
        *link = allocate(sizeof **link);
        (*link)->path = path_of("%s", path);
    }
    is_working = is_working || start_worker();
    pthread_mutex_unlock(&lock);
}

Phrase flush_finish(void)
{
    pthread_mutex_lock(&lock);
    while (is_working)
        pthread_cond_wait(&has_stopped, &lock);
    pthread_mutex_unlock(&lock);
    work(NULL); /* What is left if no thread could be had. */
    const Phrase failed = failure;
    failure = phrase_empty();
    return failed;
}
