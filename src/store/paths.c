#include "felt/store/paths.h"

#include "felt/base/text.h"
#include "felt/store/flush.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40 };

Path path_of_settings(void)
{
    return path_in_config("config");
}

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
