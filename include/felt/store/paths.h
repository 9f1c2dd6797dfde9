/* Where felt keeps its files, and how it replaces one safely. */
#ifndef FELT_STORE_PATHS_H
#define FELT_STORE_PATHS_H

#include "felt/base/phrase.h"

enum { PATH_SIZE = 4608 };

/* Empty when there is no home to put the file in. */
typedef struct Path {
    char text[PATH_SIZE];
} Path;

Path path_of(const char *format, ...) PRINTF_LIKE(1);
Path path_of_settings(void);

/* `folder`/`name` under felt's state folder. */
Path path_in_state(const char *folder, const char *name);

/* With links followed; `path` itself if it does not exist. */
Path path_resolved(const char *path);

/* Makes the folders that lead to `path`. */
bool make_parents(const char *path, Phrase *error);

/* Writes beside `path` and renames, so that a reader sees the old file or the new one, whole. A
 * `durable` file also outlives a power cut. */
bool replace_file(const char *path, const Buffer *content, bool durable, Phrase *error);

/* Writes what it can and drops that from `content`. Leaves `errno` set if some is left. */
bool write_some(int32_t file, Buffer *content);

/* "PATH: what errno says." Returns false. */
bool fail_on_file(const char *path, Phrase *error);

#endif
