#include "felt/store/paths.h"

#include "felt/base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PATH_SIZE)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

/* The XDG specification has relative values ignored. */
static Path in_base(const char *variable, const char *under_home, const char *name)
{
    const char *const base = getenv(variable);
    const char *const home = getenv("HOME");
    if (base != NULL && base[0] == '/')
        return path_of("%s/felt/%s", base, name);
    if (home != NULL && home[0] != '\0')
        return path_of("%s/%s/felt/%s", home, under_home, name);
    return path_of("%s", "");
}

Path path_of_settings(void)
{
    return in_base("XDG_CONFIG_HOME", ".config", "config");
}

Path path_in_state(const char *folder, const char *name)
{
    return in_base("XDG_STATE_HOME", ".local/state", phrase("%s/%s", folder, name).text);
}

Path path_resolved(const char *path)
{
    char *const real = realpath(path, NULL);
    const Path resolved = path_of("%s", real != NULL ? real : path);
    free(real);
    return resolved;
}

bool fail_on_file(const char *path, Phrase *error)
{
    const char *const reason = strerror(errno);
    return fail(error, "%s: %s.", text_safe(path).text, reason);
}

bool make_parents(const char *path, Phrase *error)
{
    if (path[0] == '\0')
        return fail(error, "There is no home folder: HOME is not set.");
    Path folder = path_of("%s", path);
    for (char *slash = strchr(folder.text + 1, '/'); slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(folder.text, F_OK) != 0 && mkdir(folder.text, S_IRWXU) != 0 && errno != EEXIST)
            return fail_on_file(folder.text, error);
        *slash = '/';
    }
    return true;
}

static size_t write_bytes(int32_t file, const char *bytes, size_t length)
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

bool write_some(int32_t file, Buffer *content)
{
    buffer_drop(content, write_bytes(file, content->bytes, content->length));
    return content->length == 0;
}

bool replace_file(const char *path, const Buffer *content, bool durable, Phrase *error)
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
    bool whole = write_bytes(file, content->bytes, content->length) == content->length &&
                 (!durable || fsync(file) == 0);
    whole = close(file) == 0 && whole;
    if (whole && rename(draft.text, path) == 0)
        return true;
    fail_on_file(path, error);
    unlink(draft.text);
    return false;
}
