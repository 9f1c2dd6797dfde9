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
    FlushWork *work;
    Path path;
    int32_t held;
} Chore;

/* One for the program, not for each game, so that leaving a table need not wait either. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_stopped = PTHREAD_COND_INITIALIZER;
static Chore *chores;
static bool is_working;
static Phrase failure; /* Belongs to whoever is working. */

bool force_file(int32_t file)
{
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool force_path(const char *path)
{
    const int32_t file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return true;
    const bool is_forced = force_file(file);
    close(file);
    return is_forced;
}

static bool force_with_folder(const char *path)
{
    return force_path(path) && force_path(path_folder(path).text);
}

static void do_chore(Chore *chore)
{
    Phrase error;
    if (!chore->work(chore->path.text) && !fail_on_file(chore->path.text, &error))
        failure = phrase(_("The disk may not have kept what was saved. %s"), error.text);
    if (chore->held >= 0)
        close(chore->held);
    free(chore);
}

static void *do_chores(void *unused)
{
    pthread_mutex_lock(&lock);
    while (chores != NULL) {
        Chore *const chore = chores;
        chores = chore->next;
        pthread_mutex_unlock(&lock);
        do_chore(chore);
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
    const bool started = pthread_create(&worker, NULL, do_chores, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started)
        pthread_detach(worker);
    return started;
}

void flush_by(FlushWork *work, const char *path, int32_t held)
{
    pthread_mutex_lock(&lock);
    Chore **link = &chores;
    while (*link != NULL && ((*link)->work != work || strcmp((*link)->path.text, path) != 0))
        link = &(*link)->next;
    if (*link == NULL) {
        *link = allocate(sizeof **link);
        **link = (Chore){NULL, work, path_of("%s", path), held};
    } else if (held >= 0) {
        if ((*link)->held >= 0)
            close((*link)->held);
        (*link)->held = held;
    }
    is_working = is_working || start_worker();
    pthread_mutex_unlock(&lock);
}

void flush_soon(const char *path)
{
    flush_by(force_with_folder, path, -1);
}

Phrase flush_finish(void)
{
    pthread_mutex_lock(&lock);
    while (is_working)
        pthread_cond_wait(&has_stopped, &lock);
    pthread_mutex_unlock(&lock);
    do_chores(NULL); /* What is left if no thread could be had. */
    const Phrase failed = failure;
    failure = phrase_empty();
    return failed;
}
