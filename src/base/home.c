#include "felt/base/home.h"

#include "felt/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

Path path_as_typed(const char *typed)
{
    const char *const home = getenv("HOME");
    const char *rest = typed;
    const bool is_in_home = rune_plain(text_next(&rest)) == '~' && (*rest == '/' || *rest == '\0');
    return is_in_home && home != NULL ? path_of("%s%s", home, rest) : path_of("%s", typed);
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

Path path_in_config(const char *name)
{
    return in_base("XDG_CONFIG_HOME", ".config", name);
}

Path path_in_state(const char *folder, const char *name)
{
    return in_base("XDG_STATE_HOME", ".local/state", phrase("%s/%s", folder, name).text);
}

const char *path_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}
