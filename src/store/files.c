#include "felt/store/files.h"

#include "felt/base/reader.h"
#include "felt/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40 };

Path path_folder(const char *path)
{
    const int32_t length = (int32_t)(path_name(path) - path);
    return length > 0 ? path_of("%.*s", max32(length - 1, 1), path) : path_of(".");
}

static bool follow_link(Path *path)
{
    Path target = {0};
    if (readlink(path->text, target.text, sizeof target.text - 1) <= 0)
        return false;
    *path = target.text[0] == '/' ? target
                                  : path_of("%s/%s", path_folder(path->text).text, target.text);
    return true;
}

Path path_followed(const char *path)
{
    Path followed = path_of("%s", path);
    for (int32_t links = 0; links < MOST_LINKS && follow_link(&followed);)
        links++;
    return followed;
}

Path path_resolved(const char *path)
{
    char *const real = realpath(path, NULL);
    if (real == NULL)
        return errno == ENOENT ? path_followed(path) : path_of("%s", path);
    const Path resolved = path_of("%s", real);
    free(real);
    return resolved;
}

int64_t path_changed(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0
               ? (int64_t)facts.st_mtim.tv_sec * 1000000 + facts.st_mtim.tv_nsec / 1000
               : 0;
}

int64_t path_size(const char *path)
{
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : 0;
}

/* The hash is FNV-1a. */
Phrase hashed_name(const char *text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text != '\0'; text++)
        hash = (hash ^ (uint8_t)*text) * UINT64_C(0x100000001b3);
    return phrase("%016" PRIx64, hash);
}

bool fail_on_file(const char *path, Phrase *error)
{
    const char *const reason = strerror(errno);
    /* TRANSLATORS: A file, and what the system says is wrong with it. */
    return fail_with(error, _("%1$s: %2$s."), text_safe(path).text, reason);
}

static bool make_folder(const char *path)
{
    if (access(path, F_OK) == 0)
        return true;
    if (mkdir(path, S_IRWXU) != 0)
        return errno == EEXIST;
    flush_soon(path);
    return true;
}

/* Names are told apart as the statistics do it. A hash makes any of them a file's name. */
Path path_of_player(const char *folder, const char *name)
{
    enum { NAME_IN_PATH = 24 };
    char letters[NAME_IN_PATH + 1] = {0};
    size_t length = 0;
    Phrase lower = phrase("%s", name);
    for (char *byte = lower.text; *byte != '\0'; byte++)
        if ((uint8_t)*byte < 0x80 && isalnum(*byte)) {
            *byte = (char)tolower(*byte);
            if (length < NAME_IN_PATH)
                letters[length++] = *byte;
        }
    return path_in_state(
        folder,
        phrase("%s.%s", length > 0 ? letters : "player", hashed_name(lower.text).text).text);
}

bool make_parents(const char *path, Phrase *error)
{
    if (path[0] == '\0')
        return fail_with(error, _("There is no home folder: HOME is not set."));
    Path folder = path_of("%s", path);
    for (char *slash = strchr(folder.text + 1, '/'); slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!make_folder(folder.text))
            return fail_on_file(folder.text, error);
        *slash = '/';
    }
    return true;
}

bool read_bytes(int32_t file, size_t limit, Buffer *text)
{
    char chunk[READ_CHUNK];
    ssize_t length = 0;
    while (text->length <= limit &&
           (length = pread(file, chunk, sizeof chunk, (off_t)text->length)) > 0)
        buffer_put(text, chunk, (size_t)length);
    if (length > 0)
        errno = EFBIG;
    return length == 0;
}

size_t write_bytes(int32_t file, const char *bytes, size_t length)
{
    size_t done = 0;
    while (done < length) {
        const ssize_t written = write(file, bytes + done, length - done);
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            break;
    }
    return done;
}

/* Forcing to the disk. */

typedef struct FlushJob {
    struct FlushJob *next;
    FlushWork *work;
    Path path;
    int32_t held;
} FlushJob;

/* One for the program, not for each game, so that leaving a table need not wait either. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_stopped = PTHREAD_COND_INITIALIZER;
static FlushJob *jobs;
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

static void do_job(FlushJob *job)
{
    Phrase error;
    if (!job->work(job->path.text) && !fail_on_file(job->path.text, &error))
        failure = phrase(_("The disk may not have kept what was saved. %s"), error.text);
    if (job->held >= 0)
        close(job->held);
    free(job);
}

static void *do_jobs(void *unused)
{
    pthread_mutex_lock(&lock);
    while (jobs != NULL) {
        FlushJob *const job = jobs;
        jobs = job->next;
        pthread_mutex_unlock(&lock);
        do_job(job);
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
    const bool started = pthread_create(&worker, NULL, do_jobs, NULL) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (started)
        pthread_detach(worker);
    return started;
}

void flush_by(FlushWork *work, const char *path, int32_t held)
{
    pthread_mutex_lock(&lock);
    FlushJob **link = &jobs;
    while (*link != NULL && ((*link)->work != work || strcmp((*link)->path.text, path) != 0))
        link = &(*link)->next;
    if (*link == NULL) {
        *link = allocate(sizeof **link);
        **link = (FlushJob){NULL, work, path_of("%s", path), held};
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
    do_jobs(NULL); /* What is left if no thread could be had. */
    const Phrase failed = failure;
    failure = phrase_empty();
    return failed;
}
