/* The half of paths.h that writes. */
#include "felt/store/flush.h"
#include "felt/store/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static bool replace(const char *path, const Buffer *content, Phrase *error)
{
    if (!make_parents(path, error))
        return false;
    Path draft = path_of("%s.new-XXXXXX", path);
    const int32_t file = mkstemp(draft.text);
    if (file < 0)
        return fail_on_file(path, error);
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(file, old.st_mode);
    bool whole = write_bytes(file, content->bytes, content->length) == content->length;
    whole = close(file) == 0 && whole;
    if (whole && rename(draft.text, path) == 0)
        return true;
    fail_on_file(path, error);
    unlink(draft.text);
    return false;
}

bool replace_file(const char *path, const Buffer *content, bool durable, Phrase *error)
{
    const Path target = path_resolved(path);
    const bool replaced = replace(target.text, content, error);
    if (replaced && durable)
        flush_soon(target.text);
    return replaced;
}
