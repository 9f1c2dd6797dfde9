/* Where felt keeps its files, and how it replaces one safely. */
#ifndef FELT_STORE_PATHS_H
#define FELT_STORE_PATHS_H

#include "felt/base/home.h"

Path path_of_settings(void);

/* The folder that holds `path`. */
Path path_folder(const char *path);

/* With links followed, even to a file that has yet to be made. */
Path path_resolved(const char *path);

/* When it last changed, in microseconds since 1970; 0 if it is not there. */
int64_t path_changed(const char *path);

/* In bytes; 0 if it is not there. */
int64_t path_size(const char *path);

/* Makes the folders that lead to `path`. */
bool make_parents(const char *path, Phrase *error);

/* Writes beside `path` and renames, so that a reader sees the old file or the new one, whole. A
 * link is followed. A `durable` file is then forced to the disk, in the background. */
bool replace_file(const char *path, const Buffer *content, bool durable, Phrase *error);

/* Returns how many it could write, and leaves `errno` set if that is not all. */
size_t write_bytes(int32_t file, const char *bytes, size_t length);

/* "PATH: what errno says." Returns false. */
bool fail_on_file(const char *path, Phrase *error);

#endif
