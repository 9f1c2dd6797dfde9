/* Paths, and felt's two folders under the user's home. */
#ifndef FELT_BASE_HOME_H
#define FELT_BASE_HOME_H

#include "felt/base/phrase.h"

enum { PATH_SIZE = 4608 };

/* Empty when there is no home to put the file in. */
typedef struct Path {
    char text[PATH_SIZE];
} Path;

Path path_of(const char *format, ...) PRINTF_LIKE(1);

/* A path that a person has typed. A shell expands no `~` after "=" or ",", or within quotes. */
Path path_as_typed(const char *typed);

/* `name` under felt's folder of settings; and `folder`/`name` under its state folder. */
Path path_in_config(const char *name);
Path path_in_state(const char *folder, const char *name);

/* The file's name in its folder. */
const char *path_name(const char *path);

#endif
